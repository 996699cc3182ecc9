//! The vector code for x86-64.

use std::arch::x86_64::*;

use super::{Bitboard, Cpu, LOW_BITS, LOW_NIBBLES, LOW_PAIRS, SquareBytes};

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
    fn masked_sums(self, bytes: &SquareBytes, squares: Bitboard) -> [u32; 2] {
        const EACH_BYTE: i64 = 0x0101_0101_0101_0101;
        const FILE_BITS: i64 = 0x8040_2010_0804_0201_u64 as i64;
        // SAFETY: only `detect` makes an `Avx2`, and each load is half of an aligned board.
        unsafe {
            let set = _mm256_set1_epi64x(squares.0 as i64);
            let file_bits = _mm256_set1_epi64x(FILE_BITS);
            let zero = _mm256_setzero_si256();
            let mut sums = [zero; 2];
            for half in 0..2 {
                // Copy each rank's byte to its eight squares, and let each test its own bit.
                let [a, b, c, d] = [0, 1, 2, 3].map(|rank| (4 * half + rank) * EACH_BYTE);
                let ranks = _mm256_shuffle_epi8(set, _mm256_setr_epi64x(a, b, c, d));
                let mask = _mm256_cmpeq_epi8(_mm256_and_si256(ranks, file_bits), file_bits);
                for (sum, board) in sums.iter_mut().zip(&bytes.0) {
                    let values = _mm256_load_si256(board[32 * half as usize..].as_ptr().cast());
                    let chosen = _mm256_and_si256(values, mask);
                    *sum = _mm256_add_epi64(*sum, _mm256_sad_epu8(chosen, zero));
                }
            }
            let four = _mm256_or_si256(sums[0], _mm256_slli_epi64::<32>(sums[1]));
            let two =
                _mm_add_epi64(_mm256_castsi256_si128(four), _mm256_extracti128_si256::<1>(four));
            let both = _mm_cvtsi128_si64(_mm_add_epi64(two, _mm_unpackhi_epi64(two, two)));
            [both as u32, (both >> 32) as u32]
        }
    }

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
