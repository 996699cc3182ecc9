//! The sink that adds everything up.

use shakmaty::{Bitboard, Color};

use super::{
    About, Criterion, Fitness, Reach, Score, Sink, activity::Batch, count, king_safety, term::Term,
};
use crate::util::cpu::Cpu;

/// What has been added up so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Subtotal {
    /// From White's side.
    pub score: Score,
    /// Of each king, by colour.
    pub danger: [Score; 2],
}

/// Takes the terms of the small tables. The large ones are looked up whole.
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

    /// Everything, from White's side.
    #[inline(always)]
    pub fn total(&self) -> Score {
        let percent = self.fitness.weighting.percent(Criterion::KingSafety).into();
        let [black, white] = self.subtotal.danger;
        self.subtotal.score
            + self.batch.score(&self.fitness.activity_curves)
            + king_safety::cost(black, percent)
            - king_safety::cost(white, percent)
    }
}

impl<C: Cpu> Sink for Sum<'_, C> {
    #[inline(always)]
    fn add(&mut self, side: Color, term: Term, count: i32, _: About) {
        self.subtotal.score += (self.fitness.small_weight(term, true) * count).for_white(side);
    }

    #[inline(always)]
    fn add_if(&mut self, side: Color, term: Term, holds: bool, _: impl Into<About>) {
        self.subtotal.score += self.fitness.small_weight(term, holds).for_white(side);
    }

    #[inline(always)]
    fn add_each(&mut self, side: Color, term: Term, men: Bitboard) {
        self.tally(side, term, count(men));
    }

    #[inline(always)]
    fn endanger(&mut self, side: Color, term: Term, count: i32, _: Bitboard) {
        self.subtotal.danger[side as usize] += self.fitness.small_weight(term, true) * count;
    }

    #[inline(always)]
    fn endanger_if_any(&mut self, side: Color, term: Term, squares: Bitboard) {
        self.subtotal.danger[side as usize] += self.fitness.small_weight(term, squares.any());
    }

    #[inline(always)]
    fn activity(&mut self, side: Color, reach: Reach) {
        let sums = self.fitness.square_values.sums(self.cpu, reach);
        if let Some(score) = self.batch.add(&self.fitness.activity_curves, side, reach.piece, sums)
        {
            self.subtotal.score += score;
        }
    }
}
