//! A piece's way to a better square.

use super::*;

/// A square must promise this many times a piece's present post to be worth the journey.
const WORTHWHILE: f64 = 1.25;
/// It is looked for within this many moves.
const LONGEST: i32 = 3;
/// What is left of a square's promise for each move that it takes.
const PATIENCE: f64 = 0.85;
/// A piece that cannot be driven away is worth more than its activity alone says.
const OUTPOST_BONUS: f64 = 1.25;

/// How good a post the piece on `square` has, from 0 to 1. Pawns and kings have none.
pub fn post(fitness: &Fitness, position: &Position, square: Square) -> f64 {
    let pieces = position.piece_at(square).map(|piece| fitness.activities(position, piece.color));
    pieces.into_iter().flatten().find(|piece| piece.0 == square).map_or(0.0, |piece| piece.2)
}

/// The squares that take the piece on `start` to its best post, if that is clearly better than its
/// own. Every step is safe while the other pieces stand still.
pub fn to_better_square(fitness: &Fitness, position: &Position, start: Square) -> Vec<Square> {
    let side = position.owner(start);
    // Any safe post is better than home, so one move is enough.
    let is_home = needs_developing(position, start);
    let to_beat = if is_home { 0.0 } else { post(fitness, position, start) };
    let turn = if position.turn() == side { Some(*position) } else { passed(position) };
    let (outposts, mut seen) = (supported_outposts(position, side), Bitboard::from(start));
    let mut frontier = Vec::from_iter(turn.map(|position| (position, vec![start])));
    let (mut best, mut best_promise) = (Vec::new(), to_beat * WORTHWHILE * PATIENCE);
    for moves in 1..=if is_home { 1 } else { LONGEST } {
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
                    (best, best_promise) = (route[1..].to_vec(), promise);
                }
                frontier.push((next, route));
            }
        }
    }
    best
}
