//! What the fitness function sees and where, in a player's words.
//!
//! A fact gathers the terms that only make sense together. Facts add up to the criteria, as the
//! criteria add up to the score.

mod assessment;
mod display;
mod explanation;
mod group;
pub mod heat_map;
mod sentences;
#[cfg(test)]
mod tests;

use std::fmt;

pub use assessment::Assessment;
use serde::{Serialize, Serializer};
use shakmaty::{Color, File, Rank, Role, Square};

use self::{explanation::*, group::*, sentences::piece_on};
use super::{features::*, phrases::*, words};
use crate::{
    fitness::{Breakdown, Fitness, activity::Target, params::Kind, params::Scope, trace::*},
    position::{Position, geometry::count},
};
