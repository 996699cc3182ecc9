//! What a searched node leaves behind: histories, corrections and its hash entry.

use std::ops::ControlFlow::{self, Break, Continue};

use arrayvec::ArrayVec;

use super::{
    node::{Node, Task, takes_adjustment},
    transposition::Entry,
    tunables as t,
    value::*,
    worker::Worker,
};
use crate::{position::Move, util::cpu::Cpu};

/// The reward for the best move of a search of `depth`.
#[inline(always)]
pub(super) fn bonus(depth: i32) -> i32 {
    (t::history_bonus_per_ply() * (2 * depth - 1) / 2).min(t::history_bonus_cap())
}

/// The cost to a move that was tried before the best one.
#[inline(always)]
pub(super) fn penalty(depth: i32) -> i32 {
    (t::history_penalty_per_ply() * (2 * depth - 1) / 2).min(t::history_penalty_cap())
}

/// How the moves of a node have done so far.
pub(super) struct Tally {
    first_alpha: i32,
    pub moves_seen: i32,
    pub best_score: i32,
    /// None until a move beats `alpha`.
    pub best_move: Move,
    failed: ArrayVec<Move, 32>,
}

impl Tally {
    #[inline(always)]
    pub fn new(alpha: i32) -> Tally {
        Tally {
            first_alpha: alpha,
            moves_seen: 0,
            best_score: -INFINITY,
            best_move: Move::NONE,
            failed: ArrayVec::new(),
        }
    }

    /// Notes a move's score and raises the task's `alpha` to it. Breaks at `beta`.
    #[inline(always)]
    pub fn record(&mut self, mv: Move, score: i32, task: &mut Task) -> ControlFlow<()> {
        self.best_score = self.best_score.max(score);
        if score >= task.beta {
            self.best_move = mv;
            return Break(());
        }
        if score > task.alpha {
            (self.best_move, task.alpha) = (mv, score);
        } else if !self.failed.is_full() {
            self.failed.push(mv);
        }
        Continue(())
    }
}

impl<C: Cpu> Worker<'_, C> {
    /// The node's score, once its moves are searched.
    #[inline(always)]
    pub fn conclude(&mut self, node: &Node, tally: &Tally) -> i32 {
        let Task { alpha, beta, depth, ply, excluded, .. } = node.task;
        if tally.moves_seen == 0 {
            return match (excluded.is_some(), node.position.in_check()) {
                (true, _) => alpha,
                (false, true) => mated_at(ply),
                (false, false) => DRAW,
            };
        }
        let (mv, score) = (tally.best_move, tempered(tally.best_score, beta, depth));
        let bound = Bound::of(score, tally.first_alpha, beta);
        if mv.is_some() {
            self.frames[ply].cutoffs += i32::from(bound == Bound::Lower);
            self.reward_best_move(node, tally);
        } else {
            self.reward_last_move(node, score);
        }
        if !excluded.is_some() {
            self.update_corrections(node, mv, score, bound);
            self.remember(node, Entry { mv, score, depth, bound: Some(bound), ..node.entry });
        }
        score
    }

    #[inline(always)]
    pub fn remember(&self, node: &Node, entry: Entry) {
        let entry = Entry { raw_eval: node.evals.raw_eval, was_pv: node.was_pv, ..entry };
        self.table.store(node.position.table_key(), node.task.ply, entry);
    }

    #[inline(never)]
    fn reward_best_move(&mut self, node: &Node, tally: &Tally) {
        let Task { alpha, ply, .. } = node.task;
        let (position, best) = (node.position, tally.best_move);
        // A move that succeeds in a position that looked bad is news.
        let depth = node.task.depth + i32::from(node.evals.static_eval <= alpha);
        let context = self.frames.context(ply);
        if best.is_noisy() {
            self.histories.reward_noisy(position, best, bonus(depth));
        } else {
            self.frames[ply].killer = best;
            self.histories.reward_quiet(position, &context, best, bonus(depth));
        }
        for &mv in &tally.failed {
            if mv.is_noisy() {
                self.histories.reward_noisy(position, mv, -penalty(depth));
            } else if !best.is_noisy() {
                self.histories.reward_quiet(position, &context, mv, -penalty(depth));
            }
        }
    }

    /// No move here was good enough, so the quiet move that led here was a good one.
    #[inline(never)]
    fn reward_last_move(&mut self, node: &Node, score: i32) {
        let Task { depth, ply, cut, .. } = node.task;
        let parent = *self.frames.before(ply, 1);
        if parent.mv.is_some() && !parent.mv.is_noisy() && (cut || parent.move_number > 1) {
            // There is more to learn from a move that came late or beat the static evals.
            let (before, after) = (parent.static_eval, node.evals.static_eval);
            let surprises = i32::from(parent.move_number >= t::surprise_move_number())
                + i32::from(after != UNKNOWN && score < after - t::surprise_loss())
                + i32::from(before != UNKNOWN && -score > before + t::surprise_gain());
            let bonus = bonus(depth) * (1 + surprises) / 2;
            self.histories.reward_path(!node.position.turn(), parent.threatened, parent.mv, bonus);
            self.histories.reward_continuation(
                &self.frames.context(ply - 1),
                parent.piece_to,
                bonus,
            );
        }
    }

    /// A quiet move that raised its side's static eval is worth trying early elsewhere.
    #[inline(always)]
    pub fn learn_from_last_move(&mut self, node: &Node) {
        let parent = self.frames.before(node.task.ply, 1);
        if parent.mv.is_some() && !parent.mv.is_noisy() && parent.static_eval != UNKNOWN {
            let gain = t::quiet_gain_offset() - node.evals.static_eval - parent.static_eval;
            let gain = gain.clamp(-t::quiet_gain_cap(), t::quiet_gain_cap());
            let bonus = gain * t::history_per_centipawn();
            self.histories.reward_path(!node.position.turn(), parent.threatened, parent.mv, bonus);
        }
    }

    #[inline(always)]
    fn update_corrections(&mut self, node: &Node, best: Move, score: i32, bound: Bound) {
        let static_eval = node.evals.static_eval;
        if static_eval != UNKNOWN
            && takes_adjustment(node.position, node.evals.raw_eval)
            && !best.is_noisy()
            && bound.settles(score, static_eval)
            && !is_decisive(score)
        {
            let correction_keys = self.frames[node.task.ply].correction_keys;
            self.corrections.learn(correction_keys, node.task.depth, score - static_eval);
        }
    }
}
