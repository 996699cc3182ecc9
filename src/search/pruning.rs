//! Reasons not to search a node, or a move, in full.

use std::ops::ControlFlow::{Break, Continue};

use super::{
    learning::Tally,
    negamax::Candidate,
    node::{Node, Step, Task, is_near_known_ending},
    picker::Picker,
    reductions::{WHOLE_PLY, base_reduction},
    table::Entry,
    threats::Threats,
    tunables as t,
    value::*,
    worker::Worker,
};
use crate::{cpu::Cpu, position::Move};

const RAZORING_DEPTH: i32 = 4;
const NULL_MOVE_DEPTH: i32 = 3;
/// From this depth on, a pass that holds is checked by a real search, in case of zugzwang.
const VERIFIED_NULL_MOVE_DEPTH: i32 = 14;
const PROBCUT_DEPTH: i32 = 5;
const PROBCUT_REDUCTION: i32 = 4;
const FUTILITY_DEPTH: i32 = 8;
const HISTORY_PRUNING_DEPTH: i32 = 5;
/// Beyond this the game is decided, and only a full search finds the quickest end.
const DECIDED: i32 = 2000;

impl<C: Cpu> Worker<'_, C> {
    /// So far above `beta` that no reply is likely to bring it back.
    #[inline(always)]
    pub fn reverse_futility(node: &Node) -> Step {
        let Task { beta, depth, .. } = node.task;
        let estimate = node.scores.estimate;
        let margin = t::reverse_futility_per_ply() * depth + node.scores.doubt / 2;
        let clears = |margin: i32| estimate - margin.max(t::reverse_futility_floor()) >= beta;
        if depth <= t::reverse_futility_depth()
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

    /// So far below `alpha` that only a capture could help.
    #[inline(always)]
    pub fn razor(&mut self, node: &Node) -> Step {
        let Task { alpha, depth, .. } = node.task;
        if depth <= RAZORING_DEPTH
            && alpha < DECIDED
            && node.scores.estimate + t::razoring_per_ply() * depth < alpha
            && !is_near_known_ending(node.position)
        {
            let score = self.quiesce::<false>(node.position, Task { depth: 0, ..node.task });
            if score <= alpha {
                return Break(score);
            }
        }
        Continue(())
    }

    /// So strong that even passing reaches `beta`.
    #[inline(always)]
    pub fn null_move(&mut self, node: &Node) -> Step {
        let Task { beta, depth, ply, cut, .. } = node.task;
        let margin = t::null_move_margin() - t::null_move_margin_per_ply() * depth;
        if depth < NULL_MOVE_DEPTH
            || node.scores.estimate < beta
            || node.scores.standing < beta + margin
            || !self.frames.before(ply, 1).mv.is_some()
            || ply < self.first_passing_ply
            || node.position.non_pawn_pieces(node.position.turn()).is_empty()
            || beta.abs() > DECIDED
        {
            return Continue(());
        }
        let reduction = (t::null_move_reduction() + t::null_move_reduction_per_ply() * depth)
            / WHOLE_PLY
            + ((node.scores.estimate - beta) / t::null_move_surplus_per_ply()).min(3);
        let reduced = depth - reduction;
        let next = self.pass(node.position, ply);
        let score = -self.negamax::<false>(&next, Task::test(1 - beta, reduced, ply + 1, !cut));
        self.take_back();
        if score < beta {
            return Continue(());
        }
        if depth >= VERIFIED_NULL_MOVE_DEPTH && self.first_passing_ply == 0 {
            self.first_passing_ply = ply + 1 + 3 * reduced.max(0) as usize / 4;
            let verified =
                self.negamax::<false>(node.position, Task::test(beta, reduced, ply, false));
            self.first_passing_ply = 0;
            if verified < beta {
                return Continue(());
            }
        }
        Break(if is_win(score) { beta } else { score })
    }

    /// A capture that beats `beta` by a wide margin in a shallow search would do so in a deep one.
    #[inline(always)]
    pub fn probcut(&mut self, node: &Node) -> Step {
        let Node { entry, task: Task { beta, depth, .. }, .. } = *node;
        let goal = beta + t::probcut_margin();
        if depth < PROBCUT_DEPTH
            || beta.abs() > DECIDED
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
            if !position.exchange_wins(mv, goal - node.scores.standing) {
                continue;
            }
            let mut next = *position;
            self.make(position, ply, mv, &mut next);
            let mut score = -self.quiesce::<false>(&next, Task::test(1 - goal, 0, ply + 1, !cut));
            if score >= goal {
                score = -self.negamax::<false>(
                    &next,
                    Task::test(1 - goal, depth - PROBCUT_REDUCTION, ply + 1, !cut),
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
                        depth: depth - PROBCUT_REDUCTION + 1,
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
        if is_loss(tally.best_score) || position.non_pawn_pieces(position.turn()).is_empty() {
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
            return picker.is_down_to_losing_moves()
                && (Self::is_desperate(node, mv) || !position.exchange_wins(mv, -margin));
        }

        let likely_depth = (depth - base_reduction(depth, number) / WHOLE_PLY).max(0);
        let hope = t::futility_base()
            + t::futility_per_ply() * likely_depth
            + history / t::futility_history_divisor();
        if !position.in_check()
            && likely_depth <= FUTILITY_DEPTH
            && alpha < DECIDED
            && node.scores.standing + hope <= alpha
            && !position.gives_check(mv)
        {
            tally.best_score = tally.best_score.max(node.scores.standing + hope);
            picker.skip_quiet_moves();
            return true;
        }
        depth <= HISTORY_PRUNING_DEPTH && history < -t::history_pruning_per_ply() * depth
            || threats.all.contains(mv.to())
                && !position
                    .exchange_wins(mv, -t::quiet_exchange_margin() * likely_depth * likely_depth)
    }

    /// Whether a capture that loses material comes in a position that is too poor already.
    #[inline(always)]
    fn is_desperate(node: &Node, mv: Move) -> bool {
        let Node { position, task: Task { alpha, depth, .. }, .. } = *node;
        depth <= FUTILITY_DEPTH
            && alpha < DECIDED
            && !position.in_check()
            && node.scores.standing + t::losing_capture_futility() * depth <= alpha
            && !position.gives_check(mv)
            && !is_near_known_ending(position)
    }
}
