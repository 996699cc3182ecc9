//! Turns a gradient into new effects.

use super::{
    adam::{Adam, Freedom, Pace},
    layer::{Layer, RealRow},
};
use crate::fitness::params::effects::{BASE, FLOOR, PIECE_ROWS};

const OWN: Freedom = Freedom { step: 0.012, range: 1.0 };
const SHARED: Freedom = Freedom { step: 0.005, range: 4.0 };
const BASES: Freedom = Freedom { step: 0.015, range: 10.0 };
const FLOORS: Freedom = Freedom { step: 0.1, range: 20.0 };

/// The largest effect. A full board's sum then stays within sixteen bits in any likely position.
const LARGEST: f32 = 16.0;
/// In centipawns. It keeps a square that counts for nothing from being left out of the fit for good.
const LEAST_FLOOR: f32 = 1.0;

/// The files or ranks that one square can be from another, from -7 to 7.
const OFFSETS: usize = 15;

/// An effect is where it started, plus its own change, plus one that it shares with all the effects of
/// the same piece on the same role at the same distance and direction. A pawn that guards a square
/// then does much the same all over the board, which takes less data and gives smoother maps.
pub(super) struct LayerLearner {
    start: Vec<RealRow>,
    own: Adam<RealRow>,
    /// By the piece, the role, the files apart and the ranks apart.
    shared: Adam<[f32; OFFSETS]>,
    bases: Adam<RealRow>,
    floors: Adam<RealRow>,
}

/// Shows each file of a row's boards, with its place among the shared changes and the first rank there.
#[inline(always)]
fn for_each_file(row: usize, mut visit: impl FnMut((usize, usize), (usize, usize))) {
    let (piece, from_file, from_rank) = (row / 64, row / 8 % 8, row % 8);
    for role in 0..6 {
        for file in 0..8 {
            visit(
                (role, 8 * file),
                ((6 * piece + role) * OFFSETS + 7 + file - from_file, 7 - from_rank),
            );
        }
    }
}

impl LayerLearner {
    pub fn new(start: &Layer) -> LayerLearner {
        LayerLearner {
            start: start.0.to_vec(),
            own: Adam::new(PIECE_ROWS, OWN),
            shared: Adam::new(PIECE_ROWS / 64 * 6 * OFFSETS, SHARED),
            bases: Adam::new(1, BASES),
            floors: Adam::new(1, FLOORS),
        }
    }

    /// Takes a step against `gradient`, and writes the new effects to `layer`.
    pub fn step(&mut self, gradient: &Layer, pace: Pace, layer: &mut Layer) {
        let mut shared_slopes = vec![[0.0; OFFSETS]; self.shared.values.len()];
        for (row, slopes) in gradient.0[..PIECE_ROWS].iter().enumerate() {
            for_each_file(row, |(role, lane), (place, rank)| {
                let sums = shared_slopes[place][rank..][..8].iter_mut();
                sums.zip(&slopes.0[role][lane..][..8]).for_each(|(sum, slope)| *sum += slope);
            });
        }
        self.shared.step(&shared_slopes, pace);
        self.own.step(&gradient.0[..PIECE_ROWS], pace);
        for (row, effects) in layer.0[..PIECE_ROWS].iter_mut().enumerate() {
            for_each_file(row, |(role, lane), (place, rank)| {
                let shared = &self.shared.values[place][rank..][..8];
                let (start, own) = (&self.start[row].0[role], &self.own.values[row].0[role]);
                let (start, own) = (&start[lane..][..8], &own[lane..][..8]);
                for (rank, effect) in effects.0[role][lane..][..8].iter_mut().enumerate() {
                    *effect = (start[rank] + own[rank] + shared[rank]).clamp(-LARGEST, LARGEST);
                }
            });
        }
        for (row, adam, least) in
            [(BASE, &mut self.bases, f32::MIN), (FLOOR, &mut self.floors, LEAST_FLOOR)]
        {
            adam.step(&gradient.0[row..=row], pace);
            let changes = adam.values[0].as_mut().iter_mut().zip(self.start[row].as_ref());
            for (weight, (change, start)) in layer.0[row].as_mut().iter_mut().zip(changes) {
                *change = change.max(least - start);
                *weight = start + *change;
            }
        }
    }

    /// All that it has learnt.
    pub fn state(&mut self) -> impl Iterator<Item = &mut f32> {
        let rows = [&mut self.own, &mut self.bases, &mut self.floors];
        rows.into_iter().flat_map(Adam::state).chain(self.shared.state())
    }
}
