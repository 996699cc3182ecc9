//! The Adam optimiser, for numbers that are held toward 0.

use super::pair::Pair;

const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.999;
const EPSILON: f32 = 1e-12;
/// Added to each slope, since arithmetic is very slow on numbers that have decayed nearly to 0.
const FLOOR: f32 = 1e-17;

/// How freely a kind of number moves.
#[derive(Clone, Copy)]
pub(super) struct Freedom {
    /// Its first steps.
    pub step: f32,
    /// How far from 0 it costs the whole of the regularisation.
    pub range: f32,
}

/// What all numbers share in one step.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    rate: f32,
    /// What straying by its range adds to the mean loss.
    regularisation: f32,
}

impl Pace {
    /// For the step with this `number`, from 1, that has `rate` times the first size.
    pub fn new(number: u64, rate: f32, regularisation: f32) -> Pace {
        let filled = |memory: f32| 1.0 - memory.powf(number as f32);
        Pace { rate: rate * filled(VARIANCE_MEMORY).sqrt() / filled(MOMENTUM), regularisation }
    }
}

/// Numbers that are being fitted.
pub(super) struct Adam {
    pub values: Vec<Pair>,
    freedom: Freedom,
    means: Vec<Pair>,
    variances: Vec<Pair>,
}

impl Adam {
    pub fn new(length: usize, freedom: Freedom) -> Adam {
        let zeroes = vec![Pair::ZERO; length];
        Adam { values: zeroes.clone(), freedom, means: zeroes.clone(), variances: zeroes }
    }

    /// Moves the numbers against the gradient of the mean loss.
    pub fn step(&mut self, gradient: &[Pair], pace: Pace) {
        let (size, pull) =
            (pace.rate * self.freedom.step, 2.0 * pace.regularisation / self.freedom.range.powi(2));
        let moments = self.means.iter_mut().zip(&mut self.variances);
        for ((value, &slope), (mean, variance)) in self.values.iter_mut().zip(gradient).zip(moments)
        {
            let slope = slope + *value * pull + Pair::both(FLOOR);
            *mean += (slope - *mean) * (1.0 - MOMENTUM);
            *variance += (slope * slope - *variance) * (1.0 - VARIANCE_MEMORY);
            *value -=
                mean.zip(*variance, |mean, variance| mean / (variance.sqrt() + EPSILON)) * size;
        }
    }
}
