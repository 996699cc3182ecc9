//! The small searches that test an idea: "what if Black could move again?", "is that move still good?"

use std::cell::{Cell, RefCell};

use super::*;
use crate::search::{Bound, Job, Limits, Line, StandaloneSearch};

/// A search this many plies deeper than its mate is not likely to find a shorter one.
const BEYOND_THE_MATE: usize = 7;
const CLOSER: u64 = 3;
/// Another move is about as good if its score is within this many centipawns.
pub const ABOUT_AS_GOOD: i32 = 45;
/// A pass must lose this many centipawns for what it allows to be a threat.
pub const LEAST_THREAT: i32 = 60;

/// A search for runs of questions. Those of one run share what they learn.
pub struct Prober {
    searcher: RefCell<StandaloneSearch>,
    pub fitness: Arc<Fitness>,
    pub cancellation: Cancellation,
    nodes: Cell<u64>,
}

impl Prober {
    pub fn new(megabytes: usize, fitness: Arc<Fitness>) -> io::Result<Prober> {
        let searcher = RefCell::new(StandaloneSearch::new(megabytes, Arc::clone(&fitness))?);
        Ok(Prober { searcher, fitness, cancellation: Cancellation::default(), nodes: Cell::new(1) })
    }

    /// Starts a run of searches of at most `nodes` each. It owes nothing to earlier runs, so its
    /// results do not depend on which thread asks.
    pub fn start_run(&mut self, nodes: u64) -> &Prober {
        self.searcher.get_mut().forget();
        self.nodes.set(nodes);
        self
    }

    /// Does `work` with larger searches, as a claim needs before it is told.
    pub fn closely<T>(&self, work: impl FnOnce(&Prober) -> T) -> T {
        let usual = self.nodes.replace(self.nodes.get().saturating_mul(CLOSER));
        (work(self), self.nodes.set(usual)).0
    }

    pub fn best(&self, game: &Game) -> Variation {
        self.search(game, 1, &[]).swap_remove(0)
    }

    /// The best line that starts with one of these moves.
    pub fn among(&self, game: &Game, moves: &[Move]) -> Option<Variation> {
        (!moves.is_empty()).then(|| self.search(game, 1, moves).swap_remove(0))
    }

    /// A close look at the move between the same squares as `mv`, if there is one.
    pub fn test(&self, game: &Game, mv: Move) -> Option<Variation> {
        self.closely(|it| it.among(game, same_move(game.position(), mv).as_slice()))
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
        let soft_nodes = Some(self.nodes.get() / 4 * 3);
        let limits = Limits { nodes: Some(self.nodes.get()), soft_nodes, ..Limits::default() };
        let (mut searcher, mut whole) = (self.searcher.borrow_mut(), Vec::new());
        let root_moves = among.iter().map(|&mv| mv.into()).collect();
        let job = Job { multi_pv, root_moves, ..searcher.job(game, limits) };
        self.cancellation.watch(&job.signals);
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
