//! The loss of many samples, and its gradient.

use std::ops::Range;

use arrayvec::ArrayVec;
use rayon::prelude::*;
use shakmaty::{Color, Role};

use super::{
    coefficients::Coefficients,
    dataset::{RUN, Sample},
    layer::{self, Squares},
    model::{CENTIPAWNS_PER_LOGIT, Evaluation, Model, expected_result},
    pair::Pair,
};
use crate::{
    fitness::terms::activity::usual,
    recognise::Ending,
    util::cpu::{Cpu, Instructions, with_cpu},
};

pub(super) const BATCH: usize = 1 << 14;

/// A search compares neighbouring positions, so an error that they share does little harm. With scores
/// as the targets, this much of it is forgiven.
pub(super) const FORGIVEN: f32 = 0.8;

/// A centipawn that the squares earn beyond the usual costs this share of what an error of one does.
/// It is too little to matter where the squares alone can explain something, but it leaves to the named
/// terms, and above all to material, whatever they explain as well.
const RESTRAINT: f32 = 0.015;
/// The roles whose squares count for one criterion. Each is restrained alone, or they could cancel.
const CRITERIA: [Range<usize>; 3] = [0..1, 1..5, 5..6];
/// How fast the expected result usually grows with the score, in logits.
const USUAL_SLOPE: f32 = 0.2;

/// For each role, whether its squares count.
pub(super) type Roles = [bool; 6];

/// Neighbouring samples, as the criteria see them. It is large, so one is filled again and again.
#[derive(Default)]
pub(super) struct Run {
    targets: ArrayVec<f32, RUN>,
    pub coefficients: [Coefficients; RUN],
    /// By colour.
    pub squares: [[Squares; RUN]; 2],
}

impl Run {
    /// Known endings are left out, since the criteria do not score them.
    #[inline(always)]
    pub fn fill(&mut self, model: &Model, samples: &[Sample], roles: Roles) -> anyhow::Result<()> {
        self.targets.clear();
        for sample in samples {
            let (position, place) = (sample.line.position()?, self.targets.len());
            if Ending::score(&position).is_none() {
                let maps = self.coefficients[place].fill(&position);
                for side in Color::ALL {
                    self.squares[side as usize][place].see(&maps, side, roles);
                }
                self.targets.push(sample.target);
            }
        }
        for squares in &mut self.squares {
            layer::earn(&model.layer, &mut squares[..self.targets.len()]);
        }
        Ok(())
    }

    #[allow(clippy::len_without_is_empty, reason = "nothing asks")]
    pub fn len(&self) -> usize {
        self.targets.len()
    }

    /// The evaluation of the position at a place.
    #[inline(always)]
    pub fn evaluation<'a>(&'a self, model: &'a Model, place: usize) -> Evaluation<'a> {
        let mut earned = Pair::ZERO;
        for role in 0..6 {
            earned += self.squares[1][place].earned[role] - self.squares[0][place].earned[role];
        }
        Evaluation::new(&model.terms, &self.coefficients[place], earned)
    }

    /// Adds the gradient of each position's score times its factor, and of `restraint` times the square
    /// of what its squares earn beyond the usual in each criterion.
    #[inline(always)]
    pub fn add_gradient(
        &self,
        model: &Model,
        scored: &[(Evaluation, f32)],
        restraint: f32,
        gradient: &mut Model,
    ) {
        let mut slopes = [[[Pair::ZERO; 6]; RUN]; 2];
        for (place, (evaluation, factor)) in scored.iter().enumerate() {
            let (taper, [black, white]) = (self.coefficients[place].taper, &self.squares);
            let slope = evaluation.add_gradient(&mut gradient.terms, *factor);
            for roles in CRITERIA {
                let mut beyond_usual = Pair::ZERO;
                for role in roles.clone() {
                    let more = white[place].count(role) - black[place].count(role);
                    beyond_usual += white[place].earned[role] - black[place].earned[role]
                        + model.terms[usual(Role::ALL[role]).index()] * more;
                }
                let slope = slope + taper * (2.0 * restraint * beyond_usual.tapered(taper));
                slopes[0][place][roles.clone()].fill(slope * -1.0);
                slopes[1][place][roles].fill(slope);
            }
        }
        for (squares, slopes) in self.squares.iter().zip(&slopes) {
            layer::add_gradient(
                &model.layer,
                &squares[..scored.len()],
                slopes,
                &mut gradient.layer,
            );
        }
    }
}

