//! One of the winner's moves, with what follows it up to the gain.

use super::*;

pub struct Blow<'a> {
    pub mv: Move,
    pub winner: Color,
    pub before: &'a Position,
    pub after: &'a Position,
    /// The loser's move before it, if that is known.
    pub previous: Move,
    /// What that move took, in pawns.
    pub price_paid: i32,
    pub is_first: bool,
    /// From this move on.
    moves: &'a [Move],
    positions: &'a [Position],
}

impl<'a> Blow<'a> {
    /// The move with the index `ply`. `all` has the line's positions up to the gain.
    pub fn new(line: &'a Variation, all: &'a [Position], ply: usize, is_first: bool) -> Self {
        let game = line.start.after(&line.moves[..ply]);
        let (previous, price_paid) = (game.last_moves()[0], game.last_victim().map_or(0, points));
        let (positions, moves) = (&all[ply..], &line.moves[ply..all.len() - 1]);
        let (mv, before, after) = (moves[0], &positions[0], &positions[1]);
        let winner = before.turn();
        Blow { mv, winner, before, after, previous, price_paid, is_first, moves, positions }
    }

    pub fn reply(&self) -> Option<Move> {
        self.moves.get(1).copied()
    }

    /// The winner's next move, with the positions before and after it.
    pub fn next(&self) -> Option<(Move, &'a Position, &'a Position)> {
        Some((*self.moves.get(2)?, &self.positions[2], &self.positions[3]))
    }

    /// The same, if that move cashes in: it takes on another square, promotes or mates.
    pub fn harvest(&self) -> Option<(Move, &'a Position, &'a Position)> {
        self.next().filter(|(next, _, end)| {
            next.to() != self.mv.to() && next.is_noisy() || end.is_checkmate()
        })
    }

    pub fn is_taken(&self) -> bool {
        self.reply().is_some_and(|reply| reply.to() == self.mv.to())
    }

    pub fn leads_to_mate(&self) -> bool {
        self.positions[self.moves.len()].is_checkmate()
    }

    /// Whether it is taken by another piece than this one, or by this one at no loss.
    pub fn is_answered_despite(&self, piece: Placed) -> bool {
        let is_dearer = points(piece.role) > self.after.worth(self.mv.to());
        self.is_taken() && !(is_dearer && self.moves[1].from() == piece.square)
    }

    /// The capture of the loser's piece on `square` within so many moves, wherever it has gone.
    pub fn fall_of(&self, mut square: Square, moves: usize) -> Option<Move> {
        self.moves[1..].chunks_exact(2).take(moves).find_map(|pair| {
            square = if pair[0].from() == square { pair[0].to() } else { square };
            (pair[1].to() == square).then_some(pair[1])
        })
    }
}
