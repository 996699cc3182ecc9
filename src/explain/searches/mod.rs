//! The searches behind every judgement, a game's scores, and how bad each move was.

mod accuracy;
mod analyser;
mod cancellation;
mod draw_claims;
mod hindsight;
mod prober;
mod verdict;

use std::{io, sync::Arc};

pub use accuracy::{DECIDED, MoveAccuracy, accuracy, of_each_move};
pub use analyser::{Analyser, Effort};
pub use cancellation::Cancellation;
pub use hindsight::{SearchedGame, corrected};
pub use prober::{ABOUT_AS_GOOD, LEAST_THREAT, Prober};
pub use verdict::{Comparison, Verdict};

use super::{features::*, lines::*};
use crate::{
    fitness::Fitness,
    position::{Game, Move},
    search::{mate_in_moves, mate_in_plies},
};
