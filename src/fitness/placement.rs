//! The squares that the men stand on, seen as if their own king were on the king's side.

use shakmaty::{Color, File, Role, Square};

use super::{Fitness, Score, Sink, term::Term, weights::*};
use crate::position::{Move, Position, role_index};

/// Turns a square into its place in a diagram drawn for one side, with its king on the right.
#[derive(Clone, Copy, PartialEq, Eq)]
struct View(usize);

impl View {
    #[inline(always)]
    fn of(position: &Position, side: Color) -> View {
        let king_on_left = position.king(side).file() < File::E;
        View(side.fold_wb(56, 0) | if king_on_left { 7 } else { 0 })
    }

    #[inline(always)]
    fn term(self, role: Role, square: Square) -> Term {
        static BOARDS: [[Term; 64]; 6] = {
            let mut boards = [[KING_PLACEMENT.at(0); 64]; 6];
            let mut place = 0;
            while place < 64 {
                boards[0][place] = PAWN_PLACEMENT.at(place);
                boards[1][place] = KNIGHT_PLACEMENT.at(place);
                boards[2][place] = BISHOP_PLACEMENT.at(place);
                boards[3][place] = ROOK_PLACEMENT.at(place);
                boards[4][place] = QUEEN_PLACEMENT.at(place);
                boards[5][place] = KING_PLACEMENT.at(place / 8 * 4 + place % 4);
                place += 1;
            }
            boards
        };
        BOARDS[role_index(role)][(square.to_usize() ^ self.0) % 64]
    }
}

pub(super) fn describe(position: &Position, sink: &mut impl Sink) {
    for side in Color::ALL {
        let view = View::of(position, side);
        for role in Role::ALL {
            for square in position.pieces(side, role) {
                sink.add(side, view.term(role, square), 1);
            }
        }
    }
}

/// The placement score of a position, which the search keeps up to date move by move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placement(pub(super) Score);

impl Placement {
    /// Counts it afresh.
    pub fn of(position: &Position, fitness: &Fitness) -> Placement {
        let mut sum = super::sink::Sum::new(crate::cpu::Portable, fitness);
        describe(position, &mut sum);
        Placement(sum.subtotal.score)
    }

    /// The placement of `after`, which `mv` made from `before`, whose placement this is.
    #[inline(always)]
    #[must_use]
    pub fn after(
        self,
        before: &Position,
        mv: Move,
        after: &Position,
        fitness: &Fitness,
    ) -> Placement {
        let us = before.turn();
        let view = View::of(before, us);
        if mv.is_castle() || view != View::of(after, us) {
            return Placement::of(after, fitness);
        }

        let mover = before.mover(mv);
        let arrived = mv.promotion().unwrap_or(mover);
        let mut gain = fitness.weight(view.term(arrived, mv.to()))
            - fitness.weight(view.term(mover, mv.from()));
        if let Some(victim) = before.victim(mv) {
            gain += fitness.weight(View::of(before, !us).term(victim, mv.victim_square()));
        }
        Placement(self.0 + gain.for_white(us))
    }
}
