//! The score, explained criterion by criterion.

use std::fmt;

use serde::Serialize;
use shakmaty::{Color, Role};

use super::items::Trace;
use crate::{
    fitness::{
        params::{Criterion, MAX_SCORE, Weighting},
        terms::{Scorer, castling, defence, passed_pawns, pawns},
    },
    position::{Position, geometry::count},
    recognise::{Ending, Outcome, outcome},
};

/// Centipawns over this bound give a fitness strictly between -1 and 1.
const FITNESS_BOUND: f64 = MAX_SCORE as f64 + 1.0;

/// A position's score and where it comes from.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Breakdown {
    /// Centipawns, from White's side.
    pub score: i32,
    /// The weighted mean of the criteria, from -1 to 1, for the side that has just moved.
    pub fitness: f64,
    /// How the game has ended, if it has.
    pub outcome: Option<Outcome>,
    /// The parts of the score. Criteria of weight 0 are left out.
    pub criteria: Vec<Share>,
}

/// One part of a score.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Share {
    /// A criterion's name, or `ending` where a recogniser replaces them all.
    pub name: &'static str,
    /// Which ending was recognised.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<&'static str>,
    /// The criterion's weight in percent.
    pub weight: u16,
    /// Its share of the score in centipawns, from White's side.
    pub cp: f64,
    /// White's raw measure, where the criterion has one.
    pub white: Option<f64>,
    /// Black's raw measure.
    pub black: Option<f64>,
}

impl Breakdown {
    /// There is a trace wherever the criteria give the score.
    pub(in crate::fitness) fn with_trace(
        scorer: &Scorer,
        position: &Position,
    ) -> (Breakdown, Option<Trace>) {
        let has_moved = !position.turn();
        if let Some(outcome) = outcome(position) {
            let won = i32::from(outcome == Outcome::Checkmate);
            let score = has_moved.fold_wb(won, -won) * MAX_SCORE;
            let (fitness, outcome) = (won.into(), Some(outcome));
            return (Breakdown { score, fitness, outcome, criteria: Vec::new() }, None);
        }
        let mut trace = None;
        let (score, criteria) = recognised(position).unwrap_or_else(|| {
            by_criteria(scorer, position, trace.insert(Trace::new(scorer, position)))
        });
        let mean = weighted_mean(&criteria);
        // Adding 0 turns -0 into 0.
        let fitness = has_moved.fold_wb(mean, -mean) + 0.0;
        (Breakdown { score, fitness, outcome: None, criteria }, trace)
    }
}

fn by_criteria(scorer: &Scorer, position: &Position, trace: &Trace) -> (i32, Vec<Share>) {
    let mut shares = [0.0; Criterion::ALL.len()];
    for item in &trace.items {
        shares[item.table.kind.criterion() as usize] += item.cp;
    }
    let row = |criterion: Criterion| Share {
        name: criterion.name(),
        ending: None,
        weight: scorer.weighting.percent(criterion),
        cp: tidy(shares[criterion as usize]),
        white: measure(scorer, criterion, position, Color::White),
        black: measure(scorer, criterion, position, Color::Black),
    };
    let mut rows = Criterion::ALL.map(row).to_vec();
    rows.retain(|row| row.weight > 0);
    (trace.score, rows)
}

fn measure(scorer: &Scorer, criterion: Criterion, position: &Position, side: Color) -> Option<f64> {
    let own_pawns = position.pieces(side, Role::Pawn);
    Some(match criterion {
        Criterion::Material => position.material().points(side).into(),
        Criterion::Activity => side_activity(scorer, position, side),
        Criterion::Castling => f64::from(castling::rights(position, side)) / 2.0,
        Criterion::Defence => defence::pairs(position, side).into(),
        Criterion::DoubledPawns => count(pawns::doubled(side, own_pawns)).into(),
        Criterion::IsolatedPawns => count(pawns::isolated(own_pawns)).into(),
        Criterion::PassedPawns => count(passed_pawns::passed(position, side)).into(),
        _ => return None,
    })
}

fn side_activity(scorer: &Scorer, position: &Position, side: Color) -> f64 {
    let pieces = scorer.activities(position, side);
    let squares = pieces.iter().fold(0.0, |sum, (.., activity)| sum + activity * activity);
    (squares / pieces.len().max(1) as f64).sqrt()
}

/// Drops the last bits of a sum, so that parts that cancel give a plain 0.
pub fn tidy(centipawns: f64) -> f64 {
    const PLACES: f64 = 1e10;
    (centipawns * PLACES).round() / PLACES + 0.0
}

fn recognised(position: &Position) -> Option<(i32, Vec<Share>)> {
    let known = Ending::score(position)?;
    let row = Share {
        name: "ending",
        ending: Some(known.name),
        weight: Weighting::DEFAULT_PERCENT,
        cp: known.score.into(),
        white: None,
        black: None,
    };
    Some((known.score, vec![row]))
}

fn weighted_mean(rows: &[Share]) -> f64 {
    let share = |row: &Share| f64::from(row.weight) / 100.0;
    let limit = f64::from(MAX_SCORE);
    let weighted =
        |row: &Share| share(row) * (row.cp / share(row)).clamp(-limit, limit) / FITNESS_BOUND;
    let weights: f64 = rows.iter().map(share).sum();
    if rows.is_empty() { 0.0 } else { rows.iter().map(weighted).sum::<f64>() / weights }
}

impl fmt::Display for Breakdown {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let measure = |value: Option<f64>| match value {
            Some(value) if value.fract() == 0.0 => value.to_string(),
            Some(value) => format!("{value:.3}"),
            None => "-".to_owned(),
        };
        match self.outcome {
            Some(outcome) => writeln!(f, "The game is over: {outcome}")?,
            None => writeln!(
                f,
                "{:<16}{:>7}{:>8}{:>8}{:>9}",
                "Criterion", "Weight", "White", "Black", "cp"
            )?,
        }
        for Share { name, ending, weight, cp, white, black } in &self.criteria {
            let (white, black) = (measure(*white), measure(*black));
            write!(f, "{name:<16}{weight:>6}%{white:>8}{black:>8}{cp:>+9.1}")?;
            match ending {
                Some(ending) => writeln!(f, "  {ending}")?,
                None => writeln!(f)?,
            }
        }
        writeln!(f, "Score: {:+} cp, from White's side", self.score)?;
        write!(f, "Fitness: {:+.4}, for the side that has just moved", self.fitness)
    }
}
