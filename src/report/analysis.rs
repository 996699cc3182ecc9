//! What the engine makes of each position of a game.

use std::sync::Arc;

use anyhow::Result;
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::{
    record::Record,
    review::{Loss, Reviewer, Searched},
    rounded,
};
use crate::fitness::{Breakdown, Criterion, Fitness, Weighting, activity::Measure};

/// The names of a score's shares: each criterion, and the known ending that can replace them.
pub fn share_names() -> impl Iterator<Item = &'static str> {
    Criterion::ALL.into_iter().map(Criterion::name).chain(["ending"])
}

/// The engine's view of one position.
pub struct Assessment {
    pub breakdown: Breakdown,
    /// None without a search.
    pub search: Option<Searched>,
    /// Set where the move that led here gave much away.
    pub loss: Option<Loss>,
    /// What that move gave away, in centipawns.
    pub cp_loss: Option<i32>,
}

impl Assessment {
    /// Centipawns for each of [`share_names`].
    pub fn shares(&self) -> impl Iterator<Item = f64> {
        let row = |name| self.breakdown.criteria.iter().find(|row| row.name == name);
        share_names().map(move |name| row(name).map_or(0.0, |row| rounded(row.cp)))
    }
}

pub struct Analyst {
    pub measure: Measure,
    fitness: Arc<Fitness>,
    reviewer: Option<Reviewer>,
    progress: ProgressBar,
}

impl Analyst {
    pub fn new(
        weighting: Weighting,
        measure: Measure,
        nodes: u64,
        progress: ProgressBar,
    ) -> Result<Analyst> {
        let fitness = Arc::new(Fitness::new(weighting));
        let reviewer = (nodes > 0).then(|| Reviewer::new(Arc::clone(&fitness), nodes));
        Ok(Analyst { measure, fitness, reviewer: reviewer.transpose()?, progress })
    }

    /// What the search spends on each position. 0 is no search.
    pub fn nodes(&self) -> u64 {
        self.reviewer.as_ref().map_or(0, Reviewer::nodes)
    }

    /// An assessment for each step of the game.
    pub fn assess(&self, record: &Record) -> Vec<Assessment> {
        let searches = self.search(record);
        let loss = |ply: usize| {
            let played = record.steps[ply].played?;
            Loss::of(played, searches.get(ply - 1)?, searches.get(ply)?)
        };
        let assessment = |ply: usize| Assessment {
            breakdown: self.fitness.breakdown(&record.steps[ply].position),
            search: searches.get(ply).copied(),
            loss: loss(ply),
            cp_loss: record.steps[ply].played.and_then(|played| {
                Some(searches.get(ply - 1)?.lost_by(played, searches.get(ply)?))
            }),
        };
        (0..record.steps.len()).map(assessment).collect()
    }

    fn search(&self, record: &Record) -> Vec<Searched> {
        let Some(reviewer) = &self.reviewer else {
            self.progress.inc(record.steps.len() as u64);
            return Vec::new();
        };
        let moves = record.moves();
        (0..record.steps.len())
            .into_par_iter()
            .map(|ply| reviewer.search(record.start().after(&moves[..ply])))
            .inspect(|_| self.progress.inc(1))
            .collect()
    }
}
