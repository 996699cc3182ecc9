//! The same sum, four files at a time.

use std::arch::x86_64::*;

use super::{Army, Boards};
use crate::{fitness::params::effects::SQUARE_SHIFT, position::geometry::relative_set};

const _: () = assert!(SQUARE_SHIFT == 15, "`mulhrs` rounds and shifts by 15 bits");

/// # Safety
///
/// The CPU must have AVX2.
#[inline(always)]
pub(super) unsafe fn sum(boards: &Boards) -> i32 {
    // SAFETY: the caller vouches for the CPU.
    unsafe {
        let mut eight = _mm256_setzero_si256();
        boards.for_each_army(
            #[inline(always)]
            |army| eight = _mm256_add_epi32(eight, army_sum(&army)),
        );
        let four =
            _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256::<1>(eight));
        let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
        _mm_cvtsi128_si32(two).wrapping_add(_mm_extract_epi32::<1>(two))
    }
}

/// # Safety
///
/// The CPU must have AVX2.
#[inline(always)]
unsafe fn army_sum(army: &Army) -> __m256i {
    /// How far to shift a bitboard so that each file's bit leads its byte, in either view.
    static SHIFTS: [[u64; 8]; 2] = [[7, 6, 5, 4, 3, 2, 1, 0], [0, 1, 2, 3, 4, 5, 6, 7]];
    let Army { view, reach, shares, .. } = army;
    // SAFETY: the caller vouches for the CPU, and each load is of a slice of at least 32 bytes.
    unsafe {
        let zero = _mm256_setzero_si256();
        let mut sum = zero;
        for half in 0..2 {
            let squared = |lane: usize| {
                let sums = _mm256_max_epi16(load(&army.sums[32 * half + lane..]), zero);
                _mm256_mulhrs_epi16(sums, sums)
            };
            let packed = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packus_epi16(
                squared(0),
                squared(16),
            ));
            let values = _mm256_adds_epu8(packed, load(&army.floors[32 * half..]));

            let shifts = load(&SHIFTS[usize::from(view.is_mirrored)][4 * half..]);
            let mut share = zero;
            for (squares, shares) in
                [reach.attacked, reach.usable, reach.standing].into_iter().zip(&shares.reached)
            {
                let board = _mm256_set1_epi64x(relative_set(view.side, squares).0 as i64);
                let chosen = _mm256_sllv_epi64(board, shifts);
                share = _mm256_blendv_epi8(share, load(&shares[32 * half..]), chosen);
            }
            for (parts, factor) in
                [(share, army.per_share), (load(&shares.prospect[32 * half..]), army.per_prospect)]
            {
                let pairs = _mm256_maddubs_epi16(values, parts);
                let fours = _mm256_madd_epi16(pairs, _mm256_set1_epi16(factor as i16));
                sum = _mm256_add_epi32(sum, fours);
            }
        }
        sum
    }
}

/// # Safety
///
/// The CPU must have AVX2.
#[inline(always)]
unsafe fn load<T: Copy>(numbers: &[T]) -> __m256i {
    assert!(size_of_val(numbers) >= size_of::<__m256i>());
    // SAFETY: the caller vouches for the CPU, and the slice is long enough.
    unsafe { _mm256_loadu_si256(numbers.as_ptr().cast()) }
}
