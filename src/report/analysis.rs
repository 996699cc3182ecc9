//! What the engine makes of each position of a game.

use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use indicatif::ProgressBar;
use shakmaty::Color;

use super::{player::Player, profile::Profile, rounding::rounded};
use crate::{
    explain::{Analyser, Circumstances, Comments, Review},
    fitness::{Breakdown, Criterion, Fitness, Weighting, activity::Measure},
    notation::{header::Header, record::Record},
};

/// The names of a score's shares: each criterion, and the known ending that can replace them.
pub fn share_names() -> impl Iterator<Item = &'static str> {
    Criterion::ALL.into_iter().map(Criterion::name).chain(["ending"])
}

/// Centipawns for each of [`share_names`].
pub fn shares(breakdown: &Breakdown) -> impl Iterator<Item = f64> {
    let row = |name| breakdown.criteria.iter().find(|row| row.name == name);
    share_names().map(move |name| row(name).map_or(0.0, |row| rounded(row.cp)))
}

/// The game in a few sentences, unless it is very short.
pub fn story(record: &Record, review: &Review) -> Option<String> {
    let ending = record.header.get("Termination").to_lowercase();
    review.story(Circumstances {
        opening: record.opening().name,
        result: record.header.get("Result"),
        is_on_time: ending == "time forfeit" || ending.ends_with("on time"),
    })
}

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
