//! What turns the terms that the criteria see into scores.

use shakmaty::{Color, Role, Square};

use super::{
    activity::{PieceSquares, Shares, Valuation},
    attack_maps::AttackMaps,
    material::phase,
};
use crate::{
    fitness::params::{
        FULL_PHASE, Term, Weighted, Weighting, Weights,
        axes::{HalfSquare, Piece},
        tables::{STANDING, USUAL_ACTIVITY, USUAL_PROSPECTS},
    },
    position::Position,
};

/// A piece that earns this many centipawns more than usual has an activity of 0.73, where the usual is 0.5.
const ACTIVITY_SCALE: f64 = 30.0;

/// The weights in the form that both the search and the trace score with.
pub struct Scorer {
    pub weighting: Weighting,
    pub weighted: Weighted,
    pub weights: Weights,
    pub shares: Shares,
}

impl Scorer {
    pub fn new(weights: &Weights, weighting: Weighting) -> Scorer {
        Scorer {
            weighting,
            weighted: Weighted::new(weights, weighting),
            weights: weights.clone(),
            shares: Shares::new(weights, weighting),
        }
    }

    pub fn valuation<'a>(&'a self, maps: &'a AttackMaps, side: Color) -> Valuation<'a> {
        Valuation::new(maps, side, &self.weights.effects, &self.shares)
    }

    /// A term's weight at the phase of `position`, whatever its criterion's weight.
    pub fn tapered(&self, term: Term, position: &Position) -> f64 {
        let middle = f64::from(phase(position.material())) / f64::from(FULL_PHASE);
        let [early, late] = self.weights.exact(term).map(f64::from);
        early * middle + late * (1.0 - middle)
    }

    /// The activity of each of a side's pieces, from 0 to 1, by square. It rises with what the piece
    /// earns of the square that it stands on and of those that it reaches, whatever the criterion's weight.
    pub fn activities(&self, position: &Position, side: Color) -> Vec<(Square, Role, f64)> {
        let tapered = |term| self.tapered(term, position);
        let maps = AttackMaps::new(position, |_| {});
        let pieces = self.valuation(&maps, side).earnings().pieces.into_iter();
        let mut activities: Vec<_> = pieces
            .filter_map(|PieceSquares { square, role, of_reached, .. }| {
                let piece = Piece::of(role)?;
                let beyond_usual = of_reached
                    + tapered(STANDING.at((piece, HalfSquare::of(side, square))))
                    + tapered(USUAL_ACTIVITY.at(piece))
                    - tapered(USUAL_PROSPECTS.at(piece));
                Some((square, role, 1.0 / (1.0 + (-beyond_usual / ACTIVITY_SCALE).exp())))
            })
            .collect();
        activities.sort_by_key(|&(square, ..)| square);
        activities
    }
}
