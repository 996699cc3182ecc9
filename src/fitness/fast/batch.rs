//! Scores the activity of all the pieces at once, since square roots are slow one after another.

use std::{hint::black_box, mem::replace};

use shakmaty::Color;

use crate::fitness::{
    params::{Score, axes::Piece},
    terms::activity::{ByKind, Curves, KINDS, kind},
};

/// The pieces of a kind that a batch has room for.
const ROOM: usize = 2;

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

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::select};

    use super::*;
    use crate::{
        fitness::params::{Weighted, Weighting, Weights},
        position::testing::seeded,
    };

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn scores_as_its_pieces_do_alone_however_many_there_are(
            pieces in vec((any::<bool>(), select(&Piece::ALL), [0..2000_u32, 0..2000]), 0..38),
        ) {
            let curves = Curves::new(&Weighted::new(&Weights::built_in(), Weighting::default()));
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
