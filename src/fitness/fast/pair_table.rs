//! What each two pieces are worth together, laid out for the search. Pawns and kings are pieces here.

use shakmaty::{Bitboard, Color, File, Role};

use super::subtotal::Subtotal;
use crate::{
    fitness::{
        params::{ShortScore, WHOLE_GRAIN, Weighted},
        terms::{
            Sink,
            placement::{self, Placed},
        },
    },
    position::role_index,
    util::{cpu::barrier, memory::HugeArray},
};

/// The pieces that are summed between two tests of the loop.
pub const GROUP: usize = 8;

/// A piece on its square, as the role above the colour above the square, in each of the four ways that
/// the board can be turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(8))]
pub struct Code([u16; 4]);

impl Code {
    const COUNT: usize = 6 * 2 * 64;
    /// A pawn in a corner, which stands in no relation.
    pub const EMPTY: Code = Code([0; 4]);

    #[inline(always)]
    pub fn of((piece, square): Placed) -> Code {
        const OTHER_WING: u64 = 0b000_0111;
        const OTHER_SIDE: u64 = 0b111_1000;
        const TURNS: u64 = OTHER_WING << 16 | OTHER_SIDE << 32 | (OTHER_SIDE ^ OTHER_WING) << 48;
        let code = role_index(piece.role) << 7 | (piece.color as usize) << 6 | square.to_usize();
        let all = (code as u64 * 0x0001_0001_0001_0001) ^ TURNS;
        Code([all as u16, (all >> 16) as u16, (all >> 32) as u16, (all >> 48) as u16])
    }
}

/// The way to turn the board so that a piece becomes White, on files a to d, and its row then.
#[inline(always)]
fn view_and_row((piece, square): Placed) -> (usize, u8) {
    static HALF_SQUARES: [[u8; 64]; 2] = {
        let mut places = [[0; 64]; 2];
        let mut square = 0;
        while square < 64 {
            let (rank, file) = (square as u8 / 8, square as u8 % 8);
            let from_edge = if file < 4 { file } else { 7 - file };
            (places[0][square], places[1][square]) =
                (4 * (7 - rank) + from_edge, 4 * rank + from_edge);
            square += 1;
        }
        places
    };
    let row =
        role_index(piece.role) as u8 * 32 + HALF_SQUARES[piece.color as usize][square.to_usize()];
    (piece.color.fold_wb(0, 2) + usize::from(square.file() >= File::E), row)
}

/// For each white piece on files a to d, a row of what it is worth together with each other piece. Its
/// own place in the row has what it is worth alone.
pub struct PairTable(HugeArray<ShortScore, { PairTable::ROOM }>);

impl PairTable {
    /// Any code in any row stays within this, so the search checks no bounds.
    const ROOM: usize = u8::MAX as usize * Code::COUNT + (1 << u16::BITS);

    pub fn new(weighted: &Weighted) -> PairTable {
        let places = |color: Color| {
            Role::ALL.into_iter().flat_map(move |role| {
                let squares =
                    if role == Role::Pawn { !Bitboard::BACKRANKS } else { Bitboard::FULL };
                squares.into_iter().map(move |square| (role.of(color), square))
            })
        };
        let others: Vec<Placed> = Color::ALL.into_iter().flat_map(places).collect();
        let mut table = HugeArray::new(ShortScore::ZERO);
        for piece in places(Color::White).filter(|&piece| view_and_row(piece).0 == 0) {
            let row = &mut table[usize::from(view_and_row(piece).1) * Code::COUNT..];
            for &other in &others {
                let entry = Subtotal::precompute(weighted, |sink| {
                    if other == piece {
                        placement::describe_piece(piece, |_| 0, sink);
                    } else if other.1 != piece.1 {
                        describe_company(piece, other, sink);
                        describe_company(other, piece, sink);
                    }
                });
                row[usize::from(Code::of(other).0[0])] = ShortScore::new(entry.score, WHOLE_GRAIN);
            }
        }
        PairTable(table)
    }

    /// What `piece`, which is one of `pieces`, adds for its side.
    #[inline(always)]
    pub fn worth(&self, piece: Placed, pieces: &[[Code; GROUP]]) -> ShortScore {
        let ((view, row), mut sum) = (view_and_row(piece), ShortScore::ZERO);
        let row = &self.0[usize::from(row) * Code::COUNT..];
        for group in pieces {
            barrier();
            for code in group {
                sum += row[usize::from(code.0[view])];
            }
        }
        sum
    }
}

/// All that `other` adds to the terms of `piece`.
#[inline(always)]
fn describe_company(piece: Placed, other: Placed, sink: &mut impl Sink) {
    placement::describe_pair(piece, other, sink);
    if other.0.role != Role::King {
        sink.add_one(piece.0.color, placement::by_material(piece, other.0), piece.1);
    }
}
