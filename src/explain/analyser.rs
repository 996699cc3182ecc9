//! The searches behind an explanation.

use std::{io, sync::Arc};

use crossbeam_channel::{Receiver, Sender, unbounded};

use super::Variation;
use crate::{
    fitness::Fitness,
    position::{Game, Move},
    search::{Bound, Job, Limits, Line, StandaloneSearch, mate_in_plies},
};

/// A second look takes this many times the nodes.
const DEEPER: u64 = 3;
const NODES_PER_MEGABYTE: u64 = 100_000;
/// A search this many plies deeper than its mate is not likely to find a shorter one.
const BEYOND_THE_MATE: usize = 7;

/// Lends each thread of the present pool a search.
pub struct Analyser {
    fitness: Arc<Fitness>,
    nodes: u64,
    spare: (Sender<Box<StandaloneSearch>>, Receiver<Box<StandaloneSearch>>),
}

impl Analyser {
    /// It spends `nodes` on a first look at each position.
    pub fn new(fitness: Arc<Fitness>, nodes: u64) -> io::Result<Analyser> {
        let megabytes = (nodes.saturating_mul(DEEPER) / NODES_PER_MEGABYTE).clamp(1, 64) as usize;
        let spare = unbounded();
        for _ in 0..rayon::current_num_threads() {
            spare
                .0
                .try_send(Box::new(StandaloneSearch::new(megabytes, Arc::clone(&fitness))?))
                .ok();
        }
        Ok(Analyser { fitness, nodes, spare })
    }

    /// What scores the leaves.
    pub fn fitness(&self) -> &Fitness {
        &self.fitness
    }

    /// The nodes of a first look.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(super) fn look(&self, game: &Game) -> Variation {
        self.search(game, self.nodes, 1, &[]).swap_remove(0)
    }

    pub(super) fn look_deeper(&self, game: &Game) -> Variation {
        self.search(game, self.nodes.saturating_mul(DEEPER), 1, &[]).swap_remove(0)
    }

    /// The best line that starts with one of these moves.
    pub(super) fn look_among(&self, game: &Game, moves: &[Move]) -> Option<Variation> {
        (!moves.is_empty()).then(|| self.search(game, self.nodes, 1, moves).swap_remove(0))
    }

    /// The line that starts with `mv`, by a deeper search of the position after it.
    pub(super) fn look_through(&self, game: &Game, mv: Move) -> Variation {
        Variation::through(game, mv, &self.look_deeper(&game.after(&[mv])).or_claimed_draw())
    }

    /// The best lines of the last whole iteration, `among` these moves or all. Each search starts afresh, so that the result
    /// does not depend on which thread took it.
    pub(super) fn search(
        &self,
        game: &Game,
        nodes: u64,
        multi_pv: usize,
        among: &[Move],
    ) -> Vec<Variation> {
        // An iteration that starts later would seldom end.
        let limits =
            Limits { nodes: Some(nodes), soft_nodes: Some(nodes / 4 * 3), ..Limits::default() };
        let mut whole = Vec::new();
        let mut searcher = self.spare.1.recv().expect("the analyser holds the sender");
        searcher.forget();
        let root_moves = among.iter().map(|&mv| mv.into()).collect();
        let found =
            searcher.search(&Job { multi_pv, root_moves, ..searcher.job(game, limits) }, |lines| {
                if lines[0].bound == Bound::Exact {
                    lines.clone_into(&mut whole);
                }
                mate_in_plies(lines[0].score)
                    .is_some_and(|plies| lines[0].depth as usize >= plies + BEYOND_THE_MATE)
            });
        self.spare.0.send(searcher).ok();

        let is_cut_short = !whole.is_empty() && mate_in_plies(found.best().score).is_none();
        let variation = |line: Line| {
            Variation { start: game.clone(), moves: line.moves, score: line.score }
                .with_plain_promotions()
        };
        (if is_cut_short { whole } else { found.lines }).into_iter().map(variation).collect()
    }
}
