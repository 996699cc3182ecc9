//! The search of one node, as a list of steps.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{
    learning::Tally,
    node::{Node, Task},
    ordering::QuietOrder,
    picker::Picker,
    transposition::Entry,
    value::*,
    worker::Worker,
};
use crate::{
    position::{Move, Position},
    util::cpu::Cpu,
};

/// A move that is about to be searched.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub mv: Move,
    /// Its place in the order, from 1.
    pub number: i32,
    pub history: i32,
    /// The best score of the moves before it.
    pub rival: i32,
}

impl<C: Cpu> Worker<'_, C> {
    /// The value of a position, or a bound on it beyond the task's window. `PV` says whether the
    /// window is open; elsewhere it only asks whether the value reaches `beta`.
    #[inline(always)]
    pub fn negamax<const PV: bool>(&mut self, position: &Position, mut task: Task) -> i32 {
        if task.depth <= 0 {
            return self.quiesce::<PV>(position, Task { depth: 0, ..task });
        }
        let (Break(score) | Continue(score)) = self.cpu.run(
            #[inline(always)]
            || self.search_node::<PV>(position, &mut task),
        );
        score
    }

    #[inline(always)]
    fn search_node<const PV: bool>(
        &mut self,
        position: &Position,
        task: &mut Task,
    ) -> ControlFlow<i32, i32> {
        self.enter::<PV>(position, task)?;
        task.depth = task.depth.min(MAX_DEPTH as i32);
        let mut entry = self.table.probe(position.table_key(), task.ply);
        if task.excluded.is_some() {
            entry = Entry { raw_eval: entry.raw_eval, was_pv: entry.was_pv, ..Entry::EMPTY };
        }
        Self::trust_table::<PV>(position, task, &entry)?;
        self.trust_tablebase(position, task)?;

        let mut node = self.open_node::<PV>(position, *task, entry);
        if !position.in_check() && !task.excluded.is_some() {
            self.learn_from_last_move(&node);
            self.reconsider_reduction(&mut node);
            if !PV && self.prunes {
                Self::reverse_futility(&node)?;
                self.razor(&node)?;
                self.null_move(&node)?;
                self.heed_stop()?;
                self.probcut(&node)?;
            }
        }
        Self::internal_iterative_reduction::<PV>(&mut node);
        let extension = self.singular_extension::<PV>(&node)?;
        self.heed_stop()?;

        let mut tally = Tally::new(node.task.alpha);
        self.search_moves::<PV>(&mut node, extension, &mut tally)?;
        Continue(self.conclude(&node, &tally))
    }

    /// Searches the moves in turn, until one reaches `beta`. `extension` is for the hash move.
    #[inline(always)]
    fn search_moves<const PV: bool>(
        &mut self,
        node: &mut Node,
        extension: i32,
        tally: &mut Tally,
    ) -> ControlFlow<i32> {
        let ply = node.task.ply;
        let threats = self.note_threats(node);
        let context = self.frames.context(ply);
        let mut picker = Picker::new(self.cpu, self.table, node.entry.mv, self.frames[ply].killer);
        while let Some(mv) = picker.next(
            node.position,
            self.histories,
            QuietOrder { context: &context, threats: Some(&threats) },
        ) {
            if mv == node.task.excluded {
                continue;
            }
            let candidate = self.candidate(node, mv, tally);
            if self.prunes && Self::is_hopeless(node, &threats, candidate, &mut picker, tally) {
                continue;
            }
            let extension = if mv == node.entry.mv { extension } else { 0 };
            let score = self.search_move::<PV>(node, candidate, extension);
            if self.stopped {
                return Break(DRAW);
            }
            if PV && score > node.task.alpha {
                self.adopt_variation(ply, mv);
                Self::reduce_after_improvement(node, score);
            }
            if tally.record(mv, score, &mut node.task).is_break() {
                break;
            }
        }
        Continue(())
    }

    #[inline(always)]
    pub fn candidate(&self, node: &Node, mv: Move, tally: &mut Tally) -> Candidate {
        tally.moves_seen += 1;
        let history = if mv.is_noisy() {
            self.histories.noisy(node.position, mv)
        } else {
            let context = self.frames.context(node.task.ply);
            self.histories.of_quiet_moves(node.position, &context).of(node.position.mover(mv), mv)
        };
        Candidate { mv, number: tally.moves_seen, history, rival: tally.best_score }
    }

    /// Principal variation search: a later move must first show, cheaply, that it beats `alpha`.
    #[inline(always)]
    pub fn search_move<const PV: bool>(
        &mut self,
        node: &Node,
        candidate: Candidate,
        extension: i32,
    ) -> i32 {
        let Task { alpha, ply, cut, .. } = node.task;
        let mut depth = node.task.depth - 1 + extension;
        let mut next = *node.position;
        self.make(node.position, ply, candidate.mv, &mut next);
        self.frames[ply].move_number = candidate.number;
        depth += i32::from(extension <= 0 && self.extends_check(node, &next, depth));

        let mut score = INFINITY;
        if node.task.depth >= 2 && candidate.number > 1 + i32::from(ply == 0) {
            score = self.late_move_reduction::<PV>(node, candidate, &next, &mut depth);
        } else if !PV || candidate.number > 1 {
            score = -self.negamax::<false>(&next, Task::test(-alpha, depth, ply + 1, !cut));
        }
        if PV && score > alpha {
            score = -self.negamax::<true>(&next, node.task.reply(depth));
        }
        self.take_back();
        score
    }
}
