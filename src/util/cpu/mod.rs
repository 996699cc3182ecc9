//! Chooses the instruction set at run time, so that one binary is fast on new CPUs and still
//! starts on old ones.
//!
//! Hot code is generic over [`Cpu`] and inlined into [`on_cpu`], so it is compiled once for each.

use std::sync::{
    OnceLock,
    atomic::{Ordering, compiler_fence},
};

/// Evaluates `$work` in a function that may use the instruction set of `$cpu`. Only code that is
/// inlined into it gains. Each use declares its own function, so a profile names the caller.
macro_rules! on_cpu {
    ($cpu:expr, $work:expr) => {{
        #[inline(never)]
        fn portable<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt"))]
        #[inline(never)]
        unsafe fn avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        #[inline(always)]
        fn run<C: $crate::util::cpu::Cpu, T>(_: C, work: impl FnOnce() -> T) -> T {
            // SAFETY: a value of `C` exists, so this CPU has the features that `C` claims.
            if C::IS_AVX2 { unsafe { avx2(work) } } else { portable(work) }
        }
        run(
            $cpu,
            #[inline(always)]
            || $work,
        )
    }};
}
pub(crate) use on_cpu;

/// An instruction set. Holding a value proves that this CPU has it.
///
/// # Safety
///
/// If `IS_AVX2` is true, a value must exist only on a CPU with the features that [`on_cpu`] enables.
pub unsafe trait Cpu: Copy {
    /// Whether this is AVX2 with POPCNT, LZCNT and BMI.
    const IS_AVX2: bool = false;

    /// A byte for each square, from a1 up each file in turn, with a bit from each of eight boards.
    fn bytes_by_file(self, boards: [u64; 8]) -> [u8; 64];
}

/// Swapping these bits of each rank with the others in another board, 4, 2 and then 1 board apart,
/// transposes the files with the boards.
const LOW_NIBBLES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
const LOW_PAIRS: u64 = 0x3333_3333_3333_3333;
const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// What every CPU of the target has.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

// SAFETY: it claims no features.
unsafe impl Cpu for Portable {
    #[inline(always)]
    fn bytes_by_file(self, mut boards: [u64; 8]) -> [u8; 64] {
        for (apart, low_bits) in [(4, LOW_NIBBLES), (2, LOW_PAIRS), (1, LOW_BITS)] {
            for low in (0..8).filter(|low| low & apart == 0) {
                let differing = (boards[low] >> apart ^ boards[low + apart]) & low_bits;
                boards[low] ^= differing << apart;
                boards[low + apart] ^= differing;
            }
        }
        let mut bytes = [0; 64];
        for (file, board) in bytes.as_chunks_mut().0.iter_mut().zip(boards) {
            *file = board.to_le_bytes();
        }
        bytes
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
            $crate::util::cpu::Instructions::Portable => {
                let $cpu = $crate::util::cpu::Portable;
                $body
            }
            #[cfg(target_arch = "x86_64")]
            $crate::util::cpu::Instructions::Avx2($cpu) => $body,
        }
    };
}
pub(crate) use with_cpu;

/// [`on_cpu`] with the best instruction set, for work that does not need the [`Cpu`] itself.
#[cfg(feature = "train")]
macro_rules! on_best_cpu {
    ($work:expr) => {
        $crate::util::cpu::with_cpu!($crate::util::cpu::Instructions::best(), |cpu| {
            $crate::util::cpu::on_cpu!(cpu, $work)
        })
    };
}
#[cfg(feature = "train")]
pub(crate) use on_best_cpu;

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

/// Keeps the compiler from moving loads across this point, and from unrolling a loop around it.
/// In a loop of a few iterations, the setup for unrolling costs more than it saves.
#[inline(always)]
pub fn barrier() {
    compiler_fence(Ordering::Acquire);
}

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;

#[cfg(target_arch = "x86_64")]
mod avx2;

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::position::testing::seeded;

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn the_best_path_transposes_as_the_portable_one_does(boards: [u64; 8]) {
            let best = with_cpu!(Instructions::best(), |cpu| cpu.bytes_by_file(boards));
            prop_assert_eq!(best, Portable.bytes_by_file(boards));
        }
    }
}
