//! The best line in each position of a game, with what the rest of the game shows.

use rayon::prelude::*;

use super::{draw_claims::Claim, *};

/// How many other moves are tried in the place of one that the game has refuted.
const MOST_ALTERNATIVES: usize = 3;

/// The searches of one game.
pub struct SearchedGame<'a> {
    moves: &'a [Move],
    /// The best line in each position, as if nobody claimed a draw there.
    lines: Vec<Variation>,
    claims: Vec<Claim>,
    is_deep: Vec<bool>,
}

impl<'a> SearchedGame<'a> {
    /// Calls `on_position` after the first search of each position.
    pub fn new(
        analyser: &Analyser,
        start: &Game,
        moves: &'a [Move],
        result: &str,
        on_position: impl Fn() + Sync,
    ) -> SearchedGame<'a> {
        let (games, claims) = draw_claims::positions(start, moves, result);
        let looks = games.par_iter().with_max_len(1).map(|game| analyser.best(Effort::Look, game));
        let lines: Vec<Variation> = looks.inspect(|_| on_position()).collect();
        let mut searched = SearchedGame { moves, claims, is_deep: vec![false; lines.len()], lines };
        searched.deepen(analyser);
        searched.confirm(analyser);
        searched.carry_back(analyser);
        searched
    }

    /// The best line after so many plies, or a draw that was claimed or should have been.
    pub fn line(&self, ply: usize) -> Variation {
        let line = self.lines[ply].clone();
        match self.claims[ply] {
            Claim::Made => line.drawn(),
            Claim::Passed if line.score <= 0 => line.drawn(),
            _ => line,
        }
    }

    /// The move that was played after so many plies, against the best one.
    pub fn comparison(&self, ply: usize) -> Comparison<'_> {
        let best = &self.lines[ply];
        let played = Variation::through(&best.start, self.moves[ply], &self.line(ply + 1));
        Comparison { best, played }
    }

    /// Searches again on both sides of each move that seems bad, or that surprises the search.
    fn deepen(&mut self, analyser: &Analyser) {
        // A deeper search changes the score for the neighbouring move too, so this is repeated.
        loop {
            let is_suspect = |&ply: &usize| {
                let comparison = self.comparison(ply);
                comparison.verdict().is_some() || is_surprise(&comparison)
            };
            let suspects = (0..self.moves.len()).filter(is_suspect);
            let mut wanted: Vec<usize> = suspects.flat_map(|ply| [ply, ply + 1]).collect();
            wanted.retain(|&ply| !std::mem::replace(&mut self.is_deep[ply], true));
            if wanted.is_empty() {
                return;
            }
            let deeper = |&ply: &usize| (ply, analyser.best(Effort::Deep, &self.lines[ply].start));
            let deeper: Vec<_> = wanted.par_iter().with_max_len(1).map(deeper).collect();
            deeper.into_iter().for_each(|(ply, line)| self.lines[ply] = line);
        }
    }

    /// The best of many moves is often overrated, so a close verdict needs a search after that move too.
    fn confirm(&mut self, analyser: &Analyser) {
        let check = |ply: usize| {
            let best = &self.lines[ply];
            require(self.comparison(ply).verdict()? < Verdict::Blunder)?;
            let line = analyser.with(Effort::Deep, |with| with.through(&best.start, best.moves[0]));
            (line.score < best.score && mate_in_plies(best.score).is_none()).then_some((ply, line))
        };
        let lower: Vec<_> = (0..self.moves.len()).into_par_iter().filter_map(check).collect();
        lower.into_iter().for_each(|(ply, line)| self.lines[ply] = line);
    }

    /// From the last move to the first, lets each later score correct the search before it.
    fn carry_back(&mut self, analyser: &Analyser) {
        let mut is_corrected = false;
        for ply in (0..self.moves.len()).rev() {
            let is_newly_bad = is_corrected && self.comparison(ply).verdict().is_some();
            if is_newly_bad && !self.is_deep[ply] {
                self.lines[ply] = analyser.best(Effort::Deep, &self.lines[ply].start);
            }
            let comparison = self.comparison(ply);
            let before = comparison.best.score;
            let checked = || best_with_hindsight(analyser, comparison.played.clone());
            let truer = corrected(analyser, &comparison).or_else(|| is_newly_bad.then(checked));
            if let Some(line) = truer {
                self.lines[ply] = line;
            }
            is_corrected = self.lines[ply].score != before;
        }
    }
}

/// The true best line, if the search after the move refutes the one before it.
pub fn corrected(analyser: &Analyser, comparison: &Comparison) -> Option<Variation> {
    let played = is_surprise(comparison).then(|| comparison.played.clone())?;
    let is_better = played.score > comparison.best.score;
    Some(if is_better { played } else { best_with_hindsight(analyser, played) })
}

/// Whether the move turned out better than the search's best, or was its best and turned out worse.
/// In a lost game any mate is a surprise, since the best move may run into it too.
fn is_surprise(comparison: &Comparison) -> bool {
    let Comparison { best, played } = comparison;
    let finds_mate = mate_in_plies(played.score).is_some() && mate_in_plies(best.score).is_none();
    let is_far = (played.expected() - best.expected()).abs() >= Verdict::Inaccuracy.least_loss();
    (is_far || finds_mate) && (played.score > best.score || comparison.is_best())
        || finds_mate && best.score <= -DECIDED
}

/// The best of `played` and the other moves. The search was blind to something here, so another move
/// is believed only after a search of the position that it leads to.
fn best_with_hindsight(analyser: &Analyser, played: Variation) -> Variation {
    let (game, mut best) = (played.start.clone(), played);
    let mut untried = game.position().legal_moves();
    untried.retain(|mv| *mv != best.moves[0]);
    for _ in 0..MOST_ALTERNATIVES {
        let hope = analyser.with(Effort::Look, |prober| prober.among(&game, &untried));
        let Some(hope) = hope.filter(|hope| hope.score > best.score) else { break };
        let checked = analyser.with(Effort::Deep, |prober| prober.through(&game, hope.moves[0]));
        let holds_up = hope.expected() - checked.expected() < Verdict::Inaccuracy.least_loss();
        if checked.score > best.score {
            best = checked;
        }
        if holds_up {
            break;
        }
        untried.retain(|mv| *mv != hope.moves[0]);
    }
    best
}
