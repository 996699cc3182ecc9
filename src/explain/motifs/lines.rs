//! Two enemy men on one line.

use shakmaty::{Role, attacks};

use super::{Scene, Words, attackers, is_en_prise, is_loose, sight, the_man, worth};
use crate::fitness::facts::phrases::role_name;

/// The greater piece steps out of an attack, and the lesser one behind it is taken.
pub(super) fn skewer(scene: &Scene) -> Option<Words> {
    let (after, (reply, next, between)) = (scene.after(), scene.sequel()?);
    let stepped_aside = attacks::between(next.from(), next.to()).contains(reply.from());
    let is_skewer = next.is_capture()
        && stepped_aside
        && reply.to() != next.to()
        && worth(after, reply.from()) > worth(after, next.to())
        && is_en_prise(between, next.to());
    let [front, back] = [reply.from(), next.to()].map(|square| role_name(after.role_on(square)));
    is_skewer.then(|| Words::Act(format!("skewers {front} and {back}")))
}

/// A man pinned to its king cannot take what it attacks, or cannot get away.
pub(super) fn pin(scene: &Scene) -> Option<Words> {
    let (after, winner) = (scene.after(), scene.winner());
    let king = after.king(!winner);
    (after.pinned() & after.by_color(!winner)).into_iter().find_map(|pinned| {
        let line = attacks::ray(king, pinned);
        let out_of_reach = sight(after, pinned) & after.by_color(winner) & !line;
        let cannot_take = out_of_reach
            .into_iter()
            .any(|spared| worth(after, spared) > worth(after, pinned) || is_loose(after, spared));
        let pinners = attackers(after, pinned, winner) & line;
        let could_flee = after.role_on(pinned) != Role::Pawn;
        let cannot_flee = pinners.into_iter().any(|pinner| {
            worth(after, pinned) > worth(after, pinner)
                || could_flee && is_loose(after, pinned) && !sight(after, pinned).contains(pinner)
        });
        let man = the_man(after, pinned);
        if cannot_flee && pinners.contains(scene.mv().to()) {
            Some(Words::Act(format!("pins {man}")))
        } else {
            (cannot_take || cannot_flee).then(|| Words::State(format!("{man} is pinned")))
        }
    })
}
