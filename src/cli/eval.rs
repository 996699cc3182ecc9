//! `vivace eval`.

use anyhow::Result;

use super::positions::PositionArgument;
use crate::{
    explain::facts::Assessment,
    fitness::{Criterion, Fitness, Weighting},
};

/// Show a position's score, and each criterion's share of it
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgument,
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
    let fitness = Fitness::new(args.weights.weighting());
    args.position.answer_each(args.json, |game| Assessment::of(&fitness, game.position()))
}
