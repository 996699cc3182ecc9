//! Move ordering: the score by which the move picker ranks each move.

use arrayvec::ArrayVec;
use shakmaty::{Bitboard, Role, Square, attacks};

use super::{
    history::{Context, Histories},
    scored_moves::ScoredMoves,
    tactics::Tactics,
    threats::Threats,
    tunables as t,
};
use crate::position::{MAX_PIECES_A_SIDE, Move, MoveList, MoveSink, Position};

/// What the order of quiet moves depends on.
#[derive(Clone, Copy)]
pub(super) struct QuietOrder<'a> {
    pub context: &'a Context,
    /// `None` in quiescence, where the threats are not worth finding.
    pub threats: Option<&'a Threats>,
}

/// Fills `moves` with the noisy moves.
#[inline(always)]
pub(super) fn score_noisy(position: &Position, histories: &Histories, moves: &mut ScoredMoves) {
    moves.clear();
    position.add_noisy_moves(&mut NoisyScorer { position, histories, moves });
    moves.close();
}

/// Fills `moves` with the quiet moves.
#[inline(always)]
pub(super) fn score_quiet(
    position: &Position,
    histories: &Histories,
    order: QuietOrder,
    moves: &mut ScoredMoves,
) {
    let mut quiet = QuietMoves::new();
    position.add_quiet_moves_knowing(order.threats.map(|threats| threats.all), &mut quiet);
    let tactics = match order.threats {
        Some(threats) => Tactics::new(position, threats, quiet.reached),
        None => Tactics::default(),
    };
    let history = histories.of_quiet_moves(position, order.context);
    moves.clear();
    for &mv in &quiet.single {
        let role = position.mover(mv);
        moves.add(mv, history.of(role, mv) + tactics.of(role, mv.from()).on(mv.to()));
    }
    for &(role, from, targets) in &quiet.by_piece {
        let prospects = tactics.of(role, from);
        moves.add_all(from, targets, |to| {
            history.of(role, Move::new(from, to, false)) + prospects.on(to)
        });
    }
    moves.close();
}

struct NoisyScorer<'a> {
    position: &'a Position,
    histories: &'a Histories,
    moves: &'a mut ScoredMoves,
}

impl MoveSink for NoisyScorer<'_> {
    #[inline(always)]
    fn add(&mut self, mv: Move) {
        let gain = self.position.immediate_gain(mv);
        self.moves.add(mv, gain * t::order_victim() + self.histories.noisy(self.position, mv) / 2);
    }
}

/// The quiet moves before they are scored, since a move's score depends on where the others go.
struct QuietMoves {
    /// The moves of pawns, and castling.
    single: MoveList,
    /// A queen comes twice, once for each kind of line.
    by_piece: ArrayVec<(Role, Square, Bitboard), { 2 * MAX_PIECES_A_SIDE }>,
    /// The squares that at least one piece reaches, and at least two.
    reached: [Bitboard; 2],
}

impl QuietMoves {
    #[inline(always)]
    fn new() -> QuietMoves {
        QuietMoves {
            single: MoveList::new(),
            by_piece: ArrayVec::new(),
            reached: [Bitboard::EMPTY; 2],
        }
    }
}

impl MoveSink for QuietMoves {
    #[inline(always)]
    fn add(&mut self, mv: Move) {
        self.single.push(mv);
    }

    #[inline(always)]
    fn add_all(&mut self, role: Role, from: Square, targets: Bitboard, _: bool) {
        self.by_piece.push((role, from, targets));
        // A king defends more squares than it may step to.
        let targets = if role == Role::King { attacks::king_attacks(from) } else { targets };
        let [once, twice] = self.reached;
        self.reached = [once | targets, twice | once & targets];
    }
}

#[cfg(test)]
mod tests {
    use std::iter;

    use super::*;
    use crate::{position::testing::position, search::history::PieceTo};

    /// Whether `better` comes before `worse` while the histories are empty.
    fn comes_first(fen: &str, better: &str, worse: &str) -> bool {
        let (position, mut moves) = (position(fen), ScoredMoves::new());
        let threats = Threats::against_mover(&position);
        let context = Context { threatened: threats.all, earlier: [PieceTo::NONE; 3] };
        let order = QuietOrder { context: &context, threats: Some(&threats) };
        score_quiet(&position, &Histories::default(), order, &mut moves);
        let given: Vec<Move> = iter::from_fn(|| moves.take()).collect();
        let place = |text| given.iter().position(|&mv| mv == position.parse_move(text).unwrap());
        place(better).unwrap() < place(worse).unwrap()
    }

    #[test]
    fn quiet_moves_that_do_something_come_first_and_those_that_lose_a_piece_last() {
        // Of two equal moves, the one to the higher square would come first.
        for (fen, better, worse) in [
            ("7k/8/8/3p4/4N3/8/R7/K7 w - -", "e4f2", "a2a6"),
            ("7k/7p/8/r2N4/8/8/7P/4R1K1 w - -", "e1d1", "e1e4"),
            ("8/8/8/8/7k/8/8/K2R4 w - -", "d1h1", "d1d7"),
            ("7k/6pp/8/n7/8/8/8/3R2K1 w - -", "d1a1", "d1d3"),
            ("6k1/8/2b5/8/8/8/8/K2R4 w - -", "d1d2", "d1d7"),
        ] {
            assert!(comes_first(fen, better, worse), "{fen}");
        }
    }
}
