//! Plays a game's tokens in one language, into a main line with its notes and variations.

use std::fmt;

use shakmaty::san::San;

use super::{failure::Cause, movetext::Token};
use crate::{
    notation::{
        Played, glyphs,
        header::Header,
        language::Language,
        record::{GameNode, Notes, Record, Sideline},
        words,
    },
    position::{Game, Move, Position},
};

/// What to make of a letter that is both a file and a piece, as in `bxc3`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Case {
    /// A small letter is a file, and a capital is a piece.
    AsWritten,
    /// The other case is tried if the move is illegal as written.
    AsWrittenFirst,
    /// The move is taken as written only if it is illegal in the other case.
    OtherFirst,
}

/// One way to read a game's moves.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub language: Language,
    pub case: Case,
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letters = if self.case == Case::OtherFirst { " with small piece letters" } else { "" };
        write!(f, "{}{letters}", self.language)
    }
}

/// What a reading makes of a game.
pub(super) struct Replay {
    pub reading: Reading,
    pub record: Record,
    /// The game where the main line ends or stops.
    pub end: Game,
    pub fault: Option<Cause>,
    /// The moves of variations that could not be played, and are kept as text.
    pub unplayed: usize,
}

/// The main line or a variation, while it is being played.
struct Branch {
    line: Sideline,
    /// What has been said since its last move, or before its first.
    notes: Notes,
    /// Where a variation of its last move would start.
    before_last: Option<Game>,
    now: Game,
}

impl Branch {
    fn new(start: Game) -> Branch {
        Branch { line: Sideline::default(), notes: Notes::default(), before_last: None, now: start }
    }

    /// Plays the move that `word` names, with the symbols that touch it.
    fn play(&mut self, mv: Move, word: &str, later: &[Token]) -> Played {
        // Copying the game is slow, so it is done only where a variation follows.
        let next = later.iter().find(|token| matches!(token, Token::Open | Token::Move(..)));
        self.before_last = (next == Some(&Token::Open)).then(|| self.now.clone());
        self.settle_notes();
        let played = Played::new(&self.now, mv);
        let (signs, gives_check) = (words::split_signs(word).1, played.san.suffix.is_some());
        self.notes.glyphs.extend(glyphs::read_after_move(signs, gives_check));
        glyphs::unusual_verdict(signs).into_iter().for_each(|marks| self.notes.add_comment(marks));
        self.line.moves.push((played, Notes::default()));
        self.now.play(mv);
        played
    }

    /// Takes the notes that stood between a number and its move.
    fn take_early(&mut self, early: &mut Notes) {
        self.notes.glyphs.append(&mut early.glyphs);
        if !early.comment.is_empty() {
            self.notes.add_comment(&std::mem::take(&mut early.comment));
        }
    }

    /// Gives the notes to the last move. Glyphs before the first move wait for it.
    fn settle_notes(&mut self) {
        match self.line.moves.last_mut() {
            Some((_, notes)) => *notes = std::mem::take(&mut self.notes),
            None => self.line.introduction = std::mem::take(&mut self.notes.comment),
        }
    }
}

impl Reading {
    pub const ENGLISH: Reading = Reading { language: Language::English, case: Case::AsWritten };

