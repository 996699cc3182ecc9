//! A move as the page shows it and plays it. The page knows no rules, so a move says all that it does.

use anyhow::{Context, Result};
use serde::Serialize;
use shakmaty::{CastlingMode, Square};

use super::Side;
use crate::{
    explain::phrases::role_name,
    notation::Played,
    position::{Game, Move},
};

const PASS: &str = "0000";

/// A move with its place in a game.
#[derive(Serialize)]
pub struct ShownMove {
    san: String,
    uci: String,
    number: u32,
    by: Side,
    squares: Vec<usize>,
}

impl From<Played> for ShownMove {
    fn from(Played { mv, san, number, by }: Played) -> ShownMove {
        ShownMove {
            san: san.to_string(),
            uci: uci(mv),
            number,
            by: by.into(),
            squares: squares(mv),
        }
    }
}

/// A move that a player can make on the board.
#[derive(Serialize)]
pub struct LegalMove {
    #[serde(flatten)]
    shown: ShownMove,
    role: &'static str,
    from: usize,
    /// In castling, where the king ends.
    to: usize,
    /// In castling, where the rook starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    rook: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    promotion: Option<&'static str>,
    /// The position after it.
    fen: String,
}

impl LegalMove {
    pub fn new(game: &Game, mv: Move) -> LegalMove {
        let to = if mv.is_castle() { mv.castled_squares().0 } else { mv.to() };
        LegalMove {
            shown: Played::new(game, mv).into(),
            role: role_name(game.position().mover(mv)),
            from: mv.from().to_usize(),
            to: to.to_usize(),
            rook: mv.is_castle().then(|| mv.to().to_usize()),
            promotion: mv.promotion().map(role_name),
            fen: game.after(&[mv]).to_fen().to_string(),
        }
    }
}

/// A move's one name in the model. Castling is "king takes rook", which serves Chess960 too.
pub fn uci(mv: Move) -> String {
    if mv.is_some() { mv.to_uci(CastlingMode::Chess960).to_string() } else { PASS.to_owned() }
}

/// The legal move or pass of that name.
pub fn read_uci(game: &Game, name: &str) -> Result<Move> {
    let position = game.position();
    let found = if name == PASS {
        (!position.in_check()).then_some(Move::NONE)
    } else {
        position.parse_move(name)
    };
    found.with_context(|| format!("{name:.12} is not a legal move in {}", game.to_fen()))
}

/// The position that the page has from Vivace, whose castling rights need no guess.
pub fn read_start(fen: &str) -> Result<Game> {
    Ok(Game::from_fen(fen, CastlingMode::Chess960)?)
}

/// The squares to mark, of which the first two take an arrow. In Chess960 the king may stay put.
pub(super) fn squares(mv: Move) -> Vec<usize> {
    let (from, to) = (mv.from(), mv.to());
    numbers(&match mv.is_castle().then(|| mv.castled_squares()) {
        Some((king, rook)) if king == from => vec![to, rook, from],
        Some((king, rook)) => vec![from, king, to, rook],
        None if mv.is_some() => vec![from, to],
        None => Vec::new(),
    })
}

/// From a1 = 0 to h8 = 63.
pub(super) fn numbers(squares: &[Square]) -> Vec<usize> {
    squares.iter().map(|square| square.to_usize()).collect()
}
