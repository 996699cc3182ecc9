//! The scale of scores: centipawns, then tablebase wins, then mates.

/// The most plies that a line can have.
pub const MAX_PLY: usize = 240;
/// The deepest iteration.
pub const MAX_DEPTH: u32 = 220;

pub const DRAW: i32 = 0;
/// A tablebase win at the root. One that is further away scores 1 less for each ply.
pub const TABLEBASE_WIN: i32 = 20_000;
pub const MATE: i32 = 32_000;
pub const INFINITY: i32 = MATE + 1;
/// Marks the absence of a score.
pub const UNKNOWN: i32 = MATE + 2;

/// The transposition table can bring in a result from beyond the longest line.
const FURTHEST: i32 = 1000;
const SLOWEST_WIN: i32 = TABLEBASE_WIN - FURTHEST;

/// What a score says about the true value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// The value is at least this.
    Lower = 1,
    /// The value is at most this.
    Upper = 2,
    /// This is the value.
    Exact = 3,
}

impl Bound {
    /// What a fail-soft search between `alpha` and `beta` has shown by returning `score`.
    #[inline(always)]
    pub(super) fn of(score: i32, alpha: i32, beta: i32) -> Bound {
        if score >= beta {
            Bound::Lower
        } else if score <= alpha {
            Bound::Upper
        } else {
            Bound::Exact
        }
    }

    /// Whether `score`, with this bound, shows on which side of `threshold` the value lies.
    #[inline(always)]
    pub(super) fn is_conclusive(self, score: i32, threshold: i32) -> bool {
        let needed = if score >= threshold { Bound::Lower } else { Bound::Upper };
        self as u8 & needed as u8 != 0
    }
}

#[inline(always)]
pub fn mated_at(ply: usize) -> i32 {
    ply as i32 - MATE
}

#[inline(always)]
pub fn is_win(score: i32) -> bool {
    score >= SLOWEST_WIN
}

#[inline(always)]
pub fn is_loss(score: i32) -> bool {
    score <= -SLOWEST_WIN
}

/// Whether the score is a proven result rather than an estimate.
#[inline(always)]
pub fn is_decisive(score: i32) -> bool {
    score.abs() >= SLOWEST_WIN
}

/// The plies to the mate that a score announces.
pub fn mate_in_plies(score: i32) -> Option<usize> {
    (score.abs() >= MATE - FURTHEST).then(|| (MATE - score.abs()).max(0) as usize)
}

/// The moves to the mate that a score announces, negative or 0 for the side that is mated.
pub fn mate_in_moves(score: i32) -> Option<i32> {
    mate_in_plies(score).map(|plies| plies.div_ceil(2) as i32 * score.signum())
}

/// Counts a result's distance from a point `plies` later in the line.
#[inline(always)]
pub fn nearer_by(score: i32, plies: i32) -> i32 {
    if is_decisive(score) { score + plies * score.signum() } else { score }
}

/// A score beyond `beta` is often too hopeful, and more so the shallower its search. This moves
/// it toward `beta`, and leaves any other score as it is.
#[inline(always)]
pub fn blend_toward_beta(score: i32, beta: i32, depth: i32) -> i32 {
    if score > beta && !is_win(score) && !is_loss(beta) {
        score - (score - beta) / (depth + 1)
    } else {
        score
    }
}
