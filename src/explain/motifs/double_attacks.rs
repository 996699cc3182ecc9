//! One move with two threats.

use shakmaty::{Role, attacks};

use super::{Scene, Words, attackers, is_en_prise, is_loose, sight, the_man, worth};
use crate::fitness::facts::phrases::role_name;

/// A man that cannot be taken attacks two pieces, each of which it could take with profit.
pub(super) fn fork(scene: &Scene) -> Option<Words> {
    let (after, square) = (scene.after(), scene.mv().to());
    if scene.sequel().is_none() || scene.mv().is_castle() || is_en_prise(after, square) {
        return None;
    }
    let pieces = after.by_color(!scene.winner()) & !after.by_role(Role::Pawn);
    let mut targets: Vec<_> = (sight(after, square) & pieces).into_iter().collect();
    targets.retain(|&target| {
        worth(after, target) > worth(after, square)
            || is_loose(after, target) && !sight(after, target).contains(square)
    });
    targets.sort_by_key(|&target| -worth(after, target));
    let [one, other] = targets.first_chunk()?.map(|target| role_name(after.role_on(target)));
    let men = if one == other { format!("two {one}s") } else { format!("{one} and {other}") };
    (after.role_on(square) != Role::King).then(|| Words::Act(format!("forks {men}")))
}

/// A man steps off a line, and the one behind gives check or takes next.
pub(super) fn discovered_attack(scene: &Scene) -> Option<Words> {
    let (mv, after) = (scene.mv(), scene.after());
    let checkers = attackers(after, after.king(!scene.winner()), scene.winner());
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

/// Two men check at once, so the king must move.
pub(super) fn double_check(scene: &Scene) -> Option<Words> {
    let checkers = attackers(scene.after(), scene.after().king(!scene.winner()), scene.winner());
    checkers.more_than_one().then(|| Words::Act("gives a double check".to_owned()))
}
