//! Perft that can be stopped.

use crate::{
    position::{Position, perft},
    search::Signals,
};

/// A perft of this depth takes a few milliseconds at most, so it need not look for a stop.
const UNCHECKED_DEPTH: u32 = 3;

/// As [`perft`], or `None` once `signals` says stop.
pub fn stoppable_perft(position: &Position, depth: u32, signals: &Signals) -> Option<u64> {
    if signals.is_stopped() {
        return None;
    }
    if depth <= UNCHECKED_DEPTH {
        return Some(perft(position, depth));
    }
    position
        .legal_moves()
        .iter()
        .map(|&mv| stoppable_perft(&position.after(mv), depth - 1, signals))
        .sum()
}
