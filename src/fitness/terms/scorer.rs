//! What turns the terms that the criteria see into scores.

use shakmaty::{Color, Role, Square};

use super::{
    activity::{Curves, SquareValues, reach},
    attack_maps::AttackMaps,
    material::phase,
};
use crate::{
    fitness::params::{FULL_PHASE, Weighted, Weighting, Weights},
    position::Position,
    util::cpu::Portable,
};

/// The weights in the form that both the search and the trace score with.
pub struct Scorer {
    pub weighting: Weighting,
    pub weighted: Weighted,
    pub square_values: SquareValues,
    pub activity_curves: Curves,
}

impl Scorer {
    pub fn new(weights: &Weights, weighting: Weighting) -> Scorer {
        let weighted = Weighted::new(weights, weighting);
        let activity_curves = Curves::new(&weighted);
        Scorer { weighting, weighted, square_values: SquareValues::new(weights), activity_curves }
    }

    /// The activity of each of a side's pieces as the engine plays it, from 0 to 1, by square.
    pub fn activities(&self, position: &Position, side: Color) -> Vec<(Square, Role, f64)> {
        let share = f64::from(phase(position.material())) / f64::from(FULL_PHASE);
        let mut activities = Vec::with_capacity(position.non_pawn_pieces(side).count());
        AttackMaps::new(position, |maps, attacker| {
            if attacker.side == side {
                let [middle, end] =
                    self.square_values.activity(Portable, reach(maps, attacker)).map(f64::from);
                activities.push((
                    attacker.square,
                    attacker.piece.role(),
                    end + (middle - end) * share,
                ));
            }
        });
        activities.sort_by_key(|&(square, ..)| square);
        activities
    }
}
