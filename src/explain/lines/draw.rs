//! A line that ends in a draw.

use super::*;

/// How a line is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    Repetition,
    Over(Outcome),
}

pub struct DrawnLine {
    pub draw: Draw,
    /// Up to where the game ends or repeats itself.
    pub moves: Vec<Played>,
}

/// A perpetual check is believed within this many plies.
const LONGEST_PERPETUAL: usize = 10;

impl DrawnLine {
    /// As [`DrawnLine::of`], but a repetition must be at hand or come by checks. Any level line may
    /// end in moves that shuffle to and fro, and nobody is bound to play those.
    pub fn forced(line: &Variation) -> Option<DrawnLine> {
        DrawnLine::of(line).filter(|DrawnLine { draw, moves }| {
            let checks = moves.iter().rev().take(4).filter(|played| played.san.suffix.is_some());
            *draw != Draw::Repetition
                || moves.len() <= 2
                || checks.count() >= 2 && moves.len() <= LONGEST_PERPETUAL
        })
    }

    pub fn of(line: &Variation) -> Option<DrawnLine> {
        let mut game = line.start.clone();
        let mut moves = (1..).zip(&line.moves).filter(|_| line.score == 0);
        moves.find_map(|(length, &mv)| {
            game.play(mv);
            let repeats = game.earlier_keys().contains(&game.position().key());
            let end = recognise::outcome(game.position()).map(Draw::Over);
            let draw = end.or(repeats.then_some(Draw::Repetition))?;
            Some(DrawnLine { draw, moves: line.played()[..length].to_vec() })
        })
    }
}
