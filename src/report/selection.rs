//! Which games of a file are wanted.

use std::str::FromStr;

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

/// The games that are wanted.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// Those in any of these. With no range, all games.
    pub ranges: Vec<GameRange>,
    /// Only this player's.
    pub player: Option<String>,
}

impl Selection {
    pub(super) fn has_place(&self, number: usize) -> bool {
        let has_it = |range: &GameRange| (range.first..=range.last).contains(&number);
        self.ranges.is_empty() || self.ranges.iter().any(has_it)
    }

    pub(super) fn wants_more_than(&self, games: usize) -> bool {
        self.ranges.is_empty() || self.ranges.iter().any(|range| range.last > games)
    }

    /// The start of a range that lies wholly beyond a file of so many games.
    pub(super) fn missing_from(&self, games: usize) -> Option<usize> {
        self.ranges.iter().map(|range| range.first).find(|&first| first > games)
    }
}
