//! What turns the terms that the criteria see into scores.

use shakmaty::{Color, Role, Square};

use super::{
    activity::{Shares, Valuation},
    attack_maps::AttackMaps,
};
use crate::{
    fitness::params::{Weighted, Weighting, Weights, axes::Piece, effects::Effects},
    position::Position,
};

/// The weights in the form that both the search and the trace score with.
pub struct Scorer {
    pub weighting: Weighting,
    pub weighted: Weighted,
    pub effects: Effects,
    pub shares: Shares,
}

impl Scorer {
    pub fn new(weights: &Weights, weighting: Weighting) -> Scorer {
        Scorer {
            weighting,
            weighted: Weighted::new(weights, weighting),
            effects: weights.effects.clone(),
            shares: Shares::new(weights, weighting),
        }
    }

    pub fn valuation<'a>(&'a self, maps: &'a AttackMaps, side: Color) -> Valuation<'a> {
        Valuation::new(maps, side, &self.effects, &self.shares)
    }

    /// The activity of each of a side's pieces as the engine plays it, from 0 to 1, by square.
    pub fn activities(&self, position: &Position, side: Color) -> Vec<(Square, Role, f64)> {
        let maps = AttackMaps::new(position, |_| {});
        let valuation = self.valuation(&maps, side);
        let pieces = Piece::ALL.into_iter().flat_map(|piece| valuation.pieces(piece.role()));
        let mut activities: Vec<_> =
            pieces.map(|piece| (piece.square, piece.role, piece.activity())).collect();
        activities.sort_by_key(|&(square, ..)| square);
        activities
    }
}
