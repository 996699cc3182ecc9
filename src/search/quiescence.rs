//! Plays out captures and answers checks, so that only quiet positions are scored.

use std::ops::ControlFlow::{self, Break, Continue};

use shakmaty::Role;

use super::{
    history::Context,
    learning::Tally,
    node::{Evals, Task, is_near_known_ending},
    ordering::QuietOrder,
    picker::Picker,
    transposition::Entry,
    tunables as t,
    value::*,
    worker::Worker,
};
use crate::{
    fitness::MAX_SCORE,
    position::{Move, Position},
    recognise,
    util::cpu::Cpu,
};

/// After this many moves, only recaptures are searched.
const FREE_MOVES: i32 = 2;
/// Beyond this many half-moves only one recapture is, or many queens would take each other for ever.
const FREE_PLIES: i32 = 5;

impl<C: Cpu> Worker<'_, C> {
    /// As [`Worker::negamax`], at depth 0.
    #[inline(always)]
    pub fn quiesce<const PV: bool>(&mut self, position: &Position, mut task: Task) -> i32 {
        let (Break(score) | Continue(score)) = self.cpu.run(
            #[inline(always)]
            || self.search_leaf::<PV>(position, &mut task),
        );
        score
    }

    #[inline(always)]
    fn search_leaf<const PV: bool>(
        &mut self,
        position: &Position,
        task: &mut Task,
    ) -> ControlFlow<i32, i32> {
        self.enter::<PV>(position, task)?;
        let entry = self.table.probe(position.table_key(), task.ply);
        Self::trust_table::<PV>(position, task, &entry)?;
        let evals = match self.lazy_eval::<PV>(position, task, &entry) {
            Some(guess) => guess,
            None => self.evaluate(position, task.ply, &entry),
        };
        let known = Entry { raw_eval: evals.raw_eval, was_pv: entry.was_pv, ..Entry::EMPTY };

        let mut tally = Tally::new(task.alpha);
        if !position.in_check() {
            // Stand pat: the mover may decline every capture.
            if evals.estimate >= task.beta {
                if entry.raw_eval == UNKNOWN {
                    self.table.store(position.table_key(), task.ply, known);
                }
                return Break(tempered(evals.estimate, task.beta, 1));
            }
            tally.best_score = evals.estimate;
            task.alpha = task.alpha.max(evals.estimate);
        }
        // At the horizon itself, a quiet move that has cut off before is worth a try.
        let has_refuted = !PV && task.depth == 0 && entry.bound == Some(Bound::Lower);
        let is_worth_trying = position.in_check() || entry.mv.is_noisy() || has_refuted;
        let hash_move = if is_worth_trying { entry.mv } else { Move::NONE };
        self.search_forcing_moves::<PV>(position, task, hash_move, &mut tally)?;

        let score = tempered(tally.best_score.max(mated_at(task.ply)), task.beta, 1);
        let bound = if score >= task.beta { Bound::Lower } else { Bound::Upper };
        let found = Entry { mv: tally.best_move, score, depth: 0, bound: Some(bound), ..known };
        self.table.store(position.table_key(), task.ply, found);
        Continue(score)
    }

    /// Spares the fitness function where the last move left the mover so far below `alpha` that
    /// only a capture could help.
    #[inline(always)]
    fn lazy_eval<const PV: bool>(
        &mut self,
        position: &Position,
        task: &Task,
        entry: &Entry,
    ) -> Option<Evals> {
        let parent = self.frames.before(task.ply, 1);
        let loss = i32::from(parent.gain) * t::lazy_loss_16ths() / 16;
        let static_eval =
            (t::lazy_tempo() - parent.static_eval - loss).clamp(-MAX_SCORE, MAX_SCORE);
        if PV
            || entry.raw_eval != UNKNOWN
            || entry.bound.is_some()
            || parent.static_eval == UNKNOWN
            || static_eval + t::lazy_margin() > task.alpha
            || position.in_check()
            || is_near_known_ending(position)
            || recognise::is_hemmed_in(position)
        {
            return None;
        }
        self.frames[task.ply].static_eval = static_eval;
        // The margin belongs to the bound that will be stored.
        let estimate = static_eval + t::lazy_margin();
        Some(Evals { raw_eval: UNKNOWN, static_eval, estimate, doubt: 0 })
    }

    #[inline(always)]
    fn search_forcing_moves<const PV: bool>(
        &mut self,
        position: &Position,
        task: &mut Task,
        hash_move: Move,
        tally: &mut Tally,
    ) -> ControlFlow<i32> {
        let (ply, in_check) = (task.ply, position.in_check());
        let mut picker = Picker::new(self.cpu, self.table, hash_move, Move::NONE);
        loop {
            let next_move = if in_check {
                self.next_evasion(position, ply, &mut picker)
            } else {
                picker.next_noisy(position, self.histories)
            };
            let Some(mv) = next_move else { return Continue(()) };
            if !is_loss(tally.best_score) && self.is_idle(position, task, mv, tally) {
                continue;
            }
            tally.moves_seen += 1;
            let mut next = *position;
            self.make(position, ply, mv, &mut next);
            let score = -self.quiesce::<PV>(&next, task.reply(task.depth - 1));
            self.take_back();
            if self.stopped {
                return Break(DRAW);
            }
            if PV && score > task.alpha {
                self.adopt_variation(ply, mv);
            }
            if tally.record(mv, score, task).is_break() {
                return Continue(());
            }
            // One quiet way out of check stands for all, unless it gives material away.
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
        picker: &mut Picker<C>,
    ) -> Option<Move> {
        self.cpu.run(
            #[inline(always)]
            || {
                let context = Context {
                    threatened: position.pieces(position.turn(), Role::King),
                    ..self.frames.context(ply)
                };
                picker.next(
                    position,
                    self.histories,
                    QuietOrder { context: &context, threats: None },
                )
            },
        )
    }

    /// Whether a move comes too late, or wins too little, to matter.
    #[inline(always)]
    fn is_idle(&self, position: &Position, task: &Task, mv: Move, tally: &mut Tally) -> bool {
        let last_move = self.frames.before(task.ply, 1).mv;
        let recaptures = last_move.is_capture() && last_move.to() == mv.to();
        if task.depth <= -FREE_PLIES && (!recaptures || tally.moves_seen > 0) {
            return true;
        }
        if !recaptures
            && !position.in_check()
            && !is_near_known_ending(position)
            && !position.gives_check(mv)
        {
            let hope = self.frames[task.ply].static_eval + t::quiescence_futility();
            let at_best = hope + position.immediate_gain(mv);
            if at_best <= task.alpha {
                tally.best_score = tally.best_score.max(at_best);
                return true;
            }
            if tally.moves_seen >= FREE_MOVES {
                return true;
            }
            if hope <= task.alpha && !position.see_at_least(mv, 1) {
                tally.best_score = tally.best_score.max(hope);
                return true;
            }
        }
        !position.see_at_least(mv, -t::quiescence_exchange_margin())
    }
}
