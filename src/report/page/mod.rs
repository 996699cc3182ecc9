//! One self-contained page. The games go into it as JSON, and its scripts draw them.

use anyhow::Result;
use maud::{DOCTYPE, PreEscaped, html};
use rayon::prelude::*;
use serde::Serialize;
use serde_json::{
    Value, json,
    value::{RawValue, to_raw_value},
};

use super::{
    analysis::{Analyst, Assessment, share_names},
    record::{Record, Step},
    svg::PIECES,
};
use crate::{
    fitness::activity::{Measure, published::Parameters},
    position::Move,
};

const SCRIPT: &str = concat!(
    "\"use strict\";\n",
    include_str!("activity.js"),
    include_str!("elements.js"),
    include_str!("board.js"),
    include_str!("charts.js"),
    include_str!("controls.js"),
    include_str!("app.js"),
);

/// Has the browser itself hold the page to loading nothing.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

pub fn render(records: &[Record], failures: &[String], analyst: &Analyst) -> Result<String> {
    // Each game becomes text at once, which is far smaller than its tree of values.
    let games = records.par_iter().map(|record| to_raw_value(&game(record, analyst)));
    let report = Report {
        parameters: match &analyst.measure {
            Measure::Published(parameters) => Parameters::clone(parameters),
            _ => anyhow::bail!("a page has sliders for --model published, and shows no other"),
        },
        criteria: share_names().collect(),
        nodes: analyst.nodes(),
        games: games.collect::<Result<_, _>>()?,
        failures,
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
    parameters: Parameters,
    criteria: Vec<&'static str>,
    nodes: u64,
    games: Vec<Box<RawValue>>,
    failures: &'a [String],
}

fn game(record: &Record, analyst: &Analyst) -> Value {
    let steps = record.steps.iter().zip(analyst.assess(record)).map(step);
    json!({
        "number": record.header.number,
        "title": record.title(),
        "details": record.header.details(),
        "result": record.header.get("Result"),
        "steps": steps.collect::<Vec<_>>(),
    })
}

fn step((step, assessment): (&Step, Assessment)) -> Value {
    let played = step.played.map(|played| {
        json!({
            "san": played.san.to_string(),
            "glyph": step.glyph(),
            "number": played.number,
            "by": played.by.fold_wb("white", "black"),
            "squares": squares(played.mv),
        })
    });
    let search = assessment.search.map(|search| {
        let best =
            search.best.map(|(mv, san)| json!({"san": san.to_string(), "squares": squares(mv)}));
        json!({"score": search.score, "mate": search.mate, "best": best})
    });
    json!({
        "fen": step.fen().to_string(),
        "move": played,
        "comment": step.comment(),
        "score": assessment.breakdown.score,
        "shares": assessment.shares().map(|cp| cp.round() as i32).collect::<Vec<_>>(),
        "ending": assessment.breakdown.criteria.iter().find_map(|row| row.ending),
        "outcome": assessment.breakdown.outcome,
        "search": search,
        "loss": assessment.loss,
    })
}

fn squares(mv: Move) -> Option<[usize; 2]> {
    let (from, to) = (mv.from(), if mv.is_castle() { mv.castled_squares().0 } else { mv.to() });
    mv.is_some().then_some([from.to_usize(), to.to_usize()])
}
