//! Mates of the lone king that the hash table has proved.
//!
//! These mates are longer than the search is deep, and are pieced together from stored ones. If a
//! shallow search could replace them, they would be found again by ever longer ways round, and the
//! winner would drift into the fifty-move rule. Elsewhere a stored score must be deep enough, so
//! that a collision of keys does not last.

use std::ops::ControlFlow::{Break, Continue};

use super::{
    node::{Step, Task},
    transposition::Entry,
    value::{DRAW, mate_in_plies},
};
use crate::position::{FIFTY_MOVES, Position};

/// Ends the node with a proved mate, unless the task asks for a quicker one, or is on the
/// principal variation and deep enough to find the whole line.
#[inline(always)]
pub(super) fn trust<const PV: bool>(position: &Position, task: &Task, entry: &Entry) -> Step {
    if position.fewest_pieces() > 1 || !entry.settles(DRAW) {
        return Continue(());
    }
    let Some(from_root) = mate_in_plies(entry.score) else { return Continue(()) };
    let to_go = from_root as i32 - task.ply as i32;
    let in_time = to_go + i32::from(position.halfmoves()) <= i32::from(FIFTY_MOVES);
    let enough = if PV { to_go > task.depth } else { entry.settles(task.beta) };
    if in_time && enough { Break(entry.score) } else { Continue(()) }
}
