//! Quiescence search: plays out captures and check evasions, so that only quiet positions are scored.

use std::ops::ControlFlow::{self, Break, Continue};

use shakmaty::Role;

use super::{
    history::Context,
    move_picker::MovePicker,
    node::{Evals, SearchArgs, is_near_known_ending},
    ordering::QuietOrder,
    transposition::TtEntry,
    tunables as t,
    updates::MoveLoop,
    value::*,
    worker::Worker,
};
use crate::{
    fitness::MAX_SCORE,
    position::{Move, Position},
    recognise,
    util::cpu::{Cpu, on_cpu},
};

/// After this many moves, only recaptures are searched.
const FREE_MOVES: i32 = 3;
/// Beyond this many plies only one recapture is searched, so that a board full of queens stays quick.
const FREE_PLIES: i32 = 5;

impl<C: Cpu> Worker<'_, C> {
    /// As [`Worker::negamax`], at depth 0.
    #[inline(always)]
    pub fn quiesce<const PV: bool>(&mut self, position: &Position, mut args: SearchArgs) -> i32 {
        let (Break(score) | Continue(score)) =
            on_cpu!(self.cpu, self.quiesce_node::<PV>(position, &mut args));
        score
    }

    #[inline(always)]
    fn quiesce_node<const PV: bool>(
        &mut self,
        position: &Position,
        args: &mut SearchArgs,
    ) -> ControlFlow<i32, i32> {
        self.enter_node::<PV>(position, args)?;
        let entry = self.tt.probe(position.table_key(), args.ply);
        Self::tt_cutoff::<PV>(position, args, &entry)?;
        let evals = match self.lazy_eval::<PV>(position, args, &entry) {
            Some(guess) => guess,
            None => self.evaluate(position, args.ply, &entry),
        };
        let known = TtEntry { raw_eval: evals.raw_eval, was_pv: entry.was_pv, ..TtEntry::EMPTY };

        let mut moves = MoveLoop::new(args.alpha);
        if !position.in_check() {
            // Stand pat: the mover may decline every capture.
            if evals.estimate >= args.beta {
                if entry.raw_eval == UNKNOWN {
                    self.tt.store(position.table_key(), args.ply, known);
                }
                return Break(blend_toward_beta(evals.estimate, args.beta, 1));
            }
            moves.best_score = evals.estimate;
            args.alpha = args.alpha.max(evals.estimate);
        }
        // At the horizon itself, a quiet move that has cut off before is worth a try.
        let has_refuted = !PV && args.depth == 0 && entry.bound == Some(Bound::Lower);
        let is_worth_trying = position.in_check() || entry.mv.is_noisy() || has_refuted;
        let hash_move = if is_worth_trying { entry.mv } else { Move::NONE };
        self.search_forcing_moves::<PV>(position, args, hash_move, &mut moves)?;

        let score = blend_toward_beta(moves.best_score.max(mated_at(args.ply)), args.beta, 1);
        let bound = if score >= args.beta { Bound::Lower } else { Bound::Upper };
        let found = TtEntry { mv: moves.best_move, score, depth: 0, bound: Some(bound), ..known };
        self.tt.store(position.table_key(), args.ply, found);
        Continue(score)
    }

    /// Lazy eval: estimates the static eval from the parent's, where the last move left the mover so
    /// far below `alpha` that only a capture could help.
    #[inline(always)]
    fn lazy_eval<const PV: bool>(
        &mut self,
        position: &Position,
        args: &SearchArgs,
        entry: &TtEntry,
    ) -> Option<Evals> {
        let parent = self.stack.before(args.ply, 1);
        let loss = i32::from(parent.gain) * t::lazy_loss_16ths() / 16;
        let static_eval =
            (t::lazy_tempo() - parent.static_eval - loss).clamp(-MAX_SCORE, MAX_SCORE);
        if PV
            || entry.raw_eval != UNKNOWN
            || entry.bound.is_some()
            || parent.static_eval == UNKNOWN
            || static_eval + t::lazy_margin() > args.alpha
            || position.in_check()
            || is_near_known_ending(position)
            || recognise::may_be_stalemated(position)
        {
            return None;
        }
        self.stack[args.ply].static_eval = static_eval;
        // The margin belongs to the bound that will be stored.
        let estimate = static_eval + t::lazy_margin();
        Some(Evals { raw_eval: UNKNOWN, static_eval, estimate, correction_size: 0 })
    }

    #[inline(always)]
    fn search_forcing_moves<const PV: bool>(
        &mut self,
        position: &Position,
        args: &mut SearchArgs,
        hash_move: Move,
        moves: &mut MoveLoop,
    ) -> ControlFlow<i32> {
        let (ply, in_check) = (args.ply, position.in_check());
        let mut picker = MovePicker::new(self.cpu, self.tt, hash_move);
        loop {
            let next_move = if in_check {
                self.next_evasion(position, ply, &mut picker)
            } else {
                picker.next_noisy(position, self.histories)
            };
            let Some(mv) = next_move else { return Continue(()) };
            if !is_loss(moves.best_score) && self.prunes_capture(position, args, mv, moves) {
                continue;
            }
            moves.count += 1;
            let mut next = *position;
            self.make_move(position, ply, mv, &mut next);
            let score = -self.quiesce::<PV>(&next, args.child(args.depth - 1));
            self.unmake_move();
            self.check_stop()?;
            if PV && score > args.alpha {
                self.update_pv(ply, mv);
            }
            if moves.record(mv, score, args).is_break() {
                return Continue(());
            }
            // After one evasion that loses no material, the other quiet evasions are skipped.
            if in_check
                && !is_loss(score)
                && !is_near_known_ending(position)
                && position.see_at_least(mv, 0)
            {
                picker.skip_quiet_moves();
            }
        }
    }

    #[inline(always)]
    fn next_evasion(
        &self,
        position: &Position,
        ply: usize,
        picker: &mut MovePicker<C>,
    ) -> Option<Move> {
        let threatened = position.pieces(position.turn(), Role::King);
        let context = Context { threatened, ..self.stack.context(ply) };
        let order = QuietOrder { context: &context, threats: None };
        on_cpu!(self.cpu, picker.next(position, self.histories, order))
    }

    /// Move count pruning, futility pruning and SEE pruning in quiescence.
    #[inline(always)]
    fn prunes_capture(
        &self,
        position: &Position,
        args: &SearchArgs,
        mv: Move,
        moves: &mut MoveLoop,
    ) -> bool {
        let last_move = self.stack.before(args.ply, 1).mv;
        let recaptures = last_move.is_capture() && last_move.to() == mv.to();
        if args.depth <= -FREE_PLIES && (!recaptures || moves.count > 0) {
            return true;
        }
        if !recaptures
            && !position.in_check()
            && !is_near_known_ending(position)
            && !position.gives_check(mv)
        {
            let futility_margin = self.stack[args.ply].static_eval + t::quiescence_futility();
            let at_best = futility_margin + position.immediate_gain(mv);
            if at_best <= args.alpha {
                moves.best_score = moves.best_score.max(at_best);
                return true;
            }
            if moves.count >= FREE_MOVES {
                return true;
            }
            if futility_margin <= args.alpha && !position.see_at_least(mv, 1) {
                moves.best_score = moves.best_score.max(futility_margin);
                return true;
            }
        }
        !position.see_at_least(mv, -t::quiescence_exchange_margin())
    }
}
