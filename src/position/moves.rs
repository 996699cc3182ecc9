//! A move in sixteen bits.

use arrayvec::ArrayVec;
use shakmaty::{CastlingMode, Role, Square, uci::UciMove};

use super::castling;

/// More moves than the most pieces that a position may have can make: 19 queens of 27, and the king.
pub const MAX_MOVES: usize = 528;

/// The moves of one position.
pub type MoveList = ArrayVec<Move, MAX_MOVES>;

/// A move: six bits for each square and four for its kind. Castling is king-takes-rook.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Move(u16);

const KIND: u16 = 0xf << 12;
const CASTLE: u16 = 1 << 12;
const PROMOTION: u16 = 4 << 12;
const CAPTURE: u16 = 8 << 12;
const EN_PASSANT: u16 = CAPTURE | 2 << 12;
const QUEENING: u16 = PROMOTION | 3 << 12;

impl Move {
    /// No move, or a passed one. It is never legal.
    pub const NONE: Move = Move(0);

    /// A move that neither castles, promotes nor takes en passant.
    #[inline(always)]
    pub fn new(from: Square, to: Square, captures: bool) -> Move {
        Move(from as u16 | (to as u16) << 6 | if captures { CAPTURE } else { 0 })
    }

    /// Castling with the rook on `rook`.
    #[inline(always)]
    pub fn castle(king: Square, rook: Square) -> Move {
        Move(Move::new(king, rook, false).0 | CASTLE)
    }

    /// A capture en passant.
    #[inline(always)]
    pub fn en_passant(from: Square, to: Square) -> Move {
        Move(Move::new(from, to, true).0 | EN_PASSANT)
    }

    /// This pawn move, promoting to a knight, bishop, rook or queen.
    #[inline(always)]
    pub fn promoting(self, role: Role) -> Move {
        Move(self.0 | PROMOTION | (role as u16 - Role::Knight as u16) << 12)
    }

    /// Any sixteen bits. [`Position::is_legal`](super::Position::is_legal) says if they are a move.
    #[inline(always)]
    pub fn from_bits(bits: u16) -> Move {
        Move(bits)
    }

    /// The move's sixteen bits.
    #[inline(always)]
    pub fn bits(self) -> u16 {
        self.0
    }

    /// The square left.
    #[inline(always)]
    pub fn from(self) -> Square {
        Square::new(u32::from(self.0 & 63))
    }

    /// The square reached, or the rook's square when castling.
    #[inline(always)]
    pub fn to(self) -> Square {
        Square::new(u32::from(self.0 >> 6 & 63))
    }

    /// Whether this is not [`Move::NONE`].
    #[inline(always)]
    pub fn is_some(self) -> bool {
        self != Move::NONE
    }

    /// Whether the move takes a piece.
    #[inline(always)]
    pub fn is_capture(self) -> bool {
        self.0 & CAPTURE != 0
    }

    /// Whether the move captures or makes a queen.
    #[inline(always)]
    pub fn is_noisy(self) -> bool {
        self.0 >= QUEENING
    }

    /// Whether the move takes on the square where `last` has just captured.
    #[inline(always)]
    pub fn recaptures(self, last: Move) -> bool {
        self.is_capture() && last.is_capture() && last.to() == self.to()
    }

    /// Whether the move castles.
    #[inline(always)]
    pub fn is_castle(self) -> bool {
        self.0 & KIND == CASTLE
    }

    /// Whether the move takes en passant.
    #[inline(always)]
    pub fn is_en_passant(self) -> bool {
        self.0 & KIND == EN_PASSANT
    }

    /// The role that the pawn becomes.
    #[inline(always)]
    pub fn promotion(self) -> Option<Role> {
        const ROLES: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
        (self.0 & PROMOTION != 0).then(|| ROLES[usize::from(self.0 >> 12 & 3)])
    }

    /// Where the captured piece stands.
    #[inline(always)]
    pub fn victim_square(self) -> Square {
        if self.is_en_passant() {
            Square::from_coords(self.to().file(), self.from().rank())
        } else {
            self.to()
        }
    }

    /// Where the king and the rook stand after castling.
    #[inline(always)]
    pub fn castled_squares(self) -> (Square, Square) {
        castling::destinations(self.from(), self.to())
    }

    /// The move in UCI notation, which writes castling in two ways.
    pub fn to_uci(self, mode: CastlingMode) -> UciMove {
        if self == Move::NONE {
            return UciMove::Null;
        }
        let king_steps = self.is_castle() && mode == CastlingMode::Standard;
        UciMove::Normal {
            from: self.from(),
            to: if king_steps { self.castled_squares().0 } else { self.to() },
            promotion: self.promotion(),
        }
    }
}

impl From<shakmaty::Move> for Move {
    fn from(mv: shakmaty::Move) -> Move {
        match mv {
            shakmaty::Move::Normal { from, to, capture, promotion, .. } => {
                let plain = Move::new(from, to, capture.is_some());
                promotion.map_or(plain, |role| plain.promoting(role))
            }
            shakmaty::Move::EnPassant { from, to } => Move::en_passant(from, to),
            shakmaty::Move::Castle { king, rook } => Move::castle(king, rook),
            shakmaty::Move::Put { .. } => Move::NONE,
        }
    }
}
