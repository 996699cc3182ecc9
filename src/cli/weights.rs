//! `vivace weights`.

use std::fmt::Write;

use anyhow::{Context, Result, ensure};

use super::print::print_text;
use crate::fitness::{
    Weights,
    params::{Layout, Term, tables::TABLES},
};

/// List the tables of weights, or print one as boards or a grid
#[derive(clap::Args)]
pub struct Args {
    /// The table, such as share
    table: Option<String>,
    /// A place on each of its first axes, such as: knight "can go to"
    places: Vec<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let Some(name) = &args.table else {
        return print_text(&TABLES.iter().map(summary).collect::<Vec<_>>().join("\n")).map(drop);
    };
    let table = TABLES.iter().find(|table| plain(table.name) == plain(name));
    let table =
        table.with_context(|| format!("no table is called {name}; `vivace weights` lists them"))?;
    let axes = table.axes.len();
    ensure!(
        args.places.len() <= axes,
        "{name} takes at most {axes} places, not {}",
        args.places.len()
    );
    let place = |(word, labels): (&String, &&[&str])| {
        let place = labels.iter().position(|label| plain(label) == plain(word));
        place.with_context(|| format!("{word} is not one of: {}", labels.join(", ")))
    };
    let places = args.places.iter().zip(table.axes).map(place).collect::<Result<Vec<_>>>()?;
    let terms: Vec<_> = table.terms().filter(|term| term.places().starts_with(&places)).collect();
    print_text(&format!(
        "{}\nEach weight is middlegame/endgame.\n{}",
        summary(table),
        grids(&terms, places.len()).trim_end()
    ))
    .map(drop)
}

fn plain(word: &str) -> String {
    word.to_lowercase().replace(['_', '-'], " ")
}

fn summary(table: &Layout) -> String {
    let (name, criterion) = (table.name.to_lowercase(), table.kind.criterion().name());
    format!("{name:<22}{criterion:<15}{:>6} {}", table.len(), table.doc.concat())
}

/// The last axis as boards if it is of squares, or else the last two as grids. The first `chosen`
/// axes have one place each.
fn grids(terms: &[Term], chosen: usize) -> String {
    let axes = terms[0].table().axes;
    let (weights, mut text) = (Weights::built_in(), String::new());
    let cell = |term: &Term| {
        let [middle, end] = weights.exact(*term).map(|weight| (weight * 10.0).round() / 10.0 + 0.0);
        format!("{middle:.1}/{end:.1}")
    };
    let is_board = chosen < axes.len() && axes[axes.len() - 1][0] == "a1";
    let outer = axes.len().saturating_sub(if is_board { 1 } else { 2 }).max(chosen);
    for block in terms.chunks(axes[outer..].iter().map(|labels| labels.len()).product()) {
        let (columns, rows): (Vec<&str>, Vec<&str>) = match axes[outer..] {
            [squares] if is_board => {
                let files = squares.iter().take_while(|square| square.ends_with('1')).count();
                let ranks = squares.iter().step_by(files).map(|square| &square[1..]);
                (squares[..files].iter().map(|square| &square[..1]).collect(), ranks.collect())
            }
            [rows, columns] => (columns.to_vec(), rows.to_vec()),
            [rows] => (vec![""], rows.to_vec()),
            _ => (vec![""], vec![""]),
        };
        let mut lines: Vec<_> = rows
            .iter()
            .zip(block.chunks(columns.len()))
            .map(|(label, row)| (*label, row.iter().map(cell).collect::<Vec<_>>()))
            .collect();
        if is_board {
            lines.reverse();
        }
        lines.insert(0, ("", columns.iter().map(|&label| label.to_owned()).collect()));
        let heading: Vec<_> = (0..outer).map(|axis| block[0].label(axis)).collect();
        let _ = write!(text, "\n{}", aligned(&heading.join(", "), &lines));
    }
    text
}

/// Blank lines are left out.
fn aligned(heading: &str, lines: &[(&str, Vec<String>)]) -> String {
    let margin = lines.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
    let width = 2 + lines.iter().flat_map(|(_, cells)| cells).map(String::len).max().unwrap_or(0);
    let line = |(label, cells): &(&str, Vec<String>)| {
        cells.iter().fold(format!("{label:<margin$}"), |line, cell| format!("{line}{cell:>width$}"))
    };
    let lines = std::iter::once(heading.to_owned()).chain(lines.iter().map(line));
    lines.filter(|line| !line.trim().is_empty()).map(|line| line + "\n").collect()
}
