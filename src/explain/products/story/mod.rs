//! A game in a few sentences, and the lessons to take from it.

mod outline;
mod sentences;

pub use outline::{Circumstances, Story};
pub use sentences::{lessons, standing_in_words, story};

use super::*;
