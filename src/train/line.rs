//! A position to learn from, and its text: `FEN | score | result`.

use std::fmt;

use anyhow::{Context, ensure};
use shakmaty::CastlingMode;

use crate::position::Game;

/// One line. The score, in centipawns, and the result are from White's side.
pub(super) struct TrainingLine {
    pub game: Game,
    pub score: f64,
    pub result: f64,
}

impl TrainingLine {
    /// None for a blank line.
    pub fn parse(line: &str) -> anyhow::Result<Option<TrainingLine>> {
        let fields: Vec<_> = line.split('|').map(str::trim).collect();
        let [fen, score, result] = fields[..] else {
            ensure!(fields == [""], "expected `FEN | score | result`");
            return Ok(None);
        };
        let game = Game::from_fen(fen, CastlingMode::Chess960)?;
        let score = score.parse().ok().filter(|score: &f64| score.is_finite());
        let score = score.with_context(|| format!("the score {:?} is not a number", fields[1]))?;
        let result = result.parse().ok().filter(|result| [0.0, 0.5, 1.0].contains(result));
        let result =
            result.with_context(|| format!("the result {:?} is not 1.0, 0.5 or 0.0", fields[2]))?;
        Ok(Some(TrainingLine { game, score, result }))
    }
}

impl fmt::Display for TrainingLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} | {} | {:.1}", self.game.to_fen(), self.score, self.result)
    }
}
