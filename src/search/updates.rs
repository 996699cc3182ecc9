//! The updates after a node's move loop: histories, correction history and the transposition table.

use std::ops::ControlFlow::{self, Break, Continue};

use arrayvec::ArrayVec;

use super::{
    node::{Node, SearchArgs, is_correctable},
    transposition::TtEntry,
    tunables as t,
    value::*,
    worker::Worker,
};
use crate::{position::Move, util::cpu::Cpu};

/// The history bonus for the best move of a search of `depth`.
#[inline(always)]
pub(super) fn bonus(depth: i32) -> i32 {
    (t::history_bonus_per_ply() * (2 * depth - 1) / 2).min(t::history_bonus_cap())
}

/// The history penalty for a move that was tried before the best one.
#[inline(always)]
pub(super) fn penalty(depth: i32) -> i32 {
    (t::history_penalty_per_ply() * (2 * depth - 1) / 2).min(t::history_penalty_cap())
}

/// The state of a node's move loop.
pub(super) struct MoveLoop {
    original_alpha: i32,
    pub count: i32,
    pub best_score: i32,
    /// None until a move beats `alpha`.
    pub best_move: Move,
    failed: ArrayVec<Move, 32>,
}

impl MoveLoop {
    #[inline(always)]
    pub fn new(alpha: i32) -> MoveLoop {
        MoveLoop {
            original_alpha: alpha,
            count: 0,
            best_score: -INFINITY,
            best_move: Move::NONE,
            failed: ArrayVec::new(),
        }
    }

    /// Notes a move's score and raises `alpha` to it. Breaks at `beta`.
    #[inline(always)]
    pub fn record(&mut self, mv: Move, score: i32, args: &mut SearchArgs) -> ControlFlow<()> {
        self.best_score = self.best_score.max(score);
        if score >= args.beta {
            self.best_move = mv;
            return Break(());
        }
        if score > args.alpha {
            (self.best_move, args.alpha) = (mv, score);
        } else if !self.failed.is_full() {
            self.failed.push(mv);
        }
        Continue(())
    }
}

impl<C: Cpu> Worker<'_, C> {
    /// The node's score, once its moves are searched.
    #[inline(always)]
    pub fn finish_node(&mut self, node: &Node, moves: &MoveLoop) -> i32 {
        let SearchArgs { alpha, beta, depth, ply, excluded, .. } = node.args;
        if moves.count == 0 {
            return match (excluded.is_some(), node.position.in_check()) {
                (true, _) => alpha,
                (false, true) => mated_at(ply),
                (false, false) => DRAW,
            };
        }
        let (mv, score) = (moves.best_move, blend_toward_beta(moves.best_score, beta, depth));
        let bound = Bound::of(score, moves.original_alpha, beta);
        if mv.is_some() {
            self.stack[ply].cutoffs += i32::from(bound == Bound::Lower);
            self.update_histories(node, moves);
        } else {
            self.update_parent_history(node, score);
        }
        if !excluded.is_some() {
            self.update_corrections(node, mv, score, bound);
            self.store(node, TtEntry { mv, score, depth, bound: Some(bound), ..node.entry });
        }
        score
    }

    #[inline(always)]
    pub fn store(&self, node: &Node, entry: TtEntry) {
        let entry = TtEntry { raw_eval: node.evals.raw_eval, was_pv: node.was_pv, ..entry };
        self.tt.store(node.position.table_key(), node.args.ply, entry);
    }

    #[inline(never)]
    fn update_histories(&mut self, node: &Node, moves: &MoveLoop) {
        let SearchArgs { alpha, ply, .. } = node.args;
        let (position, best) = (node.position, moves.best_move);
        // A move that succeeds although the static eval was too low gets a larger bonus.
        let depth = node.args.depth + i32::from(node.evals.static_eval <= alpha);
        let context = self.stack.context(ply);
        if best.is_noisy() {
            self.histories.update_noisy(position, best, bonus(depth));
        } else if depth > t::easy_cutoff_depth() || moves.count > 1 {
            // A first move that cuts off a shallow node was ordered well enough already.
            self.histories.update_quiet(position, &context, best, bonus(depth));
        }
        for (place, &mv) in (0..).zip(&moves.failed) {
            if mv.is_noisy() {
                self.histories.update_noisy(position, mv, -penalty(depth));
            } else if !best.is_noisy() {
                // The later a move was tried, the less its place in the order was wrong.
                let shrink = t::history_penalty_shrink_16ths();
                let penalty = penalty(depth) * (16 + shrink) / (16 + shrink * place);
                self.histories.update_quiet(position, &context, mv, -penalty);
            }
        }
        // The move that led here was expected to be good, and has been refuted.
        let parent = self.stack.before(ply, 1);
        if parent.is_quiet() && parent.move_number <= t::early_move_number() {
            self.update_continuation(ply - 1, -penalty(depth) * 3 / 4);
        }
    }

    /// No move here was good enough, so the quiet move that led here was a good one.
    #[inline(never)]
    fn update_parent_history(&mut self, node: &Node, score: i32) {
        let SearchArgs { depth, ply, cut_node, .. } = node.args;
        let parent = *self.stack.before(ply, 1);
        if parent.is_quiet() && (cut_node || parent.move_number > 1) {
            // The bonus is larger for a move that came late, or that did better than the static evals.
            let (before, after) = (parent.static_eval, node.evals.static_eval);
            let surprises = i32::from(parent.move_number >= t::surprise_move_number())
                + i32::from(after != UNKNOWN && score < after - t::surprise_loss())
                + i32::from(before != UNKNOWN && -score > before + t::surprise_gain());
            let bonus = bonus(depth) * (1 + surprises) / 2;
            self.histories.update_main(!node.position.turn(), parent.threatened, parent.mv, bonus);
            self.update_continuation(ply - 1, bonus);
        }
    }

    /// Updates the continuation histories of the move that is being searched at `ply`.
    #[inline(always)]
    pub fn update_continuation(&mut self, ply: usize, bonus: i32) {
        let piece_to = self.stack[ply].piece_to;
        self.histories.update_continuation(&self.stack.context(ply), piece_to, bonus);
    }

    /// A quiet move that raised its side's static eval is worth trying early elsewhere.
    #[inline(always)]
    pub fn update_history_by_eval(&mut self, node: &Node) {
        let parent = self.stack.before(node.args.ply, 1);
        if parent.is_quiet() && parent.static_eval != UNKNOWN {
            let gain = t::quiet_gain_offset() - node.evals.static_eval - parent.static_eval;
            let gain = gain.clamp(-t::quiet_gain_cap(), t::quiet_gain_cap());
            let bonus = gain * t::history_per_centipawn();
            self.histories.update_main(!node.position.turn(), parent.threatened, parent.mv, bonus);
            if !node.entry.mv.is_some() {
                self.update_continuation(node.args.ply - 1, gain * t::continuation_per_centipawn());
            }
        }
    }

    #[inline(always)]
    fn update_corrections(&mut self, node: &Node, best: Move, score: i32, bound: Bound) {
        let static_eval = node.evals.static_eval;
        if static_eval != UNKNOWN
            && is_correctable(node.position, node.evals.raw_eval)
            && !best.is_noisy()
            && bound.is_conclusive(score, static_eval)
            && !is_decisive(score)
        {
            let correction_keys = self.stack[node.args.ply].correction_keys;
            self.corrections.update(correction_keys, node.args.depth, score - static_eval);
        }
    }
}
