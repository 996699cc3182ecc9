//! The board as one side sees it.

use shakmaty::{Color, File, Piece, Square};

use crate::{
    fitness::params::effects::{BASE, Effects, Row},
    position::{Position, role_index},
};

/// From its own back rank, and mirrored so that the enemy king is on files a to d.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// Whose it is.
    pub side: Color,
    /// Whether the wings have changed places.
    pub is_mirrored: bool,
}

impl View {
    /// How `side` sees a position.
    #[inline(always)]
    pub fn of(position: &Position, side: Color) -> View {
        View { side, is_mirrored: position.king(!side).file() >= File::E }
    }

    /// Where a square's numbers are kept.
    #[inline(always)]
    pub fn lane(self, square: Square) -> usize {
        let turned =
            square.to_usize() ^ self.side.fold_wb(0, 56) ^ (7 * usize::from(self.is_mirrored));
        (turned >> 3 | turned << 3) & 63
    }

    /// A bit for the lane of each of `squares`.
    #[cfg(feature = "train")]
    #[inline(always)]
    pub fn lanes(self, squares: shakmaty::Bitboard) -> u64 {
        let by_file = crate::position::geometry::relative_set(self.side, squares).flip_diagonal().0;
        if self.is_mirrored { by_file.swap_bytes() } else { by_file }
    }

    /// The row of a piece's effects.
    #[inline(always)]
    pub fn row(self, piece: Piece, square: Square) -> usize {
        (6 * usize::from(piece.color != self.side) + role_index(piece.role)) * 64
            + self.lane(square)
    }

    /// Leaves in `sums` the effects of all the pieces.
    #[inline(always)]
    pub fn add_up(self, position: &Position, effects: &Effects, sums: &mut Row) {
        *sums = effects.rows()[BASE];
        for side in Color::ALL {
            for square in position.by_color(side) {
                sums.add(&effects.rows()[self.row(position.role_on(square).of(side), square)], 1);
            }
        }
    }
}
