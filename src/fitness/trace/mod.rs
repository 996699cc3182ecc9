//! The slow, exact account of a score, which breakdowns and facts are made from.

mod breakdown;
mod items;

pub use breakdown::{Breakdown, Share, tidy};
pub use items::{Item, Trace};
