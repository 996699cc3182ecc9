//! `vivace activity`.

use std::{fmt, ops::RangeInclusive};

use anyhow::{Result, ensure};
use serde::Serialize;
use shakmaty::{Color, Square};

use super::positions::PositionArgument;
use crate::{
    explain::{facts::heat_map::causes, phrases::role_name},
    fitness::activity::{
        HeatMap, Measure, Target,
        published::{KingBonus, Parameters, PieceActivity},
    },
    position::Position,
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
    /// The form that the search uses, from 0 to 1, with each square's value in this position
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
        let side = |color| Side::new(&measure, game.position(), color);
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
    /// Only the engine's model has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    squares: Option<Vec<ValuedSquare>>,
}

#[derive(Serialize)]
struct ValuedSquare {
    square: String,
    cp: f64,
    post: Option<Post>,
    raised_by: Option<Cause>,
    lowered_by: Option<Cause>,
    #[serde(skip)]
    causes: Option<String>,
}

#[derive(Serialize)]
struct Post {
    name: &'static str,
    cp: f64,
}

#[derive(Serialize)]
struct Cause {
    square: String,
    side: String,
    role: &'static str,
    cp: f64,
}

#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
enum Figure {
    Count(u32),
    Mean(f64),
}

impl Side {
    fn new(measure: &Measure, position: &Position, color: Color) -> Side {
        let (side, maps) = (measure.of(position, color), measure.heat_maps(position, color));
        let figure = |activity: f64| match measure {
            Measure::Count => Figure::Count(activity as u32),
            Measure::Published(_) | Measure::Engine(_) => Figure::Mean(activity),
        };
        let valued =
            |map: &HeatMap| map.targets.iter().map(|to| ValuedSquare::new(to, position)).collect();
        let piece = |piece: &PieceActivity| Piece {
            square: piece.square.to_string(),
            role: role_name(piece.role),
            activity: figure(piece.activity),
            squares: maps.iter().find(|map| map.square == piece.square).map(valued),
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

impl Piece {
    /// Its best squares, and why the first is worth what it is.
    fn best_squares(&self, side: &str) -> Option<String> {
        const SHOWN: usize = 3;
        let squares = self.squares.as_ref()?;
        let (best, values) = (squares.first()?, squares.iter().take(SHOWN));
        let values: Vec<_> = values.map(|one| format!("{} {:.0}", one.square, one.cp)).collect();
        let why = best.causes.as_ref().map_or_else(String::new, |causes| format!(" {causes}"));
        Some(format!("{side}'s {} on {}: {}.{why}", self.role, self.square, values.join(", ")))
    }
}

impl ValuedSquare {
    fn new(target: &Target, position: &Position) -> ValuedSquare {
        let cause = |(square, cp): (Square, f64)| {
            let piece = position.piece_at(square)?;
            let (side, role) = (piece.color.to_string(), role_name(piece.role));
            Some(Cause { square: square.to_string(), side, role, cp })
        };
        ValuedSquare {
            square: target.square.to_string(),
            cp: target.cp,
            post: target.post.map(|(name, cp)| Post { name, cp }),
            raised_by: target.raised_by.and_then(cause),
            lowered_by: target.lowered_by.and_then(cause),
            causes: causes(target, position),
        }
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
        let mut rows: Vec<_> = (0..columns[0].len().max(columns[1].len())).map(row).collect();
        let sides = [(&self.white, "White"), (&self.black, "Black")].into_iter();
        let best = sides.flat_map(|(side, name)| {
            side.pieces.iter().filter_map(|piece| piece.best_squares(name))
        });
        let best: Vec<_> = best.collect();
        if !best.is_empty() {
            rows.push("\nThe best squares in each piece's reach, in centipawns:".to_owned());
            rows.extend(best);
        }
        f.write_str(&rows.join("\n"))
    }
}
