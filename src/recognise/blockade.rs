//! Blocked pawns that neither a king nor a bishop can break, so that an extra bishop does not win.

use shakmaty::{Bitboard, Color, File, Rank, Role, Square};

use super::king_and_pawn::neighbours;
use crate::position::{
    Position,
    geometry::{ahead, beside, distance, forward, pawn_attacks, relative_set},
};

/// A pawn on its second rank blocks a rook's or knight's pawn of `attacker`, and its king is in the
/// corner behind it. The king cannot be driven out, and an attempt to squeeze it ends in stalemate.
pub(super) fn in_the_corner(position: &Position, attacker: Color) -> bool {
    let sixth = Bitboard::from_rank(attacker.relative_rank(Rank::Sixth));
    let mut blocked = (rammed(position, attacker) & sixth).into_iter();
    position.non_pawn_pieces(!attacker).is_empty()
        && !position.non_pawn_pieces(attacker).more_than_one()
        && blocked.any(|pawn| holds_behind(position, attacker, pawn.file()))
}

fn holds_behind(position: &Position, attacker: Color, file: File) -> bool {
    let [ours, theirs] = [attacker, !attacker].map(|side| position.pieces(side, Role::Pawn));
    let on = |file, rank| Square::from_coords(file, attacker.relative_rank(rank));
    let (pawn, blocker) = (on(file, Rank::Sixth), on(file, Rank::Seventh));
    let shelter = match file {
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
    let is_one_chain = spare.is_subset(pawn_attacks(!attacker, theirs))
        && (ours | theirs) == fixed(position, attacker) | fixed(position, !attacker);
    let holds = match position.pieces(attacker, Role::Bishop).first() {
        // With its king far off, or shut out by the chain, the attacker would even lose.
        None => {
            let is_shut_out = spare.any() && our_king.file() == corner.file();
            is_sheltered && is_one_chain && distance(our_king, pawn) <= 3 && !is_shut_out
        }
        // Only the blocker is undefended, and the bishop is on the wrong colour to attack any pawn.
        Some(bishop) if is_sheltered && is_one_chain && bishop.is_dark() != blocker.is_dark() => {
            true
        }
        // This bishop cannot stop the king from stepping back from the third square.
        Some(bishop) if bishop.is_dark() == corner.is_dark() => {
            (is_sheltered || king == third) && are_alone
        }
        // This one can never mate, so other pawns are harmless if they cannot meet or run.
        Some(_) => {
            is_sheltered
                && ours.is_subset(lane)
                && spare.is_subset(relative_set(attacker, Bitboard::NORTH) & !beside(lane))
        }
    };
    holds
        && distance(our_king, next) > 1
        // Zugzwang could force the pawn to capture, and to open the file.
        && !pawn_attacks(!attacker, theirs).intersects(position.by_color(attacker))
}

/// Every pawn is or will be blocked for good, and nothing can ever capture one.
pub(super) fn is_locked(position: &Position) -> bool {
    let is_stuck = |side| {
        let own_paths = paths(position, side);
        let targets = position.by_color(!side) | paths(position, !side);
        position.pieces(side, Role::Pawn).is_subset(own_paths)
            && !pawn_attacks(side, own_paths).intersects(targets)
    };
    Color::ALL.into_iter().all(is_stuck)
        && !Color::ALL.into_iter().any(|side| can_break_in(position, side))
}

/// Whether only the kings are left beside locked pawns, which draws by the rules.
pub fn is_dead(position: &Position) -> bool {
    Color::ALL.into_iter().all(|side| position.non_pawn_pieces(side).is_empty())
        && is_locked(position)
        && !position.legal_moves().iter().any(|mv| mv.is_en_passant())
}

/// The pawns that have an enemy pawn right in front of them.
fn rammed(position: &Position, side: Color) -> Bitboard {
    position.pieces(side, Role::Pawn) & forward(!side, position.pieces(!side, Role::Pawn))
}

/// The rammed pawns, and those right behind them.
fn fixed(position: &Position, side: Color) -> Bitboard {
    let rammed = rammed(position, side);
    rammed | position.pieces(side, Role::Pawn) & forward(!side, rammed)
}

/// The squares of the rammed pawns, and those that the pawns behind them have or can step to.
fn paths(position: &Position, side: Color) -> Bitboard {
    let (pawns, rammed) = (position.pieces(side, Role::Pawn), rammed(position, side));
    rammed | (pawns | ahead(side, pawns)) & ahead(!side, rammed)
}

fn can_break_in(position: &Position, us: Color) -> bool {
    let (bishops, targets) = (position.pieces(us, Role::Bishop), paths(position, !us));
    let has_a_target = |colour: Bitboard| colour.intersects(bishops) && colour.intersects(targets);
    let passable = !fixed(position, us) & !pawn_attacks(!us, fixed(position, !us));
    let (mut reached, mut before) = (Bitboard::from(position.king(us)), Bitboard::EMPTY);
    while reached != before {
        before = reached;
        reached |= neighbours(reached) & passable;
    }
    has_a_target(Bitboard::LIGHT_SQUARES)
        || has_a_target(Bitboard::DARK_SQUARES)
        || reached.intersects(targets)
}
