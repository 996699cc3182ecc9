//! Where the criteria send what they see.

use shakmaty::{Bitboard, Color, Square};

use crate::fitness::params::Term;

/// The squares that a term is about. The search's sink drops them unread, so they cost it nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct About {
    /// The piece, or else the square, that it is chiefly about.
    pub subject: Option<Square>,
    /// The other pieces or squares that take part.
    pub others: Bitboard,
}

impl About {
    /// About `subject` and `others`.
    #[inline(always)]
    pub fn both(subject: Square, others: Bitboard) -> About {
        About { subject: Some(subject), others }
    }

    /// About `squares` alike.
    #[inline(always)]
    pub fn all(squares: Bitboard) -> About {
        About { subject: None, others: squares }
    }
}

impl From<Square> for About {
    #[inline(always)]
    fn from(subject: Square) -> About {
        About::both(subject, Bitboard::EMPTY)
    }
}

/// Receives what the criteria see in a position.
pub trait Sink {
    /// `side` has `count` of `term`.
    fn add(&mut self, side: Color, term: Term, count: i32, about: About);

    /// `side` has `count` of a term that is about no square.
    #[inline(always)]
    fn add_count(&mut self, side: Color, term: Term, count: i32) {
        self.add(side, term, count, About::default());
    }

    /// `side` has one of `term`.
    #[inline(always)]
    fn add_one(&mut self, side: Color, term: Term, about: impl Into<About>) {
        self.add(side, term, 1, about.into());
    }

    /// `side` has one of `term` if `applies`.
    #[inline(always)]
    fn add_if(&mut self, side: Color, term: Term, applies: bool, about: impl Into<About>) {
        self.add(side, term, applies.into(), about.into());
    }

    /// `side` has one of `term` about each of `pieces`.
    #[inline(always)]
    fn add_each(&mut self, side: Color, term: Term, pieces: Bitboard) {
        for piece in pieces {
            self.add_one(side, term, piece);
        }
    }
}
