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

/// Numbers that are being fitted, in groups of the type `T`.
pub(super) struct Adam<T = Pair> {
    pub values: Vec<T>,
    freedom: Freedom,
    means: Vec<T>,
    variances: Vec<T>,
}

impl<T: Clone + Default + AsRef<[f32]> + AsMut<[f32]>> Adam<T> {
    pub fn new(length: usize, freedom: Freedom) -> Adam<T> {
        let zeroes = vec![T::default(); length];
        Adam { values: zeroes.clone(), freedom, means: zeroes.clone(), variances: zeroes }
    }

    /// Moves the numbers against the gradient of the mean loss.
    #[inline(always)]
    pub fn step(&mut self, gradient: &[T], pace: Pace) {
        let (size, pull) =
            (pace.rate * self.freedom.step, 2.0 * pace.regularisation / self.freedom.range.powi(2));
        let moments = self.means.iter_mut().zip(&mut self.variances);
        for ((values, slopes), (means, variances)) in
            self.values.iter_mut().zip(gradient).zip(moments)
        {
            let moments = means.as_mut().iter_mut().zip(variances.as_mut());
            for ((value, slope), (mean, variance)) in
                values.as_mut().iter_mut().zip(slopes.as_ref()).zip(moments)
            {
                let slope = slope + *value * pull + FLOOR;
                *mean += (slope - *mean) * (1.0 - MOMENTUM);
                *variance += (slope * slope - *variance) * (1.0 - VARIANCE_MEMORY);
                *value -= *mean / (variance.sqrt() + EPSILON) * size;
            }
        }
    }

    /// All that its steps have changed.
    pub fn state(&mut self) -> impl Iterator<Item = &mut f32> {
        let groups = [&mut self.values, &mut self.means, &mut self.variances].into_iter().flatten();
        groups.flat_map(|group| group.as_mut())
    }
}
