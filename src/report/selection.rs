//! Which games of a file are wanted.

use std::str::FromStr;

use super::record::Header;

/// Games by their place in the file: `3`, `3-8`, or `3-` for all from there on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameRange {
    first: usize,
    last: usize,
}

impl FromStr for GameRange {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<GameRange, Self::Err> {
        let number = |text: &str| text.trim().parse().map_err(|_| "write it as 3, 3-8 or 3-");
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        let first = number(first)?;
        let last = if last.is_empty() { usize::MAX } else { number(last)? };
        match first {
            0 => Err("games are numbered from 1"),
            _ if first > last => Err("the range runs backwards"),
            _ => Ok(GameRange { first, last }),
        }
    }
}

/// The games in any of some ranges. With no range, all games.
#[derive(Clone, Debug, Default)]
pub struct Selection(pub Vec<GameRange>);

impl Selection {
    pub(super) fn contains(&self, Header { number, .. }: &Header) -> bool {
        self.0.is_empty() || self.0.iter().any(|range| (range.first..=range.last).contains(number))
    }

    pub(super) fn wants_more_than(&self, games: usize) -> bool {
        self.0.is_empty() || self.0.iter().any(|range| range.last > games)
    }

    /// The start of a range that lies wholly beyond a file of so many games.
    pub(super) fn missing_from(&self, games: usize) -> Option<usize> {
        self.0.iter().map(|range| range.first).find(|&first| first > games)
    }
}
