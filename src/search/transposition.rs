//! The transposition table (TT), shared by all threads without locks.
//!
//! A race can pair a key with another position's data, as a collision can. Both are harmless,
//! since moves are checked before use.

use std::sync::atomic::{AtomicU8, AtomicU16, AtomicU64, Ordering::Relaxed};

use super::value::{Bound, UNKNOWN, nearer_by};
use crate::{
    position::Move,
    util::{cpu::prefetch, memory},
};

const SLOTS: usize = 3;
const AGES: u8 = 32;
/// Keeps every stored depth above 0, which marks an empty slot.
const DEPTH_OFFSET: i32 = 2;

/// An entry this much deeper keeps its score against a new bound, off and on a principal variation.
const KEPT_DEPTH_LEAD: [i32; 2] = [4, 6];
/// The depth that an entry is thought to lose with each search.
const DEPTH_LOST_PER_SEARCH: i32 = 4;

/// What an earlier search found out about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TtEntry {
    pub mv: Move,
    pub score: i32,
    /// The fitness function's own score.
    pub raw_eval: i32,
    pub depth: i32,
    /// None where there is no score.
    pub bound: Option<Bound>,
    /// Whether the position has been on a principal variation.
    pub was_pv: bool,
}

impl TtEntry {
    pub const EMPTY: TtEntry = TtEntry {
        mv: Move::NONE,
        score: UNKNOWN,
        raw_eval: UNKNOWN,
        depth: -1,
        bound: None,
        was_pv: false,
    };

    /// Whether the stored score shows on which side of `threshold` the value lies.
    #[inline(always)]
    pub fn is_conclusive(&self, threshold: i32) -> bool {
        self.bound.is_some_and(|bound| bound.is_conclusive(self.score, threshold))
    }

    #[inline(always)]
    fn pack(self, age: u8) -> Packed {
        let flags =
            self.bound.map_or(0, |bound| bound as u8) | u8::from(self.was_pv) << 2 | age << 3;
        Packed(
            u64::from(self.mv.bits())
                | u64::from(self.score as u16) << 16
                | u64::from(self.raw_eval as u16) << 32
                | u64::from((self.depth + DEPTH_OFFSET) as u8) << 48
                | u64::from(flags) << 56,
        )
    }
}

#[derive(Clone, Copy)]
struct Packed(u64);

impl Packed {
    #[inline(always)]
    fn unpack(self) -> TtEntry {
        TtEntry {
            mv: Move::from_bits(self.0 as u16),
            score: ((self.0 >> 16) as i16).into(),
            raw_eval: ((self.0 >> 32) as i16).into(),
            depth: self.depth(),
            bound: match self.0 >> 56 & 3 {
                0 => None,
                1 => Some(Bound::Lower),
                2 => Some(Bound::Upper),
                _ => Some(Bound::Exact),
            },
            was_pv: self.0 >> 58 & 1 != 0,
        }
    }

    #[inline(always)]
    fn depth(self) -> i32 {
        i32::from((self.0 >> 48) as u8) - DEPTH_OFFSET
    }

    #[inline(always)]
    fn age(self) -> u8 {
        (self.0 >> 59) as u8
    }

    /// What is kept when `new` is found for the same position.
    #[inline(always)]
    fn updated_by(self, new: Packed) -> Packed {
        const MOVE: u64 = 0xffff;
        let TtEntry { mv, depth, bound, was_pv, .. } = new.unpack();
        let far_deeper = self.depth() >= depth + KEPT_DEPTH_LEAD[usize::from(was_pv)];
        let stays = far_deeper && self.age() == new.age() && bound != Some(Bound::Exact);
        let (scores, best) =
            (if stays { self } else { new }, if mv.is_some() { new } else { self });
        Packed(scores.0 & !MOVE | best.0 & MOVE)
    }

    /// How many searches ago it was stored.
    #[inline(always)]
    fn staleness(self, age: u8) -> i32 {
        (age.wrapping_sub(self.age()) % AGES).into()
    }
}

/// Half a cache line.
#[derive(Default)]
#[repr(align(32))]
struct Cluster {
    data: [AtomicU64; SLOTS],
    keys: [AtomicU16; SLOTS],
}

/// The memory for a table could not be allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{megabytes} MB of memory is not available")]
pub struct TableError {
    megabytes: usize,
}

/// The results of earlier searches, by position.
pub struct TranspositionTable {
    clusters: Vec<Cluster>,
    age: AtomicU8,
}

impl TranspositionTable {
    /// An empty table of this size, and at least 1 MB.
    pub fn new(megabytes: usize) -> Result<TranspositionTable, TableError> {
        let length = megabytes.max(1).checked_mul((1 << 20) / size_of::<Cluster>());
        let clusters = length.and_then(memory::huge_vec).ok_or(TableError { megabytes })?;
        Ok(TranspositionTable { clusters, age: AtomicU8::new(0) })
    }

