//! The names of openings, from lichess-org/chess-openings (CC0).

use std::{collections::HashMap, fmt, sync::LazyLock};

use super::record::Record;
use crate::position::{Game, Position};

/// An opening's code in the Encyclopaedia of Chess Openings, and its name. Either may be empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening<'a> {
    pub eco: &'a str,
    pub name: &'a str,
}

/// By the position's key, so that a transposition is named too.
static NAMES: LazyLock<HashMap<u64, Opening>> = LazyLock::new(|| {
    let named = |line: &'static str| {
        let [eco, name, moves] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
        Some((Game::read(moves, None).ok()?.position().key(), Opening { eco, name }))
    };
    include_str!("../../openings/names.tsv").lines().skip(1).filter_map(named).collect()
});

impl Opening<'static> {
    /// The opening that is named for just this position.
    pub fn of(position: &Position) -> Option<Opening<'static>> {
        NAMES.get(&position.key()).copied()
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
        let tagged = Opening { eco: self.header.get("ECO"), name: self.header.get("Opening") };
        named.unwrap_or(tagged)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_has_a_position_of_its_own() {
        assert_eq!(NAMES.len(), include_str!("../../openings/names.tsv").lines().count() - 1);
    }
}
