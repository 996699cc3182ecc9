//! `vivace activity`.

use std::{fmt, ops::RangeInclusive};

use anyhow::{Result, ensure};
use serde::Serialize;
use shakmaty::Color;

use super::positions::PositionArgument;
use crate::{
    explain::phrases::role_name,
    fitness::activity::{
        Measure,
        published::{KingBonus, Parameters, PieceActivity, SideActivity},
    },
};

/// Show how active each piece and each side is
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgument,
    /// Print JSON in place of the table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    measure: MeasureArguments,
}

#[derive(clap::Args)]
pub struct MeasureArguments {
    /// Which measure of activity
    #[arg(long, value_enum, default_value_t)]
    model: Model,
    #[command(flatten, next_help_heading = "Options of the published model")]
    formula: Formula,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Model {
    /// The formula of "Quantifying Piece Activity", from 0 to 1
    #[default]
    Published,
    /// The improved and tuned form that the search uses, from 0 to 1
    Engine,
    /// The post's first version, which counts squares
    Count,
}

#[derive(clap::Args)]
struct Formula {
    /// Count the king as one of the pieces
    #[arg(long)]
    with_king: bool,
    /// The exponent of the mean, from 0.1 to 100
    #[arg(short, default_value_t = Parameters::default().p, allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| number_within(text, 0.1..=100.0))]
    p: f64,
    /// The fewest moves that a knight or king is averaged over, from 0 to 8
    #[arg(long, value_name = "N", default_value_t = Parameters::default().min_moves as u8)]
    #[arg(value_parser = clap::value_parser!(u8).range(0..=8))]
    min_moves: u8,
    /// The bonuses for squares on, beside and behind the enemy king, each from 0 to 1
    #[arg(long, value_name = "ON,BESIDE,BEHIND", value_parser = parse_king_bonus)]
    #[arg(default_value_t = Parameters::default().king_bonus)]
    king_bonus: KingBonus,
}

fn number_within(text: &str, range: RangeInclusive<f64>) -> Result<f64, String> {
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    number
        .ok_or_else(|| format!("{text} is not a number from {} to {}", range.start(), range.end()))
}

fn parse_king_bonus(text: &str) -> Result<KingBonus, String> {
    let numbers = text.split(',').map(|number| number_within(number, 0.0..=1.0));
    match numbers.collect::<Result<Vec<_>, _>>()?[..] {
        [on, beside, behind] => Ok(KingBonus { on, beside, behind }),
        _ => Err("give three numbers, with commas between them".to_owned()),
    }
}

impl MeasureArguments {
    pub fn measure(&self) -> Result<Measure> {
        let Formula { with_king, p, min_moves, king_bonus } = self.formula;
        let published = Parameters::default();
        let parameters = Parameters { p, min_moves: min_moves.into(), king_bonus, ..published };
        ensure!(
            self.model == Model::Published || parameters == published,
            "-p, --min-moves and --king-bonus apply only to --model published"
        );
        ensure!(
            self.model != Model::Engine || !with_king,
            "--model engine gives the king no activity"
        );
        Ok(match self.model {
            Model::Published => {
                Measure::Published(Box::new(Parameters { with_king, ..parameters }))
            }
            Model::Engine => Measure::Engine(Box::default()),
            Model::Count => Measure::Count,
        })
    }
}

pub fn run(args: &Args) -> Result<()> {
    let measure = args.measure.measure()?;
    args.position.answer_each(args.json, |game| {
        let side = |color| Side::new(&measure.of(game.position(), color), args.measure.model);
        Sides { white: side(Color::White), black: side(Color::Black) }
    })
}

#[derive(Serialize)]
struct Sides {
    white: Side,
    black: Side,
}

#[derive(Serialize)]
struct Side {
    activity: Figure,
    pieces: Vec<Piece>,
}

#[derive(Serialize)]
struct Piece {
    square: String,
    role: &'static str,
    activity: Figure,
}

#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
enum Figure {
    Count(u32),
    Mean(f64),
}

impl Side {
    fn new(side: &SideActivity, model: Model) -> Side {
        let figure = |activity: f64| match model {
            Model::Count => Figure::Count(activity as u32),
            Model::Published | Model::Engine => Figure::Mean(activity),
        };
        let piece = |piece: &PieceActivity| Piece {
            square: piece.square.to_string(),
            role: role_name(piece.role),
            activity: figure(piece.activity),
        };
        Side { activity: figure(side.activity), pieces: side.pieces.iter().map(piece).collect() }
    }

    fn lines(&self, name: &str) -> Vec<String> {
        let piece =
            |piece: &Piece| format!("  {} {:<7}{}", piece.square, piece.role, piece.activity);
        let heading = format!("{name:<12}{}", self.activity);
        std::iter::once(heading).chain(self.pieces.iter().map(piece)).collect()
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Figure::Count(count) => write!(f, "{count:>6}"),
            Figure::Mean(mean) => write!(f, "{mean:.4}"),
        }
    }
}

impl fmt::Display for Sides {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let columns = [self.white.lines("White"), self.black.lines("Black")];
        let row = |index: usize| {
            let [left, right] =
                columns.each_ref().map(|lines| lines.get(index).map_or("", String::as_str));
            format!("{left:<24}{right}").trim_end().to_owned()
        };
        let rows: Vec<_> = (0..columns[0].len().max(columns[1].len())).map(row).collect();
        f.write_str(&rows.join("\n"))
    }
}
