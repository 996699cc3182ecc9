//! What can be read off a searched line: a mate, a gain of material, a draw, and the tactics in it.

mod draw;
mod forced;
mod gain;
pub(super) mod motifs;
mod variation;

pub(super) use draw::{Draw, DrawnLine};
pub(super) use forced::{ForcedLine, Win};
pub(super) use gain::{Gain, PIECE, without_minor_trades};
pub use variation::Variation;
