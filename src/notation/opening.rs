//! The names of openings, from lichess-org/chess-openings (CC0).

use std::{collections::HashMap, fmt, sync::LazyLock};

use shakmaty::san::SanPlus;

use super::record::Record;
use crate::position::Position;

/// An opening's code in the Encyclopaedia of Chess Openings, and its name. Either may be empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening<'a> {
    pub eco: &'a str,
    pub name: &'a str,
}

/// Every position of the named lines, with its name if it has one. By key, so that transpositions count.
static LINES: LazyLock<HashMap<u64, Option<Opening>>> = LazyLock::new(|| {
    let mut lines = HashMap::new();
    for row in include_str!("../../openings/names.tsv").lines().skip(1) {
        let [eco, name, moves] = row.split('\t').collect::<Vec<_>>()[..] else { continue };
        let mut position = Position::default();
        for san in moves.split(' ').filter_map(|word| word.parse::<SanPlus>().ok()) {
            position.read_san(san.san).into_iter().for_each(|mv| position.play(mv));
            lines.entry(position.key()).or_default();
        }
        lines.insert(position.key(), Some(Opening { eco, name }));
    }
    lines
});

impl Opening<'_> {
    /// The name of exactly this position.
    pub fn of(position: &Position) -> Option<Opening<'static>> {
        *LINES.get(&position.key())?
    }

    /// Whether a position comes up in any named line.
    pub fn passes_through(position: &Position) -> bool {
        LINES.contains_key(&position.key())
    }
}

impl<'a> Opening<'a> {
    /// "Sicilian Defense", for any of its variations.
    pub fn family(&self) -> &'a str {
        self.name.split(':').next().unwrap_or_default()
    }

    /// The last part of the name that speaks of a gambit.
    pub fn gambit(&self) -> Option<&'a str> {
        self.name
            .rsplit([':', ','])
            .find(|part| part.to_lowercase().contains("gambit"))
            .map(str::trim)
    }
}

impl fmt::Display for Opening<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(format!("{} {}", self.eco, self.name).trim())
    }
}

impl Record {
    /// The last named position of the game, or else what its tags say.
    pub fn opening(&self) -> Opening<'_> {
        let named = self.main_line.iter().rev().find_map(|node| Opening::of(&node.position));
        named.unwrap_or(Opening { eco: self.header.get("ECO"), name: self.header.get("Opening") })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_has_a_position_of_its_own() {
        assert_eq!(
            LINES.values().flatten().count(),
            include_str!("../../openings/names.tsv").lines().count() - 1
        );
    }
}
