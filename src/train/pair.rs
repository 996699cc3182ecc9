//! A real number for the middlegame and one for the endgame, or for two ratings.

use std::{
    iter::Sum,
    ops::{Add, AddAssign, Mul, Sub, SubAssign},
};

/// Arithmetic acts on each phase alone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(8))]
pub(super) struct Pair(pub [f32; 2]);

impl Pair {
    pub const ZERO: Pair = Pair::both(0.0);

    #[inline(always)]
    pub const fn both(number: f32) -> Pair {
        Pair([number; 2])
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(f32) -> f32) -> Pair {
        Pair([change(self.0[0]), change(self.0[1])])
    }

    #[inline(always)]
    pub fn zip(self, other: Pair, join: impl Fn(f32, f32) -> f32) -> Pair {
        Pair([join(self.0[0], other.0[0]), join(self.0[1], other.0[1])])
    }

    /// The blend of the two by the shares in `taper`.
    #[inline(always)]
    pub fn tapered(self, taper: Pair) -> f32 {
        let Pair([middle, end]) = self * taper;
        middle + end
    }
}

impl AsRef<[f32]> for Pair {
    fn as_ref(&self) -> &[f32] {
        &self.0
    }
}

impl AsMut<[f32]> for Pair {
    fn as_mut(&mut self) -> &mut [f32] {
        &mut self.0
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident,)+) => {$(
        impl $operator for Pair {
            type Output = Pair;

            #[inline(always)]
            fn $method(self, other: Pair) -> Pair {
                self.zip(other, f32::$method)
            }
        }
    )+};
}
operators! { Add add, Sub sub, Mul mul, }

impl Mul<f32> for Pair {
    type Output = Pair;

    #[inline(always)]
    fn mul(self, factor: f32) -> Pair {
        self * Pair::both(factor)
    }
}

impl AddAssign for Pair {
    #[inline(always)]
    fn add_assign(&mut self, other: Pair) {
        *self = *self + other;
    }
}

impl SubAssign for Pair {
    #[inline(always)]
    fn sub_assign(&mut self, other: Pair) {
        *self = *self - other;
    }
}

impl Sum for Pair {
    #[inline(always)]
    fn sum<I: Iterator<Item = Pair>>(pairs: I) -> Pair {
        pairs.fold(Pair::ZERO, Pair::add)
    }
}
