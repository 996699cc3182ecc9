//! The measures of activity that people can ask for.

use shakmaty::Color;

use super::{
    HeatMap,
    published::{self, Parameters, PieceActivity, SideActivity},
};
use crate::{fitness::Fitness, position::Position};

/// One of the three models, with what it needs.
pub enum Measure {
    /// The formula of "Quantifying Piece Activity".
    Published(Box<Parameters>),
    /// The form that the search uses.
    Engine(Box<Fitness>),
    /// The post's first version, in whole numbers.
    Count,
}

impl Measure {
    /// One side's activity, and each of its pieces'.
    pub fn of(&self, position: &Position, side: Color) -> SideActivity {
        match self {
            Measure::Published(parameters) => parameters.activity(position, side),
            Measure::Count => published::count(position, side),
            Measure::Engine(fitness) => {
                let piece = |(square, role, activity)| PieceActivity { square, role, activity };
                let pieces = fitness.activities(position, side).into_iter().map(piece);
                Parameters::default().side(pieces.collect())
            }
        }
    }

    /// The squares of a side's pieces with their values, if those depend on the position.
    pub fn heat_maps(&self, position: &Position, side: Color) -> Vec<HeatMap> {
        let Measure::Engine(fitness) = self else { return Vec::new() };
        HeatMap::of_each_piece(fitness, position, side)
    }

    /// A figure with so many decimals, unless it is a count.
    pub fn show(&self, activity: f64, decimals: usize) -> String {
        format!("{activity:.0$}", if matches!(self, Measure::Count) { 0 } else { decimals })
    }

    /// What it is, in a few words.
    pub fn caption(&self) -> &'static str {
        match self {
            Measure::Published(formula) if **formula == Parameters::default() => {
                "as published, without kings"
            }
            Measure::Published(_) => "the published formula, with other values",
            Measure::Engine(_) => "as the engine plays it",
            Measure::Count => "as a count of squares",
        }
    }
}
