//! Piece activity: the root mean square of the values of the squares that a piece can use.
//!
//! The formula is from "Quantifying Piece Activity" by jk_182, and `fitness::activity` has it as printed.
//! The engine's form divides by the most targets that the role can have, so that no square lowers
//! the score, leaves out squares that a cheaper enemy attacks, and has tuned values for each role.

mod curves;
mod square_values;

pub use curves::weight_terms;
pub(in crate::fitness) use curves::{ByKind, Curves, KINDS, kind};
pub use square_values::SquareValues;
#[cfg(feature = "train")]
pub use square_values::{most_targets, value_terms};

use super::{
    attack_maps::{AttackMaps, Attacker},
    sink::{Reach, Sink},
};
use crate::position::geometry::{relative, relative_set};

#[inline(always)]
pub(in crate::fitness) fn describe(maps: &AttackMaps, attacker: Attacker, sink: &mut impl Sink) {
    sink.activity(attacker.side, reach(maps, attacker));
}

#[inline(always)]
pub(super) fn reach(
    maps: &AttackMaps,
    Attacker { side, piece, square, attacks }: Attacker,
) -> Reach {
    let unusable = maps.position.by_color(side) | maps.of(!side).by_cheaper_than(piece);
    Reach {
        piece,
        square: relative(side, square),
        targets: relative_set(side, attacks & !unusable),
        enemy_king: relative(side, maps.position.king(!side)),
    }
}
