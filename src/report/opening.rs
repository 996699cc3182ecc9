//! The names of openings, from lichess-org/chess-openings (CC0).

use std::{collections::HashMap, sync::LazyLock};

use crate::{notation::record::Record, position::Game};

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

impl Record {
    /// The last named position of the game, or else what its tags say.
    pub fn opening(&self) -> Opening<'_> {
        let named = self.main_line.iter().rev().find_map(|node| NAMES.get(&node.position.key()));
        let tagged = Opening { eco: self.header.get("ECO"), name: self.header.get("Opening") };
        named.copied().unwrap_or(tagged)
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
