//! The command line. With no subcommand, the program speaks UCI.

mod activity;
mod board;
mod eval;
mod positions;
mod print;
mod report;
#[cfg(feature = "spsa")]
mod spsa;
#[cfg(feature = "train")]
mod train;
mod weights;
mod why;

use std::{
    ffi::OsString,
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use anyhow::Context;
use clap::{Parser, Subcommand};

use crate::{engine, search::MAX_DEPTH, uci, util::text};

const HINT: &str = "\
This is a UCI chess engine: load it into a GUI such as Arena or Cute Chess, or type to it here.
Try `go movetime 1000`. `help` lists the commands and `quit` leaves.
For a board in your browser, run `vivace board`. For the other tools, run `vivace --help`.";

#[derive(Parser)]
#[command(name = "vivace", version, about)]
#[command(after_help = "With no command, Vivace speaks UCI on standard input and output.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Board(board::Args),
    Why(why::Args),
    Eval(eval::Args),
    Activity(activity::Args),
    Report(report::Args),
    Weights(weights::Args),
    /// Search fixed positions, and print the node count and the speed
    Bench {
        /// How deep to search each position
        #[arg(long, default_value_t = engine::BENCH_DEPTH)]
        #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_DEPTH)))]
        depth: u32,
    },
    /// Print random openings, as OpenBench asks for them
    #[command(override_usage = "vivace genfens <N> seed <S> book <PATH|None>")]
    Genfens {
        #[arg(hide = true, allow_hyphen_values = true)]
        words: Vec<String>,
    },
    /// List the search's tunables as OpenBench's SPSA form wants them
    #[cfg(feature = "spsa")]
    Spsa,
    #[cfg(feature = "train")]
    #[command(flatten)]
    Train(train::Command),
}

/// Runs the `vivace` program on the process's arguments and standard streams.
pub fn main() -> ExitCode {
    run(Cli::parse_from(arguments()).command).map_or_else(
        |error| {
            text::warn(format_args!("{error:#}"));
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// The process's arguments, with OpenBench's `"genfens ..." quit` turned into the subcommand.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    if let Some(words) = arguments.get(1).and_then(|first| first.to_str()?.strip_prefix("genfens "))
    {
        let subcommand = ["genfens".into(), words.into()];
        arguments.pop_if(|last| last == "quit");
        arguments.splice(1..2, subcommand);
    }
    arguments
}

fn run(command: Option<Command>) -> anyhow::Result<()> {
    match command {
        None => {
            if io::stdin().is_terminal() && io::stderr().is_terminal() {
                let _unheard = writeln!(io::stderr(), "{}\n{HINT}", uci::NAME);
            }
            uci::run().context("cannot speak UCI")?;
        }
        Some(Command::Board(args)) => board::run(&args)?,
        Some(Command::Why(args)) => why::run(&args)?,
        Some(Command::Eval(args)) => eval::run(&args)?,
        Some(Command::Activity(args)) => activity::run(&args)?,
        Some(Command::Report(args)) => report::run(&args)?,
        Some(Command::Weights(args)) => weights::run(&args)?,
        Some(Command::Bench { depth }) => uci::say(uci::bench_result(engine::bench(depth)?)),
        Some(Command::Genfens { words }) => uci::genfens(&words.join(" "))?,
        #[cfg(feature = "spsa")]
        Some(Command::Spsa) => spsa::parameters().for_each(uci::say),
        #[cfg(feature = "train")]
        Some(Command::Train(command)) => train::run(&command)?,
    }
    Ok(())
}
