//! What the fitness function sees and where, in a player's words.
//!
//! A fact gathers the terms that only make sense together. Facts add up to the criteria, as the
//! criteria add up to the score.

mod assessment;
mod display;
mod explanation;
mod group;
pub mod heat_map;
mod sentences;
#[cfg(test)]
mod tests;

pub use assessment::Assessment;
