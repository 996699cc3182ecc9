//! Partial sums, as the caches and the lookup tables hold them.

use shakmaty::{Bitboard, Color};

use crate::fitness::{
    params::{Score, Term, Weighted},
    terms::{About, Sink},
};

/// What has been added up so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Subtotal {
    /// From White's side.
    pub score: Score,
    /// Of each king, by colour.
    pub danger: [Score; 2],
}

impl Subtotal {
    /// Adds up the terms that `describe` names, for one entry of a lookup table.
    #[inline(always)]
    pub fn precompute(weighted: &Weighted, describe: impl FnOnce(&mut Precompute)) -> Subtotal {
        let mut sink = Precompute(weighted, Subtotal::default());
        describe(&mut sink);
        sink.1
    }
}

/// The sink of [`Subtotal::precompute`].
pub struct Precompute<'a>(&'a Weighted, Subtotal);

impl Sink for Precompute<'_> {
    #[inline(always)]
    fn add(&mut self, side: Color, term: Term, count: i32, _: About) {
        self.1.score += (self.0[term] * count).for_white(side);
    }

    #[inline(always)]
    fn endanger(&mut self, side: Color, term: Term, count: i32, _: Bitboard) {
        self.1.danger[side as usize] += self.0[term] * count;
    }
}
