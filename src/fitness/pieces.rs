//! What suits each piece: outposts, good and bad bishops, open files, and room to move.

use shakmaty::{Bitboard, Color, Role, attacks};

use super::{
    Sink,
    activity::officer_index,
    count,
    survey::{Officer, Survey},
    weights::*,
};
use crate::position::geometry::{ahead, distance, forward, on_both_wings, relative_set};

/// Ranks four to six.
const OUTPOST_RANKS: Bitboard = Bitboard(0x0000_ffff_ff00_0000);
/// Files c to f on ranks two to four.
const HOME_CENTRE: Bitboard = Bitboard(0x3c3c_3c00);

#[inline(always)]
pub(super) fn describe_officer(survey: &Survey, piece: Officer, sink: &mut impl Sink) {
    let (position, us, role) = (survey.position, piece.side, officer_index(piece.role));
    sink.add(us, KING_DISTANCE.cell(0, role), distance(position.king(us), piece.square));
    sink.add(us, KING_DISTANCE.cell(1, role), distance(position.king(!us), piece.square));
    match piece.role {
        Role::Bishop => bishop(survey, piece, sink),
        Role::Rook => rook(survey, piece, sink),
        _ => {}
    }
}

#[inline(always)]
fn bishop(survey: &Survey, piece: Officer, sink: &mut impl Sink) {
    let (position, us) = (survey.position, piece.side);
    let colour =
        if piece.square.is_light() { Bitboard::LIGHT_SQUARES } else { Bitboard::DARK_SQUARES };
    let pawns = position.by_role(Role::Pawn) & colour;
    let own_pawns = pawns & position.by_color(us);
    sink.add(us, BISHOP_PAWNS.at(0), count(own_pawns));
    sink.add(us, BISHOP_PAWNS.at(1), count(own_pawns & forward(!us, position.occupied())));
    sink.add(us, BISHOP_PAWNS.at(2), count(pawns ^ own_pawns));

    let past_pieces = attacks::bishop_attacks(piece.square, pawns);
    sink.add_if(us, BISHOP_AIM.at(0), (past_pieces & Bitboard::CENTER).more_than_one());
    sink.add_if(us, BISHOP_AIM.at(1), past_pieces.intersects(survey.attacks(!us).king_zone));
    sink.add(
        us,
        BISHOP_AIM.at(2),
        count(past_pieces & !piece.attacks & position.straight_sliders() & position.by_color(!us)),
    );
}

#[inline(always)]
fn rook(survey: &Survey, piece: Officer, sink: &mut impl Sink) {
    let (position, us) = (survey.position, piece.side);
    let file = Bitboard::from_file(piece.square.file());
    let own_pawns = file & position.pieces(us, Role::Pawn);
    let facts = [
        !file.intersects(position.by_role(Role::Pawn)),
        own_pawns.is_empty(),
        forward(us, own_pawns).intersects(position.occupied()),
        file.intersects(position.pieces(!us, Role::Queen)),
        file.intersects(survey.attacks(!us).king_zone),
    ];
    for (index, holds) in facts.into_iter().enumerate() {
        sink.add_if(us, ROOK_FILE.at(index), holds);
    }
}

#[inline(always)]
pub(super) fn describe_side(survey: &Survey, us: Color, sink: &mut impl Sink) {
    let position = survey.position;
    let (ours, theirs) = (survey.attacks(us), survey.attacks(!us));
    let pawns = position.pieces(us, Role::Pawn);
    let holes = relative_set(us, OUTPOST_RANKS) & !theirs.pawn_span;
    let outposts = holes & ours.by(Role::Pawn);
    let behind_pawn = forward(!us, position.by_role(Role::Pawn));
    for (column, role) in [Role::Knight, Role::Bishop].into_iter().enumerate() {
        let minors = position.pieces(us, role);
        sink.add(us, MINOR_POST.cell(0, column), count(minors & outposts));
        sink.add(us, MINOR_POST.cell(1, column), count(minors & holes));
        sink.add(
            us,
            MINOR_POST.cell(2, column),
            count(ours.by(role) & outposts & !position.by_color(us)),
        );
        sink.add(us, MINOR_POST.cell(3, column), count(minors & behind_pawn));
        sink.add(us, MINOR_POST.cell(4, column), count(minors & !ours.all));
    }

    let rammed = count(pawns & forward(!us, position.pieces(!us, Role::Pawn)));
    sink.add(us, CLOSED_POSITION.at(0), rammed * count(position.pieces(us, Role::Knight)));
    sink.add(us, CLOSED_POSITION.at(1), rammed * count(position.pieces(us, Role::Rook)));
    if on_both_wings(position.by_role(Role::Pawn)) {
        sink.add(us, BOTH_WINGS.at(0), count(position.pieces(us, Role::Knight)));
        sink.add(us, BOTH_WINGS.at(1), count(position.pieces(us, Role::Bishop)));
    }
    sink.add(us, PINNED_PIECE.at(0), count(position.pinned() & position.officers(us)));

    let room = relative_set(us, HOME_CENTRE) & !pawns & !theirs.by(Role::Pawn);
    sink.add(us, SPACE.at(0), count(room));
    sink.add(us, SPACE.at(1), count(room & ahead(!us, pawns) & !theirs.all));
}
