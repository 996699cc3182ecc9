//! The fitness function as the search calls it, with caches for material and pawns.

use std::sync::Arc;

use super::{
    accumulator::Accumulator,
    caches::{MaterialCache, PawnCache, PawnEntry},
    lookups::Lookups,
    squares,
    sum::Sum,
};
use crate::{
    fitness::{
        params::{MAX_SCORE, Weighting},
        terms::{describe_uncached, square_control::ControlMap},
    },
    position::Position,
    util::cpu::{Cpu, on_cpu},
};

/// One thread's use of the fitness function.
pub struct Evaluator {
    lookups: Arc<Lookups>,
    materials: MaterialCache,
    pawns: PawnCache,
}

impl Evaluator {
    pub(in crate::fitness) fn new(lookups: Arc<Lookups>) -> Evaluator {
        Evaluator {
            materials: MaterialCache::new(&lookups.scorer),
            pawns: PawnCache::new(),
            lookups,
        }
    }

    /// How much each criterion counts in it.
    pub fn weighting(&self) -> Weighting {
        self.lookups.scorer.weighting
    }

    /// An accumulator for the lines that start from `position`.
    pub fn accumulator(&self, position: &Position) -> Accumulator {
        Accumulator::new(position, &self.lookups.scorer.weights.effects)
    }

    /// Each colour's sums of effects in `position`, which ends the accumulator's line.
    #[cfg(any(test, feature = "internals"))]
    pub fn sums<'a>(
        &self,
        position: &Position,
        accumulator: &'a mut Accumulator,
    ) -> &'a [crate::fitness::params::effects::Row; 2] {
        accumulator.sums(position, &self.lookups.scorer.weights.effects)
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
        let for_white = on_cpu!(cpu, self.score_for_white(cpu, position, accumulator));
        position.turn().fold_wb(for_white, -for_white)
    }

    #[inline(always)]
    fn score_for_white(
        &mut self,
        cpu: impl Cpu,
        position: &Position,
        accumulator: &mut Accumulator,
    ) -> i32 {
        let Lookups { scorer, control: control_tables } = &*self.lookups;
        let material = self.materials.entry(position.material(), scorer);
        if let Some(known) = material.ending.and_then(|ending| ending.judge(position)) {
            return known.score;
        }
        let sums = accumulator.sums(position, &scorer.weights.effects);
        let PawnEntry { passed, score: pawns, .. } = *self.pawns.entry(cpu, position, scorer);
        let mut sum = Sum::new(&scorer.weighted);
        let maps = describe_uncached(position, passed, &mut sum);
        let control = control_tables.score(position, &ControlMap::new(cpu, &maps));
        let squares = squares::score(cpu, &maps, sums, &scorer.shares, material.blends.phase());

        let total = material.score + pawns + sum.score + control + squares;
        material.blends.of(position, total).centipawns(total).clamp(-MAX_SCORE, MAX_SCORE)
    }
}
