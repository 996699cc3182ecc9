//! Turns a gradient into new weights for one table, within what the table's unit allows.

use super::{
    adam::{Adam, Freedom, Pace},
    families::{self, Families},
    model::Pairs,
    pair::Pair,
};
use crate::fitness::params::{Layout, Unit, tables::PAWN_BY_KING};

/// The most that a weight can be, either way, and still fit its sixteen bits.
const LARGEST: f32 = 4000.0;

/// The least that a bonus or a penalty is worth, so that no rule of chess is tuned away.
const SMALLEST: f32 = 0.5;

// A narrow range holds back a term that is rare but large, such as a fork.
const SINGLE: Freedom = Freedom { step: 1.0, range: 500.0 };
const FAMILY: Freedom = Freedom { step: 0.6, range: 85.0 };
const MEMBER: Freedom = Freedom { step: 0.4, range: 20.0 };
/// A king and a pawn stay on the board for many moves, so a few games would sway it.
const PAIR: Freedom = Freedom { step: 0.15, range: 3.0 };
/// For a term that is to keep what the first fit gave it.
const HELD: Freedom = Freedom { step: 0.05, range: 0.1 };

/// How much larger than centipawns a unit's numbers are.
fn size(unit: Unit) -> f32 {
    match unit {
        Unit::Worth => 4.0,
        Unit::Share => 1.5,
        Unit::Prospect => 0.1,
        _ => 1.0,
    }
}

/// The least and the greatest weights.
fn limits(table: &Layout) -> (Pair, Pair) {
    let phases = Pair([1.0, if table.kind.fades() { 0.0 } else { 1.0 }]);
    let both = |least, most| (phases * least, phases * most);
    match table.unit {
        Unit::Bonus => both(SMALLEST, LARGEST),
        Unit::Penalty => both(-LARGEST, -SMALLEST),
        Unit::Share => both(0.0, 100.0),
        Unit::Prospect => both(0.0, 25.0),
        Unit::Scale => both(5.0, 170.0),
        _ => both(-LARGEST, LARGEST),
    }
}

/// A weight is where it started, plus its own change and its families', less its group's mean change.
pub(super) struct Learner {
    table: &'static Layout,
    start: Vec<Pair>,
    own: Adam,
    shared: Vec<(Adam, Families)>,
    /// The terms that together have a mean of 0, if the unit asks for that.
    group: Option<usize>,
    /// How much of its group's use each term has.
    shares: Vec<Pair>,
}

impl Learner {
    /// `uses` says how often each term occurs in the data.
    pub fn new(table: &'static Layout, start: &Pairs, uses: &Pairs, is_held: bool) -> Learner {
        let adam = |length, Freedom { step, range }| {
            Adam::new(
                length,
                Freedom { step: step * size(table.unit), range: range * size(table.unit) },
            )
        };
        let with_adam = |families: Families| (adam(families.count, FAMILY), families);
        let shared: Vec<_> = families::of(table).into_iter().map(with_adam).collect();
        let own = if is_held {
            HELD
        } else if !table.is_precomputed && shared.is_empty() {
            SINGLE
        } else if shared.is_empty() {
            FAMILY
        } else if table.first == PAWN_BY_KING.first() {
            PAIR
        } else {
            MEMBER
        };
        let group = match table.unit {
            Unit::Deviation(axes) => {
                Some(table.axes[axes..].iter().map(|labels| labels.len()).product())
            }
            _ => None,
        };
        let mut shares = uses[table.indices()].to_vec();
        for group in shares.chunks_mut(group.unwrap_or(1)) {
            let inverse =
                group.iter().copied().sum::<Pair>().map(|all| all.max(f32::MIN_POSITIVE).recip());
            group.iter_mut().for_each(|share| *share = *share * inverse);
        }
        let (start, own) = (start[table.indices()].to_vec(), adam(table.len(), own));
        Learner { table, start, own, shared, group, shares }
    }

    pub fn table(&self) -> &'static Layout {
        self.table
    }

    /// Takes a step against the table's part of the gradient, and returns its new weights.
    pub fn step(&mut self, mut gradient: Vec<Pair>, pace: Pace) -> Vec<Pair> {
        if let Some(group) = self.group {
            for (slopes, shares) in gradient.chunks_mut(group).zip(self.shares.chunks(group)) {
                let whole: Pair = slopes.iter().copied().sum();
                slopes.iter_mut().zip(shares).for_each(|(slope, &share)| *slope -= whole * share);
            }
        }
        self.own.step(&gradient, pace);
        let mut weights = self.own.values.clone();
        for (adam, families) in &mut self.shared {
            let mut slopes = vec![Pair::ZERO; families.count];
            for (&family, &slope) in families.of_term.iter().zip(&gradient) {
                slopes[family as usize] += slope;
            }
            adam.step(&slopes, pace);
            for (&family, weight) in families.of_term.iter().zip(&mut weights) {
                *weight += adam.values[family as usize];
            }
        }
        self.centre(&mut weights);
        weights.iter_mut().zip(&self.start).for_each(|(weight, &start)| *weight += start);
        self.limit(&mut weights);
        weights
    }

    /// All that it has learnt.
    pub fn state(&mut self) -> impl Iterator<Item = &mut f32> {
        self.own.state().chain(self.shared.iter_mut().flat_map(|(adam, _)| adam.state()))
    }

    fn centre(&self, weights: &mut [Pair]) {
        let Some(group) = self.group else { return };
        for (weights, shares) in weights.chunks_mut(group).zip(self.shares.chunks(group)) {
            let mean: Pair =
                weights.iter().zip(shares).map(|(&weight, &share)| weight * share).sum();
            weights.iter_mut().for_each(|weight| *weight -= mean);
        }
    }

    fn limit(&mut self, weights: &mut [Pair]) {
        let (least, most) = limits(self.table);
        for (weight, own) in weights.iter_mut().zip(&mut self.own.values) {
            let allowed = weight.zip(least, f32::max).zip(most, f32::min);
            *own += allowed - std::mem::replace(weight, allowed);
        }
    }
}
