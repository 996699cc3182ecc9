//! A report as the page, with every answer made beforehand.

use anyhow::Result;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::{analysis::Analyst, annotated, profile::Profile};
use crate::{
    explain::Analyser,
    notation::record::Record,
    page::{
        Describer,
        collection::Entry,
        html::{Backing, Frame},
        position::ShownPosition,
        review::ShownReview,
    },
};

#[derive(Serialize)]
#[serde(tag = "kind", rename = "report")]
struct Report<'a> {
    games: Vec<Box<RawValue>>,
    failures: &'a [String],
    profile: Option<Profile>,
    quiz: bool,
}

#[derive(Serialize)]
struct ReportedGame {
    #[serde(flatten)]
    entry: Entry,
    /// One for each node of the tree.
    positions: Vec<ShownPosition>,
    review: Option<ShownReview>,
}

/// With `quiz`, the page opens with its answers hidden.
pub fn render(
    records: &[Record],
    failures: &[String],
    analyst: &Analyst,
    quiz: bool,
) -> Result<String> {
    let describer = Describer { fitness: &analyst.fitness, measure: &analyst.measure };
    // Each game becomes text at once, which is smaller than its values.
    let games =
        records.par_iter().map(|record| Ok(to_raw_value(&game(record, analyst, describer)?)?));
    let games = games.collect::<Result<_>>()?;
    let settings = describer.settings(analyst.analyser.as_ref().map_or(0, Analyser::nodes));
    let report = Report { games, failures, profile: analyst.profile(), quiz };
    Ok(Frame::new(&settings, Backing::Report).around(&report))
}

fn game(record: &Record, analyst: &Analyst, describer: Describer) -> Result<ReportedGame> {
    let review = analyst.review(record);
    let cleaned = review.as_ref().map(|_| annotated::without_own_notes(record));
    let record = cleaned.as_ref().unwrap_or(record);
    let side = match analyst.sides(&record.header)[..] {
        [side] => Some(side),
        _ => None,
    };
    let entry = Entry::numbered(record, side);
    Ok(ReportedGame {
        positions: entry.tree.play()?.positions(describer),
        review: review.map(|review| describer.review(record, &review, analyst.analyser.as_ref())),
        entry,
    })
}
