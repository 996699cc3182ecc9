//! One game while it is being read: which tags, lines and comments belong to it.

use super::{
    failure::{Cause, MAX_TAGS},
    game_text::GameText,
    line::{Line, is_move_one, is_prose, opens_game},
    movetext::{Movetext, Token},
    seam::Seam,
    tags,
};
use crate::{
    notation::{
        PositionError, Start,
        header::Header,
        words::{self, Word},
    },
    util::text,
};

/// What comes after taking a token.
pub(super) enum Next {
    /// So many bytes of the line.
    Rest(usize),
    Comment,
    Game,
}

#[derive(Default)]
pub(super) struct Draft {
    header: Header,
    moves: Movetext,
    /// The lines of its start and of its last move; 0 before them.
    first_line: usize,
    last_move_line: usize,
    has_ended: bool,
    seam: Option<Seam>,
    /// Whether the tags after the seam have turned out to be those of the next game.
    ends_at_seam: bool,
    /// The comments after the result and an empty line, which may yet open the next game.
    loose_comments: Option<Box<Draft>>,
    has_bare_fen: bool,
    follows_bare_fen: bool,
    /// The first word of a paragraph without moves: the next game's title, unless this one goes on.
    prose: Option<Cause>,
}

impl Draft {
    /// The next game, with what this one has taken of it. `line` is where that game goes on.
    pub fn successor(&mut self, line: Option<&Line>) -> Draft {
        let leads_on = line.is_some_and(|line| !line.is_after_gap() || opens_game(line.rest()));
        match self.loose_comments.take() {
            Some(next) if leads_on || next.has_ended => return *next,
            Some(loose) => loose.moves.tokens.into_iter().for_each(|token| self.moves.push(token)),
            None => {}
        }
        let is_bare_fen = self.has_bare_fen && self.moves.last_word.is_none();
        let follows_bare_fen = is_bare_fen || self.follows_bare_fen && !self.has_tags();
        let mut next = Draft { follows_bare_fen, ..Draft::default() };
        if let Some(seam) = self.seam.take().filter(|_| self.ends_at_seam) {
            (self.header, next.header, next.first_line) = (seam.before, seam.after, seam.line);
        }
        next
    }

    fn has_tags(&self) -> bool {
        !self.header.tags.is_empty()
    }

    /// Takes one token from the line, or all of a line that is no movetext.
    pub fn take(&mut self, line: &Line) -> Next {
        if self.has_ended {
            return self.take_after_result(line);
        }
        let text = line.rest();
        if let Some(tag) = tags::split(text) {
            if !self.admits_tag(tag.name, line, line.is_after_gap()) {
                return Next::Game;
            }
            self.take_tag(tag.name, &tag.value);
            if tag.is_cut {
                self.end_with(Cause::CutTag);
            }
            return Next::Rest(tag.rest.trim_start().len());
        }
        if line.is_fresh
            && let Some(next) = self.take_line(line)
        {
            return next;
        }
        if self.first_line == 0 {
            self.first_line = line.number;
        }
        let (token, rest) = match text.as_bytes()[0] {
            b'{' => return Next::Comment,
            b';' => return self.take_rest_as_comment(&text[1..]),
            b'(' | b')' | b',' => text.split_at(1),
            _ => words::split_word(text),
        };
        match token {
            "(" => self.moves.open_variation(),
            ")" => self.moves.close_variation(),
            "," => {}
            _ => self.take_word(token, line.number),
        }
        Next::Rest(rest.trim_start().len())
    }

    /// Only comments can still belong to the game, and notes on the result's own line.
    fn take_after_result(&mut self, line: &Line) -> Next {
        let text = line.rest();
        if text.starts_with(['{', ';']) {
            self.loosen_comments(line);
        }
        let (word, rest) = words::split_word(text);
        let starts_game = || text.starts_with('[') || opens_game(text) || Start::is_meant(text);
        match text.as_bytes()[0] {
            _ if self.loose_comments.as_ref().is_some_and(|loose| loose.has_ended) => Next::Game,
            b'{' => Next::Comment,
            b';' => self.take_rest_as_comment(&text[1..]),
            _ if starts_game() => Next::Game,
            _ if line.is_fresh && (self.moves.fault.is_some() || self.has_bare_fen) => Next::Game,
            _ if line.is_fresh && (text.starts_with('%') || text::is_remark(text)) => Next::Game,
            _ if line.is_fresh => self.take_prose(line),
            _ => match words::read(word) {
                Word::Result(_) => Next::Game,
                Word::Glyph(_) | Word::Signs => {
                    self.take_word(word, line.number);
                    Next::Rest(rest.len())
                }
                _ => self.take_rest_as_comment(text),
            },
        }
    }

