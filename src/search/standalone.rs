//! A single-threaded search that is independent of the engine's options and of its tables.

use std::{io, sync::Arc, thread};

use super::{
    Job, Limits, Line, Progress, SearchResult, Searcher, ThreadKind, TranspositionTable,
    searching_thread,
};
use crate::{fitness::Fitness, position::Game};

/// A searcher with a transposition table of its own.
pub struct StandaloneSearch {
    searcher: Searcher,
    table: TranspositionTable,
    fitness: Arc<Fitness>,
}

impl StandaloneSearch {
    /// It must search on a thread with a stack of [`STACK_BYTES`](super::STACK_BYTES).
    pub fn new(megabytes: usize, fitness: Arc<Fitness>) -> io::Result<StandaloneSearch> {
        let table = TranspositionTable::new(megabytes).map_err(io::Error::other)?;
        Ok(StandaloneSearch { searcher: Searcher::default(), table, fitness })
    }

    /// Runs `work` on such a thread, with the default weights, and waits for it.
    pub fn run<T: Send>(
        megabytes: usize,
        work: impl FnOnce(&mut StandaloneSearch) -> T + Send,
    ) -> io::Result<T> {
        let work = || Ok(work(&mut StandaloneSearch::new(megabytes, Arc::default())?));
        thread::scope(|scope| {
            let thread = searching_thread("standalone").spawn_scoped(scope, work)?;
            thread
                .join()
                .map_err(|_| io::Error::other("the search failed through a bug in Vivace"))?
        })
    }

    /// What its searches have stored.
    #[cfg(feature = "train")]
    pub fn table(&self) -> &TranspositionTable {
        &self.table
    }

    /// The fitness function's score, from White's side.
    #[cfg(feature = "train")]
    pub fn static_eval(&mut self, position: &crate::position::Position) -> i32 {
        let evaluator = self.searcher.evaluator.get_or_insert_with(|| self.fitness.evaluator());
        let mut accumulator = evaluator.accumulator(position);
        position.turn().fold_wb(1, -1)
            * evaluator.score(crate::util::cpu::Portable, position, &mut accumulator)
    }

    /// Makes what follows independent of what it searched before.
    pub fn forget(&mut self) {
        self.searcher.clear();
        self.table.clear();
    }

    /// A search for the one best move, with its fitness function.
    pub fn job(&self, game: &Game, limits: Limits) -> Job {
        Job::new(game.clone(), limits, Arc::clone(&self.fitness))
    }

    /// The search ends early when `is_enough` says so of its lines.
    pub fn search(
        &mut self,
        job: &Job,
        mut is_enough: impl FnMut(&[Line]) -> bool,
    ) -> SearchResult {
        self.table.new_search();
        self.searcher.search(job, &self.table, ThreadKind::Main, &mut |progress| {
            if matches!(progress, Progress::Lines(lines, _) if is_enough(lines)) {
                job.signals.stop();
            }
        })
    }

    /// The best line at a depth.
    pub fn search_to(&mut self, game: &Game, depth: u32) -> SearchResult {
        self.search(&self.job(game, Limits { depth: Some(depth), ..Limits::default() }), |_| false)
    }
}
