//! Where the criteria send what they see.

use shakmaty::Color;

use super::{
    Criterion, Fitness, Score,
    activity::{Batch, Reach},
    king_safety,
    term::Term,
};
use crate::cpu::Cpu;

/// Receives what the criteria see in a position.
pub trait Sink {
    /// `side` has `count` of `term`.
    fn add(&mut self, side: Color, term: Term, count: i32);

    /// The king of `side` is in `count` more of the danger `term`.
    fn endanger(&mut self, side: Color, term: Term, count: i32);

    /// A piece of `side` can use these squares.
    fn activity(&mut self, side: Color, reach: Reach);

    /// `side` has one of `term` if `holds`.
    #[inline(always)]
    fn add_if(&mut self, side: Color, term: Term, holds: bool) {
        self.add(side, term, holds.into());
    }

    /// The king of `side` is in the danger `term` if `holds`.
    #[inline(always)]
    fn endanger_if(&mut self, side: Color, term: Term, holds: bool) {
        self.endanger(side, term, holds.into());
    }
}

/// What has been added up so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Subtotal {
    /// From White's side.
    pub score: Score,
    /// Of each king, by colour.
    pub danger: [Score; 2],
}

/// The sink that adds everything up.
pub(super) struct Sum<'a, C> {
    pub cpu: C,
    pub fitness: &'a Fitness,
    pub subtotal: Subtotal,
    /// The pieces whose activity is not in the subtotal.
    pub batch: Batch,
}

impl<'a, C: Cpu> Sum<'a, C> {
    #[inline(always)]
    pub fn new(cpu: C, fitness: &'a Fitness) -> Self {
        Sum { cpu, fitness, subtotal: Subtotal::default(), batch: Batch::default() }
    }

    /// What has been added up, from White's side, without the danger to the kings.
    #[inline(always)]
    pub fn score(&self) -> Score {
        self.subtotal.score + self.batch.score(&self.fitness.activity_curves)
    }

    /// What the danger to both kings costs, from White's side.
    #[inline(always)]
    pub fn danger_score(&self) -> Score {
        let percent = self.fitness.weighting.percent(Criterion::KingSafety).into();
        let danger = |side: Color| self.subtotal.danger[side as usize];
        king_safety::cost(danger(Color::Black), percent)
            - king_safety::cost(danger(Color::White), percent)
    }
}

impl<C: Cpu> Sink for Sum<'_, C> {
    #[inline(always)]
    fn add(&mut self, side: Color, term: Term, count: i32) {
        self.subtotal.score += (self.fitness.weight(term) * count).for_white(side);
    }

    #[inline(always)]
    fn endanger(&mut self, side: Color, term: Term, count: i32) {
        self.subtotal.danger[side as usize] += self.fitness.weight(term) * count;
    }

    #[inline(always)]
    fn add_if(&mut self, side: Color, term: Term, holds: bool) {
        self.subtotal.score += self.fitness.weight_if(term, holds).for_white(side);
    }

    #[inline(always)]
    fn endanger_if(&mut self, side: Color, term: Term, holds: bool) {
        self.subtotal.danger[side as usize] += self.fitness.weight_if(term, holds);
    }

    #[inline(always)]
    fn activity(&mut self, side: Color, reach: Reach) {
        let sums = self.fitness.square_values.sums(self.cpu, reach);
        if let Some(score) = self.batch.add(&self.fitness.activity_curves, side, reach.role, sums) {
            self.subtotal.score += score;
        }
    }
}
