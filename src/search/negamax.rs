//! The search of one node, as a list of steps.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{
    move_picker::MovePicker,
    node::{Node, SearchArgs},
    ordering::QuietOrder,
    transposition::TtEntry,
    updates::MoveLoop,
    value::*,
    worker::Worker,
};
use crate::{
    position::{Move, Position},
    util::cpu::{Cpu, on_cpu},
};

/// A move that is about to be searched.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub mv: Move,
    /// Its place in the move order, from 1.
    pub number: i32,
    pub history: i32,
    /// The best score of the moves before it.
    pub best_score: i32,
}

impl<C: Cpu> Worker<'_, C> {
    /// The value of a position, or a bound on it outside the window. `PV` says whether this is a PV
    /// node. Any other has a null window, and only asks whether the value reaches `beta`.
    #[inline(always)]
    pub fn negamax<const PV: bool>(&mut self, position: &Position, mut args: SearchArgs) -> i32 {
        if args.depth <= 0 {
            return self.quiesce::<PV>(position, SearchArgs { depth: 0, ..args });
        }
        let (Break(score) | Continue(score)) =
            on_cpu!(self.cpu, self.search_node::<PV>(position, &mut args));
        score
    }

    #[inline(always)]
    fn search_node<const PV: bool>(
        &mut self,
        position: &Position,
        args: &mut SearchArgs,
    ) -> ControlFlow<i32, i32> {
        self.enter_node::<PV>(position, args)?;
        args.depth = args.depth.min(MAX_DEPTH as i32);
        let mut entry = self.tt.probe(position.table_key(), args.ply);
        if args.excluded.is_some() {
            entry = TtEntry { raw_eval: entry.raw_eval, was_pv: entry.was_pv, ..TtEntry::EMPTY };
        }
        Self::tt_cutoff::<PV>(position, args, &entry)?;
        self.tablebase_cutoff(position, args)?;

        let mut node = self.prepare_node::<PV>(position, *args, entry);
        if !position.in_check() && !args.excluded.is_some() {
            self.update_history_by_eval(&node);
            self.hindsight_adjustment(&mut node);
            if !PV && self.prunes && !Self::may_be_in_a_mating_net(&node) {
                self.reverse_futility(&node)?;
                self.razor(&node)?;
                self.null_move(&node)?;
                self.check_stop()?;
                self.probcut(&node)?;
            }
        }
        Self::internal_iterative_reduction::<PV>(&mut node);
        let extension = self.singular_extension::<PV>(&node)?;
        self.check_stop()?;

        let mut moves = MoveLoop::new(node.args.alpha);
        self.search_moves::<PV>(&mut node, extension, &mut moves)?;
        Continue(self.finish_node(&node, &moves))
    }

    /// Searches the moves in turn, until one reaches `beta`. `extension` is for the hash move.
    #[inline(always)]
    fn search_moves<const PV: bool>(
        &mut self,
        node: &mut Node,
        extension: i32,
        moves: &mut MoveLoop,
    ) -> ControlFlow<i32> {
        let ply = node.args.ply;
        let threats = self.find_threats(node);
        let context = self.stack.context(ply);
        let mut picker = MovePicker::new(self.cpu, self.tt, node.entry.mv);
        let order = QuietOrder { context: &context, threats: Some(&threats) };
        while let Some(mv) = picker.next(node.position, self.histories, order) {
            if mv == node.args.excluded {
                continue;
            }
            let candidate = self.candidate(node, mv, moves);
            if self.prunes && Self::prunes_move(node, &threats, candidate, &mut picker, moves) {
                continue;
            }
            let extension = if mv == node.entry.mv { extension } else { 0 };
            let score = self.search_move::<PV>(node, candidate, extension);
            self.check_stop()?;
            if PV && score > node.args.alpha {
                self.update_pv(ply, mv);
                Self::reduce_after_improvement(node, score);
            }
            if moves.record(mv, score, &mut node.args).is_break() {
                break;
            }
        }
        Continue(())
    }

    #[inline(always)]
    pub fn candidate(&self, node: &Node, mv: Move, moves: &mut MoveLoop) -> Candidate {
        moves.count += 1;
        let history = if mv.is_noisy() {
            self.histories.noisy(node.position, mv)
        } else {
            let context = self.stack.context(node.args.ply);
            self.histories.of_quiet_moves(node.position, &context).of(node.position.mover(mv), mv)
        };
        Candidate { mv, number: moves.count, history, best_score: moves.best_score }
    }

    /// A null-window search of the child `next`, which asks whether the move to it beats `alpha`.
    #[inline(always)]
    pub fn scout(&mut self, next: &Position, alpha: i32, depth: i32, ply: usize, cut: bool) -> i32 {
        -self.negamax::<false>(next, SearchArgs::null_window(-alpha, depth, ply + 1, cut))
    }

    /// Principal variation search: a later move gets the full window only if a null window shows
    /// that it beats `alpha`.
    #[inline(always)]
    pub fn search_move<const PV: bool>(
        &mut self,
        node: &Node,
        candidate: Candidate,
        extension: i32,
    ) -> i32 {
        let SearchArgs { alpha, ply, cut_node, .. } = node.args;
        let mut depth = node.args.depth - 1 + extension;
        let mut next = *node.position;
        self.make_move(node.position, ply, candidate.mv, &mut next);
        self.stack[ply].move_number = candidate.number;
        depth += i32::from(extension <= 0 && self.extends_check(node, &next, depth));

        let mut score = INFINITY;
        if node.args.depth >= 2 && candidate.number > 1 + i32::from(ply == 0) {
            score = self.late_move_reduction::<PV>(node, candidate, &next, &mut depth);
        } else if !PV || candidate.number > 1 {
            score = self.scout(&next, alpha, depth, ply, !cut_node);
        }
        if PV && score > alpha {
            score = -self.negamax::<true>(&next, node.args.child(depth));
        }
        self.unmake_move();
        score
    }
}
