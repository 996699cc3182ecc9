//! The habit behind a mistake: what a player can work on.

use super::*;

/// A kind of mistake that a player can learn to avoid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Habit {
    /// The stable word in JSON.
    #[serde(rename = "habit")]
    pub name: &'static str,
    /// What the player does, in words that can follow a name.
    #[serde(rename = "name")]
    pub words: &'static str,
}

impl Habit {
    /// That of the main claim against a marked move.
    #[rustfmt::skip]
    pub(super) fn of(reasoning: &Reasoning) -> Option<Habit> {
        use {Point::*, Theme::*};
        let main = reasoning.told().next().filter(|_| reasoning.is_marked())?;
        let is_missed = main.source == Source::Better;
        let loses = !is_missed && reasoning.told().any(|one| one.source == Source::Reply && one.gain().is_some_and(ForcedLine::is_direct));
        let is_plain = reasoning.motifs().iter().all(|&motif| motif == Motif::HangingPiece);
        let point = &reasoning.told().find(|claim| claim.is_cause() && !is_missed).unwrap_or(main).point;
        let is_loose = matches!(point, Hangs(..) | IgnoresAttackOn(_)) || loses && is_plain && matches!(point, Unguards(_) | CutsOff(..));
        let (name, words) = match (point, main.point.theme()) {
            _ if is_loose => ("undefended", "leaves pieces undefended"),
            (IgnoresThreat(_) | IgnoresMate, _) => ("threats", "overlooks threats"),
            (Miscounts(..) | GivesTooMuch(..) | ComesTooSoon(_), _) => ("exchanges", "miscounts exchanges and sacrifices"),
            (_, Result | Endgame | Opposition | KingActivity) => ("endgame", "goes wrong in the endgame"),
            _ if loses => ("tactics", "walks into tactics"),
            _ if is_missed && main.is_outcome() || matches!(point, Spoils(..)) => ("missed_wins", "misses chances to win material or to mate"),
            (_, Threat | Material | Sacrifice | Pin | KingAttack) if is_missed => ("initiative", "misses chances to attack"),
            (_, theme) if main.is_cause() || main.source == Source::Reply || matches!(theme, Defence | Prevention) => ("opponents_plans", "overlooks the opponent's ideas"),
            (_, KingSafety | Castling) => ("king_safety", "neglects the king's safety"),
            (_, Trade | BishopPair | Recapture) => ("trades", "makes the wrong trades"),
            (_, PawnWeakness | PawnBreak | PawnStorm | PassedPawn | Space | Centre) => ("pawns", "misjudges pawn moves"),
            (_, Development) => ("development", "falls behind in development"),
            _ => ("passive_pieces", "leaves pieces passive"),
        };
        Some(Habit { name, words })
    }
}
