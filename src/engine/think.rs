//! One request, from the book to the answer.

use std::sync::Arc;

use super::{
    Event, Notice, Request, Settings,
    conductor::{Conductor, Listener, Terms},
    sparring::{Level, Survey, first_look, pace},
    thread_pool::survive,
    ticket::Ticket,
};
use crate::{
    explain::{Account, Chances, Variation},
    fitness::MAX_SCORE,
    notation::Played,
    position::{Game, Move},
    search::{Conclusion, Job, Limits, Line, Progress, RootMove, Signals, Statistics},
};

/// A book move is searched this deep, since clients expect a score and a move to ponder on.
const BOOK_SEARCH_DEPTH: u32 = 6;

/// A job, and how it came about.
struct Plan {
    job: Job,
    from_book: bool,
    level: Option<Level>,
    /// The root moves that the tablebases ranked.
    root_hits: u64,
    /// Whether it is a move in a game, which is explained only once it is chosen.
    is_timed: bool,
}

impl Conductor {
    /// Tells the listener of exactly one best move, whatever happens.
    pub fn think(&mut self, mut request: Request, ticket: &Ticket) {
        let signals = ticket.begin();
        let line = request.game.take().map_or_else(Vec::new, |game| {
            let plan = self.plan(game, &request, signals);
            // A bug in choosing or explaining a move must not cost the game either.
            let mut lines = Vec::new();
            let finished = survive(|| {
                lines = self.carry_out(&plan, ticket, request.ponder);
                self.remark(&plan, &lines);
            });
            if finished.is_none() {
                self.tell(Event::Notice(Notice::SearchFailed));
            }
            let line = lines.into_iter().next();
            line.map_or_else(|| plan.any_move().into_iter().collect(), |line| line.moves)
        });
        ticket.wait_to_answer();
        self.tell(Event::BestMove(
            line.first().copied().unwrap_or(Move::NONE),
            line.get(1).copied(),
        ));
    }

    fn plan(&mut self, game: Game, request: &Request, signals: Arc<Signals>) -> Plan {
        let Settings { multi_pv, analysing, contempt, .. } = self.settings;
        let is_analysis =
            analysing || request.infinite || request.limits.mate.is_some() || multi_pv > 1;
        let elo = self.settings.sparring_elo().filter(|_| !analysing);
        let job = Job {
            root_moves: request.moves.iter().copied().map(RootMove::from).collect(),
            multi_pv,
            limits: Limits { overhead: self.settings.move_overhead, ..request.limits },
            fitness: Arc::clone(&self.fitness),
            tablebase: None,
            contempt: if is_analysis { 0 } else { contempt },
            signals,
            game,
        };
        self.prepare(Terms {
            is_sparring: elo.is_some(),
            whites_contempt: job.game.position().turn().fold_wb(job.contempt, -job.contempt),
            fifty_move_rule: self.settings.probing.fifty_move_rule,
        });
        let has_a_time = job.limits.clock.is_some() || job.limits.movetime.is_some();
        let is_timed = has_a_time && !request.infinite && !analysing;
        let mut plan = Plan { job, from_book: false, level: None, root_hits: 0, is_timed };
        if !is_analysis && let Some(mv) = self.book_move(&plan) {
            plan.from_book = true;
            plan.job.root_moves = vec![mv.into()];
            plan.job.limits.tighten_depth(BOOK_SEARCH_DEPTH);
        } else if let Some(elo) = elo {
            let level = plan.level.insert(Level::at(elo).in_game(&plan.job.game));
            level.limit(&mut plan.job, &mut rand::rng());
        } else {
            self.consult_tablebases(&mut plan);
        }
        plan
    }

    fn book_move(&mut self, plan: &Plan) -> Option<Move> {
        let is_early = plan.job.game.move_number() <= self.settings.book_depth;
        let book = self.book.as_ref().filter(|_| self.settings.own_book && is_early)?;
        let choice = book.choose(&plan.job.game, &plan.moves(), &mut rand::rng());
        choice.map_err(|cause| self.give_up_book(cause)).ok()?
    }

    fn consult_tablebases(&self, plan: &mut Plan) {
        let Some(tables) = self.tablebases.for_search(self.settings.probing) else { return };
        if let Some(ranking) = tables.rank(&plan.job.game, &plan.moves()) {
            plan.root_hits = ranking.moves.len() as u64;
            plan.job.root_moves = ranking.moves;
            // The win is safe, and without probes the search looks for mate, not for any capture.
            if ranking.by_distance {
                return;
            }
        }
        plan.job.tablebase = Some(Arc::new(tables));
    }

