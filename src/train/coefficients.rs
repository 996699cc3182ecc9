//! What the criteria see in a position, in the form that the tuner works on.

use shakmaty::{Bitboard, Color};

use super::pair::Pair;
use crate::{
    fitness::{
        params::{FULL_PHASE, Term},
        terms::{
            self, About, AttackMaps, Sink,
            material::{self, scale::Scale},
        },
    },
    position::Position,
};

/// A term, and how many of it there are.
pub(super) type Count = (Term, f32);

/// The terms of a position, and what blends them.
pub(super) struct Coefficients {
    /// Black's counts are negative.
    pub linear: Vec<Count>,
    /// Of each king, by colour.
    pub dangers: [Vec<Count>; 2],
    /// The shares of the middlegame and the endgame.
    pub taper: Pair,
    /// The scale that applies if a colour leads.
    pub scales: [Scale; 2],
}

impl Default for Coefficients {
    fn default() -> Coefficients {
        Coefficients {
            linear: Vec::new(),
            dangers: Default::default(),
            taper: Pair::ZERO,
            scales: [Scale::Fixed(0); 2],
        }
    }
}

impl Coefficients {
    /// Returns the position's attacks, for what its squares earn.
    #[inline(always)]
    pub fn fill<'a>(&mut self, position: &'a Position) -> AttackMaps<'a> {
        self.linear.clear();
        self.dangers.iter_mut().for_each(Vec::clear);
        let maps = terms::describe(position, self);
        let middle = material::phase(position.material()) as f32 / FULL_PHASE as f32;
        self.taper = Pair([middle, 1.0 - middle]);
        self.scales = [Color::Black, Color::White].map(|leader| Scale::of(position, leader));
        maps
    }
}

/// Half of all counts are 0, and are dropped without a branch.
#[inline(always)]
fn keep(counts: &mut Vec<Count>, term: Term, count: i32) {
    let length = counts.len() + usize::from(count != 0);
    counts.push((term, count as f32));
    counts.truncate(length);
}

impl Sink for Coefficients {
    #[inline(always)]
    fn add(&mut self, side: Color, term: Term, count: i32, _: About) {
        keep(&mut self.linear, term, side.fold_wb(count, -count));
    }

    #[inline(always)]
    fn endanger(&mut self, side: Color, term: Term, count: i32, _: Bitboard) {
        keep(&mut self.dangers[side as usize], term, count);
    }
}
