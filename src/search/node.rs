//! One position in the tree, and the first steps of searching it.

use std::{
    ops::{
        ControlFlow::{self, Break, Continue},
        Range,
    },
    sync::atomic::Ordering::Relaxed,
};

use shakmaty::Role;

use super::{
    Wdl, proof, threats::Threats, transposition::Entry, tunables as t, value::*, worker::Worker,
};
use crate::{
    fitness::MAX_SCORE,
    position::{FIFTY_MOVES, Move, Position},
    recognise,
    util::cpu::Cpu,
};

/// A tablebase's result is stored as if it were searched this much deeper, to spare the next probes.
const TABLEBASE_PLIES: i32 = 6;

/// A step of the search either lets it go on, or ends the node with a score.
pub(super) type Step = ControlFlow<i32>;

/// Corrections and fading would only blur a known draw, and the slopes of the barest endings.
#[inline(always)]
pub(super) fn takes_adjustment(position: &Position, raw_eval: i32) -> bool {
    raw_eval != DRAW && position.by_role(Role::Pawn).any() && position.fewest_pieces() > 1
}

/// A lead fades as the fifty-move rule comes near: slowly at first, and then to nothing.
#[inline(always)]
fn fade(score: i32, position: &Position, slowly: bool) -> i32 {
    const SLOW: i32 = 2 * FIFTY_MOVES as i32;
    const LAST: Range<i32> = 72..92;
    let clock = i32::from(position.halfmoves().min(FIFTY_MOVES));
    let score = if slowly { score * (SLOW - clock) / SLOW } else { score };
    if clock <= LAST.start || position.fewest_pieces() == 1 {
        return score;
    }
    score * (LAST.end - clock).max(0) / (LAST.end - LAST.start)
}

/// Whether one capture could start or end a known ending, and so be worth far more than its victim.
#[inline(always)]
pub(super) fn is_near_known_ending(position: &Position) -> bool {
    position.fewest_pieces() <= 3
}

/// What a node is asked.
#[derive(Clone, Copy)]
pub(super) struct Task {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: usize,
    /// Whether a cut-off is expected.
    pub cut: bool,
    /// A move to leave out, to see whether it is the only good one.
    pub excluded: Move,
}

impl Task {
    /// Asks only whether the value at `ply` reaches `beta`.
    #[inline(always)]
    pub fn test(beta: i32, depth: i32, ply: usize, cut: bool) -> Task {
        Task { alpha: beta - 1, beta, depth, ply, cut, excluded: Move::NONE }
    }

    /// Asks for the exact value after a move, if it lies within this task's window.
    #[inline(always)]
    pub fn reply(&self, depth: i32) -> Task {
        Task {
            alpha: -self.beta,
            beta: -self.alpha,
            depth,
            ply: self.ply + 1,
            cut: false,
            excluded: Move::NONE,
        }
    }
}

/// The scores of a position before any move is searched. All are `UNKNOWN` in check.
#[derive(Clone, Copy)]
pub(super) struct Evals {
    /// The fitness function's, or `UNKNOWN` where the others are guessed.
    pub raw_eval: i32,
    /// That, after correction.
    pub static_eval: i32,
    /// That, or the hash table's score where it knows better.
    pub estimate: i32,
    /// How large the correction was: a sign that the position is hard to judge.
    pub doubt: i32,
}

/// What is known about a node.
pub(super) struct Node<'p> {
    pub position: &'p Position,
    pub task: Task,
    pub entry: Entry,
    /// Whether it is, or has been, on a principal variation.
    pub was_pv: bool,
    pub evals: Evals,
    /// Whether the mover stands better than a move ago, or well above `beta`.
    pub improving: bool,
    /// Whether the last move clearly did its player no good.
    pub enemy_worsening: bool,
}

