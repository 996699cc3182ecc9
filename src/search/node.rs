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
    Wdl, proof, threats::Threats, transposition::TtEntry, tunables as t, value::*, worker::Worker,
};
use crate::{
    fitness::MAX_SCORE,
    position::{FIFTY_MOVES, Move, Position},
    recognise,
    util::cpu::Cpu,
};

/// A tablebase's result is stored as if it were searched this much deeper, to spare the next probes.
const TABLEBASE_PLIES: i32 = 6;

/// The result of a step: `Break` ends the node with a score, and `Continue` goes on to the next step.
pub(super) type Exit = ControlFlow<i32>;

/// Whether the static eval gets its correction and its slow fade. They would only add noise to a
/// known draw, and to the scores that guide the winner in a pawnless ending or against a lone king.
#[inline(always)]
pub(super) fn is_correctable(position: &Position, raw_eval: i32) -> bool {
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

/// The arguments of `negamax` and `quiesce`.
#[derive(Clone, Copy)]
pub(super) struct SearchArgs {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: usize,
    /// Whether this is an expected cut node.
    pub cut_node: bool,
    /// The hash move, in the search that tests whether it is singular.
    pub excluded: Move,
}

impl SearchArgs {
    /// Asks only whether the value at `ply` reaches `beta`.
    #[inline(always)]
    pub fn null_window(beta: i32, depth: i32, ply: usize, cut_node: bool) -> SearchArgs {
        SearchArgs { alpha: beta - 1, beta, depth, ply, cut_node, excluded: Move::NONE }
    }

    /// The arguments for a child node that is searched with the full window.
    #[inline(always)]
    pub fn child(&self, depth: i32) -> SearchArgs {
        let null_window = SearchArgs::null_window(-self.alpha, depth, self.ply + 1, false);
        SearchArgs { alpha: -self.beta, ..null_window }
    }
}

/// The scores of a position before any move is searched. All are `UNKNOWN` in check.
#[derive(Clone, Copy)]
pub(super) struct Evals {
    /// The evaluation itself, or `UNKNOWN` after a lazy eval.
    pub raw_eval: i32,
    /// The raw eval after correction history, contempt and the fifty-move fade.
    pub static_eval: i32,
    /// The static eval, or the transposition table's score where its bound makes that more accurate.
    pub estimate: i32,
    /// How large the correction was: a sign that the position is hard to judge.
    pub correction_size: i32,
}

/// What is known about a node.
pub(super) struct Node<'p> {
    pub position: &'p Position,
    pub args: SearchArgs,
    pub entry: TtEntry,
    /// Whether it is, or has been, on a principal variation.
    pub was_pv: bool,
    pub evals: Evals,
    /// Whether the mover stands better than a move ago, or well above `beta`.
    pub improving: bool,
}

