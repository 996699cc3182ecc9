//! One thread's engine for self-play, and the random numbers that make its games differ.

use std::sync::Arc;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use shakmaty::{Bitboard, Board, CastlingMode, Setup};

use crate::{
    position::{Game, Position},
    search::{Job, Limits, SearchResult, StandaloneSearch},
};

const HASH_MEGABYTES: usize = 2;
/// An iteration is interrupted at this many times the nodes asked for.
const HARD_NODE_FACTOR: u64 = 8;

pub(super) fn player() -> std::io::Result<StandaloneSearch> {
    StandaloneSearch::new(HASH_MEGABYTES, Arc::default())
}

/// Finishes the iteration that passes `nodes`.
pub(super) fn think(
    player: &mut StandaloneSearch,
    game: &Game,
    nodes: u64,
    multi_pv: usize,
) -> SearchResult {
    let hard = nodes.saturating_mul(HARD_NODE_FACTOR);
    let limits = Limits { soft_nodes: Some(nodes), nodes: Some(hard), ..Limits::default() };
    player.search(&Job { multi_pv, ..player.job(game, limits) }, |_| false)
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
