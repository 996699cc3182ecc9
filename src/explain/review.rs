//! Judges every move of a game.

use rayon::prelude::*;

use super::{Analyser, Critique, Variation, Verdict, comparison::Comparison};
use crate::position::{Game, Move};

/// A score counts for this many centipawns at most, so that a won game does not swamp an average.
const DECIDED: i32 = 1000;
/// A move's accuracy halves with each such share of a point that it loses.
const HALVING_LOSS: f64 = 0.1;
/// How many moves may count as answers to "find a better move".
const MOST_GOOD_MOVES: usize = 5;

/// What is made of one move.
#[derive(Clone, Debug)]
pub struct Judgement {
    /// The share of a point that it gives away.
    pub loss: f64,
    /// The same in centipawns.
    pub cp_loss: i32,
    /// Set where it deserves a glyph.
    pub mark: Option<(Verdict, Critique)>,
}

impl Judgement {
    /// From 100 for the best move toward 0.
    pub fn accuracy(&self) -> f64 {
        100.0 * (-self.loss / HALVING_LOSS).exp2()
    }
}

/// A game's lines and judgements.
pub struct Review {
    /// The best line in each position.
    pub lines: Vec<Variation>,
    /// One for each move.
    pub judgements: Vec<Judgement>,
}

impl Analyser {
    /// Searches each position, and calls `on_position` for it. No move is marked before the
    /// positions on both sides of it have been searched again, deeper.
    pub fn review(&self, start: &Game, moves: &[Move], on_position: impl Fn() + Sync) -> Review {
        let mut games = vec![start.clone()];
        moves.iter().for_each(|&mv| games.push(games[games.len() - 1].after(&[mv])));
        let looks = games.par_iter().with_max_len(1).map(|game| self.look(game));
        let mut lines: Vec<Variation> = looks.inspect(|_| on_position()).collect();

        // A deeper look changes the score for the neighbouring move too, which may raise a new doubt.
        let mut is_deep = vec![false; lines.len()];
        loop {
            let doubtful = (0..moves.len())
                .filter(|&ply| compare(&lines, ply, moves[ply]).verdict().is_some());
            let mut wanted: Vec<usize> = doubtful.flat_map(|ply| [ply, ply + 1]).collect();
            wanted.retain(|&ply| !std::mem::replace(&mut is_deep[ply], true));
            if wanted.is_empty() {
                break;
            }
            let deeper =
                wanted.par_iter().with_max_len(1).map(|&ply| (ply, self.look_deeper(&games[ply])));
            deeper.collect::<Vec<_>>().into_iter().for_each(|(ply, line)| lines[ply] = line);
        }

        let judge = |(ply, &mv)| {
            let comparison = compare(&lines, ply, mv);
            let [best, played] = [comparison.best, &comparison.played]
                .map(|line| line.score.clamp(-DECIDED, DECIDED));
            Judgement {
                loss: comparison.loss(),
                cp_loss: if comparison.is_best() { 0 } else { (best - played).max(0) },
                mark: comparison.verdict().map(|verdict| (verdict, comparison.critique(self))),
            }
        };
        Review { judgements: moves.par_iter().enumerate().map(judge).collect(), lines }
    }

    /// The moves that would not have been marked, among the few best. `best` comes first.
    pub fn good_moves(&self, best: &Variation) -> Vec<Move> {
        let lines = self.search(&best.start, self.nodes(), MOST_GOOD_MOVES, &[]);
        let is_good = |played: &Variation| {
            let comparison = Comparison { best, played: played.clone() };
            !comparison.is_best() && comparison.verdict().is_none()
        };
        let good = [best].into_iter().chain(lines.iter().filter(|line| is_good(line)));
        good.filter_map(|line| line.moves.first().copied()).collect()
    }
}

fn compare(lines: &[Variation], ply: usize, mv: Move) -> Comparison<'_> {
    Comparison {
        best: &lines[ply],
        played: Variation::through(&lines[ply].start, mv, &lines[ply + 1]),
    }
}
