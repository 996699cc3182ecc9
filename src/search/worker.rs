//! One thread's search: the line that it is in, and its link to the outside.

use std::{
    ops::{Index, IndexMut},
    sync::atomic::Ordering::Relaxed,
};

use arrayvec::ArrayVec;
use shakmaty::Bitboard;

use super::{
    Duty, Job, Statistics, TranspositionTable,
    clock::Budget,
    correction::{CorrectionKeys, Corrections},
    history::{Context, Histories, PieceTo},
    value::{MAX_PLY, UNKNOWN},
};
use crate::{
    fitness::{Accumulator, Evaluator},
    position::{Move, Position},
    recognise::{self, Desperados},
    util::cpu::Cpu,
};

/// The nodes between two looks at the clock and the signals.
const POLL_INTERVAL: u64 = 512;
/// The first iteration may take this many nodes whatever the limits, so that there is a move.
const FIRST_ITERATION_NODES: u64 = 10_000;

/// What a worker uses that outlives the search.
pub(super) struct Memory<'a> {
    pub table: &'a TranspositionTable,
    pub evaluator: &'a mut Evaluator,
    pub histories: &'a mut Histories,
    pub corrections: &'a mut Corrections,
}

/// What the search remembers about one position of the present line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Frame {
    pub correction_keys: CorrectionKeys,
    /// The corrected score of the position as it stands, or `UNKNOWN` in check. A leaf may guess it.
    pub static_eval: i32,
    /// The squares that the enemy attacks, once the node has begun to search its moves.
    pub threatened: Bitboard,
    /// The move being searched, or none for a pass.
    pub mv: Move,
    pub piece_to: PieceTo,
    /// What it wins before any reply, in centipawns.
    pub gain: i16,
    /// Its place in the order, from 1.
    pub move_number: i32,
    /// The half-moves by which it is reduced.
    pub reduction: i32,
    /// The last quiet move that refuted a sibling of this position.
    pub killer: Move,
    /// How often positions at this ply have been cut off lately.
    pub cutoffs: i32,
    /// The first key that this position could repeat.
    pub first_key: usize,
}

/// A frame for each ply. Looking back past the root wraps round to frames that are never used.
pub(super) struct Frames([Frame; 256]);

impl Frames {
    #[inline(always)]
    pub fn before(&self, ply: usize, back: usize) -> &Frame {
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

impl Index<usize> for Frames {
    type Output = Frame;

    #[inline(always)]
    fn index(&self, ply: usize) -> &Frame {
        &self.0[usize::from(ply as u8)]
    }
}

impl IndexMut<usize> for Frames {
    #[inline(always)]
    fn index_mut(&mut self, ply: usize) -> &mut Frame {
        &mut self.0[usize::from(ply as u8)]
    }
}

pub(super) struct Worker<'a, C> {
    pub cpu: C,
    pub job: &'a Job,
    pub duty: Duty,
    pub table: &'a TranspositionTable,
    pub evaluator: &'a mut Evaluator,
    pub histories: &'a mut Histories,
    pub corrections: &'a mut Corrections,
    pub budget: Budget,
    pub frames: Frames,
    pub accumulator: Accumulator,
    /// The best line from each ply.
    pub variations: Vec<ArrayVec<Move, MAX_PLY>>,
    /// The keys of the game and of the line, without the present position.
    keys: Vec<u64>,
    desperados: Desperados,
    /// What is added to the static eval at even and at odd plies.
    pub contempt: [i32; 2],
    /// 0 without tablebases.
    pub tablebase_men: usize,
    /// A search for a mate prunes nothing, since mates hide behind sacrifices and zugzwang.
    pub prunes: bool,
    pub iteration: i32,
    pub deepest_ply: usize,
    /// No pass is tried before this ply, while a null move is being verified.
    pub first_passing_ply: usize,
    pub nodes: u64,
    shared_nodes: u64,
    next_poll: u64,
    pub stopped: bool,
}

impl<'a, C: Cpu> Worker<'a, C> {
    pub fn new(cpu: C, job: &'a Job, duty: Duty, memory: Memory<'a>) -> Self {
        let Memory { table, evaluator, histories, corrections } = memory;
        let frame = Frame {
            correction_keys: CorrectionKeys::of(job.game.position(), [PieceTo::NONE; 3]),
            static_eval: UNKNOWN,
            threatened: Bitboard::EMPTY,
            mv: Move::NONE,
            piece_to: PieceTo::NONE,
            gain: 0,
            move_number: 0,
            reduction: 0,
            killer: Move::NONE,
            cutoffs: 0,
            first_key: 0,
        };
        Worker {
            accumulator: evaluator.accumulator(job.game.position()),
            cpu,
            job,
            duty,
            table,
            evaluator,
            histories,
            corrections,
            budget: Budget::new(&job.limits),
            frames: Frames([frame; _]),
            variations: vec![ArrayVec::new(); MAX_PLY + 1],
            keys: job.game.earlier_keys().to_vec(),
            contempt: [job.contempt, -job.contempt],
            desperados: Desperados::default(),
            tablebase_men: job.tablebase.as_ref().map_or(0, |tables| tables.max_men()),
            prunes: job.limits.mate.is_none(),
            iteration: 0,
            deepest_ply: 0,
            first_passing_ply: 0,
            nodes: 0,
            shared_nodes: 0,
            next_poll: 0,
            stopped: false,
        }
    }

