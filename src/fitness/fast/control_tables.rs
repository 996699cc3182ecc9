//! What the control of a square is worth, under a piece or beside a king, in one lookup.

use shakmaty::{Bitboard, Color, Role, Square};

use super::sum::Sum;
use crate::{
    fitness::{
        params::{
            Score, ShortScore, WHOLE_GRAIN, Weighted,
            axes::{Axis, HalfSquare},
        },
        terms::{
            describe_occupied_square, king_safety,
            square_control::{ControlMap, SquareControl},
        },
    },
    position::{Position, geometry::first_square},
    util::memory::boxed_array,
};

/// An entry for each [`column`], and a cache line more. Without that the common values of all rows
/// would fight for the same few sets of the cache.
type ByControl = [ShortScore; 256 + 16];

/// Where a control is in a row of `us`. The enemy's attack chooses the cache line, and since most
/// squares are not attacked, most lookups go to the first.
#[inline(always)]
fn column(us: Color, control: u8) -> usize {
    us.fold_wb(control.rotate_left(4), control).into()
}

/// The rows that the pieces on one square have room for, so that a byte numbers all rows.
const ROLES: usize = 8;
/// The side of a king's zone.
const ZONE: usize = 3;

/// A row for each square of a zone, file by file as in [`ControlMap`].
type Block = [[ByControl; ZONE]; ZONE];

pub struct ControlTables {
    /// As if it were White: by whether its side is to move, and by its square and role.
    pieces: Box<[[ByControl; HalfSquare::LABELS.len() * ROLES]; 2]>,
    /// By the side to move, the king's colour, and its own place in its zone.
    zones: Box<[[[Block; ZONE * ZONE]; 2]; 2]>,
    /// By a piece's colour and square: where its control is, and the first row of the square.
    pieces_at: [[(Square, u8); 64]; 2],
    /// By a king's square: where the first control of its zone is, and its own place in it.
    zone_at: [(u8, u8); 64],
}

impl ControlTables {
    pub fn new(weighted: &Weighted) -> ControlTables {
        const EMPTY: ByControl = [ShortScore::ZERO; _];
        let piece_at = |side, square| {
            (Square::ALL[ControlMap::place(square)], (HalfSquare::of(side, square).0 * ROLES) as u8)
        };
        let mut tables = ControlTables {
            pieces: boxed_array([EMPTY; _]),
            zones: boxed_array([[[[EMPTY; _]; _]; _]; _]),
            pieces_at: [Color::Black, Color::White]
                .map(|side| Square::ALL.map(|square| piece_at(side, square))),
            zone_at: Square::ALL.map(zone_at),
        };
        for to_move in Color::ALL {
            tables.fill_pieces(weighted, to_move);
            Color::ALL.into_iter().for_each(|side| tables.fill_zones(weighted, side, to_move));
        }
        tables
    }

    fn fill_pieces(&mut self, weighted: &Weighted, to_move: Color) {
        for role in Role::ALL.into_iter().filter(|&role| role != Role::King) {
            for square in Bitboard::WEST {
                let row = HalfSquare::of(Color::White, square).0 * ROLES + role as usize;
                fill(
                    &mut self.pieces[to_move as usize][row],
                    Color::White,
                    weighted,
                    |control, sink| {
                        describe_occupied_square(
                            role.of(Color::White),
                            square,
                            control,
                            to_move,
                            sink,
                        );
                    },
                );
            }
        }
    }

    fn fill_zones(&mut self, weighted: &Weighted, side: Color, to_move: Color) {
        /// The corners, a square of each edge and one inside: every place that a king has in a zone.
        const KINGS: Bitboard = Bitboard(0x8300_0000_0000_8383);
        for king in KINGS {
            let block =
                &mut self.zones[to_move as usize][side as usize][usize::from(zone_at(king).1)];
            for (place, square) in king_safety::zone(king).into_iter().enumerate() {
                fill(&mut block[place % ZONE][place / ZONE], side, weighted, |control, sink| {
                    king_safety::describe_zone_square(
                        (side, to_move),
                        (king, square),
                        control,
                        sink,
                    );
                });
            }
        }
    }

    /// The terms of all occupied squares and of both king zones, from White's side.
    #[inline(always)]
    pub fn score(&self, position: &Position, map: &ControlMap) -> Score {
        let mut score = self.sum_of_pieces(position, Color::White, map);
        score -= self.sum_of_pieces(position, Color::Black, map);
        for side in [Color::Black, Color::White] {
            let (corner, place) = self.zone_at[position.king(side).to_usize()];
            let block = &self.zones[position.turn() as usize][side as usize][usize::from(place)];
            score += sum_of_zone(block, side, map, corner.into());
        }
        score.widen(WHOLE_GRAIN)
    }

    #[inline(always)]
    fn sum_of_pieces(&self, position: &Position, us: Color, map: &ControlMap) -> ShortScore {
        let (tables, mut sum) =
            (&self.pieces[usize::from(position.turn() == us)], ShortScore::ZERO);
        for square in position.by_color(us) & !position.by_role(Role::King) {
            let (place, row) = self.pieces_at[us as usize][square.to_usize()];
            let column = column(us, map.0[place.to_usize()]);
            sum += tables[usize::from(row | position.role_on(square) as u8)][column];
        }
        sum
    }
}

fn zone_at(king: Square) -> (u8, u8) {
    let corner = first_square(king_safety::zone(king));
    let place =
        king.file().distance(corner.file()) * ZONE as u32 + king.rank().distance(corner.rank());
    (ControlMap::place(corner) as u8, place as u8)
}

/// `corner` is where the block's first control is.
#[inline(always)]
fn sum_of_zone(block: &Block, us: Color, map: &ControlMap, corner: usize) -> ShortScore {
    let (controls, mut sum) = (&map.0[corner..][..8 * (ZONE - 1) + ZONE], ShortScore::ZERO);
    for (file, rows) in block.iter().enumerate() {
        for (rank, row) in rows.iter().enumerate() {
            sum += row[column(us, controls[8 * file + rank])];
        }
    }
    sum
}

/// With White's score for each control.
fn fill(
    row: &mut ByControl,
    us: Color,
    weighted: &Weighted,
    describe: impl Fn(SquareControl, &mut Sum),
) {
    SquareControl::all().for_each(|control| {
        let mut sum = Sum::new(weighted);
        describe(control, &mut sum);
        row[column(us, control.0)] = ShortScore::new(sum.score, WHOLE_GRAIN);
    });
}
