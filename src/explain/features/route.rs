//! A piece's way to a better square.

use super::*;

/// A square must promise this many times a piece's present post to be worth the journey.
const WORTHWHILE: f64 = 1.25;
/// What is left of a square's promise for each move that it takes.
const PATIENCE: f64 = 0.85;
/// A piece that cannot be driven away is worth more than its activity alone says.
const OUTPOST_BONUS: f64 = 1.25;

/// How good a post the piece on `square` has, from 0 to 1. Pawns and kings have none.
pub fn post(fitness: &Fitness, position: &Position, square: Square) -> f64 {
    let pieces = position.piece_at(square).map(|piece| fitness.activities(position, piece.color));
    pieces.into_iter().flatten().find(|piece| piece.0 == square).map_or(0.0, |piece| piece.2)
}

/// The squares that take the piece on `start` to its best post within `most_moves`, if that is
/// clearly better than a [`post`] of `to_beat`. Every step is safe while the other pieces stand still.
pub fn to_better_square(
    fitness: &Fitness,
    position: &Position,
    start: Square,
    to_beat: f64,
    most_moves: i32,
) -> Option<Vec<Square>> {
    let side = position.piece_at(start)?.color;
    let position = if position.turn() == side { *position } else { passed(position)? };
    let outposts = supported_outposts(&position, side);
    let (mut frontier, mut seen) = (vec![(position, vec![start])], Bitboard::from(start));
    let (mut best, mut best_promise) = (None, to_beat * WORTHWHILE * PATIENCE);
    for moves in 1..=most_moves {
        for (position, route) in std::mem::take(&mut frontier) {
            for mv in position.legal_moves() {
                let is_step = Some(&mv.from()) == route.last() && !mv.is_noisy() && !mv.is_castle();
                if !is_step || seen.contains(mv.to()) || !position.see_at_least(mv, 0) {
                    continue;
                }
                seen.add(mv.to());
                let Some(next) = passed(&position.after(mv)) else { continue };
                let route = [&route[..], &[mv.to()]].concat();
                let bonus = if outposts.contains(mv.to()) { OUTPOST_BONUS } else { 1.0 };
                let promise = post(fitness, &next, mv.to()) * bonus * PATIENCE.powi(moves);
                if promise > best_promise {
                    (best, best_promise) = (Some(route[1..].to_vec()), promise);
                }
                frontier.push((next, route));
            }
        }
    }
    best
}
