//! Who stands better, by a search.

use serde::Serialize;
use shakmaty::Color;

use super::moves::ShownMove;
use crate::{
    explain::{Variation, expected_score, phrases::side_name, score_in_words},
    notation::Played,
    position::Position,
};

/// The words for a lead, each with the share of a point above a half from which it holds.
const LEADS: [(f64, &str); 3] =
    [(0.3, "is winning"), (0.15, "is clearly better"), (0.06, "is slightly better")];

/// The result of a search, from White's side.
#[derive(Serialize)]
pub struct Score {
    /// Such as `+0.95` or `#-3`, where room is short.
    figure: String,
    /// Such as `+0.95` or `mate in 3 for Black`.
    words: String,
    /// Such as "White is slightly better".
    standing: String,
    chances: f64,
    best: Option<ShownMove>,
}

impl Score {
    pub fn of(line: &Variation) -> Score {
        let words = score_in_words(line.white_score());
        let chances = chances(line.white_score(), line.start.position());
        let leader = side_name(Color::from_white(line.white_score() > 0));
        let lead = LEADS.iter().find(|(least, _)| (chances - 0.5).abs() >= *least);
        let (figure, standing) = match (line.white_mate(), lead) {
            (Some(0), _) => ("#".to_owned(), format!("{leader} has won")),
            (Some(moves), _) => (format!("#{moves}"), format!("{leader} mates in {}", moves.abs())),
            (None, Some((_, lead))) => (words.clone(), format!("{leader} {lead}")),
            (None, None) => (words.clone(), "The position is level".to_owned()),
        };
        let best = line.moves.first().map(|&mv| Played::new(&line.start, mv).into());
        Score { figure, words, standing, chances, best }
    }
}

/// The share of a point that White can expect.
pub(super) fn chances(white_score: i32, position: &Position) -> f64 {
    (expected_score(white_score, position) * 1e3).round() / 1e3
}