    pub fn replay(self, start: &Game, tokens: &[Token]) -> Replay {
        let record = Record::new(Header::default(), start);
        let mut replay =
            Replay { reading: self, record, end: start.clone(), fault: None, unplayed: 0 };
        let mut branches = vec![Branch::new(start.clone())];
        // The notes between a number and its move belong to that move.
        let (mut index, mut early, mut is_early) = (0, Notes::default(), false);
        while let Some(token) = tokens.get(index) {
            let is_main_line = branches.len() == 1;
            let branch = branches.last_mut().expect("the brackets are paired");
            let follows_number = index > 0 && matches!(tokens[index - 1], Token::Number(..));
            match token {
                Token::Number(number, dots) => {
                    let is_note =
                        |token: &&Token| matches!(token, Token::Comment(_) | Token::Glyph(_));
                    let next = tokens[index + 1..].iter().find(|token| !is_note(token));
                    is_early = matches!(next, Some(Token::Move(..)));
                    // It numbers no move, as in "(as in 1972)".
                    if !is_early && (*dots == 0 || next == Some(&Token::Close)) {
                        branch.notes.add_comment(&number.to_string());
                    }
                }
                Token::Comment(text)
                    if is_early && !branch.line.moves.is_empty() && !text.contains("[%") =>
                {
                    early.add_comment(text);
                }
                // Export format has no place between two variations but the start of the second.
                Token::Comment(text)
                    if !branch.notes.sidelines.is_empty()
                        && tokens.get(index + 1) == Some(&Token::Open)
                        && !text.contains("[%") =>
                {
                    early.add_comment(text);
                }
                Token::Comment(text) => branch.notes.add_comment(text),
                Token::Glyph(glyph) if is_early => early.glyphs.push(*glyph),
                Token::Glyph(glyph) => branch.notes.glyphs.push(*glyph),
                Token::Open => match branch.before_last.clone() {
                    Some(start) => {
                        branches.push(Branch {
                            notes: std::mem::take(&mut early),
                            ..Branch::new(start)
                        });
                    }
                    None => index += replay.keep_as_text(&tokens[index + 1..], branch) + 1,
                },
                Token::Close => close(&mut branches),
                Token::Move(word, english) => {
                    is_early = false;
                    match self.read(branch.now.position(), word, *english) {
                        Ok(mv) => {
                            let played = branch.play(mv, word, &tokens[index + 1..]);
                            branch.take_early(&mut early);
                            if is_main_line {
                                replay
                                    .record
                                    .main_line
                                    .push(GameNode::new(&branch.now, Some(played)));
                            }
                        }
                        Err(cause) if is_main_line => {
                            replay.fault = Some(cause);
                            break;
                        }
                        Err(_) => {
                            branch.take_early(&mut early);
                            let from = index - usize::from(follows_number);
                            index = from + replay.keep_as_text(&tokens[from..], branch) - 1;
                        }
                    }
                }
            }
            index += 1;
        }
        replay.finish(branches.swap_remove(0))
    }

    fn read(self, position: &Position, word: &str, english: Option<San>) -> Result<Move, Cause> {
        let bare =
            || Some(words::split_signs(word).0).filter(|bare| !bare.is_empty()).unwrap_or(word);
        let as_written = match english {
            Some(San::Null) => english,
            _ if self.language == Language::English => english,
            _ => self.language.read(bare()),
        };
        let in_other_case = || self.language.read_in_other_case(bare());
        let candidates = match self.case {
            Case::AsWritten => [as_written, None],
            Case::AsWrittenFirst => [as_written, in_other_case()],
            Case::OtherFirst => [in_other_case(), as_written],
        };
        let moves = candidates.into_iter().flatten().map(|san| position.read_san(san));
        match moves.reduce(|first, second| first.or(second)) {
            Some(mv) => mv.map_err(|error| Cause::Move(bare().to_owned(), error)),
            None => Err(Cause::OtherLanguage(bare().to_owned(), self.language)),
        }
    }
}

/// Ends a variation. One without a move leaves only its text.
fn close(branches: &mut Vec<Branch>) {
    let (Some(mut branch), Some(parent)) = (branches.pop(), branches.last_mut()) else { return };
    if branch.line.moves.is_empty() {
        parent.notes.add_comment(&text_of(branch.notes));
    } else {
        branch.settle_notes();
        parent.notes.sidelines.push(branch.line);
    }
}

/// Notes that have no move to stand after, as a comment.
fn text_of(notes: Notes) -> String {
    let symbols = notes.glyphs.iter().map(|&glyph| glyphs::symbol(glyph));
    symbols.chain([notes.comment]).collect::<Vec<_>>().join(" ").trim_end().to_owned()
}

impl Replay {
    /// Makes a comment of the rest of a variation, so that other programs still read the game.
    /// Returns how many tokens that took, without the closing bracket.
    fn keep_as_text(&mut self, tokens: &[Token], branch: &mut Branch) -> usize {
        let mut nesting = 0;
        let inside = tokens.iter().take_while(|token| {
            nesting += i32::from(**token == Token::Open) - i32::from(**token == Token::Close);
            nesting >= 0
        });
        let text = |token: &Token| match token {
            Token::Number(number, dots) => format!("{number}{}", ".".repeat(*dots)),
            Token::Move(word, _) => {
                self.unplayed += 1;
                word.to_string()
            }
            Token::Glyph(glyph) => glyphs::symbol(*glyph),
            Token::Comment(text) => text.clone(),
            Token::Open => "(".to_owned(),
            Token::Close => ")".to_owned(),
        };
        let words: Vec<String> = inside.map(text).collect();
        branch.notes.add_comment(&words.join(" "));
        words.len()
    }

    fn finish(mut self, mut main: Branch) -> Replay {
        if main.line.moves.is_empty() {
            main.line.introduction = text_of(main.notes);
        } else {
            main.settle_notes();
        }
        self.record.main_line[0].notes.comment = main.line.introduction;
        for (node, (_, notes)) in self.record.main_line[1..].iter_mut().zip(main.line.moves) {
            node.notes = notes;
        }
        Replay { end: main.now, ..self }
    }
}
