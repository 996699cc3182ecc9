//! Moves in order of their ordering scores, each found only when it is asked for.

use arrayvec::ArrayVec;
use shakmaty::{Bitboard, Square};

use crate::{
    position::{MAX_MOVES, Move},
    util::cpu::barrier,
};

/// The entries that one vector instruction compares.
const LANES: usize = 8;
/// The entry that comes after all the moves.
const END: u32 = 0;
/// Scores are told apart in steps of this many, so that they fit in sixteen bits.
const GRAIN: i32 = 4;

/// An entry has the score above the move, so no two are equal, and nothing need be sorted or
/// removed: the next is the greatest below the last.
pub(super) struct ScoredMoves {
    entries: ArrayVec<u32, { MAX_MOVES + LANES }>,
    upcoming: u32,
}

#[inline(always)]
fn entry(mv: Move, score: i32) -> u32 {
    let rank = (score + (GRAIN << 15)) as u32 / GRAIN as u32;
    debug_assert!(rank < u16::MAX.into(), "{score}");
    rank << 16 | u32::from(mv.bits())
}

impl ScoredMoves {
    #[inline(always)]
    pub fn new() -> ScoredMoves {
        ScoredMoves { entries: ArrayVec::new(), upcoming: END }
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.entries.clear();
    }

    /// `score` must be below 130,000 in size.
    #[inline(always)]
    pub fn add(&mut self, mv: Move, score: i32) {
        self.entries.push(entry(mv, score));
    }

    /// Adds a piece's quiet moves to `targets`.
    #[inline(always)]
    pub fn add_all(&mut self, from: Square, targets: Bitboard, score: impl Fn(Square) -> i32) {
        assert!(targets.count() <= self.entries.remaining_capacity());
        let mut length = self.entries.len();
        for to in targets {
            // SAFETY: there is room for each of the targets.
            unsafe {
                self.entries
                    .as_mut_ptr()
                    .add(length)
                    .write(entry(Move::new(from, to, false), score(to)))
            };
            length += 1;
        }
        // SAFETY: the entries up to there have been written.
        unsafe { self.entries.set_len(length) };
    }

    /// Ends the adding.
    #[inline(always)]
    pub fn close(&mut self) {
        self.entries.try_extend_from_slice(&[END; LANES]).expect("there is room beyond the moves");
        self.upcoming = self.greatest_below(u32::MAX);
    }

    /// The move that [`ScoredMoves::take`] will give.
    #[inline(always)]
    pub fn upcoming(&self) -> Option<Move> {
        (self.upcoming != END).then_some(Move::from_bits(self.upcoming as u16))
    }

    #[inline(always)]
    pub fn take(&mut self) -> Option<Move> {
        let mv = self.upcoming()?;
        self.upcoming = self.greatest_below(self.upcoming);
        Some(mv)
    }

    #[inline(always)]
    fn greatest_below(&self, limit: u32) -> u32 {
        // Counted round from `limit`, the entries already taken come before `END`.
        let mut greatest = [0; LANES];
        for chunk in self.entries.as_chunks::<LANES>().0 {
            barrier();
            for (greatest, entry) in greatest.iter_mut().zip(chunk) {
                *greatest = entry.wrapping_sub(limit).max(*greatest);
            }
        }
        greatest.into_iter().fold(0, u32::max).wrapping_add(limit)
    }
}

#[cfg(test)]
mod tests {
    use std::iter;

    use proptest::{collection::btree_map, prelude::*};

    use super::*;
    use crate::position::testing::seeded;

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn gives_each_move_once_and_the_most_promising_first(
            scores in btree_map(1..=u16::MAX, -30_000..30_000, 0..=MAX_MOVES),
        ) {
            let mut moves = ScoredMoves::new();
            for (&bits, &score) in &scores {
                moves.add(Move::from_bits(bits), score * GRAIN);
            }
            moves.close();
            let given: Vec<_> = iter::from_fn(|| moves.take()).map(Move::bits).collect();
            let mut expected: Vec<_> = scores.keys().copied().collect();
            expected.sort_by_key(|bits| std::cmp::Reverse((scores[bits], *bits)));
            prop_assert_eq!(given, expected);
        }
    }
}
