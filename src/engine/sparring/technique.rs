//! How a won game is won. Habits do not do it, so they give way to a plan as the board empties and
//! as the moves go by without progress.

use shakmaty::{Color, Role};

use super::{bareness, impression::centipawns, share_of};
use crate::{position::Position, search::Line};

/// A player starts to play for the win at the first of these leads, and does so fully at the second.
const WINNING: [f64; 2] = [150.0, 450.0];
/// The appeal of each centipawn to a player who is winning on a bare board.
const RESOLVE: f64 = 0.04;
/// This many plies without a capture or a pawn move bring the same resolve on a full board.
const PATIENCE: f64 = 20.0;
/// The centipawns that each file or rank between the kings costs, when there is no pawn to promote.
const KING_STEP: f64 = 25.0;
/// The centipawns that a check must gain for each ply without progress, and at most.
const IDLE_CHECK: f64 = 8.0;
const IDLEST_CHECK: f64 = 80.0;

/// The appeal of each centipawn of [`progress`], when the best move has this score.
pub(super) fn resolve(position: &Position, score: i32) -> f64 {
    // The score fades as the fifty-move rule comes near, which is when resolve is needed most.
    let lead = centipawns(score).max(f64::from(100 * position.material().lead(position.turn())));
    let urge = bareness(position) + f64::from(position.halfmoves()) / PATIENCE;
    RESOLVE * share_of(lead, WINNING) * urge.powi(3)
}

/// A line's score with two lessons that a short search does not find out: bring the king up, and
/// give up checks that lead nowhere.
pub(super) fn progress(position: &Position, line: &Line) -> f64 {
    let after = position.after(line.moves[0]);
    let mut progress = centipawns(line.score);
    if position.by_role(Role::Pawn).is_empty() {
        let [white, black] = Color::ALL.map(|color| after.king(color));
        let steps = white.file().distance(black.file()) + white.rank().distance(black.rank());
        progress -= KING_STEP * f64::from(steps);
    }
    if after.in_check() {
        progress -= (IDLE_CHECK * f64::from(after.halfmoves())).min(IDLEST_CHECK);
    }
    progress
}
