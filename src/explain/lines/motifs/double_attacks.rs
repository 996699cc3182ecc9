//! One move with two threats.

use shakmaty::{Role, attacks};

use super::{motif::Detail, move_in_line::MoveInLine};
use crate::explain::features::Placed;

/// A piece that cannot be taken attacks two pieces, each of which it could take with profit.
pub(super) fn fork(at: &MoveInLine) -> Option<Detail> {
    let (after, square) = (at.after(), at.mv().to());
    if at.sequel().is_none() || at.mv().is_castle() || after.is_en_prise(square) {
        return None;
    }
    let pieces = after.by_color(!at.winner()) & !after.by_role(Role::Pawn);
    let mut targets: Vec<_> = (after.attacks_from(square) & pieces).into_iter().collect();
    targets.retain(|&target| {
        after.worth(target) > after.worth(square)
            || after.is_loose(target) && !after.attacks_from(target).contains(square)
    });
    targets.sort_by_key(|&target| -after.worth(target));
    let [one, other] = targets.first_chunk()?.map(|target| after.role_on(target));
    (after.role_on(square) != Role::King).then_some(Detail::Forks(one, other))
}

/// A piece steps off a line, and the one behind gives check or takes next.
pub(super) fn discovered_attack(at: &MoveInLine) -> Option<Detail> {
    let (mv, after) = (at.mv(), at.after());
    let checkers = after.attackers_of(after.king(!at.winner()), at.winner());
    if checkers.single_square().is_some_and(|checker| checker != mv.to()) && !mv.is_castle() {
        return Some(Detail::UncoversCheck);
    }
    let (reply, next, _) = at.sequel()?;
    let is_uncovered = attacks::between(next.from(), next.to()).contains(mv.from());
    let is_other_exchange = next.from() != mv.to()
        && next.to() != mv.to()
        && next.to() != reply.to()
        && !mv.is_castle();
    (next.is_capture() && is_uncovered && is_other_exchange)
        .then(|| Detail::UncoversAttack(Placed::on(after, next.to())))
}

/// Two pieces check at once, so the king must move.
pub(super) fn double_check(at: &MoveInLine) -> Option<Detail> {
    let checkers = at.after().attackers_of(at.after().king(!at.winner()), at.winner());
    checkers.more_than_one().then_some(Detail::DoubleCheck)
}
