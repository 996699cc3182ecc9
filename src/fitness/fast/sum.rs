//! The sink that adds everything up.

use shakmaty::{Bitboard, Color};

use super::subtotal::Subtotal;
use crate::{
    fitness::{
        params::{Criterion, Score, Term},
        terms::{About, Scorer, Sink, king_safety},
    },
    position::geometry::count,
};

/// Takes the terms that are not precomputed.
pub struct Sum<'a> {
    pub scorer: &'a Scorer,
    pub subtotal: Subtotal,
}

impl<'a> Sum<'a> {
    #[inline(always)]
    pub fn new(scorer: &'a Scorer) -> Self {
        Sum { scorer, subtotal: Subtotal::default() }
    }

    /// Everything, from White's side.
    #[inline(always)]
    pub fn total(&self) -> Score {
        let percent = self.scorer.weighting.percent(Criterion::KingSafety).into();
        let [black, white] = self.subtotal.danger;
        self.subtotal.score + king_safety::cost(black, percent) - king_safety::cost(white, percent)
    }
}

impl Sink for Sum<'_> {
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
}
