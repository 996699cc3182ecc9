//! Why a piece that seems to hang is safe.

use super::{
    lines::{ForcedLine, Variation},
    prober::Prober,
};
use crate::{notation::Played, position::points};

/// The capture may score this many centipawns above the line, for a small search is not exact.
const MARGIN: i32 = 45;
/// A punishment of more plies than this is too long for one move to show.
const LONGEST: usize = 5;

/// The capture that the opponent does not make, and what would punish it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Retort {
    pub capture: Played,
    pub punishment: ForcedLine,
}

impl Retort {
    /// The capture and the answer to it.
    pub fn moves(&self) -> [Played; 2] {
        [self.capture, self.punishment.moves[0]]
    }

    /// For the first move of a line, if the exchange on its square would lose material.
    pub fn of(line: &Variation, prober: &Prober) -> Option<Retort> {
        let (&[mv, reply, ..], before) = (&line.moves[..], line.start.position()) else {
            return None;
        };
        if before.see_at_least(mv, 0) || reply.to() == mv.to() {
            return None;
        }
        let game = line.start.after(&[mv]);
        let mut captures = game.position().legal_moves();
        captures.retain(|capture| capture.is_capture() && capture.to() == mv.to());
        let taken =
            prober.among(&game, &captures).filter(|taken| taken.score <= MARGIN - line.score)?;
        let mut rest = taken.onward(1).filter(|rest| rest.moves[0].to() != mv.to())?;
        rest.start = rest.start.without_exchange();
        let punishment = ForcedLine::of(&rest, 0).filter(|punishment| {
            punishment.points() >= points(before.mover(mv)) && punishment.moves.len() <= LONGEST
        })?;
        Some(Retort { capture: taken.played()[0], punishment })
    }
}
