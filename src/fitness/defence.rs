//! How own men, the king aside, are defended.

use shakmaty::{Bitboard, Color, Piece, Role, Square, attacks};

use super::{
    Sink,
    axes::{HalfSquare, Man},
    count,
    holds::Contest,
    tables::DEFENDED,
};
use crate::position::Position;

#[inline(always)]
pub(super) fn describe_man(man: Piece, square: Square, contest: Contest, sink: &mut impl Sink) {
    let us = man.color;
    let place = (Man::of(man.role), HalfSquare::of(us, square), contest.hold(us));
    sink.add_one(us, DEFENDED.at(place), square);
}

/// The pairs of defender and defended.
pub(super) fn pairs(position: &Position, side: Color) -> i32 {
    let defended: Bitboard = position.by_color(side) & !position.by_role(Role::King);
    let defends = |square: Square| {
        let man = position.role_on(square).of(side);
        count(attacks::attacks(square, man, position.occupied()) & defended)
    };
    position.by_color(side).into_iter().map(defends).sum()
}
