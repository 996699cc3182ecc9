//! What a move does for the pawns, the pieces and the kings, as a player sees it on the board.

mod changes;
pub mod kings;
pub mod pawns;
pub mod pieces;

pub use changes::changes;

use super::*;
