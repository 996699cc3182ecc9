//! The terms that the criteria see, in the form that the tuner works on.

use shakmaty::Color;

use super::{model::Pairs, pair::Pair};
use crate::fitness::{
    params::Term,
    terms::{About, Sink},
};

/// A term, and how many of it there are. Black's counts are negative.
pub(super) type Count = (Term, f32);

/// More terms than any position has.
pub(super) type Room = [Count; 1 << 11];

/// The sink that lists them.
pub(super) struct Coefficients<'a> {
    room: &'a mut Room,
    length: usize,
}

impl<'a> Coefficients<'a> {
    #[inline(always)]
    pub fn new(room: &'a mut Room) -> Coefficients<'a> {
        Coefficients { room, length: 0 }
    }

    #[inline(always)]
    pub fn counts(&self) -> &[Count] {
        &self.room[..self.length]
    }
}

impl Sink for Coefficients<'_> {
    /// Half of all counts are 0, and are dropped without a branch.
    #[inline(always)]
    fn add(&mut self, side: Color, term: Term, count: i32, _: About) {
        self.room[self.length % self.room.len()] = (term, side.fold_wb(count, -count) as f32);
        self.length += usize::from(count != 0);
    }
}

#[inline(always)]
pub(super) fn dot(weights: &Pairs, counts: &[Count]) -> Pair {
    let part = |(term, count): Count| weights[term.index()] * count;
    let (groups, rest) = counts.as_chunks();
    // In groups, since each addition would otherwise wait for the last.
    let mut sum: Pair = rest.iter().copied().map(part).sum();
    for &[a, b, c, d] in groups {
        sum += (part(a) + part(b)) + (part(c) + part(d));
    }
    sum
}

/// Adds the gradient of [`dot`], times `slope`.
#[inline(always)]
pub(super) fn spread(gradient: &mut Pairs, counts: &[Count], slope: Pair) {
    for &(term, count) in counts {
        gradient[term.index()] += slope * count;
    }
}
