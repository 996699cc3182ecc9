//! A middlegame and an endgame value in one integer, so that one addition serves both.

use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

use shakmaty::Color;

/// No score of the fitness function is beyond this, in centipawns.
pub const MAX_SCORE: i32 = 15_000;

/// The phase with all pieces on the board. It falls to 0 as they come off.
pub const FULL_PHASE: i32 = 24;

/// Two values, in hundredths of a weight's grain once a criterion's percent is folded in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score(i64);

impl Score {
    /// Nothing in either phase.
    pub const ZERO: Score = Score(0);

    /// The score of these two values.
    #[inline(always)]
    pub fn new(middle: i32, end: i32) -> Score {
        Score((i64::from(end) << 32) + i64::from(middle))
    }

    /// The middlegame value.
    #[inline(always)]
    pub fn middle(self) -> i32 {
        self.0 as i32
    }

    /// The endgame value.
    #[inline(always)]
    pub fn end(self) -> i32 {
        // A negative middlegame value has borrowed from the upper half.
        ((self.0 + (1 << 31)) >> 32) as i32
    }

    /// The blend of the two values at `phase`, times [`FULL_PHASE`].
    #[inline(always)]
    pub fn taper(self, phase: i32) -> i64 {
        i64::from(self.middle()) * i64::from(phase)
            + i64::from(self.end()) * i64::from(FULL_PHASE - phase)
    }

    /// This gain of `side`, as White sees it.
    #[inline(always)]
    pub fn for_white(self, side: Color) -> Score {
        Score(side.fold_wb(self.0, -self.0))
    }
}

impl From<Score> for [f64; 2] {
    fn from(score: Score) -> [f64; 2] {
        [score.middle().into(), score.end().into()]
    }
}

impl Add for Score {
    type Output = Score;

    #[inline(always)]
    fn add(self, other: Score) -> Score {
        Score(self.0 + other.0)
    }
}

impl Sub for Score {
    type Output = Score;

    #[inline(always)]
    fn sub(self, other: Score) -> Score {
        Score(self.0 - other.0)
    }
}

impl Mul<i32> for Score {
    type Output = Score;

    #[inline(always)]
    fn mul(self, count: i32) -> Score {
        Score(self.0 * i64::from(count))
    }
}

impl AddAssign for Score {
    #[inline(always)]
    fn add_assign(&mut self, other: Score) {
        *self = *self + other;
    }
}

impl SubAssign for Score {
    #[inline(always)]
    fn sub_assign(&mut self, other: Score) {
        *self = *self - other;
    }
}

/// A [`Score`] in half the room, for the large tables: whole grains, up to 4,095 centipawns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShortScore(i32);

impl ShortScore {
    /// Nothing in either phase.
    pub const ZERO: ShortScore = ShortScore(0);

    /// Both values of `score`, which are whole numbers of `unit`.
    #[inline(always)]
    pub fn new(score: Score, unit: i32) -> ShortScore {
        ShortScore(((score.end() / unit) << 16).wrapping_add(score.middle() / unit))
    }

    /// The score of which this counts the `unit`s.
    #[inline(always)]
    pub fn widen(self, unit: i32) -> Score {
        Score::new((self.0 as i16).into(), self.0.wrapping_add(1 << 15) >> 16) * unit
    }
}

impl Add for ShortScore {
    type Output = ShortScore;

    #[inline(always)]
    fn add(self, other: ShortScore) -> ShortScore {
        ShortScore(self.0.wrapping_add(other.0))
    }
}

impl AddAssign for ShortScore {
    #[inline(always)]
    fn add_assign(&mut self, other: ShortScore) {
        *self = *self + other;
    }
}

impl SubAssign for ShortScore {
    #[inline(always)]
    fn sub_assign(&mut self, other: ShortScore) {
        self.0 = self.0.wrapping_sub(other.0);
    }
}
