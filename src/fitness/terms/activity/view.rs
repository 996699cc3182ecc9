//! The board as one side sees it.

use shakmaty::{Color, File, Piece, Square};

use crate::{
    fitness::params::effects::{BASE, Effects, PIECE_ROWS, Row},
    position::{Position, geometry::relative_rank, role_index},
};

/// From its own back rank, and mirrored so that the enemy king is on files a to d. Where that king
/// is there decides which effects apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// Whose it is.
    pub side: Color,
    /// Whether the wings have changed places.
    pub is_mirrored: bool,
    /// Which of the [`KING_PLACES`](crate::fitness::params::effects::KING_PLACES) the enemy king has.
    king_place: u8,
}

impl View {
    /// How `side` sees a position.
    #[inline(always)]
    pub fn of(position: &Position, side: Color) -> View {
        View::against(side, position.king(!side))
    }

    /// How `side` sees any position with the enemy king on `king`.
    #[inline(always)]
    pub fn against(side: Color, king: Square) -> View {
        let in_centre = matches!(king.file(), File::D | File::E);
        let king_place = if relative_rank(!side, king) < 2 { in_centre.into() } else { 2 };
        View { side, is_mirrored: king.file() >= File::E, king_place }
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
        let kind = 6 * usize::from(piece.color != self.side) + role_index(piece.role);
        usize::from(self.king_place) * PIECE_ROWS + 64 * kind + self.lane(square)
    }

    /// The effects of all the pieces.
    #[inline(always)]
    pub fn add_up(self, position: &Position, effects: &Effects) -> Row {
        let mut sums = effects.rows()[BASE];
        for side in Color::ALL {
            for square in position.by_color(side) {
                sums.add(&effects.rows()[self.row(position.role_on(square).of(side), square)]);
            }
        }
        sums
    }
}
