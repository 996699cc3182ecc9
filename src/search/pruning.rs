//! Forward pruning, of whole nodes and of single moves.

use std::ops::ControlFlow::{Break, Continue};

use shakmaty::attacks;

use super::{
    move_picker::MovePicker,
    negamax::Candidate,
    node::{Exit, Node, SearchArgs, is_near_known_ending},
    reductions::{WHOLE_PLY, base_reduction},
    threats::Threats,
    transposition::TtEntry,
    tunables as t,
    updates::MoveLoop,
    value::*,
    worker::Worker,
};
use crate::{position::Move, recognise, util::cpu::Cpu};

impl<C: Cpu> Worker<'_, C> {
    /// Whether the mover's lead in the static eval is not to be trusted, because the enemy has taken
    /// every square from its king. One quiet check could be mate, and quiescence tries none.
    #[inline(always)]
    pub fn may_be_in_a_mating_net(node: &Node) -> bool {
        let (position, us) = (node.position, node.position.turn());
        node.args.depth >= t::mating_net_depth()
            && node.evals.estimate >= node.args.beta
            && !attacks::king_attacks(position.king(us)).is_subset(position.by_color(us))
            && !position.has_king_step()
    }

    /// Reverse futility pruning: the eval is so far above `beta` that no reply is likely to bring it back.
    #[inline(always)]
    pub fn reverse_futility(&self, node: &Node) -> Exit {
        let SearchArgs { beta, depth, .. } = node.args;
        let estimate = node.evals.estimate;
        let margin = self.reverse_futility_margin(node);
        let clears = |margin: i32| estimate - margin.max(t::reverse_futility_floor()) >= beta;
        // In a lost position, extra material may only mean that the winner has sacrificed to mate.
        let is_lost = beta <= -t::reverse_futility_lost_score();
        let deepest =
            if is_lost { t::reverse_futility_lost_depth() } else { t::reverse_futility_depth() };
        if depth <= deepest
            && !is_loss(beta)
            && (clears(margin)
                || node.improving
                    && clears(margin - t::reverse_futility_improving())
                    && !Threats::against_mover(node.position).win_material(node.position))
        {
            return Break((estimate + beta) / 2);
        }
        Continue(())
    }

    /// It shrinks with each sign that the last move was a poor one, and that this node will cut off.
    #[inline(always)]
    fn reverse_futility_margin(&self, node: &Node) -> i32 {
        let Node { entry, args: SearchArgs { beta, depth, ply, cut_node, .. }, .. } = *node;
        let parent = self.stack.before(ply, 1);
        let lateness =
            i32::from(parent.mv.is_some()) * parent.move_number.min(t::reverse_futility_latest());
        let has_cut_off = entry.score >= beta && entry.is_conclusive(beta);
        t::reverse_futility_base()
            + t::reverse_futility_per_ply() * depth
            + node.evals.correction_size * t::reverse_futility_correction_16ths() / 16
            - i32::from(cut_node) * t::reverse_futility_cut_node()
            - lateness * t::reverse_futility_lateness()
            - i32::from(has_cut_off) * t::reverse_futility_stored()
    }

    /// Razoring: the eval is so far below `alpha` that only a capture could help.
    #[inline(always)]
    pub fn razor(&mut self, node: &Node) -> Exit {
        let SearchArgs { alpha, depth, .. } = node.args;
        if depth <= t::razoring_depth()
            && alpha < t::decided_score()
            && node.evals.estimate + t::razoring_per_ply() * depth < alpha
            && !is_near_known_ending(node.position)
        {
            let score = self.quiesce::<false>(node.position, SearchArgs { depth: 0, ..node.args });
            if score <= alpha {
                return Break(score);
            }
        }
        Continue(())
    }

    /// Null move pruning: the position is so strong that even passing reaches `beta`.
    #[inline(always)]
    pub fn null_move(&mut self, node: &Node) -> Exit {
        let SearchArgs { beta, depth, ply, cut_node, .. } = node.args;
        let margin = t::null_move_margin()
            - i32::from(node.improving) * t::null_move_improving()
            - t::null_move_margin_per_ply() * depth;
        if depth < t::null_move_depth()
            || node.evals.estimate < beta
            || node.evals.static_eval < beta + margin
            || !self.stack.before(ply, 1).mv.is_some()
            || ply < self.null_move_min_ply
            || node.position.non_pawn_pieces(node.position.turn()).is_empty()
            || beta.abs() > t::decided_score()
        {
            return Continue(());
        }
        let reduction = (t::null_move_reduction() + t::null_move_reduction_per_ply() * depth)
            / WHOLE_PLY
            + ((node.evals.estimate - beta) / t::null_move_surplus_per_ply())
                .min(t::null_move_surplus_plies());
        let reduced = depth - reduction;
        let next = self.make_null_move(node.position, ply);
        let score = self.scout(&next, beta - 1, reduced, ply, !cut_node);
        self.unmake_move();
        if score < beta {
            return Continue(());
        }
        // At high depth a search without null moves verifies the cutoff, in case of zugzwang.
        if depth >= t::null_move_verified_depth() && self.null_move_min_ply == 0 {
            self.null_move_min_ply =
                ply + 1 + (reduced.max(0) * t::null_move_verified_16ths() / 16) as usize;
            let verified = self.negamax::<false>(
                node.position,
                SearchArgs::null_window(beta, reduced, ply, false),
            );
            self.null_move_min_ply = 0;
            if verified < beta {
                return Continue(());
            }
        }
        Break(if is_win(score) { beta } else { score })
    }

    /// ProbCut: a capture that beats `beta` by a wide margin in a shallow search would do so in a deep one.
    #[inline(always)]
    pub fn probcut(&mut self, node: &Node) -> Exit {
        let Node { entry, args: SearchArgs { beta, depth, .. }, .. } = *node;
        let probcut_beta = beta + t::probcut_margin();
        if depth < t::probcut_depth()
            || beta.abs() > t::decided_score()
            || entry.bound.is_some() && entry.score < probcut_beta
        {
            return Continue(());
        }
        self.try_captures(node, probcut_beta)
    }

    #[inline(never)]
    fn try_captures(&mut self, node: &Node, probcut_beta: i32) -> Exit {
        let Node { position, entry, args: SearchArgs { depth, ply, cut_node, .. }, .. } = *node;
        let hash_move = if entry.mv.is_noisy() { entry.mv } else { Move::NONE };
        let mut picker = MovePicker::new(self.cpu, self.tt, hash_move);
        let depth = depth - t::probcut_reduction();
        while let Some(mv) = picker.next_noisy(position, self.histories) {
            if !position.see_at_least(mv, probcut_beta - node.evals.static_eval) {
                continue;
            }
            let mut next = *position;
            self.make_move(position, ply, mv, &mut next);
            let mut score = self.scout(&next, probcut_beta - 1, 0, ply, !cut_node);
            if score >= probcut_beta {
                score = self.scout(&next, probcut_beta - 1, depth, ply, !cut_node);
            }
            self.unmake_move();
            self.check_stop()?;
            if score >= probcut_beta {
                let bound = Some(Bound::Lower);
                self.store(node, TtEntry { mv, score, depth: depth + 1, bound, ..entry });
                return Break(if is_win(score) { score } else { score - t::probcut_margin() });
            }
        }
        Continue(())
    }

    /// Late move pruning, futility pruning, history pruning and SEE pruning. The first two also tell
    /// the picker to skip the remaining quiet moves.
    #[inline(always)]
    pub fn prunes_move(
        node: &Node,
        threats: &Threats,
        candidate: Candidate,
        picker: &mut MovePicker<C>,
        moves: &mut MoveLoop,
    ) -> bool {
        let Node { position, args: SearchArgs { alpha, depth, .. }, .. } = *node;
        let Candidate { mv, number, history, .. } = candidate;
        if Self::needs_searching(node, mv, moves) {
            return false;
        }
        let late = (t::late_move_base() + t::late_move_growth() * depth * depth)
            >> u32::from(!node.improving);
        if number >= late / WHOLE_PLY {
            picker.skip_quiet_moves();
        }
        if mv.is_noisy() {
            let margin =
                t::noisy_exchange_margin() * depth + history / t::exchange_history_divisor();
            return Self::is_futile_capture(node, candidate)
                || picker.is_down_to_losing_moves()
                    && (Self::is_futile_losing_capture(node, mv)
                        || !position.see_at_least(mv, -margin));
        }

        let reduction =
            base_reduction(depth, number) - history * t::lmr_depth_per_history() / WHOLE_PLY;
        let lmr_depth = (depth - reduction / WHOLE_PLY).max(0);
        let futility_margin = t::futility_base()
            + i32::from(node.improving) * t::futility_improving()
            + t::futility_per_ply() * lmr_depth
            + history / t::futility_history_divisor();
        if !position.in_check()
            && lmr_depth <= t::futility_depth()
            && alpha < t::decided_score()
            && node.evals.static_eval + futility_margin <= alpha
            && !position.gives_check(mv)
        {
            moves.best_score = moves.best_score.max(node.evals.static_eval + futility_margin);
            picker.skip_quiet_moves();
            return true;
        }
        depth <= t::history_pruning_depth() && history < -t::history_pruning_per_ply() * depth
            || threats.all.contains(mv.to())
                && !position.see_at_least(mv, -t::quiet_exchange_margin() * lmr_depth * lmr_depth)
    }

    /// Whether pruning a move could leave the node with a false score.
    #[inline(always)]
    fn needs_searching(node: &Node, mv: Move, moves: &MoveLoop) -> bool {
        let Node { position, args: SearchArgs { alpha, beta, .. }, .. } = *node;
        // The moves so far give something away, and would go into the principal variation.
        let only_blunders = beta - alpha > 1
            && (position.in_check()
                || moves.best_score < node.evals.static_eval - t::blunder_margin());
        is_loss(moves.best_score)
            || position.non_pawn_pieces(position.turn()).is_empty()
            || only_blunders
            // A check that throws a piece away may force stalemate.
            || alpha < DRAW && recognise::may_be_stalemated(position) && position.gives_check(mv)
    }

    /// Whether a capture falls short of `alpha` even if nothing takes back.
    #[inline(always)]
    fn is_futile_capture(node: &Node, Candidate { mv, history, .. }: Candidate) -> bool {
        let depth = node.args.depth;
        let futility_margin = node.position.immediate_gain(mv)
            + t::capture_futility() * (depth + 1)
            + history / t::exchange_history_divisor();
        depth <= t::capture_futility_depth() && Self::falls_short(node, mv, futility_margin)
    }

    /// Futility pruning of a capture that loses material, whose victim is not counted.
    #[inline(always)]
    fn is_futile_losing_capture(node: &Node, mv: Move) -> bool {
        let depth = node.args.depth;
        depth <= t::futility_depth()
            && Self::falls_short(node, mv, t::losing_capture_futility() * depth)
    }

    /// Whether a capture that is worth at most `futility_margin` cannot raise `alpha`.
    #[inline(always)]
    fn falls_short(node: &Node, mv: Move, futility_margin: i32) -> bool {
        let Node { position, args: SearchArgs { alpha, .. }, .. } = *node;
        alpha < t::decided_score()
            && !position.in_check()
            && node.evals.static_eval + futility_margin <= alpha
            && !position.gives_check(mv)
            && !is_near_known_ending(position)
    }
}