    /// Forgets everything.
    pub fn clear(&self) {
        self.age.store(0, Relaxed);
        for cluster in &self.clusters {
            cluster.data.iter().for_each(|data| data.store(0, Relaxed));
            cluster.keys.iter().for_each(|key| key.store(0, Relaxed));
        }
    }

    /// Marks what is stored as older than what the next search will find.
    pub fn new_search(&self) {
        self.age.store((self.age.load(Relaxed) + 1) % AGES, Relaxed);
    }

    /// How much the present search has filled, in thousandths.
    pub(super) fn hashfull(&self) -> u32 {
        let age = self.age.load(Relaxed);
        let sample = self.clusters.iter().flat_map(|cluster| &cluster.data).take(1000);
        let fresh = |data: &Packed| data.0 != 0 && data.staleness(age) == 0;
        sample.map(|data| Packed(data.load(Relaxed))).filter(fresh).count() as u32
    }

    #[inline(always)]
    fn cluster(&self, key: u64) -> &Cluster {
        &self.clusters[((u128::from(key) * self.clusters.len() as u128) >> 64) as usize]
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch(self.cluster(key));
    }

    /// What is known of the position with this key, which is `ply` plies from the root.
    #[inline(always)]
    pub(super) fn probe(&self, key: u64, ply: usize) -> TtEntry {
        let cluster = self.cluster(key);
        let Some(slot) = cluster.slot_of(key as u16) else { return TtEntry::EMPTY };
        match cluster.data[slot].load(Relaxed) {
            0 => TtEntry::EMPTY,
            data => {
                let entry = Packed(data).unpack();
                TtEntry { score: nearer_by(entry.score, -(ply as i32)), ..entry }
            }
        }
    }

    /// Whether a search has been to the position with this key.
    #[cfg(feature = "train")]
    pub fn contains(&self, key: u64) -> bool {
        self.probe(key, 0) != TtEntry::EMPTY
    }

    /// Stores `entry` over the position's old one, or else over the shallowest and stalest.
    #[inline(always)]
    pub(super) fn store(&self, key: u64, ply: usize, entry: TtEntry) {
        let entry = TtEntry { score: nearer_by(entry.score, ply as i32), ..entry };
        self.cluster(key).store(key as u16, entry.pack(self.age.load(Relaxed)));
    }
}

impl Cluster {
    #[inline(always)]
    fn slot_of(&self, key: u16) -> Option<usize> {
        // One branch is easier to predict than one for each slot.
        let has_key = |slot: usize| u32::from(self.keys[slot].load(Relaxed) == key) << slot;
        let matches: u32 = (0..SLOTS).map(has_key).sum();
        (matches != 0).then(|| matches.trailing_zeros() as usize)
    }

    #[inline(never)]
    fn store(&self, key: u16, new: Packed) {
        let load = |slot: usize| Packed(self.data[slot].load(Relaxed));
        if let Some(slot) = self.slot_of(key) {
            return self.data[slot].store(load(slot).updated_by(new).0, Relaxed);
        }
        let worth = |old: Packed| old.depth() - DEPTH_LOST_PER_SEARCH * old.staleness(new.age());
        let slot = (0..SLOTS).min_by_key(|&slot| worth(load(slot))).unwrap_or(0);
        self.keys[slot].store(key, Relaxed);
        self.data[slot].store(new.0, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at_depth(depth: i32) -> TtEntry {
        TtEntry { score: depth, depth, bound: Some(Bound::Lower), ..TtEntry::EMPTY }
    }

    /// Small keys all fall in the first cluster.
    fn depths(table: &TranspositionTable) -> Vec<i32> {
        (1..=5).map(|key| table.probe(key, 0).depth).collect()
    }

    #[test]
    fn a_full_cluster_gives_up_its_shallowest_entry_and_in_time_its_oldest() {
        let table = TranspositionTable::new(1).unwrap();
        for (key, depth) in [(1, 9), (2, 3), (3, 12), (4, 1)] {
            table.store(key, 0, at_depth(depth));
        }
        assert_eq!(depths(&table), [9, -1, 12, 1, -1]);
        (0..5).for_each(|_| table.new_search());
        table.store(4, 0, at_depth(2));
        table.store(5, 0, at_depth(1));
        assert_eq!(depths(&table), [-1, -1, 12, 2, 1]);
    }

    #[test]
    fn a_shallow_bound_keeps_a_far_deeper_score_and_its_move() {
        let (table, mv) = (TranspositionTable::new(1).unwrap(), Move::from_bits(0x123));
        table.store(1, 0, TtEntry { mv, ..at_depth(12) });
        table.store(1, 0, at_depth(2));
        assert_eq!(table.probe(1, 0), TtEntry { mv, ..at_depth(12) });
        table.store(1, 0, at_depth(11));
        assert_eq!(table.probe(1, 0), TtEntry { mv, ..at_depth(11) });
    }
}
