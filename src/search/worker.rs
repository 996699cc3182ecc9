//! One thread's search: its stack, making and unmaking moves, and polling for a stop.

use std::{
    ops::{Index, IndexMut},
    sync::atomic::Ordering::Relaxed,
};

use arrayvec::ArrayVec;
use shakmaty::Bitboard;

use super::{
    Job, Statistics, ThreadKind, TranspositionTable,
    correction::{CorrectionKeys, Corrections},
    history::{Context, Histories, PieceTo},
    time_manager::TimeManager,
    value::{MAX_PLY, UNKNOWN},
};
use crate::{
    fitness::{Accumulator, Evaluator},
    position::{Move, Position},
    recognise::{self, Desperados},
    util::cpu::{Cpu, on_cpu},
};

/// The clock and the stop flag are checked every this many nodes.
const POLL_INTERVAL: u64 = 512;
/// The first iteration may take this many nodes whatever the limits, so that there is a move.
const FIRST_ITERATION_NODES: u64 = 10_000;

/// What a worker uses that outlives the search.
pub(super) struct Memory<'a> {
    pub tt: &'a TranspositionTable,
    pub evaluator: &'a mut Evaluator,
    pub histories: &'a mut Histories,
    pub corrections: &'a mut Corrections,
}

/// What the search remembers about one position of the present line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct StackEntry {
    pub correction_keys: CorrectionKeys,
    /// The static eval, which is only an estimate after a lazy eval, or `UNKNOWN` in check.
    pub static_eval: i32,
    /// The squares that the enemy attacks, once the node has begun to search its moves.
    pub threatened: Bitboard,
    /// The move being searched, or none for a null move.
    pub mv: Move,
    pub piece_to: PieceTo,
    /// What it wins before any reply, in centipawns.
    pub gain: i16,
    /// Its place in the order, from 1.
    pub move_number: i32,
    /// The plies by which it is reduced.
    pub reduction: i32,
    /// How often positions at this ply have been cut off lately.
    pub cutoffs: i32,
    /// The index of the first earlier key that this position could repeat.
    pub first_key: usize,
}

impl StackEntry {
    /// Whether the move being searched is a quiet one, and not a null move.
    #[inline(always)]
    pub fn is_quiet(&self) -> bool {
        self.mv.is_some() && !self.mv.is_noisy()
    }
}

/// The search stack. Looking back past the root wraps around to entries that are never written.
pub(super) struct Stack([StackEntry; 256]);

impl Stack {
    #[inline(always)]
    pub fn before(&self, ply: usize, back: usize) -> &StackEntry {
        &self[ply.wrapping_sub(back)]
    }

    /// What the history of a quiet move at `ply` depends on.
    #[inline(always)]
    pub fn context(&self, ply: usize) -> Context {
        let piece_to = |back| self.before(ply, back).piece_to;
        Context {
            threatened: self[ply].threatened,
            earlier: [piece_to(1), piece_to(2), piece_to(4)],
        }
    }
}

impl Index<usize> for Stack {
    type Output = StackEntry;

    #[inline(always)]
    fn index(&self, ply: usize) -> &StackEntry {
        &self.0[usize::from(ply as u8)]
    }
}

impl IndexMut<usize> for Stack {
    #[inline(always)]
    fn index_mut(&mut self, ply: usize) -> &mut StackEntry {
        &mut self.0[usize::from(ply as u8)]
    }
}

pub(super) struct Worker<'a, C> {
    pub cpu: C,
    pub job: &'a Job,
    pub kind: ThreadKind,
    pub tt: &'a TranspositionTable,
    pub evaluator: &'a mut Evaluator,
    pub histories: &'a mut Histories,
    pub corrections: &'a mut Corrections,
    pub time_manager: TimeManager,
    pub stack: Stack,
    pub accumulator: Accumulator,
    /// The principal variation from each ply.
    pub pv: Vec<ArrayVec<Move, MAX_PLY>>,
    /// The keys of the game and of the line, without the present position.
    keys: Vec<u64>,
    desperados: Desperados,
    /// What is added to the static eval at even and at odd plies.
    pub contempt: [i32; 2],
    /// The most pieces in a position that is probed, or 0 without tablebases.
    pub tablebase_pieces: usize,
    /// A search for a mate prunes nothing, since mates hide behind sacrifices and zugzwang.
    pub prunes: bool,
    pub root_depth: i32,
    pub selective_depth: usize,
    /// While a null move is being verified, no other is tried before this ply.
    pub null_move_min_ply: usize,
    pub nodes: u64,
    shared_nodes: u64,
    next_poll: u64,
    pub stopped: bool,
}

impl<'a, C: Cpu> Worker<'a, C> {
    pub fn new(cpu: C, job: &'a Job, kind: ThreadKind, memory: Memory<'a>) -> Self {
        let Memory { tt, evaluator, histories, corrections } = memory;
        let correction_keys = CorrectionKeys::of(job.game.position(), [PieceTo::NONE; 3]);
        let entry = StackEntry { correction_keys, static_eval: UNKNOWN, ..StackEntry::default() };
        Worker {
            accumulator: evaluator.accumulator(job.game.position()),
            cpu,
            job,
            kind,
            tt,
            evaluator,
            histories,
            corrections,
            time_manager: TimeManager::new(&job.limits),
            stack: Stack([entry; _]),
            pv: vec![ArrayVec::new(); MAX_PLY + 1],
            keys: job.game.earlier_keys().to_vec(),
            contempt: [job.contempt, -job.contempt],
            desperados: Desperados::default(),
            tablebase_pieces: job.tablebase.as_ref().map_or(0, |tables| tables.max_pieces()),
            prunes: job.limits.mate.is_none(),
            root_depth: 0,
            selective_depth: 0,
            null_move_min_ply: 0,
            nodes: 0,
            shared_nodes: 0,
            next_poll: 0,
            stopped: false,
        }
    }