impl<C: Cpu> Worker<'_, C> {
    /// Ends the node on a stop, on a draw, on an upcoming repetition that reaches `beta`, or by mate
    /// distance pruning.
    #[inline(always)]
    pub fn enter_node<const PV: bool>(
        &mut self,
        position: &Position,
        args: &mut SearchArgs,
    ) -> Exit {
        let ply = args.ply;
        if PV {
            self.pv[ply].clear();
            self.selective_depth = self.selective_depth.max(ply);
        }
        if self.must_stop()
            || self.is_draw(position, ply)
            || args.beta <= DRAW && self.can_repeat(position, ply)
        {
            return Break(DRAW);
        }
        if ply >= MAX_PLY {
            return Break(self.evaluator.score(self.cpu, position, &mut self.accumulator));
        }
        args.alpha = args.alpha.max(mated_at(ply));
        args.beta = args.beta.min(-mated_at(ply + 1));
        if args.alpha >= args.beta { Break(args.alpha) } else { Continue(()) }
    }

    /// Ends the node if the search stopped within an earlier step, so that no more moves are made.
    #[inline(always)]
    pub fn check_stop(&self) -> Exit {
        if self.stopped { Break(DRAW) } else { Continue(()) }
    }

    /// Ends the node with a stored score: a deep enough one off the PV, or a proven mate anywhere.
    #[inline(always)]
    pub fn tt_cutoff<const PV: bool>(
        position: &Position,
        args: &SearchArgs,
        entry: &TtEntry,
    ) -> Exit {
        let SearchArgs { beta, depth, ply, .. } = *args;
        let cuts_off = proof::cuts_off::<PV>(position, entry, beta, depth, ply)
            || !PV && entry.depth >= depth && entry.is_conclusive(beta);
        if cuts_off { Break(entry.score) } else { Continue(()) }
    }

    /// Ends the node with the tablebases' result. The root's own probes find the way to mate.
    #[inline(always)]
    pub fn tablebase_cutoff(&mut self, position: &Position, args: &SearchArgs) -> Exit {
        if position.occupied().count() > self.tablebase_pieces
            || position.halfmoves() > 0
            || position.castling_rooks().any()
            || args.excluded.is_some()
        {
            return Continue(());
        }
        self.probe_tablebase(position, args)
    }

    #[cold]
    fn probe_tablebase(&mut self, position: &Position, args: &SearchArgs) -> Exit {
        let tables = self.job.tablebase.as_ref();
        let wdl = tables.and_then(|tables| tables.probe(position, args.depth));
        let Some(wdl) = wdl else { return Continue(()) };
        self.job.signals.tablebase_hits.fetch_add(1, Relaxed);
        let win = TABLEBASE_WIN - args.ply as i32;
        let (score, bound) = match wdl {
            Wdl::Win => (win, Bound::Lower),
            Wdl::Draw => (DRAW, Bound::Exact),
            Wdl::Loss => (-win, Bound::Upper),
        };
        // The tables know no distance to mate, so they cannot answer a window of mate scores.
        let wants_mate = mate_in_plies(args.alpha).is_some() && mate_in_plies(args.beta).is_some();
        let is_one_sided = args.alpha.signum() == args.beta.signum();
        if wants_mate && is_one_sided && !bound.is_conclusive(score, args.beta) {
            return Continue(());
        }
        let depth = (args.depth + TABLEBASE_PLIES).min(MAX_DEPTH as i32);
        let entry = TtEntry { score, depth, bound: Some(bound), ..TtEntry::EMPTY };
        self.tt.store(position.table_key(), args.ply, entry);
        Break(score)
    }

    /// Works out the static eval, and notes it on the stack.
    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position, ply: usize, entry: &TtEntry) -> Evals {
        if position.in_check() {
            self.stack[ply].static_eval = UNKNOWN;
            return Evals {
                raw_eval: UNKNOWN,
                static_eval: UNKNOWN,
                estimate: UNKNOWN,
                correction_size: 0,
            };
        }
        let raw_eval = match entry.raw_eval {
            UNKNOWN => self.raw_eval(position),
            stored => stored,
        };
        let adjusts = is_correctable(position, raw_eval);
        let correction =
            if adjusts { self.corrections.get(self.stack[ply].correction_keys) } else { 0 };
        let faded = fade(raw_eval, position, adjusts);
        let contempt = if faded == DRAW { 0 } else { self.contempt[ply % 2] };
        let static_eval = (faded + contempt + correction).clamp(-MAX_SCORE, MAX_SCORE);
        self.stack[ply].static_eval = static_eval;
        let knows_better = entry.is_conclusive(static_eval) && !is_decisive(entry.score);
        let estimate = if knows_better { entry.score } else { static_eval };
        Evals { raw_eval, static_eval, estimate, correction_size: correction.abs() }
    }

    #[inline(always)]
    fn raw_eval(&mut self, position: &Position) -> i32 {
        let score = self.evaluator.score(self.cpu, position, &mut self.accumulator);
        if score < DRAW
            && recognise::may_be_stalemated(position)
            && self.draws_by_stalemate(position)
        {
            return DRAW;
        }
        score
    }

    /// Gathers the static eval and the flags that pruning, ordering and reductions use.
    #[inline(always)]
    pub fn prepare_node<'p, const PV: bool>(
        &mut self,
        position: &'p Position,
        args: SearchArgs,
        entry: TtEntry,
    ) -> Node<'p> {
        let ply = args.ply;
        let was_pv = PV || entry.was_pv;
        let evals = self.evaluate(position, ply, &entry);
        if entry.raw_eval == UNKNOWN && entry.bound.is_none() && !position.in_check() {
            let entry = TtEntry { raw_eval: evals.raw_eval, was_pv, ..TtEntry::EMPTY };
            self.tt.store(position.table_key(), ply, entry);
        }
        let earlier = match self.stack.before(ply, 2).static_eval {
            UNKNOWN => self.stack.before(ply, 4).static_eval,
            known => known,
        };
        let improving = !position.in_check()
            && (earlier == UNKNOWN
                || evals.static_eval > earlier
                || evals.static_eval >= args.beta + t::improving_surplus());
        self.stack[ply + 2].cutoffs = 0;
        Node { position, args, entry, was_pv, evals, improving }
    }

    /// Finds the threats, which only a node that searches its moves needs.
    #[inline(always)]
    pub fn find_threats(&mut self, node: &Node) -> Threats {
        let threats = Threats::against_mover(node.position);
        self.stack[node.args.ply].threatened = threats.all;
        threats
    }
}
