//! Two enemy pieces on one line.

use shakmaty::{Role, attacks};

use super::{motif::Detail, move_in_line::MoveInLine};
use crate::explain::features::Placed;

/// The greater piece steps out of an attack, and the lesser one behind it is taken.
pub(super) fn skewer(at: &MoveInLine) -> Option<Detail> {
    let (after, (reply, next, between)) = (at.after(), at.sequel()?);
    let stepped_aside = attacks::between(next.from(), next.to()).contains(reply.from());
    let is_skewer = next.is_capture()
        && stepped_aside
        && reply.to() != next.to()
        && after.worth(reply.from()) > after.worth(next.to())
        && between.is_en_prise(next.to());
    let [front, back] = [reply.from(), next.to()].map(|square| after.role_on(square));
    is_skewer.then_some(Detail::Skewers(front, back))
}

/// A piece pinned to its king cannot take what it attacks, or cannot get away.
pub(super) fn pin(at: &MoveInLine) -> Option<Detail> {
    let (after, winner) = (at.after(), at.winner());
    let king = after.king(!winner);
    (after.pinned() & after.by_color(!winner)).into_iter().find_map(|pinned| {
        let line = attacks::ray(king, pinned);
        let out_of_reach = after.attacks_from(pinned) & after.by_color(winner) & !line;
        let cannot_take = out_of_reach
            .into_iter()
            .any(|spared| after.worth(spared) > after.worth(pinned) || after.is_loose(spared));
        let pinners = after.attackers_of(pinned, winner) & line;
        let could_flee = after.role_on(pinned) != Role::Pawn;
        let cannot_flee = pinners.into_iter().any(|pinner| {
            after.worth(pinned) > after.worth(pinner)
                || could_flee
                    && after.is_loose(pinned)
                    && !after.attacks_from(pinned).contains(pinner)
        });
        let piece = Placed::on(after, pinned);
        if cannot_flee && pinners.contains(at.mv().to()) {
            Some(Detail::Pins(piece))
        } else {
            (cannot_take || cannot_flee).then_some(Detail::UsesPin(piece))
        }
    })
}
