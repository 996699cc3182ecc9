//! Fits every weight to the data by gradient descent.

use std::{f32::consts::PI, path::PathBuf};

use arrayvec::ArrayVec;
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};
use rayon::prelude::*;

use super::{
    adam::Pace,
    coefficients::Coefficients,
    dataset::{Dataset, Sample},
    learner::Learner,
    meaning,
    model::{self, CENTIPAWNS_PER_LOGIT, Evaluation, Pairs, expected_result},
    pair::Pair,
    progress_bar,
};
use crate::{
    fitness::{
        Criterion, Weights,
        params::{Layout, Unit, tables::TABLES},
    },
    position::Position,
    util::cpu::{Cpu, Instructions, with_cpu},
};

const BATCH: usize = 8192;
/// A batch is summed in this many parts, so that the number of threads does not change the sum.
const PARTS: usize = 4;
/// Positions are shuffled in runs of this many. Neighbours use the same weights, which stay cached.
const RUN: usize = 8;
/// A search compares neighbouring positions, so an error that they share does little harm. With scores
/// as the targets, this much of it is forgiven.
const FORGIVEN: f32 = 0.8;
/// The steps over which the rate rises. It then falls to 0 along a cosine.
const WARM_UP: f32 = 30.0;

/// How to tune.
pub struct Settings {
    /// The passes over the training data.
    pub epochs: u32,
    /// How many plies ahead a position's target looks, on average.
    pub horizon: u32,
    /// How hard the weights are held to those that tuning starts from: the loss, summed over all
    /// positions, that a move of ten centipawns must save.
    pub regularisation: f32,
    /// Whether to start from textbook values, and fit only what players have names for.
    pub from_textbook: bool,
    /// The names of the tables to fit, or none for all.
    pub only: Vec<&'static str>,
    /// Decides the order of the positions.
    pub seed: u64,
}

/// The mean squared error of the expected result.
#[derive(Clone, Copy)]
pub struct Losses {
    /// On positions that the weights are fitted to.
    pub training: f64,
    /// On the others.
    pub held_out: f64,
}

/// Weights that have been fitted.
pub struct Fit {
    /// With the weights that tuning started from.
    pub before: Losses,
    /// With the new weights, rounded as they are written.
    pub after: Losses,
    /// The new weights.
    pub weights: Weights,
}

/// Data, ready to be fitted.
pub struct Tuner {
    data: Dataset,
    settings: Settings,
}

impl Tuner {
    /// Reads the data.
    pub fn new(paths: &[PathBuf], settings: Settings) -> anyhow::Result<Tuner> {
        Ok(Tuner { data: Dataset::read(paths, settings.horizon)?, settings })
    }

    /// The positions to train on, and the positions held out.
    pub fn size(&self) -> (usize, usize) {
        (self.data.training.len(), self.data.held_out.len())
    }

    /// Tunes all the weights, but for a criterion that is `left_out` at 0.
    pub fn fit(&mut self, left_out: Option<Criterion>) -> Fit {
        let Settings { epochs, horizon, regularisation, from_textbook, seed, .. } = self.settings;
        let mut weights =
            if from_textbook { meaning::textbook() } else { model::exact(&Weights::built_in()) };
        let is_left_out = |table: &Layout| {
            Some(table.kind.criterion()) == left_out
                && !matches!(table.unit, Unit::SquareValue | Unit::Scale)
        };
        for table in TABLES.iter().filter(|table| is_left_out(table)) {
            weights[table.indices()].fill(Pair::ZERO);
        }
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        self.data.training.as_chunks_mut::<RUN>().0.shuffle(&mut rng);
        let checked = self.data.training[..self.data.held_out.len()].to_vec();
        let before = self.losses(&weights, &checked);

        let uses = meaning::uses(&self.data.training);
        let only = &self.settings.only;
        let is_tuned = |table: &&Layout| {
            (only.is_empty() || only.contains(&table.name))
                && !(is_left_out(table) || from_textbook && meaning::is_a_refinement(table))
        };
        let mut learners: Vec<_> = TABLES
            .iter()
            .filter(is_tuned)
            .map(|table| {
                Learner::new(
                    table,
                    &weights,
                    &uses,
                    !from_textbook && only.is_empty() && meaning::is_held(table),
                )
            })
            .collect();
        let mut parts = vec![model::zeroes(); PARTS];
        let positions = self.data.training.len();
        let steps = u64::from(epochs) * positions.div_ceil(BATCH) as u64;
        let (bar, mut step) = (progress_bar(steps, "batches"), 0);
        for _ in 0..epochs {
            for batch in self.data.training.chunks(BATCH) {
                let fall = (1.0 + (PI * step as f32 / steps as f32).cos()) / 2.0;
                step += 1;
                let pace = Pace::new(
                    step,
                    fall * (step as f32 / WARM_UP).min(1.0),
                    regularisation / positions as f32,
                );
                find_gradient(
                    &mut parts,
                    &weights,
                    batch,
                    if horizon == 0 { FORGIVEN } else { 0.0 },
                );
                learn(&mut learners, &mut weights, &parts, pace);
                bar.set_position(step);
            }
            self.data.training.as_chunks_mut::<RUN>().0.shuffle(&mut rng);
        }
        bar.finish_and_clear();
        if left_out.is_none() && only.is_empty() {
            meaning::move_usual_activity(&mut weights, &checked);
            meaning::move_placement_out_of_pairs(&mut weights, &uses);
        }
        let weights = model::rounded(&weights);
        Fit { before, after: self.losses(&model::exact(&weights), &checked), weights }
    }

