//! One thread's engine for self-play, and the random numbers that make its games differ.

use std::sync::Arc;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use shakmaty::{Bitboard, Board, CastlingMode, Setup};

use crate::{
    cpu::Portable,
    fitness::{Accumulator, Evaluator, Fitness},
    position::{Game, Position},
    search::{Conclusion, Duty, Job, Limits, Searcher, Table},
};

const HASH_MEGABYTES: usize = 2;
/// An iteration is interrupted at this many times the nodes asked for.
const HARD_NODE_FACTOR: u64 = 8;

pub(super) struct Player {
    searcher: Searcher,
    table: Table,
    fitness: Arc<Fitness>,
    evaluator: Evaluator,
}

impl Player {
    pub fn new() -> anyhow::Result<Player> {
        let table = Table::new(HASH_MEGABYTES)?;
        let fitness = Arc::default();
        let evaluator = Evaluator::new(Arc::clone(&fitness));
        Ok(Player { searcher: Searcher::default(), table, fitness, evaluator })
    }

    /// What its searches have stored.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The fitness function's score, from White's side.
    pub fn static_eval(&mut self, position: &Position) -> i32 {
        let mut accumulator = Accumulator::new(position, &self.fitness);
        position.turn().fold_wb(1, -1) * self.evaluator.score(Portable, position, &mut accumulator)
    }

    /// Makes what follows independent of what this thread played before.
    pub fn forget(&mut self) {
        self.searcher.clear();
        self.table.clear();
    }

    /// Finishes the iteration that passes `nodes`.
    pub fn think(&mut self, game: &Game, nodes: u64, multi_pv: usize) -> Conclusion {
        let limits = Limits {
            soft_nodes: Some(nodes),
            nodes: Some(nodes.saturating_mul(HARD_NODE_FACTOR)),
            ..Limits::default()
        };
        let job = Job { multi_pv, ..Job::new(game.clone(), limits, Arc::clone(&self.fitness)) };
        self.table.next_search();
        self.searcher.search(&job, &self.table, Duty::Lead, &mut |_| {})
    }
}

/// The random numbers of one game, which depend on nothing but the seed and its number.
pub(super) fn dice(seed: u64, game: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(game);
    rng
}

pub(super) fn random_chess960(rng: &mut ChaCha8Rng) -> Game {
    let board = Board::chess960(rng.random_range(0..960));
    let castling_rights = board.rooks() & Bitboard::BACKRANKS;
    let setup = Setup { board, castling_rights, ..Setup::initial() };
    Position::from_setup(setup, CastlingMode::Chess960)
        .expect("every Chess960 start is legal")
        .into()
}
