//! Making moves, on a copy of the position.

use shakmaty::{Bitboard, Color, Piece, Role, Square, attacks};

use super::{
    Move, Position,
    geometry::{first_square, open_lines},
    role_index,
};

impl Position {
    /// The position after a legal move.
    #[inline(always)]
    #[must_use]
    pub fn after(&self, mv: Move) -> Position {
        let mut next = *self;
        next.play(mv);
        next
    }

    /// The position after the side to move, which is not in check, passes.
    #[inline(always)]
    #[must_use]
    pub fn after_pass(&self) -> Position {
        let mut next = *self;
        next.hand_over();
        next
    }

    /// Plays a legal move.
    #[inline(always)]
    pub fn play(&mut self, mv: Move) {
        let us = self.turn;
        let mover = self.mover(mv).of(us);
        let victim = self.victim(mv);
        if self.castling_rooks.any() {
            self.forfeit_castling(mover, mv);
        }
        self.hand_over();

        if let Some(victim) = victim {
            self.remove(victim.of(!us), mv.victim_square());
            self.halfmoves = 0;
        }
        if mv.is_castle() {
            let (king_to, rook_to) = mv.castled_squares();
            self.lift(us.rook(), mv.to());
            self.shift(mover, mv.from(), king_to);
            self.set_down(us.rook(), rook_to);
        } else if let Some(role) = mv.promotion() {
            self.remove(mover, mv.from());
            self.put(role.of(us), mv.to());
        } else {
            self.shift(mover, mv.from(), mv.to());
        }
        self.find_king(us);
        self.find_checks_and_pins();

        if mover.role == Role::Pawn {
            self.halfmoves = 0;
            let (from, to) = (mv.from() as u32, mv.to() as u32);
            if from.abs_diff(to) == 16 {
                self.offer_en_passant(Square::new((from + to) / 2 % 64));
            }
        }
    }

    /// Gives the move to the other side.
    #[inline(always)]
    fn hand_over(&mut self) {
        self.turn = !self.turn;
        self.keys.toggle_turn();
        self.halfmoves = self.halfmoves.saturating_add(1);
        if let Some(square) = self.en_passant.take() {
            self.keys.toggle_en_passant(square);
        }
    }

    #[inline(always)]
    fn forfeit_castling(&mut self, mover: Piece, mv: Move) {
        let mut touched = Bitboard::from(mv.from()).with(mv.to());
        if mover.role == Role::King {
            touched |= self.by_color(mover.color);
        }
        self.toggle_castling(touched & self.castling_rooks);
    }

    #[inline(always)]
    pub(super) fn offer_en_passant(&mut self, square: Square) {
        if self.en_passant_capturers(square).any() {
            self.en_passant = Some(square);
            self.keys.toggle_en_passant(square);
        }
    }

    #[inline(always)]
    pub(super) fn put(&mut self, piece: Piece, square: Square) {
        self.set_down(piece, square);
        self.material.add(piece, square);
    }

    #[inline(always)]
    fn remove(&mut self, piece: Piece, square: Square) {
        self.lift(piece, square);
        self.material.remove(piece, square);
    }

    #[inline(always)]
    fn shift(&mut self, piece: Piece, from: Square, to: Square) {
        self.toggle(piece, [from, to]);
        self.roles[from.to_usize()] = Role::Pawn;
        self.roles[to.to_usize()] = piece.role;
    }

    #[inline(always)]
    fn lift(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, [square]);
        self.roles[square.to_usize()] = Role::Pawn;
    }

    #[inline(always)]
    fn set_down(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, [square]);
        self.roles[square.to_usize()] = piece.role;
    }

    #[inline(always)]
    fn toggle<const N: usize>(&mut self, piece: Piece, squares: [Square; N]) {
        let changed = squares.into_iter().fold(Bitboard::EMPTY, |changed, square| changed ^ square);
        self.by_role[role_index(piece.role)] ^= changed;
        self.by_color[piece.color as usize] ^= changed;
        self.keys.toggle_piece(piece, squares);
    }

    #[inline(always)]
    pub(super) fn find_king(&mut self, color: Color) {
        self.kings[color as usize] = first_square(self.pieces(color, Role::King));
    }

    #[inline(always)]
    pub(super) fn find_checks_and_pins(&mut self) {
        let (us, king) = (self.turn, self.king(self.turn));
        self.checkers = attacks::knight_attacks(king) & self.pieces(!us, Role::Knight)
            | attacks::pawn_attacks(us, king) & self.pieces(!us, Role::Pawn);
        (self.pinned, self.blockers) = (Bitboard::EMPTY, Bitboard::EMPTY);
        self.follow_lines_to_king(Color::White);
        self.follow_lines_to_king(Color::Black);
    }

    #[inline(always)]
    fn follow_lines_to_king(&mut self, color: Color) {
        let king = self.king(color);
        let [diagonals, lines] = open_lines(king);
        let aiming = diagonals & self.diagonal_sliders() | lines & self.straight_sliders();
        for slider in aiming & self.by_color(!color) {
            let blockers = attacks::between(king, slider) & self.occupied();
            if blockers.is_empty() {
                self.checkers.add(slider);
            } else if !blockers.more_than_one() {
                self.pinned |= blockers & self.by_color(color);
                self.blockers |= blockers & self.by_color(!color);
            }
        }
    }
}
