//! Pieces without a defender, or without a way out.

use shakmaty::Role;

use super::{motif::Detail, move_in_line::MoveInLine};
use crate::{
    explain::features::Placed,
    position::{Position, points},
};

/// The first move takes a piece that nothing defends, and not as the second half of a trade.
pub(super) fn hanging_piece(at: &MoveInLine) -> Option<Detail> {
    let (before, square) = (at.before(), at.mv().to());
    let victim = before.victim(at.mv()).filter(|&role| role != Role::Pawn)?;
    let last = at.index.checked_sub(1).map(|last| (&at.positions[last], at.moves[last]));
    let traded = last.and_then(|(position, mv)| position.victim(mv).filter(|_| mv.to() == square));
    let is_trade = traded.is_some_and(|role| points(role) >= points(victim));
    (at.index == at.first && before.is_loose(square) && !is_trade)
        .then(|| Detail::Undefended(Placed::on(before, square)))
}

/// A piece is attacked and has no safe square, and is taken next.
pub(super) fn trapped_piece(at: &MoveInLine) -> Option<Detail> {
    let (after, (reply, next, _)) = (at.after(), at.sequel()?);
    let square = if reply.to() == next.to() { reply.from() } else { next.to() };
    let is_piece = after.non_pawn_pieces(!at.winner()).contains(square);
    if !next.is_capture() || !is_piece || after.in_check() || after.pinned().contains(square) {
        return None;
    }
    let mut flights = after.legal_moves().into_iter().filter(|mv| mv.from() == square);
    let can_flee = flights.any(|mv| {
        after.victim(mv).is_some_and(|role| points(role) >= after.worth(square))
            || !after.after(mv).is_en_prise(mv.to())
    });
    // A piece that was attacked already is trapped only by a quiet move that closes in on it.
    let closes_in =
        after.attacks_from(at.mv().to()).with(at.mv().to()).intersects(after.attacks_from(square));
    let is_caused = !at.before().is_en_prise(square) || !at.mv().is_capture() && closes_in;
    (after.is_en_prise(square) && !can_flee && is_caused)
        .then(|| Detail::Traps(Placed::on(after, square)))
}

/// A piece is taken for the sake of what it defends.
pub(super) fn capturing_defender(at: &MoveInLine) -> Option<Detail> {
    let (mv, before, (reply, next, between)) = (at.mv(), at.before(), at.sequel()?);
    let is_traded = mv.is_capture() && reply.to() == mv.to() && next.to() != mv.to();
    let defended =
        before.attacks_from(mv.to()).contains(next.to()) && before.role_at(next.to()).is_some();
    let falls = next.is_capture()
        && between.is_loose(next.to())
        && between.role_on(next.to()) != Role::Pawn;
    (is_traded && defended && falls)
        .then(|| Detail::RemovesDefenderOf(Placed::on(between, next.to())))
}

/// A check or a sacrifice draws a piece away from the square that it guards.
pub(super) fn deflection(at: &MoveInLine) -> Option<Detail> {
    let (mv, after, (reply, next, between)) = (at.mv(), at.after(), at.sequel()?);
    let target = next.to();
    let is_forced = reply.to() == mv.to() || after.in_check();
    let guards = |position: &Position, from| {
        position.attacks_from(from).contains(target)
            || next.promotion().is_some()
                && from.file() == target.file()
                && position.attacks_from(from).contains(next.from())
    };
    let is_drawn_off =
        guards(after, reply.from()) && !between.attacks_from(reply.to()).contains(target);
    let taken = |position: &Position, mv| position.victim(mv).map_or(0, points);
    let is_worth_it = taken(at.before(), mv) < after.victim(reply).map_or(i32::MAX, points)
        && taken(between, next) <= between.worth(next.from());
    let is_elsewhere = target != reply.to() && target != mv.to();
    ((next.is_capture() || next.promotion().is_some())
        && is_forced
        && is_drawn_off
        && is_worth_it
        && is_elsewhere)
        .then(|| Detail::DrawsAway(after.role_on(reply.from()), target))
}
