//! Takes the claim that is worth most, and then each next one that is new and survives its test.

use super::{worth::*, *};

/// So many claims are told of one move or line, and so many in all.
const MOST_OF_A_SOURCE: usize = 2;
const MOST: usize = 4;
/// Beside the main claim, another needs this percent of its worth.
const SHARE: i32 = 55;
/// A fault keeps this percent of its worth in a move that loses nothing, and all from this loss on.
const HARMLESS: f64 = 30.0;
const FULL_BLAME: f64 = 0.04;
/// The percent that is left of a claim which the two lines do not use.
const SCENERY: i32 = 60;
/// A fault accounts for a loss of at most so many times its worth.
const STRETCH: i32 = 6;

/// What became of a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Told,
    InBothLines,
    TooSlight,
    NothingNew,
    NoRoom,
    Refuted,
    /// It speaks for a bad move whose fault cannot be shown.
    Excuse,
}

#[derive(Clone, Debug)]
pub struct Weighed {
    pub claim: Claim,
    pub worth: i32,
    pub fate: Fate,
}

pub fn choose(pair: &Comparison, scope: Scope, prober: &Prober) -> Vec<Weighed> {
    let (verdict, start) = (scope.verdict(pair), &pair.best.start);
    let blame = HARMLESS + (100.0 - HARMLESS) * (pair.loss() / FULL_BLAME).min(1.0);
    let weigh = |claim: Claim| {
        let percent = match (verdict, claim.source) {
            _ if claim.helps() => verdict.map_or(100, |verdict| [95, 75, 55][verdict as usize]),
            (None, Source::Own) => blame as i32,
            (None, _) => blame as i32 * 2 / 3,
            _ => 100,
        };
        let part = if verdict.is_none() || is_in_play(&claim, pair) { 100 } else { SCENERY };
        Weighed { worth: claim.worth() * percent * part / 10_000, claim, fate: Fate::Told }
    };
    let mut weighed = Vec::from_iter(gather(pair, scope, prober).into_iter().map(weigh));
    weighed.sort_by_key(|one| -one.worth);

    let loss = if is_endgame(start.position()) { 0 } else { pair.cp_loss() };
    for index in 0..weighed.len() {
        let (earlier, [one, ..]) = weighed.split_at_mut(index) else { break };
        let told = Vec::from_iter(earlier.iter().filter(|old| old.fate == Fate::Told));
        one.fate = match &one.claim {
            claim if claim.evidence == Evidence::Shared => Fate::InBothLines,
            claim if one.worth < least(claim, &told, verdict.map(|_| loss)) => Fate::TooSlight,
            claim if told.iter().any(|old| covers(&old.claim, claim)) => Fate::NothingNew,
            claim if !has_room(claim, &told, verdict.is_some()) => Fate::NoRoom,
            claim if !claim.holds(start, prober) => Fate::Refuted,
            _ => Fate::Told,
        };
    }
    // What is wrong with a marked move comes first, and little is said for it unless that is known.
    let is_fault = |one: &Weighed| one.fate == Fate::Told && !one.claim.helps();
    let is_shown = weighed.iter().any(|one| is_fault(one) && one.claim.source != Source::Better);
    if let Some(fault) = weighed.iter().position(is_fault).filter(|_| verdict.is_some()) {
        weighed[..=fault].rotate_right(1);
    }
    let helps = weighed.iter_mut().filter(|one| one.fate == Fate::Told && one.claim.helps());
    let excuses = helps.filter(|one| one.worth < URGENT);
    excuses.filter(|_| verdict.is_some() && !is_shown).for_each(|one| one.fate = Fate::Excuse);
    weighed
}

/// Whether the lines bear out what a move prepares or prevents, and a later move follows from the first.
fn is_in_play(claim: &Claim, Comparison { best, played }: &Comparison) -> bool {
    let (first, mv) = (claim.line[claim.ply % 2], claim.played.mv);
    let start = *best.start.after(&claim.line[..claim.ply % 2]).position();
    let helps = |at| start.after(first).attacks_from(first.to()).with(first.to()).contains(at);
    let has_aim = |line: &Variation| line.moves.contains(&claim.line[claim.line.len() - 1]);
    match (claim.point.theme(), claim.ply) {
        (Theme::Plan, _) => has_aim(best) || has_aim(played),
        (Theme::Prevention, _) => has_aim(best) != has_aim(played),
        (Theme::Pin | Theme::Material, _) | (_, ..2) => true,
        _ => !is_safe(&start, mv) || helps(mv.to()) || helps(claim.squares[0]),
    }
}

