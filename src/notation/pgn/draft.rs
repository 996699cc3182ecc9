//! One game while it is being read.

use std::fmt;

use shakmaty::{CastlingMode, CastlingSide, san::San};

use super::{Line, tags};
use crate::{
    notation::{
        MoveError, PositionError, Start,
        record::{Header, Note, Record, plain_text},
        words::{self, Word},
    },
    position::Game,
    util::text,
};

/// The deepest that variations may nest.
pub(super) const MAX_NESTING: usize = 1_000;
/// The most half-moves in a game. The longest that the rules allow has 17,697.
pub(super) const MAX_PLIES: usize = 20_000;

/// A game that cannot be reported.
#[derive(Debug)]
pub struct Failure {
    pub header: Header,
    line: usize,
    /// The move at which the game stops, such as ", move 12 of Black".
    at_move: String,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("the variant \"{0}\" is not supported, only standard chess and Chess960")]
    Variant(String),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error("it is Chess960, but no FEN tag gives its starting position")]
    Chess960WithoutFen,
    #[error("it starts at move {0}, but no FEN tag gives the position")]
    LateStart(u32),
    #[error("{0} {1}")]
    Move(San, MoveError),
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
    #[error("the game is longer than the limit of {MAX_PLIES} half-moves")]
    TooManyMoves,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Failure { header, line, at_move, cause } = self;
        let players = header.players().map_or(String::new(), |names| format!("{names}, "));
        let cause = plain_text(&cause.to_string());
        write!(f, "game {} ({players}line {line}){at_move}: {cause}", header.number)
    }
}

/// What comes after a step of reading.
pub(super) enum Next {
    /// So many bytes of the line.
    Rest(usize),
    Comment,
    Game,
}

#[derive(Default)]
pub(super) struct Draft {
    header: Header,
    /// None until the tags are over.
    played: Option<(Record, Game)>,
    fault: Option<(String, Cause)>,
    /// The lines of its start and of its last move; 0 before them.
    first_line: usize,
    last_move_line: usize,
    plies: usize,
    nesting: usize,
    last_word: Option<Word>,
    has_ended: bool,
    /// The place and line from which the tags turn out to be those of the next game.
    next_games_tags: Option<(usize, usize)>,
    has_bare_fen: bool,
    follows_bare_fen: bool,
    /// A `0-0` that is the result of a double forfeit, unless the game goes on.
    holds_forfeit: bool,
    /// The first word of a paragraph without moves: the next game's title, unless this one goes on.
    prose: Option<PositionError>,
    /// Only its end is wanted. That can depend on a fault in its first move, but on no later one.
    pub is_skipped: bool,
}

impl Draft {
    /// The next game, with what this one has taken of it.
    pub fn successor(&mut self) -> Draft {
        let is_bare_fen = self.has_bare_fen && self.last_word.is_none();
        let follows_bare_fen = is_bare_fen || self.follows_bare_fen && !self.has_tags();
        let (place, first_line) = self.next_games_tags.unwrap_or((self.header.tags.len(), 0));
        let header = Header { number: 0, tags: self.header.tags.split_off(place) };
        Draft { header, first_line, follows_bare_fen, ..Draft::default() }
    }

    fn has_tags(&self) -> bool {
        !self.header.tags.is_empty()
    }

    /// Takes one token from the line, or all of a line that is no movetext.
    pub fn take(&mut self, line: &Line) -> Next {
        let (text, after_gap) = (line.rest(), line.is_fresh && line.follows_empty_line);
        if self.has_ended && (after_gap || !text.starts_with(['{', ';'])) {
            return Next::Game;
        }
        if let Some(tag) = tags::split(text) {
            if !self.admits_tag(tag.name, line, after_gap) {
                return Next::Game;
            }
            self.header.insert(tag.name, &tag.value);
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
            b';' => text.split_at(tags::find(text).unwrap_or(text.len())),
            b'(' | b')' | b',' => text.split_at(1),
            _ => words::split_word(text),
        };
        match token {
            "(" if self.nesting == MAX_NESTING => self.fail(Cause::NestedTooDeep),
            "(" => self.nest(self.nesting + 1, Note::Open),
            ")" if self.nesting > 0 => self.nest(self.nesting - 1, Note::Close),
            // One too many is a slip. Elsewhere its partner is lost, and moves would be misread.
            ")" if self.notes().last() != Some(&Note::Close) => self.fail(Cause::UnopenedVariation),
            ")" | "," => {}
            _ if token.starts_with(';') => self.take_comment(Ok(token[1..].replace('}', " "))),
            _ => self.take_word(token, line.number),
        }
        Next::Rest(rest.trim_start().len())
    }

