//! The tactics in a line, under the names that lichess gives to the themes of its puzzles.
//!
//! Each pattern looks at one of the winner's moves, with the line before and after it.

mod defenders;
mod double_attacks;
mod find;
mod lines;
mod motif;
mod move_in_line;

pub use find::find;
pub use motif::{Detail, Motif, Tactic};
