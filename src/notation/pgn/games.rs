//! Splits a file into games in one pass, and finds where each comment ends.

use std::{collections::VecDeque, io::Read};

use encoding_rs::Encoding;

use super::{
    draft::{Draft, Next},
    failure::Cause,
    game_text::GameText,
    line::Line,
    movetext::Movetext,
};
use crate::{
    notation::record::PARAGRAPH_BREAK,
    util::{
        encoding::{DecodedLine, Document},
        text::LineError,
    },
};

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

/// The games of a file, read one at a time.
pub struct Games<'a> {
    source: Document<'a>,
    ahead: VecDeque<Line>,
    /// The numbers of the garbled lines that no finished game has covered.
    garbled: VecDeque<usize>,
    /// The line after the last game, and the bytes read since.
    stretch: (usize, usize),
    found: usize,
    next: Draft,
}

impl<'a> Games<'a> {
    pub fn new(source: impl Read + 'a, encoding: &'static Encoding) -> Games<'a> {
        Games {
            source: Document::new(source, encoding, MAX_BYTES),
            ahead: VecDeque::new(),
            garbled: VecDeque::new(),
            stretch: (1, 0),
            found: 0,
            next: Draft::default(),
        }
    }

    pub fn next_game(&mut self) -> Result<Option<GameText>, InputError> {
        self.stretch = (self.source.line_number().max(1), 0);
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
        self.next = draft.successor(self.ahead.front());
        let mut game = draft.finish(self.found);
        if let (Some(game), Some(line)) = (&mut game, self.take_garbled_line()) {
            let cause = Cause::Garbled { line, encoding: self.source.encoding().name() };
            game.moves = Movetext::default();
            game.moves.fail(cause);
        }
        Ok(game)
    }

    /// The first garbled line of the game that has just ended. A line that it shares with the next
    /// game counts for both.
    fn take_garbled_line(&mut self) -> Option<usize> {
        let first = *self.garbled.front()?;
        let Some(next) = self.ahead.front() else { return Some(first) };
        self.garbled.retain(|&number| number >= next.number);
        let is_shared = !next.text[..next.taken].trim().is_empty();
        (first < next.number + usize::from(is_shared)).then_some(first)
    }

    /// The line so many after the present one.
    fn line(&mut self, ahead: usize) -> Result<Option<&mut Line>, InputError> {
        let mut follows_empty_line = false;
        while self.ahead.len() <= ahead
            && let Some(DecodedLine { mut text, is_garbled }) = self.source.next_line()?
        {
            self.stretch.1 += text.len() + 1;
            if self.stretch.1 > MAX_BYTES + 1 {
                return Err(InputError::GameTooLong(self.stretch.0));
            }
            text.truncate(text.trim_end().len());
            let (number, taken) = (self.source.line_number(), text.len() - text.trim_start().len());
            self.garbled.extend(is_garbled.then_some(number));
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
            let gap = match index > 0 && from == 0 {
                true if line.follows_empty_line => PARAGRAPH_BREAK,
                true => "\n",
                false => " ",
            };
            text.extend([gap, &line.rest()[from.saturating_sub(1)..end]]);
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
