//! The sink that adds everything up.

use shakmaty::{Bitboard, Color};

use super::{batch::Batch, subtotal::Subtotal};
use crate::{
    fitness::{
        params::{Criterion, Score, Term},
        terms::{About, Reach, Scorer, Sink, king_safety},
    },
    position::geometry::count,
    util::cpu::Cpu,
};

/// Takes the terms that are not precomputed.
pub struct Sum<'a, C> {
    pub cpu: C,
    pub scorer: &'a Scorer,
    pub subtotal: Subtotal,
    /// The pieces whose activity is not in the subtotal.
    pub batch: Batch,
}

impl<'a, C: Cpu> Sum<'a, C> {
    #[inline(always)]
    pub fn new(cpu: C, scorer: &'a Scorer) -> Self {
        Sum { cpu, scorer, subtotal: Subtotal::default(), batch: Batch::default() }
    }

    /// Everything, from White's side.
    #[inline(always)]
    pub fn total(&self) -> Score {
        let percent = self.scorer.weighting.percent(Criterion::KingSafety).into();
        let [black, white] = self.subtotal.danger;
        self.subtotal.score
            + self.batch.score(&self.scorer.activity_curves)
            + king_safety::cost(black, percent)
            - king_safety::cost(white, percent)
    }
}

impl<C: Cpu> Sink for Sum<'_, C> {
    #[inline(always)]
    fn add(&mut self, side: Color, term: Term, count: i32, _: About) {
        self.subtotal.score += (self.scorer.weighted[term] * count).for_white(side);
    }

    #[inline(always)]
    fn add_if(&mut self, side: Color, term: Term, applies: bool, _: impl Into<About>) {
        self.subtotal.score += self.scorer.weighted.only_if(term, applies).for_white(side);
    }

    #[inline(always)]
    fn add_each(&mut self, side: Color, term: Term, pieces: Bitboard) {
        self.add_count(side, term, count(pieces));
    }

    #[inline(always)]
    fn endanger(&mut self, side: Color, term: Term, count: i32, _: Bitboard) {
        self.subtotal.danger[side as usize] += self.scorer.weighted[term] * count;
    }

    #[inline(always)]
    fn endanger_if_any(&mut self, side: Color, term: Term, squares: Bitboard) {
        self.subtotal.danger[side as usize] += self.scorer.weighted.only_if(term, squares.any());
    }

    #[inline(always)]
    fn activity(&mut self, side: Color, reach: Reach) {
        let sums = self.scorer.square_values.sums(self.cpu, reach);
        if let Some(score) = self.batch.add(&self.scorer.activity_curves, side, reach.piece, sums) {
            self.subtotal.score += score;
        }
    }
}
