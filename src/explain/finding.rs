//! The results that a search finds: mates, material and draws.

use super::{
    lines::{Draw, ForcedLine, Gain},
    losses::Loss,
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
