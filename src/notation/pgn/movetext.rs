//! A game's moves and notes as tokens. Nothing is played yet, since the language is not known.

use shakmaty::{CastlingSide, san::San};

use super::failure::{Cause, MAX_NESTING, MAX_PLIES};
use crate::notation::{
    glyphs,
    header::Header,
    words::{self, Word},
};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A move number, and how many dots follow it.
    Number(u32, usize),
    /// A move as it is written, with its symbols, and what it is in English.
    Move(Box<str>, Option<San>),
    Glyph(u8),
    Comment(String),
    Open,
    Close,
}

/// What ended the tokens early.
pub(super) struct Fault {
    pub cause: Cause,
    /// Whether naming the move helps to find it.
    pub is_at_move: bool,
}

#[derive(Default)]
pub(super) struct Movetext {
    pub tokens: Vec<Token>,
    pub fault: Option<Fault>,
    /// The moves of the main line so far.
    pub plies: usize,
    pub nesting: usize,
    pub last_word: Option<Word>,
    /// A `0-0` or `+/-` that repeats the `Result` tag. It is a forfeit, unless the game goes on.
    pending_forfeit: Option<Box<str>>,
}

impl Movetext {
    pub fn push(&mut self, token: Token) {
        if self.fault.is_none() {
            self.tokens.push(token);
        }
    }

    /// Only the first fault counts.
    pub fn fail(&mut self, cause: Cause) {
        self.fault.get_or_insert(Fault { cause, is_at_move: self.last_word.is_some() });
    }

    pub fn open_variation(&mut self) {
        if self.nesting == MAX_NESTING {
            return self.fail(Cause::NestedTooDeep);
        }
        self.nesting += 1;
        self.push(Token::Open);
    }

    pub fn close_variation(&mut self) {
        if self.nesting > 0 {
            self.nesting -= 1;
            self.push(Token::Close);
        } else if self.tokens.last() != Some(&Token::Close) {
            // One too many is a slip. Elsewhere its partner is lost, and moves would be misread.
            self.fail(Cause::UnopenedVariation);
        }
    }

    /// Takes a word, and returns what it was.
    pub fn take_word(&mut self, text: &str, header: &Header) -> Word {
        let word = words::read(text);
        let is_main_line = self.nesting == 0;
        if is_main_line && let Some(pending) = self.pending_forfeit.take() {
            match &*pending {
                "0-0" if matches!(word, Word::Result(_)) => {}
                "0-0" => self.push_move("0-0", Some(San::Castle(CastlingSide::KingSide))),
                signs => self.push_signs(signs),
            }
        }
        let is_numbered = matches!(self.last_word.replace(word), Some(Word::Number(_)));
        let repeats_result = || is_main_line && header.get("Result") == text;
        match word {
            Word::Move(_) if text == "0-0" && !is_numbered && repeats_result() => {
                self.pending_forfeit = Some(text.into());
            }
            Word::Signs if repeats_result() => self.pending_forfeit = Some(text.into()),
            // Such as `+:-`, which only the tag can keep.
            Word::Unreadable if repeats_result() => return Word::Result("*"),
            Word::Move(san) => self.push_move(text, Some(san)),
            Word::Foreign => self.push_move(text, None),
            Word::Number(number @ 2..)
                if is_main_line && self.plies == 0 && header.get("FEN").is_empty() =>
            {
                let cause = Cause::LateStart(number);
                self.fault.get_or_insert(Fault { cause, is_at_move: false });
            }
            Word::Number(number) => {
                let dots = text.matches('.').count() + 3 * text.matches('…').count();
                self.push(Token::Number(number, dots));
            }
            Word::Glyph(glyph) => self.push(Token::Glyph(glyph)),
            Word::Signs => self.push_signs(words::split_signs(text).1),
            Word::Result(result) if is_main_line || result == "*" => {}
            // A glyph beyond the standard's 255 is kept as text.
            Word::Unreadable if text.starts_with('$') => self.push(Token::Comment(text.to_owned())),
            Word::Unreadable if is_main_line => self.fail(Cause::NotAMove(text.to_owned())),
            // The line must stop at a garbled move, or the moves after it would make another line.
            Word::Unreadable if is_numbered || text.contains(|c: char| c.is_ascii_digit()) => {
                self.push_move(text, None);
            }
            Word::Unreadable | Word::Result(_) => self.push(Token::Comment(text.to_owned())),
        }
        word
    }

    fn push_signs(&mut self, signs: &str) {
        glyphs::read(signs).into_iter().for_each(|glyph| self.push(Token::Glyph(glyph)));
        if let Some(marks) = glyphs::unusual_verdict(signs) {
            self.push(Token::Comment(marks.to_owned()));
        }
    }

    fn push_move(&mut self, text: &str, english: Option<San>) {
        self.plies += usize::from(self.nesting == 0);
        if self.plies > MAX_PLIES {
            self.fail(Cause::TooManyMoves);
        }
        self.push(Token::Move(text.into(), english));
    }
}
