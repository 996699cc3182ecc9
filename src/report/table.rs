//! A row for each position, as CSV, JSON or JSON Lines.

use std::borrow::Cow;

use anyhow::Result;
use rayon::prelude::*;
use serde::{Serialize, Serializer};
use shakmaty::Color;

use super::{
    Format,
    analysis::{Analyst, Assessment, share_names},
    opening::Opening,
    record::{Record, Step},
    rounded,
};
use crate::{fitness::activity::Measure, recognise::Outcome};

#[derive(Serialize)]
#[serde(untagged)]
enum Cell<'a> {
    Integer(Option<i64>),
    Number(Option<f64>),
    Text(Option<Cow<'a, str>>),
    Outcome(Option<Outcome>),
}

/// One position of a game.
struct Row<'a> {
    record: &'a Record,
    opening: Opening<'a>,
    ply: usize,
    step: &'a Step,
    assessment: &'a Assessment,
    measure: &'a Measure,
}

type Column = (&'static str, for<'a> fn(&Row<'a>) -> Cell<'a>);

const BEFORE_SHARES: [Column; 7] = [
    ("game", |row| Cell::Integer(Some(row.record.header.number as i64))),
    ("ply", |row| Cell::Integer(Some(row.ply as i64))),
    ("move", |row| shown(row.step.played.map(|played| played.san))),
    ("fen", |row| shown(Some(row.step.fen()))),
    ("white_activity", |row| activity(row, Color::White)),
    ("black_activity", |row| activity(row, Color::Black)),
    ("score", |row| integer(Some(row.assessment.breakdown.score))),
];

const AFTER_SHARES: [Column; 19] = [
    ("outcome", |row| Cell::Outcome(row.assessment.breakdown.outcome)),
    ("search_score", |row| integer(row.assessment.search.map(|search| search.score))),
    ("mate", |row| integer(row.assessment.search.and_then(|search| search.mate))),
    ("best_move", |row| shown(row.assessment.search.and_then(|search| Some(search.best?.1)))),
    ("verdict", |row| shown(row.assessment.loss.map(|loss| loss.name))),
    ("white", |row| text(row.record.header.player(Color::White))),
    ("black", |row| text(row.record.header.player(Color::Black))),
    ("comment", |row| text(row.step.comment())),
    ("result", |row| text(row.record.header.get("Result"))),
    ("white_elo", |row| integer(row.record.header.rating(Color::White))),
    ("black_elo", |row| integer(row.record.header.rating(Color::Black))),
    ("date", |row| text(row.record.header.date())),
    ("site", |row| text(row.record.header.get("Site"))),
    ("eco", |row| text(row.opening.eco)),
    ("opening", |row| text(row.opening.name)),
    ("clock", |row| Cell::Number(row.step.clock().map(rounded))),
    ("side_to_move", |row| text(row.step.position.turn().fold_wb("white", "black"))),
    ("cp_loss", |row| integer(row.assessment.cp_loss)),
    ("id", |row| text(row.record.header.get("id"))),
];

fn integer(number: Option<i32>) -> Cell<'static> {
    Cell::Integer(number.map(i64::from))
}

fn text<'a>(text: impl Into<Cow<'a, str>>) -> Cell<'a> {
    Cell::Text(Some(text.into()).filter(|text| !text.is_empty()))
}

fn shown(value: Option<impl ToString>) -> Cell<'static> {
    Cell::Text(value.map(|value| value.to_string().into()))
}

fn activity(row: &Row, color: Color) -> Cell<'static> {
    Cell::Number(Some(rounded(row.measure.of(&row.step.position, color).activity)))
}

fn column_names() -> impl Iterator<Item = &'static str> {
    let name = |(name, _): Column| name;
    BEFORE_SHARES.map(name).into_iter().chain(share_names()).chain(AFTER_SHARES.map(name))
}

impl<'a> Row<'a> {
    fn cells(&self) -> impl Iterator<Item = Cell<'a>> {
        let cell = |(_, cell): &Column| cell(self);
        let shares = self.assessment.shares().map(Some).map(Cell::Number);
        BEFORE_SHARES.iter().map(cell).chain(shares).chain(AFTER_SHARES.iter().map(cell))
    }
}

/// A spreadsheet would run text that starts like a formula. An apostrophe keeps it text.
fn inert(cell: Cell) -> Cell {
    match cell {
        Cell::Text(Some(text)) if text.starts_with(['=', '+', '-', '@']) => {
            Cell::Text(Some(format!("'{text}").into()))
        }
        other => other,
    }
}

/// A table that is written as its games come.
pub struct Table {
    format: Format,
    is_empty: bool,
}

impl Table {
    pub fn new(format: Format) -> Table {
        Table { format, is_empty: true }
    }

    /// The text of each game. The first comes with the start of the table.
    pub fn append(&mut self, records: &[Record], analyst: &Analyst) -> Result<Vec<Vec<u8>>> {
        let games = records.par_iter().map(|record| encode(self.format, record, analyst));
        let mut games = games.collect::<Result<Vec<_>>>()?;
        if let Some(first) = games.first_mut().filter(|_| std::mem::take(&mut self.is_empty)) {
            match self.format {
                Format::Csv => {
                    let names = column_names().collect::<Vec<_>>().join(",") + "\n";
                    first.splice(..0, names.bytes());
                }
                Format::Json => first[0] = b'[',
                _ => {}
            }
        }
        Ok(games)
    }

    pub fn end(self) -> &'static str {
        if self.format == Format::Json { "\n]\n" } else { "" }
    }
}

/// A game's rows, each on a line. In JSON, each starts with a comma.
fn encode(format: Format, record: &Record, analyst: &Analyst) -> Result<Vec<u8>> {
    let (assessments, opening, measure) =
        (analyst.assess(record), record.opening(), &analyst.measure);
    let rows = (record.steps.iter().zip(&assessments).enumerate())
        .map(|(ply, (step, assessment))| Row { record, opening, ply, step, assessment, measure });
    let mut bytes = Vec::new();
    if format == Format::Csv {
        let mut csv = csv::WriterBuilder::new().has_headers(false).from_writer(bytes);
        for row in rows {
            csv.serialize(row.cells().map(inert).collect::<Vec<_>>())?;
        }
        return Ok(csv.into_inner()?);
    }
    let (before, after) = if format == Format::Json { (",\n", "") } else { ("", "\n") };
    for row in rows {
        bytes.extend(before.bytes());
        serde_json::Serializer::new(&mut bytes).collect_map(column_names().zip(row.cells()))?;
        bytes.extend(after.bytes());
    }
    Ok(bytes)
}
