//! What a quiet mistake leaves on the board at the end of its line, or the better move would have.

use std::mem::discriminant;

use shakmaty::Color;

use super::{
    assessment::{Difference, Feature, differences},
    features::{Weakness, lead},
    ideas::{Idea, Leaf, Theme},
};
use crate::{fitness::Criterion, position::Position};

/// The evaluation must put this many centipawns between the lines, in the criterion of a feature.
const LEAST: f64 = 25.0;

/// A lasting difference between the sides, with the position that has it.
pub(super) struct Outlook {
    pub difference: Difference,
    pub position: Position,
    /// Whether it is what the better move would have achieved.
    pub is_missed: bool,
}

impl Outlook {
    /// What `sufferer` has to bear at the first leaf, and neither at the other nor at the `start`.
    /// It is none of the `told` ideas.
    pub fn of(
        start: &Position,
        [leaf, other]: [&Leaf; 2],
        sufferer: Color,
        told: &[Idea],
    ) -> Option<Outlook> {
        // Beside a change of material, the rest is of little account.
        if lead(&leaf.position, sufferer) != lead(&other.position, sufferer) {
            return None;
        }
        let of = |leaf: &Leaf| {
            differences(&leaf.position, |_| 0.0, leaf.share(Color::White, Criterion::Activity))
        };
        let known: Vec<_> = of(other).into_iter().chain(differences(start, |_| 0.0, 0.0)).collect();
        let is_news = |found: &Difference| {
            let is_alike = |old: &Difference| {
                old.side == found.side && discriminant(&old.feature) == discriminant(&found.feature)
            };
            found.feature.traits().1 != (found.side == sufferer) && !known.iter().any(is_alike)
        };
        let is_told = |theme| told.iter().any(|idea| !idea.helps() && idea.tells_of(theme));
        let costs = |found: &Difference| {
            measure(found.feature).is_some_and(|(criterion, theme)| {
                other.surplus(leaf, sufferer, criterion) >= LEAST && !is_told(theme)
            })
        };
        let difference = of(leaf).into_iter().find(|found| is_news(found) && costs(found))?;
        Some(Outlook { difference, position: leaf.position, is_missed: sufferer != start.turn() })
    }
}

/// What measures a feature and the theme that tells of it, if it is one that lasts.
fn measure(feature: Feature) -> Option<(Criterion, Theme)> {
    use Feature::*;
    Some(match feature {
        KingUnderAttack | ThinCover => (Criterion::KingSafety, Theme::KingSafety),
        KingInCentre => (Criterion::KingSafety, Theme::Castling),
        PassedPawn(_) => (Criterion::PassedPawns, Theme::PassedPawn),
        WeakPawn(Weakness::Isolated) => (Criterion::IsolatedPawns, Theme::PawnWeakness),
        WeakPawn(Weakness::Doubled) => (Criterion::DoubledPawns, Theme::PawnWeakness),
        WeakPawn(Weakness::Backward) => (Criterion::PawnStructure, Theme::PawnWeakness),
        Space => (Criterion::PawnStructure, Theme::Space),
        Outpost(_) => (Criterion::Pieces, Theme::Outpost),
        BadBishop => (Criterion::Pieces, Theme::Activity),
        BishopPair => (Criterion::Material, Theme::BishopPair),
        SeventhRank => (Criterion::Activity, Theme::SeventhRank),
        Development => (Criterion::Activity, Theme::Development),
        ActivePieces => (Criterion::Activity, Theme::Activity),
        ActiveKing => (Criterion::Placement, Theme::KingActivity),
        ExtraMaterial | Hanging(_) | OutpostInReach | File(_) | Pinned(_) => return None,
    })
}
