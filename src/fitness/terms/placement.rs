//! The fixed worth of the square that each piece stands on. For a knight, bishop, rook or queen that is
//! part of its activity.

use shakmaty::{Color, Role, Square};

use super::sink::Sink;
use crate::fitness::params::{
    axes::{HalfSquare, PawnOrKing, Piece},
    tables::{PLACEMENT, STANDING},
};

#[inline(always)]
pub(in crate::fitness) fn describe_piece(
    us: Color,
    role: Role,
    square: Square,
    sink: &mut impl Sink,
) {
    let place = HalfSquare::of(us, square);
    let term = match Piece::of(role) {
        Some(piece) => STANDING.at((piece, place)),
        None if role == Role::Pawn => PLACEMENT.at((PawnOrKing::Pawn, place)),
        None => PLACEMENT.at((PawnOrKing::King, place)),
    };
    sink.add_one(us, term, square);
}
