//! The squares that the men stand on, each alone and in pairs.

use shakmaty::{Color, File, Piece, Role, Square};

use super::{
    About, Sink,
    axes::{self, HalfSquare, Man, TwoPieces, Whose},
    count,
    material::USUAL_PAWNS,
    tables::*,
    term::Term,
};
use crate::position::{Position, geometry::relative};

/// A man on his square.
pub type Placed = (Piece, Square);

#[inline(always)]
pub(super) fn describe(position: &Position, sink: &mut impl Sink) {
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
fn describe_role(position: &Position, man: Piece, sink: &mut impl Sink) {
    for square in position.pieces(man.color, man.role) {
        describe_man(
            (man, square),
            |other| count(position.pieces(other.color, other.role).without(square)),
            sink,
        );
        describe_pairs(position, (man, square), Role::Pawn, sink);
        describe_pairs(position, (man, square), Role::Knight, sink);
        describe_pairs(position, (man, square), Role::Bishop, sink);
        describe_pairs(position, (man, square), Role::Rook, sink);
        describe_pairs(position, (man, square), Role::Queen, sink);
        describe_pairs(position, (man, square), Role::King, sink);
    }
}

#[inline(always)]
fn describe_pairs(position: &Position, man: Placed, role: Role, sink: &mut impl Sink) {
    if relates_to(man.0.role, role) {
        for square in position.by_role(role).without(man.1) {
            let side = Color::from_white(position.by_color(Color::White).contains(square));
            describe_pair(man, (role.of(side), square), sink);
        }
    }
}

/// A man alone. `others` counts the other men of a kind.
#[inline(always)]
pub(super) fn describe_man(
    (man, square): Placed,
    others: impl Fn(Piece) -> i32,
    sink: &mut impl Sink,
) {
    for side in Color::ALL {
        for role in [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            let surplus = others(role.of(side)) - usual_count(role);
            if surplus != 0 {
                sink.add(
                    man.color,
                    by_material((man, square), role.of(side)),
                    surplus,
                    square.into(),
                );
            }
        }
    }
    sink.add_one(man.color, PLACEMENT.at((man.role, HalfSquare::of(man.color, square))), square);
    // A constant for each piece, which costs the search nothing here.
    if let Some(piece) = axes::Piece::of(man.role) {
        sink.add_one(man.color, USUAL_ACTIVITY.at(piece), square);
    }
}

/// How many other men of a role a side has where `PLACEMENT` alone gives a square's worth.
#[inline(always)]
pub fn usual_count(role: Role) -> i32 {
    if role == Role::Pawn { USUAL_PAWNS } else { 1 }
}

/// What one more man of the `other` kind, who is no king, changes in a square's worth.
#[inline(always)]
pub fn by_material((man, square): Placed, other: Piece) -> Term {
    let (whose, here) = (Whose::of(other.color, man.color), HalfSquare::of(man.color, square));
    PLACEMENT_BY_MATERIAL.at((man.role, whose, Man::of(other.role), here))
}

/// Whether a pair counts for its first man. It does for the more mobile one, or for both if they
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
pub(super) fn describe_pair(man: Placed, other: Placed, sink: &mut impl Sink) {
    if let Some(term) = relation(man, other) {
        sink.add_one(man.0.color, term, About::both(man.1, other.1.into()));
    }
}

/// How a man stands to another, with the board turned so that he is White and on files a to d. None
/// if the pair counts for the other alone.
#[inline(always)]
pub fn relation((man, square): Placed, (other, other_square): Placed) -> Option<Term> {
    if !relates_to(man.role, other.role) {
        return None;
    }
    let (whose, here) = (Whose::of(other.color, man.color), HalfSquare::of(man.color, square));
    let there = relative(man.color, other_square);
    let there = if square.file() < File::E { there } else { there.flip_horizontal() };
    Some(match (axes::Piece::of(man.role), axes::Piece::of(other.role)) {
        (Some(piece), Some(other)) => {
            PIECE_AND_PIECE.at((TwoPieces::of(piece, other), whose, here, there))
        }
        (Some(piece), None) if other.role == Role::Pawn => {
            PIECE_AND_PAWN.at((piece, whose, here, there))
        }
        (Some(piece), None) => PIECE_AND_KING.at((piece, whose, here, there)),
        (None, _) if man.role == Role::Pawn => PAWN_AND_PAWN.at((whose, here, there)),
        (None, _) if other.role == Role::Pawn => KING_AND_PAWN.at((whose, here, there)),
        (None, _) => KING_AND_KING.at((here, there)),
    })
}
