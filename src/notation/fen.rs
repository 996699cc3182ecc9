//! Reads FEN and EPD as forgivingly as their meaning allows.

use std::num::NonZeroU32;

use shakmaty::{Setup, Square, fen::Fen};

use super::{
    san::MoveError,
    words::{self, Word, is_moves_keyword, quoted},
};
use crate::position::SetupError;

/// The EPD operations that are known as such even without their semicolon.
const OPERATIONS: [&str; 14] =
    ["bm", "am", "dm", "pm", "sm", "pv", "ce", "id", "acd", "acn", "acs", "eco", "hmvc", "fmvn"];

/// Why a position or a move was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text is not a FEN.
    #[error("cannot read the FEN: {0}")]
    Unreadable(String),
    /// The FEN describes a position that cannot be played.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The text is not a legal move in the position.
    #[error("illegal move {text} in {fen}{}", cause.detail())]
    IllegalMove {
        /// The move as it was given.
        text: String,
        /// The position.
        fen: String,
        /// What is wrong with it.
        cause: MoveError,
    },
    /// A word is no move, nor part of a position.
    #[error("\"{word}\" is not a move in English algebraic, figurine or coordinate notation{hint}")]
    NotUnderstood {
        /// The start of the word.
        word: String,
        /// What it may be instead.
        hint: String,
    },
}

impl PositionError {
    /// Names a word, in a form that is safe to print.
    pub fn not_understood(word: &str) -> PositionError {
        let names: Vec<_> = words::languages_of(word).map(|name| name.to_string()).collect();
        let hint = (!names.is_empty()).then(|| format!("; it looks {}", names.join(" or ")));
        PositionError::NotUnderstood { word: quoted(word), hint: hint.unwrap_or_default() }
    }
}

/// A FEN and what follows it.
pub(super) struct FenLine<'t> {
    pub setup: Setup,
    pub operations: Vec<(String, String)>,
    pub moves: &'t str,
}

/// Any of the fields after the board may be left off the end, so each is known by its shape.
pub(super) fn parse(text: &str) -> Result<FenLine<'_>, PositionError> {
    let unreadable = PositionError::Unreadable;
    let (mut rest, later_operations) = split_operation(text);
    let mut field = |has_shape: fn(&str) -> bool| {
        let (word, after) = split_field(rest);
        (!word.is_empty() && has_shape(word)).then(|| (rest = after, word).1)
    };
    let shapes: [fn(&str) -> bool; 4] = [
        |_board| true,
        |turn| matches!(turn, "w" | "b"),
        are_castling_rights,
        |en_passant| en_passant == "-" || en_passant.parse::<Square>().is_ok(),
    ];
    let fields: Vec<&str> = shapes.into_iter().map_while(&mut field).collect();
    let board = fields.first().ok_or_else(|| unreadable("it is empty".to_owned()))?;
    let mut setup = Fen::from_ascii(fields.join(" ").as_bytes())
        .map_err(|cause| unreadable(format!("{cause} in {}", quoted(board))))?
        .into_setup();
    let is_counter =
        |word: &str| word == "-" || word.parse::<f64>().is_ok() && !word.ends_with('.');
    let counters = [(); 2].map(|()| if fields.len() == 4 { field(is_counter) } else { None });

    let (first_operation, moves) = split_moves(rest, later_operations.is_some());
    let later = std::iter::successors(later_operations.map(split_operation), |(_, rest)| {
        rest.map(split_operation)
    });
    let operations: Vec<_> = (std::iter::once(first_operation).chain(later.map(|(text, _)| text)))
        .map(split_field)
        .filter(|(name, _)| !name.is_empty())
        .map(|(name, value)| (name.to_owned(), value.trim().trim_matches('"').to_owned()))
        .collect();

    let counter = |field: Option<&str>, operation: &str, name: &str| {
        let named = operations.iter().find(|(known, _)| known == operation);
        match named.map(|(_, value)| value.as_str()).or(field) {
            None | Some("-") => Ok(0),
            Some(text) => text.parse().map_err(|_| unreadable(format!("invalid {name} {text}"))),
        }
    };
    setup.halfmoves = counter(counters[0], "hmvc", "halfmove clock")?;
    let move_number = counter(counters[1], "fmvn", "move number")?;
    setup.fullmoves = NonZeroU32::new(move_number).unwrap_or(NonZeroU32::MIN);
    Ok(FenLine { setup, operations, moves })
}

fn are_castling_rights(word: &str) -> bool {
    word.chars().all(|c| "-kqabcdefgh".contains(c.to_ascii_lowercase()))
}

fn split_field(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

/// Splits at the first semicolon outside quotes.
fn split_operation(text: &str) -> (&str, Option<&str>) {
    let mut is_quoted = false;
    let parts = text.split_once(|c| {
        is_quoted ^= c == '"';
        c == ';' && !is_quoted
    });
    parts.map_or((text, None), |(operation, rest)| (operation, Some(rest)))
}

/// Tells an operation from moves, in what stands between the fields and any semicolon.
fn split_moves(text: &str, has_semicolon: bool) -> (&str, &str) {
    let (first, rest) = split_field(text);
    let is_name = first.starts_with(char::is_alphabetic) && !is_moves_keyword(first);
    let is_move = words::read(words::split_word(first).0) != Word::Unreadable;
    let is_quoted = rest.trim_start().starts_with('"');
    if is_name && (is_quoted || OPERATIONS.contains(&first) || has_semicolon && !is_move) {
        text.split_once(" moves ").filter(|_| !is_quoted).unwrap_or((text, ""))
    } else {
        ("", text)
    }
}

/// `KQkq` beside displaced rooks is more often left over from a position editor than Chess960, so
/// it takes rights given by file, or full back ranks that face each other.
pub(super) fn shows_chess960(fen: &str) -> bool {
    let mut fields = fen.split_whitespace();
    let board = fields.next().unwrap_or_default();
    let rights = fields.nth(1).filter(|rights| are_castling_rights(rights));
    let [far, near] =
        [board.split('/').next(), board.rsplit('/').next()].map(Option::unwrap_or_default);
    rights.is_some_and(|rights| rights.contains(|c| matches!(c, 'A'..='H' | 'a'..='h')))
        || far.bytes().filter(u8::is_ascii_lowercase).count() == 8 && far.to_uppercase() == near
}
