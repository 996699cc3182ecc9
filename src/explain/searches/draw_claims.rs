//! A game's positions, as its players treated the draws that they could claim.
//!
//! The search ends every line at a third occurrence and after fifty moves. Where the players went on,
//! it would see no mistake, so it gets those positions without the past that draws them.

use crate::{
    position::{FIFTY_MOVES, Game, Move},
    recognise,
};

/// A fifty-move counter that is too far from its end for a search to notice.
const CALM_COUNTER: u16 = FIFTY_MOVES / 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    None,
    /// The side to move could have claimed a draw, and play went on.
    Passed,
    /// The game ends in this draw, at once or before the next capture or pawn move.
    Made,
}

/// The start and the position after each move. `result` is as in the `Result` tag.
pub fn positions(start: &Game, moves: &[Move], result: &str) -> (Vec<Game>, Vec<Claim>) {
    let mut games = vec![start.clone()];
    moves.iter().for_each(|&mv| games.push(games[games.len() - 1].after(&[mv])));
    let is_claimed = can_claim(&games[moves.len()])
        && match result {
            "1/2-1/2" => true,
            "1-0" | "0-1" => false,
            _ => !games.iter().nth_back(1).is_some_and(can_claim),
        };

    let mut claims = Vec::new();
    for run in games.chunk_by_mut(|_, next| next.position().halfmoves() > 0) {
        if is_claimed && claims.len() + run.len() > moves.len() {
            let claim = |game| if can_claim(game) { Claim::Made } else { Claim::None };
            claims.extend(run.iter().map(claim));
        } else {
            claims.extend(play_on(run));
        }
    }
    (games, claims)
}

/// For a run of positions without a capture or a pawn move, in which nobody claimed a draw.
fn play_on(run: &mut [Game]) -> impl Iterator<Item = Claim> {
    let passes_fifty = run.iter().any(|game| game.position().halfmoves() >= FIFTY_MOVES);
    let mut last_passed = None;
    run.iter_mut().enumerate().map(move |(ply, game)| {
        if passes_fifty {
            game.limit_fifty_move_counter(CALM_COUNTER);
        }
        last_passed.into_iter().for_each(|passed| game.remember_only(ply - passed));
        if !can_claim(game) {
            return Claim::None;
        }
        last_passed = Some(ply);
        game.remember_only(0);
        Claim::Passed
    })
}

fn can_claim(game: &Game) -> bool {
    recognise::is_over(game) && !game.position().legal_moves().is_empty()
}
