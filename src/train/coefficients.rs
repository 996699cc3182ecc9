//! What the criteria see in a position, in the form that the tuner works on.

use shakmaty::{Bitboard, Color};

use super::pair::Pair;
use crate::{
    fitness::{
        params::{FULL_PHASE, Term},
        terms::{
            self, About, Reach, Sink,
            material::{self, scale::Scale},
        },
    },
    position::Position,
};

/// A term, and how many of it there are.
pub(super) type Count = (Term, f32);

/// Everything that the score of a position depends on, besides the weights. It is too large to keep
/// for each position, so one is filled again and again.
pub(super) struct Coefficients {
    /// Black's counts are negative.
    pub linear: Vec<Count>,
    /// Of each king, by colour.
    pub dangers: [Vec<Count>; 2],
    /// Each piece, with the sign that its activity has for White.
    pub reaches: Vec<(f32, Reach)>,
    /// The shares of the middlegame and the endgame.
    pub taper: Pair,
    /// The scale that applies if a colour leads.
    pub scales: [Scale; 2],
}

impl Coefficients {
    pub fn of(position: &Position) -> Coefficients {
        let mut coefficients = Coefficients {
            linear: Vec::new(),
            dangers: Default::default(),
            reaches: Vec::new(),
            taper: Pair::ZERO,
            scales: [Scale::Fixed(0); 2],
        };
        coefficients.fill(position);
        coefficients
    }

    #[inline(always)]
    pub fn fill(&mut self, position: &Position) {
        self.linear.clear();
        self.dangers.iter_mut().for_each(Vec::clear);
        self.reaches.clear();
        terms::describe(position, self);
        let middle = material::phase(position.material()) as f32 / FULL_PHASE as f32;
        self.taper = Pair([middle, 1.0 - middle]);
        self.scales = [Color::Black, Color::White].map(|leader| Scale::of(position, leader));
    }
}

impl Sink for Coefficients {
    #[inline(always)]
    fn add(&mut self, side: Color, term: Term, count: i32, _: About) {
        self.linear.push((term, side.fold_wb(count, -count) as f32));
    }

    #[inline(always)]
    fn endanger(&mut self, side: Color, term: Term, count: i32, _: Bitboard) {
        self.dangers[side as usize].push((term, count as f32));
    }

    #[inline(always)]
    fn activity(&mut self, side: Color, reach: Reach) {
        self.reaches.push((side.fold_wb(1.0, -1.0), reach));
    }
}
