//! Copies training text, with a teacher's static scores in place of its own.

use std::{
    fs::{File, OpenOptions},
    io::{Read, Seek, SeekFrom, Write},
    iter::Peekable,
    path::Path,
};

use anyhow::{Context, ensure};
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::{
    progress_bar,
    record::{Records, TrainingLine},
    teacher::{EvalFormat, Teacher},
};

/// The positions that each teacher is given between two writes.
const LESSON: usize = 4096;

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
    let before = resume(&mut file, output, &mut records).with_context(cannot_write)?;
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
        let texts = lessons.map(|(records, teacher)| labelled(records, teacher));
        let text = texts.collect::<anyhow::Result<String>>()?;
        file.write_all(text.as_bytes()).with_context(cannot_write)?;
        added += batch.len() as u64;
    }
}

fn labelled(records: &mut [TrainingLine], teacher: &Teacher) -> anyhow::Result<String> {
    let positions: Vec<_> = records.iter().map(|record| record.game.position()).collect();
    let scores = teacher.scores(&positions)?;
    let line = |(record, score): (&mut TrainingLine, f64)| {
        record.score = score;
        format!("{record}\n")
    };
    Ok(records.iter_mut().zip(scores).map(line).collect())
}

/// Skips the records that `file` has, and leaves it at the end of its last whole line. Nothing is
/// cut from a file until it has proved to be an earlier run's.
fn resume(
    file: &mut File,
    path: &Path,
    records: &mut Peekable<impl Iterator<Item = anyhow::Result<TrainingLine>>>,
) -> anyhow::Result<u64> {
    const FOREIGN: &str = "it holds something other than the start of the input";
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

/// What follows the last line break.
fn unfinished_line(file: &mut File) -> anyhow::Result<Vec<u8>> {
    const TAIL: u64 = 256;
    let mut tail = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(TAIL)))?;
    file.take(TAIL).read_to_end(&mut tail)?;
    Ok(tail.rsplit(|&byte| byte == b'\n').next().unwrap_or_default().to_vec())
}
