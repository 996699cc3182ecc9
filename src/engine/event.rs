//! What the engine tells its listener.

use std::io;

use super::{book::BookError, chances::Chances, tablebases::TablebaseNotice};
use crate::{
    explain::Remark,
    position::Move,
    search::{Line, Statistics},
};

/// Something that has happened on the main search thread.
#[derive(Debug)]
pub enum Event<'a> {
    /// One of the best lines so far. It has no moves if the game is over.
    Line {
        /// Its place among the lines, from 1.
        place: usize,
        /// The line.
        line: &'a Line,
        /// What its score means for the result, if the client asked.
        chances: Option<Chances>,
        /// The work done so far.
        statistics: Statistics,
    },
    /// A long search has turned to another root move.
    CurrentMove {
        /// The iteration.
        depth: u32,
        /// The move.
        mv: Move,
        /// Its place in the order, from 1.
        number: usize,
    },
    /// The move comes from the book.
    BookMove,
    /// The idea of a line, and what its score rests on.
    Remark(&'a Remark),
    /// The same for the move about to be played in a game, for lichess's chat.
    ChatReply(&'a Remark),
    /// A search's answer: the move or [`Move::NONE`], and the reply that is expected.
    BestMove(Move, Option<Move>),
    /// How many leaves of a perft start with this move.
    Subtotal(Move, u64),
    /// A perft's total, or `None` if it was stopped.
    Total(Option<u64>),
    /// Something that the user should know.
    Notice(Notice),
}

/// Messages about the engine's options, memory, threads and files. Play goes on after each.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum Notice {
    #[error("Hash stays at {kept} MB: {wanted} MB of memory is not available")]
    NoMemory { wanted: usize, kept: usize },
    #[error("Threads is {running}, not {wanted}: {cause}")]
    NoThread { wanted: usize, running: usize, cause: io::Error },
    #[error("playing without a book: cannot use Book File {path}: {cause}")]
    UnusableBook { path: String, cause: BookError },
    #[error(transparent)]
    Tablebases(TablebaseNotice),
    #[error("{name} goes from {min} to {max}, so it is set to {taken}, not {value}")]
    Clamped { name: String, value: String, min: i32, max: i32, taken: i32 },
    #[error("the opponent's rating of {wanted} is out of range: playing at {taken}")]
    NearestRating { wanted: u32, taken: u32 },
    #[error("the search failed through a bug in Vivace, and plays its best move so far")]
    SearchFailed,
}
