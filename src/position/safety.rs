//! Whether a piece is safe, as a player sees it without playing out the exchange.

use shakmaty::{Bitboard, ByRole, Color, Role, Square, attacks};

use super::{Position, geometry};

/// The traditional values. A king is worth more than all.
pub fn points(role: Role) -> i32 {
    *ByRole { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 100 }.get(role)
}

impl Position {
    /// The pieces of one side that attack a square.
    pub fn attackers_of(&self, square: Square, side: Color) -> Bitboard {
        self.attackers(square, self.occupied()) & self.by_color(side)
    }

    /// The squares that the piece on `square` attacks.
    pub fn attacks_from(&self, square: Square) -> Bitboard {
        match self.piece_at(square) {
            Some(piece) if piece.role == Role::Pawn => attacks::pawn_attacks(piece.color, square),
            Some(piece) => geometry::piece_attacks(piece.role, square, self.occupied()),
            None => Bitboard::EMPTY,
        }
    }

    /// The side of the piece on `square`, which must be occupied.
    pub fn owner(&self, square: Square) -> Color {
        Color::from_white(self.by_color(Color::White).contains(square))
    }

    /// The [`points`] of the piece on `square`.
    pub fn worth(&self, square: Square) -> i32 {
        points(self.role_on(square))
    }

    /// Whether no piece could take back on `square`, even from behind an enemy that took there.
    pub fn is_loose(&self, square: Square) -> bool {
        let side = self.owner(square);
        let takers = self.attackers_of(square, !side) & !self.by_role(Role::King);
        let defends = |taker: Bitboard| {
            self.attackers(square, self.occupied() & !taker).intersects(self.by_color(side))
        };
        !defends(Bitboard::EMPTY) && !takers.into_iter().any(|taker| defends(taker.into()))
    }

    /// Whether the piece on `square` can be taken for nothing, or by a cheaper one.
    pub fn is_en_prise(&self, square: Square) -> bool {
        let takers = self.attackers_of(square, !self.owner(square));
        takers.any() && self.is_loose(square)
            || takers.into_iter().any(|taker| self.worth(taker) < self.worth(square))
    }
}
