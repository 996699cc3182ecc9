//! Where the pieces stand, alone and in pairs, kept up to date along the search's line.

use shakmaty::{Color, Role};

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

/// A move, with what is needed to play it and take it back without the position.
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
    /// For each of those moves, the place in the list that its victim had.
    victims: [u8; PLIES],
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
            pieces,
            line: [pass; _],
            length: 0,
            followed: 0,
            scores: [score; _],
            victims: [0; _],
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
            let ply = usize::from(self.length);
            self.pieces.take_back(self.line[ply], self.victims[ply]);
        }
    }

    /// What the last move of the line changed, from White's side.
    #[inline(always)]
    pub(super) fn last_change(&mut self, pairs: &PairTable) -> Score {
        self.score(pairs) - self.scores[usize::from(self.length.wrapping_sub(1))] * WHOLE_GRAIN
    }

    /// From White's side.
    #[inline(always)]
    pub(super) fn score(&mut self, pairs: &PairTable) -> Score {
        while self.followed < self.length {
            let ply = usize::from(self.followed);
            self.followed += 1;
            let gain = self.pieces.play(pairs, self.line[ply], &mut self.victims[ply]);
            self.scores[usize::from(self.followed)] =
                self.scores[ply] + gain.widen(1).for_white(self.line[ply].side);
        }
        self.scores[usize::from(self.length)] * WHOLE_GRAIN
    }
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
        victims_place: &mut u8,
    ) -> ShortScore {
        let mut gain = ShortScore::ZERO;
        if !mv.is_some() {
            return gain;
        }
        if mv.is_castle() {
            return self.castle(pairs, castling(side, mv));
        }
        if let Some(victim) = victim {
            let victim = (victim.of(!side), mv.victim_square());
            gain += self.worth(pairs, victim);
            *victims_place = self.lift(victim);
        }
        let (left, arrived) =
            ((mover.of(side), mv.from()), (mv.promotion().unwrap_or(mover).of(side), mv.to()));
        gain -= self.worth(pairs, left);
        self.put(arrived, self.places[mv.from().to_usize()]);
        gain + self.worth(pairs, arrived)
    }

    #[inline(always)]
    fn take_back(&mut self, Delta { mv, side, mover, victim }: Delta, victims_place: u8) {
        if mv.is_castle() {
            let [before, after] = castling(side, mv);
            self.shift_both(after, before);
        } else if mv.is_some() {
            self.put((mover.of(side), mv.from()), self.places[mv.to().to_usize()]);
            if let Some(victim) = victim {
                self.put((victim.of(!side), mv.victim_square()), victims_place);
            }
        }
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

    #[cold]
    fn shift_both(&mut self, from: [Placed; 2], to: [Placed; 2]) {
        let places = from.map(|piece| self.lift(piece));
        to.into_iter().zip(places).for_each(|(piece, place)| self.put(piece, place));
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
        self.codes.as_flattened_mut()[usize::from(place) % ROOM] = Code::of(piece);
        self.places[piece.1.to_usize()] = place;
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
