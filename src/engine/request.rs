//! What a client asks the engine to search.

use crate::{
    position::{Game, Move},
    search::Limits,
};

/// A search to be made.
#[derive(Debug, Default)]
pub struct Request {
    /// The game, or `None` if the client's position could not be used: the answer is then no move.
    pub game: Option<Game>,
    /// When to stop. The engine fills in the move overhead.
    pub limits: Limits,
    /// The legal moves to choose from, or none for all.
    pub moves: Vec<Move>,
    /// Answer only after `stop`.
    pub infinite: bool,
    /// Answer only after `stop` or `ponderhit`.
    pub ponder: bool,
}

/// What ends a piece of work, apart from `stop`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopCondition {
    /// A depth, a node count or a time.
    Limited,
    /// A mate, which may not be there.
    UntilMate,
    /// Reaching the maximum depth.
    Unlimited,
    /// Nothing: the answer is held back even when the search is over.
    Infinite,
    /// The end of the perft.
    Perft,
}

impl StopCondition {
    pub fn of(request: &Request) -> StopCondition {
        match request.limits {
            _ if request.infinite => StopCondition::Infinite,
            Limits { depth: None, nodes: None, movetime: None, clock: None, mate, .. } => {
                if mate.is_some() { StopCondition::UntilMate } else { StopCondition::Unlimited }
            }
            _ => StopCondition::Limited,
        }
    }
}
