//! The English for moves and assessments. Nothing here decides what is true or worth saying, and
//! nothing elsewhere reads what is written here.

mod assessment;
mod brief;
mod features;
mod outcomes;
pub mod phrases;
mod points;
mod quiz;
mod reason;

use std::fmt;

pub use assessment::{difference, worst_piece};
pub use brief::{gist, plan, weighing};
#[cfg(test)]
pub use outcomes::outcome;
pub use outcomes::{draw, threat};
pub use quiz::{hint, objection};
pub use reason::{Reason, Subject};
use shakmaty::{ByRole, Color, File, Role, Square};

use self::{
    outcomes::*,
    phrases::*,
    points::{phrase, point},
};
use super::{choice::*, claims::*, features::*, lines::*};
use crate::{notation::Played, position::Position};
