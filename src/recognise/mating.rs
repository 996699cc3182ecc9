//! Mop-up scores, which rise from 0 as the winner drives the lone king toward mate.

use shakmaty::{Bitboard, Color, Role, Square};

use crate::position::{Position, geometry::first_square};

/// Drives the king to the edge and then to a corner, with the winner's king close behind. There
/// it is mated, or its piece must leave it and falls to a fork.
pub(super) fn to_any_corner(position: &Position, strong: Color) -> i32 {
    let defender = position.king(!strong);
    20 * off_centre(defender) + 10 * closeness(position.king(strong), defender)
}

/// Drives the king to a corner of the bishop's colour, since the other two hold no mate.
pub(super) fn to_bishops_corner(position: &Position, strong: Color) -> i32 {
    let defender = position.king(!strong);
    let dark = position.by_role(Role::Bishop).intersects(Bitboard::DARK_SQUARES);
    let as_if_dark = if dark { defender } else { defender.flip_horizontal() };
    let off_safe_diagonal = (7 - as_if_dark.file() as i32 - as_if_dark.rank() as i32).abs();
    let knight = first_square(position.by_role(Role::Knight));
    60 * off_safe_diagonal
        + 10 * off_centre(defender)
        + 10 * closeness(position.king(strong), defender)
        + 2 * closeness(knight, defender)
}

/// From 0 on the four central squares to 6 in a corner.
fn off_centre(square: Square) -> i32 {
    let outward = |line: i32| (3 - line).max(line - 4);
    outward(square.file() as i32) + outward(square.rank() as i32)
}

/// From 0 for opposite corners to 14 for the same square.
fn closeness(one: Square, other: Square) -> i32 {
    14 - (one.file().distance(other.file()) + one.rank().distance(other.rank())) as i32
}
