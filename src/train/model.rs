//! The score of a trace under any weights, and its gradient.
//!
//! What the criteria see comes from the engine's own code. Only the arithmetic is repeated here,
//! in real numbers, and a test holds it to the engine's.

use std::{array::from_fn, sync::LazyLock};

use shakmaty::{Role, Square};

use super::trace::{Count, Trace};
use crate::{
    fitness::{
        DANGER_LINEAR_DIVISOR, DANGER_SQUARE_DIVISOR,
        activity::{Reach, most_targets, value_terms, weight_terms},
        term::{self, MAX_TERMS},
    },
    position::role_index,
};

/// A number for the middlegame and one for the endgame.
pub(super) type Pair = [f64; 2];

/// A pair for each term: weights, or their gradient.
pub(super) type Pairs = Box<[Pair; MAX_TERMS]>;

/// The place of no term. Its weights stay 0.
const SPARE: usize = MAX_TERMS - 1;
const PERCENT: f64 = 100.0;

/// A score of this many centipawns stands for odds of e to 1. Fixing it keeps a pawn near 100.
pub(super) const CENTIPAWNS_PER_LOGIT: f64 = 140.0;

pub(super) fn expected_result(centipawns: f64) -> f64 {
    1.0 / (1.0 + (-centipawns / CENTIPAWNS_PER_LOGIT).exp())
}

pub(super) fn zeroes() -> Pairs {
    crate::memory::boxed_array([0.0; 2])
}

/// The weights that the engine was built with.
pub(super) fn built_in() -> Pairs {
    let mut weights = zeroes();
    for table in term::tables() {
        for (term, (middle, end)) in table.entries() {
            weights[term.index()] =
                [middle, end].map(|weight| f64::from(weight) / f64::from(table.unit.divisor()));
        }
    }
    weights
}

/// Rounds the weights to what can be written.
pub(super) fn round(weights: &mut Pairs) {
    for table in term::tables() {
        let divisor = f64::from(table.unit.divisor());
        for (term, _) in table.entries() {
            weights[term.index()] =
                weights[term.index()].map(|weight| (weight * divisor).round() / divisor);
        }
    }
}

/// The two terms of each target's value, by role, enemy king and square.
fn target_terms(reach: Reach) -> impl Iterator<Item = [usize; 2]> {
    static TERMS: LazyLock<Vec<[[u16; 2]; 64]>> = LazyLock::new(|| {
        let board = |role, king| {
            Square::ALL.map(|square| {
                let (base, bonus) = value_terms(role, square, king);
                [base.index() as u16, bonus.map_or(SPARE, term::Term::index) as u16]
            })
        };
        Role::ALL[1..5].iter().flat_map(|&role| Square::ALL.map(|king| board(role, king))).collect()
    });
    let board = &TERMS[(role_index(reach.role) - 1) * 64 + reach.enemy_king.to_usize()];
    reach
        .targets
        .into_iter()
        .map(|square| board[square.to_usize()].map(|term| usize::from(term) % MAX_TERMS))
}

fn square_value(weights: &Pairs, [base, bonus]: [usize; 2]) -> Pair {
    from_fn(|phase| ((weights[base][phase] + weights[bonus][phase]) / PERCENT).clamp(0.0, 1.0))
}

fn activity(weights: &Pairs, reach: Reach) -> Pair {
    let squares = target_terms(reach).fold([0.0; 2], |sum, terms| {
        let value = square_value(weights, terms);
        from_fn(|phase| sum[phase] + value[phase] * value[phase])
    });
    squares.map(|sum| (sum / f64::from(most_targets(reach.role))).sqrt())
}

fn dot(weights: &Pairs, counts: &[Count]) -> Pair {
    counts.iter().fold([0.0; 2], |sum, &(term, count)| {
        from_fn(|phase| sum[phase] + weights[term.index()][phase] * f64::from(count))
    })
}

fn add_scaled(sum: &mut Pair, pair: Pair, factor: f64) {
    *sum = from_fn(|phase| sum[phase] + pair[phase] * factor);
}

fn times(a: Pair, b: Pair) -> Pair {
    from_fn(|phase| a[phase] * b[phase])
}

