//! What a quiet mistake leaves on the board at the end of its line.

use std::mem::discriminant;

use shakmaty::Color;

use super::{
    assessment::{Difference, Feature, differences},
    features::{Weakness, lead},
    ideas::Leaf,
};
use crate::{fitness::Criterion, position::Position};

/// The evaluation must put this many centipawns between the lines, in the criterion of a feature.
const LEAST: f64 = 25.0;

/// A lasting difference in the opponent's favour, with the position that has it.
pub(super) struct Outlook {
    pub difference: Difference,
    pub position: Position,
}

/// The difference that `mover` suffers at the `played` leaf, and neither at the `best` one nor at the `start`.
pub(super) fn outlook(start: &Position, played: &Leaf, best: &Leaf) -> Option<Outlook> {
    let mover = start.turn();
    // Beside a change of material, the rest is of little account.
    if lead(&played.position, mover) != lead(&best.position, mover) {
        return None;
    }
    let of = |leaf: &Leaf| {
        differences(&leaf.position, |_| 0.0, leaf.share(Color::White, Criterion::Activity))
    };
    let known: Vec<_> = of(best).into_iter().chain(differences(start, |_| 0.0, 0.0)).collect();
    let is_news = |found: &Difference| {
        let is_alike = |old: &Difference| {
            old.side == found.side && discriminant(&old.feature) == discriminant(&found.feature)
        };
        found.feature.traits().1 != (found.side == mover) && !known.iter().any(is_alike)
    };
    let costs = |found: &Difference| {
        criterion(found.feature)
            .is_some_and(|criterion| best.surplus(played, mover, criterion) >= LEAST)
    };
    let difference = of(played).into_iter().find(|found| is_news(found) && costs(found))?;
    Some(Outlook { difference, position: played.position })
}

/// What measures a feature, if it is one that lasts.
fn criterion(feature: Feature) -> Option<Criterion> {
    use Feature::*;
    Some(match feature {
        KingUnderAttack | ThinCover | KingInCentre => Criterion::KingSafety,
        PassedPawn(_) => Criterion::PassedPawns,
        WeakPawn(Weakness::Isolated) => Criterion::IsolatedPawns,
        WeakPawn(Weakness::Doubled) => Criterion::DoubledPawns,
        WeakPawn(Weakness::Backward) | Space => Criterion::PawnStructure,
        Outpost(_) | BadBishop => Criterion::Pieces,
        BishopPair => Criterion::Material,
        SeventhRank | Development | ActivePieces => Criterion::Activity,
        ActiveKing => Criterion::Placement,
        ExtraMaterial | Hanging(_) | OutpostInReach | File(_) | Pinned(_) => return None,
    })
}
