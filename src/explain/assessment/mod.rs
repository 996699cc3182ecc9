//! A position as a coach sums it up: the few differences between the sides, and each side's worst piece.

mod differences;
mod worst_piece;

pub(super) use differences::{Difference, Feature, differences};
pub(super) use worst_piece::{Trouble, WorstPiece};
