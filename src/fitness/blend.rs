//! From a middlegame and an endgame sum to one score in centipawns.

use shakmaty::Color;

use super::{
    FULL_PHASE, Fitness, GRAIN, Score, phase,
    scale::{self, Scale},
};
use crate::position::{Material, Position};

impl Fitness {
    /// How scores become centipawns with this material.
    pub(super) fn blends(&self, material: Material) -> Blends {
        let phase = phase(material);
        let scale = |leader, both_wings| match scale::by_material(material, leader, both_wings) {
            Scale::Fixed(percent) => (i32::from(percent) * GRAIN * FULL_PHASE) as i16,
            Scale::Tuned(term) => self.weight(term).taper(phase) as i16,
        };
        let scales = [Color::Black, Color::White]
            .map(|leader| [false, true].map(|both_wings| scale(leader, both_wings)));
        Blends { phase: phase as u8, scales }
    }
}

/// The [`Blend`]s of one material.
#[derive(Clone, Copy)]
pub(super) struct Blends {
    phase: u8,
    /// By the leader, and whether there are pawns on both wings.
    scales: [[i16; 2]; 2],
}

impl Blends {
    /// The one for a position whose criteria add up to `sum`, from White's side.
    #[inline(always)]
    pub(super) fn of(&self, position: &Position, sum: Score) -> Blend {
        let phase = self.phase.into();
        let leader = Color::from_white(sum.taper(phase) >= 0);
        let both_wings = scale::has_both_wings(position);
        Blend { phase, scale: self.scales[leader as usize][usize::from(both_wings)].into() }
    }
}

/// Turns a [`Score`] into centipawns, by the game's phase and how drawish the material is.
#[derive(Clone, Copy)]
pub(super) struct Blend {
    phase: i32,
    scale: i64,
}

impl Blend {
    /// Undoes two tapers, two grains, the scale's percent and the weighting's.
    const DIVISOR: i64 = (FULL_PHASE as i64 * GRAIN as i64 * 100).pow(2);

    #[inline(always)]
    pub(super) fn centipawns(self, score: Score) -> i32 {
        (score.taper(self.phase) * self.scale / Blend::DIVISOR) as i32
    }

    pub(super) fn exact_centipawns(self, [middle, end]: [f64; 2]) -> f64 {
        let tapered = middle * f64::from(self.phase) + end * f64::from(FULL_PHASE - self.phase);
        tapered * self.scale as f64 / Blend::DIVISOR as f64
    }
}
