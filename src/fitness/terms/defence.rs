//! How own pieces, the king aside, are defended.

use shakmaty::{Bitboard, Color, Piece, Role, Square, attacks};

use super::{sink::Sink, square_control::SquareControl};
use crate::{
    fitness::params::{
        axes::{HalfSquare, NonKing},
        tables::DEFENDED,
    },
    position::{Position, geometry::count},
};

#[inline(always)]
pub fn describe_piece(piece: Piece, square: Square, control: SquareControl, sink: &mut impl Sink) {
    let us = piece.color;
    let place = (NonKing::of(piece.role), HalfSquare::of(us, square), control.least_attacker(us));
    sink.add_one(us, DEFENDED.at(place), square);
}

/// The pairs of defender and defended.
pub fn pairs(position: &Position, side: Color) -> i32 {
    let defended: Bitboard = position.by_color(side) & !position.by_role(Role::King);
    let defends = |square: Square| {
        let piece = position.role_on(square).of(side);
        count(attacks::attacks(square, piece, position.occupied()) & defended)
    };
    position.by_color(side).into_iter().map(defends).sum()
}
