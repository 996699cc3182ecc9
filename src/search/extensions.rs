//! Singular extensions and check extensions.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{
    node::{Node, SearchArgs},
    tunables as t,
    value::{Bound, DRAW, is_decisive},
    worker::Worker,
};
use crate::{position::Position, util::cpu::Cpu};

/// How much shallower than the node the hash move's score may be.
const STALE_PLIES: i32 = 3;

impl<C: Cpu> Worker<'_, C> {
    /// Whether the move to `next` is a check in a lopsided position: the way to a mate or a perpetual.
    #[inline(always)]
    pub fn extends_check(&self, node: &Node, next: &Position, depth: i32) -> bool {
        next.in_check()
            && !node.position.in_check()
            && node.evals.static_eval.abs() > t::check_extension_eval()
            && node.args.ply as i32 + depth < 2 * self.root_depth
    }

    /// The plies to add to the hash move, found by a shallow search of all the other moves. It is
    /// negative if another is good too, and if another reaches `beta` the node ends (multi-cut).
    #[inline(always)]
    pub fn singular_extension<const PV: bool>(&mut self, node: &Node) -> ControlFlow<i32, i32> {
        let Node { position, entry, .. } = *node;
        let SearchArgs { beta, depth, ply, cut_node, .. } = node.args;
        // Without these limits, a line of only moves would grow without end.
        let extended_by = ply as i32 + depth - self.root_depth;
        let may_extend = extended_by < self.root_depth;
        if depth < t::singular_depth() {
            // Too shallow to test. A move that rescued a poor position was probably the only one.
            let rescued = entry.bound == Some(Bound::Lower)
                && node.evals.static_eval <= beta - t::shallow_singular_margin();
            return Continue(i32::from(cut_node && rescued && !position.in_check() && may_extend));
        }
        if !may_extend
            // In a dead draw, every move that holds it would look like the only one.
            || entry.score == DRAW && node.evals.static_eval.abs() <= t::dead_draw_eval()
            || entry.depth < depth - STALE_PLIES
            || !matches!(entry.bound, Some(Bound::Lower | Bound::Exact))
            || is_decisive(entry.score)
            || !position.is_legal(entry.mv)
        {
            return Continue(0);
        }
        let singular_beta = entry.score
            - depth * t::singular_margin_16ths() * (1 + i32::from(node.was_pv && !PV)) / 16;
        let others = SearchArgs {
            excluded: entry.mv,
            ..SearchArgs::null_window(singular_beta, (depth - 1) / 2, ply, cut_node)
        };
        let score = self.negamax::<false>(position, others);

        if score < singular_beta && position.non_pawn_pieces(position.turn()).is_empty() {
            // A king with only pawns seldom has two good moves.
            Continue(0)
        } else if score < singular_beta {
            let double = !PV
                && 2 * extended_by < self.root_depth
                && score < singular_beta - t::double_extension_margin();
            let triple = double
                && !entry.mv.is_noisy()
                && score < singular_beta - t::triple_extension_margin();
            Continue(1 + i32::from(double) + i32::from(triple))
        } else if !PV && score >= beta && !is_decisive(score) {
            Break(score)
        } else if entry.score >= beta || cut_node {
            Continue(-2)
        } else {
            Continue(0)
        }
    }
}
