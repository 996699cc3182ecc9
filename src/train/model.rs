//! All the weights in real numbers.

use super::{layer::Layer, pair::Pair};
use crate::{
    fitness::{
        Weights,
        params::{FULL_PHASE, GRAIN, tables::TERMS},
    },
    util::memory::boxed_array,
};

/// A pair for each term: weights, or their gradient.
pub(super) type Pairs = [Pair; TERMS];

/// A score of this many centipawns stands for odds of e to 1. Fixing it keeps a pawn near 100.
pub(super) const CENTIPAWNS_PER_LOGIT: f32 = 140.0;

pub(super) fn expected_result(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / CENTIPAWNS_PER_LOGIT).exp())
}

/// The shares of the middlegame and the endgame at a phase.
#[inline(always)]
pub(super) fn taper(phase: i32) -> Pair {
    let middle = phase as f32 / FULL_PHASE as f32;
    Pair([middle, 1.0 - middle])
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
        self.layer.copy_shares(&self.terms);
    }
}