/// Shows `visit` each run of samples.
#[inline(always)]
pub(super) fn for_each_run(
    model: &Model,
    samples: &[Sample],
    roles: Roles,
    mut visit: impl FnMut(&Run),
) -> anyhow::Result<()> {
    let mut run = Box::<Run>::default();
    with_cpu!(Instructions::best(), |cpu| cpu.run(
        #[inline(always)]
        || {
            for samples in samples.chunks(RUN) {
                run.fill(model, samples, roles)?;
                visit(&run);
            }
            Ok(())
        }
    ))
}

/// The mean squared error of the expected result.
pub(super) fn loss(model: &Model, samples: &[Sample], roles: Roles) -> anyhow::Result<f64> {
    let of_batch = |batch: &[Sample]| {
        let (mut sum, mut count) = (0.0, 0);
        for_each_run(model, batch, roles, |run| {
            for (place, target) in run.targets.iter().enumerate() {
                let error = expected_result(run.evaluation(model, place).score()) - target;
                (sum, count) = (sum + f64::from(error).powi(2), count + 1);
            }
        })?;
        Ok((sum, count))
    };
    let sums =
        samples.par_chunks(BATCH).map(of_batch).collect::<anyhow::Result<Vec<(f64, usize)>>>()?;
    let count: usize = sums.iter().map(|sum| sum.1).sum();
    Ok(sums.iter().map(|sum| sum.0).sum::<f64>() / count.max(1) as f64)
}

/// Leaves the gradient of the batch's mean loss in the first of `parts`. Each part sums its own samples,
/// so that the number of threads does not change the sum.
pub(super) fn find_gradient(
    parts: &mut [Model],
    model: &Model,
    batch: &[Sample],
    roles: Roles,
    forgiven: f32,
) -> anyhow::Result<()> {
    const PER_CENTIPAWN: f32 = USUAL_SLOPE / CENTIPAWNS_PER_LOGIT;
    let restraint = RESTRAINT * PER_CENTIPAWN * PER_CENTIPAWN / BATCH as f32;
    let count = parts.len();
    parts.par_iter_mut().enumerate().try_for_each(|(part, gradient)| {
        gradient.clear();
        for_each_run(
            model,
            &batch[part * batch.len() / count..(part + 1) * batch.len() / count],
            roles,
            #[inline(always)]
            |run| run.add_gradient(model, &slopes(model, run, forgiven), restraint, gradient),
        )
    })?;
    let (sum, others) = parts.split_first_mut().expect("there is a part");
    others.iter().for_each(|part| sum.add(part));
    sum.layer.for_each_share(&mut sum.terms, |slope, term| *term = *slope);
    Ok(())
}

/// Each position's evaluation, and how fast the batch's loss grows with its score.
#[inline(always)]
fn slopes<'a>(
    model: &'a Model,
    run: &'a Run,
    forgiven: f32,
) -> ArrayVec<(Evaluation<'a>, f32), RUN> {
    /// As if one more position, a level one, had no error. A run of lopsided ones says little.
    const DOUBT: f32 = 1.0 / 16.0;
    let (mut scored, mut misses) = (ArrayVec::new(), ArrayVec::<_, RUN>::new());
    let (mut weighted_errors, mut weights) = (0.0, DOUBT);
    for (place, target) in run.targets.iter().enumerate() {
        let evaluation = run.evaluation(model, place);
        let expected = expected_result(evaluation.score());
        let (error, slope) = (expected - target, expected * (1.0 - expected));
        (weighted_errors, weights) = (weighted_errors + slope * error, weights + slope * slope);
        misses.push((error, slope));
        scored.push((evaluation, 0.0));
    }
    // The logits by which all of the run's scores are too high.
    let shared = forgiven * weighted_errors / weights;
    for ((_, factor), (error, slope)) in scored.iter_mut().zip(misses) {
        *factor = 2.0 * (error - shared * slope) * slope / CENTIPAWNS_PER_LOGIT / BATCH as f32;
    }
    scored
}
