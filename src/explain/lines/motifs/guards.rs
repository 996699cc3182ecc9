//! Tactics in which a capture fails now, and works once a forcing move has come first.

use super::{attacks::*, *};

/// The square on which the winner cashes in next, if that would not have worked at once.
fn newly_open(blow: &Blow) -> Option<Square> {
    let (next, _, end) = blow.harvest()?;
    let worked = blow.before.is_legal(next) && blow.before.see_at_least(next, 1);
    ((!worked || end.is_checkmate()) && blow.reply()?.to() != next.to()).then_some(next.to())
}

/// The move takes the piece that would have answered the next capture.
pub fn capturing_defender(blow: &Blow) -> Option<Detail> {
    let (square, (_, then, _), to) = (newly_open(blow)?, blow.next()?, blow.mv.to());
    require(blow.mv.is_capture() && blow.is_taken())?;
    require(blow.before.attacks_from(to).contains(square))?;
    require(then.role_at(square)? != Role::King && then.is_loose(square))?;
    Some(Detail::RemovesDefenderOf(Placed::on(then, square)))
}

/// The guard that the answer takes away from its post, and the square that it kept.
fn deserter(blow: &Blow) -> Option<(Role, Square)> {
    let (square, reply, (next, then, _)) = (newly_open(blow)?, blow.reply()?, blow.next()?);
    let guard = blow.after.mover(reply);
    require(blow.is_taken() || fork(blow).or(skewer(blow)).is_none())?;
    // A king that is chased into a mate has guarded nothing.
    require(guard != Role::King || next.is_noisy())?;
    let guards = |at: &Position, from: Square| at.attacks_from(from).contains(square);
    (guards(blow.after, reply.from()) && !guards(then, reply.to())).then_some((guard, square))
}

/// One piece guards two things, and taking back on one gives up the other.
pub fn overloading(blow: &Blow) -> Option<Detail> {
    require(blow.mv.is_capture() && blow.is_taken() && blow.before.see_at_least(blow.mv, 0))?;
    deserter(blow).map(|(guard, square)| Detail::Overloads(guard, blow.mv.to(), square))
}

/// A check or a sacrifice draws a guard away.
pub fn deflection(blow: &Blow) -> Option<Detail> {
    require(overloading(blow).is_none() && (blow.is_taken() || blow.after.in_check()))?;
    deserter(blow).map(|(guard, square)| Detail::DrawsAway(guard, square))
}

/// A guard is attacked, and must leave its post.
pub fn chasing_defender(blow: &Blow) -> Option<Detail> {
    let (after, guard) = (blow.after, blow.reply()?.from());
    require(!blow.is_taken() && after.attacks_from(blow.mv.to()).contains(guard))?;
    require(!after.in_check() && after.is_en_prise(guard))?;
    deserter(blow).map(|(guard, square)| Detail::DrivesAway(guard, square))
}

/// A sacrifice brings a dear piece to a square where the next move hits it.
pub fn attraction(blow: &Blow) -> Option<Detail> {
    let (to, (next, then, end)) = (blow.mv.to(), blow.next()?);
    require(blow.is_taken() && !blow.before.see_at_least(blow.mv, 0) && then.worth(to) >= 5)?;
    end.attacks_from(next.to()).contains(to).then(|| Detail::Lures(then.role_on(to), to))
}

/// The winner could take back at once, and makes a forcing move first.
pub fn intermezzo(blow: &Blow) -> Option<Detail> {
    let (square, (next, ..), before) = (blow.previous.to(), blow.next()?, blow.before);
    require(blow.is_first && blow.previous.is_capture() && blow.mv.to() != square)?;
    require(before.legal_moves().iter().any(|&mv| mv.to() == square && is_safe(before, mv)))?;
    (next.to() == square && next.is_capture()).then_some(Detail::ComesFirst(square))
}

/// A forcing move vacates a square or a line, which another piece uses at once.
pub fn clearance(blow: &Blow) -> Option<Detail> {
    let (from, (next, ..)) = (blow.mv.from(), blow.next()?);
    let passes_over = between(next.from(), next.to()).contains(from);
    require(next.to() == from || passes_over && !next.is_capture())?;
    let is_forcing = blow.after.in_check() || !blow.before.see_at_least(blow.mv, 0);
    (is_forcing && next.from() != blow.mv.to()).then_some(Detail::Clears)
}

/// The first move takes a piece that nothing guards, and not as half of a trade.
pub fn hanging_piece(blow: &Blow) -> Option<Detail> {
    let (to, before) = (blow.mv.to(), blow.before);
    require(blow.is_first && before.non_pawn_pieces(!blow.winner).contains(to))?;
    require(before.is_loose(to))?;
    let is_trade = blow.previous.to() == to && blow.price_paid >= before.worth(to);
    (!is_trade).then(|| Detail::Undefended(Placed::on(before, to)))
}
