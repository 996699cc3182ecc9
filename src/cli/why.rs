//! `vivace why`.

use std::{io::Write, sync::Arc};

use anyhow::Result;

use super::{
    eval::WeightArguments,
    positions::{PositionArgument, joined},
    print::{print_text, rendered},
};
use crate::{explain::Analyser, fitness::Fitness, position::Game, search::STACK_BYTES};

/// Say why a move is bad, or what the best move achieves and what is threatened
#[derive(clap::Args)]
#[command(override_usage = "vivace why [OPTIONS] [POSITION] [MOVE]")]
#[command(after_help = "If a move ends the last of several arguments, that is the move to judge.")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgument,
    /// Nodes for a first look, as in `report`; each line gets the second look, of three times as many
    #[arg(long, default_value_t = 200_000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    #[command(flatten)]
    weights: WeightArguments,
    /// Print JSON in place of the text
    #[arg(long)]
    json: bool,
    /// For contributors: list every claim that was weighed on standard error, with its worth and its fate
    #[arg(long)]
    claims: bool,
}

pub fn run(args: &Args) -> Result<()> {
    rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build()?.install(|| {
        let analyser = Analyser::new(Arc::new(Fitness::new(args.weights.weighting())), args.nodes)?;
        let advise = |game: &Game, mv| {
            let advice = analyser.advise(game, mv);
            let rows = advice.weighing.iter().filter(|_| args.claims);
            rows.for_each(|row| drop(writeln!(std::io::stderr(), "{row}")));
            advice
        };
        let words = &args.position.words;
        if words.len() < 2 {
            return args.position.answer_each(args.json, |game| advise(game, None));
        }
        let (before, mv) = Game::read_but_last(&joined(words), args.position.mode())?;
        print_text(&rendered(&advise(&before, mv), args.json)).map(drop)
    })
}
