//! Tactics, each by its effect: a pattern counts only if the line goes on to profit by it.

mod attacks;
mod blow;
mod guards;
mod motif;

use blow::Blow;
pub use motif::{Detail, Motif, Tactic};
use shakmaty::attacks::{aligned, between, king_attacks};

use super::*;

/// The winner's third move, counted in plies from the first.
const THIRD_MOVE: usize = 4;

type Pattern = fn(&Blow) -> Option<Detail>;

const PATTERNS: [(Motif, Pattern); 16] = [
    (Motif::Mate, |blow| blow.after.is_checkmate().then_some(Detail::None)),
    (Motif::BackRankMate, attacks::back_rank_mate),
    (Motif::DoubleCheck, attacks::double_check),
    (Motif::Fork, attacks::fork),
    (Motif::Skewer, attacks::skewer),
    (Motif::DiscoveredAttack, attacks::discovered_attack),
    (Motif::Pin, attacks::pin),
    (Motif::TrappedPiece, attacks::trapped_piece),
    (Motif::CapturingDefender, guards::capturing_defender),
    (Motif::Overloading, guards::overloading),
    (Motif::Deflection, guards::deflection),
    (Motif::Attraction, guards::attraction),
    (Motif::Intermezzo, guards::intermezzo),
    (Motif::Clearance, guards::clearance),
    (Motif::HangingPiece, guards::hanging_piece),
    (Motif::Promotion, |blow| blow.mv.promotion().map(|_| Detail::None)),
];

/// The tactics in these plies of a line, of the side that makes the first of them.
pub fn find(line: &Variation, plies: Range<usize>) -> Vec<Tactic> {
    let (positions, first) = (line.positions(), plies.start);
    let tactics_at = |index| {
        let blow = Blow::new(line, &positions, index..plies.end, index == first);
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
