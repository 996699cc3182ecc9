//! Piece values and imbalances, after the Chess Programming Wiki's page "Material".

pub mod scale;

use shakmaty::{
    Color,
    Role::{self, Bishop, Knight, Pawn, Queen, Rook},
};

use super::sink::Sink;
use crate::{
    fitness::params::{FULL_PHASE, axes::*, tables::*},
    position::Material,
};

/// The pawn count at which a piece has its plain value.
const USUAL_PAWNS: i32 = 5;

/// The pieces against which a lead has its plain value.
const USUAL_PIECES: i32 = 4;

/// The lead, in pawns, from which trades are judged.
const CLEAR_LEAD: i32 = 2;

/// How far the game is from the ending: 1 for each minor piece, 2 for a rook, 4 for a queen.
pub fn phase(material: Material) -> i32 {
    let of = |side| {
        material.minors(side) + 2 * material.count(side, Rook) + 4 * material.count(side, Queen)
    };
    (of(Color::White) + of(Color::Black)).min(FULL_PHASE)
}

#[inline(always)]
pub(in crate::fitness) fn describe(material: Material, sink: &mut impl Sink) {
    for us in Color::ALL {
        values(material, us, sink);
        partners(material, us, sink);
        trading(material, us, sink);
        unequal_trades(material, us, sink);
        heavy_against_light(material, us, sink);
    }
}

#[inline(always)]
fn values(material: Material, us: Color, sink: &mut impl Sink) {
    for role in [Pawn, Knight, Bishop, Rook, Queen] {
        sink.add_count(us, PIECE_VALUE.at(NonKing::of(role)), material.count(us, role));
    }
    sink.add_count(us, PAWN_COUNT.at(()), (material.count(us, Pawn) - USUAL_PAWNS).pow(2));
    for side in [us, !us] {
        let (whose, extra_pawns) = (Whose::of(side, us), material.count(side, Pawn) - USUAL_PAWNS);
        sink.add_count(us, PIECES_BY_PAWNS.at(whose), material.piece_points(us) * extra_pawns);
        for (table, role) in
            [(KNIGHT_BY_PAWNS, Knight), (ROOK_BY_PAWNS, Rook), (QUEEN_BY_PAWNS, Queen)]
        {
            sink.add_count(us, table.at(whose), material.count(us, role) * extra_pawns);
        }
    }
}

#[inline(always)]
fn partners(material: Material, us: Color, sink: &mut impl Sink) {
    let both_colours = material.light_bishops(us) > 0 && material.dark_bishops(us) > 0;
    sink.add_count(us, BISHOP_PAIR.at(()), both_colours.into());
    sink.add_count(us, KNIGHT_PAIR.at(()), (material.count(us, Knight) >= 2).into());
    sink.add_count(us, ROOK_PAIR.at(()), (material.count(us, Rook) >= 2).into());
    if material.count(us, Queen) > 0 {
        for (piece, role) in
            [(BelowQueen::Knight, Knight), (BelowQueen::Bishop, Bishop), (BelowQueen::Rook, Rook)]
        {
            sink.add_count(us, QUEEN_WITH.at(piece), material.count(us, role));
        }
    }
}

/// The side ahead wants to trade pieces, but not pawns.
#[inline(always)]
fn trading(material: Material, us: Color, sink: &mut impl Sink) {
    let pawns = material.count(us, Pawn);
    sink.add_count(us, NO_PAWNS.at(()), (pawns == 0).into());
    if material.lead(us) >= CLEAR_LEAD {
        let enemy_pieces =
            material.minors(!us) + material.count(!us, Rook) + material.count(!us, Queen);
        sink.add_count(us, PIECES_TRADED.at(()), USUAL_PIECES - enemy_pieces);
        sink.add_count(us, PAWNS_TRADED.at(()), USUAL_PAWNS - pawns);
    }
}

#[inline(always)]
fn unequal_trades(material: Material, us: Color, sink: &mut impl Sink) {
    let more = |role: Role| material.surplus(us, role);
    let trade = match (more(Queen), more(Rook), more(Knight) + more(Bishop)) {
        (0, 0, 1) if more(Pawn) < 0 => GOOD_TRADE.at(Trade::MinorForPawns),
        (0, -1, 2) => GOOD_TRADE.at(Trade::MinorsForRook),
        (1, -2, 0) => QUEEN_TRADE.at(HeavyTrade::QueenForRooks),
        (1, 0, -3) => QUEEN_TRADE.at(HeavyTrade::QueenForMinors),
        (0, 1, -1) => OTHER_TRADE.at(OtherTrade::RookForMinor),
        (1, -1, -1) => OTHER_TRADE.at(OtherTrade::QueenForRookAndMinor),
        _ => return,
    };
    sink.add_count(us, trade, 1);
}

/// A heavy piece must avoid every lighter enemy, so it is worth less against many.
#[inline(always)]
fn heavy_against_light(material: Material, us: Color, sink: &mut impl Sink) {
    let (rooks, queens) = (material.count(us, Rook), material.count(us, Queen));
    for (mismatch, pairs) in [
        (Mismatch::RookAgainstMinor, rooks * material.minors(!us)),
        (Mismatch::QueenAgainstMinor, queens * material.minors(!us)),
        (Mismatch::QueenAgainstRook, queens * material.count(!us, Rook)),
    ] {
        sink.add_count(us, HEAVY_AGAINST_LIGHT.at(mismatch), pairs);
    }
}
