//! One request, from the book to the answer.

use std::sync::Arc;

use super::{
    Event, Notice, Request, Settings,
    conductor::{Conductor, Listener},
    strength::Level,
    ticket::Ticket,
};
use crate::{
    explain::{Account, Chances, Variation},
    position::{Game, Move, Played},
    search::{Conclusion, Job, Limits, Line, Progress, RootMove, Signals, Statistics},
};

/// A book move is searched this deep, since clients expect a score and a move to ponder on.
const BOOK_DEPTH: u32 = 6;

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
            let lines = self.carry_out(&plan, request.ponder.then_some(ticket));
            self.remark(&plan, &lines);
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
        let job = Job {
            root_moves: request.moves.iter().copied().map(RootMove::from).collect(),
            multi_pv: self.settings.multi_pv,
            limits: Limits { overhead: self.settings.move_overhead, ..request.limits },
            fitness: Arc::clone(&self.fitness),
            tablebase: None,
            signals,
            game,
        };
        let is_timed =
            !request.infinite && (job.limits.clock.is_some() || job.limits.movetime.is_some());
        let mut plan = Plan { job, from_book: false, level: None, root_hits: 0, is_timed };
        let is_analysis =
            request.infinite || request.limits.mate.is_some() || plan.job.multi_pv > 1;
        if !is_analysis && let Some(mv) = self.book_move(&plan) {
            plan.from_book = true;
            plan.job.root_moves = vec![mv.into()];
            tighten(&mut plan.job.limits.depth, BOOK_DEPTH);
        } else if self.settings.limit_strength {
            let level = Level::at(self.settings.elo, &mut rand::rng());
            plan.level = Some(level);
            plan.job.multi_pv = plan.job.multi_pv.max(level.candidates);
            tighten(&mut plan.job.limits.depth, level.depth);
            tighten(&mut plan.job.limits.nodes, level.nodes);
        } else {
            self.consult_tablebases(&mut plan);
        }
        plan
    }

    fn book_move(&mut self, plan: &Plan) -> Option<Move> {
        let book = self.book.as_ref().filter(|_| self.settings.own_book)?;
        let choice = book.choose(plan.job.game.position(), &plan.moves(), &mut rand::rng());
        choice.map_err(|cause| self.give_up_book(cause)).ok()?
    }

    fn consult_tablebases(&self, plan: &mut Plan) {
        let Some(tables) = self.tablebases.up_to(self.settings.syzygy_probe_limit) else { return };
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
    fn carry_out(&mut self, plan: &Plan, pondering: Option<&Ticket>) -> Vec<Line> {
        let reporter = Reporter { plan, settings: &self.settings, listener: &self.listener };
        let mut best_so_far = None;
        let alone = plan.from_book || plan.level.is_some();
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
        if let Some(level) = plan.level {
            let scores: Vec<i32> = lines.iter().map(|line| line.score).collect();
            lines[..=level.choose(&scores, &mut rand::rng())].rotate_right(1);
        }
        let (nodes, elapsed) = (plan.job.signals.nodes(), plan.job.signals.elapsed());
        // python-chess drops all that comes before its `ponderhit`, so the result is shown after it.
        if let Some(ticket) = pondering {
            ticket.wait_for_release();
        }
        if pondering.is_some() || lines.first() != best_so_far.as_ref() {
            reporter.show(&lines, Statistics { nodes, elapsed, ..statistics });
        }
        lines
    }

    /// The reply for the chat comes last, where lichess-bot looks for it.
    fn remark(&self, plan: &Plan, lines: &[Line]) {
        if let Some(cause) = self.tablebases.new_damage() {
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
                Account::of(&Variation { start, moves, score: line.score }, &job.fitness)
            }
        }
    }

    fn any_move(&self) -> Option<Move> {
        self.moves().first().copied()
    }
}

fn tighten<T: Ord + Copy>(limit: &mut Option<T>, most: T) {
    *limit = Some(limit.map_or(most, |given| given.min(most)));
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
            let position = self.plan.job.game.position();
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
