//! Piece activity: the values of the squares that a piece stands on, attacks and may come to.
//!
//! The idea is from "Quantifying Piece Activity" by jk_182, and `fitness::activity` has its formula
//! as printed. There a square has a fixed value. Here it is worked out for each role from where all
//! the pieces stand, by the effects in `params/effects.rs`, and a piece earns a share of it:
//!
//! ```text
//! score = sum over all squares of value × (prospect + the share for how the piece reaches it)
//! ```
//!
//! No value or share is below 0, so reaching a square is never a loss. The same sums for pawns count
//! as pawn structure, and for the king as king safety.

mod reach;
mod shares;
mod valuation;
mod view;

pub use reach::Reach;
pub use shares::{PROSPECT_PARTS, RoleShares, SHARE_PARTS, Shares, kept_by_rounding, to_score};
#[cfg(feature = "train")]
pub use shares::{prospect_term, share_term};
pub use valuation::{PieceSquares, Valuation};
pub use view::View;

use shakmaty::{Color, Role};

use super::sink::Sink;
use crate::{
    fitness::params::{Term, axes, tables::*},
    position::{Material, Position},
};

/// The term that takes off what a role's squares are usually worth. Its table says which kind of fact
/// they are part of.
#[inline(always)]
pub fn usual(role: Role) -> Term {
    match axes::Piece::of(role) {
        Some(piece) => USUAL_ACTIVITY.at(piece),
        None if role == Role::Pawn => USUAL_PAWN_SQUARES.at(()),
        None => USUAL_KING_SQUARES.at(()),
    }
}

/// Takes the usual off each of a side's pieces.
#[inline(always)]
pub(in crate::fitness) fn describe_pieces(position: &Position, side: Color, sink: &mut impl Sink) {
    for square in position.by_color(side) {
        sink.add_one(side, usual(position.role_on(square)), square);
    }
}

/// The same for both sides without the squares, for the material cache. The kings cancel.
pub(in crate::fitness) fn describe_material(material: Material, sink: &mut impl Sink) {
    for role in [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
        sink.add_count(Color::White, usual(role), material.surplus(Color::White, role));
    }
}
