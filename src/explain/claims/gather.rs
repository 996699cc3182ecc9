//! Collects the claims about a move from its own line and from the better one.

use std::mem::discriminant;

use super::{threats::*, *};

/// A line is read for this many plies.
const PLIES: usize = 6;

/// How much is wanted, since each question costs searches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Everything,
    /// All but the opening's name, whose table takes too long to load in a timed game.
    Purpose,
    /// Only what speaks against a move whose verdict is settled.
    Faults(Verdict),
}

impl Scope {
    pub fn verdict(self, comparison: &Comparison) -> Option<Verdict> {
        if let Scope::Faults(verdict) = self { Some(verdict) } else { comparison.verdict() }
    }
}

/// Nothing for a line that is empty or starts with a pass.
pub fn gather(comparison: &Comparison, scope: Scope, prober: &Prober) -> Vec<Claim> {
    let (line, verdict) = (comparison.line(), scope.verdict(comparison));
    let Some(mut scene) = Scene::at(line, 0, Source::Own, prober) else { return Vec::new() };
    scene.loss = comparison.loss().max(verdict.map_or(0.0, Verdict::least_loss));
    let is_whole = !matches!(scope, Scope::Faults(_));
    let mut claims = if is_whole { purposes(&scene) } else { seen(&scene) };
    claims.extend(verdict.is_none().then(|| outcome::achieved(&scene)).flatten());
    claims.extend((scope == Scope::Everything).then(|| outcome::opening(&scene)).flatten());
    if !scene.is_doubtful() {
        return claims;
    }
    let along = |line, source| {
        let scenes = (0..PLIES).filter_map(|ply| Scene::at(line, ply, source, prober));
        Vec::from_iter(scenes.flat_map(|scene| seen(&scene)))
    };
    let (played, best) = (along(line, Source::Reply), along(comparison.best, Source::Better));
    let mut others = Vec::new();
    if let Some(reply) = Scene::at(line, 1, Source::Reply, prober) {
        others.extend(endgame::techniques(&reply));
        others.extend(verdict.and_then(|_| prevention::takes_chance(&reply, comparison.best)));
        others.extend([sacrifice::offer, threat, traps].iter().filter_map(|ask| ask(&reply)));
        others.extend(played.iter().filter(|claim| claim.ply % 2 == 1).cloned());
    }
    let better = Scene::at(comparison.best, 0, Source::Better, prober);
    if let Some(better) = better.filter(|_| verdict.is_some() && is_whole) {
        others.extend(purposes(&better).into_iter().chain(prevention::rules_out(&better, line)));
        others.extend(best.iter().filter(|claim| claim.ply == 2).cloned());
    }
    let own = [&claims[..], &played].concat();
    claims.splice(..0, cause::cause(&scene, comparison));
    if verdict.is_some() {
        claims.splice(..0, outcome::lost(&scene, comparison));
        claims.extend(cause::wrong_order(&scene, comparison).or_else(|| cause::idles(&scene)));
    }
    claims.extend(others.into_iter().filter(|claim| claim.point.helps()));
    for claim in claims.iter_mut().filter(|claim| !claim.helps()) {
        let other_line = if claim.source == Source::Better { &own } else { &best };
        if other_line.iter().any(|other| is_alike(claim, other)) {
            claim.evidence = Evidence::Shared;
        }
    }
    claims
}

/// What a move does, as the board shows it and as the searches do.
fn purposes(scene: &Scene) -> Vec<Claim> {
    let mut claims = endgame::techniques(scene);
    let urgent = [sacrifice::offer, sacrifice::declines, defence::meets_threat, threat, traps];
    claims.extend(urgent.iter().filter_map(|ask| ask(scene)).chain(seen(scene)));
    claims.extend(plans::preparation(scene).into_iter().chain(prevention::prevention(scene)));
    claims
}

/// Whether one side does the same in both lines. For the two rival moves, the same kind is enough.
fn is_alike(claim: &Claim, other: &Claim) -> bool {
    let is_kind = matches!(claim.point, Develops(_) | Activates(_) | TakesBack(_) | Rescues(_));
    let are_rivals = claim.ply + other.ply == 0 && (is_kind || !claim.point.helps());
    let is_moved = matches!(claim.point, Rescues(piece) if piece.square == other.played.mv.from());
    let is_of_kind = is_moved || discriminant(&claim.point) == discriminant(&other.point);
    // The better move keeps its point if the other line only gets round to it later.
    let delay = if (claim.source, claim.ply) == (Source::Better, 0) { 0 } else { 2 };
    let is_same = claim.point == other.point && other.ply <= claim.ply + delay;
    claim.played.by == other.played.by
        && (is_same || are_rivals && is_of_kind && !matches!(claim.point, Changes(..)))
}
