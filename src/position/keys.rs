//! Zobrist keys, kept up to date move by move.

use std::hint::select_unpredictable;

use shakmaty::{
    Bitboard, CastlingSide, Color, Piece, Role, Square,
    zobrist::{Zobrist64, ZobristValue},
};

use super::{Move, MoveList, Position};

const FIFTY_MOVES_IN_SIGHT: u16 = 80;

/// The keys of a position and of the parts that caches and histories are filed under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys {
    /// Everything.
    pub whole: u64,
    /// Each side's pieces other than pawns, by colour, and then both sides' pawns.
    parts: [u64; 3],
}

impl Keys {
    const PAWNS: usize = 2;

    /// Both sides' pawns.
    #[inline(always)]
    pub fn pawns(&self) -> u64 {
        self.parts[Keys::PAWNS]
    }

    /// One side's other pieces.
    #[inline(always)]
    pub fn pieces(&self, color: Color) -> u64 {
        self.parts[color as usize]
    }

    #[inline(always)]
    pub(super) fn toggle_piece<const N: usize>(&mut self, piece: Piece, squares: [Square; N]) {
        let key = squares.into_iter().fold(0, |key, square| key ^ piece_key(piece, square));
        let part =
            select_unpredictable(piece.role == Role::Pawn, Keys::PAWNS, piece.color as usize);
        self.whole ^= key;
        self.parts[part] ^= key;
    }

    #[inline(always)]
    pub(super) fn toggle_turn(&mut self) {
        self.whole ^= Zobrist64::zobrist_for_white_turn().0;
    }

    #[inline(always)]
    pub(super) fn toggle_en_passant(&mut self, square: Square) {
        self.whole ^= Zobrist64::zobrist_for_en_passant_file(square.file()).0;
    }
}

#[inline(always)]
fn piece_key(piece: Piece, square: Square) -> u64 {
    Zobrist64::zobrist_for_piece(square, piece).0
}

impl Position {
    /// Grants or takes away the right to castle with each of `rooks`.
    #[inline(always)]
    pub(super) fn toggle_castling(&mut self, rooks: Bitboard) {
        self.castling_rooks ^= rooks;
        for rook in rooks {
            let color = Color::from_white(Bitboard::SOUTH.contains(rook));
            let side = CastlingSide::from_king_side(rook > self.king(color));
            self.keys.whole ^= Zobrist64::zobrist_for_castling_right(color, side).0;
        }
    }

    /// The key in the transposition table. With the fifty-move rule in sight, a score holds only for
    /// the same halfmove clock.
    #[inline(always)]
    pub fn table_key(&self) -> u64 {
        let urgency = self.halfmoves.saturating_sub(FIFTY_MOVES_IN_SIGHT);
        self.key() ^ u64::from(urgency).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    /// The key after `mv`, wrong only for special moves: good enough to prefetch by.
    #[inline(always)]
    pub fn likely_key_after(&self, mv: Move) -> u64 {
        let mover = self.mover(mv).of(self.turn);
        let mut keys = self.keys;
        keys.toggle_turn();
        let moved = keys.whole ^ piece_key(mover, mv.from()) ^ piece_key(mover, mv.to());
        let victim = piece_key(self.role_on(mv.to()).of(!self.turn), mv.to());
        moved ^ select_unpredictable(mv.is_capture(), victim, 0)
    }

    /// Whether a move that can be taken back leads to the position with this key.
    #[inline(never)]
    pub fn can_step_to(&self, key: u64) -> bool {
        let mut moves = MoveList::new();
        self.add_quiet_moves(&mut moves);
        moves.into_iter().any(|mv| self.likely_key_after(mv) == key)
    }

    /// The key of the pawns and both kings.
    #[inline(always)]
    pub fn pawn_and_king_key(&self) -> u64 {
        self.keys.pawns()
            ^ piece_key(Color::White.king(), self.king(Color::White))
            ^ piece_key(Color::Black.king(), self.king(Color::Black))
    }
}
