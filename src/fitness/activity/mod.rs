//! Piece activity: the root mean square of the values of the squares that a piece can use.
//!
//! The formula is from "Quantifying Piece Activity" by jk_182, and [`published`] has it as printed.
//! The engine's form divides by the most targets that the role can have, so that no square lowers
//! the score, leaves out squares that a cheaper enemy attacks, and has tuned values for each role.

mod batch;
mod measure;
pub mod published;
mod square_values;

pub(super) use batch::{Batch, Curves};
pub use measure::Measure;
pub use square_values::SquareValues;
#[cfg(feature = "train")]
pub use square_values::value_terms;

use shakmaty::{Color, Role, Square};

use super::{
    FULL_PHASE, Fitness, Reach, Sink,
    attack_maps::{AttackMaps, Attacker},
    axes::{Piece, Power},
    phase,
    tables::ACTIVITY,
    term::Term,
};
use crate::{
    position::{
        Position,
        geometry::{relative, relative_set},
    },
    util::cpu::Portable,
};

/// The most targets that a piece can have.
#[inline(always)]
pub fn most_targets(piece: Piece) -> u8 {
    [8, 13, 14, 27][piece as usize]
}

/// The terms that multiply a piece's activity and its square. The second lets the first few squares
/// count for more than the last.
pub fn weight_terms(piece: Piece) -> [Term; 2] {
    [Power::Linear, Power::Squared].map(|power| ACTIVITY.at((piece, power)))
}

#[inline(always)]
pub(super) fn describe(maps: &AttackMaps, attacker: Attacker, sink: &mut impl Sink) {
    sink.activity(attacker.side, reach(maps, attacker));
}

#[inline(always)]
fn reach(maps: &AttackMaps, Attacker { side, piece, square, sight }: Attacker) -> Reach {
    let unusable = maps.position.by_color(side) | maps.of(!side).by_cheaper_than(piece);
    Reach {
        piece,
        square: relative(side, square),
        targets: relative_set(side, sight & !unusable),
        enemy_king: relative(side, maps.position.king(!side)),
    }
}

impl Fitness {
    /// The activity of each of a side's pieces as the engine plays it, from 0 to 1, by square.
    pub fn activities(&self, position: &Position, side: Color) -> Vec<(Square, Role, f64)> {
        let share = f64::from(phase(position.material())) / f64::from(FULL_PHASE);
        let mut activities = Vec::new();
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
