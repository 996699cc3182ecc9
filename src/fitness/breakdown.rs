//! The score, explained criterion by criterion.

use std::fmt;

use serde::Serialize;
use shakmaty::{ByColor, Color, Role};

use super::{
    Criterion, Fitness, MAX_SCORE, Score, Sink, activity::Reach, castling, count, describe,
    material, passed_pawns, pawns, phase, sink::Sum, term::Term,
};
use crate::{
    cpu::Portable,
    position::Position,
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
    pub criteria: Vec<Row>,
}

/// One part of a score.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Row {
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

/// The sink that keeps each criterion's sum apart.
struct ByCriterion<'a> {
    sum: Sum<'a, Portable>,
    phase: i32,
    scores: [Score; Criterion::ALL.len()],
    defences: ByColor<i32>,
    squared_activities: ByColor<f64>,
}

impl ByCriterion<'_> {
    fn credit(&mut self, criterion: Criterion) {
        self.scores[criterion as usize] += std::mem::take(&mut self.sum.subtotal.score);
    }

    fn measure(&self, criterion: Criterion, position: &Position, side: Color) -> Option<f64> {
        let own_pawns = position.pieces(side, Role::Pawn);
        Some(match criterion {
            Criterion::Material => material::points(position.material(), side).into(),
            Criterion::Activity => self.side_activity(position, side),
            Criterion::Castling => f64::from(castling::rights(position, side)) / 2.0,
            Criterion::Defence => self.defences[side].into(),
            Criterion::DoubledPawns => count(pawns::doubled(side, own_pawns)).into(),
            Criterion::IsolatedPawns => count(pawns::isolated(own_pawns)).into(),
            Criterion::PassedPawns => count(passed_pawns::passed(position, side)).into(),
            _ => return None,
        })
    }

    fn side_activity(&self, position: &Position, side: Color) -> f64 {
        let pieces = position.officers(side).count().max(1);
        (self.squared_activities[side] / pieces as f64).sqrt()
    }
}

impl Sink for ByCriterion<'_> {
    fn add(&mut self, side: Color, term: Term, count: i32) {
        self.sum.add(side, term, count);
        self.credit(term.criterion());
        if term.criterion() == Criterion::Defence {
            self.defences[side] += count;
        }
    }

    fn endanger(&mut self, side: Color, term: Term, count: i32) {
        self.sum.endanger(side, term, count);
    }

    fn activity(&mut self, side: Color, reach: Reach) {
        self.sum.activity(side, reach);
        self.credit(Criterion::Activity);
        self.squared_activities[side] +=
            self.sum.fitness.tapered_activity(reach, self.phase).powi(2);
    }
}

impl Fitness {
    /// The position's score, with each criterion's share.
    pub fn explain(&self, position: &Position) -> Breakdown {
        let has_moved = !position.turn();
        if let Some(outcome) = outcome(position) {
            let won = i32::from(outcome == Outcome::Checkmate);
            let score = has_moved.fold_wb(won, -won) * MAX_SCORE;
            return Breakdown {
                score,
                fitness: won.into(),
                outcome: Some(outcome),
                criteria: Vec::new(),
            };
        }
        let (score, criteria) = recognised(position).unwrap_or_else(|| self.by_criteria(position));
        let mean = weighted_mean(&criteria);
        // Adding 0 turns -0 into 0.
        Breakdown { score, fitness: has_moved.fold_wb(mean, -mean) + 0.0, outcome: None, criteria }
    }

    fn by_criteria(&self, position: &Position) -> (i32, Vec<Row>) {
        let mut sink = ByCriterion {
            sum: Sum::new(Portable, self),
            phase: phase(position.material()),
            scores: Default::default(),
            defences: ByColor::default(),
            squared_activities: ByColor::default(),
        };
        describe(position, &mut sink);
        sink.scores[Criterion::Activity as usize] += sink.sum.score();
        sink.scores[Criterion::KingSafety as usize] += sink.sum.danger_score();

        let total = sink.scores.iter().fold(Score::ZERO, |total, &score| total + score);
        let blend = self.blends(position.material()).of(position, total);
        let within_limit = (f64::from(MAX_SCORE) / blend.exact_centipawns(total).abs()).min(1.0);
        let row = |criterion: Criterion| Row {
            name: criterion.name(),
            ending: None,
            weight: self.weighting.percent(criterion),
            cp: blend.exact_centipawns(sink.scores[criterion as usize]) * within_limit,
            white: sink.measure(criterion, position, Color::White),
            black: sink.measure(criterion, position, Color::Black),
        };
        let rows = Criterion::ALL.into_iter().map(row).filter(|row| row.weight > 0).collect();
        (blend.centipawns(total).clamp(-MAX_SCORE, MAX_SCORE), rows)
    }
}

fn recognised(position: &Position) -> Option<(i32, Vec<Row>)> {
    let verdict = Ending::of(position.material())?.judge(position)?;
    let row = Row {
        name: "ending",
        ending: Some(verdict.name),
        weight: super::Weighting::DEFAULT_PERCENT,
        cp: verdict.score.into(),
        white: None,
        black: None,
    };
    Some((verdict.score, vec![row]))
}

fn weighted_mean(rows: &[Row]) -> f64 {
    let share = |row: &Row| f64::from(row.weight) / 100.0;
    let limit = f64::from(MAX_SCORE);
    let weighted =
        |row: &Row| share(row) * (row.cp / share(row)).clamp(-limit, limit) / FITNESS_BOUND;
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
        for Row { name, ending, weight, cp, white, black } in &self.criteria {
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
