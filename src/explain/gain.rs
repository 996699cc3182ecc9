//! The material that a line wins, counted in pieces, and the move at which it is in the bag.

use std::{fmt, ops::Range};

use shakmaty::{ByRole, Color, Role};

use super::Variation;
use crate::{
    explain::phrases::{counted, list, role_name},
    position::Position,
};

/// A gain must come within this many plies of the winner's first, and a mere pawn sooner. The
/// end of a long line is too unsure to teach from.
const HORIZON: usize = 11;
const PAWN_HORIZON: usize = 5;
/// A gain must last for this many more plies of the line.
const LASTING: usize = 6;
/// A knight or bishop, in pawns.
pub(super) const PIECE: i32 = 3;

/// What a side has won since the start of a line.
#[derive(Clone, Debug)]
pub(super) struct Gain {
    /// The moves of the line up to here.
    pub length: usize,
    /// In pawns.
    pub points: i32,
    /// The enemy's losses less the winner's own, apart from pawns that promoted and live.
    pieces: ByRole<i32>,
    promotions: Vec<Role>,
}

impl Gain {
    /// The first lasting gain that makes the point of the line, for the side whose first move
    /// has the index `first`.
    pub fn of(line: &Variation, first: usize) -> Option<Gain> {
        let positions = line.positions();
        let winner = positions.get(first)?.turn();
        let balance =
            |length: usize| lead(&positions[length], winner) - lead(&positions[0], winner);
        let lasts = |&length: &usize| {
            let slack = i32::from(balance(length) >= PIECE);
            let is_retaken = positions[length].turn() != winner
                && line.moves.get(length).map_or_else(
                    || !positions[length].in_check() && !line.is_quiet(&positions[length], length),
                    |reply| reply.is_noisy(),
                );
            let mut later = (length..positions.len()).take(LASTING + 1);
            !is_retaken
                && later.all(|at| {
                    !line.is_quiet(&positions[at], at) || balance(at) + slack >= balance(length)
                })
        };
        let is_in_time = |&length: &usize| match balance(length) {
            ..=0 => false,
            1 => length <= first + PAWN_HORIZON && !has_gambit(line, first..length),
            _ => length <= first + HORIZON,
        };
        let lengths =
            (first + 1..positions.len()).filter(|&length| line.moves[length - 1].is_noisy());
        let gains: Vec<usize> = lengths.filter(is_in_time).filter(lasts).collect();
        // A piece or the exchange is the point, whatever pawns come before it.
        let pieces = |at: &Position| {
            at.material().piece_points(winner) - at.material().piece_points(!winner)
        };
        let is_a_piece = |&&length: &&usize| {
            balance(length) > 1 && pieces(&positions[length]) > pieces(&positions[0])
        };
        let length = *gains.iter().find(is_a_piece).or(gains.first())?;

        let surplus = |at: &Position, role| {
            at.material().count(winner, role) - at.material().count(!winner, role)
        };
        let mut pieces = ByRole::new_with(|role| {
            surplus(&positions[length], role) - surplus(&positions[0], role)
        });
        let mut promotions = Vec::new();
        for role in line.moves[first..length].iter().step_by(2).filter_map(|mv| mv.promotion()) {
            if *pieces.get(role) > 0 {
                (*pieces.get_mut(role), pieces.pawn) = (pieces.get(role) - 1, pieces.pawn + 1);
                promotions.push(role);
            }
        }
        // A knight for a bishop is a trade.
        let traded = pieces.knight.abs().min(pieces.bishop.abs())
            * i32::from(pieces.knight * pieces.bishop < 0);
        pieces.knight -= traded * pieces.knight.signum();
        pieces.bishop -= traded * pieces.bishop.signum();
        Some(Gain { length, points: balance(length), pieces, promotions })
    }
}

/// Whether the loser pushes a pawn only to have it taken. That pawn is offered, not won.
fn has_gambit(line: &Variation, moves: Range<usize>) -> bool {
    let positions = line.positions();
    (moves.start + 1..moves.end - 1).step_by(2).any(|at| {
        let (before, push, answer) = (&positions[at], line.moves[at], line.moves[at + 1]);
        let is_forced = before.in_check() || before.is_en_prise(push.from());
        before.mover(push) == Role::Pawn
            && !push.is_noisy()
            && !is_forced
            && answer.to() == push.to()
    })
}

fn lead(position: &Position, side: Color) -> i32 {
    position.material().points(side) - position.material().points(!side)
}

/// "wins a rook for a knight", "makes a queen".
impl fmt::Display for Gain {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [won, given] = [1, -1].map(|sign| {
            let roles =
                Role::ALL.into_iter().rev().filter(|&role| sign * self.pieces.get(role) > 0);
            list(roles.map(|role| counted(sign * self.pieces.get(role), role_name(role))))
        });
        let made = list(self.promotions.iter().map(|&role| counted(1, role_name(role))));
        let deeds = [("wins", won), ("promotes to", made)]
            .into_iter()
            .filter(|(_, pieces)| !pieces.is_empty());
        write!(f, "{}", list(deeds.map(|(verb, pieces)| format!("{verb} {pieces}"))))?;
        if given.is_empty() { Ok(()) } else { write!(f, " for {given}") }
    }
}
