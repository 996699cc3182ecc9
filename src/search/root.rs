//! The search of the root, where every move keeps its own record.

use std::{cmp::Reverse, time::Duration};

use super::{
    Duty, Job, Limits, Progress, RootMove, learning::Tally, node::Task, ordering::QuietOrder,
    picker::Picker, worker::Worker,
};
use crate::{position::Move, recognise::quickest_mates, util::cpu::Cpu};

/// Only a search this long says which move it is on.
pub(super) const TALKATIVE_AFTER: Duration = Duration::from_secs(3);

/// A root move and what the search has found of it.
pub(super) struct Choice {
    pub given: RootMove,
    /// The nodes spent on it.
    pub nodes: u64,
    /// Its score when it was last among the best.
    pub score: i32,
    /// Its line then.
    pub variation: Vec<Move>,
}

/// The moves that the job lets the search choose from, the highest ranks first.
pub(super) fn choices(job: &Job) -> Vec<Choice> {
    // Only a search that must be repeatable, and is on no clock, may wait for the solution.
    let Limits { depth, nodes, movetime, clock, .. } = job.limits;
    let patient = (depth.is_some() || nodes.is_some()) && movetime.is_none() && clock.is_none();
    let wanted = job.multi_pv <= 1 && job.root_moves.is_empty();
    let mates = wanted.then(|| quickest_mates(job.game.position(), patient));
    let rank = |mv| i32::from(mates.as_ref().is_some_and(|mates| mates.contains(&mv)));
    let given = |mv: Move| match job.root_moves.as_slice() {
        [] => Some(RootMove { rank: rank(mv), ..mv.into() }),
        allowed => allowed.iter().find(|root| root.mv == mv).copied(),
    };
    let choice = |given: RootMove| Choice { given, nodes: 0, score: 0, variation: vec![given.mv] };
    let mut choices: Vec<_> =
        job.game.position().legal_moves().into_iter().filter_map(given).map(choice).collect();
    choices.sort_by_key(|choice| Reverse(choice.given.rank));
    choices
}

impl<C: Cpu> Worker<'_, C> {
    /// Searches the choices of the top rank after the first `settled`, and moves the best to their
    /// front. The tally holds only moves whose search was finished.
    pub fn search_root(
        &mut self,
        choices: &mut [Choice],
        settled: usize,
        task: Task,
        report: &mut dyn FnMut(Progress),
    ) -> Tally {
        let position = self.job.game.position();
        let choices = &mut choices[settled..];
        let RootMove { mv: first, rank, .. } = choices[0].given;
        let mut entry = self.table.probe(position.table_key(), 0);
        if self.iteration > 1 {
            entry.mv = first;
        }
        let mut node = self.open_node::<true>(position, task, entry);
        let threats = self.note_threats(&node);
        let context = self.frames.context(0);
        let mut picker = Picker::new(self.cpu, self.table, entry.mv, Move::NONE);
        let mut tally = Tally::new(task.alpha);

        while let Some(mv) = picker.next(
            position,
            self.histories,
            QuietOrder { context: &context, threats: Some(&threats) },
        ) {
            let is_this = |choice: &Choice| choice.given.mv == mv && choice.given.rank == rank;
            let Some(index) = choices.iter().position(is_this) else { continue };
            let candidate = self.candidate(&node, mv, &mut tally);
            if self.duty == Duty::Lead
                && self.iteration > 8
                && self.job.signals.elapsed() > TALKATIVE_AFTER
            {
                let number = settled + candidate.number as usize;
                report(Progress::CurrentMove { depth: self.iteration as u32, mv, number });
            }

            let nodes_before = self.nodes;
            let score = self.search_move::<true>(&node, candidate, 0);
            choices[index].nodes += self.nodes - nodes_before;
            if self.stopped {
                return tally;
            }
            if score > node.task.alpha {
                self.adopt_variation(0, mv);
                choices[index].score = score;
                // A fail-high cuts the line short, and the older one is still the best guess.
                if score < task.beta || !choices[index].variation.starts_with(&self.variations[0]) {
                    choices[index].variation = self.variations[0].to_vec();
                }
                choices[..=index].rotate_right(1);
            }
            if tally.record(mv, score, &mut node.task).is_break() {
                break;
            }
        }
        // A score for some of the moves is no score for the position.
        if settled == 0 && self.job.root_moves.is_empty() {
            self.conclude(&node, &tally);
        }
        tally
    }
}
