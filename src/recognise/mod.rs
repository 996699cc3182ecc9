//! Draws and known endings: what can be said of a position without searching or evaluating it.
//!
//! A certain draw ends the search of a line. An [`Ending`] only replaces the criteria as the score
//! of a leaf, so the search still finds every mate and every loose piece behind it.

mod blockade;
mod desperado;
mod draw;
mod ending;
mod fortress;
mod king_and_pawn;
mod mating;
#[cfg(test)]
mod tests;
mod two_minors;

pub use blockade::is_dead;
pub use desperado::{Desperados, may_be_stalemated};
pub use draw::{Outcome, can_repeat, is_certain_draw, is_over, is_repetition, outcome};
pub use ending::{Ending, safe_corner};
pub use two_minors::quickest_mates;