    /// Plays `mv` on `next`, which must be a copy of `position`. Returning the new position would
    /// copy it twice. Each call needs a [`Worker::unmake_move`].
    #[inline(always)]
    pub fn make_move(&mut self, position: &Position, ply: usize, mv: Move, next: &mut Position) {
        on_cpu!(self.cpu, self.play(position, ply, mv, next));
    }

    #[inline(always)]
    fn play(&mut self, position: &Position, ply: usize, mv: Move, next: &mut Position) {
        next.play(mv);
        // The move picker has asked for this already, but a sibling's subtree may have evicted it.
        self.tt.prefetch(next.table_key());
        self.evaluator.prefetch(next);
        let entry = &mut self.stack[ply];
        (entry.mv, entry.piece_to) = (mv, PieceTo::of(position, mv));
        entry.gain = position.immediate_gain(mv) as i16;
        let first_key = entry.first_key;
        self.set_correction_keys(next, ply + 1);
        self.accumulator.push(position, mv);
        self.stack[ply + 1].first_key = first_key;
        self.keys.push(position.key());
        self.nodes += 1;
    }

    /// Plays a null move, across which nothing counts as a repetition.
    #[inline(always)]
    pub fn make_null_move(&mut self, position: &Position, ply: usize) -> Position {
        let next = position.after_pass();
        self.tt.prefetch(next.table_key());
        (self.stack[ply].mv, self.stack[ply].piece_to) = (Move::NONE, PieceTo::NONE);
        self.stack[ply].gain = 0;
        self.keys.push(position.key());
        self.accumulator.push(position, Move::NONE);
        self.stack[ply + 1].first_key = self.keys.len();
        self.set_correction_keys(&next, ply + 1);
        next
    }

    #[inline(always)]
    fn set_correction_keys(&mut self, position: &Position, ply: usize) {
        let piece_to = |back| self.stack.before(ply, back).piece_to;
        let correction_keys = CorrectionKeys::of(position, [piece_to(1), piece_to(2), piece_to(4)]);
        self.corrections.prefetch(correction_keys);
        self.stack[ply].correction_keys = correction_keys;
    }

    #[inline(always)]
    pub fn unmake_move(&mut self) {
        self.keys.pop();
        self.accumulator.pop();
    }

    #[inline(always)]
    pub fn is_draw(&self, position: &Position, ply: usize) -> bool {
        recognise::is_certain_draw(position)
            || recognise::is_repetition(position, self.earlier_keys(ply), ply)
    }

    #[inline(always)]
    pub fn can_repeat(&self, position: &Position, ply: usize) -> bool {
        recognise::can_repeat(position, self.earlier_keys(ply), ply)
    }

    #[cold]
    pub fn draws_by_stalemate(&mut self, position: &Position) -> bool {
        // This can take as long as thousands of nodes, so check the clock next.
        self.next_poll = self.nodes;
        self.desperados.draws(position)
    }

    #[inline(always)]
    fn earlier_keys(&self, ply: usize) -> &[u64] {
        &self.keys[self.stack[ply].first_key..]
    }

    /// Makes `mv`, followed by the best line after it, the best line from `ply`.
    #[inline(never)]
    pub fn update_pv(&mut self, ply: usize, mv: Move) {
        if let [own, rest, ..] = &mut self.pv[ply..] {
            own.clear();
            own.push(mv);
            own.extend(rest.iter().copied());
        }
    }

    #[inline(always)]
    pub fn must_stop(&mut self) -> bool {
        if self.nodes >= self.next_poll {
            self.poll();
        }
        self.stopped
    }

    #[cold]
    fn poll(&mut self) {
        let signals = &self.job.signals;
        let nodes_left =
            self.job.limits.nodes.unwrap_or(u64::MAX).saturating_sub(self.share_nodes());
        self.next_poll = self.nodes + nodes_left.clamp(1, POLL_INTERVAL);
        let limited =
            self.kind == ThreadKind::Main && (nodes_left == 0 || self.time_manager.is_up(signals));
        let has_a_move = self.root_depth > 1 || self.nodes > FIRST_ITERATION_NODES;
        self.stopped |= has_a_move && (limited || signals.is_stopped());
    }

    /// Adds this thread's new nodes to the total of all threads, and returns that.
    pub fn share_nodes(&mut self) -> u64 {
        let new = self.nodes - std::mem::replace(&mut self.shared_nodes, self.nodes);
        self.job.signals.nodes.fetch_add(new, Relaxed) + new
    }

    pub fn statistics(&mut self) -> Statistics {
        Statistics {
            nodes: self.share_nodes(),
            elapsed: self.job.signals.elapsed(),
            hashfull: self.tt.hashfull(),
            tablebase_hits: self.job.signals.tablebase_hits(),
        }
    }
}
