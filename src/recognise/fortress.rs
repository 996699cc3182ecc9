//! Textbook draws that the material does not show, each as a rule on where the pieces stand.

use shakmaty::{Color, File, Rank, Role, Square, attacks};

use crate::position::{
    Position,
    geometry::{distance, first_square, relative},
};

/// The board as one side sees it, mirrored so that a pawn is on the queen's side.
#[derive(Clone, Copy)]
struct View {
    side: Color,
    mirrored: bool,
}

impl View {
    fn of(side: Color, pawn: Square) -> View {
        View { side, mirrored: pawn.file() >= File::E }
    }

    fn square(self, square: Square) -> Square {
        relative(self.side, if self.mirrored { square.flip_horizontal() } else { square })
    }

    fn piece(self, position: &Position, color: Color, role: Role) -> Square {
        self.square(first_square(position.pieces(color, role)))
    }
}

/// A rook's or bishop's pawn on the seventh draws against the queen, by stalemate in the corner, if
/// its king is with it, the other king is far off, and the queen has not blocked it.
pub(super) fn pawn_on_the_seventh(position: &Position, strong: Color) -> bool {
    let view = View::of(!strong, first_square(position.by_role(Role::Pawn)));
    let [pawn, king] = [Role::Pawn, Role::King].map(|role| view.piece(position, !strong, role));
    let [queen, attacker] =
        [Role::Queen, Role::King].map(|role| view.piece(position, strong, role));
    let queening = Square::from_coords(pawn.file(), Rank::Eighth);
    let has_move = position.turn() == strong;
    let far = 4 + i32::from(has_move);
    let (is_close, least_distance) = match pawn {
        Square::A7 => (distance(king, Square::A8) <= 1, far),
        Square::C7 if king.file() <= File::B => (king.rank() >= Rank::Seventh, 3),
        Square::C7 => (distance(king, queening) <= 1, far),
        _ => return false,
    };
    // From c8 the queen mates a king in the corner, or blocks the pawn that it has left.
    let reaches_c8 = position.attacks_from(view.square(queen)).contains(view.square(Square::C8));
    let is_caught = has_move && king.file() == File::A && reaches_c8;
    is_close && queen != queening && !is_caught && distance(attacker, pawn) >= least_distance
}

/// A pawn on its second rank, off the edge, with its king behind or beside it, holds the rook on the
/// third. That keeps the attacking king out, and the queen can do nothing alone. Pawns that
/// are far advanced may do better than draw.
pub(super) fn rook_and_pawn(position: &Position, strong: Color) -> bool {
    let weak = !strong;
    let rook = first_square(position.pieces(weak, Role::Rook));
    let rank = |square| relative(weak, square).rank();
    let is_anchor = |pawn: Square| {
        rank(pawn) == Rank::Second
            && !matches!(pawn.file(), File::A | File::H)
            && distance(pawn, position.king(weak)) == 1
    };
    let guards = attacks::pawn_attacks(strong, rook) & position.by_role(Role::Pawn);
    rank(position.king(weak)) <= Rank::Second
        && rank(position.king(strong)) > Rank::Third
        && guards.into_iter().any(is_anchor)
        && position.by_role(Role::Pawn).into_iter().all(|pawn| rank(pawn) <= Rank::Fourth)
}

/// The attacking rook stands in front of its rook's pawn. The defending king waits on the far wing,
/// safe from a skewer, and its rook attacks the pawn from the side, or checks from the f-file, or
/// goes behind it once it is on the seventh. The attacking king finds no shelter.
pub(super) fn vancura(position: &Position, strong: Color) -> bool {
    let view = View::of(strong, first_square(position.by_role(Role::Pawn)));
    let [pawn, rook, attacker] =
        [Role::Pawn, Role::Rook, Role::King].map(|role| view.piece(position, strong, role));
    let [defence, king] = [Role::Rook, Role::King].map(|role| view.piece(position, !strong, role));
    if pawn.file() != File::A || rook.file() != File::A || rook < pawn || king.file() < File::G {
        return false;
    }
    if pawn == Square::A7 {
        return king.rank() == Rank::Seventh && defence.file() == File::A;
    }
    let is_in_place =
        king.rank() == Rank::Seventh || king.rank() == Rank::Sixth && rook == Square::A7;
    let from_the_side = defence.rank() == pawn.rank() && defence.file() >= File::C;
    let can_check = defence.file() == File::F && attacker.file() <= File::D;
    is_in_place && (from_the_side || can_check)
}
