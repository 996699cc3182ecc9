//! Scores the activity of all the pieces at once, since square roots are slow one after another.

use std::{hint::black_box, mem::replace};

use shakmaty::Color;

use super::{square_values::squared_activity_per_byte, weight_terms};
use crate::fitness::{Score, axes::Piece, term::Term};

/// Each side's knights, bishops, rooks and queens.
const KINDS: usize = 2 * Piece::ALL.len();
/// The pieces of a kind that a batch has room for.
const ROOM: usize = 2;

/// A number for each kind of piece, in the middlegame and in the endgame.
type ByKind<T> = [[T; 2]; KINDS];

#[inline(always)]
fn kind(side: Color, piece: Piece) -> usize {
    side as usize * Piece::ALL.len() + piece as usize
}

/// What turns a piece's sums of square values into a score, from White's side.
#[derive(Default)]
#[repr(align(64))]
pub struct Curves {
    scale: ByKind<f32>,
    linear: ByKind<f32>,
    square: ByKind<f32>,
}

impl Curves {
    pub fn new(weight: impl Fn(Term) -> Score) -> Curves {
        let mut curves = Curves::default();
        for side in Color::ALL {
            for piece in Piece::ALL {
                let kind = kind(side, piece);
                curves.scale[kind] = [squared_activity_per_byte(piece); 2];
                [curves.linear[kind], curves.square[kind]] = weight_terms(piece)
                    .map(|term| weight(term).for_white(side))
                    .map(|weight| [weight.middle() as f32, weight.end() as f32]);
            }
        }
        curves
    }

    #[inline(always)]
    fn worth(&self, kind: usize, phase: usize, sum: u32) -> i32 {
        let activity = (sum as i32 as f32 * self.scale[kind][phase]).sqrt();
        rounded(activity * (self.linear[kind][phase] + activity * self.square[kind][phase]))
    }

    /// The score of one piece with these sums.
    #[cold]
    pub fn score_alone(&self, side: Color, piece: Piece, [middle, end]: [u32; 2]) -> Score {
        let kind = kind(side, piece);
        Score::new(self.worth(kind, 0, middle), self.worth(kind, 1, end))
    }
}

/// The sums of the pieces that wait to be scored. An empty place has sums of 0, which score 0.
#[derive(Default)]
pub struct Batch([ByKind<u32>; ROOM]);

impl Batch {
    /// Takes a piece in. Returns the score of one that it pushes out, which needs a promotion.
    #[inline(always)]
    pub fn add(
        &mut self,
        curves: &Curves,
        side: Color,
        piece: Piece,
        sums: [u32; 2],
    ) -> Option<Score> {
        let kind = kind(side, piece);
        let mut last = sums;
        for place in &mut self.0 {
            last = replace(&mut place[kind], last);
        }
        (last != [0; 2]).then(|| curves.score_alone(side, piece, last))
    }

    /// The score of the pieces in it, from White's side.
    #[inline(always)]
    pub fn score(&self, curves: &Curves) -> Score {
        let mut totals = [0; 2 * KINDS];
        for (lane, total) in totals.iter_mut().enumerate() {
            let (kind, phase) = (lane / 2, lane % 2);
            for place in &self.0 {
                *total += curves.worth(kind, phase, place[kind][phase]);
            }
        }
        // Otherwise the compiler splits the vectors above by phase.
        let totals = black_box(totals);
        let total = |phase: usize| totals.as_chunks::<2>().0.iter().map(|pair| pair[phase]).sum();
        Score::new(total(0), total(1))
    }
}

/// The nearest integer to a number below 2^22 in size, without the checks of a cast.
#[inline(always)]
fn rounded(number: f32) -> i32 {
    // In a sum this large, the lowest bit stands for 1.
    const LARGE: f32 = (3 << 22) as f32;
    (number + LARGE).to_bits() as i32 - LARGE.to_bits() as i32
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::select};

    use super::*;
    use crate::{fitness::Fitness, position::testing::seeded};

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn scores_as_its_pieces_do_alone_however_many_there_are(
            pieces in vec((any::<bool>(), select(&Piece::ALL), [0..2000_u32, 0..2000]), 0..38),
        ) {
            let curves = Fitness::default().activity_curves;
            let (mut batch, mut pushed_out, mut alone) = (Batch::default(), Score::ZERO, Score::ZERO);
            for (white, piece, sums) in pieces {
                let side = Color::from_white(white);
                pushed_out += batch.add(&curves, side, piece, sums).unwrap_or_default();
                alone += curves.score_alone(side, piece, sums);
            }
            prop_assert_eq!(pushed_out + batch.score(&curves), alone);
        }
    }
}
