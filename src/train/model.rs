//! The score of a position under any weights, and its gradient.
//!
//! What the criteria see comes from the engine's own code. Only the arithmetic is repeated here,
//! in real numbers, and tests hold it to the engine's.

use super::{
    coefficients::{Coefficients, Count},
    layer::Layer,
    pair::Pair,
};
use crate::{
    fitness::{
        Weights,
        params::{GRAIN, tables::TERMS},
        terms::{
            king_safety::{DANGER_LINEAR_DIVISOR, DANGER_SQUARE_DIVISOR},
            material::scale::Scale,
        },
    },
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

/// All the weights in real numbers, or their gradient.
pub(super) struct Model {
    pub terms: Box<Pairs>,
    pub layer: Layer,
}

impl Model {
    pub fn zeroes() -> Model {
        Model { terms: zeroes(), layer: Layer::zeroes() }
    }

    pub fn exact(weights: &Weights) -> Model {
        let mut model = Model { terms: zeroes(), layer: Layer::exact(&weights.effects) };
        for (pair, grains) in model.terms.iter_mut().zip(weights.terms.iter()) {
            *pair = Pair(grains.map(f32::from)) * (GRAIN as f32).recip();
        }
        model.copy_shares();
        model
    }

    pub fn rounded(&self) -> Weights {
        let grains = |pair: &Pair| pair.0.map(|weight| (weight * GRAIN as f32).round() as i16);
        Weights { terms: self.terms.iter().map(grains).collect(), effects: self.layer.rounded() }
    }

    /// Gives the layer the shares and prospects, after their terms have changed.
    pub fn copy_shares(&mut self) {
        self.layer.for_each_share(&mut self.terms, |copy, term| *copy = *term);
    }

    pub fn clear(&mut self) {
        self.terms.fill(Pair::ZERO);
        self.layer.0.fill(Default::default());
    }

    pub fn add(&mut self, other: &Model) {
        self.terms.iter_mut().zip(other.terms.iter()).for_each(|(sum, &pair)| *sum += pair);
        for (sums, row) in self.layer.0.iter_mut().zip(other.layer.0.iter()) {
            sums.as_mut().iter_mut().zip(row.as_ref()).for_each(|(sum, number)| *sum += number);
        }
    }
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
    coefficients: &'a Coefficients,
    dangers: [Pair; 2],
    unscaled: f32,
    scale: Scale,
    share_kept: f32,
}

impl<'a> Evaluation<'a> {
    /// `earned` is what White's squares earn, less Black's.
    #[inline(always)]
    pub fn new(weights: &Pairs, coefficients: &'a Coefficients, earned: Pair) -> Evaluation<'a> {
        let mut sum = dot(weights, &coefficients.linear) + earned;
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
        Evaluation { coefficients, dangers, unscaled, scale, share_kept: percent / PERCENT }
    }

    /// Centipawns, from White's side.
    pub fn score(&self) -> f32 {
        self.unscaled * self.share_kept
    }

    /// Adds the score's gradient, times `factor`, to `gradient`, but for what the squares earn. Returns
    /// the slope for that.
    #[inline(always)]
    pub fn add_gradient(&self, gradient: &mut Pairs, factor: f32) -> Pair {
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
        slope
    }
}

#[inline(always)]
fn spread(gradient: &mut Pairs, counts: &[Count], slope: Pair) {
    for &(term, count) in counts {
        gradient[term.index()] += slope * count;
    }
}
