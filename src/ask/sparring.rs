//! The move of a sparring partner.

use std::sync::Arc;

use anyhow::{Context, Result};
use rand::{SeedableRng, rngs::StdRng};
use serde::Deserialize;

use super::{FITNESS, Place};
use crate::{engine::sparring::Level, page::moves::uci, search::StandaloneSearch};

#[derive(Deserialize)]
pub(super) struct Partner {
    place: Place,
    elo: u32,
    /// The page brings the chance, so the same request has the same answer.
    seed: u64,
}

impl Partner {
    /// It takes too few nodes to be worth cancelling.
    pub fn play(&self) -> Result<String> {
        let mut search = StandaloneSearch::new(1, Arc::clone(&FITNESS))?;
        let mut rng = StdRng::seed_from_u64(self.seed);
        let mv = Level::at(self.elo).play(&self.place.game()?, &mut search, &mut rng);
        Ok(uci(mv.context("the game is over")?))
    }
}
