//! Move ordering: the score by which the move picker ranks each move.

use shakmaty::{Bitboard, Role, attacks};

use super::{
    history::{Context, Histories, QuietHistory},
    scored_moves::ScoredMoves,
    threats::Threats,
    tunables as t,
};
use crate::position::{Move, MoveSink, Position, role_index};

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
    let threats = order.threats.copied().unwrap_or_default();
    let history = histories.of_quiet_moves(position, order.context);
    let checks = safe_checks(position, &threats);
    moves.clear();
    let mut scorer = QuietScorer { position, history, threats, checks, moves };
    position.add_quiet_moves_knowing(order.threats.map(|threats| threats.all), &mut scorer);
    moves.close();
}

struct NoisyScorer<'a> {
    position: &'a Position,
    histories: &'a Histories,
    moves: &'a mut ScoredMoves,
}

impl MoveSink for NoisyScorer<'_> {
    #[inline(always)]
    fn add(&mut self, _: Role, mv: Move) {
        let gain = self.position.immediate_gain(mv);
        self.moves.add(mv, gain * t::order_victim() + self.histories.noisy(self.position, mv) / 2);
    }
}

struct QuietScorer<'a> {
    position: &'a Position,
    history: QuietHistory<'a>,
    threats: Threats,
    checks: [Bitboard; 6],
    moves: &'a mut ScoredMoves,
}

impl MoveSink for QuietScorer<'_> {
    #[inline(always)]
    fn add(&mut self, role: Role, mv: Move) {
        let (from, to) = (mv.from(), mv.to());
        let danger = self.threats.by_cheaper[role_index(role)];
        let escapes = i32::from(danger.contains(from)) - i32::from(danger.contains(to));
        let gives_check = self.checks[role_index(role)].contains(to)
            && (!self.threats.all.contains(to) || is_supported(self.position, mv));
        let score = self.history.of(role, mv)
            + escapes * t::order_escape()
            + i32::from(gives_check) * t::order_check();
        self.moves.add(mv, score);
    }
}

/// Whether another of the mover's pieces attacks the square that a move reaches.
#[inline(never)]
fn is_supported(position: &Position, mv: Move) -> bool {
    let others = position.occupied().without(mv.from());
    position.attackers(mv.to(), others).intersects(others & position.by_color(position.turn()))
}

/// For each role, the squares from which it gives check and only the king could take it.
#[inline(always)]
fn safe_checks(position: &Position, threats: &Threats) -> [Bitboard; 6] {
    let them = !position.turn();
    let king = position.king(them);
    let diagonals = attacks::bishop_attacks(king, position.occupied()) & !threats.by_non_king;
    let lines = attacks::rook_attacks(king, position.occupied()) & !threats.by_non_king;
    let knights = attacks::knight_attacks(king) & !threats.by_non_king;
    let pawns = attacks::pawn_attacks(them, king);
    [pawns, knights, diagonals, lines, diagonals | lines, Bitboard::EMPTY]
}
