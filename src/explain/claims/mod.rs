//! All that could be said of a move. Each [`Claim`] has a point, its squares, the line that proves
//! it, and its worth. Nothing here chooses among them, or writes English.
//!
//! Some points are seen on the board, and others are found by asking the search: what if a side
//! passed, and why does the refutation fail without the move? For a bad move, the same is asked of
//! the opponent's line and of the better one.

mod cause;
mod claim;
mod defence;
mod endgame;
mod exchanges;
mod gather;
mod outcome;
mod plans;
mod point;
mod positional;
mod prevention;
mod proof;
mod retort;
mod sacrifice;
mod scene;
mod seen;
mod threats;
pub mod worth;

pub use claim::{Claim, Evidence, Source};
pub use gather::{Scope, gather};
pub use plans::plan;
pub use point::*;
pub use proof::is_forced;
pub use retort::Retort;
pub use sacrifice::gives_piece;
use shakmaty::{Bitboard, Color, File, Role, Square, attacks, attacks::between};

use self::{Point::*, scene::Scene, seen::seen};
use super::{features::*, lines::*, searches::*};
use crate::{
    notation::Played,
    position::{Game, Move, Position, geometry::*, points},
    search::mate_in_plies,
};
