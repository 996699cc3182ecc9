//! A chess position built for the search: small, `Copy`, with its keys, pins and checkers.
//!
//! shakmaty owns the rules, the notations and the attack tables. Its own move generation is too
//! slow for the inner loop, so this module generates and plays moves on its tables, and the
//! property tests hold every answer against shakmaty's.

mod castling;
mod convert;
mod game;
mod generate;
pub mod geometry;
mod keys;
mod material;
mod moves;
#[cfg(feature = "train")]
mod packed;
mod perft;
mod play;
mod safety;
mod see;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod validate;

pub use convert::{MAX_PIECES_A_SIDE, SetupError};
pub use game::Game;
pub use generate::MoveSink;
pub use keys::Keys;
pub use material::Material;
pub use moves::{MAX_MOVES, Move, MoveList};
#[cfg(feature = "train")]
pub use packed::PackedBoard;
pub use perft::perft;
pub use safety::points;

use shakmaty::{Bitboard, Color, Piece, Role, Square, attacks};

/// Plies without a capture or a pawn move after which the game is drawn.
pub const FIFTY_MOVES: u16 = 100;

/// A legal position of standard chess or Chess960.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    by_role: [Bitboard; 6],
    by_color: [Bitboard; 2],
    /// An empty square holds a pawn, which is what a capture en passant takes.
    roles: [Role; 64],
    kings: [Square; 2],
    keys: Keys,
    material: Material,
    checkers: Bitboard,
    /// The pieces of both sides that are pinned to their own king.
    pinned: Bitboard,
    /// The pieces of both sides that alone stand between their own slider and the enemy king.
    blockers: Bitboard,
    /// The rooks that may still castle.
    castling_rooks: Bitboard,
    /// Set only when the capture is legal, or repetitions would be missed.
    en_passant: Option<Square>,
    turn: Color,
    halfmoves: u16,
}

/// A role's place in a table, from 0 for the pawn to 5 for the king.
#[inline(always)]
pub const fn role_index(role: Role) -> usize {
    role as usize - 1
}

