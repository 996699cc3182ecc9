//! Each term's score, with its criterion's percent folded in.

use shakmaty::{Bitboard, Color};

use super::{
    About, Reach, Score, Sink, Weighting, Weights,
    sum::Subtotal,
    tables::{SMALL_TERMS, TABLES, TERMS},
    term::Term,
};

/// A [`Score`] of one grain at the usual weight. The large tables are kept in whole ones.
pub(super) const WHOLE_GRAIN: i32 = Weighting::DEFAULT_PERCENT as i32;

/// By the index of the term.
pub(super) struct Weighted(pub Vec<Score>);

impl Weighted {
    pub fn new(weights: &Weights, weighting: Weighting) -> Weighted {
        let mut scores = Vec::with_capacity(TERMS);
        for table in TABLES {
            let percent = i32::from(weighting.percent(table.kind.criterion()));
            let fold = |weight: i32| match (table.unit.is_score(), table.first < SMALL_TERMS) {
                (false, _) => weight,
                (true, true) => weight * percent,
                (true, false) => {
                    (weight * percent + weight.signum() * WHOLE_GRAIN / 2) / WHOLE_GRAIN
                        * WHOLE_GRAIN
                }
            };
            let score =
                |&[middle, end]: &[i16; 2]| Score::new(fold(middle.into()), fold(end.into()));
            scores.extend(weights.0[table.indices()].iter().map(score));
        }
        Weighted(scores)
    }

    /// Adds up the terms that `describe` names, for an entry of a table that is looked up whole.
    #[inline(always)]
    pub fn entry(&self, describe: impl FnOnce(&mut Entry)) -> Subtotal {
        let mut entry = Entry(self, Subtotal::default());
        describe(&mut entry);
        entry.1
    }
}

/// The sink of [`Weighted::entry`].
pub(super) struct Entry<'a>(&'a Weighted, Subtotal);

impl Sink for Entry<'_> {
    #[inline(always)]
    fn add(&mut self, side: Color, term: Term, count: i32, _: About) {
        self.1.score += (self.0.0[term.index()] * count).for_white(side);
    }

    #[inline(always)]
    fn endanger(&mut self, side: Color, term: Term, count: i32, _: Bitboard) {
        self.1.danger[side as usize] += self.0.0[term.index()] * count;
    }

    fn activity(&mut self, _: Color, _: Reach) {
        unreachable!("activity is not looked up in a table");
    }
}
