//! `vivace eval`.

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
};

use anyhow::{Context, Result};
use serde::Serialize;

use super::fen_argument::FenArgument;
use crate::fitness::{Criterion, Fitness, Weighting};

/// Show a position's score, and each criterion's share of it
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: FenArgument,
    #[command(flatten)]
    weights: WeightArguments,
    /// Print JSON in place of the table
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct WeightArguments {
    /// How much a criterion counts, from 0 to 300, such as activity=150; may be repeated
    #[arg(long, value_name = "NAME=PERCENT", value_parser = parse_weight)]
    weight: Vec<(Criterion, u16)>,
}

impl WeightArguments {
    pub fn weighting(&self) -> Weighting {
        let apply =
            |weighting: Weighting, &(criterion, percent)| weighting.with(criterion, percent);
        self.weight.iter().fold(Weighting::default(), apply)
    }
}

fn parse_weight(text: &str) -> Result<(Criterion, u16), String> {
    let (name, percent) = text.split_once('=').ok_or("write it as NAME=PERCENT")?;
    let criterion = name.trim().replace([' ', '-'], "_").parse()?;
    match percent.trim().trim_end_matches('%').parse() {
        Ok(percent) if percent <= Weighting::MAX_PERCENT => Ok((criterion, percent)),
        _ => Err(format!("a weight is a whole number from 0 to {}", Weighting::MAX_PERCENT)),
    }
}

pub fn run(args: &Args) -> Result<()> {
    let game = args.position.game()?;
    print(&Fitness::new(args.weights.weighting()).explain(game.position()), args.json)
}

/// Prints a result as a table or as JSON.
pub fn print(result: &(impl Display + Serialize), json: bool) -> Result<()> {
    print_text(&if json { serde_json::to_string(result)? } else { result.to_string() })
}

/// A reader that has left, as `head` does, is no error.
pub fn print_text(text: &str) -> Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}
