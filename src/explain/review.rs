//! Judges every move of a game.

use rayon::prelude::*;

use super::{
    Analyser, Critique, Variation, Verdict,
    accuracy::{DECIDED, MoveAccuracy, of_each_move},
    comparison::Comparison,
    hindsight::SearchedGame,
};
use crate::position::{Game, Move};

/// How many moves may count as answers to "find a better move".
const MOST_GOOD_MOVES: usize = 5;

/// What is made of one move.
#[derive(Clone, Debug)]
pub struct Judgement {
    /// The share of a point that it gives away.
    pub loss: f64,
    /// The same in centipawns.
    pub cp_loss: i32,
    /// Its part in the player's accuracy.
    pub accuracy: MoveAccuracy,
    /// Set where it deserves a glyph.
    pub mark: Option<(Verdict, Critique)>,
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
        let searched = SearchedGame::new(self, start, moves, on_position);
        let lines: Vec<Variation> = (0..=moves.len()).map(|ply| searched.line(ply)).collect();
        let sign = start.position().turn().fold_wb(1, -1);
        let scores: Vec<i32> = lines.iter().map(|line| sign * line.white_score()).collect();
        let judge = |(ply, accuracy)| {
            let comparison = searched.comparison(ply);
            let [best, played] = [comparison.best, &comparison.played]
                .map(|line| line.score.clamp(-DECIDED, DECIDED));
            Judgement {
                loss: comparison.loss(),
                cp_loss: if comparison.is_best() { 0 } else { (best - played).max(0) },
                accuracy,
                mark: comparison.verdict().map(|verdict| (verdict, comparison.critique(self))),
            }
        };
        let judgements = of_each_move(&scores).into_par_iter().enumerate().map(judge).collect();
        Review { lines, judgements }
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
