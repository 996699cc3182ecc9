//! What each two men are worth together, laid out for the search.

use shakmaty::{Bitboard, Color, File, Role};

use super::{
    Sink,
    placement::{self, Placed},
    score::ShortScore,
    weighted::{WHOLE_GRAIN, Weighted},
};
use crate::{
    position::role_index,
    util::{cpu::barrier, memory::boxed_array},
};

/// The men that are summed between two tests of the loop.
pub(super) const GROUP: usize = 8;

/// A man on his square, as the role above the colour above the square, in each of the four ways that
/// the board can be turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(8))]
pub(super) struct Code([u16; 4]);

impl Code {
    const COUNT: usize = 6 * 2 * 64;
    /// A pawn in a corner, which stands in no relation.
    pub const NOBODY: Code = Code([0; 4]);

    #[inline(always)]
    pub fn of((man, square): Placed) -> Code {
        const OTHER_WING: u64 = 0b000_0111;
        const OTHER_SIDE: u64 = 0b111_1000;
        const TURNS: u64 = OTHER_WING << 16 | OTHER_SIDE << 32 | (OTHER_SIDE ^ OTHER_WING) << 48;
        let code = role_index(man.role) << 7 | (man.color as usize) << 6 | square.to_usize();
        let all = (code as u64 * 0x0001_0001_0001_0001) ^ TURNS;
        Code([all as u16, (all >> 16) as u16, (all >> 32) as u16, (all >> 48) as u16])
    }
}

/// The way to turn the board so that a man becomes White, on files a to d, and his row then.
#[inline(always)]
fn view_and_row((man, square): Placed) -> (usize, u8) {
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
    let row = role_index(man.role) as u8 * 32 + HALF_SQUARES[man.color as usize][square.to_usize()];
    (man.color.fold_wb(0, 2) + usize::from(square.file() >= File::E), row)
}

/// For each white man on files a to d, a row of what he is worth together with each other man. His
/// own place in the row has what he is worth alone.
pub(super) struct PairTable(Box<[ShortScore; PairTable::ROOM]>);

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
        let mut table: Box<[_; _]> = boxed_array(ShortScore::ZERO);
        for man in places(Color::White).filter(|&man| view_and_row(man).0 == 0) {
            let row = &mut table[usize::from(view_and_row(man).1) * Code::COUNT..];
            for &other in &others {
                let entry = weighted.entry(|sink| {
                    if other == man {
                        placement::describe_man(man, |_| 0, sink);
                    } else if other.1 != man.1 {
                        describe_company(man, other, sink);
                        describe_company(other, man, sink);
                    }
                });
                row[usize::from(Code::of(other).0[0])] = ShortScore::new(entry.score, WHOLE_GRAIN);
            }
        }
        PairTable(table)
    }

    /// What `man`, who is one of `men`, adds for his side.
    #[inline(always)]
    pub fn worth(&self, man: Placed, men: &[[Code; GROUP]]) -> ShortScore {
        let ((view, row), mut sum) = (view_and_row(man), ShortScore::ZERO);
        let row = &self.0[usize::from(row) * Code::COUNT..];
        for group in men {
            barrier();
            for code in group {
                sum += row[usize::from(code.0[view])];
            }
        }
        sum
    }
}

/// All that `other` adds to the terms of `man`.
#[inline(always)]
fn describe_company(man: Placed, other: Placed, sink: &mut impl Sink) {
    placement::describe_pair(man, other, sink);
    if other.0.role != Role::King {
        sink.add_one(man.0.color, placement::by_material(man, other.0), man.1);
    }
}
