//! The threads vote on the move to play.

use std::cmp::Reverse;

use super::{
    progress::{Line, SearchResult},
    value::{Bound, is_loss, is_win},
};

/// The weight, for each ply of its depth, of the thread with the lowest score. The others add their
/// lead in centipawns.
const LEAST_WEIGHT: i32 = 12;

/// The result to play, out of the main thread's and those of the helpers after it. The quickest proven
/// win goes first. Otherwise each thread votes for its move, by its depth and its score.
pub fn vote(mut results: Vec<SearchResult>) -> Option<SearchResult> {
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
        let Line { score, bound, .. } = *lines[thread];
        let is_current = is_win(score) || !is_loss(score) && !is_loss(lines[0].score);
        thread == 0 || results[thread].lines.len() == 1 && bound == Bound::Exact && is_current
    };
    let winner = (0..lines.len()).filter(is_eligible).max_by_key(|&thread| {
        let line = lines[thread];
        (is_win(line.score).then_some(line.score), votes(line), weight(line), Reverse(thread))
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
        let result = |&(mv, depth, score): &(u16, u32, i32)| {
            let moves = vec![Move::from_bits(mv)];
            let line = Line { depth, selective_depth: depth, score, bound: Bound::Exact, moves };
            SearchResult { lines: vec![line], statistics: Statistics::default() }
        };
        let line = vote(threads.iter().map(result).collect()).unwrap().lines.remove(0);
        (line.moves[0].bits(), line.depth, line.score)
    }

    #[test]
    fn two_threads_outvote_a_slightly_deeper_one() {
        assert_eq!(winner(&[(1, 21, 30), (2, 20, 28), (2, 20, 31)]), (2, 20, 31));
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
