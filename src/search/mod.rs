//! Fail-soft alpha-beta negamax, with iterative deepening.
//!
//! `deepening` calls `root`, which calls `negamax`, whose leaves go to `quiescence`. `negamax` is a
//! page of named steps, and the files beside it hold the steps.

mod clock;
mod correction;
mod deepening;
mod extensions;
mod history;
mod job;
mod learning;
mod negamax;
mod node;
mod ordering;
mod picker;
mod progress;
mod proof;
mod pruning;
mod quiescence;
mod reductions;
mod root;
mod scored_moves;
mod standalone;
#[cfg(test)]
mod tests;
mod threats;
mod transposition;
pub mod tunables;
mod value;
mod worker;

pub use job::{Clock, Duty, Job, Limits, RootMove, Signals, Tablebase, Wdl};
pub use progress::{Conclusion, Line, Progress, Statistics};
pub use standalone::StandaloneSearch;
pub use transposition::TranspositionTable;
pub use value::{Bound, MAX_DEPTH, TABLEBASE_WIN, mate_in_moves, mate_in_plies, nearer_by};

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

/// What one thread learns while searching, kept from move to move.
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
        Searcher {
            instructions,
            histories: Histories::default(),
            corrections: Corrections::default(),
            evaluator: None,
        }
    }

    /// Forgets everything that could change a search, as for a new game.
    pub fn clear(&mut self) {
        self.histories.clear();
        self.corrections.clear();
    }

    /// Searches until a limit is reached or [`Signals::stop`] is called.
    ///
    /// With [`Duty::Lead`], the last lines that `report` gets are those of the conclusion. Call
    /// [`TranspositionTable::next_search`] first, once for all the threads.
    pub fn search(
        &mut self,
        job: &Job,
        table: &TranspositionTable,
        duty: Duty,
        report: &mut dyn FnMut(Progress),
    ) -> Conclusion {
        self.evaluator.take_if(|evaluator| evaluator.weighting() != job.fitness.weighting());
        let evaluator = self.evaluator.get_or_insert_with(|| job.fitness.evaluator());
        let memory = worker::Memory {
            table,
            evaluator,
            histories: &mut self.histories,
            corrections: &mut self.corrections,
        };
        with_cpu!(self.instructions, |cpu| Worker::new(cpu, job, duty, memory).deepen(report))
    }
}
