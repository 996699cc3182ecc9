//! The learned layer: what each piece on each square does to the value of every square.
//!
//! ```text
//! value(role, square) = min(255, floor + max(0, base + the effects of all pieces)²)   centipawns
//! ```

use std::sync::Arc;

use crate::util::memory::HugeArray;

/// A number for each role and each square of a side's view. The squares run up each file in turn,
/// from a1 to a8 and then b1, which is the order that vector code can pick them from a bitboard in.
pub type ByRoleAndLane<T> = [[T; 64]; 6];

/// One piece's effects, or a sum of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row(pub ByRoleAndLane<i16>);

/// A row for each role on each square, first for a side's own pieces and then for the enemy's.
pub const PIECE_ROWS: usize = 2 * 6 * 64;
/// There are such rows for an enemy king on a wing at home, in the centre at home, and further out.
pub const KING_PLACES: usize = 3;
/// The row that each sum starts from.
pub const BASE: usize = KING_PLACES * PIECE_ROWS;
/// The row of each square's least value, in centipawns.
pub const FLOOR: usize = BASE + 1;
/// All the rows.
pub const ROWS: usize = BASE + 2;

/// A sum's square is shifted by this many bits to give centipawns.
pub const SQUARE_SHIFT: u32 = 15;

/// The weights of the layer.
#[derive(Clone)]
pub struct Effects(Arc<HugeArray<Row, ROWS>>);

impl Effects {
    /// The layer whose rows `fill` writes.
    pub fn new(fill: impl FnOnce(&mut [Row; ROWS])) -> Effects {
        let mut rows = HugeArray::new(Row([[0; _]; _]));
        fill(&mut rows);
        Effects(Arc::new(rows))
    }

    /// The rows of the pieces for each place of the king, and then [`BASE`] and [`FLOOR`].
    #[inline(always)]
    pub fn rows(&self) -> &[Row; ROWS] {
        &self.0
    }
}

impl Row {
    /// Adds a row.
    #[inline(always)]
    pub fn add(&mut self, other: &Row) {
        for (sum, effect) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            *sum = sum.wrapping_add(*effect);
        }
    }
}

/// A square's value in centipawns, from its sum of effects.
#[inline(always)]
pub fn value(sum: i16, floor: u8) -> u8 {
    let sum = i32::from(sum.max(0));
    let squared = (sum * sum + (1 << (SQUARE_SHIFT - 1))) >> SQUARE_SHIFT;
    (squared.min(u8::MAX.into()) as u8).saturating_add(floor)
}
