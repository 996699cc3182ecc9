//! The fitness function: a weighted sum of named criteria, led by piece activity and material.
//!
//! Start with `terms/activity` and `terms/material`. Each criterion says once what it sees, to a
//! sink, and the sink decides whether that becomes the search's score, an explanation or a row of
//! training data. Imports run down this list:
//!
//! | Module | Job |
//! |---|---|
//! | `activity` | The measures of activity that people can ask for, the published formula among them |
//! | `function` | [`Fitness`], which is all that most callers need |
//! | `trace` | Every term of a position with its squares and centipawns, and their sum by criterion |
//! | `fast` | The search's evaluator: accumulator, lookup tables, caches and vector code |
//! | `terms` | What each criterion sees on the board |
//! | `params` | The criteria, the tables of weights, and the file of their numbers |

pub mod activity;
mod fast;
mod function;
pub mod params;
pub mod terms;
#[cfg(test)]
mod tests;
pub mod trace;

pub use fast::{Accumulator, Evaluator};
pub use function::Fitness;
pub use params::{Criterion, MAX_SCORE, Weighting, Weights};
pub use trace::Breakdown;
