//! The sink that adds everything up.

use shakmaty::{Bitboard, Color};

use crate::{
    fitness::{
        params::{Score, Term, Weighted},
        terms::{About, Sink},
    },
    position::geometry::count,
};

pub struct Sum<'a> {
    weighted: &'a Weighted,
    /// From White's side.
    pub score: Score,
}

impl<'a> Sum<'a> {
    #[inline(always)]
    pub fn new(weighted: &'a Weighted) -> Self {
        Sum { weighted, score: Score::ZERO }
    }
}

impl Sink for Sum<'_> {
    #[inline(always)]
    fn add(&mut self, side: Color, term: Term, count: i32, _: About) {
        self.score += (self.weighted[term] * count).for_white(side);
    }

    #[inline(always)]
    fn add_if(&mut self, side: Color, term: Term, applies: bool, _: impl Into<About>) {
        self.score += self.weighted.only_if(term, applies).for_white(side);
    }

    #[inline(always)]
    fn add_each(&mut self, side: Color, term: Term, pieces: Bitboard) {
        self.add_count(side, term, count(pieces));
    }
}