/// The worth that a claim needs beside those that are told. `loss` is that of a marked move.
fn least(claim: &Claim, told: &[&Weighed], loss: Option<i32>) -> i32 {
    let share = |main: &&Weighed| (main.worth * SHARE / 100).clamp(MINOR - 4, DECISIVE);
    let beside = told.first().map_or(1, share);
    let is_first = |one: &Claim| one.source == claim.source && one.ply < 2 && !one.is_outcome();
    let is_unheard = is_first(claim) && !told.iter().any(|old| is_first(&old.claim));
    let is_settled = told.iter().any(|old| old.claim.point.says_it_all());
    let has_cause = told.iter().any(|old| old.claim.is_cause());
    match (loss, claim.source) {
        _ if claim.is_cause() && (!is_settled || told[0].claim.source != Source::Better) => 1,
        _ if claim.is_cause() => URGENT + 1,
        (None, _) if claim.is_name() => 1,
        _ if claim.point == Point::LosesTime && !is_settled => 1,
        (None, Source::Own) => beside,
        (Some(_), Source::Own) if claim.helps() => beside.max(MINOR),
        (Some(loss), Source::Own) => beside.max((loss / STRETCH).clamp(MINOR, CLEAR)),
        // A mistake is told with its consequence and with what was better, unless material says it all.
        (Some(_), Source::Better) if is_unheard && !is_settled => ASIDE,
        (Some(_), Source::Reply) if is_unheard && (!is_settled || has_cause) => MINOR + 6,
        (Some(_), _) if !is_settled => FAIR,
        _ => beside.max(FAIR + 6),
    }
}

fn has_room(claim: &Claim, told: &[&Weighed], is_marked: bool) -> bool {
    let told = told.iter().map(|old| &old.claim).filter(|old| !old.is_name());
    let alike = told.clone().filter(|old| old.source == claim.source).count();
    let is_second_excuse = is_marked && claim.helps() && told.clone().any(Claim::helps);
    // The last place is kept for a line that has not been heard of.
    let is_free = alike < MOST_OF_A_SOURCE && told.count() + alike.min(1) < MOST;
    claim.is_name() || is_free && !is_second_excuse
}

/// Whether a claim that is told leaves nothing for another to add.
fn covers(old: &Claim, new: &Claim) -> bool {
    use {Point::*, Theme as T};
    let (was, is) = (old.point.theme(), new.point.theme());
    let is_about_the_same = old.squares[0] == new.squares[0];
    match (&old.point, &new.point) {
        (Changes(_, one), Changes(_, other)) if one == other => true,
        (IgnoresAttackOn(piece), Captures(prize)) => piece == prize,
        (TakesWithWrongPiece, _) if new.helps() => true,
        _ if old.source != new.source => false,
        (_, LosesTime) => !old.helps() || old.worth() > CLEAR,
        _ if old.point.helps() != new.point.helps() => was == T::Trade && is == T::Trade,
        (Wins(line), Threatens(_)) if line.is_mate() || line.moves.len() == 1 => true,
        (Wins(line), Offers(_, why)) => why.iter().any(|one| line.moves.contains(&one.moves[1])),
        (Draws(Some(_)), _) => new.worth() < URGENT,
        // A gain is told with its moves, and only a sacrifice or a technique explains it further.
        (Wins(_), _) => new.worth() < DECISIVE || new.is_outcome(),
        (Nets(line), _) if line.main_tactic().is_some() => new.worth() < DECISIVE || is == was,
        (Nets(won), _) | (_, Nets(won)) => was == is || old.ply.max(new.ply) > 1 && won.is_direct(),
        (Threatens(_), Prepares(..) | HeadsFor(..) | Attacks(_)) => is_about_the_same,
        (Prepares(_, one), Prepares(_, other)) => one == other || other.is_none(),
        (Prepares(step, _), _) => step.mv == new.played.mv,
        (_, Prepares(step, _)) => step.mv == old.played.mv,
        (Declines(..), _) => false,
        (CutsOffKing(..) | Triangulates(_) | HoldsThirdRank, _) => new.worth() >= DECISIVE,
        (TakesOpposition | TakesKeySquare(_) | Decoys(..), Zugzwang | Shoulders(_)) => true,
        _ if old.ply != new.ply => was == is,
        _ if was == is => was != T::Endgame,
        // These already say that the piece stands better, or what it takes or stops.
        (_, Activates(_) | Centralises(_)) => !matches!(was, T::Threat | T::Defence | T::Pin),
        (_, Captures(_) | Checks) => matches!(was, T::Sacrifice | T::Defence),
        _ => is_about_the_same && matches!(is, T::Pressure | T::Prevention | T::Threat),
    }
}
