//! The score of a position under any weights, and its gradient.
//!
//! What the criteria see comes from the engine's own code. Only the arithmetic is repeated here,
//! in real numbers, and tests hold it to the engine's.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use shakmaty::Square;

use super::{
    coefficients::{Coefficients, Count},
    pair::Pair,
};
use crate::{
    fitness::{
        Weights,
        params::{GRAIN, Term, axes::Piece, tables::TERMS},
        terms::{
            Reach,
            activity::{most_targets, value_terms, weight_terms},
            king_safety::{DANGER_LINEAR_DIVISOR, DANGER_SQUARE_DIVISOR},
            material::scale::Scale,
        },
    },
    position::MAX_PIECES_A_SIDE,
    util::memory::boxed_array,
};

/// A pair for each term: weights, or their gradient.
pub(super) type Pairs = [Pair; TERMS];

const PERCENT: f32 = 100.0;
/// The sign that the danger to each colour's king has for White.
const DANGER_SIGNS: [f32; 2] = [1.0, -1.0];

/// A score of this many centipawns stands for odds of e to 1. Fixing it keeps a pawn near 100.
pub(super) const CENTIPAWNS_PER_LOGIT: f32 = 140.0;

pub(super) fn expected_result(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / CENTIPAWNS_PER_LOGIT).exp())
}

pub(super) fn zeroes() -> Box<Pairs> {
    boxed_array(Pair::ZERO)
}

pub(super) fn exact(weights: &Weights) -> Box<Pairs> {
    let mut pairs = zeroes();
    for (pair, grains) in pairs.iter_mut().zip(weights.0.iter()) {
        *pair = Pair(grains.map(f32::from)) * (GRAIN as f32).recip();
    }
    pairs
}

pub(super) fn rounded(pairs: &Pairs) -> Weights {
    Weights(
        pairs
            .iter()
            .map(|pair| pair.0.map(|weight| (weight * GRAIN as f32).round() as i16))
            .collect(),
    )
}

/// The two terms of each target's value.
#[inline(always)]
fn target_terms(reach: Reach) -> impl Iterator<Item = [Term; 2]> {
    static BOARDS: LazyLock<Vec<[[Term; 2]; 64]>> = LazyLock::new(|| {
        let board = |piece, king| Square::ALL.map(|square| value_terms(piece, square, king));
        Piece::ALL.iter().flat_map(|&piece| Square::ALL.map(|king| board(piece, king))).collect()
    });
    let board = &BOARDS[reach.piece as usize * 64 + reach.enemy_king.to_usize()];
    reach.targets.into_iter().map(|square| board[square.to_usize()])
}

#[inline(always)]
fn square_value(weights: &Pairs, [base, bonus]: [Term; 2]) -> Pair {
    ((weights[base.index()] + weights[bonus.index()]) * PERCENT.recip())
        .map(|value| value.clamp(0.0, 1.0))
}

#[inline(always)]
pub(super) fn activity(weights: &Pairs, reach: Reach) -> Pair {
    let mut squares = Pair::ZERO;
    for terms in target_terms(reach) {
        let value = square_value(weights, terms);
        squares += value * value;
    }
    squares.map(|sum| (sum / f32::from(most_targets(reach.piece))).sqrt())
}

#[inline(always)]
pub(super) fn activity_worth(weights: &Pairs, piece: Piece, activity: Pair) -> Pair {
    let [linear, square] = weight_terms(piece);
    activity * (weights[linear.index()] + activity * weights[square.index()])
}

#[inline(always)]
fn dot(weights: &Pairs, counts: &[Count]) -> Pair {
    let part = |(term, count): Count| weights[term.index()] * count;
    let (groups, rest) = counts.as_chunks();
    // In groups, since each addition would otherwise wait for the last.
    let mut sum: Pair = rest.iter().copied().map(part).sum();
    for &[a, b, c, d] in groups {
        sum += (part(a) + part(b)) + (part(c) + part(d));
    }
    sum
}

fn danger_cost(danger: f32) -> f32 {
    danger / DANGER_LINEAR_DIVISOR as f32 + danger.max(0.0).powi(2) / DANGER_SQUARE_DIVISOR as f32
}

