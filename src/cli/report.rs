//! `vivace report`.

use std::{ffi::OsString, path::PathBuf};

use anyhow::{Result, bail, ensure};
use encoding_rs::Encoding;
use shakmaty::CastlingMode;

use super::{
    activity::MeasureArguments,
    eval::WeightArguments,
    positions,
    print::{print_text, rendered},
};
use crate::{
    explain::Comments,
    notation::Start,
    position::Game,
    report::{
        self, DEFAULT_NODES, Destination, Format, GameRange, Input, Practice, Request, Selection,
    },
};

/// Annotate games: as a page, as PGN, a chart or a table, or as one player's summary
#[derive(clap::Args)]
pub struct Args {
    /// A PGN or EPD file, - for standard input, or a position
    #[arg(required = true, allow_negative_numbers = true)]
    input: Vec<OsString>,
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "OUT", required_unless_present = "player")]
    output: Option<PathBuf>,
    /// What to write [default: what the extension of OUT says]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    /// Replace OUT even if it is PGN, is read-only, or is no earlier report
    #[arg(long)]
    force: bool,
    /// The input's encoding, such as utf-8 or windows-1250 [default: detected]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    encoding: Option<&'static Encoding>,
    /// The games to take, by their place in the file, such as 3 or 1,4-6,10- [default: all]
    #[arg(long, value_name = "GAMES", value_delimiter = ',')]
    game: Vec<GameRange>,
    /// Take only this player's games, and sum them up. Without OUT, --format json prints that as JSON
    #[arg(long, value_name = "NAME", value_parser = parse_name)]
    player: Option<String>,
    #[arg(long, help = format!(
        "Nodes to search in each position, 0 for no search \
         [default: {DEFAULT_NODES} for html, pgn, --player and --comment all, otherwise 0]"
    ))]
    nodes: Option<u64>,
    /// Which moves to explain
    #[arg(long, value_enum, value_name = "MOVES", default_value_t, ignore_case = true)]
    comment: Comments,
    /// Write a page that opens with the better moves hidden, and prints as a worksheet
    #[arg(long)]
    quiz: bool,
    /// Write each mistake as a PGN position with its solution; with --player, only that player's
    #[arg(long, conflicts_with_all = ["quiz", "comment"])]
    puzzles: bool,
    #[command(flatten)]
    weights: WeightArguments,
    /// Read the castling rights KQkq of a FEN argument by the rules of Chess960
    #[arg(long)]
    chess960: bool,
    #[command(flatten)]
    measure: MeasureArguments,
}

fn parse_name(name: &str) -> Result<String, &'static str> {
    name.contains(char::is_alphanumeric).then(|| name.trim().to_owned()).ok_or("give a name")
}

pub(super) fn parse_encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    // The web's list of names has `latin1`, and not `latin-1`.
    [name, &name.replace(['-', '_', ' '], "")]
        .into_iter()
        .find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()))
        .ok_or("give a name such as utf-8, utf-16le, windows-1250, windows-1251 or windows-1252")
}

pub fn run(args: &Args) -> Result<()> {
    let output = args.output.as_ref().filter(|path| path.as_os_str() != "-");
    let format = args.output.as_ref().map(|path| args.format.map_or_else(|| Format::of(path), Ok));
    let wants_json = args.output.is_none() && args.format.is_some();
    ensure!(!wants_json || args.format == Some(Format::Json), "that --format needs -o OUT");
    let summary = report::write(Request {
        input: input(args)?,
        encoding: args.encoding,
        destination: Destination {
            path: output.cloned(),
            format: format.transpose()?,
            force: args.force,
        },
        measure: args.measure.measure()?,
        games: Selection { ranges: args.game.clone(), player: args.player.clone() },
        nodes: args.nodes,
        comments: args.comment,
        practice: args.quiz.then_some(Practice::Quiz).or(args.puzzles.then_some(Practice::Puzzles)),
        weighting: args.weights.weighting(),
    })?;
    if let Some(profile) = summary.profile.filter(|_| output.is_some() || args.output.is_none()) {
        let _may_have_left = print_text(&rendered(&profile, wants_json))?;
    }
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
