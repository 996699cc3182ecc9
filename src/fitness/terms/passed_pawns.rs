//! Passed pawns: by rank, by the kings' distance, and by what stands in their way.

use shakmaty::{Bitboard, Color, Rank, Role, Square, attacks};

use super::{attack_maps::AttackMaps, sink::Sink};
use crate::{
    fitness::params::{axes::*, tables::*},
    position::{
        Position,
        geometry::{
            ahead, beside, count, distance, first_square, forward, moves_to_queen, pawn_attacks,
            relative_rank, relative_set,
        },
    },
};

/// The fourth rank, counted from 0: from here on a passed pawn's path matters.
const ADVANCED_RANK: usize = 3;
const ADVANCED: Bitboard = Bitboard(!0 << (8 * ADVANCED_RANK));

/// The pawns with no pawn ahead on their file, and no enemy one on a neighbouring file.
#[inline(always)]
pub fn passed(position: &Position, us: Color) -> Bitboard {
    unopposed(position, us) & !beside(ahead(!us, position.pieces(!us, Role::Pawn)))
}

#[inline(always)]
fn unopposed(position: &Position, us: Color) -> Bitboard {
    position.pieces(us, Role::Pawn) & !ahead(!us, position.by_role(Role::Pawn))
}

/// Describes what depends on pawns and kings alone, and returns the passed pawns.
#[inline(always)]
pub fn describe(position: &Position, us: Color, sink: &mut impl Sink) -> Bitboard {
    let (ours, passed) = (position.pieces(us, Role::Pawn), passed(position, us));
    let supported = pawn_attacks(us, ours);
    for pawn in passed {
        let rank = OwnRank::of(us, pawn);
        sink.add_one(us, PASSED.at((rank, FromEdge::of(pawn))), pawn);
        sink.add_if(us, PASSED_CONNECTED.at(rank), (supported | beside(ours)).contains(pawn), pawn);
        let stop = first_square(forward(us, pawn.into()));
        for side in [us, !us] {
            let steps = Steps(distance(position.king(side), stop) as usize);
            sink.add_one(us, PASSED_KING.at((Whose::of(side, us), rank, steps)), pawn);
            let (ranks, files) = from_king(side, position.king(side), stop);
            sink.add_one(us, PASSED_BY_KING.at((Whose::of(side, us), rank, ranks, files)), pawn);
        }
    }
    for pawn in unopposed(position, us) & !passed {
        let support =
            if supported.contains(pawn) { Support::Supported } else { Support::Unsupported };
        let term = CANDIDATE.at((support, OwnRank::of(us, pawn)));
        sink.add_if(us, term, is_candidate(position, us, pawn), pawn);
    }
    passed
}

/// Whether as many own pawns can help this one forward as enemy pawns stand guard.
#[inline(always)]
fn is_candidate(position: &Position, us: Color, pawn: Square) -> bool {
    let front = beside(ahead(us, pawn.into()));
    let guards = front & position.pieces(!us, Role::Pawn);
    let helpers =
        beside(Bitboard::from_file(pawn.file())) & !front & position.pieces(us, Role::Pawn);
    count(helpers) >= count(guards)
}

/// Describes what the pieces do for and against each advanced passed pawn.
#[inline(always)]
pub fn describe_paths(maps: &AttackMaps, us: Color, passed: Bitboard, sink: &mut impl Sink) {
    let position = maps.position;
    let (ours, theirs) = (maps.of(us), maps.of(!us));
    let (own_pieces, enemies) = (position.by_color(us), position.by_color(!us));
    for pawn in passed & own_pieces & relative_set(us, ADVANCED) {
        let rank = AdvancedRank(relative_rank(us, pawn) - ADVANCED_RANK);
        let (stop, path) = (forward(us, pawn.into()), ahead(us, pawn.into()));
        let behind = ahead(!us, pawn.into()) & attacks::rook_attacks(pawn, position.occupied());
        let heavy_behind = behind & position.straight_sliders();
        for (help, applies) in [
            (PathHelp::StopDefended, stop.intersects(ours.all)),
            (PathHelp::Free, !path.intersects(theirs.all | enemies)),
            (PathHelp::HeavyPieceBehind, heavy_behind.intersects(own_pieces)),
            (PathHelp::CanStep, (position.turn() == us) & !stop.intersects(position.occupied())),
        ] {
            sink.add_if(us, PASSED_HELP.at((help, rank)), applies, pawn);
        }
        for (hindrance, applies) in [
            (PathHindrance::Blockaded, stop.intersects(enemies)),
            (PathHindrance::OwnPieceInTheWay, stop.intersects(own_pieces)),
            (PathHindrance::StopAttacked, stop.intersects(theirs.all)),
            (PathHindrance::EnemyBehind, heavy_behind.intersects(enemies)),
            (PathHindrance::Undefended, !ours.all.contains(pawn)),
        ] {
            sink.add_if(us, PASSED_HINDRANCE.at((hindrance, rank)), applies, pawn);
        }
    }
    if position.non_pawn_pieces(!us).is_empty() {
        for pawn in passed & own_pieces {
            sink.add_if(us, UNSTOPPABLE.at(()), outruns_king(position, us, pawn), pawn);
        }
    }
}

/// The rule of the square.
#[inline(always)]
pub fn outruns_king(position: &Position, us: Color, pawn: Square) -> bool {
    let goal = Square::from_coords(pawn.file(), us.relative_rank(Rank::Eighth));
    let head_start = i32::from(position.turn() != us);
    distance(position.king(!us), goal) > moves_to_queen(us, pawn) + head_start
}