fn danger_slope(danger: f32) -> f32 {
    1.0 / DANGER_LINEAR_DIVISOR as f32 + 2.0 * danger.max(0.0) / DANGER_SQUARE_DIVISOR as f32
}

/// A score, with the steps that its gradient needs.
pub(super) struct Evaluation<'a> {
    weights: &'a Pairs,
    coefficients: &'a Coefficients,
    activities: ArrayVec<Pair, { 2 * MAX_PIECES_A_SIDE }>,
    dangers: [Pair; 2],
    unscaled: f32,
    scale: Scale,
    share_kept: f32,
}

impl<'a> Evaluation<'a> {
    #[inline(always)]
    pub fn new(weights: &'a Pairs, coefficients: &'a Coefficients) -> Evaluation<'a> {
        let mut sum = dot(weights, &coefficients.linear);
        let mut activities = ArrayVec::new();
        for &(sign, reach) in &coefficients.reaches {
            let activity = activity(weights, reach);
            sum += activity_worth(weights, reach.piece, activity) * sign;
            activities.push(activity);
        }
        let dangers =
            [dot(weights, &coefficients.dangers[0]), dot(weights, &coefficients.dangers[1])];
        for (danger, sign) in dangers.into_iter().zip(DANGER_SIGNS) {
            sum += danger.map(danger_cost) * sign;
        }

        let unscaled = sum.tapered(coefficients.taper);
        let scale = coefficients.scales[usize::from(unscaled >= 0.0)];
        let percent = match scale {
            Scale::Fixed(percent) => percent.into(),
            Scale::Tuned(term) => weights[term.index()].tapered(coefficients.taper),
        };
        Evaluation {
            weights,
            coefficients,
            activities,
            dangers,
            unscaled,
            scale,
            share_kept: percent / PERCENT,
        }
    }

    /// Centipawns, from White's side.
    pub fn score(&self) -> f32 {
        self.unscaled * self.share_kept
    }

    /// Adds the score's gradient, times `factor`, to `gradient`.
    #[inline(always)]
    pub fn add_gradient(&self, gradient: &mut Pairs, factor: f32) {
        let coefficients = self.coefficients;
        if let Scale::Tuned(term) = self.scale {
            gradient[term.index()] += coefficients.taper * (factor * self.unscaled / PERCENT);
        }
        let slope = coefficients.taper * (self.share_kept * factor);
        spread(gradient, &coefficients.linear, slope);
        for ((counts, danger), sign) in
            coefficients.dangers.iter().zip(self.dangers).zip(DANGER_SIGNS)
        {
            spread(gradient, counts, slope * danger.map(danger_slope) * sign);
        }
        for (&(sign, reach), &activity) in coefficients.reaches.iter().zip(&self.activities) {
            self.add_activity_gradient(gradient, reach, activity, slope * sign);
        }
    }

    #[inline(always)]
    fn add_activity_gradient(
        &self,
        gradient: &mut Pairs,
        reach: Reach,
        activity: Pair,
        slope: Pair,
    ) {
        let [linear, square] = weight_terms(reach.piece);
        gradient[linear.index()] += slope * activity;
        gradient[square.index()] += slope * activity * activity;
        let per_activity =
            self.weights[linear.index()] + activity * self.weights[square.index()] * 2.0;
        // A root mean square grows with each value by that value over (targets × itself).
        let divisor = f32::from(most_targets(reach.piece)) * PERCENT;
        let per_value =
            slope * per_activity * activity.map(|activity| (divisor * activity.max(1e-6)).recip());
        for terms in target_terms(reach) {
            let below_cap = square_value(self.weights, terms)
                .map(|value| if value < 1.0 { value } else { 0.0 });
            for term in terms {
                gradient[term.index()] += per_value * below_cap;
            }
        }
    }
}

#[inline(always)]
fn spread(gradient: &mut Pairs, counts: &[Count], slope: Pair) {
    for &(term, count) in counts {
        gradient[term.index()] += slope * count;
    }
}
