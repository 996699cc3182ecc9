//! Pawn structure. With the kings' shelter, it is all that the search's pawn cache holds.

use shakmaty::{Bitboard, Color, File, Role, Square};

use super::{
    king_safety, passed_pawns,
    sink::{About, Sink},
};
use crate::{
    fitness::params::{
        axes::{Company, FromEdge, Link, OwnRank, PawnFile, TwoFiles},
        tables::*,
    },
    position::{
        Position,
        geometry::{ahead, beside, count, files_of, first_square, forward, pawn_attacks},
    },
};

/// Describes everything that depends on the pawns and kings alone, and returns the passed pawns.
#[inline(always)]
pub fn describe(position: &Position, sink: &mut impl Sink) -> Bitboard {
    describe_side(position, Color::White, sink) | describe_side(position, Color::Black, sink)
}

#[inline(always)]
fn describe_side(position: &Position, us: Color, sink: &mut impl Sink) -> Bitboard {
    let ours = position.pieces(us, Role::Pawn);
    let theirs = position.pieces(!us, Role::Pawn);
    sink.add_count(us, ROOK_PAWN.at(()), count(ours & Bitboard::SIDES));
    weaknesses(us, ours, theirs, sink);
    connections(us, ours, theirs, sink);
    neighbouring_files(us, ours, theirs, sink);
    king_safety::describe_shelter(position, us, sink);
    king_safety::describe_pawns(position, us, sink);
    passed_pawns::describe(position, us, sink)
}

/// The pawns with another of their own ahead, so that tripled pawns count as two.
#[inline(always)]
pub fn doubled(us: Color, ours: Bitboard) -> Bitboard {
    ours & ahead(!us, ours)
}

/// The pawns with none of their own on a neighbouring file.
#[inline(always)]
pub fn isolated(ours: Bitboard) -> Bitboard {
    ours & !beside(files_of(ours))
}

/// The pawns that are held back, and that no neighbour can come to defend.
#[inline(always)]
pub fn backward(us: Color, ours: Bitboard, theirs: Bitboard) -> Bitboard {
    let supportable = beside(ours | ahead(us, ours));
    let held_back = forward(!us, theirs | pawn_attacks(!us, theirs));
    ours & held_back & !supportable & !isolated(ours)
}

#[inline(always)]
fn file_of(pawn: Square, opposed: Bitboard) -> PawnFile {
    if opposed.contains(pawn) { PawnFile::Closed } else { PawnFile::HalfOpen }
}

#[inline(always)]
fn weaknesses(us: Color, ours: Bitboard, theirs: Bitboard, sink: &mut impl Sink) {
    let (isolated, opposed) = (isolated(ours), ahead(!us, theirs));
    for pawn in doubled(us, ours) {
        let company =
            if isolated.contains(pawn) { Company::Isolated } else { Company::Neighboured };
        sink.add_one(us, DOUBLED.at((company, FromEdge::of(pawn))), pawn);
    }
    for pawn in isolated {
        sink.add_one(us, ISOLATED.at((file_of(pawn, opposed), FromEdge::of(pawn))), pawn);
    }

    let backward = backward(us, ours, theirs);
    sink.add_each(us, BACKWARD.at(PawnFile::Closed), backward & opposed);
    sink.add_each(us, BACKWARD.at(PawnFile::HalfOpen), backward & !opposed);
}

#[inline(always)]
fn connections(us: Color, ours: Bitboard, theirs: Bitboard, sink: &mut impl Sink) {
    let opposed = ahead(!us, theirs);
    for (link, linked) in [(Link::Supported, pawn_attacks(us, ours)), (Link::Phalanx, beside(ours))]
    {
        for pawn in ours & linked {
            sink.add_one(
                us,
                CONNECTED.at((link, file_of(pawn, opposed), OwnRank::of(us, pawn))),
                pawn,
            );
        }
    }
}

/// The shape that each side's foremost pawns make on each two neighbouring files.
#[inline(always)]
fn neighbouring_files(us: Color, ours: Bitboard, theirs: Bitboard, sink: &mut impl Sink) {
    let (ours, theirs) = (ours & !doubled(us, ours), theirs & !doubled(!us, theirs));
    let ranks = |side: Color, pawns: Bitboard| {
        let mut ranks = [OwnRank(0); 8];
        pawns.into_iter().for_each(|pawn| ranks[pawn.file().to_usize()] = OwnRank::of(side, pawn));
        ranks
    };
    let (own, enemy) = (ranks(us, ours), ranks(!us, theirs));
    for (outer, inner) in [(0, 1), (1, 2), (2, 3), (3, 4), (5, 4), (6, 5), (7, 6)] {
        let files = Bitboard::from_file(File::ALL[outer]) | Bitboard::from_file(File::ALL[inner]);
        let shape =
            (TwoFiles(outer.min(7 - outer)), own[outer], own[inner], enemy[outer], enemy[inner]);
        let pawn = first_square(ours & files);
        let about = About::both(pawn, ((ours | theirs) & files).without(pawn));
        sink.add_if(us, PAWNS_ON_TWO_FILES.at(shape), ours.intersects(files), about);
    }
}
