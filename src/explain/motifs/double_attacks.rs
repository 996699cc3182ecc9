//! One move with two threats.

use shakmaty::{Role, attacks};

use super::{Scene, Words, the_man};
use crate::explain::phrases::role_name;

/// A piece that cannot be taken attacks two pieces, each of which it could take with profit.
pub(super) fn fork(scene: &Scene) -> Option<Words> {
    let (after, square) = (scene.after(), scene.mv().to());
    if scene.sequel().is_none() || scene.mv().is_castle() || after.is_en_prise(square) {
        return None;
    }
    let pieces = after.by_color(!scene.winner()) & !after.by_role(Role::Pawn);
    let mut targets: Vec<_> = (after.attacks_from(square) & pieces).into_iter().collect();
    targets.retain(|&target| {
        after.worth(target) > after.worth(square)
            || after.is_loose(target) && !after.attacks_from(target).contains(square)
    });
    targets.sort_by_key(|&target| -after.worth(target));
    let [one, other] = targets.first_chunk()?.map(|target| role_name(after.role_on(target)));
    let pieces = if one == other { format!("two {one}s") } else { format!("{one} and {other}") };
    (after.role_on(square) != Role::King).then(|| Words::Act(format!("forks {pieces}")))
}

/// A piece steps off a line, and the one behind gives check or takes next.
pub(super) fn discovered_attack(scene: &Scene) -> Option<Words> {
    let (mv, after) = (scene.mv(), scene.after());
    let checkers = after.attackers_of(after.king(!scene.winner()), scene.winner());
    if checkers.single_square().is_some_and(|checker| checker != mv.to()) && !mv.is_castle() {
        return Some(Words::Act("uncovers a check".to_owned()));
    }
    let (reply, next, _) = scene.sequel()?;
    let is_uncovered = attacks::between(next.from(), next.to()).contains(mv.from());
    let is_other_exchange = next.from() != mv.to()
        && next.to() != mv.to()
        && next.to() != reply.to()
        && !mv.is_castle();
    (next.is_capture() && is_uncovered && is_other_exchange)
        .then(|| Words::Act(format!("uncovers an attack on {}", the_man(after, next.to()))))
}

/// Two pieces check at once, so the king must move.
pub(super) fn double_check(scene: &Scene) -> Option<Words> {
    let checkers = scene.after().attackers_of(scene.after().king(!scene.winner()), scene.winner());
    checkers.more_than_one().then(|| Words::Act("gives a double check".to_owned()))
}
