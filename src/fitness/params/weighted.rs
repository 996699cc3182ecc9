//! Each term's score, with its criterion's percent folded in.

use std::{hint::select_unpredictable, ops::Index};

use super::{
    criterion::Weighting,
    score::Score,
    tables::{TABLES, TERMS},
    term::Term,
    weight_file::Weights,
};
use crate::util::memory::boxed_array;

/// A [`Score`] of one grain at the usual weight. The precomputed tables are kept in whole ones.
pub const WHOLE_GRAIN: i32 = Weighting::DEFAULT_PERCENT as i32;

/// The score of each term, and then a score of 0.
pub struct Weighted(Box<[Score; TERMS + 1]>);

impl Weighted {
    /// Multiplies each weight by its criterion's percent.
    pub fn new(weights: &Weights, weighting: Weighting) -> Weighted {
        let mut scores: Box<[_; _]> = boxed_array(Score::ZERO);
        for table in TABLES {
            let percent = i32::from(weighting.percent(table.kind.criterion()));
            let fold = |weight: i32| match (table.unit.is_score(), table.is_precomputed) {
                (false, _) => weight,
                (true, false) => weight * percent,
                (true, true) => {
                    (weight * percent + weight.signum() * WHOLE_GRAIN / 2) / WHOLE_GRAIN
                        * WHOLE_GRAIN
                }
            };
            for term in table.terms() {
                let [middle, end] = weights[term];
                scores[term.index()] = Score::new(fold(middle.into()), fold(end.into()));
            }
        }
        Weighted(scores)
    }

    /// The score of `term` if it `applies`, or else 0. It chooses the index, since the compiler
    /// would turn a choice of scores into a branch that is hard to predict.
    #[inline(always)]
    pub fn only_if(&self, term: Term, applies: bool) -> Score {
        self.0[select_unpredictable(applies, term.index(), TERMS)]
    }
}

impl Index<Term> for Weighted {
    type Output = Score;

    #[inline(always)]
    fn index(&self, term: Term) -> &Score {
        &self.0[term.index()]
    }
}
