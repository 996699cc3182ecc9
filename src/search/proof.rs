//! Mates of the lone king that the transposition table has proved.
//!
//! These mates are longer than the search is deep, and are pieced together from stored ones. If a
//! shallow search could replace them, they would be found again by ever longer ways round, and the
//! winner would drift into the fifty-move rule. Elsewhere a stored score must be deep enough, so
//! that a collision of keys does not last.

use std::ops::ControlFlow::{Break, Continue};

use super::{
    node::{Exit, SearchArgs},
    transposition::TtEntry,
    value::{DRAW, mate_in_plies},
};
use crate::position::{FIFTY_MOVES, Position};

/// Ends the node with a proved mate, unless the window asks for a quicker one, or it is a PV node
/// that is deep enough to find the whole line.
#[inline(always)]
pub(super) fn cutoff<const PV: bool>(
    position: &Position,
    args: &SearchArgs,
    entry: &TtEntry,
) -> Exit {
    if position.fewest_pieces() > 1 || !entry.is_conclusive(DRAW) {
        return Continue(());
    }
    let Some(from_root) = mate_in_plies(entry.score) else { return Continue(()) };
    let to_go = from_root as i32 - args.ply as i32;
    let in_time = to_go + i32::from(position.halfmoves()) <= i32::from(FIFTY_MOVES);
    let enough = if PV { to_go > args.depth } else { entry.is_conclusive(args.beta) };
    if in_time && enough { Break(entry.score) } else { Continue(()) }
}
