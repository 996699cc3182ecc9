//! A game with its tags, each position of the main line, and all that the file says about them.

use std::ops::Range;

use shakmaty::fen::Fen;

use super::{header::Header, san::Played};
use crate::{
    position::{Game, Move, Position},
    util::text::plain_text,
};

/// What separates the paragraphs of a comment.
pub const PARAGRAPH_BREAK: &str = "\n\n";

/// Whether the first word is a bullet, or a label such as `2)` or `b)`.
pub(super) fn opens_list_item(text: &str) -> bool {
    let word = text.split(' ').next().unwrap_or_default();
    matches!(word, "-" | "–" | "*" | "•")
        || matches!(word.as_bytes(), [label, b')'] if label.is_ascii_alphanumeric())
}

/// What is said about one move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub glyphs: Vec<u8>,
    /// All its comments as one, with commands such as `[%clk 0:05:00]` left in.
    pub comment: String,
    /// What could have been played instead.
    pub sidelines: Vec<Sideline>,
}

/// A variation in a game's notes. It has at least one move, and all are legal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sideline {
    /// The comment before its first move.
    pub introduction: String,
    pub moves: Vec<(Played, Notes)>,
}

impl Notes {
    /// Adds to the comment, with single spaces and no empty paragraphs. Lines are joined, since most
    /// are merely wrapped, but an item of a list keeps its own.
    pub fn add_comment(&mut self, text: &str) {
        let mut gap = None;
        for line in text.split('\n') {
            let plain = plain_text(line);
            if plain.is_empty() {
                gap = gap.map(|gap| if line.is_empty() { PARAGRAPH_BREAK } else { gap });
                continue;
            }
            match gap.replace(" ") {
                _ if self.comment.is_empty() => self.comment = plain,
                Some(" ") if opens_list_item(&plain) => self.comment.extend(["\n", &plain]),
                gap => self.comment.extend([gap.unwrap_or(" "), &plain]),
            }
        }
    }

    /// Puts a command before the comment's text, where some programs need it.
    pub fn prepend_command(&mut self, name: &str, argument: &str) {
        self.comment = format!("[%{name} {argument}] {}", self.comment).trim_end().to_owned();
    }

    /// Replaces a part of the comment, and tidies the spaces round it.
    pub fn replace_in_comment(&mut self, part: Range<usize>, text: &str) {
        let mut comment = std::mem::take(&mut self.comment);
        comment.replace_range(part, text);
        self.add_comment(&comment);
    }

    /// The comment on one line, without its clocks, arrows and other commands.
    pub fn prose(&self) -> String {
        let mut parts = self.comment.split("[%");
        let mut text = parts.next().unwrap_or_default().to_owned();
        text.extend(parts.map(|part| part.split_once(']').map_or(part, |(_, after)| after)));
        plain_text(&text)
    }

    /// The comment with its paragraphs but without its commands, and then each of those whole.
    pub fn text_and_commands(&self) -> (String, Vec<String>) {
        let (mut rest, mut text, mut commands) = (&self.comment[..], String::new(), Vec::new());
        while let Some((before, after)) = rest.split_once("[%")
            && let Some((command, after)) = after.split_once(']')
        {
            text.extend([before, " "]);
            commands.push(format!("[%{command}]"));
            rest = after;
        }
        let mut tidied = Notes::default();
        tidied.add_comment(&(text + rest));
        (tidied.comment, commands)
    }

    /// Where each command of this name is in the comment, and its argument, such as `0:05:00`.
    pub fn commands(&self, name: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
        self.comment.match_indices("[%").filter_map(move |(start, opening)| {
            let rest = self.comment[start + opening.len()..].strip_prefix(name)?;
            let (argument, rest) = rest.split_at(rest.find(['[', ']'])?);
            let end = self.comment.len() - rest.strip_prefix(']')?.len();
            argument
                .starts_with(|c: char| !c.is_alphabetic())
                .then_some((start..end, argument.trim()))
        })
    }

    /// The seconds that the mover had left. Two whole numbers are hours and minutes, as on lichess.
    pub fn clock(&self) -> Option<f64> {
        let time = self.commands("clk").next()?.1.replace(',', ".");
        let unit = if time.split(':').count() == 2 && !time.contains('.') { 60.0 } else { 1.0 };
        let mut parts = time.split(':').map(|part| part.parse::<f64>().ok());
        let seconds = unit * parts.try_fold(0.0, |sum, part| Some(60.0 * sum + part?))?;
        seconds.is_finite().then_some(seconds)
    }
}

/// A position of the main line, and the move that led to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameNode {
    pub position: Position,
    move_number: u32,
    /// None before the first move.
    pub played: Option<Played>,
    pub notes: Notes,
}

impl GameNode {
    pub fn new(game: &Game, played: Option<Played>) -> GameNode {
        GameNode {
            position: *game.position(),
            move_number: game.move_number(),
            played,
            notes: Notes::default(),
        }
    }

    pub fn fen(&self) -> Fen {
        self.position.fen_at_move(self.move_number)
    }
}

/// A game as its file has it. A FEN is a game without moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub header: Header,
    /// The first position, and one more for each move.
    pub main_line: Vec<GameNode>,
    start: Game,
}

impl Record {
    pub fn new(header: Header, start: &Game) -> Record {
        Record { header, main_line: vec![GameNode::new(start, None)], start: start.clone() }
    }

    /// The players, or else a word for what it is.
    pub fn title(&self) -> String {
        self.header.players().unwrap_or_else(|| match self.main_line.len() {
            1 => "Position".to_owned(),
            _ => format!("Game {}", self.header.number),
        })
    }

    pub fn start(&self) -> &Game {
        &self.start
    }

    pub fn moves(&self) -> Vec<Move> {
        self.main_line.iter().filter_map(|node| Some(node.played?.mv)).collect()
    }
}
