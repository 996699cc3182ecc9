//! The same sum in WebAssembly, two files at a time.

use std::arch::wasm32::*;

use super::{Army, Boards};
use crate::{fitness::params::effects::SQUARE_SHIFT, position::geometry::relative_set};

const _: () = assert!(SQUARE_SHIFT == 15, "`q15mulr` rounds and shifts by 15 bits");

#[inline(always)]
pub(super) fn sum(boards: &Boards) -> i32 {
    let mut four = i32x4_splat(0);
    boards.for_each_army(
        #[inline(always)]
        |army| four = i32x4_add(four, army_sum(&army)),
    );
    let two = i32x4_add(four, i32x4_shuffle::<2, 3, 0, 1>(four, four));
    i32x4_extract_lane::<0>(two).wrapping_add(i32x4_extract_lane::<1>(two))
}

#[inline(always)]
fn army_sum(army: &Army) -> v128 {
    /// Each file of a bitboard, in either view.
    static FILES: [[u64; 8]; 2] = {
        const A: u64 = 0x0101_0101_0101_0101;
        let files = [A, A << 1, A << 2, A << 3, A << 4, A << 5, A << 6, A << 7];
        let mut mirrored = files;
        mirrored.reverse();
        [files, mirrored]
    };
    let Army { view, reach, shares, .. } = army;
    let zero = i32x4_splat(0);
    let (mut reached, mut prospect) = (zero, zero);
    for first in [0, 16, 32, 48] {
        let squared = |lane: usize| {
            let sums = i16x8_max(load(&army.sums[first + lane..]), zero);
            i16x8_q15mulr_sat(sums, sums)
        };
        let packed = u8x16_narrow_i16x8(squared(0), squared(8));
        let values = u8x16_add_sat(packed, load(&army.floors[first..]));

        let files = load(&FILES[usize::from(view.is_mirrored)][first / 8..]);
        let mut share = zero;
        for (squares, shares) in
            [reach.attacked, reach.usable, reach.standing].into_iter().zip(&shares.reached)
        {
            let board = u64x2_splat(relative_set(view.side, squares).0);
            let chosen = u8x16_eq(v128_and(board, files), files);
            share = v128_bitselect(load(&shares[first..]), share, chosen);
        }
        reached = i32x4_add(reached, dot(values, share));
        prospect = i32x4_add(prospect, dot(values, load(&shares.prospect[first..])));
    }
    i32x4_add(
        i32x4_mul(reached, i32x4_splat(army.per_share)),
        i32x4_mul(prospect, i32x4_splat(army.per_prospect)),
    )
}

/// The products of sixteen pairs of bytes, in four sums.
#[inline(always)]
fn dot(one: v128, other: v128) -> v128 {
    i32x4_add(
        i32x4_dot_i16x8(u16x8_extend_low_u8x16(one), u16x8_extend_low_u8x16(other)),
        i32x4_dot_i16x8(u16x8_extend_high_u8x16(one), u16x8_extend_high_u8x16(other)),
    )
}

#[inline(always)]
fn load<T: Copy>(numbers: &[T]) -> v128 {
    assert!(size_of_val(numbers) >= size_of::<v128>());
    // SAFETY: the slice is long enough, and this load needs no alignment.
    unsafe { v128_load(numbers.as_ptr().cast()) }
}
