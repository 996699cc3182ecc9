//! The results that a search finds: mates, material and draws.

use super::{
    ideas::Point,
    lines::{Draw, ForcedLine, Gain},
    losses::Loss,
    retort::Retort,
};
use crate::notation::Played;

pub(super) enum Finding {
    Wins(ForcedLine),
    /// With how, unless that is only how the pieces would come off in the end.
    Draws(Option<Draw>),
    Allows(Loss),
    /// With the little that the move wins instead.
    Misses(Loss, Option<Gain>),
    AllowsDraw(Draw),
    MissesDraw(Played, Draw),
}

impl Finding {
    /// The moves that its words may name: the winner's, and those of a threat or a retort.
    pub fn named_moves(&self) -> Vec<Played> {
        let winners = |line: &ForcedLine| Vec::from_iter(line.moves.iter().copied().step_by(2));
        match self {
            Finding::Wins(line) => winners(line),
            Finding::Allows(loss) | Finding::Misses(loss, _) => {
                let mut moves = winners(&loss.line);
                moves.extend(loss.threat.iter().flat_map(Point::named_moves));
                moves.extend(loss.retort.iter().flat_map(Retort::moves));
                moves
            }
            Finding::MissesDraw(better, _) => vec![*better],
            Finding::Draws(_) | Finding::AllowsDraw(_) => Vec::new(),
        }
    }
}
