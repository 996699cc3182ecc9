//! Copies training data, with a teacher's static scores in place of its own.

use std::{
    fs::{File, OpenOptions},
    io::{BufReader, Read, Seek, SeekFrom, Write},
    iter::Peekable,
    path::Path,
};

use anyhow::{Context, ensure};
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::{
    line::TrainingLine,
    packed::{self, PackedLine},
    progress_bar,
    record::{Format, Records},
    teacher::{EvalFormat, Teacher},
};

/// The positions that each teacher is given between two writes.
const LESSON: usize = 4096;

const FOREIGN: &str = "it holds something other than the start of the input";

/// The positions of a labelled file.
pub struct Labelled {
    /// Those that it held already.
    pub before: u64,
    /// Those that were added.
    pub added: u64,
}

/// Runs a teacher for each thread of the current pool, and goes on where `output` ends. Positions in
/// check have no static score, and are left out.
pub fn run(eval_format: &EvalFormat, input: &Path, output: &Path) -> anyhow::Result<Labelled> {
    let cannot_write = || format!("cannot write to {}", output.display());
    let is_input = same_file::is_same_file(input, output).unwrap_or(false);
    ensure!(!is_input, "{}: it is the input", cannot_write());
    let bar = progress_bar(0, "bytes");
    let mut records = Records::open(input, &bar)?
        .filter(|record| !record.as_ref().is_ok_and(|record| record.game.position().in_check()))
        .peekable();
    let teachers = (0..rayon::current_num_threads()).map(|_| Teacher::start(eval_format));
    let teachers = teachers.collect::<anyhow::Result<Vec<_>>>()?;

    let file = OpenOptions::new().create(true).truncate(false).read(true).write(true).open(output);
    let mut file = file.with_context(cannot_write)?;
    let format = Format::for_writing(&mut file, output).with_context(cannot_write)?;
    let before = match format {
        Format::Text => resume_text(&mut file, output, &mut records),
        Format::Packed => resume_packed(&mut file, &mut records),
    };
    let before = before.with_context(cannot_write)?;
    bar.reset_eta();
    let mut added = 0;
    loop {
        let batch = records.by_ref().take(LESSON * teachers.len());
        let mut batch = batch.collect::<anyhow::Result<Vec<_>>>()?;
        if batch.is_empty() {
            bar.finish_and_clear();
            return Ok(Labelled { before, added });
        }
        let lessons = batch.par_chunks_mut(LESSON).zip(&teachers);
        lessons.try_for_each(|(records, teacher)| label(records, teacher))?;
        file.write_all(&format.encode(&batch)).with_context(cannot_write)?;
        added += batch.len() as u64;
    }
}

fn label(records: &mut [TrainingLine], teacher: &Teacher) -> anyhow::Result<()> {
    let positions: Vec<_> = records.iter().map(|record| record.game.position()).collect();
    let scores = teacher.scores(&positions)?;
    records.iter_mut().zip(scores).for_each(|(record, score)| record.score = score);
    Ok(())
}

/// Skips the records that `file` has, and leaves it at the end of its last whole line. Nothing is
/// cut from a file until it has proved to be an earlier run's.
fn resume_text(
    file: &mut File,
    path: &Path,
    records: &mut Peekable<impl Iterator<Item = anyhow::Result<TrainingLine>>>,
) -> anyhow::Result<u64> {
    let mut written = Records::open(path, &ProgressBar::hidden())?.peekable();
    let torn = unfinished_line(file)?;
    let mut count = 0;
    while let Some(old) = written.next() {
        if !torn.is_empty() && written.peek().is_none() {
            break;
        }
        let new = records.next().context(FOREIGN)??;
        ensure!(old.context(FOREIGN)?.game == new.game, FOREIGN);
        count += 1;
    }
    if !torn.is_empty() {
        let next = records.peek().and_then(|record| record.as_ref().ok()).context(FOREIGN)?;
        let fen = next.game.to_fen().to_string();
        ensure!(fen.bytes().zip(&torn).all(|(own, &torn)| own == torn), FOREIGN);
    }
    let whole = file.seek(SeekFrom::End(-(torn.len() as i64)))?;
    file.set_len(whole)?;
    Ok(count)
}

/// The same for a packed file, which is at its first position.
fn resume_packed(
    file: &mut File,
    records: &mut impl Iterator<Item = anyhow::Result<TrainingLine>>,
) -> anyhow::Result<u64> {
    let count = file.metadata()?.len() / packed::SIZE as u64 - 1;
    let (mut written, mut old) = (BufReader::new(&*file), PackedLine([0; _]));
    for _ in 0..count {
        written.read_exact(&mut old.0)?;
        let new = PackedLine::from(&records.next().context(FOREIGN)??);
        ensure!((old.board(), old.ply()) == (new.board(), new.ply()), FOREIGN);
    }
    let whole = file.seek(SeekFrom::Start((count + 1) * packed::SIZE as u64))?;
    file.set_len(whole)?;
    Ok(count)
}

/// What follows the last line break.
fn unfinished_line(file: &mut File) -> anyhow::Result<Vec<u8>> {
    const TAIL: u64 = 256;
    let mut tail = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(TAIL)))?;
    file.take(TAIL).read_to_end(&mut tail)?;
    Ok(tail.rsplit(|&byte| byte == b'\n').next().unwrap_or_default().to_vec())
}