    /// Extends the line by `mv`, which it plays on `next`, a copy of `position`. Returning that would
    /// copy it again. Each call needs a [`Worker::take_back`].
    #[inline(always)]
    pub fn make(&mut self, position: &Position, ply: usize, mv: Move, next: &mut Position) {
        self.cpu.run(
            #[inline(always)]
            || self.play(position, ply, mv, next),
        );
    }

    #[inline(always)]
    fn play(&mut self, position: &Position, ply: usize, mv: Move, next: &mut Position) {
        next.play(mv);
        self.evaluator.prefetch(next);
        let frame = &mut self.frames[ply];
        (frame.mv, frame.piece_to) = (mv, PieceTo::of(position, mv));
        frame.gain = position.immediate_gain(mv) as i16;
        let first_key = frame.first_key;
        self.note_correction_keys(next, ply + 1);
        self.accumulator.push(position, mv);
        self.frames[ply + 1].first_key = first_key;
        self.keys.push(position.key());
        self.nodes += 1;
    }

    /// Extends the line by a pass, across which nothing counts as a repetition.
    #[inline(always)]
    pub fn pass(&mut self, position: &Position, ply: usize) -> Position {
        let next = position.after_pass();
        self.table.prefetch(next.table_key());
        (self.frames[ply].mv, self.frames[ply].piece_to) = (Move::NONE, PieceTo::NONE);
        self.frames[ply].gain = 0;
        self.keys.push(position.key());
        self.accumulator.push(position, Move::NONE);
        self.frames[ply + 1].first_key = self.keys.len();
        self.note_correction_keys(&next, ply + 1);
        next
    }

    #[inline(always)]
    fn note_correction_keys(&mut self, position: &Position, ply: usize) {
        let piece_to = |back| self.frames.before(ply, back).piece_to;
        let correction_keys = CorrectionKeys::of(position, [piece_to(1), piece_to(2), piece_to(4)]);
        self.corrections.prefetch(correction_keys);
        self.frames[ply].correction_keys = correction_keys;
    }

    #[inline(always)]
    pub fn take_back(&mut self) {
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
        // This can take as long as thousands of nodes, so the clock is due for a look.
        self.next_poll = self.nodes;
        self.desperados.draws(position)
    }

    #[inline(always)]
    fn earlier_keys(&self, ply: usize) -> &[u64] {
        &self.keys[self.frames[ply].first_key..]
    }

    /// Makes `mv`, followed by the best line after it, the best line from `ply`.
    #[inline(never)]
    pub fn adopt_variation(&mut self, ply: usize, mv: Move) {
        if let [own, rest, ..] = &mut self.variations[ply..] {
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
        let limited = self.duty == Duty::Lead && (nodes_left == 0 || self.budget.is_spent(signals));
        let has_a_move = self.iteration > 1 || self.nodes > FIRST_ITERATION_NODES;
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
            hashfull: self.table.hashfull(),
            tablebase_hits: self.job.signals.tablebase_hits(),
        }
    }
}
