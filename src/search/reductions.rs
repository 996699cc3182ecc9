//! Searching unpromising moves and nodes less deeply.

use super::{
    learning,
    negamax::Candidate,
    node::{Node, Task},
    tunables as t,
    value::{UNKNOWN, is_decisive},
    worker::Worker,
};
use crate::{position::Position, util::cpu::Cpu};

/// Reductions are added up in these fractions of a half-move.
pub(super) const WHOLE_PLY: i32 = 1024;

/// Natural logarithms in 32nds, in integers so that every platform searches the same tree.
const LOGARITHMS: [u8; 64] = {
    let mut table = [0; 64];
    let (mut n, mut millionths) = (2, 0);
    while n < table.len() {
        // ln(n) - ln(n - 1) = 2 artanh(1 / (2n - 1)), to the second term.
        let odd = 2 * n - 1;
        millionths += 2_000_000 / odd + 2_000_000 / (3 * odd * odd * odd);
        table[n] = ((millionths * 32 + 500_000) / 1_000_000) as u8;
        n += 1;
    }
    table
};

/// How much the move in place `number` is reduced, before anything else is known of it.
#[inline(always)]
pub(super) fn base_reduction(depth: i32, number: i32) -> i32 {
    let log = |n: i32| i32::from(LOGARITHMS[(n as usize).min(LOGARITHMS.len() - 1)]);
    t::reduction_base() + log(depth) * log(number) * t::reduction_slope() / WHOLE_PLY
}

impl<C: Cpu> Worker<'_, C> {
    /// LMR: searches a late move shallowly, and again if it beats `alpha`. A surprise changes `depth`.
    #[inline(always)]
    pub fn late_move_reduction<const PV: bool>(
        &mut self,
        node: &Node,
        candidate: Candidate,
        next: &Position,
        depth: &mut i32,
    ) -> i32 {
        let Task { alpha, ply, cut, .. } = node.task;
        let reduction = self.reduction::<PV>(node, candidate, next) / WHOLE_PLY;
        let reduced = (*depth - reduction).min(*depth + i32::from(PV)).max(1);
        self.frames[ply].reduction = *depth - reduced;
        let mut score = -self.negamax::<false>(next, Task::test(-alpha, reduced, ply + 1, true));
        self.frames[ply].reduction = 0;

        if score > alpha && reduced < *depth {
            *depth += i32::from(
                score > candidate.rival + t::deeper_margin() + t::deeper_margin_per_ply() * *depth,
            );
            *depth -= i32::from(ply > 0 && score < candidate.rival + t::shallower_margin());
            if reduced < *depth {
                score = -self.negamax::<false>(next, Task::test(-alpha, *depth, ply + 1, !cut));
            }
            if !candidate.mv.is_noisy() {
                let bonus = if score > alpha {
                    learning::bonus(*depth)
                } else {
                    -learning::penalty(*depth)
                };
                self.histories.reward_continuation(
                    &self.frames.context(ply),
                    self.frames[ply].piece_to,
                    bonus,
                );
            }
        }
        score
    }

    #[inline(always)]
    fn reduction<const PV: bool>(&self, node: &Node, candidate: Candidate, next: &Position) -> i32 {
        let Task { depth, ply, cut, .. } = node.task;
        let when = |holds: bool, amount: i32| i32::from(holds) * amount;
        let noisy = candidate.mv.is_noisy();
        let threatened = self.frames[ply].threatened;
        let escapes =
            threatened.contains(candidate.mv.from()) && !threatened.contains(candidate.mv.to());
        base_reduction(depth, candidate.number)
            + when(cut, t::reduction_cut_node())
            + when(!node.improving, t::reduction_not_improving())
            + when(node.entry.mv.is_noisy() && !noisy, t::reduction_noisy_hash_move())
            + when(self.frames[ply + 1].cutoffs >= t::many_cutoffs(), t::reduction_many_cutoffs())
            - when(node.was_pv && node.entry.depth >= depth, t::reduction_deep_former_pv())
            - when(noisy, t::reduction_noisy())
            - when(escapes && !noisy, t::reduction_escape())
            - when(PV, t::reduction_pv())
            - when(node.was_pv, t::reduction_former_pv())
            - when(next.in_check(), t::reduction_check())
            - candidate.history * t::reduction_per_history() / WHOLE_PLY
            - node.evals.doubt * t::reduction_per_correction()
    }

    /// The last move was reduced before its position was scored. Now the score may say otherwise.
    #[inline(always)]
    pub fn reconsider_reduction(&self, node: &mut Node) {
        let parent = self.frames.before(node.task.ply, 1);
        if parent.static_eval == UNKNOWN {
            return;
        }
        let our_gain = node.evals.static_eval + parent.static_eval;
        if parent.reduction >= t::hindsight_deeper_reduction() && our_gain < 0 {
            node.task.depth += 1;
        } else if parent.reduction > 0 && node.task.depth > 1 && our_gain > t::hindsight_margin() {
            node.task.depth -= 1;
        }
    }

    /// Once a move has raised `alpha`, the later ones are unlikely to do so again.
    #[inline(always)]
    pub fn reduce_after_improvement(node: &mut Node, score: i32) {
        if score < node.task.beta
            && (t::improvement_least_depth()..=t::improvement_most_depth())
                .contains(&node.task.depth)
            && !is_decisive(score)
        {
            node.task.depth -= 1;
        }
    }

    /// IIR: a node that should have a hash move and has none was not important before.
    #[inline(always)]
    pub fn internal_iterative_reduction<const PV: bool>(node: &mut Node) {
        let Task { depth, cut, excluded, .. } = node.task;
        if (PV || cut) && depth >= t::iir_depth() && !node.entry.mv.is_some() && !excluded.is_some()
        {
            node.task.depth -= 1;
        }
    }
}
