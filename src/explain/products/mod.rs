//! What the rest of the program asks for: one move, a game, a quiz and a remark.

mod advice;
mod candidates;
mod commentary;
mod habit;
mod praise;
mod puzzle;
mod quiz;
mod remark;
mod review;
mod story;

use std::fmt;

pub use candidates::Candidate;
pub use commentary::{Commentary, StatedIdea};
pub use habit::Habit;
pub use praise::Praise;
pub use puzzle::{Puzzle, Step};
pub use quiz::{Choice, Objection, Question};
use rayon::prelude::*;
pub use remark::{Remark, Remarker};
pub use review::{Comments, Judgement, Review};
use serde::{Serialize, Serializer};
use shakmaty::{Color, Square};
pub use story::{Circumstances, standing_in_words};

use super::{
    choice::Reasoning,
    claims::{self, Claim, Point, Scope, Source, Theme},
    lines::*,
    searches::*,
    words::{self, Subject, phrases::*},
};
use crate::{
    notation::Played,
    position::{Game, Move},
    recognise::{self, Outcome},
    search::{mate_in_moves, mate_in_plies},
};