    /// After an empty line, comments may yet open the next game.
    fn loosen_comments(&mut self, line: &Line) {
        if line.is_after_gap() {
            let loose = Draft { first_line: line.number, ..Draft::default() };
            self.loose_comments.get_or_insert(Box::new(loose));
        }
    }

    /// Keeps a title or other text outside the moves as a comment. A mere rule says nothing.
    fn take_prose(&mut self, line: &Line) -> Next {
        let text = line.rest();
        let (prose, rest) =
            text.split_at(tags::find(text).filter(|&at| at > 0).unwrap_or(text.len()));
        if prose.contains(char::is_alphabetic) {
            if self.has_ended || self.prose.is_some() {
                self.loosen_comments(line);
            }
            self.take_comment(Ok(prose.to_owned()));
        }
        Next::Rest(rest.len())
    }

    /// Takes the rest of a line, up to any tag.
    fn take_rest_as_comment(&mut self, text: &str) -> Next {
        let (comment, rest) = text.split_at(tags::find(text).unwrap_or(text.len()));
        self.take_comment(Ok(comment.to_owned()));
        Next::Rest(rest.len())
    }

    /// What to make of a whole line, unless it goes on with the movetext.
    fn take_line(&mut self, line: &Line) -> Option<Next> {
        let (text, after_gap) = (line.rest(), line.follows_empty_line);
        let skip =
            Next::Rest(tags::find(text).filter(|&at| at > 0).map_or(0, |at| text.len() - at));
        let unreadable = || Cause::NotAMove(words::split_word(text).0.to_owned());
        if text.starts_with('%') || self.moves.plies == 0 && text::is_remark(text) {
            return Some(if self.moves.plies == 0 { Next::Rest(0) } else { skip });
        }
        if Start::is_meant(text) {
            return Some(self.take_fen(line));
        }
        let is_unopened = !self.has_tags() && self.moves.plies == 0 && self.moves.fault.is_none();
        if self.has_bare_fen
            && self.moves.plies == 0
            && self.moves.nesting == 0
            && !opens_game(text)
        {
            return (!text.starts_with(['*', ';', '('])).then_some(Next::Game);
        }
        if is_unopened
            && self.moves.last_word.is_none()
            && !opens_game(text)
            && !text.starts_with(';')
        {
            if self.follows_bare_fen && !after_gap {
                self.first_line = line.number;
                self.end_with(PositionError::not_understood(words::split_word(text).0).into());
            }
            return Some(self.take_prose(line));
        }
        if (after_gap || self.prose.is_some())
            && self.moves.nesting == 0
            && is_prose(text)
            && text != self.header.get("Result")
        {
            self.prose.get_or_insert_with(unreadable);
            return Some(self.take_prose(line));
        }
        let has_moved =
            self.moves.plies > 1 || after_gap && self.moves.nesting == 0 && self.moves.plies > 0;
        if is_move_one(text) && (has_moved || after_gap && self.moves.fault.is_some()) {
            return Some(Next::Game);
        }
        self.prose.take().into_iter().for_each(|cause| self.moves.fail(cause));
        None
    }

    /// A line with a FEN stands for a FEN tag, and its EPD operations for further tags.
    fn take_fen(&mut self, line: &Line) -> Next {
        if !self.admits_tag("FEN", line, true) {
            return Next::Game;
        }
        self.has_bare_fen = self.header.tags.is_empty();
        let after_first = line.rest().ceil_char_boundary(1);
        let next_tag = tags::find(&line.rest()[after_first..]).map(|at| after_first + at);
        let text = &line.rest()[..next_tag.unwrap_or(line.rest().len())];
        self.header.insert("FEN", text);
        if let Ok(start) = Start::read(text, None) {
            start.operations.iter().for_each(|(name, value)| self.take_tag(name, value));
            let moves = words::all(&start.moves).filter(|word| !matches!(*word, "moves" | "move"));
            moves.for_each(|word| self.take_word(word, line.number));
        }
        Next::Rest(line.rest().len() - text.len())
    }

