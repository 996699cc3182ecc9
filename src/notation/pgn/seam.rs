//! Tells a repeated tag from a game that is cut off among its tags, with the next one right below.

use crate::notation::header::Header;

const PLAYERS: [&str; 2] = ["White", "Black"];

/// A place among a game's tags where those of another game may have begun.
pub(super) struct Seam {
    pub before: Header,
    pub after: Header,
    pub line: usize,
}

impl Seam {
    /// Whether the tags after it, with one more, describe a game of their own.
    pub fn parts_games(&self, next: &str) -> bool {
        let is_after = |name: &str| self.after.has(name) || name.eq_ignore_ascii_case(next);
        let is_repeated = |name: &str| self.before.has(name) && is_after(name);
        let mut others = self.before.tags.iter().filter(|(name, _)| name != "Event");
        let keeps_players = PLAYERS.iter().any(|name| self.before.has(name) && !is_after(name));
        is_repeated("FEN")
            || !keeps_players
                && (PLAYERS.into_iter().any(is_repeated)
                    || is_repeated("Event") && others.any(|(name, _)| is_after(name)))
    }
}
