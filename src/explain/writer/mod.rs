//! The English for moves, games and assessments. Nothing here decides what is true or worth saying,
//! and nothing elsewhere reads what is written here.

mod assessment;
mod findings;
mod points;
mod quiz;
mod reason;
mod story;

pub(super) use assessment::{difference, worst_piece};
#[cfg(test)]
pub(super) use findings::outcome;
pub(super) use findings::{draw, threat};
pub(super) use quiz::{hint, objection};
pub(super) use reason::{Subject, gist, idea, reason};
pub(super) use story::story;
