//! Reads FEN and EPD as forgivingly as their meaning allows.

use std::num::NonZeroU32;

use shakmaty::{CastlingMode, Chess, Color, PositionErrorKinds as Kinds, Setup, Square, fen::Fen};

use super::{
    MoveError, Position,
    convert::MAX_MEN_A_SIDE,
    grammar::is_moves_keyword,
    words::{self, Word},
};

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
    /// The FEN describes a position that the rules cannot be applied to.
    #[error("illegal position: {0}")]
    Illegal(&'static str),
    /// A side has more men than the engine has room for.
    #[error("illegal position: {color} has {men} men, and the limit is {MAX_MEN_A_SIDE}")]
    TooManyMen {
        /// The side.
        color: Color,
        /// Its men, the king included.
        men: usize,
    },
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
        let hint = words::foreign_languages(word).map(|names| format!("; it looks {names}"));
        PositionError::NotUnderstood { word: quoted(word), hint: hint.unwrap_or_default() }
    }
}

fn quoted(word: &str) -> String {
    let visible = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    word.chars().take(80).map(visible).collect()
}

impl Position {
    /// The position that [`Game::from_fen`](super::Game::from_fen) starts from.
    #[cfg(any(test, feature = "internals"))]
    pub fn from_fen(text: &str, mode: CastlingMode) -> Result<Position, PositionError> {
        Ok(*super::Game::from_fen(text, mode)?.position())
    }

    /// Drops the rights that cannot be used, and lets in the extra men and impossible checks of
    /// position editors.
    pub fn from_setup(setup: Setup, mode: CastlingMode) -> Result<Position, PositionError> {
        Position::try_from(&forgiving_chess(setup, mode)?)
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
    setup.halfmoves = counter(counters[0], "hmvc", "half-move clock")?;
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

pub(super) fn forgiving_chess(setup: Setup, mode: CastlingMode) -> Result<Chess, PositionError> {
    setup
        .position::<Chess>(mode)
        .or_else(shakmaty::PositionError::ignore_invalid_castling_rights)
        .or_else(shakmaty::PositionError::ignore_invalid_ep_square)
        .or_else(shakmaty::PositionError::ignore_too_much_material)
        .or_else(shakmaty::PositionError::ignore_impossible_check)
        .map_err(|error| PositionError::Illegal(cause(error.kinds())))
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
