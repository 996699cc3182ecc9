//! A fixed search whose node count identifies the build, and whose speed measures the machine.

use std::{io, time::Duration};

use shakmaty::CastlingMode;

use crate::{position::Game, search::StandaloneSearch};

/// The depth at which the benchmark takes about two seconds.
pub const BENCH_DEPTH: u32 = 12;
/// The size of its transposition table.
pub const HASH_MEGABYTES: usize = 16;

/// Openings, middlegames and endings from the engine's own games, some of them Chess960.
const POSITIONS: &str = include_str!("bench.epd");

/// The work that the benchmark took.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bench {
    /// The same on every run and every CPU.
    pub nodes: u64,
    /// The time spent searching.
    pub elapsed: Duration,
}

/// Searches each position to `depth`, on one thread and with the default options.
pub fn bench(depth: u32) -> io::Result<Bench> {
    StandaloneSearch::run(HASH_MEGABYTES, |searcher| bench_with(searcher, depth))
}

/// The same on the present thread, with a new searcher of [`HASH_MEGABYTES`].
pub fn bench_with(searcher: &mut StandaloneSearch, depth: u32) -> Bench {
    let mut total = Bench::default();
    for fen in POSITIONS.lines() {
        let game = Game::from_fen(fen, CastlingMode::Chess960).expect("the file is legal");
        let statistics = searcher.search_to(&game, depth).statistics;
        total.nodes += statistics.nodes;
        total.elapsed += statistics.elapsed;
    }
    total
}
