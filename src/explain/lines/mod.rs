//! What can be read off a searched line: a mate, a gain of material, a draw, and the tactics in it.

mod draw;
mod expected_score;
mod forced;
mod gain;
mod motifs;
mod variation;

use std::ops::{Range, RangeInclusive};

pub use draw::{Draw, DrawnLine};
pub use expected_score::expected_score;
pub use forced::{ForcedLine, Win};
pub use gain::{Extent, Gain, PIECE};
pub use motifs::{Detail, Motif, Tactic};
use shakmaty::{Bitboard, ByRole, Color, Role, Square};
pub use variation::Variation;

use super::features::*;
use crate::{
    fitness::Fitness,
    notation::Played,
    position::{Game, Material, Move, Position, points},
    recognise::{self, Outcome},
    search::{mate_in_moves, mate_in_plies, nearer_by},
};
