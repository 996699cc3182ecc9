//! What is told of a move, and the lines that are shown with it.

mod chooser;

pub use chooser::{Fate, Weighed};

use super::{claims::*, features::*, lines::*, searches::*};
use crate::{notation::Played, position::Game};

/// A line is shown for this many plies at most, unless a claim needs more.
const LONGEST_LINE: usize = 10;

#[derive(Clone, Debug)]
pub struct Reasoning {
    pub start: Game,
    pub played: Played,
    /// Every claim, the main one first.
    pub weighed: Vec<Weighed>,
    /// What follows the move, up to where the point is made.
    pub refutation: Vec<Played>,
    /// For a marked move, the same for the best one.
    pub better_line: Vec<Played>,
}

impl Reasoning {
    /// None if there is no move, or only a pass.
    pub fn of(comparison: &Comparison, scope: Scope, prober: &Prober) -> Option<Reasoning> {
        let (line, verdict) = (comparison.line(), scope.verdict(comparison));
        let played = line.played().first().copied().filter(|played| played.mv.is_some())?;
        let weighed = chooser::choose(comparison, scope, prober);
        let (start, refutation, better_line) = (line.start.clone(), Vec::new(), Vec::new());
        let mut reasoning = Reasoning { start, played, weighed, refutation, better_line };
        let shortest = 1 + usize::from(verdict.is_some());
        reasoning.refutation = reasoning.shown(line, shortest, prober).split_off(1);
        if verdict.is_some() {
            reasoning.better_line = reasoning.shown(comparison.best, 1, prober);
        }
        Some(reasoning)
    }

    pub fn told(&self) -> impl Iterator<Item = &Claim> + Clone {
        self.weighed.iter().filter(|one| one.fate == Fate::Told).map(|one| &one.claim)
    }

    pub fn is_marked(&self) -> bool {
        !self.better_line.is_empty()
    }

    /// The tactics of the refutation, and the one that punishes the capture of a piece that it offers.
    pub fn motifs(&self) -> Vec<Motif> {
        let found = self.weighed.iter().map(|one| &one.claim).filter(|_| self.is_marked());
        let won = found.filter(|claim| claim.source == Source::Reply).find_map(Claim::gain);
        let mut motifs: Vec<_> = won.iter().flat_map(|it| &it.tactics).map(|it| it.motif).collect();
        for claim in self.told().filter(|claim| claim.source == Source::Reply) {
            let Point::Offers(_, retorts) = &claim.point else { continue };
            motifs.extend(Retort::tactic(retorts).map(|(tactic, _)| tactic.motif));
            motifs.extend(retorts.first().map(|_| Motif::ImmunePiece));
        }
        motifs.sort();
        motifs.dedup();
        motifs
    }

    /// The line that proves a claim.
    pub fn line_of(&self, claim: &Claim) -> Vec<Played> {
        Variation { start: self.start.clone(), moves: claim.line.clone(), score: 0 }.played()
    }

    /// A line up to its outcome, or else to a quiet position after its claims are made.
    fn shown(&self, line: &Variation, shortest: usize, prober: &Prober) -> Vec<Played> {
        let claims = self.told().filter(|claim| line.moves.starts_with(&claim.line));
        let needed = claims.clone().map(|claim| claim.line.len()).fold(shortest, usize::max);
        let longest = needed.max(LONGEST_LINE);
        let length = match claims.clone().find(|claim| claim.is_outcome()) {
            Some(outcome) => outcome.line.len(),
            None => line.quiet_leaf(needed..=longest, &prober.fitness).map_or(longest, |at| at.0),
        };
        let length = length.min(line.moves.len());
        line.played()[..if length > 0 { line.end_of_exchange(length) } else { 0 }].to_vec()
    }
}