    /// Whether a tag belongs to this game. Before the first, only comments are kept.
    fn admits_tag(&mut self, name: &str, line: &Line, after_gap: bool) -> bool {
        // Such as "1. e4 for beginners".
        let was_title = self.moves.last_word == Some(Word::Unreadable)
            && self.last_move_line <= self.first_line;
        let Some((first_name, _)) = self.header.tags.first() else {
            let is_first = self.moves.plies == 0 || was_title && line.is_fresh;
            if is_first {
                let mut comments = std::mem::take(&mut self.moves.tokens);
                comments.retain(|token| matches!(token, Token::Comment(_)));
                *self = Draft { first_line: line.number, ..Draft::default() };
                self.moves.tokens = comments;
            }
            return is_first;
        };
        // ChessBase puts empty lines among the tags, so one alone does not end a game without moves.
        let has = |name| self.header.has(name);
        let is_first_again = first_name.eq_ignore_ascii_case(name) && self.header.tags.len() > 1;
        let starts_anew =
            after_gap && (has(name) || name == "Event" && (has("White") || has("FEN")));
        let is_past_tags =
            self.moves.last_word.is_some() || self.moves.fault.is_some() || self.moves.nesting > 0;
        if is_past_tags || self.prose.is_some() {
            return false;
        }
        let is_new_to_seam = self.seam.as_ref().is_some_and(|seam| !seam.after.has(name));
        let may_open_game = name == "Event" || is_first_again && !is_new_to_seam;
        let is_afresh = name == "Event" || after_gap && is_first_again;
        self.ends_at_seam =
            !is_afresh && self.seam.as_ref().is_some_and(|seam| seam.parts_games(name));
        if may_open_game && !self.ends_at_seam {
            let (before, after) = (self.header.clone(), Header::default());
            self.seam = Some(Seam { before, after, line: line.number });
        }
        !starts_anew && !self.ends_at_seam
    }

    fn take_tag(&mut self, name: &str, value: &str) {
        if self.header.tags.len() == MAX_TAGS {
            return self.moves.fail(Cause::TooManyTags);
        }
        if let Some(seam) = &mut self.seam {
            seam.after.insert(name, value);
            // An Event without players may be all that is left of another game, so the later counts.
            if name == "Event" && seam.before.has(name) && !seam.before.has("White") {
                self.header.tags.retain(|tag| *tag != seam.after.tags[0]);
                return self.header.tags.insert(0, seam.after.tags[0].clone());
            }
        }
        self.header.insert(name, value);
    }

    pub fn take_comment(&mut self, comment: Result<String, Cause>) {
        match (&mut self.loose_comments, comment) {
            (Some(loose), comment) => loose.take_comment(comment),
            (None, Ok(text)) => self.moves.push(Token::Comment(text)),
            (None, Err(cause)) => self.end_with(cause),
        }
    }

    fn take_word(&mut self, text: &str, line: usize) {
        match self.moves.take_word(text, &self.header) {
            _ if self.moves.nesting > 0 => {}
            Word::Move(_) | Word::Foreign => self.last_move_line = line,
            Word::Result(result) => {
                self.header.set_result(result);
                self.has_ended = true;
            }
            _ => {}
        }
    }

    fn end_with(&mut self, cause: Cause) {
        self.moves.fail(cause);
        self.has_ended = true;
    }

    /// None if there was nothing but titles.
    pub fn finish(mut self, number: usize) -> Option<GameText> {
        if self.moves.nesting > 0 {
            self.moves.fail(Cause::UnclosedVariation);
        }
        // Under tags and with no moves before it, it was meant as the game.
        let prose = self.prose.take().filter(|_| self.moves.plies == 0 && !self.header.has("FEN"));
        prose.into_iter().for_each(|cause| self.moves.fail(cause));
        let is_game =
            self.has_tags() || self.moves.plies > 0 || self.has_ended || self.moves.fault.is_some();
        let header = Header { number, ..self.header };
        is_game.then_some(GameText { header, line: self.first_line, moves: self.moves })
    }
}
