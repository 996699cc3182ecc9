//! Positions from the ends of a search's lines. They are far cheaper than played ones, and are what
//! the fitness function is really asked about.

use rand::{rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::{
    position::{Game, Move, Position},
    search::TranspositionTable,
};

/// Lines in the hash table can go round in circles.
const LONGEST_WALK: usize = 8;

/// Follows random moves that the search has tried, and then plays out the captures that win.
pub(super) fn draw(root: &Game, table: &TranspositionTable, rng: &mut ChaCha8Rng) -> Game {
    let mut game = root.clone();
    for _ in 0..LONGEST_WALK {
        let mut tried = game.position().legal_moves();
        tried.retain(|mv| table.contains(game.position().likely_key_after(*mv)));
        let Some(&mv) = tried.choose(rng) else { break };
        game.play(mv);
    }
    while let Some(mv) = winning_capture(game.position()) {
        game.play(mv);
    }
    game
}

/// Promotions count as captures.
fn winning_capture(position: &Position) -> Option<Move> {
    let moves = position.legal_moves().into_iter();
    let winning = moves.filter(|&mv| mv.is_noisy() && position.see_at_least(mv, 1));
    winning.max_by_key(|&mv| position.immediate_gain(mv))
}
