//! Fail-soft alpha-beta negamax, with iterative deepening.
//!
//! `iterative_deepening` calls `root`, which calls `negamax`, whose leaves go to `quiescence`.
//! `negamax` lists the steps of a node on one page, and the files beside it hold those steps.

mod correction;
mod extensions;
mod history;
mod iterative_deepening;
mod job;
mod move_picker;
mod negamax;
mod node;
mod ordering;
mod progress;
mod proof;
mod pruning;
mod quiescence;
mod reductions;
mod root;
mod scored_moves;
mod standalone;
mod tactics;
#[cfg(test)]
mod tests;
mod threats;
mod time_manager;
mod transposition;
pub mod tunables;
mod updates;
mod value;
mod vote;
mod worker;

pub use job::{Clock, Job, Limits, RootMove, Signals, Tablebase, ThreadKind, Wdl};
pub use progress::{Line, Progress, SearchResult, Statistics};
pub use standalone::StandaloneSearch;
pub use transposition::TranspositionTable;
pub use value::{Bound, MAX_DEPTH, TABLEBASE_WIN, mate_in_moves, mate_in_plies, nearer_by};
pub use vote::vote;

use std::thread;

use correction::Corrections;
use history::Histories;
use worker::Worker;

use crate::{
    fitness::Evaluator,
    util::cpu::{Instructions, with_cpu},
};

/// The stack that a searching thread needs.
pub const STACK_BYTES: usize = 16 << 20;

/// A thread with that stack.
pub fn searching_thread(name: &str) -> thread::Builder {
    thread::Builder::new().name(name.to_owned()).stack_size(STACK_BYTES)
}

/// One thread's histories and evaluation caches, which are kept from move to move.
pub struct Searcher {
    instructions: Instructions,
    histories: Histories,
    corrections: Corrections,
    evaluator: Option<Evaluator>,
}

impl Default for Searcher {
    fn default() -> Searcher {
        Searcher::using(Instructions::best())
    }
}

impl Searcher {
    /// A searcher that runs on the given instruction set. All of them search the same tree.
    pub fn using(instructions: Instructions) -> Searcher {
        let (histories, corrections) = Default::default();
        Searcher { instructions, histories, corrections, evaluator: None }
    }

    /// Forgets everything that could change a search, as for a new game.
    pub fn clear(&mut self) {
        self.histories.clear();
        self.corrections.clear();
    }

    /// Searches until a limit is reached or [`Signals::stop`] is called.
    ///
    /// With [`ThreadKind::Main`], the last lines that `report` gets are those of the result. Call
    /// [`TranspositionTable::new_search`] first, once for all the threads.
    pub fn search(
        &mut self,
        job: &Job,
        table: &TranspositionTable,
        kind: ThreadKind,
        report: &mut dyn FnMut(Progress),
    ) -> SearchResult {
        self.evaluator.take_if(|evaluator| evaluator.weighting() != job.fitness.weighting());
        let evaluator = self.evaluator.get_or_insert_with(|| job.fitness.evaluator());
        self.histories.age();
        let (histories, corrections) = (&mut self.histories, &mut self.corrections);
        let memory = worker::Memory { tt: table, evaluator, histories, corrections };
        with_cpu!(self.instructions, |cpu| Worker::new(cpu, job, kind, memory)
            .iterative_deepening(report))
    }
}
