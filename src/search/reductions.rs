//! Reductions: unpromising moves and nodes are searched less deeply.

use super::{
    negamax::Candidate,
    node::{Node, SearchArgs},
    tunables as t, updates,
    value::{UNKNOWN, is_decisive},
    worker::Worker,
};
use crate::{position::Position, util::cpu::Cpu};

/// Reductions are added up in these fractions of a ply.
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
    /// LMR: searches a late move shallowly, and again if it beats `alpha`. The second search is
    /// a ply deeper or shallower if the first beat the best score by much or by little.
    #[inline(always)]
    pub fn late_move_reduction<const PV: bool>(
        &mut self,
        node: &Node,
        candidate: Candidate,
        next: &Position,
        depth: &mut i32,
    ) -> i32 {
        let SearchArgs { alpha, ply, cut_node, .. } = node.args;
        let reduction = self.reduction::<PV>(node, candidate, next) / WHOLE_PLY;
        let reduced = (*depth - reduction).min(*depth + i32::from(PV)).max(1);
        self.stack[ply].reduction = *depth - reduced;
        let mut score = self.scout(next, alpha, reduced, ply, true);
        self.stack[ply].reduction = 0;

        if score > alpha && reduced < *depth {
            let lead = score - candidate.best_score;
            *depth += i32::from(lead > t::deeper_margin() + t::deeper_margin_per_ply() * *depth);
            *depth -= i32::from(ply > 0 && lead < t::shallower_margin());
            if reduced < *depth {
                score = self.scout(next, alpha, *depth, ply, !cut_node);
            }
            if !candidate.mv.is_noisy() {
                let bonus =
                    if score > alpha { updates::bonus(*depth) } else { -updates::penalty(*depth) };
                self.update_continuation(ply, bonus);
            }
        }
        score
    }

    #[inline(always)]
    fn reduction<const PV: bool>(&self, node: &Node, candidate: Candidate, next: &Position) -> i32 {
        let SearchArgs { alpha, depth, ply, cut_node, .. } = node.args;
        let when = |holds: bool, amount: i32| i32::from(holds) * amount;
        let noisy = candidate.mv.is_noisy();
        let threatened = self.stack[ply].threatened;
        let escapes =
            threatened.contains(candidate.mv.from()) && !threatened.contains(candidate.mv.to());
        let deficit = when(!node.position.in_check(), alpha - node.evals.static_eval)
            .clamp(-t::reduction_deficit_cap() / 2, t::reduction_deficit_cap());
        base_reduction(depth, candidate.number)
            + when(!PV && !cut_node, t::reduction_all_node())
            + when(alpha > t::winning_score(), t::reduction_winning())
            + when(cut_node, t::reduction_cut_node())
            + when(!node.improving, t::reduction_not_improving())
            + when(node.entry.mv.is_noisy() && !noisy, t::reduction_noisy_hash_move())
            + when(self.stack[ply + 1].cutoffs >= t::many_cutoffs(), t::reduction_many_cutoffs())
            - when(node.was_pv && node.entry.depth >= depth, t::reduction_deep_former_pv())
            - when(noisy, t::reduction_noisy())
            - when(escapes && !noisy, t::reduction_escape())
            - when(PV, t::reduction_pv())
            - when(node.was_pv, t::reduction_former_pv())
            - when(next.in_check(), t::reduction_check())
            - candidate.history * t::reduction_per_history() / WHOLE_PLY
            + deficit * t::reduction_per_deficit()
            - node.evals.correction_size * t::reduction_per_correction()
    }

    /// The last move was reduced before its position was scored. This gives a ply back if the move
    /// turns out to have raised its side's static eval, and takes one more if it lowered it by much.
    #[inline(always)]
    pub fn hindsight_adjustment(&self, node: &mut Node) {
        let parent = self.stack.before(node.args.ply, 1);
        if parent.static_eval == UNKNOWN {
            return;
        }
        let our_gain = node.evals.static_eval + parent.static_eval;
        if parent.reduction >= t::hindsight_deeper_reduction() && our_gain < 0 {
            node.args.depth += 1;
        } else if parent.reduction > 0 && node.args.depth > 1 && our_gain > t::hindsight_margin() {
            node.args.depth -= 1;
        }
    }

    /// Once a move has raised `alpha`, the later ones are unlikely to do so again.
    #[inline(always)]
    pub fn reduce_after_improvement(node: &mut Node, score: i32) {
        let depths = t::improvement_least_depth()..=t::improvement_most_depth();
        if score < node.args.beta && depths.contains(&node.args.depth) && !is_decisive(score) {
            node.args.depth -= 1;
        }
    }

    /// Internal iterative reduction (IIR): a PV or cut node without a hash move is searched a ply
    /// less deeply, since no earlier iteration found it important.
    #[inline(always)]
    pub fn internal_iterative_reduction<const PV: bool>(node: &mut Node) {
        let SearchArgs { depth, cut_node, excluded, .. } = node.args;
        if (PV || cut_node)
            && depth >= t::iir_depth()
            && !node.entry.mv.is_some()
            && !excluded.is_some()
        {
            node.args.depth -= 1;
        }
    }
}
