//! The measures of piece activity that people can ask for. The search's own is in `terms/activity`.

mod heat_map;
mod measure;
pub mod published;

pub use heat_map::{HeatMap, Target};
pub use measure::Measure;
