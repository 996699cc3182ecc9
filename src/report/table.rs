//! A row for each position, as CSV, JSON or JSON Lines.

use std::{
    borrow::Cow,
    fmt::{Display, Write},
};

use anyhow::Result;
use rayon::prelude::*;
use serde::{Serialize, Serializer};
use shakmaty::Color;

use super::{
    analysis::{Analyst, share_names, shares, story},
    format::Format,
    rounding::rounded,
};
use crate::{
    explain::{Commentary, Judgement, Praise, Variation, Verdict},
    fitness::{Breakdown, activity::Measure},
    notation::{
        Played,
        opening::Opening,
        record::{GameNode, Record},
    },
    recognise::Outcome,
};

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
    node: &'a GameNode,
    breakdown: Breakdown,
    /// With a search: its line from here, and what it makes of the move that led here.
    line: Option<&'a Variation>,
    judgement: Option<&'a Judgement>,
    /// In the first row of a game.
    story: Option<&'a str>,
    measure: &'a Measure,
}

type Column = (&'static str, for<'a> fn(&Row<'a>) -> Cell<'a>);

const BEFORE_SHARES: [Column; 7] = [
    ("game", |row| Cell::Integer(Some(row.record.header.number as i64))),
    ("ply", |row| Cell::Integer(Some(row.ply as i64))),
    ("move", |row| shown(row.node.played.map(|played| played.san))),
    ("fen", |row| shown(Some(row.node.fen()))),
    ("white_activity", |row| activity(row, Color::White)),
    ("black_activity", |row| activity(row, Color::Black)),
    ("score", |row| integer(Some(row.breakdown.score))),
];

const AFTER_SHARES: [Column; 27] = [
    ("outcome", |row| Cell::Outcome(row.breakdown.outcome)),
    ("search_score", |row| integer(row.line.map(Variation::white_score))),
    ("mate", |row| integer(row.line.and_then(Variation::white_mate))),
    ("best_move", |row| {
        shown(row.line.and_then(|line| Some(row.node.position.san(*line.moves.first()?))))
    }),
    ("verdict", |row| shown(row.verdict().map(Verdict::name))),
    ("white", |row| text(row.record.header.player(Color::White))),
    ("black", |row| text(row.record.header.player(Color::Black))),
    ("comment", |row| text(row.node.notes.prose())),
    ("result", |row| text(row.record.header.get("Result"))),
    ("white_elo", |row| integer(row.record.header.rating(Color::White))),
    ("black_elo", |row| integer(row.record.header.rating(Color::Black))),
    ("date", |row| text(row.record.header.date())),
    ("site", |row| text(row.record.header.get("Site"))),
    ("eco", |row| text(row.opening.eco)),
    ("opening", |row| text(row.opening.name)),
    ("clock", |row| Cell::Number(row.node.notes.clock().map(rounded))),
    ("side_to_move", |row| text(row.node.position.turn().fold_wb("white", "black"))),
    ("cp_loss", |row| integer(row.judgement.map(|judgement| judgement.cp_loss))),
    ("id", |row| text(row.record.header.get("id"))),
    ("glyph", |row| shown(row.verdict().map(Verdict::glyph))),
    ("reason", |row| shown(row.commentary().map(|commentary| &commentary.reason))),
    ("refutation", |row| sans(row.commentary().map(|commentary| &commentary.refutation[..]))),
    ("better_line", |row| sans(row.commentary().map(|commentary| &commentary.better_line[..]))),
    ("motifs", |row| {
        let motifs = row.commentary().into_iter().flat_map(|commentary| &commentary.motifs);
        text(motifs.map(|motif| motif.name()).collect::<Vec<_>>().join(" "))
    }),
    ("ideas", |row| {
        let ideas = row.commentary().into_iter().flat_map(|commentary| &commentary.ideas);
        text(ideas.map(|idea| idea.name).collect::<Vec<_>>().join(" "))
    }),
    ("praise", |row| shown(row.judgement.and_then(|judgement| judgement.praise).map(Praise::name))),
    ("story", |row| shown(row.story)),
];

fn integer(number: Option<i32>) -> Cell<'static> {
    Cell::Integer(number.map(i64::from))
}

fn text<'a>(text: impl Into<Cow<'a, str>>) -> Cell<'a> {
    Cell::Text(Some(text.into()).filter(|text| !text.is_empty()))
}

fn shown(value: Option<impl Display>) -> Cell<'static> {
    // Room for a FEN, so that the text need not grow.
    let written = |value| {
        let mut text = String::with_capacity(96);
        write!(text, "{value}").expect("a string takes any text");
        text.into()
    };
    Cell::Text(value.map(written))
}

fn sans(line: Option<&[Played]>) -> Cell<'static> {
    text(
        line.into_iter()
            .flatten()
            .map(|played| played.san.to_string())
            .collect::<Vec<_>>()
            .join(" "),
    )
}

fn activity(row: &Row, color: Color) -> Cell<'static> {
    Cell::Number(Some(rounded(row.measure.of(&row.node.position, color).activity)))
}

fn column_names() -> impl Iterator<Item = &'static str> {
    let name = |(name, _): Column| name;
    BEFORE_SHARES.map(name).into_iter().chain(share_names()).chain(AFTER_SHARES.map(name))
}

impl<'a> Row<'a> {
    fn verdict(&self) -> Option<Verdict> {
        self.judgement?.verdict
    }

    fn commentary(&self) -> Option<&'a Commentary> {
        self.judgement?.commentary.as_ref()
    }

    fn cells(&self) -> impl Iterator<Item = Cell<'a>> {
        let cell = |(_, cell): &Column| cell(self);
        let shares = shares(&self.breakdown).map(Some).map(Cell::Number);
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
pub struct TableWriter {
    format: Format,
    is_empty: bool,
}

impl TableWriter {
    pub fn new(format: Format) -> TableWriter {
        TableWriter { format, is_empty: true }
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
    let (review, opening) = (analyst.review(record), record.opening());
    let story = review.as_ref().and_then(|review| story(record, review));
    let rows = record.main_line.iter().enumerate().map(|(ply, node)| Row {
        record,
        opening,
        ply,
        node,
        breakdown: analyst.fitness.breakdown(&node.position),
        line: review.as_ref().map(|review| &review.lines[ply]),
        judgement: review.as_ref().and_then(|review| review.judgements.get(ply.checked_sub(1)?)),
        story: story.as_deref().filter(|_| ply == 0),
        measure: &analyst.measure,
    });
    let mut bytes = Vec::new();
    if format == Format::Csv {
        let mut csv = csv::WriterBuilder::new().has_headers(false).from_writer(bytes);
        let mut cells = Vec::new();
        for row in rows {
            cells.clear();
            cells.extend(row.cells().map(inert));
            csv.serialize(&cells)?;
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
