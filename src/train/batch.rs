//! The loss of many samples, and its gradient.

use std::ops::Range;

use arrayvec::ArrayVec;
use rayon::prelude::*;

use super::{
    dataset::{RUN, Sample},
    group::Group,
    layer::Board,
    model::{self, CENTIPAWNS_PER_LOGIT, Model, Pairs, expected_result},
    odds,
    pair::Pair,
    squares::Roles,
};

pub(super) const BATCH: usize = 1 << 14;
/// The samples that one thread scores together. Each such part sums its own gradient, so that the number
/// of threads does not change the sum.
const PART: usize = BATCH / 4;

/// A search compares neighbouring positions, so an error that they share does little harm. With scores
/// as the targets, this much of it is forgiven.
pub(super) const FORGIVEN: f32 = 0.8;

/// How fast the expected result usually grows with the score.
const PER_CENTIPAWN: f32 = 0.2 / CENTIPAWNS_PER_LOGIT;
/// What a centipawn that the squares earn beyond the usual costs, squared. It is 1.5% of what an error
/// does: too little to matter where the squares alone can explain something, but it leaves to the named
/// terms whatever they explain as well. Each criterion is restrained alone, or they could cancel.
const RESTRAINT: f32 = 0.015 * PER_CENTIPAWN * PER_CENTIPAWN;
/// The same for a centipawn of a piece's value that has leaked into the squares.
const SEAL: f32 = 0.1 * PER_CENTIPAWN * PER_CENTIPAWN;

/// The results of `visit` for each part of the samples, once it is scored.
pub(super) fn map_parts<T: Send>(
    model: &Model,
    samples: &[Sample],
    roles: Roles,
    visit: impl Fn(&Group, &[Sample]) -> T + Sync,
) -> anyhow::Result<Vec<T>> {
    let of_part = |group: &mut Group, samples: &[Sample]| {
        group.fill_with_samples(model, samples, roles)?;
        Ok(visit(group, samples))
    };
    samples.par_chunks(PART).map_init(Group::default, of_part).collect()
}

/// The mean squared error of the expected result.
pub(super) fn loss(model: &Model, samples: &[Sample], roles: Roles) -> anyhow::Result<f64> {
    let sums = map_parts(model, samples, roles, |group, samples| {
        let errors = group
            .positions
            .iter()
            .map(|scored| expected_result(scored.score()) - samples[scored.tag].target);
        (errors.map(|error| f64::from(error).powi(2)).sum::<f64>(), group.positions.len())
    })?;
    let count: usize = sums.iter().map(|sum| sum.1).sum();
    Ok(sums.iter().map(|sum| sum.0).sum::<f64>() / count.max(1) as f64)
}

/// The gradient of a batch's mean loss, with the room for finding it.
pub(super) struct Gradient {
    pub slopes: Model,
    parts: Vec<(Group, Box<Pairs>)>,
    odds: Group,
}

impl Gradient {
    pub fn new() -> Gradient {
        let parts = (0..BATCH / PART).map(|_| (Group::default(), model::zeroes())).collect();
        Gradient { slopes: Model::zeroes(), parts, odds: Group::default() }
    }

    pub fn find(
        &mut self,
        model: &Model,
        batch: &[Sample],
        roles: Roles,
        forgiven: f32,
    ) -> anyhow::Result<()> {
        let parts = &mut self.parts[..batch.len().div_ceil(PART)];
        parts.par_iter_mut().zip(batch.par_chunks(PART)).try_for_each(
            |((group, terms), samples)| {
                group.fill_with_samples(model, samples, roles)?;
                terms.fill(Pair::ZERO);
                for run in group.runs() {
                    add_slopes(group, run, samples, forgiven, terms);
                }
                anyhow::Ok(())
            },
        )?;
        odds::fill(&mut self.odds, model, batch, roles)?;
        odds::add_slopes(&mut self.odds, SEAL * batch.len() as f32 / BATCH as f32);

        let Model { terms, layer } = &mut self.slopes;
        layer.roles_mut().par_iter_mut().enumerate().for_each(|(role, gradient)| {
            gradient.fill(Board::default());
            for group in parts.iter().map(|part| &part.0).chain([&self.odds]) {
                group.add_role_gradient(model, role, gradient);
            }
        });
        terms.fill(Pair::ZERO);
        for (_, part) in parts {
            terms.iter_mut().zip(part.iter()).for_each(|(sum, &pair)| *sum += pair);
        }
        layer.give_share_slopes(terms);
        Ok(())
    }
}

/// Adds how fast the batch's loss grows with the score of each position of a run.
fn add_slopes(
    group: &mut Group,
    run: Range<usize>,
    samples: &[Sample],
    forgiven: f32,
    terms: &mut Pairs,
) {
    /// As if one more position, a level one, had no error. A run of lopsided ones says little.
    const DOUBT: f32 = 1.0 / 16.0;
    let mut misses = ArrayVec::<_, RUN>::new();
    let (mut weighted_errors, mut weights) = (0.0, DOUBT);
    for scored in &mut group.positions[run.clone()] {
        let expected = expected_result(scored.score());
        let (error, slope) = (expected - samples[scored.tag].target, expected * (1.0 - expected));
        (weighted_errors, weights) = (weighted_errors + slope * error, weights + slope * slope);
        misses.push((error, slope));
        scored.slopes = scored.beyond_usual.map(|beyond| 2.0 * RESTRAINT * beyond / BATCH as f32);
    }
    // The logits by which all of the run's scores are too high.
    let shared = forgiven * weighted_errors / weights;
    for (place, (error, slope)) in run.zip(misses) {
        let factor = 2.0 * (error - shared * slope) * slope / CENTIPAWNS_PER_LOGIT / BATCH as f32;
        group.add_slope(place, factor, terms);
    }
}
