//! Who stands better, by a search.

use serde::Serialize;
use shakmaty::Color;

use super::moves::ShownMove;
use crate::{
    explain::{Variation, expected_score, phrases::side_name, score_in_words, standing_in_words},
    notation::Played,
    position::Position,
};

/// The result of a search, from White's side.
#[derive(Serialize)]
pub struct Score {
    /// Such as `+0.95` or `#-3`.
    figure: String,
    /// Such as "White is slightly better", or "the chances are level".
    standing: String,
    chances: f64,
    best: Option<ShownMove>,
}

impl Score {
    pub fn of(line: &Variation) -> Score {
        let chances = chances(line.white_score(), line.start.position());
        let leader = side_name(Color::from_white(line.white_score() > 0));
        let (figure, standing) = match line.white_mate() {
            Some(0) => ("#".to_owned(), format!("{leader} has won")),
            Some(moves) => (format!("#{moves}"), format!("{leader} mates in {}", moves.abs())),
            None => (score_in_words(line.white_score()), standing_in_words(line)),
        };
        let best = line.moves.first().map(|&mv| Played::new(&line.start, mv).into());
        Score { figure, standing, chances, best }
    }
}

/// The share of a point that White can expect.
pub(super) fn chances(white_score: i32, position: &Position) -> f64 {
    (expected_score(white_score, position) * 1e3).round() / 1e3
}
