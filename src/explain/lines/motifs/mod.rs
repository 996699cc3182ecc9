//! Tactics, each by its effect: a pattern counts only if the line goes on to profit by it.

mod attacks;
mod blow;
mod guards;
mod motif;

use blow::Blow;
pub use motif::{Detail, Motif, Tactic};
use motif::{PATTERNS, Pattern};
use shakmaty::attacks::{aligned, between, king_attacks};

use super::*;

/// The winner's third move, counted in plies from the first.
const THIRD_MOVE: usize = 4;

/// The tactics in these plies of a line, of the side that makes the first of them.
pub fn find(line: &Variation, plies: Range<usize>) -> Vec<Tactic> {
    let (positions, first) = (line.positions(), plies.start);
    let tactics_at = |index| {
        let blow = Blow::new(line, &positions[..=plies.end], index, index == first);
        let found = |&(motif, pattern): &(Motif, Pattern)| {
            Some(Tactic { motif, at: index - first, detail: pattern(&blow)? })
        };
        Vec::from_iter(PATTERNS.iter().filter_map(found))
    };
    let mut tactics = Vec::from_iter(plies.clone().step_by(2).flat_map(tactics_at));
    // The point is made early. What comes later mostly just gathers in what is already won.
    let sets_up = |motif| matches!(motif, Motif::Attraction | Motif::Clearance);
    let needs_third_move = positions[plies.end].is_checkmate()
        || tactics.iter().all(|one| one.at >= THIRD_MOVE || sets_up(one.motif));
    tactics.retain(|&Tactic { motif, at, .. }| match motif {
        Motif::Mate | Motif::BackRankMate => true,
        _ => at < THIRD_MOVE || at == THIRD_MOVE && needs_third_move,
    });
    tactics
}
