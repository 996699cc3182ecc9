//! Training text as packed positions with their targets, and a part held out.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use shakmaty::Color;

use super::{
    model::expected_result,
    progress_bar,
    record::{Records, TrainingLine},
};
use crate::{position::PackedPosition, recognise::Ending};

/// The end of each file is held out: one part in this many, up to a limit. Neighbouring lines are
/// alike, so a random choice would flatter the fit.
const HELD_OUT_PARTS: usize = 10;
const MOST_HELD_OUT: usize = 250_000;

/// A position with what became of it.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub position: PackedPosition,
    /// The result that White could expect, in hindsight.
    pub target: f32,
}

const _: () = assert!(size_of::<Sample>() <= 40, "50 million samples fit in 2 GB");

#[derive(Default)]
pub(super) struct Dataset {
    pub training: Vec<Sample>,
    pub held_out: Vec<Sample>,
}

impl Dataset {
    /// Each target is a mean of the game's later scores and its result, `horizon` plies
    /// ahead on average. The result alone is far noisier, and the score alone teaches little new.
    pub fn read(paths: &[PathBuf], horizon: u32) -> anyhow::Result<Dataset> {
        let patience = horizon as f32 / (horizon as f32 + 1.0);
        let mut dataset = Dataset::default();
        for path in paths {
            let before = dataset.training.len();
            dataset.read_file(path, patience)?;
            let after = dataset.training.len();
            let held_out = ((after - before) / HELD_OUT_PARTS).min(MOST_HELD_OUT);
            dataset.held_out.extend(dataset.training.drain(after - held_out..));
        }
        ensure!(
            !dataset.held_out.is_empty(),
            "too little data: {} positions, and one in {HELD_OUT_PARTS} of each file is held out",
            dataset.training.len()
        );
        Ok(dataset)
    }

    fn read_file(&mut self, path: &Path, patience: f32) -> anyhow::Result<()> {
        let bar = progress_bar(0, "bytes");
        let mut game: Vec<TrainingLine> = Vec::new();
        for record in Records::open(path, &bar)? {
            let record = record?;
            if game.last().is_some_and(|last| !continues(&record, last)) {
                self.add_game(&game, patience);
                game.clear();
            }
            game.push(record);
        }
        self.add_game(&game, patience);
        bar.finish_and_clear();
        Ok(())
    }

    /// `patience` is the share of a target that comes from later than the next ply.
    fn add_game(&mut self, game: &[TrainingLine], patience: f32) {
        let Some(last) = game.last() else { return };
        let (mut target, mut later_ply) = (last.result as f32, ply(last) + 1);
        for record in game.iter().rev() {
            let later_share = patience.powf((later_ply - ply(record)) as f32);
            target =
                later_share * target + (1.0 - later_share) * expected_result(record.score as f32);
            later_ply = ply(record);
            let position = record.game.position();
            if Ending::score(position).is_none() {
                self.training.push(Sample { position: position.into(), target });
            }
        }
    }
}

fn ply(record: &TrainingLine) -> u64 {
    2 * u64::from(record.game.move_number())
        + u64::from(record.game.position().turn() == Color::Black)
}

/// The lines do not name their game, but within one the ply rises and no piece is added.
fn continues(record: &TrainingLine, last: &TrainingLine) -> bool {
    let pieces = |record: &TrainingLine| record.game.position().occupied().count();
    ply(record) > ply(last) && pieces(record) <= pieces(last) && record.result == last.result
}
