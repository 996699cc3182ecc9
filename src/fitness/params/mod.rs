//! The parameters of the evaluation. [`tables`] declares every weight, and `weights.bin` has their
//! numbers. A weight is one term of a table, a table belongs to a [`Kind`] of fact, and a kind to a
//! [`Criterion`]. The [`effects`] of pieces on squares are the only weights that are no terms.

pub mod axes;
mod criterion;
pub mod effects;
mod kind;
mod lookup;
mod migration;
mod score;
pub mod tables;
mod term;
mod weight_file;
mod weighted;

pub use criterion::{Criterion, Weighting};
pub use kind::{Kind, Scope};
#[cfg(test)]
pub use migration::{RETIRED, dangers, renamed};
pub use score::{FULL_PHASE, MAX_SCORE, Score, ShortScore};
#[cfg(any(test, feature = "train"))]
pub use term::Unit;
pub use term::{Layout, Term};
#[cfg(test)]
pub use term::{Shape, WeightTable};
pub use weight_file::{GRAIN, Weights};
pub use weighted::{WHOLE_GRAIN, Weighted};
