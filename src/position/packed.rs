//! A position in few bytes, so that the tuner can hold tens of millions.

use shakmaty::{Bitboard, Color, Role};

use super::{MAX_PIECES_A_SIDE, Position, role_index};

/// A piece is its role's index, or this for a rook that may castle, plus [`WHITE`].
const CASTLING_ROOK: u8 = 6;
const WHITE: u8 = 8;

/// All that the fitness function sees: no clock, and no right to take en passant.
#[derive(Clone, Copy)]
pub struct PackedPosition {
    occupied: [u8; 8],
    /// Half a byte for each piece, in the order of the squares.
    pieces: [u8; MAX_PIECES_A_SIDE],
    turn: Color,
}

impl From<&Position> for PackedPosition {
    fn from(position: &Position) -> PackedPosition {
        let mut pieces = [0; MAX_PIECES_A_SIDE];
        for (place, square) in position.occupied().into_iter().enumerate() {
            let castles = position.castling_rooks.contains(square);
            let role =
                if castles { CASTLING_ROOK } else { role_index(position.role_on(square)) as u8 };
            let side = WHITE * u8::from(position.by_color(Color::White).contains(square));
            pieces[place / 2] |= (role | side) << (place % 2 * 4);
        }
        PackedPosition {
            occupied: position.occupied().0.to_le_bytes(),
            pieces,
            turn: position.turn,
        }
    }
}

impl From<&PackedPosition> for Position {
    fn from(packed: &PackedPosition) -> Position {
        let squares = Bitboard(u64::from_le_bytes(packed.occupied)).into_iter().enumerate();
        let pieces = squares.map(|(place, square)| {
            let piece = packed.pieces[place / 2] >> (place % 2 * 4);
            (square, piece % WHITE, Color::from_white(piece & WHITE != 0))
        });
        let castling =
            pieces.clone().filter(|piece| piece.1 == CASTLING_ROOK).map(|piece| piece.0).collect();
        let pieces = pieces.map(|(square, role, side)| {
            (square, Role::ALL.get(usize::from(role)).unwrap_or(&Role::Rook).of(side))
        });
        Position::from_pieces(pieces, packed.turn, castling)
    }
}
