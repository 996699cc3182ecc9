//! The fitness function: a weighted sum of named criteria, led by material and piece activity.
//!
//! Each criterion says once what it sees, to a [`Sink`]. The sink decides whether that becomes the
//! search's score ([`Evaluator`]), an explanation ([`Breakdown`]) or a row of training data.

pub mod activity;
mod blend;
mod breakdown;
mod caches;
mod castling;
mod criterion;
mod defence;
mod evaluator;
#[cfg(test)]
mod imbalance_tests;
mod king_safety;
mod material;
mod passed_pawns;
mod pawns;
mod pieces;
mod placement;
mod scale;
mod score;
mod sink;
mod survey;
pub mod term;
#[cfg(test)]
mod tests;
mod threats;
mod weights;

pub use breakdown::Breakdown;
pub use criterion::{Criterion, Weighting};
pub use evaluator::Evaluator;
#[cfg(feature = "train")]
pub use king_safety::{DANGER_LINEAR_DIVISOR, DANGER_SQUARE_DIVISOR};
pub use material::{FULL_PHASE, phase};
pub use placement::Placement;
#[cfg(feature = "train")]
pub use scale::scale_term;
pub use sink::Sink;

use activity::{Curves, SquareValues};
use score::Score;
use shakmaty::Color;
use survey::Survey;
use term::{MAX_TERMS, Term};

use crate::{cpu::barrier, position::Position};

/// No score of the fitness function is beyond this, in centipawns.
pub const MAX_SCORE: i32 = 15_000;

/// The tuned weights with a [`Weighting`] folded in, so that it costs nothing in the search.
pub struct Fitness {
    weighting: Weighting,
    weights: [Score; MAX_TERMS],
    /// Each weight after a zero, to be chosen by a `bool` without a branch.
    switches: Box<[[Score; 2]; MAX_TERMS]>,
    square_values: SquareValues,
    activity_curves: Curves,
}

impl Fitness {
    /// The fitness function that counts each criterion as `weighting` says.
    pub fn new(weighting: Weighting) -> Fitness {
        let mut weights = [Score::ZERO; MAX_TERMS];
        for table in term::tables() {
            let percent =
                if table.unit.is_score() { weighting.percent(table.criterion) } else { 1 };
            let fold = |weight: i16| i32::from(weight) * i32::from(percent) / table.unit.divisor();
            for (term, (middle, end)) in table.entries() {
                weights[term.index()] = Score::new(fold(middle), fold(end));
            }
        }
        let activity_curves = Curves::new(|term| weights[term.index()]);
        let switches = Box::new(weights.map(|weight| [Score::ZERO, weight]));
        Fitness {
            weighting,
            weights,
            switches,
            square_values: SquareValues::tuned(),
            activity_curves,
        }
    }

    /// How much each criterion counts.
    pub fn weighting(&self) -> Weighting {
        self.weighting
    }

    #[inline(always)]
    fn weight(&self, term: Term) -> Score {
        self.weights[term.index()]
    }

    #[inline(always)]
    fn weight_if(&self, term: Term, holds: bool) -> Score {
        self.switches[term.index()][usize::from(holds)]
    }
}

impl Default for Fitness {
    fn default() -> Fitness {
        Fitness::new(Weighting::default())
    }
}

/// Tells `sink` everything that the criteria see in a position.
pub fn describe(position: &Position, sink: &mut impl Sink) {
    material::describe(position.material(), sink);
    placement::describe(position, sink);
    let passed = pawns::describe(position, sink);
    describe_uncached(position, passed, sink);
}

/// The criteria that change with every move. The search keeps the others from earlier.
#[inline(always)]
fn describe_uncached(position: &Position, passed: shakmaty::Bitboard, sink: &mut impl Sink) {
    let survey = Survey::of_pieces(position, sink);
    describe_side(&survey, Color::White, passed, sink);
    describe_side(&survey, Color::Black, passed, sink);
    sink.add(position.turn(), weights::TEMPO.at(0), 1);
}

#[inline(always)]
fn describe_side(survey: &Survey, us: Color, passed: shakmaty::Bitboard, sink: &mut impl Sink) {
    barrier();
    activity::describe_cover(survey, us, sink);
    castling::describe(survey.position, us, sink);
    defence::describe_pawns_and_king(survey.position, us, sink);
    barrier();
    pieces::describe_side(survey, us, sink);
    barrier();
    passed_pawns::describe_paths(survey, us, passed, sink);
    barrier();
    threats::describe(survey, us, sink);
    barrier();
    king_safety::describe_attack(survey, us, sink);
}

/// How many squares there are, as a term's count.
#[inline(always)]
fn count(squares: shakmaty::Bitboard) -> i32 {
    squares.count() as i32
}

/// How far a square's file is from the nearer edge, from 0 to 3.
#[inline(always)]
fn from_edge(square: shakmaty::Square) -> usize {
    let file = square.file().to_usize();
    file.min(7 - file)
}
