//! Runs the patterns over a line.

use shakmaty::{Bitboard, attacks};

use super::{
    defenders, double_attacks, lines,
    motif::{Detail, Motif, Tactic},
    move_in_line::MoveInLine,
};
use crate::position::{Move, Position};

/// The winner's third move, counted in plies from the first.
const THIRD_MOVE: usize = 4;

type Pattern = fn(&MoveInLine) -> Option<Detail>;

const PATTERNS: [(Motif, Pattern); 12] = [
    (Motif::Mate, |at| at.after().is_checkmate().then_some(Detail::None)),
    (Motif::BackRankMate, back_rank_mate),
    (Motif::DoubleCheck, double_attacks::double_check),
    (Motif::Fork, double_attacks::fork),
    (Motif::Skewer, lines::skewer),
    (Motif::DiscoveredAttack, double_attacks::discovered_attack),
    (Motif::Pin, lines::pin),
    (Motif::TrappedPiece, defenders::trapped_piece),
    (Motif::CapturingDefender, defenders::capturing_defender),
    (Motif::Deflection, defenders::deflection),
    (Motif::HangingPiece, defenders::hanging_piece),
    (Motif::Promotion, |at| at.mv().promotion().map(|_| Detail::None)),
];

/// The tactics of the side whose first move has the index `first`.
pub fn find(positions: &[Position], moves: &[Move], first: usize) -> Vec<Tactic> {
    let tactics_at = |index| {
        let at = MoveInLine { positions, moves, index, first };
        PATTERNS.iter().filter_map(move |&(motif, pattern)| {
            Some(Tactic { motif, at: index - first, detail: pattern(&at)? })
        })
    };
    let mut tactics: Vec<Tactic> = (first..moves.len()).step_by(2).flat_map(tactics_at).collect();
    // The point is made early. What comes later mostly just gathers in what is already won.
    let is_mate = positions[moves.len()].is_checkmate();
    let needs_third_move = is_mate || tactics.first().is_some_and(|tactic| tactic.at >= THIRD_MOVE);
    tactics.retain(|&Tactic { motif, at, .. }| match motif {
        Motif::Mate | Motif::BackRankMate => true,
        _ => at < THIRD_MOVE || at == THIRD_MOVE && needs_third_move,
    });
    tactics
}

fn back_rank_mate(at: &MoveInLine) -> Option<Detail> {
    let (end, loser) = (at.after(), !at.winner());
    let king = end.king(loser);
    let back_rank = Bitboard::from_rank(loser.backrank());
    let in_front = attacks::king_attacks(king) & !back_rank;
    let is_walled_in = back_rank.contains(king) && in_front.is_subset(end.by_color(loser));
    let along_the_rank = end.attackers_of(king, !loser).intersects(back_rank);
    let needs_no_help =
        in_front.into_iter().all(|square| end.attackers_of(square, !loser).is_empty());
    (end.is_checkmate() && is_walled_in && along_the_rank && needs_no_help).then_some(Detail::None)
}