    /// The last lines reported, of which the first is to be played.
    fn carry_out(&mut self, plan: &Plan, ticket: &Ticket, ponders: bool) -> Vec<Line> {
        let reporter = Reporter { plan, settings: &self.settings, listener: &self.listener };
        let mut best_so_far = None;
        let alone = plan.from_book || plan.level.is_some();
        let first_look = plan.level.and_then(|_| {
            self.pool.search(&first_look(&plan.job), &self.table, true, &mut |_| {})?.pop()
        });
        let first_look = first_look.map_or_else(Vec::new, |found| found.lines);
        let conclusions =
            self.pool.search(&plan.job, &self.table, alone, &mut |progress| match progress {
                Progress::Lines(lines, statistics) => {
                    best_so_far = lines.first().cloned();
                    reporter.show(lines, statistics);
                }
                Progress::CurrentMove { depth, mv, number } => {
                    reporter.tell(Event::CurrentMove { depth, mv, number });
                }
            });
        let best = conclusions.and_then(|all| {
            all.into_iter()
                .reduce(|best, other| if other.improves_on(&best) { other } else { best })
        });
        let Some(Conclusion { mut lines, statistics }) = best else {
            reporter.tell(Event::Notice(Notice::SearchFailed));
            return best_so_far.into_iter().collect();
        };
        let Job { game, limits, signals, .. } = &plan.job;
        let mut thinking_time = None;
        if let Some(level) = plan.level {
            let choice = level.choose(
                Survey { game, first_look: &first_look, lines: &lines },
                &self.fitness,
                &mut rand::rng(),
            );
            lines[..=choice.index].rotate_right(1);
            thinking_time = pace::thinking_time(game, limits, choice.obviousness, &mut rand::rng());
        }
        let (nodes, elapsed) = (signals.nodes(), signals.elapsed());
        // python-chess drops all that comes before its `ponderhit`, so the result is shown after it.
        if ponders {
            ticket.wait_for_release();
        }
        if let Some(time) = thinking_time.filter(|_| self.settings.human_pace) {
            ticket.dawdle_until(time);
        }
        if ponders || lines.first() != best_so_far.as_ref() {
            reporter.show(&lines, Statistics { nodes, elapsed, ..statistics });
        }
        lines
    }

    /// The reply for the chat comes last, where lichess-bot looks for it.
    fn remark(&self, plan: &Plan, lines: &[Line]) {
        for cause in self.tablebases.new_damage() {
            self.tell(Event::Notice(Notice::DamagedTable(cause)));
        }
        if plan.from_book {
            self.tell(Event::BookMove);
        }
        if let Some(line) = lines.first().filter(|_| self.settings.explain && plan.is_timed) {
            Reporter { plan, settings: &self.settings, listener: &self.listener }.explain(lines);
            if !self.settings.mute_chat {
                self.tell(Event::ChatReply(&plan.account(line)));
            }
        }
    }
}

impl Plan {
    /// The moves that may be played.
    fn moves(&self) -> Vec<Move> {
        match self.job.root_moves.as_slice() {
            [] => self.job.game.position().legal_moves().to_vec(),
            given => given.iter().map(|root| root.mv).collect(),
        }
    }

    fn account(&self, line: &Line) -> Account {
        match self {
            Plan { from_book: true, .. } => Account::named("opening book"),
            Plan { root_hits: 1.., .. } => Account::named("tablebases"),
            Plan { job, .. } => {
                let (start, moves) = (job.game.clone(), line.moves.clone());
                Account::of(
                    &Variation { start, moves, score: self.without_contempt(line).score },
                    &job.fitness,
                )
            }
        }
    }

    /// The line without the contempt in its score. A draw and a proven result have none.
    fn without_contempt(&self, line: &Line) -> Line {
        let is_estimate = line.score != 0 && line.score.abs() <= MAX_SCORE;
        Line { score: line.score - i32::from(is_estimate) * self.job.contempt, ..line.clone() }
    }

    fn any_move(&self) -> Option<Move> {
        self.moves().first().copied()
    }
}

/// Passes a search's lines on, as the client wants them.
struct Reporter<'a> {
    plan: &'a Plan,
    settings: &'a Settings,
    listener: &'a Listener,
}

impl Reporter<'_> {
    fn tell(&self, event: Event) {
        (self.listener)(event, self.settings);
    }

    fn show(&self, lines: &[Line], mut statistics: Statistics) {
        statistics.tablebase_hits += self.plan.root_hits;
        for (place, line) in (1..=self.settings.multi_pv).zip(lines) {
            let (position, line) =
                (self.plan.job.game.position(), &self.plan.without_contempt(line));
            let chances = self.settings.show_wdl.then(|| Chances::new(line.score, position));
            self.tell(Event::Line { place, line, chances, statistics });
        }
        if self.settings.explain && !self.plan.is_timed {
            self.explain(lines);
        }
    }

    fn explain(&self, lines: &[Line]) {
        for line in lines.iter().take(self.settings.multi_pv) {
            let first = line.moves.first().map(|&mv| Played::new(&self.plan.job.game, mv));
            self.tell(Event::Account(first, &self.plan.account(line)));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use crossbeam_channel::unbounded;

    use super::*;
    use crate::engine::Engine;

    #[test]
    fn a_panic_after_the_search_still_leaves_a_legal_move() {
        // The search shows its one line. Then come that line again, its account and the chat's.
        for failing_event in 1..=3 {
            let ((sender, heard), events) = (unbounded(), AtomicUsize::new(0));
            let mut engine = Engine::start(move |event, _| match event {
                Event::BestMove(mv, _) => sender.send(Some(mv)).unwrap(),
                Event::Notice(Notice::SearchFailed) => sender.send(None).unwrap(),
                _ => assert_ne!(events.fetch_add(1, Ordering::Relaxed), failing_event, "planted"),
            })
            .unwrap();
            engine.set_option("Explain", "true").unwrap();
            let movetime = Some(std::time::Duration::from_secs(60));
            let limits = Limits { depth: Some(1), movetime, ..Limits::default() };
            let game = Some(Game::default());
            engine.go(Request { game, limits, ponder: true, ..Request::default() });
            engine.ponderhit();
            assert_eq!(heard.recv().unwrap(), None);
            let mv = heard.recv().unwrap().unwrap();
            assert!(Game::default().position().legal_moves().contains(&mv));
        }
    }
}
