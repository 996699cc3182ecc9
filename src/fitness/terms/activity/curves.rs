//! From a piece's activity to its score.

use shakmaty::Color;

use super::square_values::squared_activity_per_byte;
use crate::fitness::params::{
    Score, Term, Weighted,
    axes::{Piece, Power},
    tables::ACTIVITY,
};

/// Each side's knights, bishops, rooks and queens.
pub const KINDS: usize = 2 * Piece::ALL.len();

/// A number for each kind of piece, in the middlegame and in the endgame.
pub type ByKind<T> = [[T; 2]; KINDS];

#[inline(always)]
pub fn kind(side: Color, piece: Piece) -> usize {
    side as usize * Piece::ALL.len() + piece as usize
}

/// The terms that multiply a piece's activity and its square. The second lets the first few squares
/// count for more than the last.
pub fn weight_terms(piece: Piece) -> [Term; 2] {
    [Power::Linear, Power::Squared].map(|power| ACTIVITY.at((piece, power)))
}

/// What turns a piece's sums of square values into a score, from White's side.
#[derive(Default)]
#[repr(align(64))]
pub struct Curves {
    scale: ByKind<f32>,
    linear: ByKind<f32>,
    square: ByKind<f32>,
}

impl Curves {
    pub fn new(weighted: &Weighted) -> Curves {
        let mut curves = Curves::default();
        for side in Color::ALL {
            for piece in Piece::ALL {
                let kind = kind(side, piece);
                curves.scale[kind] = [squared_activity_per_byte(piece); 2];
                [curves.linear[kind], curves.square[kind]] = weight_terms(piece)
                    .map(|term| weighted[term].for_white(side))
                    .map(|weight| [weight.middle() as f32, weight.end() as f32]);
            }
        }
        curves
    }

    #[inline(always)]
    pub fn worth(&self, kind: usize, phase: usize, sum: u32) -> i32 {
        let activity = (sum as i32 as f32 * self.scale[kind][phase]).sqrt();
        rounded(activity * (self.linear[kind][phase] + activity * self.square[kind][phase]))
    }

    /// The score of one piece with these sums.
    #[cold]
    pub fn score_alone(&self, side: Color, piece: Piece, [middle, end]: [u32; 2]) -> Score {
        let kind = kind(side, piece);
        Score::new(self.worth(kind, 0, middle), self.worth(kind, 1, end))
    }
}

/// The nearest integer to a number below 2^22 in size, without the checks of a cast.
#[inline(always)]
fn rounded(number: f32) -> i32 {
    // In a sum this large, the lowest bit stands for 1.
    const LARGE: f32 = (3 << 22) as f32;
    (number + LARGE).to_bits() as i32 - LARGE.to_bits() as i32
}
