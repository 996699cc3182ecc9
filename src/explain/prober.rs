//! The small searches that test an idea: "what if Black could move again?", "is that move still good?"

use std::{cell::RefCell, io, sync::Arc};

use super::lines::{ForcedLine, Variation};
use crate::{
    fitness::Fitness,
    position::{Game, Move},
    search::{Bound, Job, Limits, Line, StandaloneSearch, mate_in_plies},
};

/// A search this many plies deeper than its mate is not likely to find a shorter one.
const BEYOND_THE_MATE: usize = 7;
/// Another defence is about as good if its score is within this many centipawns.
const ABOUT_AS_GOOD: i32 = 45;

/// A search for runs of questions. Those of one run share what they learn.
pub(super) struct Prober {
    searcher: RefCell<StandaloneSearch>,
    pub fitness: Arc<Fitness>,
    nodes: u64,
}

impl Prober {
    pub fn new(megabytes: usize, fitness: Arc<Fitness>) -> io::Result<Prober> {
        let searcher = RefCell::new(StandaloneSearch::new(megabytes, Arc::clone(&fitness))?);
        Ok(Prober { searcher, fitness, nodes: 1 })
    }

    /// Starts a run of searches of at most `nodes` each. It owes nothing to earlier runs, so its
    /// results do not depend on which thread asks.
    pub fn start_run(&mut self, nodes: u64) -> &Prober {
        self.searcher.get_mut().forget();
        self.nodes = nodes;
        self
    }

    pub fn best(&self, game: &Game) -> Variation {
        self.search(game, 1, &[]).swap_remove(0)
    }

    /// The best line that starts with one of these moves.
    pub fn among(&self, game: &Game, moves: &[Move]) -> Option<Variation> {
        (!moves.is_empty()).then(|| self.search(game, 1, moves).swap_remove(0))
    }

    /// The best line that starts with another move than `mv`.
    pub fn without(&self, game: &Game, mv: Move) -> Option<Variation> {
        let mut others = game.position().legal_moves();
        others.retain(|other| *other != mv);
        self.among(game, &others)
    }

    /// The line that starts with `mv`, which may be a pass.
    pub fn through(&self, game: &Game, mv: Move) -> Variation {
        Variation::through(game, mv, &self.best(&game.after(&[mv])).or_claimed_draw())
    }

    /// The best lines of the last whole iteration, `among` these moves or all.
    pub fn search(&self, game: &Game, multi_pv: usize, among: &[Move]) -> Vec<Variation> {
        // An iteration that starts later would seldom end.
        let soft_nodes = Some(self.nodes / 4 * 3);
        let limits = Limits { nodes: Some(self.nodes), soft_nodes, ..Limits::default() };
        let (mut searcher, mut whole) = (self.searcher.borrow_mut(), Vec::new());
        let root_moves = among.iter().map(|&mv| mv.into()).collect();
        let job = Job { multi_pv, root_moves, ..searcher.job(game, limits) };
        let found = searcher.search(&job, |lines| {
            if lines[0].bound == Bound::Exact {
                lines.clone_into(&mut whole);
            }
            mate_in_plies(lines[0].score)
                .is_some_and(|plies| lines[0].depth as usize >= plies + BEYOND_THE_MATE)
        });

        let is_cut_short = !whole.is_empty() && mate_in_plies(found.best().score).is_none();
        let variation = |line: Line| {
            Variation { start: game.clone(), moves: line.moves, score: line.score }
                .with_plain_promotions()
        };
        (if is_cut_short { whole } else { found.lines }).into_iter().map(variation).collect()
    }
}

impl ForcedLine {
    /// Whether the loser in `line`, which this was read from, has no way to keep the material that is about as good as giving
    /// it up. `first` is the index of the winner's first move.
    pub(super) fn is_forced(&self, line: &Variation, first: usize, prober: &Prober) -> bool {
        let Some(gain) = self.gain() else { return true };
        let losers_score = if first == 0 { -line.score } else { line.score };
        let has_way_out = |ply: usize| {
            let game = line.start.after(&line.moves[..ply]);
            let (position, mv) = (game.position(), line.moves[ply]);
            // A side that gives up a piece, and is none the worse for it, has chosen to.
            let is_sacrifice = !position.in_check()
                && !position.see_at_least(mv, 0)
                && line.moves.get(ply + 1).is_some_and(|next| next.to() == mv.to());
            is_sacrifice && losers_score > -ABOUT_AS_GOOD
                || prober.without(&game, line.moves[ply]).is_some_and(|other| {
                    let moves = [&line.moves[..ply], &other.moves[..]].concat();
                    let kept = Variation { moves, ..line.clone() };
                    // A much better score only shows that this small search has missed the point.
                    (other.score - losers_score).abs() <= ABOUT_AS_GOOD
                        && other.moves.len() > gain.length - ply
                        && ForcedLine::of(&kept, first)
                            .is_none_or(|less| 2 * less.points() <= gain.points)
                        && 2 * kept.gain_when_quiet(line.mover() ^ (first == 1)) <= gain.points
                })
        };
        // A slow gain with no tactic behind it leaves the loser more choices than small searches can test.
        let opens_quietly = !self.moves[0].mv.is_noisy() && self.moves[0].san.suffix.is_none();
        let is_slow = opens_quietly && self.tactics.is_empty() && self.moves.len() > 3;
        !is_slow
            && !self.can_be_taken_back(line, first, prober)
            && !(first + 1..gain.length).step_by(2).any(has_way_out)
    }

    /// Whether the line only shows a gain because the loser chooses not to take back.
    pub(super) fn can_be_taken_back(
        &self,
        line: &Variation,
        first: usize,
        prober: &Prober,
    ) -> bool {
        let Some(gain) = self.gain().filter(|gain| (gain.length - first) % 2 == 1) else {
            return false;
        };
        let game = line.start.after(&line.moves[..gain.length]);
        let (position, square) = (game.position(), line.moves[gain.length - 1].to());
        let mut recaptures = position.legal_moves();
        recaptures
            .retain(|mv| mv.is_capture() && mv.to() == square && position.see_at_least(*mv, 1));
        let losers_score = if first == 0 { -line.score } else { line.score };
        prober
            .among(&game, &recaptures)
            .is_some_and(|taken| taken.score >= losers_score - 2 * ABOUT_AS_GOOD)
    }
}
