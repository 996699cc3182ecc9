//! The real numbers of one file of the board, which the compiler keeps in one vector.

use std::ops::{Add, Mul};

/// Arithmetic acts on each rank alone.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Eight(pub [f32; 8]);

impl Eight {
    /// One file of a board in lanes.
    #[inline(always)]
    pub fn of(board: &[f32; 64], file: usize) -> Eight {
        Eight(board.as_chunks().0[file])
    }

    /// 1 for each bit that is set, and 0 for the others.
    #[inline(always)]
    pub fn from_bits(bits: u8) -> Eight {
        static ALL: [Eight; 256] = {
            let (mut all, mut place) = ([Eight([0.0; 8]); 256], 0);
            while place < 256 * 8 {
                all[place / 8].0[place % 8] = ((place / 8) >> (place % 8) & 1) as f32;
                place += 1;
            }
            all
        };
        ALL[usize::from(bits)]
    }

    #[inline(always)]
    pub fn add_to(self, board: &mut [f32; 64], file: usize) {
        board.as_chunks_mut().0[file] = (Eight::of(board, file) + self).0;
    }

    #[inline(always)]
    pub fn zip(mut self, other: Eight, join: impl Fn(f32, f32) -> f32) -> Eight {
        for rank in 0..8 {
            self.0[rank] = join(self.0[rank], other.0[rank]);
        }
        self
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(f32) -> f32) -> Eight {
        self.zip(self, |number, _| change(number))
    }

    /// The sum of a board. It is out of line, or the compiler would split the vectors that lead up to it.
    #[inline(never)]
    pub fn total(board: &[f32; 64]) -> f32 {
        let pair = |file: usize| Eight::of(board, file) + Eight::of(board, file + 4);
        let [a, b, c, d, e, f, g, h] =
            std::hint::black_box((pair(0) + pair(1)) + (pair(2) + pair(3))).0;
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }
}

impl Add for Eight {
    type Output = Eight;

    #[inline(always)]
    fn add(self, other: Eight) -> Eight {
        self.zip(other, f32::add)
    }
}

impl Mul for Eight {
    type Output = Eight;

    #[inline(always)]
    fn mul(self, other: Eight) -> Eight {
        self.zip(other, f32::mul)
    }
}

impl Mul<f32> for Eight {
    type Output = Eight;

    #[inline(always)]
    fn mul(self, factor: f32) -> Eight {
        self.map(|number| number * factor)
    }
}
