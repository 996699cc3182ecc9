//! The vector code for x86-64.

use std::arch::x86_64::*;

use super::{Cpu, LOW_BITS, LOW_NIBBLES, LOW_PAIRS};

/// AVX2 with POPCNT, LZCNT and BMI: x86-64 CPUs since about 2013.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    /// The instruction set, if this CPU has it.
    pub fn detect() -> Option<Avx2> {
        (is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt"))
        .then_some(Avx2(()))
    }
}

// SAFETY: only `detect` makes an `Avx2`, after finding every feature.
unsafe impl Cpu for Avx2 {
    const IS_AVX2: bool = true;

    #[inline(always)]
    fn bytes_by_file(self, boards: [u64; 8]) -> [u8; 64] {
        let board = |index: usize| boards[index] as i64;
        // SAFETY: only `detect` makes an `Avx2`, and any 64 bytes are bytes.
        unsafe {
            let low = _mm256_setr_epi64x(board(0), board(1), board(2), board(3));
            let high = _mm256_setr_epi64x(board(4), board(5), board(6), board(7));
            let fours = swap_bits::<4>([low, high], LOW_NIBBLES);
            let twos = swap_bits::<2>(swap_halves(fours), LOW_PAIRS);
            let ones = swap_bits::<1>(swap_quarters(twos), LOW_BITS);
            std::mem::transmute::<[__m256i; 2], [u8; 64]>(swap_halves(swap_quarters(ones)))
        }
    }
}

#[target_feature(enable = "avx2")]
#[inline]
fn swap_bits<const APART: i32>([low, high]: [__m256i; 2], low_bits: u64) -> [__m256i; 2] {
    let differing = _mm256_xor_si256(_mm256_srli_epi64::<APART>(low), high);
    let differing = _mm256_and_si256(differing, _mm256_set1_epi64x(low_bits as i64));
    [
        _mm256_xor_si256(low, _mm256_slli_epi64::<APART>(differing)),
        _mm256_xor_si256(high, differing),
    ]
}

#[target_feature(enable = "avx2")]
#[inline]
fn swap_halves([a, b]: [__m256i; 2]) -> [__m256i; 2] {
    [_mm256_permute2x128_si256::<0x20>(a, b), _mm256_permute2x128_si256::<0x31>(a, b)]
}

#[target_feature(enable = "avx2")]
#[inline]
fn swap_quarters([a, b]: [__m256i; 2]) -> [__m256i; 2] {
    [_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b)]
}
