mod assessments;
mod ideas;
mod lines;
mod reasons;
mod remarks;
mod reviews;

use std::sync::Arc;

use super::*;
use crate::{position::Game, search::STACK_BYTES};

fn with_analyser<T: Send>(nodes: u64, work: impl FnOnce(&Analyser) -> T + Send) -> T {
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(1).stack_size(STACK_BYTES).build().unwrap();
    pool.install(|| work(&Analyser::new(Arc::default(), nodes).unwrap()))
}

fn line(fen: &str, moves: &str, score: i32) -> Variation {
    let start = Game::read(fen, None).unwrap();
    let mut game = start.clone();
    let mut play =
        |word| game.position().parse_move(word).inspect(|&mv| game.play(mv)).expect(word);
    Variation { moves: moves.split(' ').map(&mut play).collect(), start, score }
}

/// The moves may end with a result.
fn review(start: &str, moves: &str, nodes: u64) -> Review {
    let is_result = |(_, last): &(&str, &str)| last.starts_with(['0', '1']);
    let (moves, result) = moves.rsplit_once(' ').filter(is_result).unwrap_or((moves, "*"));
    let Variation { start, moves, .. } = line(start, moves, 0);
    with_analyser(nodes, |analyser| {
        analyser.review_game(&start, &moves, result, Comments::All, || {})
    })
}
