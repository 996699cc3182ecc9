//! Correction history: how far the static eval has been from the search's result in similar positions.

use shakmaty::Color;

use super::{
    history::{HistoryEntry, PieceTo},
    tunables as t,
};
use crate::{
    position::Position,
    util::{cpu::prefetch, memory::boxed_array},
};

const KINDS: usize = 6;
const KEY_BITS: u32 = 14;
/// Divides the weighted entries into centipawns.
const GRAIN: i32 = 8192;
const MAX_BONUS: i32 = 4096;

/// A position's index in each table: by its pawns, by each side's pieces, and by the last move
/// alone, with the second last and with the fourth last.
#[derive(Clone, Copy, Default)]
pub(super) struct CorrectionKeys([u16; KINDS]);

impl CorrectionKeys {
    #[inline(always)]
    pub fn of(position: &Position, last_moves: [PieceTo; 3]) -> CorrectionKeys {
        let spread = |key: u64| key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - KEY_BITS);
        let [last, second_last, fourth_last] = last_moves.map(PieceTo::index);
        let keys = position.keys();
        let place = |key: u64| (key as u16) << 1 | position.turn() as u16;
        CorrectionKeys([
            place(keys.pawns()),
            place(keys.pieces(Color::Black)),
            place(keys.pieces(Color::White)),
            place(last as u64),
            place(spread((last * PieceTo::COUNT + second_last) as u64)),
            place(spread((last * PieceTo::COUNT + fourth_last) as u64)),
        ])
    }
}

const ENTRIES: usize = 2 << KEY_BITS;

pub(super) struct Corrections(Box<[[HistoryEntry; ENTRIES]; KINDS]>);

impl Default for Corrections {
    fn default() -> Corrections {
        Corrections(boxed_array([HistoryEntry::default(); _]))
    }
}

impl Corrections {
    pub fn clear(&mut self) {
        self.0.as_flattened_mut().fill(HistoryEntry::default());
    }

    /// Starts to load what [`Corrections::get`] will need.
    #[inline(always)]
    pub fn prefetch(&self, correction_keys: CorrectionKeys) {
        for (table, place) in self.0.iter().zip(correction_keys.0) {
            prefetch(&table[usize::from(place) % ENTRIES]);
        }
    }

    /// The centipawns to add to the fitness function's score.
    #[inline(always)]
    pub fn get(&self, correction_keys: CorrectionKeys) -> i32 {
        let at = |kind: usize| self.0[kind][usize::from(correction_keys.0[kind]) % ENTRIES].get();
        (at(0) * t::correction_pawns()
            + (at(1) + at(2)) * t::correction_pieces()
            + at(3) * t::correction_last_move()
            + at(4) * t::correction_moves()
            + at(5) * t::correction_distant_moves())
            / GRAIN
    }

    /// Notes that a search of `depth` came out `error` centipawns above the static eval.
    #[inline(always)]
    pub fn update(&mut self, correction_keys: CorrectionKeys, depth: i32, error: i32) {
        let bonus = (error * depth * t::correction_rate() / 8).clamp(-MAX_BONUS, MAX_BONUS);
        for (table, place) in self.0.iter_mut().zip(correction_keys.0) {
            table[usize::from(place) % ENTRIES].update(bonus);
        }
    }
}
