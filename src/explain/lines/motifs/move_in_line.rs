//! What a pattern looks at.

use shakmaty::Color;

use crate::position::{Move, Position};

/// One move of the winner, within its line.
pub struct MoveInLine<'a> {
    pub positions: &'a [Position],
    pub moves: &'a [Move],
    pub index: usize,
    pub first: usize,
}

impl MoveInLine<'_> {
    pub fn mv(&self) -> Move {
        self.moves[self.index]
    }

    pub fn before(&self) -> &Position {
        &self.positions[self.index]
    }

    pub fn after(&self) -> &Position {
        &self.positions[self.index + 1]
    }

    pub fn winner(&self) -> Color {
        self.before().turn()
    }

    /// The loser's reply, the winner's next move, and the position between them.
    pub fn sequel(&self) -> Option<(Move, Move, &Position)> {
        let next = *self.moves.get(self.index + 2)?;
        Some((self.moves[self.index + 1], next, &self.positions[self.index + 2]))
    }
}
