//! Blocked pawns that neither a king nor a bishop can break, so that an extra bishop does not win.

use shakmaty::{Bitboard, Color, File, Rank, Role, Square};

use super::king_and_pawn::neighbours;
use crate::position::{
    Position,
    geometry::{beside, distance, first_square, forward, pawn_attacks, relative_set},
};

/// A pawn on its second rank blocks a rook's or knight's pawn of `attacker`, and its king is in the
/// corner behind it. The king cannot be driven out, and an attempt to squeeze it ends in stalemate.
pub(super) fn in_the_corner(position: &Position, attacker: Color) -> bool {
    let [ours, theirs] = [attacker, !attacker].map(|side| position.pieces(side, Role::Pawn));
    let file = first_square(ours).file();
    let on = |file, rank| Square::from_coords(file, attacker.relative_rank(rank));
    let (pawn, blocker) = (on(file, Rank::Sixth), on(file, Rank::Seventh));
    let shelter = match file {
        _ if !ours.contains(pawn) || !theirs.contains(blocker) => return false,
        File::A | File::B => [File::A, File::B, File::C],
        File::G | File::H => [File::H, File::G, File::F],
        _ => return false,
    };
    let [corner, next, third] = shelter.map(|file| on(file, Rank::Eighth));
    let (our_king, king) = (position.king(attacker), position.king(!attacker));
    let (lane, spare) = (Bitboard::from_file(file), theirs.without(blocker));
    let are_alone = !ours.more_than_one() && spare.is_empty();
    // In the corner a discovered check could be mate.
    let is_sheltered = king == next || king == corner && position.blockers().is_empty();
    let holds = match position.pieces(attacker, Role::Bishop).first() {
        // Without its king nearby, the attacker would even lose.
        None => is_sheltered && are_alone && distance(our_king, pawn) <= 3,
        // This bishop cannot stop the king from stepping back from the third square.
        Some(bishop) if bishop.is_dark() == corner.is_dark() => {
            (is_sheltered || king == third) && are_alone
        }
        // This one can never mate, so other pawns are harmless if they cannot meet or run.
        Some(_) => {
            is_sheltered && spare.is_subset(relative_set(attacker, Bitboard::NORTH) & !beside(lane))
        }
    };
    holds
        && ours.is_subset(lane)
        && distance(our_king, next) > 1
        // Zugzwang could force the pawn to capture, and to open the file.
        && !pawn_attacks(!attacker, theirs).intersects(position.by_color(attacker))
}

/// No pawn can move, and no king or bishop can ever capture one.
pub(super) fn is_locked(position: &Position) -> bool {
    let pawns = position.by_role(Role::Pawn);
    let is_stuck = |side| {
        let (ours, theirs) = (position.pieces(side, Role::Pawn), position.by_color(!side));
        forward(side, ours).is_subset(pawns) && !pawn_attacks(side, ours).intersects(theirs)
    };
    Color::ALL.into_iter().all(is_stuck)
        && !Color::ALL.into_iter().any(|side| can_break_in(position, side))
}

fn can_break_in(position: &Position, us: Color) -> bool {
    let (ours, theirs) = (position.pieces(us, Role::Pawn), position.pieces(!us, Role::Pawn));
    let bishops = position.pieces(us, Role::Bishop);
    let has_a_target = |colour: Bitboard| colour.intersects(bishops) && colour.intersects(theirs);
    let passable = !ours & !pawn_attacks(!us, theirs);
    let (mut reached, mut before) = (Bitboard::from(position.king(us)), Bitboard::EMPTY);
    while reached != before {
        before = reached;
        reached |= neighbours(reached) & passable;
    }
    has_a_target(Bitboard::LIGHT_SQUARES)
        || has_a_target(Bitboard::DARK_SQUARES)
        || reached.intersects(theirs)
}
