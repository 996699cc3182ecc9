//! `vivace report`.

use std::{ffi::OsString, path::PathBuf};

use anyhow::{Result, bail, ensure};
use shakmaty::CastlingMode;

use super::{activity::MeasureArguments, eval::WeightArguments, positions};
use crate::{
    position::{Game, Start},
    report::{self, DEFAULT_PAGE_NODES, Format, GameRange, Input, Request, Selection},
};

/// Make an interactive page, a chart or a table of games or of a position
#[derive(clap::Args)]
pub struct Args {
    /// A PGN or EPD file, - for standard input, or a position
    #[arg(required = true, allow_negative_numbers = true)]
    input: Vec<OsString>,
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// What to write [default: what the extension of OUT says]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    /// The games to take, by their place in the file, such as 3 or 1,4-6,10- [default: all]
    #[arg(long, value_name = "GAMES", value_delimiter = ',')]
    game: Vec<GameRange>,
    #[arg(long, help = format!(
        "Nodes to search in each position, 0 for no search \
         [default: {DEFAULT_PAGE_NODES} for .html, otherwise 0]"
    ))]
    nodes: Option<u64>,
    #[command(flatten)]
    weights: WeightArguments,
    /// Read the castling rights KQkq of a FEN argument by the rules of Chess960
    #[arg(long)]
    chess960: bool,
    #[command(flatten)]
    measure: MeasureArguments,
}

pub fn run(args: &Args) -> Result<()> {
    let output = Some(&args.output).filter(|path| path.as_os_str() != "-");
    let summary = report::write(Request {
        input: input(args)?,
        format: args.format.map_or_else(|| Format::of(&args.output), Ok)?,
        output: output.cloned(),
        measure: args.measure.measure()?,
        games: Selection(args.game.clone()),
        nodes: args.nodes,
        weighting: args.weights.weighting(),
    })?;
    ensure!(
        summary.failed == 0,
        "{} of {} games could not be read; {} has the rest",
        summary.failed,
        summary.failed + summary.reported,
        output.map_or("the output".into(), |path| path.to_string_lossy())
    );
    Ok(())
}

fn input(args: &Args) -> Result<Input> {
    let words: Vec<_> = args.input.iter().map(|word| word.to_string_lossy().into_owned()).collect();
    let text = positions::joined(&words);
    let mode = args.chess960.then_some(CastlingMode::Chess960);
    let game = Game::read(&text, mode);
    let is_position = game.is_ok()
        || Start::is_meant(&text)
        || ["startpos", "position ", "1. ", "http"].iter().any(|start| text.starts_with(start));
    Ok(match &args.input[..] {
        [name] if name == "-" => Input::Stdin,
        [name] if !is_position || std::fs::exists(name).unwrap_or(false) => {
            Input::File(name.into())
        }
        _ if is_position => Input::Position(Box::new(game?), Start::read(&text, mode)?.operations),
        _ => {
            bail!("give one file or one position; to report several files, pipe them in and give -")
        }
    })
}
