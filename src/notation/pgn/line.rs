//! A line of the input, and what it looks like: movetext, prose, or the start of a game.

use shakmaty::san::San;

use super::tags;
use crate::notation::{
    Start,
    words::{self, Word},
};

/// A line that is not empty, and how much of it has been taken.
pub(super) struct Line {
    pub number: usize,
    pub text: String,
    pub taken: usize,
    /// Whether the rest opens the line, or what a finished game left of it.
    pub is_fresh: bool,
    pub follows_empty_line: bool,
}

impl Line {
    pub fn rest(&self) -> &str {
        &self.text[self.taken..]
    }

    /// Whether the rest comes straight after an empty line.
    pub fn is_after_gap(&self) -> bool {
        self.is_fresh && self.follows_empty_line
    }

    /// Where in this part of the rest another game seems to start.
    pub fn next_game_within(&self, from: usize, end: usize) -> Option<usize> {
        let part = &self.rest()[from..end];
        let is_untagged = || self.follows_empty_line && is_move_one(part) || Start::is_meant(part);
        let opens = self.is_fresh && from == 0 && is_untagged();
        if opens { Some(0) } else { tags::find(part).map(|at| from + at) }
    }
}

/// Whether a line outside any game is movetext, and not a title.
pub(super) fn opens_game(line: &str) -> bool {
    let first = words::split_word(line).0;
    let has_result = || words::all(line).any(|word| matches!(words::read(word), Word::Result(_)));
    match words::read(first) {
        Word::Number(_) if first.ends_with('.') && (first == line || has_result()) => true,
        Word::Number(_) => words::all(line).take(4).any(is_move),
        _ => is_move(first) || line.starts_with('{'),
    }
}

fn is_move(word: &str) -> bool {
    matches!(words::read(word), Word::Move(San::Normal { .. } | San::Castle(_)) | Word::Foreign)
}

pub(super) fn is_prose(line: &str) -> bool {
    words::read(words::split_word(line).0) == Word::Unreadable
        && !line.starts_with(['{', '(', ')', ';'])
        && !words::all(line).take(8).any(is_move)
}

/// Whether the line starts with White's first move.
pub(super) fn is_move_one(line: &str) -> bool {
    line.strip_prefix("1.").is_some_and(|rest| !rest.trim_start().starts_with(['.', '…']))
}
