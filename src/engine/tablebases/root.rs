//! Ranks the root's moves, so that the search can choose only among those that keep the result.

use shakmaty_syzygy::{AmbiguousWdl, Tablebase, Wdl};

use super::Tables;
use crate::{
    position::{FIFTY_MOVES, Game, Move, Position},
    search::{RootMove, TABLEBASE_WIN},
};

/// Wins that zero the halfmove clock before it reaches this rank alike, so that the search can
/// play the natural one. The shortest way to a zeroing move is often to give a piece away.
const SAFE_CLOCK: i32 = 60;
/// The gap between the ranks of two results, wider than any distance.
const RESULT_STEP: i32 = 10_000;

/// The root's moves with their ranks.
pub struct Ranking {
    pub moves: Vec<RootMove>,
    /// Whether the distances were known. Then any move of the top rank wins a won game in time.
    pub by_distance: bool,
}

/// What a move leads to, for the side that makes it.
#[derive(Clone, Copy)]
struct MoveOutcome {
    result: Wdl,
    /// The plies to the next capture, pawn move or mate, if known.
    distance: Option<i32>,
    /// Whether only the rounding of that distance stands between this result and a better or worse one.
    is_close: bool,
}

impl Tables {
    /// `None` if the tables do not cover all of `moves`.
    pub fn rank(&self, game: &Game, moves: &[Move]) -> Option<Ranking> {
        let position = game.position();
        if position.occupied().count() > self.probing.max_pieces || position.castling_rooks().any()
        {
            return None;
        }
        let outcomes = moves.iter().map(|&mv| self.outcome(game, mv));
        let outcomes = outcomes.collect::<Option<Vec<_>>>()?;
        let by_distance = outcomes.iter().all(|outcome| outcome.distance.is_some());
        // After a repetition the search has shown that it makes no progress by itself.
        let time_to_spare =
            if has_repeated(game) { 0 } else { SAFE_CLOCK - i32::from(position.halfmoves()) };

        let root_move =
            |(&mv, MoveOutcome { result, distance, is_close }): (&Move, MoveOutcome)| {
                let distance_rank = match distance.filter(|_| by_distance) {
                    Some(distance) if result == Wdl::Win => distance.max(time_to_spare),
                    Some(distance) => distance,
                    None => 0,
                };
                let known_score = match result {
                    Wdl::Win | Wdl::Loss => distance.map(|_| TABLEBASE_WIN * result.signum()),
                    _ => (!is_close).then_some(0),
                };
                let rank = i32::from(result) * RESULT_STEP - result.signum() * distance_rank;
                RootMove { mv, rank, known_score }
            };
        Some(Ranking { moves: moves.iter().zip(outcomes).map(root_move).collect(), by_distance })
    }

    fn outcome(&self, game: &Game, mv: Move) -> Option<MoveOutcome> {
        let certain = |result, distance| {
            Some(MoveOutcome { result, distance: Some(distance), is_close: false })
        };
        let after = game.position().after(mv);
        if after.is_checkmate() {
            return certain(Wdl::Win, 0);
        }
        let has_clock = self.probing.fifty_move_rule;
        if has_clock && after.halfmoves() >= FIFTY_MOVES || is_third_occurrence(game, &after) {
            return certain(Wdl::Draw, 0);
        }
        let result = -self.wdl_after_zeroing(&after)?;
        let can_repeat = |&reply: &Move| is_third_occurrence(game, &after.after(reply));
        if result == Wdl::Draw || result > Wdl::Draw && after.legal_moves().iter().any(can_repeat) {
            return certain(Wdl::Draw, 0);
        }
        if after.halfmoves() == 0 {
            return certain(result, 1);
        }
        let Some(dtz) = self.ask(&after, Tablebase::probe_dtz) else {
            return Some(MoveOutcome { result, distance: None, is_close: false });
        };
        let (result, is_close) =
            match -AmbiguousWdl::from_dtz_and_halfmoves(dtz, after.halfmoves().into()) {
                _ if !has_clock => (result, false),
                AmbiguousWdl::MaybeWin => (Wdl::CursedWin, true),
                AmbiguousWdl::MaybeLoss => (Wdl::BlessedLoss, true),
                in_time => (in_time.after_zeroing(), false),
            };
        Some(MoveOutcome { result, distance: Some(1 + dtz.ignore_rounding().0.abs()), is_close })
    }
}

fn is_third_occurrence(game: &Game, later: &Position) -> bool {
    game.earlier_keys().iter().filter(|&&key| key == later.key()).count() >= 2
}

fn has_repeated(game: &Game) -> bool {
    let mut keys = [game.earlier_keys(), &[game.position().key()]].concat();
    keys.sort_unstable();
    keys.windows(2).any(|pair| pair[0] == pair[1])
}
