//! Iterative deepening, with aspiration windows.

use std::cmp::Reverse;

use super::{
    Conclusion, Duty, Line, Progress,
    node::Task,
    root::{self, Choice, TALKATIVE_AFTER},
    transposition::Entry,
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
struct Findings {
    choices: Vec<Choice>,
    lines: Vec<Line>,
}

impl<C: Cpu> Worker<'_, C> {
    /// Searches one half-move deeper each time, until a limit is reached.
    pub fn deepen(mut self, report: &mut dyn FnMut(Progress)) -> Conclusion {
        let choices = root::choices(self.job);
        let mut findings = Findings { lines: vec![self.unsearched_line(choices.first())], choices };
        let limit = self.job.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH);
        let depths = if findings.choices.is_empty() { 0 } else { limit };
        for depth in 1..=depths {
            self.iteration = depth as i32;
            self.iterate(&mut findings, report);
            if self.stopped
                || depth == depths
                || self.duty == Duty::Lead && self.is_satisfied(&findings)
            {
                break;
            }
            self.announce(&findings.lines, report);
        }
        self.announce(&findings.lines, report);
        Conclusion { lines: findings.lines, statistics: self.statistics() }
    }

    /// What stands if there is no move, or no time for even one iteration.
    fn unsearched_line(&mut self, choice: Option<&Choice>) -> Line {
        let position = self.job.game.position();
        let score = match (choice.is_some(), position.in_check()) {
            (true, false) => self.evaluate(position, 0, &Entry::EMPTY).static_eval,
            (false, true) => mated_at(0),
            _ => DRAW,
        };
        let moves = choice.map(|choice| choice.given.mv).into_iter().collect();
        Line { depth: 1, selective_depth: 1, score, bound: Bound::Exact, moves }
    }

    fn iterate(&mut self, findings: &mut Findings, report: &mut dyn FnMut(Progress)) {
        let wanted = self.job.multi_pv.clamp(1, findings.choices.len());
        self.deepest_ply = 1;
        for settled in 0..wanted {
            self.aspire(findings, settled, report);
            if self.stopped {
                return;
            }
        }
        let best = &mut findings.choices[..wanted];
        best.sort_by_key(|choice| Reverse((choice.given.rank, choice.score)));
        findings.lines = best.iter().map(|choice| self.line(choice, Bound::Exact)).collect();
    }

    /// Finds the best choice after the first `settled`, in a window round its last score that
    /// widens until the score falls inside.
    fn aspire(
        &mut self,
        findings: &mut Findings,
        settled: usize,
        report: &mut dyn FnMut(Progress),
    ) {
        let guess = findings.choices[settled].score;
        let narrow = self.iteration >= ASPIRATION_DEPTH;
        let mut width = if narrow {
            t::aspiration_window() + guess * guess / t::aspiration_score_divisor()
        } else {
            INFINITY
        };
        let below = |score: i32, width: i32| {
            if width > WIDEST_WINDOW { -INFINITY } else { (score - width).max(-INFINITY) }
        };
        let above = |score: i32, width| -below(-score, width);
        let mut task = Task {
            alpha: below(guess, width),
            beta: above(guess, width),
            depth: self.iteration,
            ply: 0,
            cut: false,
            excluded: Move::NONE,
        };
        loop {
            let tally = self.search_root(&mut findings.choices, settled, task, report);
            let (score, bound) =
                (tally.best_score, Bound::of(tally.best_score, task.alpha, task.beta));
            // A move that beat alpha is the best known, even if the others were not reached.
            let only_line = self.job.multi_pv <= 1 || findings.choices.len() == 1;
            if only_line && bound != Bound::Upper && !is_loss(score) {
                findings.lines = vec![self.line(&findings.choices[0], bound)];
            }
            if self.stopped || bound == Bound::Exact {
                return;
            }
            if bound == Bound::Upper {
                (task.alpha, task.beta) =
                    (below(score, width), (task.alpha + task.beta + 1).div_euclid(2));
                task.depth = self.iteration;
            } else {
                task.beta = above(score, width);
                task.depth =
                    (task.depth - i32::from(!is_decisive(score))).max(self.iteration - 3).max(1);
                if only_line && self.job.signals.elapsed() > TALKATIVE_AFTER {
                    self.announce(&findings.lines, report);
                }
            }
            width += (width * t::aspiration_growth_percent() / 100).max(1);
        }
    }

    fn line(&self, choice: &Choice, bound: Bound) -> Line {
        let known = choice.given.known_score.filter(|_| mate_in_plies(choice.score).is_none());
        let mut line = Line {
            depth: self.iteration as u32,
            selective_depth: self.deepest_ply as u32,
            score: known.unwrap_or(choice.score),
            bound: if known.is_some() { Bound::Exact } else { bound },
            moves: choice.variation.clone(),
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
        let reply = self.table.probe(game.position().table_key(), 1).mv;
        (game.position().is_legal(reply) && !recognise::is_over(&game)).then_some(reply)
    }

    fn announce(&mut self, lines: &[Line], report: &mut dyn FnMut(Progress)) {
        if self.duty == Duty::Lead {
            report(Progress::Lines(lines, self.statistics()));
        }
    }

    /// Whether another iteration is not wanted, or not worth its time.
    fn is_satisfied(&mut self, findings: &Findings) -> bool {
        let (limits, best) = (self.job.limits, &findings.choices[0]);
        let mate = mate_in_moves(best.score).filter(|&moves| moves > 0);
        let found_the_mate =
            mate.zip(limits.mate).is_some_and(|(found, asked)| found as u32 <= asked);
        let nodes = self.share_nodes();
        let enough_nodes =
            [limits.soft_nodes, limits.nodes].into_iter().flatten().any(|limit| nodes >= limit);
        let iteration = super::clock::Iteration {
            depth: self.iteration,
            best_move: best.given.mv,
            score: best.score,
            node_share: best.nodes as f64 / self.nodes.max(1) as f64,
            forced: findings.choices.len() == 1,
        };
        self.budget.review(iteration, &self.job.signals);
        found_the_mate || enough_nodes || self.budget.is_spent(&self.job.signals)
    }
}
