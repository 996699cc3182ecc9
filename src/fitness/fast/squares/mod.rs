//! From the sums of effects to what both sides' squares are worth. Every instruction set gives the
//! same integer.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_feature = "simd128")]
mod simd128;

#[cfg(target_feature = "simd128")]
use simd128::sum;

use shakmaty::{Color, Role};

use crate::{
    fitness::{
        params::{
            Score,
            effects::{Row, value},
        },
        terms::{
            AttackMaps,
            activity::{PROSPECT_PARTS, Reach, RoleShares, SHARE_PARTS, Shares, View, to_score},
        },
    },
    position::{geometry::count, role_index},
    util::cpu::Cpu,
};

/// One side's pieces of one role, and all that they are scored by.
struct Army<'a> {
    view: View,
    reach: Reach,
    sums: &'a [i16; 64],
    floors: &'a [u8; 64],
    shares: &'a RoleShares,
    /// What multiplies a value times a share, for White.
    per_share: i32,
    /// The same for a prospect.
    per_prospect: i32,
}

/// From White's side.
#[inline(always)]
pub fn score<C: Cpu>(
    _: C,
    maps: &AttackMaps,
    sums: &[Row; 2],
    shares: &Shares,
    phase: i32,
) -> Score {
    let boards = Boards { maps, sums, shares, by_role: shares.at(phase) };
    #[cfg(target_arch = "x86_64")]
    if C::IS_AVX2 {
        // SAFETY: a value of `C` exists, so this CPU has AVX2.
        return to_score(unsafe { avx2::sum(&boards) });
    }
    to_score(sum(&boards))
}

#[cfg(not(target_feature = "simd128"))]
#[inline(always)]
fn sum(boards: &Boards) -> i32 {
    let mut sum = 0_i32;
    boards.for_each_army(
        #[inline(always)]
        |army| sum = sum.wrapping_add(portable_sum(&army)),
    );
    sum
}

struct Boards<'a> {
    maps: &'a AttackMaps<'a>,
    sums: &'a [Row; 2],
    shares: &'a Shares,
    by_role: &'a [RoleShares; 6],
}

impl Boards<'_> {
    #[inline(always)]
    fn for_each_army(&self, mut visit: impl FnMut(Army)) {
        for side in Color::ALL {
            let view = View::of(self.maps.position, side);
            self.visit(view, Role::Pawn, &mut visit);
            self.visit(view, Role::Knight, &mut visit);
            self.visit(view, Role::Bishop, &mut visit);
            self.visit(view, Role::Rook, &mut visit);
            self.visit(view, Role::Queen, &mut visit);
            self.visit(view, Role::King, &mut visit);
        }
    }

    #[inline(always)]
    fn visit(&self, view: View, role: Role, visit: &mut impl FnMut(Army)) {
        let (reach, index) = (Reach::of(self.maps, view.side, role), role_index(role));
        if reach.standing.any() {
            let percent = view.side.fold_wb(1, -1) * self.shares.percents[index];
            visit(Army {
                view,
                reach,
                sums: &self.sums[view.side as usize].0[index],
                floors: &self.shares.floors[index],
                shares: &self.by_role[index],
                per_share: percent * (PROSPECT_PARTS / SHARE_PARTS),
                per_prospect: percent * count(reach.standing),
            });
        }
    }
}

#[inline(always)]
fn portable_sum(army: &Army) -> i32 {
    let (mut values, mut prospect, mut reached) = ([0; 64], 0, 0);
    for (lane, square) in values.iter_mut().enumerate() {
        *square = value(army.sums[lane], army.floors[lane]);
        prospect += i32::from(*square) * i32::from(army.shares.prospect[lane]);
    }
    for (how, squares) in army.reach.by_use() {
        for lane in squares.into_iter().map(|square| army.view.lane(square)) {
            reached += i32::from(values[lane]) * i32::from(army.shares.reached[how as usize][lane]);
        }
    }
    prospect.wrapping_mul(army.per_prospect).wrapping_add(reached.wrapping_mul(army.per_share))
}
