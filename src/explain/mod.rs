//! Turns searched lines into a verdict, motifs and a sentence.
//!
//! The static score after a blunder describes the position before the punishment. So a move is
//! judged by two [`Variation`]s, the one after it and the one after the best move, and a reason says
//! nothing that the lines shown with it do not bear out.

mod account;
mod accuracy;
mod advice;
mod analyser;
mod comparison;
mod contrast;
mod expected_score;
pub mod facts;
mod gain;
mod hindsight;
mod motifs;
pub mod phrases;
mod plot;
mod review;
#[cfg(test)]
mod tests;
mod variation;

pub use account::Account;
pub use accuracy::{MoveAccuracy, accuracy};
pub use analyser::Analyser;
pub use comparison::{Critique, Verdict};
pub use expected_score::expected_score;
pub use motifs::Motif;
pub use review::{Judgement, Review};
pub use variation::{Variation, numbered, score_in_words};
