//! Reads PGN and EPD as people really have them, in one pass. Every game ends as a [`Record`] or as
//! a [`Failure`] that names it, and no fault reaches into the next game.
//!
//! This file finds where games and comments end; [`draft`] plays what is between.

mod draft;
mod tags;
#[cfg(test)]
mod tests;

use std::{collections::VecDeque, io::Read};

pub use draft::Failure;

use super::record::Record;
use crate::{
    notation::Start,
    util::text::{LineError, Lines},
};
use draft::{Cause, Draft, Next};

/// The most text that one line or one game may have.
const MAX_BYTES: usize = 4 << 20;
/// A comment may quote the start of a game, if it closes within this many lines.
const LONGEST_QUOTE: usize = 100;

/// Why the input as a whole cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum InputError {
    #[error(transparent)]
    Line(#[from] LineError),
    #[error("no game ends within the limit of {limit} MiB from line {0}", limit = MAX_BYTES >> 20)]
    GameTooLong(usize),
}

/// A line that is not empty, and how much of it has been taken.
struct Line {
    number: usize,
    text: String,
    taken: usize,
    /// Whether the rest opens the line, or what a finished game left of it.
    is_fresh: bool,
    follows_empty_line: bool,
}

impl Line {
    fn rest(&self) -> &str {
        &self.text[self.taken..]
    }

    /// Where in this part of the rest another game seems to start.
    fn next_game_within(&self, from: usize, end: usize) -> Option<usize> {
        let part = &self.rest()[from..end];
        let is_untagged =
            || self.follows_empty_line && draft::is_move_one(part) || Start::is_meant(part);
        let opens = self.is_fresh && from == 0 && is_untagged();
        if opens { Some(0) } else { tags::find(part).map(|at| from + at) }
    }
}

/// The games of a file, read one at a time.
pub struct Games<'a> {
    source: Lines<'a>,
    ahead: VecDeque<Line>,
    /// The line after the last game, and the bytes read since.
    stretch: (usize, usize),
    found: usize,
    next: Draft,
}

impl<'a> Games<'a> {
    pub fn new(source: impl Read + 'a) -> Games<'a> {
        let source = Lines::of_file(source, MAX_BYTES);
        Games { source, ahead: VecDeque::new(), stretch: (1, 0), found: 0, next: Draft::default() }
    }

    /// Passes over a game without playing it, and says whether there was one.
    pub fn skip_game(&mut self) -> Result<bool, InputError> {
        self.next.is_skipped = true;
        Ok(self.next_game()?.is_some())
    }

    pub fn next_game(&mut self) -> Result<Option<Result<Record, Box<Failure>>>, InputError> {
        self.stretch = (self.source.number().max(1), 0);
        let mut draft = std::mem::take(&mut self.next);
        while let Some(line) = self.line(0)? {
            let next = draft.take(line);
            line.is_fresh = matches!(next, Next::Game);
            match next {
                Next::Rest(length) => line.taken = line.text.len() - length,
                Next::Comment => draft.take_comment(self.comment()?),
                Next::Game => break,
            }
            self.ahead.pop_front_if(|line| line.rest().is_empty());
        }
        self.found += 1;
        self.next = draft.successor();
        Ok(draft.finish(self.found))
    }

    /// The line so many after the present one.
    fn line(&mut self, ahead: usize) -> Result<Option<&mut Line>, InputError> {
        let mut follows_empty_line = false;
        while self.ahead.len() <= ahead
            && let Some(mut text) = self.source.next().transpose()?
        {
            self.stretch.1 += text.len() + 1;
            if self.stretch.1 > MAX_BYTES + 1 {
                return Err(InputError::GameTooLong(self.stretch.0));
            }
            text.truncate(text.trim_end().len());
            let (number, taken) = (self.source.number(), text.len() - text.trim_start().len());
            if text.is_empty() {
                follows_empty_line = true;
            } else {
                self.ahead.push_back(Line {
                    number,
                    text,
                    taken,
                    is_fresh: true,
                    follows_empty_line,
                });
            }
        }
        Ok(self.ahead.get_mut(ahead))
    }

    /// Takes the comment that the rest opens. One that runs over the start of another game, and
    /// then into a brace that opens, was never closed: reading goes on from that game.
    fn comment(&mut self) -> Result<Result<String, Cause>, InputError> {
        self.ahead[0].taken += 1;
        let opened = self.ahead[0].number;
        let (mut text, mut next_game) = (String::new(), None);
        let (mut index, mut from) = (0, 0);
        while let Some(line) = self.line(index)? {
            let rest = &line.rest()[from..];
            let end = from + rest.find(['{', '}']).unwrap_or(rest.len());
            next_game = next_game.or_else(|| Some((index, line.next_game_within(from, end)?)));
            text.extend([" ", &line.rest()[from.saturating_sub(1)..end]]);
            match line.rest().as_bytes().get(end) {
                Some(b'}') => {
                    self.skip(index, end + 1, false);
                    return Ok(Ok(text));
                }
                Some(_) if next_game.is_none() => from = end + 1,
                None if next_game.is_none_or(|(at, _)| index < at + LONGEST_QUOTE) => {
                    (index, from) = (index + 1, 0)
                }
                _ => break,
            }
        }
        let (index, at) = next_game.unwrap_or((index, 0));
        self.skip(index, at, true);
        Ok(Err(Cause::UnclosedComment(opened)))
    }

    fn skip(&mut self, lines: usize, bytes: usize, is_fresh: bool) {
        self.ahead.drain(..lines);
        if let Some(line) = self.ahead.front_mut() {
            line.taken = line.text.len() - line.rest()[bytes..].trim_start().len();
            line.is_fresh = is_fresh;
        }
    }
}
