//! From a middlegame and an endgame sum to one score in centipawns.

use shakmaty::Color;

use super::material::{
    phase,
    scale::{self, Scale},
};
use crate::{
    fitness::params::{FULL_PHASE, GRAIN, Score, Weighted},
    position::{Material, Position},
};

/// The [`Blend`]s of one material.
#[derive(Clone, Copy)]
pub struct Blends {
    phase: u8,
    /// By the leader, and whether there are pawns on both wings.
    scales: [[i16; 2]; 2],
}

impl Blends {
    /// How scores become centipawns with this material.
    pub fn new(material: Material, weighted: &Weighted) -> Blends {
        let phase = phase(material);
        let scale = |leader, both_wings| match scale::by_material(material, leader, both_wings) {
            Scale::Fixed(percent) => fixed(percent),
            Scale::Tuned(term) => weighted[term].taper(phase) as i16,
        };
        let scales = [Color::Black, Color::White]
            .map(|leader| [false, true].map(|both_wings| scale(leader, both_wings)));
        Blends { phase: phase as u8, scales }
    }

    /// How far the game is from the ending.
    #[inline(always)]
    pub fn phase(&self) -> i32 {
        self.phase.into()
    }

    /// The one for a position whose criteria add up to `sum`, from White's side.
    #[inline(always)]
    pub fn of(&self, position: &Position, sum: Score) -> Blend {
        let phase = self.phase();
        let leader = Color::from_white(sum.taper(phase) >= 0);
        let both_wings = scale::has_both_wings(position);
        if scale::has_wrong_bishop(position, leader) {
            return Blend { phase, scale: fixed(scale::WRONG_BISHOP).into() };
        }
        Blend { phase, scale: self.scales[leader as usize][usize::from(both_wings)].into() }
    }
}

/// A percent in the units of a tapered weight.
fn fixed(percent: u8) -> i16 {
    (i32::from(percent) * GRAIN * FULL_PHASE) as i16
}

/// Turns a [`Score`] into centipawns, by the game's phase and how drawish the material is.
#[derive(Clone, Copy)]
pub struct Blend {
    phase: i32,
    scale: i64,
}

impl Blend {
    /// Undoes two tapers, two grains, the scale's percent and the weighting's.
    const DIVISOR: i64 = (FULL_PHASE as i64 * GRAIN as i64 * 100).pow(2);

    #[inline(always)]
    pub fn centipawns(self, score: Score) -> i32 {
        (score.taper(self.phase) * self.scale / Blend::DIVISOR) as i32
    }

    pub fn exact_centipawns(self, [middle, end]: [f64; 2]) -> f64 {
        let tapered = middle * f64::from(self.phase) + end * f64::from(FULL_PHASE - self.phase);
        tapered * self.scale as f64 / Blend::DIVISOR as f64
    }
}
