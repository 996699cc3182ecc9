//! What decides the position at the end of the main line.

use crate::{
    fitness::{Fitness, MAX_SCORE},
    position::Game,
    recognise::Outcome,
    search::{Line, mate_in_moves},
};

/// A criterion worth fewer centipawns than this decides nothing.
const NOTABLE: i32 = 5;

/// The reason for a search's score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The move is the book's.
    Book,
    /// The tablebases know the result.
    Tablebases,
    /// The line ends the game.
    Outcome(Outcome),
    /// The line ends in a drawn repetition.
    Repetition,
    /// The line reaches an ending of this name, which a recogniser scores.
    Ending(&'static str),
    /// The notable criteria, largest first, with their centipawns for the side that searched.
    Criteria(Vec<(&'static str, i32)>),
}

impl Verdict {
    pub(super) fn of(line: &Line, game: &Game, fitness: &Fitness) -> Verdict {
        if mate_in_moves(line.score).is_some() {
            return Verdict::Outcome(Outcome::Checkmate);
        }
        if line.score.abs() > MAX_SCORE {
            return Verdict::Tablebases;
        }
        let mut end = game.clone();
        line.moves.iter().for_each(|&mv| end.play(mv));
        if line.score == 0 && end.earlier_keys().contains(&end.position().key()) {
            return Verdict::Repetition;
        }
        let breakdown = fitness.breakdown(end.position());
        if let Some(outcome) = breakdown.outcome {
            return Verdict::Outcome(outcome);
        }
        if let Some(ending) = breakdown.criteria.iter().find_map(|row| row.ending) {
            return Verdict::Ending(ending);
        }
        let sign = game.position().turn().fold_wb(1, -1);
        let shares = breakdown.criteria.iter().map(|row| (row.name, sign * row.cp.round() as i32));
        let mut notable: Vec<_> = shares.filter(|(_, cp)| cp.abs() >= NOTABLE).collect();
        notable.sort_by_key(|(_, cp)| -cp.abs());
        Verdict::Criteria(notable)
    }
}