impl Position {
    /// The side to move.
    #[inline(always)]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// All the pieces.
    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.by_color[0] | self.by_color[1]
    }

    /// One side's pieces.
    #[inline(always)]
    pub fn by_color(&self, color: Color) -> Bitboard {
        self.by_color[color as usize]
    }

    /// Both sides' pieces of one role.
    #[inline(always)]
    pub fn by_role(&self, role: Role) -> Bitboard {
        self.by_role[role_index(role)]
    }

    /// One side's pieces of one role.
    #[inline(always)]
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.by_color(color) & self.by_role(role)
    }

    /// Both sides' bishops and queens.
    #[inline(always)]
    pub fn diagonal_sliders(&self) -> Bitboard {
        self.by_role(Role::Bishop) | self.by_role(Role::Queen)
    }

    /// Both sides' rooks and queens.
    #[inline(always)]
    pub fn straight_sliders(&self) -> Bitboard {
        self.by_role(Role::Rook) | self.by_role(Role::Queen)
    }

    /// One side's knights, bishops, rooks and queens.
    #[inline(always)]
    pub fn non_pawn_pieces(&self, color: Color) -> Bitboard {
        self.by_color(color) & !(self.by_role(Role::Pawn) | self.by_role(Role::King))
    }

    /// Where a side's king stands.
    #[inline(always)]
    pub fn king(&self, color: Color) -> Square {
        self.kings[color as usize]
    }

    /// The role on a square.
    #[inline(always)]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        self.occupied().contains(square).then(|| self.role_on(square))
    }

    /// The role on a square that is known to be occupied.
    #[inline(always)]
    pub fn role_on(&self, square: Square) -> Role {
        self.roles[square.to_usize()]
    }

    /// The piece on a square.
    #[inline(always)]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::from_white(self.by_color(Color::White).contains(square));
        self.role_at(square).map(|role| role.of(color))
    }

    /// The role that a legal move moves.
    #[inline(always)]
    pub fn mover(&self, mv: Move) -> Role {
        self.role_on(mv.from())
    }

    /// The role that a legal move captures.
    #[inline(always)]
    pub fn victim(&self, mv: Move) -> Option<Role> {
        mv.is_capture().then(|| self.role_on(mv.to()))
    }

    /// The Zobrist key. It counts an en-passant square only where the capture is legal.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.keys.whole
    }

    /// The keys of the position and of its parts.
    #[inline(always)]
    pub fn keys(&self) -> &Keys {
        &self.keys
    }

    /// How many pieces of each kind there are.
    #[inline(always)]
    pub fn material(&self) -> Material {
        self.material
    }

    /// Whether the side to move is in check.
    #[inline(always)]
    pub fn in_check(&self) -> bool {
        self.checkers.any()
    }

    /// The pieces of both sides that are pinned to their own king.
    #[inline(always)]
    pub fn pinned(&self) -> Bitboard {
        self.pinned
    }

    /// The pieces of both sides that would uncover a check by leaving their line.
    #[inline(always)]
    pub fn blockers(&self) -> Bitboard {
        self.blockers
    }

    /// The rooks of both sides that may still castle.
    #[inline(always)]
    pub fn castling_rooks(&self) -> Bitboard {
        self.castling_rooks
    }

    /// Plies since the last capture or pawn move.
    #[inline(always)]
    pub fn halfmoves(&self) -> u16 {
        self.halfmoves
    }

    /// How many pieces the smaller army has, its king included.
    #[inline(always)]
    pub fn fewest_pieces(&self) -> usize {
        self.by_color[0].count().min(self.by_color[1].count())
    }

    /// Whether the side to move is mated.
    pub fn is_checkmate(&self) -> bool {
        self.in_check() && self.legal_moves().is_empty()
    }

    /// Whether a legal move checks. It may be wrong about castling and en passant.
    #[inline(always)]
    pub fn gives_check(&self, mv: Move) -> bool {
        let attacked = match mv.promotion().unwrap_or(self.mover(mv)) {
            Role::Pawn => attacks::pawn_attacks(self.turn, mv.to()),
            role => geometry::piece_attacks(role, mv.to(), self.occupied().without(mv.from())),
        };
        let king = self.king(!self.turn);
        attacked.contains(king)
            || self.blockers.contains(mv.from()) && !attacks::aligned(king, mv.from(), mv.to())
    }

    /// The pieces of both sides that attack `square` when only `occupied` blocks.
    #[inline(always)]
    pub fn attackers(&self, square: Square, occupied: Bitboard) -> Bitboard {
        let pawns =
            |color: Color| attacks::pawn_attacks(!color, square) & self.pieces(color, Role::Pawn);
        pawns(Color::White) | pawns(Color::Black) | self.piece_attackers(square, occupied)
    }

    #[inline(always)]
    fn piece_attackers(&self, square: Square, occupied: Bitboard) -> Bitboard {
        attacks::knight_attacks(square) & self.by_role(Role::Knight)
            | attacks::king_attacks(square) & self.by_role(Role::King)
            | attacks::bishop_attacks(square, occupied) & self.diagonal_sliders()
            | attacks::rook_attacks(square, occupied) & self.straight_sliders()
    }

    /// Whether `color` attacks `square` when only `occupied` blocks.
    #[inline(always)]
    fn is_attacked(&self, square: Square, color: Color, occupied: Bitboard) -> bool {
        (attacks::pawn_attacks(!color, square) & self.by_role(Role::Pawn)
            | self.piece_attackers(square, occupied))
        .intersects(self.by_color(color))
    }

    /// Every square that the pieces of one side and role attack.
    #[inline(always)]
    pub fn attacks_of(&self, color: Color, role: Role) -> Bitboard {
        let pieces = self.pieces(color, role);
        if role == Role::Pawn {
            return geometry::pawn_attacks(color, pieces);
        }
        let mut attacked = Bitboard::EMPTY;
        for square in pieces {
            attacked |= geometry::piece_attacks(role, square, self.occupied());
        }
        attacked
    }
}
