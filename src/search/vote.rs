//! The threads vote on the move to play.

use std::cmp::Reverse;

use super::{
    Limits,
    progress::{Line, SearchResult},
    value::{Bound, is_loss, is_win},
};

/// The weight, for each ply of its depth, of the thread with the lowest score. The others add their
/// lead in centipawns.
const LEAST_WEIGHT: i32 = 12;

/// The result to play, out of the main thread's and those of the helpers after it. The quickest proven
/// win goes first. Otherwise each thread votes for its move, by its depth and its score, and the
/// deepest line with the winning move is kept.
pub fn vote(mut results: Vec<SearchResult>, limits: &Limits) -> Option<SearchResult> {
    let lines: Vec<&Line> = results.iter().map(SearchResult::best).collect();
    let lowest = lines.iter().map(|line| line.score).min()?;
    let weight =
        |line: &Line| i64::from(line.score - lowest + LEAST_WEIGHT) * i64::from(line.depth);
    let votes = |line: &Line| -> i64 {
        let voters = lines.iter().filter(|other| other.moves.first() == line.moves.first());
        voters.map(|voter| weight(voter)).sum()
    };
    // A helper that has not yet seen the main thread's proven loss must not overrule it.
    let is_eligible = |&thread: &usize| {
        let Line { depth, score, bound, .. } = *lines[thread];
        let is_current = is_win(score) || !is_loss(score) && !is_loss(lines[0].score);
        let is_deep_enough = limits.depth.is_none_or(|asked| depth >= asked.min(lines[0].depth));
        let is_whole = results[thread].lines.len() == 1 && bound == Bound::Exact;
        thread == 0 || is_whole && is_current && is_deep_enough
    };
    let winner = (0..lines.len()).filter(is_eligible).max_by_key(|&thread| {
        let line = lines[thread];
        (
            is_win(line.score).then_some(line.score),
            votes(line),
            line.depth,
            weight(line),
            Reverse(thread),
        )
    })?;
    Some(results.swap_remove(winner))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        position::Move,
        search::{Statistics, value::MATE},
    };

    /// Each thread's move, depth and score, and the same for the winner.
    fn winner(threads: &[(u16, u32, i32)]) -> (u16, u32, i32) {
        winner_within(Limits::default(), threads)
    }

    fn winner_within(limits: Limits, threads: &[(u16, u32, i32)]) -> (u16, u32, i32) {
        let result = |&(mv, depth, score): &(u16, u32, i32)| {
            let moves = vec![Move::from_bits(mv)];
            let line = Line { depth, selective_depth: depth, score, bound: Bound::Exact, moves };
            SearchResult { lines: vec![line], statistics: Statistics::default() }
        };
        let line = vote(threads.iter().map(result).collect(), &limits).unwrap().lines.remove(0);
        (line.moves[0].bits(), line.depth, line.score)
    }

    #[test]
    fn two_threads_outvote_a_slightly_deeper_one() {
        assert_eq!(winner(&[(1, 21, 30), (2, 20, 28), (2, 20, 31)]), (2, 20, 31));
    }

    #[test]
    fn the_deepest_line_with_the_winning_move_is_kept() {
        assert_eq!(winner(&[(1, 9, -955), (1, 6, -809)]), (1, 9, -955));
    }

    #[test]
    fn a_search_to_a_depth_ends_at_that_depth() {
        let limits = Limits { depth: Some(9), ..Limits::default() };
        assert_eq!(winner_within(limits, &[(1, 9, 10), (2, 8, 40), (2, 8, 40)]), (1, 9, 10));
    }

    #[test]
    fn a_tie_goes_to_the_main_thread() {
        assert_eq!(winner(&[(1, 20, 30), (2, 20, 30)]), (1, 20, 30));
    }

    #[test]
    fn a_proven_result_is_not_outvoted() {
        let quickest = (2, 9, MATE - 5);
        assert_eq!(winner(&[(1, 30, MATE - 7), (1, 30, MATE - 7), quickest]), quickest);
        assert_eq!(winner(&[(1, 20, 8 - MATE), (2, 19, -300), (2, 19, -300)]), (1, 20, 8 - MATE));
    }
}