impl<C: Cpu> Worker<'_, C> {
    /// Ends the node if the search is over, the game drawn, or a draw in hand and good enough, or
    /// if no mate from here could beat one that is already known.
    #[inline(always)]
    pub fn enter<const PV: bool>(&mut self, position: &Position, task: &mut Task) -> Step {
        let ply = task.ply;
        if PV {
            self.variations[ply].clear();
            self.deepest_ply = self.deepest_ply.max(ply);
        }
        if self.must_stop()
            || self.is_draw(position, ply)
            || task.beta <= DRAW && self.can_repeat(position, ply)
        {
            return Break(DRAW);
        }
        if ply >= MAX_PLY {
            return Break(self.evaluator.score(self.cpu, position, &mut self.accumulator));
        }
        task.alpha = task.alpha.max(mated_at(ply));
        task.beta = task.beta.min(-mated_at(ply + 1));
        if task.alpha >= task.beta { Break(task.alpha) } else { Continue(()) }
    }

    /// Ends the node if the search stopped within an earlier step, so that no more moves are made.
    #[inline(always)]
    pub fn heed_stop(&self) -> Step {
        if self.stopped { Break(DRAW) } else { Continue(()) }
    }

    /// Ends a node with the result of an earlier search: a proof, or one off the principal variation.
    #[inline(always)]
    pub fn trust_table<const PV: bool>(position: &Position, task: &Task, entry: &Entry) -> Step {
        proof::trust::<PV>(position, task, entry)?;
        let usable = !PV && entry.depth >= task.depth;
        if usable && entry.settles(task.beta) { Break(entry.score) } else { Continue(()) }
    }

    /// Ends the node with the tablebases' result. The root's own probes find the way to mate.
    #[inline(always)]
    pub fn trust_tablebase(&mut self, position: &Position, task: &Task) -> Step {
        if position.occupied().count() > self.tablebase_men
            || position.halfmoves() > 0
            || position.castling_rooks().any()
            || task.excluded.is_some()
        {
            return Continue(());
        }
        self.probe_tablebase(position, task)
    }

    #[cold]
    fn probe_tablebase(&mut self, position: &Position, task: &Task) -> Step {
        let Some(wdl) =
            self.job.tablebase.as_ref().and_then(|tables| tables.probe(position, task.depth))
        else {
            return Continue(());
        };
        self.job.signals.tablebase_hits.fetch_add(1, Relaxed);
        let win = TABLEBASE_WIN - task.ply as i32;
        let (score, bound) = match wdl {
            Wdl::Win => (win, Bound::Lower),
            Wdl::Draw => (DRAW, Bound::Exact),
            Wdl::Loss => (-win, Bound::Upper),
        };
        // A window among the mates asks for more than the tables know.
        let wants_mate = mate_in_plies(task.alpha).is_some() && mate_in_plies(task.beta).is_some();
        if wants_mate
            && task.alpha.signum() == task.beta.signum()
            && !bound.settles(score, task.beta)
        {
            return Continue(());
        }
        let depth = (task.depth + TABLEBASE_PLIES).min(MAX_DEPTH as i32);
        self.table.store(
            position.table_key(),
            task.ply,
            Entry { score, depth, bound: Some(bound), ..Entry::EMPTY },
        );
        Break(score)
    }

    /// Scores the position as it stands.
    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position, ply: usize, entry: &Entry) -> Evals {
        if position.in_check() {
            self.frames[ply].static_eval = UNKNOWN;
            return Evals { raw_eval: UNKNOWN, static_eval: UNKNOWN, estimate: UNKNOWN, doubt: 0 };
        }
        let raw_eval = match entry.raw_eval {
            UNKNOWN => self.raw_eval(position),
            stored => stored,
        };
        let adjusts = takes_adjustment(position, raw_eval);
        let correction =
            if adjusts { self.corrections.get(self.frames[ply].correction_keys) } else { 0 };
        let faded = fade(raw_eval, position, adjusts);
        let contempt = if faded == DRAW { 0 } else { self.contempt[ply % 2] };
        let static_eval = (faded + contempt + correction).clamp(-MAX_SCORE, MAX_SCORE);
        self.frames[ply].static_eval = static_eval;
        let knows_better = entry.settles(static_eval) && !is_decisive(entry.score);
        let estimate = if knows_better { entry.score } else { static_eval };
        Evals { raw_eval, static_eval, estimate, doubt: correction.abs() }
    }

    #[inline(always)]
    fn raw_eval(&mut self, position: &Position) -> i32 {
        let score = self.evaluator.score(self.cpu, position, &mut self.accumulator);
        if score < DRAW && recognise::is_hemmed_in(position) && self.draws_by_stalemate(position) {
            return DRAW;
        }
        score
    }

    /// Gathers what pruning, ordering and reductions go by.
    #[inline(always)]
    pub fn open_node<'p, const PV: bool>(
        &mut self,
        position: &'p Position,
        task: Task,
        entry: Entry,
    ) -> Node<'p> {
        let ply = task.ply;
        let was_pv = PV || entry.was_pv;
        let evals = self.evaluate(position, ply, &entry);
        if entry.raw_eval == UNKNOWN && entry.bound.is_none() && !position.in_check() {
            self.table.store(
                position.table_key(),
                ply,
                Entry { raw_eval: evals.raw_eval, was_pv, ..Entry::EMPTY },
            );
        }
        let earlier = match self.frames.before(ply, 2).static_eval {
            UNKNOWN => self.frames.before(ply, 4).static_eval,
            known => known,
        };
        let improving = !position.in_check()
            && (earlier == UNKNOWN
                || evals.static_eval > earlier
                || evals.static_eval >= task.beta + t::improving_surplus());
        let enemys_eval = self.frames.before(ply, 1).static_eval;
        let enemy_worsening =
            enemys_eval != UNKNOWN && evals.static_eval + enemys_eval > t::worsening_margin();
        self.frames[ply + 1].killer = Move::NONE;
        self.frames[ply + 2].cutoffs = 0;
        Node { position, task, entry, was_pv, evals, improving, enemy_worsening }
    }

    /// Finds the threats, which only a node that searches its moves needs.
    #[inline(always)]
    pub fn note_threats(&mut self, node: &Node) -> Threats {
        let threats = Threats::against_mover(node.position);
        self.frames[node.task.ply].threatened = threats.all;
        threats
    }
}
