//! Games in; charts, boards and tables out.
//!
//! [`source`] reads each game, [`analysis`] has it reviewed, and [`page`], [`svg`],
//! [`table`] or [`annotated`] writes it.

mod analysis;
mod annotated;
mod opening;
mod output;
mod page;
mod profile;
mod selection;
mod source;
mod svg;
mod table;

use std::{
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

pub use selection::{GameRange, Selection};
pub use source::Input;

use crate::{
    fitness::{Weighting, activity::Measure},
    notation::record::Record,
    search::STACK_BYTES,
};
use analysis::Analyst;
use output::Output;
use profile::Profile;
use source::Source;

/// What a first look at each position takes, where a report needs a search and is told no other.
pub const DEFAULT_NODES: u64 = 50_000;
/// A browser loads a page whole. This is about 2,500 games.
const MAX_PAGE_POSITIONS: usize = 200_000;
const MAX_PICTURES: usize = 100;

/// What to report, and where.
pub struct Request {
    pub input: Input,
    /// None is standard output.
    pub output: Option<PathBuf>,
    /// None writes nothing, where only the player's summary is wanted.
    pub format: Option<Format>,
    pub games: Selection,
    pub nodes: Option<u64>,
    pub weighting: Weighting,
    pub measure: Measure,
}

/// How many games went into the report, and how many could not be read.
#[derive(Default)]
pub struct Summary {
    pub reported: usize,
    pub failed: usize,
    /// The selection's player, summed up.
    pub profile: Option<Profile>,
}

/// The forms of a report, each named as its file's extension.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[value(alias = "htm")]
    Html,
    Pgn,
    Svg,
    Csv,
    Json,
    #[value(alias = "ndjson")]
    Jsonl,
}

impl Format {
    pub fn of(path: &Path) -> Result<Format> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        clap::ValueEnum::from_str(&extension, true).ok().with_context(|| {
            let path = path.display();
            format!("the output {path} must end in .html, .pgn, .svg, .csv, .json or .jsonl, or needs --format")
        })
    }
}

/// Writes the report. Progress, and each game that cannot be read, go to standard error.
pub fn write(request: Request) -> Result<Summary> {
    let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build()?;
    // A reader that has left, as `head` does, is no error.
    let is_broken_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match pool.install(|| write_in_pool(request)) {
        Err(error) if error.downcast_ref().is_some_and(is_broken_pipe) => Ok(Summary::default()),
        written => written,
    }
}

fn write_in_pool(request: Request) -> Result<Summary> {
    let Request { input, output: path, format, games, nodes, weighting, measure } = request;
    let mut output = Output::create(path.as_deref(), input.file_handle().as_ref())?;
    let player = games.player.clone();
    let needs_search = player.is_some() || matches!(format, Some(Format::Html | Format::Pgn));
    let nodes = nodes.unwrap_or(if needs_search { DEFAULT_NODES } else { 0 });
    ensure!(player.is_none() || nodes > 0, "--player needs a search, so --nodes cannot be 0");
    let mut source = Source::open(input, games)?;
    let analyst = Analyst::new(weighting, measure, nodes, player.as_deref(), source.progress())?;
    let name = path.map_or("to standard output".to_owned(), |path| path.display().to_string());
    let cannot_write = || format!("cannot write {name}");
    let mut put = |bytes: &[u8]| output.writer().write_all(bytes).with_context(cannot_write);

    match format {
        None | Some(Format::Pgn) => {
            while let Some(records) = source.next_batch()? {
                let games = records
                    .par_iter()
                    .map(|record| annotated::write(record, analyst.review(record).as_ref()));
                let text: String = games.collect();
                format.map_or(Ok(()), |_| put(text.as_bytes()))?;
            }
        }
        Some(format @ (Format::Csv | Format::Json | Format::Jsonl)) => {
            let mut table = table::TableWriter::new(format);
            while let Some(records) = source.next_batch()? {
                table.append(&records, &analyst)?.iter().try_for_each(|rows| put(rows))?;
            }
            put(table.end().as_bytes())?;
        }
        Some(Format::Html) => {
            let limit = format!("a page holds at most {MAX_PAGE_POSITIONS} positions");
            let records = read_all(&mut source, &limit, |records| {
                records.iter().map(|record| record.steps.len()).sum::<usize>() <= MAX_PAGE_POSITIONS
            })?;
            put(page::render(&records, source.failures(), &analyst)?.as_bytes())?;
        }
        Some(Format::Svg) => {
            let limit = format!("a picture holds at most {MAX_PICTURES} games");
            let records = read_all(&mut source, &limit, |records| records.len() <= MAX_PICTURES)?;
            records
                .iter()
                .filter(|_| player.is_some())
                .for_each(|record| drop(analyst.review(record)));
            put(svg::draw(&records, &analyst.measure).as_bytes())?;
        }
    }
    output.finish().with_context(cannot_write)?;
    Ok(Summary { profile: analyst.profile(), ..source.summary() })
}

fn read_all(source: &mut Source, limit: &str, fits: fn(&[Record]) -> bool) -> Result<Vec<Record>> {
    let mut records = Vec::new();
    while let Some(batch) = source.next_batch()? {
        records.extend(batch);
        ensure!(fits(&records), "{limit}; choose some with --game, or write .csv or .json");
    }
    Ok(records)
}

/// The number to four decimals, and never -0.
fn rounded(number: f64) -> f64 {
    (number * 1e4).round() / 1e4 + 0.0
}
