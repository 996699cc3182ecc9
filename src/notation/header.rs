//! A game's tags.

use shakmaty::Color;

use super::words::{self, Word};
use crate::util::text::plain_text;

/// A game's tags, or a position's EPD operations. Names are compared without regard to case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header {
    /// The game's place in its file, from 1.
    pub number: usize,
    /// In the order of the file.
    pub tags: Vec<(String, String)>,
}

impl Header {
    fn place(&self, name: &str) -> Option<usize> {
        self.tags.iter().position(|(known, _)| known.eq_ignore_ascii_case(name))
    }

    pub fn has(&self, name: &str) -> bool {
        self.place(name).is_some()
    }

    /// The tag's value, or nothing where it is missing or stands for "unknown".
    pub fn get(&self, name: &str) -> &str {
        let value = self.place(name).map_or("", |place| &self.tags[place].1);
        if value.chars().all(|c| "?.-*".contains(c)) { "" } else { value }
    }

    /// Adds a tag. A name may come twice with different values, and then the first one counts.
    pub fn insert(&mut self, name: &str, value: &str) {
        let value = plain_text(value);
        if !self.tags.iter().any(|tag| tag.0.eq_ignore_ascii_case(name) && tag.1 == value) {
            self.tags.push((name.to_owned(), value));
        }
    }

    pub fn set(&mut self, name: &str, value: &str) {
        match self.place(name) {
            Some(place) => value.clone_into(&mut self.tags[place].1),
            None => self.tags.push((name.to_owned(), value.to_owned())),
        }
    }

    /// Sets a tag, and keeps any other value that it had in one such as `OriginalResult`.
    pub fn overrule(&mut self, name: &str, value: &str) {
        let original = self.get(name).to_owned();
        self.set(name, value);
        if !original.is_empty() && original != value {
            self.insert(&format!("Original{name}"), &original);
        }
    }

    /// The result after the moves counts before the tag, unless it is unknown.
    pub fn set_result(&mut self, result: &str) {
        match words::read(self.get("Result")) {
            _ if result == "*" => {}
            Word::Result(tagged) if tagged == result => self.set("Result", result),
            _ => self.overrule("Result", result),
        }
    }

    pub fn player(&self, side: Color) -> &str {
        self.get(side.fold_wb("White", "Black"))
    }

    pub fn rating(&self, side: Color) -> Option<i32> {
        self.get(side.fold_wb("WhiteElo", "BlackElo")).parse().ok()
    }

    /// The date, as far as it is known.
    pub fn date(&self) -> &str {
        let date = Some(self.get("Date")).filter(|date| !date.is_empty());
        date.unwrap_or(self.get("UTCDate")).trim_end_matches(['?', '.'])
    }

    /// Both names, if either is known.
    pub fn players(&self) -> Option<String> {
        let [white, black] = Color::ALL
            .map(|side| self.player(side))
            .map(|name| if name.is_empty() { "?" } else { name });
        (white != "?" || black != "?").then(|| format!("{white} – {black}"))
    }

    /// The event, place, date and result, as far as they are known.
    pub fn details(&self) -> String {
        let details = [self.get("Event"), self.get("Site"), self.date(), self.get("Result")];
        details.into_iter().filter(|detail| !detail.is_empty()).collect::<Vec<_>>().join(" · ")
    }
}
