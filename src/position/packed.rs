//! A board in few bytes, so that hundreds of millions fit on a disk.

use shakmaty::{Bitboard, Color, Role, Square};

use super::{MAX_PIECES_A_SIDE, Position, role_index};

/// A piece is its role's index, or this for a rook that may castle, plus [`WHITE`].
const CASTLING_ROOK: u8 = 6;
const WHITE: u8 = 8;

/// The occupied squares as eight little-endian bytes, and then half a byte for each piece, in the
/// order of the squares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PackedBoard(pub [u8; 8 + MAX_PIECES_A_SIDE]);

impl From<&Position> for PackedBoard {
    fn from(position: &Position) -> PackedBoard {
        let mut bytes = [0; _];
        bytes[..8].copy_from_slice(&position.occupied().0.to_le_bytes());
        for (place, square) in position.occupied().into_iter().enumerate() {
            let castles = position.castling_rooks.contains(square);
            let role =
                if castles { CASTLING_ROOK } else { role_index(position.role_on(square)) as u8 };
            let side = WHITE * u8::from(position.by_color(Color::White).contains(square));
            bytes[8 + place / 2] |= (role | side) << (place % 2 * 4);
        }
        PackedBoard(bytes)
    }
}

impl PackedBoard {
    /// The squares that have a piece.
    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        Bitboard(u64::from_le_bytes(*self.0.first_chunk().expect("there are eight bytes")))
    }

    /// The position, without a clock or a right to take en passant. None if the bytes are no board.
    #[inline(always)]
    pub fn unpack(&self, turn: Color) -> Option<Position> {
        let mut boards = [Bitboard::EMPTY; 16];
        for (place, square) in self.occupied().into_iter().enumerate() {
            boards[usize::from(self.0.get(8 + place / 2)? >> (place % 2 * 4) & 15)].add(square);
        }
        let (black, white) = boards.split_at_mut(WHITE.into());
        let castling = black[usize::from(CASTLING_ROOK)] | white[usize::from(CASTLING_ROOK)];
        if !is_an_army(black) || !is_an_army(white) {
            return None;
        }
        let piece = |(place, square): (usize, Square)| {
            let code = self.0[8 + place / 2] >> (place % 2 * 4);
            let role = Role::ALL.get(usize::from(code % WHITE)).unwrap_or(&Role::Rook);
            (square, role.of(Color::from_white(code & WHITE != 0)))
        };
        Some(Position::from_pieces(
            self.occupied().into_iter().enumerate().map(piece),
            turn,
            castling,
        ))
    }
}

/// `boards` has one side's squares for each code.
#[inline(always)]
fn is_an_army(boards: &[Bitboard]) -> bool {
    boards.iter().map(|board| board.count()).sum::<usize>() <= MAX_PIECES_A_SIDE
        && boards[role_index(Role::King)].count() == 1
        && !boards[role_index(Role::Pawn)].intersects(Bitboard::BACKRANKS)
        && boards[usize::from(CASTLING_ROOK)].is_subset(Bitboard::BACKRANKS)
        && boards[usize::from(CASTLING_ROOK) + 1].is_empty()
}
