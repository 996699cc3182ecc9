//! What a search reports.

use std::time::Duration;

use super::value::{Bound, is_loss, mate_in_plies};
use crate::position::{Move, Position};

/// A move with its score and the play that is expected to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The iteration that found it, from 1.
    pub depth: u32,
    /// The longest line that the iteration looked at.
    pub selective_depth: u32,
    /// From the side to move: centipawns, a tablebase result or a mate.
    pub score: i32,
    /// What the score says about the true value.
    pub bound: Bound,
    /// Legal moves, none past the end of the game. Empty only if there is no legal move.
    pub moves: Vec<Move>,
}

impl Line {
    /// An exact mate must show its whole line. One that cannot is only a bound.
    pub(super) fn weaken_unproven_mate(&mut self, root: &Position) {
        if let (Some(plies), Bound::Exact) = (mate_in_plies(self.score), self.bound) {
            let end = self.moves.iter().fold(*root, |position, &mv| position.after(mv));
            if self.moves.len() != plies || !end.is_checkmate() {
                self.bound = if is_loss(self.score) { Bound::Upper } else { Bound::Lower };
            }
        }
    }
}

/// The work done so far, by all threads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// The moves made.
    pub nodes: u64,
    /// The time since the search started.
    pub elapsed: Duration,
    /// How full the transposition table is, in thousandths.
    pub hashfull: u32,
    /// The positions found in the tablebases.
    pub tablebase_hits: u64,
}

/// News from a running search.
#[derive(Clone, Copy, Debug)]
pub enum Progress<'a> {
    /// The best lines so far, best first, all of one depth.
    Lines(&'a [Line], Statistics),
    /// A long search has turned to another root move.
    CurrentMove {
        /// The iteration.
        depth: u32,
        /// The move.
        mv: Move,
        /// Its place in the order, from 1.
        number: usize,
    },
}

/// The result of one thread's search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchResult {
    /// The best lines, best first. There is at least one.
    pub lines: Vec<Line>,
    /// The work done when the thread stopped.
    pub statistics: Statistics,
}

impl SearchResult {
    /// The best line.
    pub fn best(&self) -> &Line {
        &self.lines[0]
    }

    /// The move to play, if there is a legal one.
    #[cfg(any(test, feature = "internals", feature = "train"))]
    pub fn best_move(&self) -> Option<Move> {
        self.best().moves.first().copied()
    }
}