    /// What to make of a whole line, unless it goes on with the movetext.
    fn take_line(&mut self, line: &Line) -> Option<Next> {
        let (text, after_gap) = (line.rest(), line.follows_empty_line);
        let skip =
            Next::Rest(tags::find(text).filter(|&at| at > 0).map_or(0, |at| text.len() - at));
        let unreadable = || PositionError::not_understood(words::split_word(text).0);
        if text.starts_with('%') || self.plies == 0 && text::is_remark(text) {
            return Some(if self.plies == 0 { Next::Rest(0) } else { skip });
        }
        if Start::is_meant(text) {
            return Some(self.take_fen(line));
        }
        let is_unopened = !self.has_tags() && self.plies == 0 && self.fault.is_none();
        if self.has_bare_fen && self.plies == 0 && self.nesting == 0 && !opens_game(text) {
            return (!text.starts_with(['*', ';', '('])).then_some(Next::Game);
        }
        if is_unopened && self.last_word.is_none() && !opens_game(text) {
            if self.follows_bare_fen && !after_gap {
                self.first_line = line.number;
                self.end_with(unreadable().into());
            }
            return Some(skip);
        }
        if (after_gap || self.prose.is_some()) && self.nesting == 0 && is_prose(text) {
            self.prose.get_or_insert_with(unreadable);
            return Some(skip);
        }
        let has_moved = self.plies > 1 || after_gap && self.nesting == 0 && self.plies > 0;
        if is_move_one(text) && (has_moved || after_gap && self.fault.is_some()) {
            return Some(Next::Game);
        }
        self.prose.take().into_iter().for_each(|word| self.fail(word.into()));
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
            start.operations.iter().for_each(|(name, value)| self.header.insert(name, value));
            let moves = words::all(&start.moves).filter(|word| !matches!(*word, "moves" | "move"));
            moves.for_each(|word| self.take_word(word, line.number));
        }
        Next::Rest(line.rest().len() - text.len())
    }

    /// Whether a tag belongs to this game. If it is the first, what came before was a title.
    fn admits_tag(&mut self, name: &str, line: &Line, after_gap: bool) -> bool {
        // Such as "1. e4 for beginners".
        let was_title =
            self.last_word == Some(Word::Unreadable) && self.last_move_line <= self.first_line;
        let Some((first_name, _)) = self.header.tags.first() else {
            let is_first = self.plies == 0 || was_title && line.is_fresh;
            if is_first {
                *self = Draft {
                    first_line: line.number,
                    is_skipped: self.is_skipped,
                    ..Draft::default()
                };
            }
            return is_first;
        };
        // ChessBase puts empty lines among the tags, so one alone does not end a game without moves.
        let has = |name| self.header.has(name);
        let is_repeated = first_name.eq_ignore_ascii_case(name)
            || has(name) && (after_gap || matches!(name, "Event" | "White" | "Black"));
        let starts_anew =
            is_repeated || after_gap && name == "Event" && (has("White") || has("FEN"));
        let is_past_tags = self.last_word.is_some() || self.fault.is_some() || self.nesting > 0;
        let admits = !starts_anew && !is_past_tags && self.prose.is_none();
        // After a game that is cut off among its tags, only a repeated one shows that another began.
        let event = self
            .header
            .tags
            .iter()
            .position(|(name, _)| name == "Event")
            .filter(|&place| place > 0);
        let is_run_together = is_repeated && !after_gap && !is_past_tags && name != "Event";
        self.next_games_tags = event.filter(|_| is_run_together).map(|place| (place, line.number));
        admits
    }

    pub fn take_comment(&mut self, comment: Result<String, Cause>) {
        match comment {
            Ok(_) if self.is_skipped && self.plies > 1 => {}
            Ok(text) => self.notes().push(Note::Comment(plain_text(&text))),
            Err(cause) => self.end_with(cause),
        }
    }

    fn take_word(&mut self, text: &str, line: usize) {
        let word = words::read(text);
        if self.nesting == 0 && !matches!(word, Word::Result(_)) && self.holds_forfeit {
            self.holds_forfeit = false;
            self.play(San::Castle(CastlingSide::KingSide));
        }
        let is_numbered = matches!(self.last_word.replace(word), Some(Word::Number(_)));
        match word {
            Word::Move(san, _) if self.nesting > 0 => self.notes().push(Note::Move(san)),
            Word::Unreadable | Word::Foreign if self.nesting > 0 => {
                self.take_comment(Ok(text.to_owned()))
            }
            Word::Unreadable => self.fail(PositionError::not_understood(text).into()),
            Word::Foreign => {
                self.fail(PositionError::not_understood(text).into());
                self.plies += 1;
            }
            _ if self.nesting > 0 => {}
            Word::Move(..)
                if text == "0-0" && !is_numbered && self.header.get("Result") == text =>
            {
                self.holds_forfeit = true;
            }
            Word::Move(san, _) => {
                self.last_move_line = line;
                self.play(san);
            }
            Word::Number(number @ 2..) if self.plies == 0 && self.header.get("FEN").is_empty() => {
                self.fault.get_or_insert((String::new(), Cause::LateStart(number)));
            }
            Word::Result(result) => {
                self.header.set_result(result);
                self.has_ended = true;
            }
            _ => {}
        }
        if let Word::Glyph(glyph) | Word::Move(_, Some(glyph)) = word {
            self.notes().push(Note::Glyph(glyph));
        }
    }

    fn play(&mut self, san: San) {
        self.plies += 1;
        if self.plies > MAX_PLIES {
            self.fail(Cause::TooManyMoves);
        }
        if self.is_skipped && self.plies > 1 {
            return;
        }
        self.set_up();
        if let (Some((record, game)), None) = (&mut self.played, &self.fault) {
            match game.position().read_san(san) {
                Ok(mv) => record.play(game, mv),
                Err(error) => self.fail(Cause::Move(san, error)),
            }
        }
    }

    /// Takes the position from the tags. Until the first move they may still change.
    fn set_up(&mut self) -> &mut (Record, Game) {
        if self.played.as_ref().is_none_or(|(record, _)| record.steps.len() == 1) && self.plies < 2
        {
            let game = start(&self.header).unwrap_or_else(|cause| {
                self.fault = Some((String::new(), cause));
                Game::default()
            });
            let mut record = Record::new(Header::default(), &game);
            record.steps[0].notes = std::mem::take(self.notes());
            self.played = Some((record, game));
        }
        self.played.get_or_insert_default()
    }

    fn notes(&mut self) -> &mut Vec<Note> {
        &mut self.played.get_or_insert_default().0.last_step().notes
    }

    fn nest(&mut self, nesting: usize, note: Note) {
        self.nesting = nesting;
        self.notes().push(note);
    }

    fn fail(&mut self, cause: Cause) {
        if self.fault.is_none() {
            let is_playing = self.last_word.is_some();
            let (_, game) = self.set_up();
            let side = game.position().turn().fold_wb("White", "Black");
            let at_move = is_playing.then(|| format!(", move {} of {side}", game.move_number()));
            self.fault.get_or_insert((at_move.unwrap_or_default(), cause));
        }
    }

    fn end_with(&mut self, cause: Cause) {
        self.fail(cause);
        self.has_ended = self.has_tags() || self.plies > 0 || self.follows_bare_fen;
    }

    /// None if there was nothing but titles.
    pub fn finish(mut self, number: usize) -> Option<Result<Record, Box<Failure>>> {
        if self.nesting > 0 {
            self.fail(Cause::UnclosedVariation);
        }
        // Under tags and with no moves before it, it was meant as the game.
        let prose = self.prose.take().filter(|_| self.plies == 0 && !self.header.has("FEN"));
        prose.into_iter().for_each(|word| self.fail(word.into()));
        let record = std::mem::take(&mut self.set_up().0);
        let is_game = self.has_tags() || self.plies > 0 || self.has_ended;
        let (header, line) = (Header { number, ..self.header }, self.first_line);
        match self.fault {
            Some((at_move, cause)) => Some(Err(Box::new(Failure { header, line, at_move, cause }))),
            None => is_game.then_some(Ok(record.with_header(header))),
        }
    }
}

