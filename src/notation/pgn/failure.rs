//! Why a game cannot be read, and the limits on one.

use std::fmt;

use crate::{
    notation::{MoveError, PositionError, header::Header, language::Language, words::quoted},
    util::text::plain_text,
};

/// The deepest that variations may nest.
pub const MAX_NESTING: usize = 1_000;
/// The most plies in a game. The longest that the rules allow has 17,697.
pub(super) const MAX_PLIES: usize = 20_000;
/// More tags than this are a sign of a file that is no PGN, and would slow every look-up.
pub(super) const MAX_TAGS: usize = 1_000;

/// A game that cannot be reported.
#[derive(Debug)]
pub struct Failure {
    pub header: Header,
    pub(super) line: usize,
    /// The move at which the game stops, such as ", move 12 of Black".
    pub(super) at_move: String,
    pub(super) cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("line {line} has bytes that are not {encoding}; name the encoding with --encoding")]
    Garbled { line: usize, encoding: &'static str },
    #[error("the variant \"{0}\" is not supported, only standard chess and Chess960")]
    Variant(String),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error("it is Chess960, but no FEN tag gives its starting position")]
    Chess960WithoutFen,
    #[error("it starts at move {0}, but no FEN tag gives the position")]
    LateStart(u32),
    #[error("\"{}\" is not a move", quoted(.0))]
    NotAMove(String),
    #[error("\"{0}\" is not a move in {1}, the language of the moves before it")]
    OtherLanguage(String, Language),
    #[error("{0} {1}")]
    Move(String, MoveError),
    #[error("it is one game in {0} and another in {1}; write its moves with English capitals")]
    TwoReadings(String, String),
    #[error("a tag is cut off by the next one")]
    CutTag,
    #[error("the comment that opens on line {0} is never closed")]
    UnclosedComment(usize),
    #[error("a variation is never closed")]
    UnclosedVariation,
    #[error("\")\" closes no variation")]
    UnopenedVariation,
    #[error("variations nest deeper than the limit of {MAX_NESTING}")]
    NestedTooDeep,
    #[error("the game is longer than the limit of {MAX_PLIES} plies")]
    TooManyMoves,
    #[error("the game has more tags than the limit of {MAX_TAGS}")]
    TooManyTags,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Failure { header, line, at_move, cause } = self;
        let players = header.players().map_or(String::new(), |names| format!("{names}, "));
        let cause = plain_text(&cause.to_string());
        write!(f, "game {} ({players}line {line}){at_move}: {cause}", header.number)
    }
}
