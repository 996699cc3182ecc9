//! A position with as much of its past as the rules need.

use std::num::NonZeroU32;

use shakmaty::{CastlingMode, Color, Setup, fen::Fen};

use super::{FIFTY_MOVES, Move, Position, PositionError};

/// A position, its move number, and the earlier positions that could still be repeated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    earlier_keys: Vec<u64>,
    move_number: NonZeroU32,
}

impl Default for Game {
    fn default() -> Game {
        Game::from(Position::default())
    }
}

impl From<Position> for Game {
    fn from(position: Position) -> Game {
        Game { position, earlier_keys: Vec::new(), move_number: NonZeroU32::MIN }
    }
}

impl Game {
    /// As [`Game::read`], where the castling rules are known.
    pub fn from_fen(text: &str, mode: CastlingMode) -> Result<Game, PositionError> {
        Game::read(text, Some(mode))
    }

    /// Starts from a position and its move number, as forgivingly as [`Position::from_setup`].
    pub(super) fn from_setup(setup: Setup, mode: CastlingMode) -> Result<Game, PositionError> {
        let move_number = setup.fullmoves;
        Ok(Game { move_number, ..Game::from(Position::from_setup(setup, mode)?) })
    }

    /// The present position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The keys since the last capture, pawn move or pass, oldest first, without the present one.
    pub fn earlier_keys(&self) -> &[u64] {
        &self.earlier_keys
    }

    /// The number of the move being played, from 1.
    pub fn move_number(&self) -> u32 {
        self.move_number.get()
    }

    /// The present position as a FEN.
    pub fn to_fen(&self) -> Fen {
        self.position.fen_at_move(self.move_number())
    }

    /// Plays a legal move, or passes for [`Move::NONE`] when not in check.
    pub fn play(&mut self, mv: Move) {
        // The fifty-move rule has ended the game long before, so a copy can stay cheap.
        if self.earlier_keys.len() == 4 * usize::from(FIFTY_MOVES) {
            self.earlier_keys.drain(..2 * usize::from(FIFTY_MOVES));
        }
        self.earlier_keys.push(self.position.key());
        if self.position.turn() == Color::Black {
            self.move_number = self.move_number.saturating_add(1);
        }
        self.position =
            if mv.is_some() { self.position.after(mv) } else { self.position.after_pass() };
        if self.position.halfmoves() == 0 || !mv.is_some() {
            self.earlier_keys.clear();
        }
    }

    /// The game after some legal moves or passes.
    #[must_use]
    pub fn after(&self, moves: &[Move]) -> Game {
        let mut game = self.clone();
        moves.iter().for_each(|&mv| game.play(mv));
        game
    }
}

impl Position {
    /// The position as a FEN with this move number.
    pub fn fen_at_move(&self, number: u32) -> Fen {
        let fullmoves = NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN);
        Fen::try_from_setup(Setup { fullmoves, ..self.to_setup() })
            .unwrap_or_else(|lossy| lossy.ignore())
    }
}
