//! What the criteria made of the same material, or the same pawns and kings, before.

use shakmaty::Bitboard;

use super::sum::Sum;
use crate::{
    fitness::{
        params::Score,
        terms::{Scorer, activity, blend::Blends, describe_pawns_and_kings, material},
    },
    position::{Material, Position},
    recognise::Ending,
    util::{
        cpu::{Cpu, on_cpu, prefetch},
        memory::{HugeArray, boxed_array},
    },
};

const MATERIAL_BITS: u32 = 12;
const PAWN_ENTRIES: usize = 1 << 16;

#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct MaterialEntry {
    material: Material,
    pub score: Score,
    pub blends: Blends,
    pub ending: Option<Ending>,
}

impl MaterialEntry {
    #[cold]
    fn new(material: Material, scorer: &Scorer) -> MaterialEntry {
        let mut sum = Sum::new(&scorer.weighted);
        material::describe(material, &mut sum);
        activity::describe_material(material, &mut sum);
        let (score, blends) = (sum.score, Blends::new(material, &scorer.weighted));
        MaterialEntry { material, score, blends, ending: Ending::of(material) }
    }
}

pub struct MaterialCache(Box<[MaterialEntry; 1 << MATERIAL_BITS]>);

impl MaterialCache {
    pub fn new(scorer: &Scorer) -> MaterialCache {
        MaterialCache(boxed_array(MaterialEntry::new(Material::default(), scorer)))
    }

    #[inline(always)]
    pub fn entry(&mut self, material: Material, scorer: &Scorer) -> &MaterialEntry {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let index = material.key().wrapping_mul(GOLDEN_RATIO) >> (64 - MATERIAL_BITS);
        let entry = &mut self.0[index as usize];
        if entry.material != material {
            *entry = MaterialEntry::new(material, scorer);
        }
        entry
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct PawnEntry {
    key: u64,
    pub passed: Bitboard,
    pub score: Score,
}

impl PawnEntry {
    #[inline(never)]
    fn fill(&mut self, cpu: impl Cpu, position: &Position, scorer: &Scorer) {
        on_cpu!(cpu, {
            let (key, mut sum) = (position.pawn_and_king_key(), Sum::new(&scorer.weighted));
            let passed = describe_pawns_and_kings(position, &mut sum);
            *self = PawnEntry { key, passed, score: sum.score };
        });
    }
}

pub struct PawnCache(HugeArray<PawnEntry, PAWN_ENTRIES>);

impl PawnCache {
    pub fn new() -> PawnCache {
        PawnCache(HugeArray::new(PawnEntry::default()))
    }

    #[inline(always)]
    pub fn prefetch(&self, position: &Position) {
        prefetch(&self.0[position.pawn_and_king_key() as usize % PAWN_ENTRIES]);
    }

    #[inline(always)]
    pub fn entry(&mut self, cpu: impl Cpu, position: &Position, scorer: &Scorer) -> &PawnEntry {
        let key = position.pawn_and_king_key();
        let entry = &mut self.0[key as usize % PAWN_ENTRIES];
        if entry.key != key {
            entry.fill(cpu, position, scorer);
        }
        entry
    }
}
