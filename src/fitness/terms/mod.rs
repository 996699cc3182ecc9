//! What each criterion sees on the board. [`activity`] and [`material`] are the heart of the score,
//! and each other criterion has a file. [`describe()`] runs them all into a [`Sink`].

pub mod activity;
pub mod material;

pub(super) mod castling;
pub(super) mod defence;
pub mod king_safety;
pub(crate) mod passed_pawns;
pub(crate) mod pawns;
pub(super) mod pieces;
mod placement;
mod threats;

mod attack_maps;
pub(super) mod blend;
mod describe;
mod scorer;
mod sink;
pub(super) mod square_control;

pub use attack_maps::AttackMaps;
pub use describe::describe;
pub(super) use describe::{describe_occupied_square, describe_pawns_and_kings, describe_uncached};
pub(super) use scorer::Scorer;
pub use sink::{About, Sink};
