//! What a move threatens.

use shakmaty::Role;

use crate::{
    explain::{
        features::*,
        ideas::{idea::*, point::*, scene::Scene},
        lines::{ForcedLine, PIECE, Variation, Win},
    },
    position::{Move, Position, points},
};

/// A threat must be worth this many centipawns more than the game goes on to give.
pub const LEAST_THREAT: i32 = 60;
/// A threat that takes more plies than this is a plan.
const LONGEST_THREAT: usize = 5;

/// What the first mover of `line` wins at once, as a threat does.
pub fn short_win(scene: &Scene, line: &Variation) -> Option<ForcedLine> {
    let forced = ForcedLine::of(line, 0).filter(|forced| !forced.is_regain())?;
    let first = forced.moves[0];
    let is_blow = first.mv.is_noisy() || first.san.suffix.is_some();
    let is_short = forced.gain().map_or(forced.moves.len(), |gain| gain.length) <= LONGEST_THREAT;
    let has_point =
        is_blow || forced.is_mate() || forced.tactics.iter().any(|tactic| tactic.at == 0);
    (is_short && has_point && forced.is_forced(line, 0, scene.prober)).then_some(forced)
}

pub fn weight_of_win(forced: &ForcedLine) -> i32 {
    match &forced.win {
        Win::Mate(_) => URGENT,
        Win::Material(gain) if gain.points >= PIECE - 1 => STRONG,
        Win::Material(_) => CLEAR + SHADE,
    }
}

/// What the mover would win if the opponent passed, or else what it newly attacks.
pub fn threat(scene: &Scene) -> Option<Idea> {
    if !scene.before.see_at_least(scene.mv, 0) && scene.is_taken()
        || scene.mv.is_capture() && scene.is_taken()
    {
        return None;
    }
    let (again, line) = (passed(&scene.after)?, scene.if_they_passed()?);
    let old = winning_captures(&scene.before);
    let is_new = |capture: Move| !old.iter().any(|old| old.to() == capture.to());
    // A pawn that meets a pawn is a break.
    let is_break = |capture: Move| {
        [capture.from(), capture.to()].map(|at| again.role_on(at)) == [Role::Pawn; 2]
    };
    let mut captures = winning_captures(&again);
    let has_new_attacker = |capture: Move| {
        let [old, new] =
            [&scene.before, &again].map(|position| position.attackers_of(capture.to(), scene.us));
        (new & !old).any()
    };
    captures.retain(|&capture| is_new(capture) && has_new_attacker(capture) && !is_break(capture));

    let is_real = line.score - scene.line.score >= LEAST_THREAT;
    let forced = is_real.then(|| short_win(scene, line)).flatten().filter(|forced| {
        let first = forced.moves[0].mv;
        let is_plain_capture =
            again.victim(first).is_some_and(|victim| points(victim) >= forced.points())
                && again.see_at_least(first, 1);
        is_new(first) && !is_plain_capture && (forced.points() > 1 || captures.is_empty())
    });
    if let Some(forced) = forced {
        let (first, last) = (forced.moves[0].mv, forced.moves[forced.moves.len() - 1].mv);
        let others = captures.iter().map(|capture| capture.to());
        let squares: Vec<_> =
            [first.to(), last.to()].into_iter().chain(others).chain([scene.to]).collect();
        let weight = weight_of_win(&forced);
        return Some(Point::Threatens(forced).idea(weight, squares));
    }
    let targets: Vec<_> =
        captures.iter().take(2).map(|capture| Placed::on(&again, capture.to())).collect();
    let target = *targets.first()?;
    let can_flee = scene
        .after
        .legal_moves()
        .iter()
        .any(|&mv| mv.from() == target.square && scene.after.see_at_least(mv, 0));
    if is_real
        && target.role != Role::Pawn
        && !can_flee
        && !scene.after.pinned().contains(target.square)
    {
        return Some(Point::Traps(target).idea(URGENT, [target.square, scene.to]));
    }
    let weight = match (target.role, is_real) {
        (Role::Pawn, false) => FAIR,
        (Role::Pawn, true) | (_, false) => CLEAR,
        (_, true) => STRONG,
    };
    let squares = captures.iter().take(2).map(|capture| capture.to()).chain([scene.to]);
    Some(Point::Attacks(targets).idea(weight, squares))
}

/// A check, with the piece that it attacks as well if the line goes on to take it.
pub fn check(scene: &Scene) -> Option<Idea> {
    if !scene.after.in_check() || scene.is_taken() {
        return None;
    }
    let king = scene.after.king(!scene.us);
    let takes_next = |next: &&Move| {
        next.is_capture()
            && next.from() == scene.to
            && scene.after.is_en_prise(next.to())
            && scene.after.attacks_from(scene.to).contains(next.to())
            && scene.after.by_color(!scene.us).contains(next.to())
    };
    Some(match scene.line.moves.get(2).filter(takes_next) {
        Some(next) => Point::ChecksAndAttacks(Placed::on(&scene.after, next.to()))
            .idea(STRONG, [next.to(), king, scene.to]),
        None => Point::Checks.idea(FAIR - SHADE, [king, scene.to]),
    })
}

/// Adds an attacker to a weak pawn, or to a pawn that no pawn defends.
pub fn pressure(scene: &Scene) -> Option<Idea> {
    let (after, them) = (&scene.after, !scene.us);
    let weak = Weakness::ALL.into_iter().flat_map(|weakness| weakness.pawns(after, them));
    let unchained = after.pieces(them, Role::Pawn) & !after.attacks_of(them, Role::Pawn);
    let mut targets = (weak.filter(|&pawn| unchained.contains(pawn)).map(|square| (square, FAIR)))
        .chain(unchained.into_iter().map(|square| (square, SLIGHT)));
    let (target, weight) = targets.find(|&(target, _)| {
        let attackers = |position: &Position| position.attackers_of(target, scene.us).count();
        attackers(after) > attackers(&scene.before) && !after.is_en_prise(target)
    })?;
    (scene.role != Role::Pawn && scene.stays())
        .then(|| Point::PressesOn(Placed::on(after, target)).idea(weight, [target, scene.to]))
}
