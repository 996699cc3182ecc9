//! Self-play data, the tuner that fits the weights to it, and opening suites.

mod adam;
mod batch;
mod checkpoint;
mod coefficients;
pub mod datagen;
mod dataset;
mod families;
mod group;
pub mod habits;
pub mod label;
mod layer;
mod layer_learner;
mod learner;
mod leaves;
mod line;
mod meaning;
mod model;
mod odds;
pub mod openings;
pub mod packed;
mod pair;
mod player;
mod record;
mod squares;
pub mod teacher;
#[cfg(test)]
mod tests;
pub mod tune;
mod usual;

use indicatif::{ProgressBar, ProgressStyle};

/// A bar on standard error with the time left. It is hidden when that is not a terminal.
fn progress_bar(length: u64, unit: &str) -> ProgressBar {
    let template = format!("{{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left {{msg}}");
    let style = ProgressStyle::with_template(&template).expect("the template is well formed");
    ProgressBar::new(length).with_style(style)
}
