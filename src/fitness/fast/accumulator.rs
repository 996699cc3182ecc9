//! Where the pieces stand, alone and in pairs, kept up to date along the search's line.

use shakmaty::{Color, Role, Square};

use super::pair_table::{Code, GROUP, PairTable};
use crate::{
    fitness::{
        params::{Score, ShortScore, WHOLE_GRAIN},
        terms::placement::Placed,
    },
    position::{MAX_PIECES_A_SIDE, Move, Position},
};

/// More plies than any line has. A `u8` indexes them unchecked.
const PLIES: usize = 256;

/// More places than there can be pieces.
const ROOM: usize = (2 * MAX_PIECES_A_SIDE).next_power_of_two();

/// A move, with what is needed to play it without the position.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct Delta {
    /// [`Move::NONE`] for a pass.
    mv: Move,
    side: Color,
    mover: Role,
    victim: Option<Role>,
}

/// What the tables of single pieces and of pairs give at the end of a line of moves. Many positions
/// are never scored, so the pieces only follow the line when a score is asked for.
pub struct Accumulator {
    pieces: PieceList,
    line: [Delta; PLIES],
    length: u8,
    /// How many moves of the line the pieces have made.
    followed: u8,
    /// After each of those moves: whole grains, from White's side.
    scores: [Score; PLIES],
    /// For each of those moves, the pieces that it disturbed, as they stood before.
    disturbed: [[Listed; 2]; PLIES],
}

impl Accumulator {
    /// An empty line from `position`.
    pub(super) fn new(position: &Position, pairs: &PairTable) -> Accumulator {
        let groups = position.occupied().count().div_ceil(GROUP);
        let mut pieces = PieceList { codes: [[Code::EMPTY; GROUP]; _], places: [0; 64], groups };
        let mut score = Score::ZERO;
        for (place, square) in position.occupied().into_iter().enumerate() {
            let piece = (position.piece_at(square).expect("the square is occupied"), square);
            pieces.put(piece, place as u8);
            score += pieces.worth(pairs, piece).widen(1).for_white(piece.0.color);
        }
        let pass = Delta { mv: Move::NONE, side: Color::White, mover: Role::King, victim: None };
        Accumulator {
            disturbed: [[pieces.listed(Square::A1); 2]; _],
            pieces,
            line: [pass; _],
            length: 0,
            followed: 0,
            scores: [score; _],
        }
    }

    /// Extends the line by a move of `position`, or by a pass for [`Move::NONE`].
    #[inline(always)]
    pub fn push(&mut self, position: &Position, mv: Move) {
        let delta = Delta {
            mv,
            side: position.turn(),
            mover: position.mover(mv),
            victim: position.victim(mv),
        };
        self.line[usize::from(self.length)] = delta;
        self.length += 1;
    }

    /// Takes the last move back.
    #[inline(always)]
    pub fn pop(&mut self) {
        self.length -= 1;
        if self.followed > self.length {
            self.followed = self.length;
            self.disturbed[usize::from(self.length)]
                .into_iter()
                .for_each(|piece| self.pieces.restore(piece));
        }
    }

    /// From White's side.
    #[inline(always)]
    pub(super) fn score(&mut self, pairs: &PairTable) -> Score {
        while self.followed < self.length {
            let ply = usize::from(self.followed);
            self.followed += 1;
            let gain = self.pieces.play(pairs, self.line[ply], &mut self.disturbed[ply]);
            self.scores[usize::from(self.followed)] =
                self.scores[ply] + gain.widen(1).for_white(self.line[ply].side);
        }
        self.scores[usize::from(self.length)] * WHOLE_GRAIN
    }
}

/// What the list has for one square.
#[derive(Clone, Copy)]
struct Listed {
    code: Code,
    square: Square,
    place: u8,
}

/// A list of the pieces. Each keeps its place when it moves, and leaves it empty when it is taken.
struct PieceList {
    codes: [[Code; GROUP]; ROOM / GROUP],
    /// The place of the piece on each square.
    places: [u8; 64],
    /// How many groups of `codes` are in use.
    groups: usize,
}

impl PieceList {
    /// Returns what the move gains for its side.
    #[inline(always)]
    fn play(
        &mut self,
        pairs: &PairTable,
        Delta { mv, side, mover, victim }: Delta,
        disturbed: &mut [Listed; 2],
    ) -> ShortScore {
        let mut gain = ShortScore::ZERO;
        *disturbed = [self.listed(mv.from()); 2];
        if !mv.is_some() {
            return gain;
        }
        if mv.is_castle() {
            disturbed[1] = self.listed(mv.to());
            return self.castle(pairs, castling(side, mv));
        }
        if let Some(victim) = victim {
            let victim = (victim.of(!side), mv.victim_square());
            gain += self.worth(pairs, victim);
            disturbed[1] = self.listed(victim.1);
            self.lift(victim);
        }
        let (left, arrived) =
            ((mover.of(side), mv.from()), (mv.promotion().unwrap_or(mover).of(side), mv.to()));
        gain -= self.worth(pairs, left);
        self.put(arrived, self.places[mv.from().to_usize()]);
        gain + self.worth(pairs, arrived)
    }

    #[inline(always)]
    fn listed(&self, square: Square) -> Listed {
        let place = self.places[square.to_usize()];
        Listed { code: self.codes.as_flattened()[usize::from(place) % ROOM], square, place }
    }

    #[inline(always)]
    fn restore(&mut self, Listed { code, square, place }: Listed) {
        self.codes.as_flattened_mut()[usize::from(place) % ROOM] = code;
        self.places[square.to_usize()] = place;
    }

    /// In Chess960 king and rook can take each other's squares, so both are lifted first.
    #[cold]
    fn castle(&mut self, pairs: &PairTable, [before, after]: [[Placed; 2]; 2]) -> ShortScore {
        let mut gain = ShortScore::ZERO;
        let places = before.map(|piece| {
            gain -= self.worth(pairs, piece);
            self.lift(piece)
        });
        for (piece, place) in after.into_iter().zip(places) {
            self.put(piece, place);
            gain += self.worth(pairs, piece);
        }
        gain
    }

    /// Returns the place that is now free.
    #[inline(always)]
    fn lift(&mut self, (_, square): Placed) -> u8 {
        let place = self.places[square.to_usize()];
        self.codes.as_flattened_mut()[usize::from(place) % ROOM] = Code::EMPTY;
        place
    }

    #[inline(always)]
    fn put(&mut self, piece: Placed, place: u8) {
        self.restore(Listed { code: Code::of(piece), square: piece.1, place });
    }

    /// What one of the pieces adds for its side.
    #[inline(always)]
    fn worth(&self, pairs: &PairTable, piece: Placed) -> ShortScore {
        pairs.worth(piece, &self.codes[..self.groups % (ROOM / GROUP)])
    }
}

/// The king and the rook before a castling move, and after it.
#[inline(always)]
fn castling(side: Color, mv: Move) -> [[Placed; 2]; 2] {
    let (king_to, rook_to) = mv.castled_squares();
    [
        [(side.king(), mv.from()), (side.rook(), mv.to())],
        [(side.king(), king_to), (side.rook(), rook_to)],
    ]
}
