//! Mates of the lone king that the transposition table has proved.
//!
//! These mates are longer than the search is deep, and are pieced together from stored ones. If a
//! shallow search could replace them, they would be found again by ever longer ways round, and the
//! winner would drift into the fifty-move rule. Elsewhere a stored score must be deep enough, so
//! that a collision of keys does not last.

use super::{
    transposition::TtEntry,
    value::{DRAW, mate_in_plies},
};
use crate::position::{FIFTY_MOVES, Position};

/// Whether `entry` is a proved mate that ends the node. It does not if the window asks for a quicker
/// one, or in a PV node that is deep enough to find the whole line.
#[inline(always)]
pub(super) fn cuts_off<const PV: bool>(
    position: &Position,
    entry: &TtEntry,
    beta: i32,
    depth: i32,
    ply: usize,
) -> bool {
    if position.fewest_pieces() > 1 || !entry.is_conclusive(DRAW) {
        return false;
    }
    let Some(from_root) = mate_in_plies(entry.score) else { return false };
    let to_go = from_root as i32 - ply as i32;
    let in_time = to_go + i32::from(position.halfmoves()) <= i32::from(FIFTY_MOVES);
    let enough = if PV { to_go > depth } else { entry.is_conclusive(beta) };
    in_time && enough
}
