//! Stalemate as a defence: a side whose last rook or queen is all that can move may check with it
//! for ever, since taking it ends the game. A search would need a hundred plies to see that.

use std::collections::{HashMap, HashSet};

use shakmaty::Role;

use super::is_certain_draw;
use crate::position::{
    Position,
    geometry::{EDGE, forward},
};

/// The proof is given up after this many positions. It may recurse as deeply, in a few megabytes of
/// a searching thread's stack.
const MOST_POSITIONS: usize = 2_000;
const MOST_KEPT: usize = 50_000;

/// A quick test that every stalemate which matters passes: the mover has one piece at most, its
/// pawns are blocked, and its king is on the edge.
#[inline(always)]
pub fn may_be_stalemated(position: &Position) -> bool {
    let us = position.turn();
    !position.non_pawn_pieces(us).more_than_one()
        && forward(us, position.pieces(us, Role::Pawn)).is_subset(position.occupied())
        && EDGE.contains(position.king(us))
}

/// The positions whose checks have been followed to the end.
#[derive(Default)]
pub struct Desperados {
    draws: HashMap<u64, bool>,
    /// Those that draw if the others here do. To reach one again is to repeat.
    assumed: HashSet<u64>,
    positions_left: usize,
}

impl Desperados {
    /// Whether the mover is stalemated, or has a desperado that cannot be escaped.
    pub fn draws(&mut self, position: &Position) -> bool {
        if self.draws.len() > MOST_KEPT {
            self.draws.clear();
        }
        self.positions_left = MOST_POSITIONS;
        loop {
            self.assumed.clear();
            let known = self.draws.len();
            if !self.holds(position) {
                return false;
            }
            // An escape that was found late may undo what was assumed before it.
            if self.draws.len() == known {
                self.draws.extend(self.assumed.iter().map(|&key| (key, true)));
                return true;
            }
        }
    }

    fn holds(&mut self, position: &Position) -> bool {
        if self.assumed.is_empty() && position.has_king_step() {
            return false;
        }
        let mut moves = position.legal_moves();
        if moves.is_empty() {
            return !position.in_check();
        }
        let last_piece = position.non_pawn_pieces(!position.turn()).single_square();
        let mut captures = moves.iter().filter(|mv| Some(mv.to()) == last_piece);
        if !self.assumed.is_empty() && captures.any(|&mv| self.survives(&position.after(mv))) {
            return true;
        }
        if !moves.iter().all(|mv| position.straight_sliders().contains(mv.from())) {
            return false;
        }
        if let Some(&draws) = self.draws.get(&position.key()) {
            return draws;
        }
        if !self.assumed.insert(position.key()) {
            return true;
        }
        self.positions_left = self.positions_left.saturating_sub(1);
        moves.retain(|mv| self.positions_left > 0 && position.gives_check(*mv));
        moves.sort_by_key(|mv| mv.to().distance(position.king(!position.turn())));
        let draws = moves.into_iter().map(|check| position.after(check)).any(|checked| {
            checked.legal_moves().into_iter().all(|reply| self.holds(&checked.after(reply)))
        });
        if !draws {
            self.draws.insert(position.key(), false);
        }
        draws
    }

    /// Whether the defender holds after taking the last piece, which had stepped in the way of a check.
    fn survives(&mut self, taken: &Position) -> bool {
        let attacker = taken.turn();
        taken.legal_moves().into_iter().map(|reply| taken.after(reply)).all(|next| {
            let is_a_piece_up = next.non_pawn_pieces(!attacker).any()
                && next.non_pawn_pieces(attacker).is_empty()
                && !next.pieces(attacker, Role::Pawn).more_than_one();
            is_a_piece_up || is_certain_draw(&next) || self.holds(&next)
        })
    }
}
