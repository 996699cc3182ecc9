//! Searches a game's positions, to find the moves that gave much away.

use std::sync::Arc;

use anyhow::Result;
use crossbeam_channel::{Receiver, Sender, unbounded};
use serde::Serialize;
use shakmaty::san::SanPlus;

use crate::{
    fitness::Fitness,
    position::{Game, Move, Played},
    search::{Duty, Job, Limits, Searcher, Table, mate_in_moves},
};

/// What a search makes of a position. Scores are from White's side.
#[derive(Clone, Copy)]
pub struct Searched {
    pub score: i32,
    /// The moves to a forced mate: negative if White is mated, and 0 once it is on the board.
    pub mate: Option<i32>,
    pub best: Option<(Move, SanPlus)>,
}

impl Searched {
    /// The centipawns that a move gives away, with both scores held within ten pawns.
    pub fn lost_by(&self, played: Played, after: &Searched) -> i32 {
        let lost = self.score.clamp(-1000, 1000) - after.score.clamp(-1000, 1000);
        let is_best = self.best.is_some_and(|(best, _)| best == played.mv);
        if is_best { 0 } else { played.by.fold_wb(lost, -lost).max(0) }
    }
}

/// The verdict on a move that gave much away.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Loss {
    pub name: &'static str,
    pub glyph: &'static str,
}

/// Each verdict with the least share of a point that earns it, worst first.
const VERDICTS: [(f64, Loss); 2] =
    [(0.25, Loss { name: "blunder", glyph: "??" }), (0.12, Loss { name: "mistake", glyph: "?" })];

impl Loss {
    /// Judges by the expected result, so that a pawn matters in a level game and not in a lost one.
    pub fn of(played: Played, before: &Searched, after: &Searched) -> Option<Loss> {
        let expected = |search: &Searched| {
            let score = played.by.fold_wb(search.score, -search.score);
            1.0 / (1.0 + 10_f64.powf(-f64::from(score) / 400.0))
        };
        let lost = expected(before) - expected(after);
        let had_better = before.best.is_some_and(|(best, _)| best != played.mv);
        VERDICTS.into_iter().find(|&(least, _)| had_better && lost >= least).map(|(_, loss)| loss)
    }
}

type Equipment = Box<(Searcher, Table)>;

/// Lends each thread a searcher and a hash table.
pub struct Reviewer {
    fitness: Arc<Fitness>,
    nodes: u64,
    spare: (Sender<Equipment>, Receiver<Equipment>),
}

impl Reviewer {
    /// A reviewer for the threads of the present pool.
    pub fn new(fitness: Arc<Fitness>, nodes: u64) -> Result<Reviewer> {
        const NODES_PER_MEGABYTE: u64 = 50_000;
        let megabytes = (nodes / NODES_PER_MEGABYTE).clamp(1, 64) as usize;
        let spare = unbounded();
        for _ in 0..rayon::current_num_threads() {
            spare.0.try_send(Box::new((Searcher::default(), Table::new(megabytes)?))).ok();
        }
        Ok(Reviewer { fitness, nodes, spare })
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Each search starts afresh, so that the report does not depend on which thread took it.
    pub fn search(&self, game: Game) -> Searched {
        let position = *game.position();
        let limits = Limits { nodes: Some(self.nodes), ..Limits::default() };
        let job = Job::new(game, limits, Arc::clone(&self.fitness));

        let mut equipment = self.spare.1.recv().expect("the reviewer holds the sender");
        let (searcher, table) = &mut *equipment;
        searcher.clear();
        table.clear();
        let conclusion = searcher.search(&job, table, Duty::Lead, &mut |_| {});
        self.spare.0.send(equipment).ok();

        let score = conclusion.best().score * position.turn().fold_wb(1, -1);
        let best = conclusion.best_move().map(|mv| (mv, position.san(mv)));
        Searched { score, mate: mate_in_moves(score), best }
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::{Color, Square, san::San};

    use super::*;

    #[test]
    fn a_loss_is_judged_by_what_it_does_to_the_expected_result() {
        let (best, other) = (Move::new(Square::E2, Square::E4, false), Move::NONE);
        let san = SanPlus { san: San::Null, suffix: None };
        let verdict = |mv, by, before, after| {
            let searched = |score| Searched { score, mate: None, best: Some((best, san)) };
            let played = Played { mv, san, number: 1, by };
            Loss::of(played, &searched(before), &searched(after)).map_or("", |loss| loss.name)
        };
        assert_eq!(verdict(other, Color::White, 0, -80), "");
        assert_eq!(verdict(other, Color::White, 0, -90), "mistake");
        assert_eq!(verdict(other, Color::White, 0, -200), "blunder");
        assert_eq!(verdict(other, Color::Black, 0, 200), "blunder");
        assert_eq!(verdict(other, Color::Black, 600, 900), "");
        assert_eq!(verdict(best, Color::White, 0, -900), "");
    }
}
