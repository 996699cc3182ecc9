//! A line that ends in a draw.

use super::variation::Variation;
use crate::{
    notation::Played,
    recognise::{self, Outcome},
};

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

impl DrawnLine {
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
