//! Algebraic notation on the engine's own position. shakmaty's needs its move list, which
//! overflows on the extra pieces that set-up positions may have.

use shakmaty::{
    Bitboard, CastlingSide, Color, Role, Square,
    san::{San, SanPlus, Suffix},
};

use super::words::{self, Word};
use crate::position::{Game, Move, Position};

/// Why a well-formed move cannot be played.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("is illegal")]
    Illegal,
    #[error("is illegal, and the king is in check")]
    IllegalInCheck,
    #[error("is ambiguous: the pieces on {0} and {1} can both make it")]
    Ambiguous(Square, Square),
    #[error("does not say what the pawn becomes")]
    NoPromotion,
}

impl MoveError {
    /// What it adds to the word "illegal".
    pub(super) fn detail(self) -> String {
        if self == MoveError::Illegal { String::new() } else { format!(": it {self}") }
    }
}

/// A move with its place in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Played {
    pub mv: Move,
    pub san: SanPlus,
    pub number: u32,
    pub by: Color,
}

impl Played {
    /// A legal move or a pass, as it is about to be played in `game`.
    pub fn new(game: &Game, mv: Move) -> Played {
        let position = game.position();
        Played { mv, san: position.san(mv), number: game.move_number(), by: position.turn() }
    }

    /// Whether a reader would take the two for the same move, in whatever position each is played.
    pub fn is_like(&self, other: &Played) -> bool {
        let path = |mv: Move| (mv.from(), mv.to(), mv.promotion());
        self.by == other.by && (self.san.san == other.san.san || path(self.mv) == path(other.mv))
    }

    /// The move with its number, such as `12... Qxd5`.
    pub fn label(&self) -> String {
        format!("{}{} {}", self.number, self.by.fold_wb(".", "..."), self.san)
    }
}

impl Position {
    /// The legal move that a word names, in any notation.
    pub fn parse_move(&self, word: &str) -> Option<Move> {
        let Word::Move(san) = words::read(word) else { return None };
        self.read_san(san).ok().filter(|mv| mv.is_some())
    }

    /// The legal move or pass that `san` names. Capture signs may be missing, and a pawn's move with
    /// both squares given may be any piece's, as in `g1f3`.
    pub fn read_san(&self, san: San) -> Result<Move, MoveError> {
        read(self, san)
    }

    /// A legal move, or a pass, in standard algebraic notation.
    pub fn san(&self, mv: Move) -> SanPlus {
        if !mv.is_some() {
            return SanPlus { san: San::Null, suffix: None };
        }
        let after = self.after(mv);
        let check = || if after.is_checkmate() { Suffix::Checkmate } else { Suffix::Check };
        let san = castling_side(mv).map_or_else(|| write_normal(self, mv), San::Castle);
        SanPlus { san, suffix: after.in_check().then(check) }
    }
}

fn read(position: &Position, san: San) -> Result<Move, MoveError> {
    if san == San::Null && !position.in_check() {
        return Ok(Move::NONE);
    }
    let promotion = if let San::Normal { promotion, .. } = san { promotion } else { None };
    let mut named = match san {
        San::Normal { role, to, .. } if role != Role::Pawn => {
            moves_to(position, role, to).collect()
        }
        _ => position.legal_moves(),
    };
    named.retain(|mv| fits(position, san, *mv));
    if promotion.is_none() && named.iter().any(|mv| mv.promotion().is_some()) {
        return Err(MoveError::NoPromotion);
    }
    named.retain(|mv| mv.promotion() == promotion);
    // In Chess960, a king's step and its castling can end on the same square.
    if named.iter().any(|mv| !mv.is_castle()) {
        named.retain(|mv| !mv.is_castle());
    }
    match named[..] {
        [mv] => Ok(mv),
        [] if position.in_check() => Err(MoveError::IllegalInCheck),
        [] => Err(MoveError::Illegal),
        [one, other, ..] => Err(MoveError::Ambiguous(one.from(), other.from())),
    }
}

/// The plain moves with which pieces of one role can reach a square.
fn moves_to(position: &Position, role: Role, to: Square) -> impl Iterator<Item = Move> {
    let pieces = position.pieces(position.turn(), role).into_iter();
    let moves = pieces.map(move |from| Move::new(from, to, position.occupied().contains(to)));
    moves.filter(|&mv| position.is_legal(mv))
}

fn fits(position: &Position, san: San, mv: Move) -> bool {
    match san {
        San::Castle(side) => castling_side(mv) == Some(side),
        San::Normal { role: Role::Pawn, file: Some(file), rank: Some(rank), to, .. } => {
            // Castling is the king's step, or king takes rook.
            mv.from() == Square::from_coords(file, rank)
                && (mv.to() == to || mv.is_castle() && mv.castled_squares().0 == to)
        }
        San::Normal { role, file, rank, to, capture, .. } => {
            let file = file.or((role == Role::Pawn && !capture).then_some(to.file()));
            mv.to() == to
                && !mv.is_castle()
                && position.mover(mv) == role
                && file.is_none_or(|file| file == mv.from().file())
                && rank.is_none_or(|rank| rank == mv.from().rank())
        }
        San::Put { .. } | San::Null => false,
    }
}

fn write_normal(position: &Position, mv: Move) -> San {
    let (role, from, to, capture) = (position.mover(mv), mv.from(), mv.to(), mv.is_capture());
    if role == Role::Pawn {
        let file = capture.then(|| from.file());
        return San::Normal { role, file, rank: None, capture, to, promotion: mv.promotion() };
    }
    let rivals: Bitboard = moves_to(position, role, to).map(Move::from).collect();
    let rivals = rivals.without(from);
    let on_file = rivals.intersects(Bitboard::from_file(from.file()));
    let on_rank = rivals.intersects(Bitboard::from_rank(from.rank()));
    let needs_file = rivals.any() && (!on_file || on_rank);
    let (file, rank) = (needs_file.then(|| from.file()), on_file.then(|| from.rank()));
    San::Normal { role, file, rank, capture, to, promotion: None }
}

fn castling_side(mv: Move) -> Option<CastlingSide> {
    mv.is_castle().then(|| CastlingSide::from_king_side(mv.to() > mv.from()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use shakmaty::CastlingMode;

    use super::*;
    use crate::position::testing::{random_game, seeded};

    proptest! {
        #![proptest_config(seeded(24))]

        #[test]
        fn moves_are_written_as_shakmaty_writes_them_and_read_back(seed: u64) {
            for (position, mv) in random_game(seed) {
                let chess = position.to_chess();
                let theirs = mv.to_uci(CastlingMode::Chess960).to_move(&chess).unwrap();
                let san = position.san(mv);
                prop_assert_eq!(san, SanPlus::from_move(chess, theirs));
                prop_assert_eq!(read(&position, san.san), Ok(mv));
            }
        }
    }
}
