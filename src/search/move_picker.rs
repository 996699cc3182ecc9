//! The move picker hands out the most promising move first, and generates moves in stages.

use super::{
    history::Histories,
    ordering::{QuietOrder, score_noisy, score_quiet},
    scored_moves::ScoredMoves,
    transposition::TranspositionTable,
    tunables as t,
};
use crate::{
    position::{Move, MoveList, Position},
    util::cpu::{Cpu, on_cpu},
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    HashMove,
    GenerateNoisy,
    GoodNoisy,
    GenerateQuiet,
    Quiet,
    BadNoisy,
}

pub(super) struct MovePicker<'t, C> {
    cpu: C,
    /// Each move's entry is prefetched while the move before it is searched.
    tt: &'t TranspositionTable,
    stage: Stage,
    hash_move: Move,
    wants_quiet: bool,
    moves: ScoredMoves,
    /// Noisy moves that lose material, and are tried last.
    losing: MoveList,
    losing_tried: usize,
}

impl<'t, C: Cpu> MovePicker<'t, C> {
    /// `hash_move` may be illegal here.
    #[inline(always)]
    pub fn new(cpu: C, tt: &'t TranspositionTable, hash_move: Move) -> Self {
        MovePicker {
            cpu,
            tt,
            stage: Stage::HashMove,
            hash_move,
            wants_quiet: true,
            losing_tried: 0,
            moves: ScoredMoves::new(),
            losing: MoveList::new(),
        }
    }

    #[inline(always)]
    pub fn skip_quiet_moves(&mut self) {
        self.wants_quiet = false;
    }

    /// Whether only the noisy moves that lose material are left.
    #[inline(always)]
    pub fn is_down_to_losing_moves(&self) -> bool {
        self.stage == Stage::BadNoisy
    }

    /// The next of all legal moves.
    #[inline(always)]
    pub fn next(
        &mut self,
        position: &Position,
        histories: &Histories,
        order: QuietOrder,
    ) -> Option<Move> {
        while self.stage <= Stage::GoodNoisy {
            let Some(mv) = self.next_noisy(position, histories) else {
                self.stage = Stage::GenerateQuiet;
                break;
            };
            let margin = t::order_exchange_margin()
                + histories.noisy(position, mv) / t::exchange_history_divisor();
            if mv == self.hash_move || position.see_at_least(mv, -margin) {
                return Some(mv);
            }
            self.losing.push(mv);
        }
        if self.wants_quiet
            && self.stage <= Stage::Quiet
            && let Some(mv) = self.next_quiet(position, histories, order)
        {
            return Some(mv);
        }
        self.stage = Stage::BadNoisy;
        self.losing_tried += 1;
        self.losing.get(self.losing_tried - 1).copied()
    }

    /// The hash move, then the noisy moves, whether they lose material or not.
    #[inline(always)]
    pub fn next_noisy(&mut self, position: &Position, histories: &Histories) -> Option<Move> {
        if self.stage == Stage::HashMove {
            self.stage = Stage::GenerateNoisy;
            if self.hash_move.is_some() && self.validate(position, self.hash_move) {
                return Some(self.hash_move);
            }
        }
        if self.stage == Stage::GenerateNoisy {
            self.stage = Stage::GoodNoisy;
            on_cpu!(self.cpu, score_noisy(position, histories, &mut self.moves));
            self.prefetch_upcoming(position);
        }
        self.take_best(position)
    }

    #[inline(always)]
    fn next_quiet(
        &mut self,
        position: &Position,
        histories: &Histories,
        order: QuietOrder,
    ) -> Option<Move> {
        if self.stage == Stage::GenerateQuiet {
            self.stage = Stage::Quiet;
            on_cpu!(self.cpu, score_quiet(position, histories, order, &mut self.moves));
            self.prefetch_upcoming(position);
        }
        self.take_best(position)
    }

    /// Whether the hash move is legal here.
    #[inline(always)]
    fn validate(&self, position: &Position, mv: Move) -> bool {
        self.tt.prefetch(position.likely_key_after(mv));
        position.is_legal(mv)
    }

    #[inline(always)]
    fn prefetch_upcoming(&self, position: &Position) {
        if let Some(mv) = self.moves.upcoming() {
            self.tt.prefetch(position.likely_key_after(mv));
        }
    }

    /// The best move left that is not the hash move.
    #[inline(always)]
    fn take_best(&mut self, position: &Position) -> Option<Move> {
        loop {
            let mv = self.moves.take()?;
            self.prefetch_upcoming(position);
            if mv != self.hash_move {
                return Some(mv);
            }
        }
    }
}
