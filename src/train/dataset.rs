//! Training data as the tuner takes it: read from the disk a load at a time, with a part held out.

use std::{
    fs::File,
    io::{BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use rand::seq::SliceRandom;
use rayon::prelude::*;

use super::{
    model::expected_result,
    packed::{self, PackedLine},
    player::dice,
    progress_bar,
    record::Records,
};

/// The end of each file is held out: one part in this many, up to a limit. Neighbouring lines are
/// alike, so a random choice would flatter the fit.
const HELD_OUT_PARTS: u64 = 10;
const MOST_HELD_OUT: u64 = 250_000;

/// The positions that are read from one place in a file.
const BLOCK: u64 = 1 << 13;
/// The blocks that are in memory together.
const BLOCKS_IN_A_LOAD: usize = 1 << 10;
/// Positions are shuffled in runs of this many. Neighbours differ by a few pieces, which saves most
/// of the work on their squares' values.
pub(super) const RUN: usize = 8;

/// A position with what became of it.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub line: PackedLine,
    /// The result that White could expect, in hindsight.
    pub target: f32,
}

#[derive(Clone, Copy)]
struct Block {
    file: usize,
    first: u64,
    length: usize,
}

pub(super) struct Dataset {
    /// All are packed. Text has been copied to a file without a name.
    files: Vec<(PathBuf, File)>,
    training: Vec<Block>,
    pub held_out: Vec<Sample>,
    /// The share of a target that comes from later than the next ply.
    patience: f32,
}

impl Dataset {
    /// Each target is a mean of the game's later scores and its result, `horizon` plies
    /// ahead on average. The result alone is far noisier, and the score alone teaches little new.
    pub fn open(paths: &[PathBuf], horizon: u32) -> anyhow::Result<Dataset> {
        let patience = horizon as f32 / (horizon as f32 + 1.0);
        let mut dataset =
            Dataset { files: Vec::new(), training: Vec::new(), held_out: Vec::new(), patience };
        for (file, path) in paths.iter().enumerate() {
            let packed = open_packed(path)?;
            let all = packed::count(&packed).with_context(|| cannot_read(path))?;
            let held_out = (all / HELD_OUT_PARTS).min(MOST_HELD_OUT);
            let end = all - held_out;
            let block = |first| Block { file, first, length: BLOCK.min(end - first) as usize };
            dataset.files.push((path.clone(), packed));
            dataset.training.extend((0..end).step_by(BLOCK as usize).map(block));
            let samples = dataset.read(&[Block { file, first: end, length: held_out as usize }])?;
            dataset.held_out.extend(samples);
        }
        ensure!(
            !dataset.held_out.is_empty(),
            "too little data: {} positions, and one in {HELD_OUT_PARTS} of each file is held out",
            dataset.training_size()
        );
        Ok(dataset)
    }

    pub fn training_size(&self) -> usize {
        self.training.iter().map(|block| block.length).sum()
    }

    /// How many loads make an epoch.
    pub fn loads(&self) -> usize {
        self.training.len().div_ceil(BLOCKS_IN_A_LOAD)
    }

    /// The load with this number, counted through all epochs, in an order that `seed` decides.
    pub fn load(&self, number: usize, seed: u64) -> anyhow::Result<Vec<Sample>> {
        let (epoch, place) = (number / self.loads(), number % self.loads());
        let mut blocks = self.training.clone();
        blocks.shuffle(&mut dice(seed, epoch as u64));
        let blocks: Vec<_> = blocks.into_iter().skip(place).step_by(self.loads()).collect();
        let mut samples = self.read(&blocks)?;
        samples.as_chunks_mut::<RUN>().0.shuffle(&mut dice(!seed, number as u64));
        Ok(samples)
    }

    /// About so many training positions, from all over the files.
    pub fn census(&self, positions: usize) -> anyhow::Result<Vec<Sample>> {
        let blocks = self.training.iter().step_by(self.training_size().div_ceil(positions));
        self.read(&blocks.copied().collect::<Vec<_>>())
    }

    fn read(&self, blocks: &[Block]) -> anyhow::Result<Vec<Sample>> {
        let mut samples = Vec::with_capacity(blocks.iter().map(|block| block.length).sum());
        for &Block { file, first, length } in blocks {
            let (path, file) = &self.files[file];
            let lines = packed::read(file, first, length).with_context(|| cannot_read(path))?;
            samples.extend(lines.into_iter().map(|line| Sample { line, target: 0.0 }));
        }
        let games = samples.par_chunk_by_mut(|last, next| continues(&next.line, &last.line));
        games.for_each(|game| set_targets(game, self.patience));
        Ok(samples)
    }
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

fn open_packed(path: &Path) -> anyhow::Result<File> {
    let mut file = File::open(path).with_context(|| cannot_read(path))?;
    if path.is_file() && packed::is_packed(&mut file).with_context(|| cannot_read(path))? {
        return Ok(file);
    }
    const CANNOT_PACK: &str = "cannot write to the folder for temporary files";
    let mut copy = BufWriter::new(tempfile::tempfile().context(CANNOT_PACK)?);
    copy.write_all(packed::HEADER).context(CANNOT_PACK)?;
    let bar = progress_bar(0, "bytes");
    for record in Records::open(path, &bar)? {
        copy.write_all(&PackedLine::from(&record?).0).context(CANNOT_PACK)?;
    }
    bar.finish_and_clear();
    copy.into_inner().context(CANNOT_PACK)
}

fn set_targets(game: &mut [Sample], patience: f32) {
    let Some(Sample { line: last, .. }) = game.last() else { return };
    let (mut target, mut later_ply) = (last.result(), last.ply() + 1);
    for sample in game.iter_mut().rev() {
        let later_share = patience.powi((later_ply - sample.line.ply()).into());
        target = later_share * target + (1.0 - later_share) * expected_result(sample.line.score());
        (sample.target, later_ply) = (target, sample.line.ply());
    }
}

/// The lines do not name their game, but within one the ply rises and no piece is added.
fn continues(line: &PackedLine, last: &PackedLine) -> bool {
    let pieces = |line: &PackedLine| line.board().occupied().count();
    line.ply() > last.ply() && pieces(line) <= pieces(last) && line.result() == last.result()
}
