//! Iterative deepening, with aspiration windows.

use std::cmp::Reverse;

use super::{
    Line, Progress, SearchResult, ThreadKind,
    node::SearchArgs,
    root::{self, RootEntry, VERBOSE_AFTER},
    transposition::TtEntry,
    tunables as t,
    value::*,
    worker::Worker,
};
use crate::{position::Move, recognise, util::cpu::Cpu};

/// Before this depth, scores swing too much for a narrow window.
const ASPIRATION_DEPTH: i32 = 4;
/// A window wider than this is opened fully on the side that failed.
const WIDEST_WINDOW: i32 = 800;

/// The root moves, and the best lines that can be trusted so far.
struct RootState {
    entries: Vec<RootEntry>,
    lines: Vec<Line>,
}

impl<C: Cpu> Worker<'_, C> {
    /// Searches one ply deeper each time, until a limit is reached.
    pub fn iterative_deepening(mut self, report: &mut dyn FnMut(Progress)) -> SearchResult {
        let entries = root::entries(self.job);
        let mut root = RootState { lines: vec![self.unsearched_line(entries.first())], entries };
        let limit = self.job.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH);
        let depths = if root.entries.is_empty() { 0 } else { limit };
        for depth in 1..=depths {
            self.root_depth = depth as i32;
            self.iterate(&mut root, report);
            if self.stopped
                || depth == depths
                || self.kind == ThreadKind::Main && self.is_finished(&root)
            {
                break;
            }
            self.report_lines(&root.lines, report);
        }
        self.report_lines(&root.lines, report);
        SearchResult { lines: root.lines, statistics: self.statistics() }
    }

    /// The line to report if there is no legal move, or no time for even one iteration.
    fn unsearched_line(&mut self, entry: Option<&RootEntry>) -> Line {
        let position = self.job.game.position();
        let score = match (entry.is_some(), position.in_check()) {
            (true, false) => self.evaluate(position, 0, &TtEntry::EMPTY).static_eval,
            (false, true) => mated_at(0),
            _ => DRAW,
        };
        let moves = entry.map(|entry| entry.given.mv).into_iter().collect();
        Line { depth: 1, selective_depth: 1, score, bound: Bound::Exact, moves }
    }

    fn iterate(&mut self, root: &mut RootState, report: &mut dyn FnMut(Progress)) {
        let wanted = self.job.multi_pv.clamp(1, root.entries.len());
        self.selective_depth = 1;
        for pv_index in 0..wanted {
            self.aspiration_search(root, pv_index, report);
            if self.stopped {
                return;
            }
        }
        let best = &mut root.entries[..wanted];
        best.sort_by_key(|entry| Reverse((entry.given.rank, entry.score)));
        root.lines = best.iter().map(|entry| self.line(entry, Bound::Exact)).collect();
    }

    /// Finds the best root move after the first `pv_index`. The window starts around its last score,
    /// and widens until the score falls inside.
    fn aspiration_search(
        &mut self,
        root: &mut RootState,
        pv_index: usize,
        report: &mut dyn FnMut(Progress),
    ) {
        let guess = root.entries[pv_index].score;
        let narrow = self.root_depth >= ASPIRATION_DEPTH;
        let mut width = if narrow {
            t::aspiration_window() + guess * guess / t::aspiration_score_divisor()
        } else {
            INFINITY
        };
        let below = |score: i32, width: i32| {
            if width > WIDEST_WINDOW { -INFINITY } else { (score - width).max(-INFINITY) }
        };
        let above = |score: i32, width| -below(-score, width);
        let (alpha, beta) = (below(guess, width), above(guess, width));
        let mut args =
            SearchArgs { alpha, ..SearchArgs::null_window(beta, self.root_depth, 0, false) };
        loop {
            let moves = self.search_root(&mut root.entries, pv_index, args, report);
            let (score, bound) =
                (moves.best_score, Bound::of(moves.best_score, args.alpha, args.beta));
            // A move that beat alpha is the best known, even if the others were not reached.
            let only_line = self.job.multi_pv <= 1 || root.entries.len() == 1;
            if only_line && bound != Bound::Upper && !is_loss(score) {
                root.lines = vec![self.line(&root.entries[0], bound)];
            }
            if self.stopped || bound == Bound::Exact {
                return;
            }
            if bound == Bound::Upper {
                (args.alpha, args.beta) =
                    (below(score, width), (args.alpha + args.beta + 1).div_euclid(2));
                args.depth = self.root_depth;
            } else {
                args.beta = above(score, width);
                args.depth =
                    (args.depth - i32::from(!is_decisive(score))).max(self.root_depth - 3).max(1);
                if only_line && self.job.signals.elapsed() > VERBOSE_AFTER {
                    self.report_lines(&root.lines, report);
                }
            }
            width += (width * t::aspiration_growth_percent() / 100).max(1);
        }
    }

    fn line(&self, entry: &RootEntry, bound: Bound) -> Line {
        let known = entry.given.known_score.filter(|_| mate_in_plies(entry.score).is_none());
        let mut line = Line {
            depth: self.root_depth as u32,
            selective_depth: self.selective_depth as u32,
            score: known.unwrap_or(entry.score),
            bound: if known.is_some() { Bound::Exact } else { bound },
            moves: entry.pv.clone(),
        };
        if let [only] = line.moves[..] {
            line.moves.extend(self.stored_reply(only));
        }
        line.weaken_unproven_mate(self.job.game.position());
        line
    }

    /// A move that failed high has no line yet, but the client wants a reply to ponder on.
    fn stored_reply(&self, mv: Move) -> Option<Move> {
        let mut game = self.job.game.clone();
        game.play(mv);
        let reply = self.tt.probe(game.position().table_key(), 1).mv;
        (game.position().is_legal(reply) && !recognise::is_over(&game)).then_some(reply)
    }

    fn report_lines(&mut self, lines: &[Line], report: &mut dyn FnMut(Progress)) {
        if self.kind == ThreadKind::Main {
            report(Progress::Lines(lines, self.statistics()));
        }
    }

    /// Whether another iteration is not wanted, or not worth its time.
    fn is_finished(&mut self, root: &RootState) -> bool {
        let (limits, best) = (self.job.limits, &root.entries[0]);
        let mate = mate_in_moves(best.score).filter(|&moves| moves > 0);
        let found_the_mate =
            mate.zip(limits.mate).is_some_and(|(found, asked)| found as u32 <= asked);
        let nodes = self.share_nodes();
        let enough_nodes =
            [limits.soft_nodes, limits.nodes].into_iter().flatten().any(|limit| nodes >= limit);
        let iteration = super::time_manager::Iteration {
            depth: self.root_depth,
            best_move: best.given.mv,
            score: best.score,
            node_share: best.nodes as f64 / self.nodes.max(1) as f64,
            forced: root.entries.len() == 1,
        };
        self.time_manager.update(iteration, &self.job.signals);
        found_the_mate || enough_nodes || self.time_manager.is_up(&self.job.signals)
    }
}
