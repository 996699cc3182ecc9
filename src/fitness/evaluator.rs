//! The fitness function as the search calls it, with caches for material and pawns.

use std::{hint::black_box, sync::Arc};

use super::{
    Accumulator, Fitness, MAX_SCORE,
    caches::{MaterialCache, PawnCache, PawnEntry},
    describe_uncached,
    holds::Holds,
    sum::Sum,
};
use crate::{position::Position, util::cpu::Cpu};

/// One thread's use of a [`Fitness`].
pub struct Evaluator {
    fitness: Arc<Fitness>,
    materials: MaterialCache,
    pawns: PawnCache,
}

impl Evaluator {
    /// An evaluator with empty caches.
    pub fn new(fitness: Arc<Fitness>) -> Evaluator {
        Evaluator { materials: MaterialCache::new(&fitness), pawns: PawnCache::new(), fitness }
    }

    /// The function that it computes.
    #[inline(always)]
    pub fn fitness(&self) -> &Fitness {
        &self.fitness
    }

    /// Starts to load what [`Evaluator::score`] will need.
    #[inline(always)]
    pub fn prefetch(&self, position: &Position) {
        self.pawns.prefetch(position);
    }

    /// The score in centipawns, from the side to move.
    #[inline(always)]
    pub fn score(
        &mut self,
        cpu: impl Cpu,
        position: &Position,
        accumulator: &mut Accumulator,
    ) -> i32 {
        let for_white = cpu.run(
            #[inline(always)]
            || self.score_for_white(cpu, position, accumulator),
        );
        position.turn().fold_wb(for_white, -for_white)
    }

    #[inline(always)]
    fn score_for_white(
        &mut self,
        cpu: impl Cpu,
        position: &Position,
        accumulator: &mut Accumulator,
    ) -> i32 {
        let material = self.materials.entry(position.material(), &self.fitness);
        if let Some(ruling) = material.ending.and_then(|ending| ending.judge(position)) {
            return ruling.score;
        }
        let placement = accumulator.score(&self.fitness);
        let PawnEntry { passed, subtotal, .. } = *self.pawns.entry(cpu, position, &self.fitness);
        let mut sum = Sum { subtotal, ..Sum::new(cpu, &self.fitness) };
        // In memory, the batch takes each piece with one store.
        black_box(&mut sum.batch);
        let holds = Holds::new(cpu, &describe_uncached(position, passed, &mut sum));
        self.fitness.contests.add_up(position, &holds, &mut sum.subtotal);

        let total = material.score + placement + sum.total();
        material.blends.of(position, total).centipawns(total).clamp(-MAX_SCORE, MAX_SCORE)
    }
}
