//! What a contest is worth under a man and beside a king, each in one look-up.

use shakmaty::{Bitboard, Color, Role, Square};

use super::{
    axes::{Axis, HalfSquare},
    describe_contested_man,
    holds::{Contest, Holds},
    king_safety,
    score::ShortScore,
    sum::Subtotal,
    weighted::{Entry, WHOLE_GRAIN, Weighted},
};
use crate::{
    position::{Position, geometry::first_square},
    util::memory::boxed_array,
};

/// An entry for each byte that could be a [`Contest`], and a cache line more. Without that the
/// common contests of all rows would fight for the same few sets of the cache.
type ByContest = [ShortScore; 256 + 16];

/// The rows that the men on one square have room for, so that a byte numbers all rows.
const ROLES: usize = 8;
/// The side of a king's zone.
const ZONE: usize = 3;

/// A row for each square of a zone, file by file as in [`Holds`].
type Block = [[ByContest; ZONE]; ZONE];

pub(super) struct ContestTables {
    /// As if he were White: by whether his side is to move, and by his square and role.
    men: Box<[[ByContest; HalfSquare::LABELS.len() * ROLES]; 2]>,
    /// By the side to move, the king's colour, and his own place in his zone.
    zones: Box<[[[Block; ZONE * ZONE]; 2]; 2]>,
    /// By a man's colour and square: where his contest is, and the first row of the square.
    men_at: [[(Square, u8); 64]; 2],
    /// By a king's square: where the first contest of his zone is, and his own place in it.
    zone_at: [(u8, u8); 64],
}

impl ContestTables {
    pub fn new(weighted: &Weighted) -> ContestTables {
        const EMPTY: ByContest = [ShortScore::ZERO; _];
        let man_at = |side, square| {
            (Square::ALL[Holds::place(square)], (HalfSquare::of(side, square).0 * ROLES) as u8)
        };
        let mut tables = ContestTables {
            men: boxed_array([EMPTY; _]),
            zones: boxed_array([[[[EMPTY; _]; _]; _]; _]),
            men_at: [Color::Black, Color::White]
                .map(|side| Square::ALL.map(|square| man_at(side, square))),
            zone_at: Square::ALL.map(zone_at),
        };
        for to_move in Color::ALL {
            tables.fill_men(weighted, to_move);
            Color::ALL.into_iter().for_each(|side| tables.fill_zones(weighted, side, to_move));
        }
        tables
    }

    fn fill_men(&mut self, weighted: &Weighted, to_move: Color) {
        for role in Role::ALL.into_iter().filter(|&role| role != Role::King) {
            for square in Bitboard::WEST {
                let row = HalfSquare::of(Color::White, square).0 * ROLES + role as usize;
                fill(&mut self.men[to_move as usize][row], weighted, |contest, sink| {
                    describe_contested_man(role.of(Color::White), square, contest, to_move, sink);
                });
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
                fill(&mut block[place % ZONE][place / ZONE], weighted, |contest, sink| {
                    king_safety::describe_zone_square(
                        (side, to_move),
                        (king, square),
                        contest,
                        sink,
                    );
                });
            }
        }
    }

    /// Adds every contest of a position to `subtotal`.
    #[inline(always)]
    pub fn add_up(&self, position: &Position, holds: &Holds, subtotal: &mut Subtotal) {
        let mut score = self.sum_of_men(position, Color::White, holds);
        score -= self.sum_of_men(position, Color::Black, holds);
        subtotal.score += score.widen(WHOLE_GRAIN);
        for side in [Color::Black, Color::White] {
            let (corner, place) = self.zone_at[position.king(side).to_usize()];
            let block = &self.zones[position.turn() as usize][side as usize][usize::from(place)];
            subtotal.danger[side as usize] += sum_of_zone(block, holds, corner.into()).widen(1);
        }
    }

    #[inline(always)]
    fn sum_of_men(&self, position: &Position, us: Color, holds: &Holds) -> ShortScore {
        let (tables, mut sum) = (&self.men[usize::from(position.turn() == us)], ShortScore::ZERO);
        for square in position.by_color(us) & !position.by_role(Role::King) {
            let (place, row) = self.men_at[us as usize][square.to_usize()];
            let contest = holds.0[place.to_usize()];
            let as_white = us.fold_wb(contest, contest.rotate_left(4));
            sum += tables[usize::from(row | position.role_on(square) as u8)][usize::from(as_white)];
        }
        sum
    }
}

fn zone_at(king: Square) -> (u8, u8) {
    let corner = first_square(king_safety::zone(king));
    let place =
        king.file().distance(corner.file()) * ZONE as u32 + king.rank().distance(corner.rank());
    (Holds::place(corner) as u8, place as u8)
}

/// `corner` is where the block's first contest is.
#[inline(always)]
fn sum_of_zone(block: &Block, holds: &Holds, corner: usize) -> ShortScore {
    let (contests, mut sum) = (&holds.0[corner..][..8 * (ZONE - 1) + ZONE], ShortScore::ZERO);
    for (file, rows) in block.iter().enumerate() {
        for (rank, row) in rows.iter().enumerate() {
            sum += row[usize::from(contests[8 * file + rank])];
        }
    }
    sum
}

/// With White's score, or else the danger to a king, for each contest.
fn fill(row: &mut ByContest, weighted: &Weighted, describe: impl Fn(Contest, &mut Entry)) {
    Contest::all().for_each(|contest| {
        let Subtotal { score, danger: [black, white] } =
            weighted.entry(|sink| describe(contest, sink));
        row[usize::from(contest.0)] =
            ShortScore::new(score, WHOLE_GRAIN) + ShortScore::new(black + white, 1);
    });
}
