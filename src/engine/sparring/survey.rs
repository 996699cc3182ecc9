//! The searched moves of a position, and the traits of each.

use super::{
    habits::{HABITS, Traits},
    impression::Impression,
};
use crate::{
    fitness::Fitness,
    position::{Game, Move},
    search::Line,
};

/// What a player has found out about the moves.
#[derive(Clone, Copy)]
pub struct Survey<'a> {
    /// The position.
    pub game: &'a Game,
    /// Every move, searched one ply deep.
    pub first_look: &'a [Line],
    /// The moves that are considered, searched as deeply as the player can.
    pub lines: &'a [Line],
    /// The replies that the player has failed to see.
    pub missed: &'a [Move],
}

impl Survey<'_> {
    /// The traits of each line's first move.
    pub fn traits(&self, fitness: &Fitness) -> Vec<Traits> {
        let lines = self.lines.iter().filter(|line| !line.moves.is_empty());
        let mut candidates: Vec<_> =
            lines.map(|line| Impression::new(self, line, fitness)).collect();
        let least =
            |loss: fn(&Impression) -> f64| candidates.iter().map(loss).fold(f64::MAX, f64::min);
        let (least, least_at_first) = (least(|c| c.loss), least(|c| c.first_loss));
        let traits = |candidate: &mut Impression| {
            candidate.loss -= least;
            candidate.first_loss -= least_at_first;
            HABITS.map(|(_, amount)| amount(candidate) as f32)
        };
        candidates.iter_mut().map(traits).collect()
    }
}
