//! Opening books: a Polyglot file, or the built-in repertoire.

mod polyglot;
mod repertoire;

use std::path::Path;

use rand::{Rng, seq::IndexedRandom};

pub use polyglot::BookError;
use polyglot::Polyglot;

use crate::position::{Game, Move};

/// Where opening moves come from.
pub enum Book {
    /// The lines in `openings/repertoire.txt`.
    BuiltIn,
    /// A user's file.
    File(Polyglot),
}

impl Book {
    /// The Polyglot book at `path`, or the built-in one if `path` is empty.
    pub fn open(path: &str) -> Result<Book, BookError> {
        if path.is_empty() {
            return Ok(Book::BuiltIn);
        }
        Polyglot::open(Path::new(path)).map(Book::File)
    }

    /// One of the `allowed` moves, at random by weight. A move of weight 0 is never played.
    pub fn choose(
        &self,
        game: &Game,
        allowed: &[Move],
        rng: &mut impl Rng,
    ) -> Result<Option<Move>, BookError> {
        let mut moves = match self {
            Book::BuiltIn => repertoire::moves(game.position()).iter().map(|&mv| (mv, 1)).collect(),
            Book::File(book) => book.moves(game)?,
        };
        moves.retain(|(mv, _)| allowed.contains(mv));
        Ok(moves.choose_weighted(rng, |&(_, weight)| weight).ok().map(|&(mv, _)| mv))
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};
    use shakmaty::Square;

    use super::*;
    use crate::position::Position;

    #[test]
    fn moves_come_as_often_as_their_weights_say() {
        let (start, mut rng) = (Position::default(), StdRng::seed_from_u64(1));
        let kings_pawn = Move::new(Square::E2, Square::E4, false);
        let lines = repertoire::moves(&start);
        let share = lines.iter().filter(|&&mv| mv == kings_pawn).count() * 1000 / lines.len();
        let chosen = (0..1000)
            .map(|_| Book::BuiltIn.choose(&start.into(), &start.legal_moves(), &mut rng).unwrap())
            .filter(|&mv| mv == Some(kings_pawn))
            .count();
        assert!(chosen.abs_diff(share) < 50, "{chosen} against {share}");
    }
}
