//! The squares that the pieces stand on, each alone and in pairs.

use shakmaty::{Color, Piece, Role, Square};

use super::{
    material::USUAL_PAWNS,
    sink::{About, Sink},
};
use crate::{
    fitness::params::{
        Term,
        axes::{self, HalfSquare, NonKing, TwoPieces, Whose},
        tables::*,
    },
    position::{Position, geometry::count},
};

/// A piece on its square.
pub type Placed = (Piece, Square);

#[inline(always)]
pub(in crate::fitness) fn describe(position: &Position, sink: &mut impl Sink) {
    for side in Color::ALL {
        describe_role(position, Role::Pawn.of(side), sink);
        describe_role(position, Role::Knight.of(side), sink);
        describe_role(position, Role::Bishop.of(side), sink);
        describe_role(position, Role::Rook.of(side), sink);
        describe_role(position, Role::Queen.of(side), sink);
        describe_role(position, Role::King.of(side), sink);
    }
}

#[inline(always)]
fn describe_role(position: &Position, piece: Piece, sink: &mut impl Sink) {
    for square in position.pieces(piece.color, piece.role) {
        describe_piece(
            (piece, square),
            |other| count(position.pieces(other.color, other.role).without(square)),
            sink,
        );
        describe_pairs(position, (piece, square), Role::Pawn, sink);
        describe_pairs(position, (piece, square), Role::Knight, sink);
        describe_pairs(position, (piece, square), Role::Bishop, sink);
        describe_pairs(position, (piece, square), Role::Rook, sink);
        describe_pairs(position, (piece, square), Role::Queen, sink);
        describe_pairs(position, (piece, square), Role::King, sink);
    }
}

#[inline(always)]
fn describe_pairs(position: &Position, piece: Placed, role: Role, sink: &mut impl Sink) {
    if relates_to(piece.0.role, role) {
        for square in position.by_role(role).without(piece.1) {
            let side = Color::from_white(position.by_color(Color::White).contains(square));
            describe_pair(piece, (role.of(side), square), sink);
        }
    }
}

/// A piece alone. `others` counts the other pieces of a kind.
#[inline(always)]
pub(in crate::fitness) fn describe_piece(
    (piece, square): Placed,
    others: impl Fn(Piece) -> i32,
    sink: &mut impl Sink,
) {
    for side in Color::ALL {
        for role in [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            let surplus = others(role.of(side)) - usual_count(role);
            if surplus != 0 {
                sink.add(
                    piece.color,
                    by_material((piece, square), role.of(side)),
                    surplus,
                    square.into(),
                );
            }
        }
    }
    sink.add_one(
        piece.color,
        PLACEMENT.at((piece.role, HalfSquare::of(piece.color, square))),
        square,
    );
    // A constant for each piece, which costs the search nothing here.
    if let Some(kind) = axes::Piece::of(piece.role) {
        sink.add_one(piece.color, USUAL_ACTIVITY.at(kind), square);
    }
}

/// How many other pieces of a role a side has where `PLACEMENT` alone gives a square's worth.
#[inline(always)]
pub fn usual_count(role: Role) -> i32 {
    if role == Role::Pawn { USUAL_PAWNS } else { 1 }
}

/// What one more piece of the `other` kind, which is no king, changes in a square's worth.
#[inline(always)]
pub fn by_material((piece, square): Placed, other: Piece) -> Term {
    let (whose, here) = (Whose::of(other.color, piece.color), HalfSquare::of(piece.color, square));
    PLACEMENT_BY_MATERIAL.at((piece.role, whose, NonKing::of(other.role), here))
}

/// Whether a pair counts for its first piece. It does for the more mobile one, or for both if they
/// are alike.
#[inline(always)]
fn relates_to(role: Role, other: Role) -> bool {
    match (role, other) {
        (Role::Pawn, _) => other == Role::Pawn,
        (Role::King, _) => matches!(other, Role::Pawn | Role::King),
        _ => other <= role || other == Role::King,
    }
}

#[inline(always)]
pub(in crate::fitness) fn describe_pair(piece: Placed, other: Placed, sink: &mut impl Sink) {
    if let Some(term) = relation(piece, other) {
        sink.add_one(piece.0.color, term, About::both(piece.1, other.1.into()));
    }
}

/// How a piece stands to another, with the board turned so that it is White and on files a to d. None
/// if the pair counts for the other alone.
#[inline(always)]
pub fn relation((piece, square): Placed, (other, other_square): Placed) -> Option<Term> {
    if !relates_to(piece.role, other.role) {
        return None;
    }
    let (whose, here) = (Whose::of(other.color, piece.color), HalfSquare::of(piece.color, square));
    let there = axes::seen_from(piece.color, square, other_square);
    Some(match (axes::Piece::of(piece.role), axes::Piece::of(other.role)) {
        (Some(kind), Some(other)) => {
            PIECE_AND_PIECE.at((TwoPieces::of(kind, other), whose, here, there))
        }
        (Some(kind), None) if other.role == Role::Pawn => {
            PIECE_AND_PAWN.at((kind, whose, here, there))
        }
        (Some(kind), None) => PIECE_AND_KING.at((kind, whose, here, there)),
        (None, _) if piece.role == Role::Pawn => PAWN_AND_PAWN.at((whose, here, there)),
        (None, _) if other.role == Role::Pawn => KING_AND_PAWN.at((whose, here, there)),
        (None, _) => KING_AND_KING.at((here, there)),
    })
}
