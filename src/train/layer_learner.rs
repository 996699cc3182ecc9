//! Turns a gradient into new effects on one role's values.

use super::{
    adam::{Adam, Freedom, Pace},
    layer::{Board, RoleLayer},
};
use crate::fitness::params::effects::{BASE, FLOOR, PIECE_ROWS};

const OWN: Freedom = Freedom { step: 0.005, range: 0.5 };
const COMMON: Freedom = Freedom { step: 0.008, range: 1.0 };
const SHARED: Freedom = Freedom { step: 0.004, range: 4.0 };
const BASES: Freedom = Freedom { step: 0.015, range: 10.0 };
const FLOORS: Freedom = Freedom { step: 0.1, range: 20.0 };

/// The largest effect. A full board's sum then stays within sixteen bits in any likely position.
const LARGEST: f32 = 16.0;
/// In centipawns. It keeps a square that counts for nothing from being left out of the fit for good.
const LEAST_FLOOR: f32 = 1.0;

/// The files or ranks that one square can be from another, from -7 to 7.
const OFFSETS: usize = 15;

/// An effect is where it started, plus three changes. One is its own, and one is common to all places of
/// the king. The third is shared by all the effects of the same piece at the same distance and direction.
/// A pawn that guards a square then does much the same all over the board, which takes less data and
/// gives smoother maps.
pub(super) struct LayerLearner {
    start: Vec<Board>,
    own: Adam<Board>,
    common: Adam<Board>,
    /// By the piece, the files apart and the ranks apart.
    shared: Adam<[f32; OFFSETS]>,
    bases: Adam<Board>,
    floors: Adam<Board>,
}

/// For each file of a row's board, its place among the shared changes and the first rank there.
#[inline(always)]
fn shared_places(row: usize) -> impl Iterator<Item = (usize, usize)> {
    let (piece, from_file, from_rank) = (row / 64, row / 8 % 8, row % 8);
    (0..8).map(move |file| (piece * OFFSETS + 7 + file - from_file, 7 - from_rank))
}

impl LayerLearner {
    pub fn new(start: &RoleLayer) -> LayerLearner {
        LayerLearner {
            start: start.to_vec(),
            own: Adam::new(BASE, OWN),
            common: Adam::new(PIECE_ROWS, COMMON),
            shared: Adam::new(PIECE_ROWS / 64 * OFFSETS, SHARED),
            bases: Adam::new(1, BASES),
            floors: Adam::new(1, FLOORS),
        }
    }

    /// Takes a step against `gradient`, and writes the new effects to `layer`.
    #[inline(always)]
    pub fn step(&mut self, gradient: &RoleLayer, pace: Pace, layer: &mut RoleLayer) {
        let mut common_slopes = vec![Board::default(); PIECE_ROWS];
        let mut shared_slopes = vec![[0.0; OFFSETS]; self.shared.values.len()];
        for (row, common) in common_slopes.iter_mut().enumerate() {
            for own in (row..BASE).step_by(PIECE_ROWS) {
                common.add_times(&gradient[own], 1.0);
            }
            for ((place, rank), slopes) in shared_places(row).zip(common.0.as_chunks::<8>().0) {
                let sums = shared_slopes[place][rank..][..8].iter_mut();
                sums.zip(slopes).for_each(|(sum, slope)| *sum += slope);
            }
        }
        self.own.step(&gradient[..BASE], pace);
        self.common.step(&common_slopes, pace);
        self.shared.step(&shared_slopes, pace);
        for (row, &(mut change)) in self.common.values.iter().enumerate() {
            for ((place, rank), file) in shared_places(row).zip(change.0.as_chunks_mut::<8>().0) {
                let shared = &self.shared.values[place][rank..][..8];
                file.iter_mut().zip(shared).for_each(|(change, shared)| *change += shared);
            }
            for row in (row..BASE).step_by(PIECE_ROWS) {
                let (start, own) = (&self.start[row].0, &self.own.values[row].0);
                for (lane, effect) in layer[row].0.iter_mut().enumerate() {
                    *effect = (start[lane] + own[lane] + change.0[lane]).clamp(-LARGEST, LARGEST);
                }
            }
        }
        for (row, adam, least) in
            [(BASE, &mut self.bases, f32::MIN), (FLOOR, &mut self.floors, LEAST_FLOOR)]
        {
            adam.step(&gradient[row..=row], pace);
            let changes = adam.values[0].0.iter_mut().zip(&self.start[row].0);
            for (weight, (change, start)) in layer[row].0.iter_mut().zip(changes) {
                *change = change.max(least - start);
                *weight = start + *change;
            }
        }
    }

    /// All that it has learnt.
    pub fn state(&mut self) -> impl Iterator<Item = &mut f32> {
        let rows = [&mut self.own, &mut self.common, &mut self.bases, &mut self.floors];
        rows.into_iter().flat_map(Adam::state).chain(self.shared.state())
    }
}
