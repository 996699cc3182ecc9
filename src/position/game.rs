//! A position with as much of its past as the rules need.

use std::num::NonZeroU32;

use shakmaty::{ByColor, CastlingMode, Color, Role, Setup, Square, attacks, fen::Fen};

use super::{FIFTY_MOVES, Material, Move, Position, SetupError, geometry::forward};

/// A position, its move number, and the earlier positions that could still be repeated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    earlier_keys: Vec<u64>,
    move_number: NonZeroU32,
    /// The latest first, and none where it is not known.
    last_moves: [Move; 2],
    /// Before the present run of captures and checks. None until a move has been played.
    material_before_exchange: Option<Material>,
    /// Each side's last capture in that run: its square and its victim.
    captures: ByColor<Option<(Square, Role)>>,
    /// The square that a pawn has just passed over, whether or not it can be taken there.
    passed_over: Option<Square>,
}

impl Default for Game {
    fn default() -> Game {
        Game::from(Position::default())
    }
}

impl From<Position> for Game {
    fn from(position: Position) -> Game {
        Game {
            position,
            earlier_keys: Vec::new(),
            move_number: NonZeroU32::MIN,
            last_moves: [Move::NONE; 2],
            material_before_exchange: None,
            captures: ByColor::default(),
            passed_over: None,
        }
    }
}

impl Game {
    /// Starts from a position and its move number, as forgivingly as [`Position::from_setup`].
    pub fn from_setup(setup: Setup, mode: CastlingMode) -> Result<Game, SetupError> {
        let (move_number, passed_over) = (setup.fullmoves, setup.ep_square);
        Ok(Game { move_number, passed_over, ..Game::from(Position::from_setup(setup, mode)?) })
    }

    /// The present position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The keys since the last capture, pawn move or pass, oldest first, without the present one.
    pub fn earlier_keys(&self) -> &[u64] {
        &self.earlier_keys
    }

    /// The opponent's last move and the mover's own, or none where they are not known.
    pub fn last_moves(&self) -> [Move; 2] {
        self.last_moves
    }

    /// The material before the present run of captures, checks and answers to checks, if it is known.
    pub fn material_before_exchange(&self) -> Option<Material> {
        self.material_before_exchange
    }

    /// What the last move captured.
    pub fn last_victim(&self) -> Option<Role> {
        let capture =
            self.captures.get(!self.position.turn()).filter(|_| self.last_moves[0].is_capture());
        capture.map(|(_, victim)| victim)
    }

    /// What the opponent of `side` has just captured, if `mv` takes back on the same square.
    pub fn avenged_by(&self, side: Color, mv: Move) -> Option<Role> {
        let capture =
            self.captures.get(!side).filter(|&(square, _)| mv.is_capture() && mv.to() == square);
        capture.map(|(_, victim)| victim)
    }

    /// The same game, as if no exchange were in progress.
    #[must_use]
    pub fn without_exchange(self) -> Game {
        Game {
            material_before_exchange: Some(self.position.material()),
            captures: ByColor::default(),
            ..self
        }
    }

    /// Forgets the positions before the last so many, so that they cannot be repeated.
    pub fn remember_only(&mut self, plies: usize) {
        self.earlier_keys.drain(..self.earlier_keys.len().saturating_sub(plies));
    }

    /// Sets the fifty-move counter back, if it is beyond so many plies.
    pub fn limit_fifty_move_counter(&mut self, plies: u16) {
        self.position.halfmoves = self.position.halfmoves.min(plies);
    }

    /// The key in a Polyglot book. Unlike the position's, it counts an en-passant square whenever a
    /// pawn stands beside the one that moved, even a pinned one.
    pub fn polyglot_key(&self) -> u64 {
        let (mut keys, mover) = (self.position.keys, self.position.turn());
        let has_taker = |&square: &Square| {
            attacks::pawn_attacks(!mover, square)
                .intersects(self.position.pieces(mover, Role::Pawn))
                && forward(!mover, square.into())
                    .intersects(self.position.pieces(!mover, Role::Pawn))
        };
        if let (Some(square), None) = (self.passed_over.filter(has_taker), self.position.en_passant)
        {
            keys.toggle_en_passant(square);
        }
        keys.whole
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
        self.last_moves = [mv, self.last_moves[0]];
        let is_pawns = mv.is_some() && self.position.mover(mv) == Role::Pawn;
        self.passed_over = attacks::between(mv.from(), mv.to()).first().filter(|_| is_pawns);
        if self.position.turn() == Color::Black {
            self.move_number = self.move_number.saturating_add(1);
        }
        if let Some(victim) = self.position.victim(mv) {
            *self.captures.get_mut(self.position.turn()) = Some((mv.to(), victim));
        }
        let (material, was_in_check) = (self.position.material(), self.position.in_check());
        self.position =
            if mv.is_some() { self.position.after(mv) } else { self.position.after_pass() };
        let goes_on = mv.is_capture() || was_in_check || self.position.in_check();
        if !goes_on {
            self.captures = ByColor::default();
        }
        let earlier = self.material_before_exchange.unwrap_or(material);
        self.material_before_exchange =
            Some(if goes_on { earlier } else { self.position.material() });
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
