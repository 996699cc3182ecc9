//! Sets of squares as chess players name them: ahead, beside, on the same file.

use std::{
    hint::black_box,
    ops::{Shl, Shr},
};

use shakmaty::{Bitboard, Color, File, Role, Square, attacks};

const FILE_A: Bitboard = Bitboard::from_file(File::A);
const FILE_H: Bitboard = Bitboard::from_file(File::H);
/// The rim of the board.
pub const EDGE: Bitboard = Bitboard(FILE_A.0 | FILE_H.0 | Bitboard::BACKRANKS.0);

/// The lowest square of a set that is not empty.
#[inline(always)]
pub fn first_square(squares: Bitboard) -> Square {
    Square::new(squares.0.trailing_zeros() & 63)
}

/// The king's steps between two squares.
#[inline(always)]
pub fn distance(a: Square, b: Square) -> i32 {
    static STEPS: [[u8; 64]; 64] = {
        let mut steps = [[0; 64]; 64];
        let mut pair = 0_usize;
        while pair < 64 * 64 {
            let (a, b) = (pair / 64, pair % 64);
            let (files, ranks) = ((a % 8).abs_diff(b % 8), (a / 8).abs_diff(b / 8));
            steps[a][b] = if files > ranks { files } else { ranks } as u8;
            pair += 1;
        }
        steps
    };
    STEPS[a.to_usize()][b.to_usize()].into()
}

/// What a bishop and a rook attack on an empty board.
#[inline(always)]
pub fn open_lines(square: Square) -> [Bitboard; 2] {
    static LINES: [[Bitboard; 2]; 64] = {
        let mut lines = [[Bitboard::EMPTY; 2]; 64];
        let mut index = 0;
        while index < 64 {
            lines[index][0] = attacks::bishop_attacks(Square::ALL[index], Bitboard::EMPTY);
            lines[index][1] = attacks::rook_attacks(Square::ALL[index], Bitboard::EMPTY);
            index += 1;
        }
        lines
    };
    LINES[square.to_usize()]
}

/// The square as `color` sees it, from its own back rank.
#[inline(always)]
pub fn relative(color: Color, square: Square) -> Square {
    color.fold_wb(square, square.flip_vertical())
}

/// The squares as `color` sees them, from its own back rank.
#[inline(always)]
pub fn relative_set(color: Color, squares: Bitboard) -> Bitboard {
    color.fold_wb(squares, squares.flip_vertical())
}

/// The square's rank, from 0 at `color`'s back rank to 7.
#[inline(always)]
pub fn relative_rank(color: Color, square: Square) -> usize {
    relative(color, square).rank().to_usize()
}

/// The moves that a pawn of `color` needs to queen, if nothing stops it.
#[inline(always)]
pub fn moves_to_queen(color: Color, pawn: Square) -> i32 {
    // From its first square a pawn needs no more moves than from the next.
    7 - relative_rank(color, pawn).max(2) as i32
}

/// The squares one step toward the enemy's back rank.
#[inline(always)]
pub fn forward(color: Color, squares: Bitboard) -> Bitboard {
    Bitboard(color.fold_wb(squares.0 << 8, squares.0 >> 8))
}

/// The squares one step toward the a-file.
#[inline(always)]
pub fn west(squares: Bitboard) -> Bitboard {
    Bitboard((squares & !FILE_A).0 >> 1)
}

/// The squares one step toward the h-file.
#[inline(always)]
pub fn east(squares: Bitboard) -> Bitboard {
    Bitboard((squares & !FILE_H).0 << 1)
}

/// The squares one step to either side.
#[inline(always)]
pub fn beside(squares: Bitboard) -> Bitboard {
    west(squares) | east(squares)
}

/// Every square ahead of these on their files.
#[inline(always)]
pub fn ahead(color: Color, squares: Bitboard) -> Bitboard {
    let mut span = forward(color, squares).0;
    for distance in [8, 16, 32] {
        span |= color.fold_wb(span << distance, span >> distance);
    }
    Bitboard(span)
}

/// The whole files that these squares are on.
#[inline(always)]
pub fn files_of(squares: Bitboard) -> Bitboard {
    let on_first_rank = (squares | ahead(Color::Black, squares)).0 & 0xff;
    Bitboard(on_first_rank * FILE_A.0)
}

/// Whether there are squares on each half of the board.
#[inline(always)]
pub fn on_both_wings(squares: Bitboard) -> bool {
    squares.intersects(Bitboard::WEST) && squares.intersects(Bitboard::EAST)
}

/// The squares that these pawns attack.
#[inline(always)]
pub fn pawn_attacks(color: Color, pawns: Bitboard) -> Bitboard {
    beside(forward(color, pawns))
}

/// The squares that knights on these squares attack.
#[inline(always)]
pub fn knight_attacks(knights: Bitboard) -> Bitboard {
    let (near, far) = (beside(knights).0, (west(west(knights)) | east(east(knights))).0);
    Bitboard(near << 16 | near >> 16 | far << 8 | far >> 8)
}

/// The squares that kings on these squares attack.
#[inline(always)]
pub fn king_attacks(kings: Bitboard) -> Bitboard {
    let row = (kings | beside(kings)).0;
    beside(kings) | Bitboard(row << 8 | row >> 8)
}

/// The squares that bishops on the first squares attack, and those that rooks on the second do.
/// This is a Kogge-Stone fill, which takes the same few steps for any number of pieces.
#[inline(always)]
pub fn slider_attacks([bishops, rooks]: [Bitboard; 2], occupied: Bitboard) -> [Bitboard; 2] {
    const NOT_A: u64 = !FILE_A.0;
    const NOT_H: u64 = !FILE_H.0;
    /// For each line: its step, and the squares that a step up and a step down can reach.
    const LINES: [[u64; 4]; 3] =
        [[7, 9, 1, 8], [NOT_H, NOT_A, NOT_A, !0], [NOT_A, NOT_H, NOT_H, !0]];
    // With the lines hidden from it, the compiler treats all four alike, in one vector.
    let [steps, up, down] = black_box(&LINES);
    let sliders = [bishops.0, bishops.0, rooks.0, rooks.0];
    let mut attacked = [0; 4];
    for line in 0..4 {
        let fill = |shift: fn(u64, u64) -> u64, unwrapped: u64| {
            let (mut reached, mut open) = (sliders[line], !occupied.0 & unwrapped);
            for times in [1, 2, 4] {
                reached |= open & shift(reached, times * steps[line]);
                open &= shift(open, times * steps[line]);
            }
            shift(reached, steps[line]) & unwrapped
        };
        attacked[line] = fill(u64::shl, up[line]) | fill(u64::shr, down[line]);
    }
    let attacked = black_box(attacked);
    [attacked[0] | attacked[1], attacked[2] | attacked[3]].map(Bitboard)
}

/// The squares that a piece attacks. Pawns need a colour, and get none here.
#[inline(always)]
pub fn piece_attacks(role: Role, square: Square, occupied: Bitboard) -> Bitboard {
    match role {
        Role::Pawn => Bitboard::EMPTY,
        Role::Knight => attacks::knight_attacks(square),
        Role::Bishop => attacks::bishop_attacks(square, occupied),
        Role::Rook => attacks::rook_attacks(square, occupied),
        Role::Queen => {
            attacks::bishop_attacks(square, occupied) | attacks::rook_attacks(square, occupied)
        }
        Role::King => attacks::king_attacks(square),
    }
}

/// How many squares there are, as a signed number.
#[inline(always)]
pub fn count(squares: Bitboard) -> i32 {
    squares.count() as i32
}
