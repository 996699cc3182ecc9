//! Reasons not to search a node, or a move, in full.

use std::ops::ControlFlow::{Break, Continue};

use super::{
    learning::Tally,
    negamax::Candidate,
    node::{Node, Step, Task, is_near_known_ending},
    picker::Picker,
    reductions::{WHOLE_PLY, base_reduction},
    threats::Threats,
    transposition::Entry,
    tunables as t,
    value::*,
    worker::Worker,
};
use crate::{position::Move, recognise, util::cpu::Cpu};

impl<C: Cpu> Worker<'_, C> {
    /// Reverse futility pruning: so far above `beta` that no reply is likely to bring it back.
    #[inline(always)]
    pub fn reverse_futility(node: &Node) -> Step {
        let Task { beta, depth, .. } = node.task;
        let estimate = node.evals.estimate;
        let margin = t::reverse_futility_per_ply() * depth
            + node.evals.doubt * t::reverse_futility_doubt_16ths() / 16
            - i32::from(node.enemy_worsening) * t::reverse_futility_worsening();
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

    /// Razoring: so far below `alpha` that only a capture could help.
    #[inline(always)]
    pub fn razor(&mut self, node: &Node) -> Step {
        let Task { alpha, depth, .. } = node.task;
        if depth <= t::razoring_depth()
            && alpha < t::decided_score()
            && node.evals.estimate + t::razoring_per_ply() * depth < alpha
            && !is_near_known_ending(node.position)
        {
            let score = self.quiesce::<false>(node.position, Task { depth: 0, ..node.task });
            if score <= alpha {
                return Break(score);
            }
        }
        Continue(())
    }

    /// Null move pruning: so strong that even passing reaches `beta`.
    #[inline(always)]
    pub fn null_move(&mut self, node: &Node) -> Step {
        let Task { beta, depth, ply, cut, .. } = node.task;
        let margin = t::null_move_margin() - t::null_move_margin_per_ply() * depth;
        if depth < t::null_move_depth()
            || node.evals.estimate < beta
            || node.evals.static_eval < beta + margin
            || !self.frames.before(ply, 1).mv.is_some()
            || ply < self.first_passing_ply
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
        let next = self.pass(node.position, ply);
        let score = -self.negamax::<false>(&next, Task::test(1 - beta, reduced, ply + 1, !cut));
        self.take_back();
        if score < beta {
            return Continue(());
        }
        // A deep pass that holds is checked by a real search, in case of zugzwang.
        if depth >= t::null_move_verified_depth() && self.first_passing_ply == 0 {
            self.first_passing_ply =
                ply + 1 + (reduced.max(0) * t::null_move_verified_16ths() / 16) as usize;
            let verified =
                self.negamax::<false>(node.position, Task::test(beta, reduced, ply, false));
            self.first_passing_ply = 0;
            if verified < beta {
                return Continue(());
            }
        }
        Break(if is_win(score) { beta } else { score })
    }

    /// ProbCut: a capture that beats `beta` by a wide margin in a shallow search would do so in a deep one.
    #[inline(always)]
    pub fn probcut(&mut self, node: &Node) -> Step {
        let Node { entry, task: Task { beta, depth, .. }, .. } = *node;
        let goal = beta + t::probcut_margin();
        if depth < t::probcut_depth()
            || beta.abs() > t::decided_score()
            || entry.bound.is_some() && entry.score < goal
        {
            return Continue(());
        }
        self.try_captures(node, goal)
    }

    #[inline(never)]
    fn try_captures(&mut self, node: &Node, goal: i32) -> Step {
        let Node { position, entry, task: Task { depth, ply, cut, .. }, .. } = *node;
        let mut picker = Picker::new(
            self.cpu,
            self.table,
            if entry.mv.is_noisy() { entry.mv } else { Move::NONE },
            Move::NONE,
        );
        while let Some(mv) = picker.next_noisy(position, self.histories) {
            if !position.see_at_least(mv, goal - node.evals.static_eval) {
                continue;
            }
            let mut next = *position;
            self.make(position, ply, mv, &mut next);
            let mut score = -self.quiesce::<false>(&next, Task::test(1 - goal, 0, ply + 1, !cut));
            if score >= goal {
                score = -self.negamax::<false>(
                    &next,
                    Task::test(1 - goal, depth - t::probcut_reduction(), ply + 1, !cut),
                );
            }
            self.take_back();
            if self.stopped {
                return Break(DRAW);
            }
            if score >= goal {
                self.remember(
                    node,
                    Entry {
                        mv,
                        score,
                        depth: depth - t::probcut_reduction() + 1,
                        bound: Some(Bound::Lower),
                        ..entry
                    },
                );
                return Break(if is_win(score) { score } else { score - t::probcut_margin() });
            }
        }
        Continue(())
    }

    /// Whether a move is too unlikely to raise `alpha` to be searched. It may end the quiet moves.
    #[inline(always)]
    pub fn is_hopeless(
        node: &Node,
        threats: &Threats,
        candidate: Candidate,
        picker: &mut Picker<C>,
        tally: &mut Tally,
    ) -> bool {
        let Node { position, task: Task { alpha, depth, .. }, .. } = *node;
        let Candidate { mv, number, history, .. } = candidate;
        if Self::needs_searching(node, mv, tally) {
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
                    && (Self::is_desperate(node, mv) || !position.see_at_least(mv, -margin));
        }

        let reduction =
            base_reduction(depth, number) - history * t::likely_depth_per_history() / WHOLE_PLY;
        let likely_depth = (depth - reduction / WHOLE_PLY).max(0);
        let hope = t::futility_base()
            + t::futility_per_ply() * likely_depth
            + history / t::futility_history_divisor();
        if !position.in_check()
            && likely_depth <= t::futility_depth()
            && alpha < t::decided_score()
            && node.evals.static_eval + hope <= alpha
            && !position.gives_check(mv)
        {
            tally.best_score = tally.best_score.max(node.evals.static_eval + hope);
            picker.skip_quiet_moves();
            return true;
        }
        depth <= t::history_pruning_depth() && history < -t::history_pruning_per_ply() * depth
            || threats.all.contains(mv.to())
                && !position
                    .see_at_least(mv, -t::quiet_exchange_margin() * likely_depth * likely_depth)
    }

    /// Whether pruning a move could invent a score.
    #[inline(always)]
    fn needs_searching(node: &Node, mv: Move, tally: &Tally) -> bool {
        let Node { position, task: Task { alpha, beta, .. }, .. } = *node;
        // The moves so far give something away, and would go into the principal variation.
        let only_blunders = beta - alpha > 1
            && (position.in_check()
                || tally.best_score < node.evals.static_eval - t::blunder_margin());
        is_loss(tally.best_score)
            || position.non_pawn_pieces(position.turn()).is_empty()
            || only_blunders
            // A check that throws a piece away may force stalemate.
            || alpha < DRAW && recognise::is_hemmed_in(position) && position.gives_check(mv)
    }

    /// Whether a capture falls short of `alpha` even if nothing takes back.
    #[inline(always)]
    fn is_futile_capture(node: &Node, Candidate { mv, history, .. }: Candidate) -> bool {
        let depth = node.task.depth;
        let hope = node.position.immediate_gain(mv)
            + t::capture_futility() * (depth + 1)
            + history / t::exchange_history_divisor();
        depth <= t::capture_futility_depth() && Self::falls_short(node, mv, hope)
    }

    /// Whether a capture that loses material comes in a position that is too poor already.
    #[inline(always)]
    fn is_desperate(node: &Node, mv: Move) -> bool {
        let depth = node.task.depth;
        depth <= t::futility_depth()
            && Self::falls_short(node, mv, t::losing_capture_futility() * depth)
    }

    /// Whether a capture that is worth at most `hope` cannot raise `alpha`.
    #[inline(always)]
    fn falls_short(node: &Node, mv: Move, hope: i32) -> bool {
        let Node { position, task: Task { alpha, .. }, .. } = *node;
        alpha < t::decided_score()
            && !position.in_check()
            && node.evals.static_eval + hope <= alpha
            && !position.gives_check(mv)
            && !is_near_known_ending(position)
    }
}
