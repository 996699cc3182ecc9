//! Runs one search, and reports its lines and its best move.

use std::cell::RefCell;

use super::{
    Event, Notice, Request, Settings,
    main_thread::{Listener, MainThread},
    prepare::PreparedSearch,
    search_handle::SearchHandle,
    sparring::{Survey, pace},
    thread_pool::catch_panic,
};
use crate::{
    explain::Remarker,
    position::Move,
    search::{Job, Line, Progress, SearchResult, Statistics, vote},
};

impl MainThread {
    /// Tells the listener of exactly one best move, whatever happens.
    pub fn think(&mut self, mut request: Request, handle: &SearchHandle) {
        let signals = handle.begin();
        let line = request.game.take().map_or_else(Vec::new, |game| {
            let search = self.prepare(game, &request, signals);
            // A bug in choosing or explaining a move must not cost the game either.
            let mut lines = Vec::new();
            let finished = catch_panic(|| {
                lines = self.run_search(&search, handle);
                let (settings, listener) = (&self.settings, &self.listener);
                for notice in self.tablebases.new_damage() {
                    self.tell(Event::Notice(Notice::Tablebases(notice)));
                }
                if search.from_book {
                    self.tell(Event::BookMove);
                }
                Reporter { search: &search, settings, listener, remarker: &self.remarker }
                    .remark_on_result(&lines);
            });
            if finished.is_none() {
                self.tell(Event::Notice(Notice::SearchFailed));
            }
            let line = lines.into_iter().next();
            line.map_or_else(|| search.moves().into_iter().take(1).collect(), |line| line.moves)
        });
        handle.wait_to_answer();
        let best = line.first().copied().unwrap_or(Move::NONE);
        self.tell(Event::BestMove(best, line.get(1).copied()));
    }

    /// The last lines reported, of which the first is to be played.
    fn run_search(&mut self, search: &PreparedSearch, handle: &SearchHandle) -> Vec<Line> {
        let reporter = Reporter {
            search,
            settings: &self.settings,
            listener: &self.listener,
            remarker: &self.remarker,
        };
        let mut best_so_far = None;
        let alone = search.from_book || search.level.is_some();
        let mut run = |job: &Job, is_shown: bool| {
            let report = &mut |progress: Progress| match progress {
                _ if !is_shown => {}
                Progress::Lines(lines, statistics) => {
                    best_so_far = lines.first().cloned();
                    reporter.show(lines, statistics);
                }
                Progress::CurrentMove { depth, mv, number } => {
                    reporter.tell(Event::CurrentMove { depth, mv, number });
                }
            };
            self.pool
                .search(job, &self.table, alone, report)
                .and_then(|results| vote(results, &job.limits))
        };
        let [first_look, best] = match search.level {
            Some(level) => level.search(search.job.clone(), &mut rand::rng(), &mut run),
            None => [None, run(&search.job, true)],
        };
        let Some(SearchResult { mut lines, statistics }) = best else {
            reporter.tell(Event::Notice(Notice::SearchFailed));
            return best_so_far.into_iter().collect();
        };
        let Job { game, limits, signals, .. } = &search.job;
        let mut thinking_time = None;
        if let Some(level) = search.level {
            let first_look = first_look.map_or_else(Vec::new, |found| found.lines);
            let survey = Survey { game, first_look: &first_look, lines: &lines, missed: &[] };
            let best_line = |job: &Job| run(job, false)?.lines.into_iter().next();
            let choice = level.choose(survey, &search.job, &mut rand::rng(), best_line);
            lines[..=choice.index].rotate_right(1);
            thinking_time = pace::thinking_time(game, limits, choice.obviousness, &mut rand::rng());
        }
        let (nodes, elapsed) = (signals.nodes(), signals.elapsed());
        // python-chess drops all that comes before its `ponderhit`, so the result is shown after it.
        if search.ponders {
            handle.wait_for_release();
        }
        if let Some(time) = thinking_time.filter(|_| self.settings.human_pace) {
            handle.sleep_until(time);
        }
        if search.ponders || lines.first() != best_so_far.as_ref() {
            reporter.show(&lines, Statistics { nodes, elapsed, ..statistics });
        }
        lines
    }
}

/// Passes a search's lines on, as the client wants them.
pub struct Reporter<'a> {
    pub search: &'a PreparedSearch,
    pub settings: &'a Settings,
    listener: &'a Listener,
    pub remarker: &'a RefCell<Option<Remarker>>,
}

impl Reporter<'_> {
    pub fn tell(&self, event: Event) {
        (self.listener)(event, self.settings);
    }

    fn show(&self, lines: &[Line], mut statistics: Statistics) {
        statistics.tablebase_hits += self.search.root_hits;
        for (place, line) in (1..=self.settings.multi_pv).zip(lines) {
            let line = &self.search.without_contempt(line);
            let chances = self.settings.show_wdl.then(|| self.search.chances(line));
            self.tell(Event::Line { place, line, chances, statistics });
        }
        self.remark_on_progress(lines);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use crossbeam_channel::unbounded;

    use super::*;
    use crate::{engine::Engine, position::Game, search::Limits};

    #[test]
    fn a_panic_after_the_search_still_leaves_a_legal_move() {
        // The search shows its one line. Then come that line again, its remark and the chat's.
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
