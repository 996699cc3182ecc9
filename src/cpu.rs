//! Chooses the instruction set at run time, so that one binary is fast on new CPUs and still
//! starts on old ones.
//!
//! Hot code is generic over [`Cpu`] and inlined into [`Cpu::run`], so it is compiled once for each.

use std::sync::{
    OnceLock,
    atomic::{Ordering, compiler_fence},
};

use shakmaty::Bitboard;

/// Two boards with a byte for each square, aligned for vector loads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct SquareBytes(pub [[u8; 64]; 2]);

/// An instruction set. Holding a value proves that this CPU has it.
pub trait Cpu: Copy {
    /// Calls `work` in a function of its own that may use the instruction set. Only what is
    /// inlined into `work` gains by it.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    /// Each board's sum over `squares`. Every instruction set gives the same integers.
    fn masked_sums(self, bytes: &SquareBytes, squares: Bitboard) -> [u32; 2];
}

/// What every CPU of the target has.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Cpu for Portable {
    #[inline(never)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn masked_sums(self, bytes: &SquareBytes, squares: Bitboard) -> [u32; 2] {
        let mut sums = [0; 2];
        for square in squares {
            sums[0] += u32::from(bytes.0[0][square.to_usize()]);
            sums[1] += u32::from(bytes.0[1][square.to_usize()]);
        }
        sums
    }
}

/// The instruction sets that the engine is compiled for.
#[derive(Clone, Copy, Debug)]
pub enum Instructions {
    /// See [`Portable`].
    Portable,
    /// See [`Avx2`].
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
}

impl Instructions {
    /// The fastest that this CPU has, unless the environment has `VIVACE_CPU=portable`.
    pub fn best() -> Instructions {
        static BEST: OnceLock<Instructions> = OnceLock::new();
        *BEST.get_or_init(|| {
            if std::env::var_os("VIVACE_CPU").is_some_and(|name| name == "portable") {
                return Instructions::Portable;
            }
            #[cfg(target_arch = "x86_64")]
            if let Some(avx2) = Avx2::detect() {
                return Instructions::Avx2(avx2);
            }
            Instructions::Portable
        })
    }

    /// The name that people see.
    pub fn name(self) -> &'static str {
        match self {
            Instructions::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(_) => "avx2",
        }
    }
}

/// Evaluates `$body` with `$cpu` bound to the [`Cpu`] that `$instructions` names.
macro_rules! with_cpu {
    ($instructions:expr, |$cpu:ident| $body:expr) => {
        match $instructions {
            $crate::cpu::Instructions::Portable => {
                let $cpu = $crate::cpu::Portable;
                $body
            }
            #[cfg(target_arch = "x86_64")]
            $crate::cpu::Instructions::Avx2($cpu) => $body,
        }
    };
}
pub(crate) use with_cpu;

/// Asks for the cache line of `value`, which will be read soon.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has SSE, and a prefetch changes nothing that a program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

/// Keeps the compiler from moving loads across this point, and from unrolling a loop round it. In
/// loops of a few turns, and with few registers, its preparations cost more than they save.
#[inline(always)]
pub fn barrier() {
    compiler_fence(Ordering::Acquire);
}

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use super::{Bitboard, Cpu, SquareBytes};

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

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    #[inline(never)]
    fn run_with_avx2<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    impl Cpu for Avx2 {
        #[inline(always)]
        fn run<T>(self, work: impl FnOnce() -> T) -> T {
            // SAFETY: only `detect` makes an `Avx2`, after finding every feature.
            unsafe { run_with_avx2(work) }
        }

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
                let two = _mm_add_epi64(
                    _mm256_castsi256_si128(four),
                    _mm256_extracti128_si256::<1>(four),
                );
                let both = _mm_cvtsi128_si64(_mm_add_epi64(two, _mm_unpackhi_epi64(two, two)));
                [both as u32, (both >> 32) as u32]
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::position::testing::seeded;

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn the_best_path_sums_as_the_portable_one_does(bytes: [[u8; 64]; 2], squares: u64) {
            let (bytes, squares) = (SquareBytes(bytes), Bitboard(squares));
            let best = with_cpu!(Instructions::best(), |cpu| cpu.masked_sums(&bytes, squares));
            prop_assert_eq!(best, Portable.masked_sums(&bytes, squares));
        }
    }
}
