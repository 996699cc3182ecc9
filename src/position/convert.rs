//! To and from shakmaty, which reads and writes every notation.

use shakmaty::{
    Bitboard, Board, CastlingMode, Chess, Color, EnPassantMode, Piece, Position as _,
    PositionError, PositionErrorKinds as Kinds, Role, Setup, Square,
};

use super::{Keys, Material, Position};

/// More would overflow the move list and the material key.
pub const MAX_PIECES_A_SIDE: usize = 20;

/// Why a position cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// The rules cannot be applied to it.
    #[error("illegal position: {0}")]
    Illegal(&'static str),
    /// A side has more pieces, with its pawns and king, than the engine has room for.
    #[error("illegal position: {0} has {1} pieces, and the limit is {MAX_PIECES_A_SIDE}")]
    TooManyPieces(Color, usize),
}

impl Default for Position {
    /// The starting position.
    fn default() -> Position {
        Position::from_small_chess(&Chess::default())
    }
}

impl TryFrom<&Chess> for Position {
    type Error = SetupError;

    fn try_from(chess: &Chess) -> Result<Position, SetupError> {
        for color in Color::ALL {
            let pieces = chess.board().by_color(color).count();
            if pieces > MAX_PIECES_A_SIDE {
                return Err(SetupError::TooManyPieces(color, pieces));
            }
        }
        Ok(Position::from_small_chess(chess))
    }
}

impl Position {
    /// Drops the rights that cannot be used, and lets in the extra pieces and impossible checks of
    /// position editors.
    pub fn from_setup(setup: Setup, mode: CastlingMode) -> Result<Position, SetupError> {
        Position::try_from(&forgiving_chess(setup, mode)?)
    }

    /// Sets up pieces that are known to make a legal position, with no right to take en passant.
    #[inline(always)]
    pub(super) fn from_pieces(
        pieces: impl IntoIterator<Item = (Square, Piece)>,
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
            blockers: Bitboard::EMPTY,
            castling_rooks: Bitboard::EMPTY,
            en_passant: None,
            turn,
            halfmoves: 0,
        };
        for (square, piece) in pieces {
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
            Position::from_pieces(chess.board(), chess.turn(), chess.castles().castling_rights());
        position.halfmoves = chess.halfmoves().try_into().unwrap_or(u16::MAX);
        if let Some(square) = chess.ep_square(EnPassantMode::Always) {
            position.offer_en_passant(square);
        }
        position
    }

    /// The pieces on their squares.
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
        forgiving_chess(self.to_setup(), CastlingMode::Chess960).expect("a Position is legal")
    }

    /// The position as a FEN, with move number 1.
    #[cfg(any(test, feature = "internals"))]
    pub fn to_fen(self) -> shakmaty::fen::Fen {
        super::Game::from(self).to_fen()
    }

    /// The position with the colours swapped and the board turned over.
    #[cfg(any(test, feature = "internals", feature = "train"))]
    #[must_use]
    pub fn mirrored(&self) -> Position {
        let mut setup = self.to_setup();
        setup.mirror();
        Position::from_setup(setup, CastlingMode::Chess960).expect("the mirror image is as legal")
    }
}

fn forgiving_chess(setup: Setup, mode: CastlingMode) -> Result<Chess, SetupError> {
    setup
        .position::<Chess>(mode)
        .or_else(PositionError::ignore_invalid_castling_rights)
        .or_else(PositionError::ignore_invalid_ep_square)
        .or_else(PositionError::ignore_too_much_material)
        .or_else(PositionError::ignore_impossible_check)
        .map_err(|error| SetupError::Illegal(cause(error.kinds())))
}

fn cause(kinds: Kinds) -> &'static str {
    [
        (Kinds::EMPTY_BOARD, "the board is empty, without even a king"),
        (Kinds::MISSING_KING, "a side has no king"),
        (Kinds::TOO_MANY_KINGS, "a side has more than one king"),
        (Kinds::PAWNS_ON_BACKRANK, "a pawn is on the first or last rank"),
        (Kinds::OPPOSITE_CHECK, "the side that is not to move is in check"),
    ]
    .into_iter()
    .find_map(|(kind, cause)| kinds.contains(kind).then_some(cause))
    .unwrap_or("it belongs to a variant other than chess or Chess960")
}