fn danger_cost(danger: f64) -> f64 {
    danger / DANGER_LINEAR_DIVISOR as f64 + danger.max(0.0).powi(2) / DANGER_SQUARE_DIVISOR as f64
}

fn danger_slope(danger: f64) -> f64 {
    1.0 / DANGER_LINEAR_DIVISOR as f64 + 2.0 * danger.max(0.0) / DANGER_SQUARE_DIVISOR as f64
}

/// A score, with the steps that its gradient needs.
pub(super) struct Evaluation<'a> {
    weights: &'a Pairs,
    trace: &'a Trace,
    activities: arrayvec::ArrayVec<Pair, 38>,
    dangers: [Pair; 2],
    taper: Pair,
    unscaled: f64,
    scale_term: usize,
    scale: f64,
}

impl<'a> Evaluation<'a> {
    pub fn new(weights: &'a Pairs, trace: &'a Trace) -> Evaluation<'a> {
        let mut sum = dot(weights, trace.linear());
        let mut activities = arrayvec::ArrayVec::new();
        for (sign, reach) in trace.reaches() {
            let activity = activity(weights, reach);
            let [linear, square] = weight_terms(reach.role).map(|term| weights[term.index()]);
            add_scaled(&mut sum, times(activity, linear), sign);
            add_scaled(&mut sum, times(times(activity, activity), square), sign);
            activities.push(activity);
        }
        let dangers = trace.dangers().map(|(sign, counts)| {
            let danger = dot(weights, counts);
            add_scaled(&mut sum, danger.map(danger_cost), sign);
            danger
        });

        let taper = [f64::from(trace.middle_share), 1.0 - f64::from(trace.middle_share)];
        let tapered = |pair| times(pair, taper).iter().sum::<f64>();
        let unscaled = tapered(sum);
        let scale_term = trace.scales[usize::from(unscaled < 0.0)].index();
        let scale = tapered(weights[scale_term]) / PERCENT;
        Evaluation { weights, trace, activities, dangers, taper, unscaled, scale_term, scale }
    }

    /// Centipawns, from White's side.
    pub fn score(&self) -> f64 {
        self.unscaled * self.scale
    }

    /// Adds the score's gradient, times `factor`, to `gradient`.
    pub fn add_gradient(&self, gradient: &mut Pairs, factor: f64) {
        add_scaled(&mut gradient[self.scale_term], self.taper, factor * self.unscaled / PERCENT);
        let slope = self.taper.map(|share| share * self.scale * factor);
        for &(term, count) in self.trace.linear() {
            add_scaled(&mut gradient[term.index()], slope, count.into());
        }
        for ((sign, counts), danger) in self.trace.dangers().into_iter().zip(self.dangers) {
            let slope = times(slope, danger.map(danger_slope));
            for &(term, count) in counts {
                add_scaled(&mut gradient[term.index()], slope, sign * f64::from(count));
            }
        }
        for ((sign, reach), &activity) in self.trace.reaches().zip(&self.activities) {
            self.add_activity_gradient(gradient, reach, activity, slope.map(|slope| slope * sign));
        }
    }

    fn add_activity_gradient(
        &self,
        gradient: &mut Pairs,
        reach: Reach,
        activity: Pair,
        slope: Pair,
    ) {
        let [linear, square] = weight_terms(reach.role).map(term::Term::index);
        add_scaled(&mut gradient[linear], times(slope, activity), 1.0);
        add_scaled(&mut gradient[square], times(slope, times(activity, activity)), 1.0);
        let mut per_activity = self.weights[linear];
        add_scaled(&mut per_activity, times(activity, self.weights[square]), 2.0);
        // A root mean square grows with each value by that value over (targets × itself).
        let divisor = f64::from(most_targets(reach.role)) * PERCENT;
        let per_value: Pair = from_fn(|phase| {
            slope[phase] * per_activity[phase] / (divisor * activity[phase].max(1e-9))
        });
        for terms in target_terms(reach) {
            let below_cap = square_value(self.weights, terms)
                .map(|value| if value < 1.0 { value } else { 0.0 });
            for term in terms {
                add_scaled(&mut gradient[term], times(per_value, below_cap), 1.0);
            }
        }
    }
}
