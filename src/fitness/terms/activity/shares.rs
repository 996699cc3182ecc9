//! How much of a square's value a piece earns, as bytes for each phase of the game.

use shakmaty::{Role, Square};

use super::usual;
use crate::{
    fitness::params::{
        FULL_PHASE, GRAIN, Score, Term, WHOLE_GRAIN, Weighting, Weights,
        axes::Use,
        effects::{ByRoleAndLane, FLOOR},
        tables::{PROSPECT, SHARE},
    },
    util::memory::boxed_array,
};

/// A share of the whole value is this many parts. Two products then fit in sixteen bits.
pub const SHARE_PARTS: i32 = 64;
/// Prospects are at most a quarter, so they have finer parts.
pub const PROSPECT_PARTS: i32 = 4 * SHARE_PARTS;

const SUM_PER_SCORE: i32 = PROSPECT_PARTS * 100 / (GRAIN * WHOLE_GRAIN);

/// One role's numbers at one phase, by lane.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct RoleShares {
    /// By [`Use`].
    pub reached: [[u8; 64]; 3],
    /// What each piece earns of every square, reached or not.
    pub prospect: [u8; 64],
}

/// All that turns sums of effects into a score.
#[repr(C, align(64))]
pub struct Shares {
    /// The least value of each square.
    pub floors: ByRoleAndLane<u8>,
    by_phase: Box<[[RoleShares; 6]; FULL_PHASE as usize + 1]>,
    /// The weight of the criterion that each role counts for.
    pub percents: [i32; 6],
}

/// The term of a share.
#[inline(always)]
pub fn share_term(role: Role, how: Use, lane: usize) -> Term {
    SHARE.at((role, how, Square::ALL[lane].flip_diagonal()))
}

/// The term of a prospect.
#[inline(always)]
pub fn prospect_term(role: Role, lane: usize) -> Term {
    PROSPECT.at((role, Square::ALL[lane].flip_diagonal()))
}

impl Shares {
    /// Blends each share for each phase.
    pub fn new(weights: &Weights, weighting: Weighting) -> Shares {
        let mut by_phase: Box<[[RoleShares; 6]; _]> =
            boxed_array([RoleShares { reached: [[0; _]; _], prospect: [0; _] }; _]);
        for (phase, by_role) in (0..).zip(by_phase.iter_mut()) {
            let byte = |term: Term, parts: i32| {
                const WHOLE: i32 = 100 * GRAIN * FULL_PHASE;
                let [middle, end] = weights[term].map(i32::from);
                let tapered = middle * phase + end * (FULL_PHASE - phase);
                ((tapered * parts + WHOLE / 2) / WHOLE).clamp(0, SHARE_PARTS) as u8
            };
            for (role, shares) in Role::ALL.into_iter().zip(by_role) {
                shares.prospect =
                    std::array::from_fn(|lane| byte(prospect_term(role, lane), PROSPECT_PARTS));
                shares.reached = Use::ALL.map(|how| {
                    std::array::from_fn(|lane| byte(share_term(role, how, lane), SHARE_PARTS))
                });
            }
        }
        let floors = weights.effects.rows()[FLOOR].0;
        Shares {
            floors: floors.map(|board| board.map(|floor| floor.clamp(0, 255) as u8)),
            by_phase,
            percents: Role::ALL
                .map(|role| weighting.percent(usual(role).table().kind.criterion()).into()),
        }
    }

    /// Each role's shares at a phase.
    #[inline(always)]
    pub fn at(&self, phase: i32) -> &[RoleShares; 6] {
        &self.by_phase[phase as usize]
    }
}

/// The score of a sum of values times prospect parts times percents. It is already tapered.
#[inline(always)]
pub fn to_score(sum: i32) -> Score {
    Score::new(sum / SUM_PER_SCORE, sum / SUM_PER_SCORE)
}

/// The part of a sum that [`to_score`] keeps, so that the facts can add up to exactly that.
pub fn kept_by_rounding(sum: i32) -> f64 {
    if sum == 0 { 1.0 } else { f64::from(sum - sum % SUM_PER_SCORE) / f64::from(sum) }
}
