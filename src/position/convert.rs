//! To and from shakmaty, which reads and writes every notation.

use shakmaty::{
    Bitboard, Board, CastlingMode, Chess, Color, EnPassantMode, Piece, Position as _, Role, Setup,
    Square,
};

use super::{Keys, Material, Position, PositionError, fen};

/// More would overflow the move list and the material key.
pub const MAX_MEN_A_SIDE: usize = 20;

impl Default for Position {
    /// The starting position.
    fn default() -> Position {
        Position::from_small_chess(&Chess::default())
    }
}

impl TryFrom<&Chess> for Position {
    type Error = PositionError;

    fn try_from(chess: &Chess) -> Result<Position, PositionError> {
        for color in Color::ALL {
            let men = chess.board().by_color(color).count();
            if men > MAX_MEN_A_SIDE {
                return Err(PositionError::TooManyMen { color, men });
            }
        }
        Ok(Position::from_small_chess(chess))
    }
}

impl Position {
    /// Sets up men that are known to make a legal position, with no right to take en passant.
    pub(super) fn from_men(
        men: impl IntoIterator<Item = (Square, Piece)>,
        turn: Color,
        castling_rooks: Bitboard,
    ) -> Position {
        let mut position = Position {
            by_role: [Bitboard::EMPTY; 6],
            by_color: [Bitboard::EMPTY; 2],
            roles: [Role::Pawn; 64],
            kings: [Square::A1; 2],
            keys: Keys::default(),
            material: Material::default(),
            checkers: Bitboard::EMPTY,
            pinned: Bitboard::EMPTY,
            screens: Bitboard::EMPTY,
            castling_rooks: Bitboard::EMPTY,
            en_passant: None,
            turn,
            halfmoves: 0,
        };
        for (square, piece) in men {
            position.put(piece, square);
        }
        position.find_king(Color::White);
        position.find_king(Color::Black);
        if turn == Color::White {
            position.keys.toggle_turn();
        }
        position.toggle_castling(castling_rooks);
        position.find_checks_and_pins();
        position
    }

    fn from_small_chess(chess: &Chess) -> Position {
        let mut position =
            Position::from_men(chess.board(), chess.turn(), chess.castles().castling_rights());
        position.halfmoves = chess.halfmoves().try_into().unwrap_or(u16::MAX);
        if let Some(square) = chess.ep_square(EnPassantMode::Always) {
            position.offer_en_passant(square);
        }
        position
    }

    /// The men on their squares.
    pub fn board(&self) -> Board {
        self.occupied()
            .into_iter()
            .filter_map(|square| Some((square, self.piece_at(square)?)))
            .collect()
    }

    /// Everything that a FEN holds. The move number is 1.
    pub fn to_setup(self) -> Setup {
        Setup {
            board: self.board(),
            turn: self.turn,
            castling_rights: self.castling_rooks,
            ep_square: self.en_passant,
            halfmoves: self.halfmoves.into(),
            ..Setup::empty()
        }
    }

    /// Whether it has a right to castle that standard chess does not know.
    pub fn needs_chess960(self) -> bool {
        CastlingMode::detect(&self.to_setup()) == CastlingMode::Chess960
    }

    /// The same position in shakmaty's form.
    pub fn to_chess(self) -> Chess {
        fen::forgiving_chess(self.to_setup(), CastlingMode::Chess960).expect("a Position is legal")
    }

    /// The position as a FEN, with move number 1.
    #[cfg(any(test, feature = "internals"))]
    pub fn to_fen(self) -> shakmaty::fen::Fen {
        super::Game::from(self).to_fen()
    }

    /// The position with the colours swapped and the board turned over.
    #[cfg(any(test, feature = "internals"))]
    #[must_use]
    pub fn mirrored(&self) -> Position {
        let mut setup = self.to_setup();
        setup.mirror();
        Position::from_setup(setup, CastlingMode::Chess960).expect("the mirror image is as legal")
    }
}
