//! One self-contained page. The games go into it as JSON, and its scripts draw them.

mod commentary;
mod game;
mod position;
mod questions;

use anyhow::Result;
use maud::{DOCTYPE, PreEscaped, html};
use rayon::prelude::*;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::{
    analysis::{Analyst, share_names},
    profile::Profile,
    svg::PIECES,
};
use crate::{
    explain::Analyser,
    fitness::{
        Criterion, Weighting,
        activity::{Measure, published::Parameters},
    },
    notation::record::Record,
};

const SCRIPT: &str = concat!(
    "\"use strict\";\n",
    include_str!("activity.js"),
    include_str!("elements.js"),
    include_str!("board.js"),
    include_str!("charts.js"),
    include_str!("controls.js"),
    include_str!("view.js"),
    include_str!("solved.js"),
    include_str!("overlay.js"),
    include_str!("address.js"),
    include_str!("moves.js"),
    include_str!("review.js"),
    include_str!("commentary.js"),
    include_str!("paper.js"),
    include_str!("choices.js"),
    include_str!("quiz.js"),
    include_str!("pointer.js"),
    include_str!("panels.js"),
    include_str!("app.js"),
);

/// Has the browser itself hold the page to loading nothing.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

/// With `quiz`, the page opens with its answers hidden.
pub fn render(
    records: &[Record],
    failures: &[String],
    analyst: &Analyst,
    quiz: bool,
) -> Result<String> {
    // Each game becomes text at once, which is far smaller than its tree of values.
    let games = records.par_iter().map(|record| to_raw_value(&game::game(record, analyst)));
    let games = games.collect::<Result<_, _>>()?;
    let changed_weight = |criterion: Criterion| {
        let percent = analyst.fitness.weighting().percent(criterion);
        (percent != Weighting::DEFAULT_PERCENT).then(|| format!("{} {percent}%", criterion.title()))
    };
    let report = Report {
        parameters: if let Measure::Published(formula) = &analyst.measure {
            Some(formula)
        } else {
            None
        },
        measure: analyst.measure.caption(),
        counts: matches!(analyst.measure, Measure::Count),
        criteria: share_names().collect(),
        weights: Criterion::ALL.into_iter().filter_map(changed_weight).collect(),
        nodes: analyst.analyser.as_ref().map_or(0, Analyser::nodes),
        games,
        profile: analyst.profile(),
        failures,
        quiz,
    };
    // Without a "<", no name or comment can end the script element.
    let data = serde_json::to_string(&report)?.replace('<', r"\u003c");
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                link rel="icon" href="data:,";
                title { "Vivace" }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body {
                svg #sprites aria-hidden="true" { defs { (PIECES) } }
                (PreEscaped(include_str!("body.html")))
                script #report type="application/json" { (PreEscaped(data)) }
                script { (PreEscaped(SCRIPT)) }
            }
        }
    };
    Ok(page.into_string() + "\n")
}

#[derive(Serialize)]
struct Report<'a> {
    /// None for a model that has no sliders.
    parameters: Option<&'a Parameters>,
    measure: &'static str,
    counts: bool,
    weights: Vec<String>,
    profile: Option<Profile>,
    criteria: Vec<&'static str>,
    nodes: u64,
    games: Vec<Box<RawValue>>,
    failures: &'a [String],
    quiz: bool,
}
