//! The measures of piece activity that people can ask for. The search's own is in `terms/activity`.

mod measure;
pub mod published;

pub use measure::Measure;
