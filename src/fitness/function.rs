//! The fitness function, with its weights.

use std::sync::Arc;

use shakmaty::{Color, Role, Square};

use super::{
    fast::{Evaluator, Lookups},
    params::{Term, Weighting, Weights},
    terms::{AttackMaps, Scorer, activity::Valuation},
    trace::{Breakdown, Trace},
};
use crate::position::Position;

/// The tuned weights with a [`Weighting`] folded in, so that it costs nothing in the search.
pub struct Fitness(Arc<Lookups>);

impl Fitness {
    /// The fitness function that counts each criterion as `weighting` says.
    pub fn new(weighting: Weighting) -> Fitness {
        Fitness::with_weights(&Weights::built_in(), weighting)
    }

    /// The same with other weights than the built-in ones.
    pub fn with_weights(weights: &Weights, weighting: Weighting) -> Fitness {
        Fitness(Arc::new(Lookups::new(Scorer::new(weights, weighting))))
    }

    /// How much each criterion counts.
    pub fn weighting(&self) -> Weighting {
        self.0.scorer.weighting
    }

    /// The fast form for one thread of the search, with empty caches.
    pub fn evaluator(&self) -> Evaluator {
        Evaluator::new(Arc::clone(&self.0))
    }

    /// The position's score, with each criterion's share.
    pub fn breakdown(&self, position: &Position) -> Breakdown {
        self.traced_breakdown(position).0
    }

    /// The same, with every term behind it unless the game is over or the ending is known.
    pub fn traced_breakdown(&self, position: &Position) -> (Breakdown, Option<Trace>) {
        Breakdown::with_trace(&self.0.scorer, position)
    }

    /// What the squares are worth to a side in the position of `maps`.
    pub fn valuation<'a>(&'a self, maps: &'a AttackMaps, side: Color) -> Valuation<'a> {
        self.0.scorer.valuation(maps, side)
    }

    /// A term's weight at the phase of `position`.
    pub(super) fn tapered(&self, term: Term, position: &Position) -> f64 {
        self.0.scorer.tapered(term, position)
    }

    /// The activity of each of a side's pieces as the engine plays it, from 0 to 1, by square.
    pub fn activities(&self, position: &Position, side: Color) -> Vec<(Square, Role, f64)> {
        self.0.scorer.activities(position, side)
    }
}

impl Default for Fitness {
    fn default() -> Fitness {
        Fitness::new(Weighting::default())
    }
}