    /// The training loss is that of a sample.
    fn losses(&self, weights: &Pairs, sample: &[Sample]) -> Losses {
        Losses { training: loss(weights, sample), held_out: loss(weights, &self.data.held_out) }
    }
}

/// A sample's evaluation, and how far it is from the target.
struct Miss<'a> {
    evaluation: Evaluation<'a>,
    /// The expected result, less the target.
    error: f32,
    /// How fast the expected result grows with the score, in logits.
    slope: f32,
}

/// Shows `visit` the misses of each run of samples.
#[inline(always)]
fn evaluate(weights: &Pairs, samples: &[Sample], mut visit: impl FnMut(&[Miss])) {
    let mut run = [(); RUN].map(|()| Coefficients::of(&Position::default()));
    with_cpu!(Instructions::best(), |cpu| cpu.run(
        #[inline(always)]
        || for samples in samples.chunks(RUN) {
            let mut misses = ArrayVec::<Miss, RUN>::new();
            for (coefficients, sample) in run.iter_mut().zip(samples) {
                coefficients.fill(&(&sample.position).into());
                let evaluation = Evaluation::new(weights, coefficients);
                let expected = expected_result(evaluation.score());
                let (error, slope) = (expected - sample.target, expected * (1.0 - expected));
                misses.push(Miss { evaluation, error, slope });
            }
            visit(&misses);
        }
    ));
}

/// The logits by which all of a run's scores are too high.
fn shared_error(misses: &[Miss]) -> f32 {
    /// As if one more position, a level one, had no error. A run of lopsided ones says little.
    const DOUBT: f32 = 1.0 / 16.0;
    let sum = |part: fn(&Miss) -> f32| misses.iter().map(part).sum::<f32>();
    sum(|miss| miss.slope * miss.error) / (sum(|miss| miss.slope * miss.slope) + DOUBT)
}

fn loss(weights: &Pairs, samples: &[Sample]) -> f64 {
    let of_batch = |batch: &[Sample]| {
        let mut sum = 0.0;
        evaluate(weights, batch, |misses| {
            sum += misses.iter().map(|miss| f64::from(miss.error).powi(2)).sum::<f64>();
        });
        sum
    };
    let sums: Vec<f64> = samples.par_chunks(BATCH).map(of_batch).collect();
    sums.iter().sum::<f64>() / samples.len() as f64
}

/// Leaves the gradient of the batch's mean loss as the sum of `parts`.
fn find_gradient(parts: &mut [Box<Pairs>], weights: &Pairs, batch: &[Sample], forgiven: f32) {
    parts.par_iter_mut().enumerate().for_each(|(part, gradient)| {
        gradient.fill(Pair::ZERO);
        let samples = &batch[part * batch.len() / PARTS..(part + 1) * batch.len() / PARTS];
        evaluate(
            weights,
            samples,
            #[inline(always)]
            |misses| {
                let shared = forgiven * shared_error(misses);
                for Miss { evaluation, error, slope } in misses {
                    let slope = 2.0 * (error - shared * slope) * slope / CENTIPAWNS_PER_LOGIT;
                    evaluation.add_gradient(gradient, slope / BATCH as f32);
                }
            },
        );
    });
}

fn learn(learners: &mut [Learner], weights: &mut Pairs, parts: &[Box<Pairs>], pace: Pace) {
    let step = |learner: &mut Learner| {
        let indices = learner.table().indices();
        let mut gradient = vec![Pair::ZERO; indices.len()];
        for part in parts {
            gradient.iter_mut().zip(&part[indices.clone()]).for_each(|(sum, &slope)| *sum += slope);
        }
        (indices, learner.step(gradient, pace))
    };
    for (indices, new) in learners.par_iter_mut().map(step).collect::<Vec<_>>() {
        weights[indices].copy_from_slice(&new);
    }
}
