//! Games in; charts, boards and tables out.
//!
//! [`source`] reads each game, [`analysis`] has it reviewed, and [`page`], [`svg`],
//! [`table`], [`annotated`] or [`puzzles`] writes it.

mod analysis;
mod annotated;
mod format;
mod habits;
mod input;
mod output;
mod page;
mod player;
mod profile;
mod puzzles;
mod selection;
mod source;
mod svg;
mod table;

use std::io;

use anyhow::{Result, ensure};
use encoding_rs::Encoding;
use rayon::prelude::*;

pub use format::Format;
pub use input::{Input, games_of};
pub use output::Destination;
pub use selection::{GameRange, Selection};

use crate::{
    explain::Comments,
    fitness::{Weighting, activity::Measure},
    notation::record::Record,
    page::collection::MAX_POSITIONS as MAX_PAGE_POSITIONS,
    search::STACK_BYTES,
    util::rounding,
};
use analysis::Analyst;
use output::Output;
use profile::Profile;
use source::Source;

/// What a first look at each position takes, where a report needs a search and is told no other.
pub const DEFAULT_NODES: u64 = 50_000;
const MAX_PICTURES: usize = 100;

/// A report that asks for the better moves, and does not only tell them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Practice {
    /// A page that opens with its answers hidden.
    Quiz,
    /// PGN with a game for each mistake.
    Puzzles,
}

impl Practice {
    fn check(self, format: Option<Format>, nodes: Option<u64>) -> Result<()> {
        let (option, needed, name) = match self {
            Practice::Quiz => ("--quiz", Format::Html, "quiz.html"),
            Practice::Puzzles => ("--puzzles", Format::Pgn, "puzzles.pgn"),
        };
        ensure!(format == Some(needed), "{option} needs an output such as -o {name}");
        ensure!(nodes != Some(0), "{option} needs a search, so --nodes cannot be 0");
        Ok(())
    }
}

/// What to report, and where.
pub struct Request {
    pub input: Input,
    /// None has it detected.
    pub encoding: Option<&'static Encoding>,
    pub destination: Destination,
    pub games: Selection,
    pub nodes: Option<u64>,
    pub comments: Comments,
    pub practice: Option<Practice>,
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
    let Request {
        input,
        encoding,
        destination,
        games,
        nodes,
        comments,
        practice,
        weighting,
        measure,
    } = request;
    practice.map_or(Ok(()), |practice| practice.check(destination.format, nodes))?;
    let (format, has_player) = (destination.format, games.player.is_some());
    let needs_search = has_player
        || comments == Comments::All
        || matches!(format, Some(Format::Html | Format::Pgn));
    let nodes = nodes.unwrap_or(if needs_search { DEFAULT_NODES } else { 0 });
    ensure!(!has_player || nodes > 0, "--player needs a search, so --nodes cannot be 0");
    ensure!(
        comments == Comments::Marked || nodes > 0,
        "--comment all needs a search, so --nodes cannot be 0"
    );
    let (mut source, input_file) = Source::open(input, encoding, games)?;
    let mut output = Output::create(destination, input_file)?;
    let player = source.find_player()?;
    let analyst = Analyst::new(weighting, measure, nodes, comments, player, source.progress())?;

    match format {
        None => {
            while let Some(records) = source.next_batch()? {
                records.par_iter().for_each(|record| drop(analyst.review(record)));
            }
        }
        Some(Format::Pgn) if practice == Some(Practice::Puzzles) => {
            let count =
                write_pgn(&mut source, &mut output, |record| puzzles::write(record, &analyst))?;
            puzzles::check_count(count)?;
        }
        Some(Format::Pgn) => {
            let annotate =
                |record: &Record| vec![annotated::write(record, analyst.review(record).as_ref())];
            write_pgn(&mut source, &mut output, annotate)?;
        }
        Some(format @ (Format::Csv | Format::Json | Format::Jsonl)) => {
            let mut table = table::TableWriter::new(format);
            while let Some(records) = source.next_batch()? {
                table.append(&records, &analyst)?.iter().try_for_each(|rows| output.put(rows))?;
            }
            output.put(table.end())?;
        }
        Some(Format::Html) => {
            let limit = format!("a page holds at most {MAX_PAGE_POSITIONS} positions");
            let records = read_all(&mut source, &limit, |records| {
                records.iter().map(|record| record.main_line.len()).sum::<usize>()
                    <= MAX_PAGE_POSITIONS
            })?;
            let is_quiz = practice == Some(Practice::Quiz);
            output.put(page::render(&records, source.failures(), &analyst, is_quiz)?)?;
        }
        Some(Format::Svg) => {
            let limit = format!("a picture holds at most {MAX_PICTURES} games");
            let records = read_all(&mut source, &limit, |records| records.len() <= MAX_PICTURES)?;
            records.iter().filter(|_| has_player).for_each(|record| drop(analyst.review(record)));
            output.put(svg::draw(&records, &analyst.measure))?;
        }
    }
    output.finish()?;
    Ok(Summary { reported: source.reported, failed: source.failed, profile: analyst.profile() })
}

/// Writes the games that each record becomes, and returns how many there were.
fn write_pgn(
    source: &mut Source,
    output: &mut Output,
    games_of: impl Fn(&Record) -> Vec<String> + Sync,
) -> Result<usize> {
    let mut count = 0;
    while let Some(records) = source.next_batch()? {
        let games: Vec<String> = records.par_iter().flat_map_iter(&games_of).collect();
        count += games.len();
        output.put(games.concat())?;
    }
    Ok(count)
}

fn read_all(source: &mut Source, limit: &str, fits: fn(&[Record]) -> bool) -> Result<Vec<Record>> {
    let mut records = Vec::new();
    while let Some(batch) = source.next_batch()? {
        records.extend(batch);
        ensure!(fits(&records), "{limit}; choose some with --game, or write .csv or .json");
    }
    Ok(records)
}