fn start(header: &Header) -> Result<Game, Cause> {
    let variant = header.get("Variant");
    let name = variant.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let mode = match name.as_str() {
        "" | "standard" | "normal" | "chess" | "classical" | "fromposition" | "thematic" => None,
        _ if name.contains("odds") || name.contains("handicap") => None,
        "chess960" | "960" | "fischerandom" | "fischerrandom" | "fischerrandomchess" | "frc"
        | "dfrc" | "freestyle" | "wildfr" => Some(CastlingMode::Chess960),
        _ => return Err(Cause::Variant(variant.to_owned())),
    };
    match header.get("FEN") {
        "" if mode.is_some() => Err(Cause::Chess960WithoutFen),
        "" => Ok(Game::default()),
        fen if !fen.contains(['/', '%']) && fen != "startpos" => {
            Err(PositionError::Unreadable(format!("\"{fen}\" has no board")).into())
        }
        fen => Ok(Start::read(fen, mode)?.game),
    }
}

/// Whether a line outside any game is movetext, and not a title.
fn opens_game(line: &str) -> bool {
    let first = words::split_word(line).0;
    let has_result = || words::all(line).any(|word| matches!(words::read(word), Word::Result(_)));
    match words::read(first) {
        Word::Number(_) if first.ends_with('.') && (first == line || has_result()) => true,
        Word::Number(_) => words::all(line).take(4).any(is_move),
        _ => is_move(first) || line.starts_with('{'),
    }
}

fn is_move(word: &str) -> bool {
    matches!(words::read(word), Word::Move(San::Normal { .. } | San::Castle(_), _) | Word::Foreign)
}

fn is_prose(line: &str) -> bool {
    words::read(words::split_word(line).0) == Word::Unreadable
        && !line.starts_with(['{', '(', ')', ';'])
        && !words::all(line).take(8).any(is_move)
}

/// Whether the line starts with White's first move.
pub(super) fn is_move_one(line: &str) -> bool {
    line.strip_prefix("1.").is_some_and(|rest| !rest.trim_start().starts_with(['.', '…']))
}
