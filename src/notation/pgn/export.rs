//! Writes a game in PGN's export format.
//!
//! The order is the one that the strictest readers need: a move, its glyphs, one comment, and then
//! its variations.

use shakmaty::Color;

use super::export_tags::standard_header;
use crate::notation::{
    Played,
    record::{Notes, Record, opens_list_item},
};

const LINE_WIDTH: usize = 79;
/// At the start of a line, many readers take these for a tag or an escape, even in a comment.
const SPECIAL_AT_START: [char; 2] = ['[', '%'];

/// The game's text, with an empty line after it.
pub fn export(record: &Record) -> String {
    let header = standard_header(record);
    let mut writer = Writer::default();
    for (name, value) in &header.tags {
        let value = value.replace('\\', r"\\").replace('"', r#"\""#);
        writer.text += &format!("[{name} \"{value}\"]\n");
    }
    writer.text.push('\n');
    writer.comment("{", &record.main_line[0].notes.comment);
    for node in &record.main_line {
        node.played.iter().for_each(|played| writer.annotated_move(played, &node.notes));
    }
    writer.put(Some(header.get("Result")).filter(|result| !result.is_empty()).unwrap_or("*"));
    writer.text + "\n\n"
}

#[derive(Default)]
struct Writer {
    text: String,
    /// The characters on the last line.
    column: usize,
    /// Whether the last token was a move, so that Black's needs no number.
    follows_move: bool,
}

impl Writer {
    /// Writes words that stay on one line.
    fn put(&mut self, words: &str) {
        let width = words.chars().count();
        if self.column > 0 && self.column + 1 + width > LINE_WIDTH {
            self.text.push('\n');
            self.column = 0;
        }
        if self.column > 0 || words.starts_with(SPECIAL_AT_START) {
            self.text.push(' ');
            self.column += 1;
        }
        self.text.push_str(words);
        self.column += width;
        self.follows_move = false;
    }

    fn annotated_move(&mut self, played: &Played, notes: &Notes) {
        let needs_number = played.by == Color::White || !self.follows_move;
        self.put(&if needs_number { played.label() } else { played.san.to_string() });
        let mut is_written = [false; 256];
        for &glyph in &notes.glyphs {
            if !std::mem::replace(&mut is_written[usize::from(glyph)], true) {
                self.put(&format!("${glyph}"));
            }
        }
        self.follows_move = notes.glyphs.is_empty();
        self.comment("{", &notes.comment);
        for sideline in &notes.sidelines {
            match sideline.introduction.as_str() {
                "" => self.put("("),
                // chess.js allows no space between the two brackets.
                introduction => self.comment("({", introduction),
            }
            sideline.moves.iter().for_each(|(played, notes)| self.annotated_move(played, notes));
            self.put(")");
        }
    }

    fn comment(&mut self, opening: &str, text: &str) {
        if text.is_empty() {
            return;
        }
        let text = format!("{opening} {} }}", text.replace('{', "(").replace('}', ")"));
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                self.text.push('\n');
                self.column = 0;
            }
            unbroken_runs(line).iter().for_each(|words| self.put(words));
        }
    }
}

/// Splits a paragraph where a line may end. If there is room, that is not next to a brace, after a
/// colon, inside a command, or before anything that is special at the start of a line.
fn unbroken_runs(paragraph: &str) -> Vec<String> {
    let mut runs: Vec<String> = Vec::new();
    for word in paragraph.split(' ') {
        let goes_on = |run: &&mut String| {
            let is_in_command = run.rsplit_once("[%").is_some_and(|(_, rest)| !rest.contains(']'));
            let is_tied = run.ends_with(['{', ':'])
                || word == "}"
                || word.starts_with(SPECIAL_AT_START)
                || opens_list_item(word);
            (is_in_command || is_tied)
                && run.chars().count() + 1 + word.chars().count() < LINE_WIDTH
        };
        match runs.last_mut().filter(goes_on) {
            Some(run) => run.extend([" ", word]),
            None => runs.push(word.to_owned()),
        }
    }
    runs
}
