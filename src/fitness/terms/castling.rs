//! Castling potential. A FEN cannot tell whether a king has castled, so its place is taken for it.

use shakmaty::{Bitboard, Color, Role, Square};

use super::sink::Sink;
use crate::{
    fitness::params::{axes::CastlingLoss, tables::*},
    position::{
        Position,
        geometry::{count, relative, relative_set},
    },
};

/// Files a to c, g and h on the first two ranks.
const HAVENS: Bitboard = Bitboard(0xc7c7);

#[inline(always)]
pub fn rights(position: &Position, side: Color) -> i32 {
    count(position.castling_rooks() & position.by_color(side))
}

/// The squares between a king on its first rank and the nearer corner, which is one of them.
#[inline(always)]
fn behind(king: Square) -> Bitboard {
    static FILES: [u8; 8] = [0, 0x01, 0x03, 0x07, 0xe0, 0xc0, 0x80, 0];
    Bitboard(FILES.get(king.to_usize()).map_or(0, |&files| files.into()))
}

#[inline(always)]
pub fn describe(position: &Position, us: Color, sink: &mut impl Sink) {
    let (king, rights) = (position.king(us), rights(position, us));
    let shuts_in =
        relative_set(us, behind(relative(us, king))).intersects(position.pieces(us, Role::Rook));
    let term = match (rights, shuts_in, relative_set(us, HAVENS).contains(king)) {
        (1.., ..) => CASTLING_LOST.at(CastlingLoss::OneRight),
        (_, true, _) => CASTLING_LOST.at(CastlingLoss::RookShutIn),
        (_, _, false) => CASTLING_LOST.at(CastlingLoss::BothRights),
        (_, _, true) => CASTLED.at(()),
    };
    sink.add_if(us, term, rights < 2, king);
}
