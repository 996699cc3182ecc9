//! Turns searched lines into a verdict, motifs and a sentence.
//!
//! The static score after a blunder describes the position before the punishment. So a move is
//! judged by two [`Variation`]s, the one after it and the one after the best move, and a reason says
//! nothing that the lines shown with it do not bear out.

mod account;
mod advice;
mod analyser;
mod chances;
mod comparison;
mod contrast;
pub mod facts;
mod gain;
mod motifs;
pub mod phrases;
mod plot;
mod review;
#[cfg(test)]
mod tests;
mod variation;

pub use account::Account;
pub use analyser::Analyser;
pub use chances::{Chances, expected_score};
pub use comparison::{Critique, Verdict};
pub use motifs::Motif;
pub use review::{Judgement, Review};
pub use variation::{Variation, numbered, score_in_words};
