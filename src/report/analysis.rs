//! What the engine makes of each position of a game.

use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use indicatif::ProgressBar;
use shakmaty::Color;

use super::{player::Player, profile::Profile};
pub use crate::page::{
    position::{share_names, shares},
    review::story,
};
use crate::{
    explain::{Analyser, Comments, Review},
    fitness::{Fitness, Weighting, activity::Measure},
    notation::{header::Header, record::Record},
};

/// What every form of report asks about a game.
pub struct Analyst {
    pub measure: Measure,
    pub fitness: Arc<Fitness>,
    /// None without a search.
    pub analyser: Option<Analyser>,
    comments: Comments,
    /// The player that is being summed up, as far as the games have come.
    profile: Option<Mutex<Profile>>,
    progress: ProgressBar,
}

impl Analyst {
    pub fn new(
        weighting: Weighting,
        measure: Measure,
        nodes: u64,
        comments: Comments,
        player: Option<Player>,
        progress: ProgressBar,
    ) -> Result<Analyst> {
        let fitness = Arc::new(Fitness::new(weighting));
        let analyser =
            (nodes > 0).then(|| Analyser::new(Arc::clone(&fitness), nodes)).transpose()?;
        let profile = player.map(|player| Mutex::new(Profile::new(player)));
        Ok(Analyst { measure, fitness, analyser, comments, profile, progress })
    }

    /// Call it once for each game.
    pub fn review(&self, record: &Record) -> Option<Review> {
        let Some(analyser) = &self.analyser else {
            self.progress.inc(record.main_line.len() as u64);
            return None;
        };
        let (moves, result) = (record.moves(), record.header.get("Result"));
        let review = analyser
            .review_game(record.start(), &moves, result, self.comments, || self.progress.inc(1));
        if let Some(profile) = &self.profile {
            profile.lock().unwrap_or_else(PoisonError::into_inner).add(record, &review);
        }
        Some(review)
    }

    /// The sides of a game that the player has, or both if no player was named.
    pub fn sides(&self, header: &Header) -> Vec<Color> {
        self.profile().map_or(Color::ALL.to_vec(), |profile| profile.player.sides(header).collect())
    }

    pub fn profile(&self) -> Option<Profile> {
        Some(self.profile.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner).clone())
    }
}
