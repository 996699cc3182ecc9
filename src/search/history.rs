//! The history heuristics: how well each move has done before, in several contexts.
//!
//! They are used to order, reduce and prune moves.

use std::hint::assert_unchecked;

use shakmaty::{Bitboard, Color, Role, Square};

use super::tunables as t;
use crate::{
    position::{Move, Position, role_index},
    util::memory::{HugeArray, boxed_array},
};

const LIMIT: i32 = 16_384;
const PAWN_STRUCTURES: usize = 512;

/// A running score with gravity: it moves ever more slowly toward a limit, so that old results fade.
#[derive(Clone, Copy, Default)]
pub(super) struct HistoryEntry(i16);

impl HistoryEntry {
    #[inline(always)]
    pub fn get(self) -> i32 {
        self.0.into()
    }

    #[inline(always)]
    pub fn update(&mut self, bonus: i32) {
        self.0 = (self.get() + bonus - self.get() * bonus.abs() / LIMIT) as i16;
    }
}

/// A move as the piece that makes it and the square that it reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PieceTo(u16);

impl PieceTo {
    pub const COUNT: usize = 2 * 6 * 64;
    /// No move: a pawn arriving on its own back rank.
    pub const NONE: PieceTo = PieceTo(63);

    #[inline(always)]
    pub fn of(position: &Position, mv: Move) -> PieceTo {
        let piece = position.turn() as usize * 6 + role_index(position.mover(mv));
        PieceTo((piece * 64 + mv.to().to_usize()) as u16)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        // SAFETY: each way to make one gives a number below the count.
        unsafe { assert_unchecked(usize::from(self.0) < PieceTo::COUNT) };
        self.0.into()
    }
}

impl Default for PieceTo {
    fn default() -> PieceTo {
        PieceTo::NONE
    }
}

pub(super) type ByPieceTo<T> = [T; PieceTo::COUNT];

/// What the history of a quiet move depends on, besides the move.
#[derive(Clone, Copy)]
pub(super) struct Context {
    /// The squares that the enemy attacks.
    pub threatened: Bitboard,
    /// The moves made one, two and four plies ago.
    pub earlier: [PieceTo; 3],
}

/// By the square left and the square reached, each with whether it is threatened.
type Butterfly = [[HistoryEntry; 128]; 128];

/// One side's half of a [`ByPieceTo`].
type ByOwnPieceTo = [HistoryEntry; PieceTo::COUNT / 2];

/// The parts of the histories that bear on the quiet moves of one position.
pub(super) struct QuietHistory<'a> {
    threatened: Bitboard,
    butterfly: &'a Butterfly,
    /// Three continuation histories and the pawn history.
    by_piece_to: [&'a ByOwnPieceTo; 4],
}

impl QuietHistory<'_> {
    #[inline(always)]
    pub fn of(&self, role: Role, mv: Move) -> i32 {
        let (from, to) = (mv.from(), mv.to());
        let piece_to = role_index(role) * 64 + to.to_usize();
        let row = |row: usize| self.by_piece_to[row][piece_to].get();
        let main = self.butterfly[end_index(self.threatened, from)][end_index(self.threatened, to)];
        main.get() + ((3 * row(0) + 2 * (row(1) + row(2)) + row(3)) >> 2)
    }
}

pub(super) struct Histories {
    /// The main history: a butterfly table for each side.
    quiet: Box<[Butterfly; 2]>,
    /// A row of continuation history for each earlier move, and then a row of pawn history for each
    /// pawn structure. Together they fill one huge page.
    rows: HugeArray<ByPieceTo<HistoryEntry>, { PieceTo::COUNT + PAWN_STRUCTURES }>,
    /// Capture history, by the victim.
    noisy: Box<ByPieceTo<[HistoryEntry; 6]>>,
}

impl Default for Histories {
    fn default() -> Histories {
        let mut histories = Histories {
            quiet: boxed_array([[HistoryEntry(0); _]; _]),
            rows: HugeArray::new([HistoryEntry(0); _]),
            noisy: boxed_array([HistoryEntry(0); _]),
        };
        histories.clear();
        histories
    }
}

#[inline(always)]
fn end_index(threatened: Bitboard, square: Square) -> usize {
    square.to_usize() * 2 + usize::from(threatened.contains(square))
}

#[inline(always)]
fn pawn_row(position: &Position) -> usize {
    PieceTo::COUNT + position.keys().pawns() as usize % PAWN_STRUCTURES
}

#[inline(always)]
fn victim_column(position: &Position, mv: Move) -> usize {
    role_index(position.victim(mv).unwrap_or(Role::King))
}

impl Histories {
    pub fn clear(&mut self) {
        self.quiet.as_flattened_mut().as_flattened_mut().fill(HistoryEntry(0));
        let (continuation, pawn) = self.rows.split_at_mut(PieceTo::COUNT);
        // Most moves fail, so one that has never been tried starts below 0.
        continuation.as_flattened_mut().fill(HistoryEntry(-t::untried_continuation() as i16));
        pawn.as_flattened_mut().fill(HistoryEntry(0));
        self.noisy.as_flattened_mut().fill(HistoryEntry(0));
    }

    /// Fades the main history before a search, since it was learnt in earlier positions.
    pub fn age(&mut self) {
        for entry in self.quiet.as_flattened_mut().as_flattened_mut() {
            entry.0 -= entry.0 / 4;
        }
    }

    #[inline(always)]
    pub fn of_quiet_moves<'a>(
        &'a self,
        position: &Position,
        context: &Context,
    ) -> QuietHistory<'a> {
        let own = |row: &'a ByPieceTo<HistoryEntry>| &row.as_chunks().0[position.turn() as usize];
        let after = |back: usize| own(&self.rows[context.earlier[back].index()]);
        let by_piece_to = [after(0), after(1), after(2), own(&self.rows[pawn_row(position)])];
        let butterfly = &self.quiet[position.turn() as usize];
        QuietHistory { threatened: context.threatened, butterfly, by_piece_to }
    }

    #[inline(always)]
    pub fn noisy(&self, position: &Position, mv: Move) -> i32 {
        self.noisy[PieceTo::of(position, mv).index()][victim_column(position, mv)].get()
    }

    #[inline(always)]
    pub fn update_quiet(&mut self, position: &Position, context: &Context, mv: Move, bonus: i32) {
        let piece_to = PieceTo::of(position, mv);
        self.update_main(position.turn(), context.threatened, mv, bonus);
        self.update_continuation(context, piece_to, bonus);
        self.rows[pawn_row(position)][piece_to.index()].update(bonus);
    }

    #[inline(always)]
    pub fn update_main(&mut self, side: Color, threatened: Bitboard, mv: Move, bonus: i32) {
        let (from, to) = (end_index(threatened, mv.from()), end_index(threatened, mv.to()));
        self.quiet[side as usize][from][to].update(bonus);
    }

    #[inline(always)]
    pub fn update_continuation(&mut self, context: &Context, piece_to: PieceTo, bonus: i32) {
        for earlier in context.earlier {
            if earlier != PieceTo::NONE {
                self.rows[earlier.index()][piece_to.index()].update(bonus);
            }
        }
    }

    #[inline(always)]
    pub fn update_noisy(&mut self, position: &Position, mv: Move, bonus: i32) {
        self.noisy[PieceTo::of(position, mv).index()][victim_column(position, mv)].update(bonus);
    }
}
