//! The ends of a game by the rules, and the draws that no play can change.

use std::fmt;

use serde::Serialize;
use shakmaty::{
    Bitboard, Color, Role,
    zobrist::{Zobrist64, ZobristValue},
};

use super::king_and_pawn;
use crate::position::{FIFTY_MOVES, Game, Position, geometry::first_square};

/// Why a game is over, as far as its last position can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The side to move has lost.
    Checkmate,
    /// The side to move has no move and is not in check.
    Stalemate,
    /// Neither side could mate, even with the other's help.
    InsufficientMaterial,
    /// Each side has made fifty moves without a capture or a pawn move.
    FiftyMoves,
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Outcome::Checkmate => "checkmate",
            Outcome::Stalemate => "stalemate",
            Outcome::InsufficientMaterial => "insufficient material",
            Outcome::FiftyMoves => "fifty moves",
        })
    }
}

/// How the game has ended, if it has.
pub fn outcome(position: &Position) -> Option<Outcome> {
    if position.legal_moves().is_empty() {
        Some(if position.in_check() { Outcome::Checkmate } else { Outcome::Stalemate })
    } else if has_insufficient_material(position) {
        Some(Outcome::InsufficientMaterial)
    } else {
        (position.halfmoves() >= FIFTY_MOVES).then_some(Outcome::FiftyMoves)
    }
}

/// Whether the fifty-move rule, insufficient material or the king-and-pawn table draws.
#[inline(always)]
pub fn is_certain_draw(position: &Position) -> bool {
    if position.halfmoves() >= FIFTY_MOVES {
        return !position.is_checkmate();
    }
    !position.by_role(Role::Pawn).more_than_one()
        && position.straight_sliders().is_empty()
        && (has_insufficient_material(position) || is_drawn_king_and_pawn(position))
}

/// Whether a position `ply` plies below the root repeats one after the root, or occurs for
/// the third time. `earlier_keys` runs from the oldest to the position before this one.
///
/// One repetition is enough inside the tree, because whoever chose it can choose it again.
#[inline(always)]
pub fn is_repetition(position: &Position, earlier_keys: &[u64], ply: usize) -> bool {
    let reach = earlier_keys.len().min(position.halfmoves().into());
    let mut seen = false;
    // Each side needs a move out and a move back.
    let mut distance = 4;
    while distance <= reach {
        if earlier_keys[earlier_keys.len() - distance] == position.key() {
            if seen || distance < ply {
                return true;
            }
            seen = true;
        }
        distance += 2;
    }
    false
}

/// Whether the mover can repeat a position after the root at once, since the enemy's pieces are back
/// where they were. The arguments are those of [`is_repetition`].
#[inline(always)]
pub fn can_repeat(position: &Position, earlier_keys: &[u64], ply: usize) -> bool {
    let reach = earlier_keys.len().min(position.halfmoves().into()).min(ply.saturating_sub(1));
    if reach < 3 {
        return false;
    }
    let turn = Zobrist64::zobrist_for_white_turn().0;
    let key = |distance: usize| earlier_keys[earlier_keys.len() - distance];
    // Each of the enemy's moves changes the key by its pieces and by the turn.
    let mut enemys_changes = position.key() ^ key(1) ^ turn;
    let mut distance = 3;
    while distance <= reach {
        enemys_changes ^= key(distance - 1) ^ key(distance) ^ turn;
        if enemys_changes == 0 && position.can_step_to(key(distance)) {
            return true;
        }
        distance += 2;
    }
    false
}

fn has_insufficient_material(position: &Position) -> bool {
    let pieces = position.occupied() ^ position.by_role(Role::King);
    let bishops = position.by_role(Role::Bishop);
    let lone_knight = pieces == position.by_role(Role::Knight) && !pieces.more_than_one();
    lone_knight
        || pieces.is_subset(bishops & Bitboard::LIGHT_SQUARES)
        || pieces.is_subset(bishops & Bitboard::DARK_SQUARES)
}

fn is_drawn_king_and_pawn(position: &Position) -> bool {
    let pieces = position.occupied() ^ position.by_role(Role::King);
    let owner = Color::from_white(pieces.intersects(position.by_color(Color::White)));
    pieces.single_square().is_some()
        && pieces == position.by_role(Role::Pawn)
        && !king_and_pawn::wins(position, owner, first_square(pieces))
}

/// Whether the rules have ended the game, counting a third occurrence and fifty moves as claimed.
pub fn is_over(game: &Game) -> bool {
    outcome(game.position()).is_some() || is_repetition(game.position(), game.earlier_keys(), 0)
}
