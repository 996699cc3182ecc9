//! The fitness function: a weighted sum of named criteria, led by material and piece activity.
//!
//! Each criterion says once what it sees, to a [`Sink`]. The sink decides whether that becomes the
//! search's score ([`Evaluator`]), an explanation ([`facts`]) or a row of training data.
//! [`tables`] declares every weight. The search adds the small tables term by term, and looks the
//! large ones up whole, in forms that are built from the same descriptions.

mod accumulator;
pub mod activity;
mod attack_maps;
pub mod axes;
mod blend;
mod breakdown;
mod caches;
mod castling;
mod contest_tables;
mod criterion;
mod defence;
mod evaluator;
pub mod facts;
mod holds;
#[cfg(test)]
mod imbalance_tests;
mod king_safety;
mod ledger;
mod material;
mod pair_table;
mod passed_pawns;
mod pawns;
mod pieces;
pub mod placement;
mod scale;
mod score;
mod sink;
mod sum;
pub mod tables;
pub mod term;
#[cfg(test)]
mod tests;
mod threats;
mod weight_file;
mod weighted;

pub use accumulator::Accumulator;
pub use breakdown::Breakdown;
pub use criterion::{Criterion, Weighting};
pub use evaluator::Evaluator;
#[cfg(feature = "train")]
pub use king_safety::{DANGER_LINEAR_DIVISOR, DANGER_SQUARE_DIVISOR};
pub use material::{FULL_PHASE, phase};
#[cfg(feature = "train")]
pub use scale::Scale;
pub use sink::{About, Reach, Sink};
pub use weight_file::{GRAIN, Weights};

use activity::{Curves, SquareValues};
use attack_maps::AttackMaps;
use axes::{HalfSquare, Man};
use contest_tables::ContestTables;
use holds::{Contest, Holds};
use pair_table::PairTable;
pub use score::Score;
use shakmaty::{Bitboard, Color, Piece, Role, Square};
use tables::{INITIATIVE, SMALL_TERMS, TEMPO};
use term::Term;
use weighted::Weighted;

use crate::{
    position::Position,
    util::cpu::{Portable, barrier},
};

/// No score of the fitness function is beyond this, in centipawns.
pub const MAX_SCORE: i32 = 15_000;

/// The tuned weights with a [`Weighting`] folded in, so that it costs nothing in the search.
pub struct Fitness {
    weighting: Weighting,
    /// Each weight of the small tables after a zero, to be chosen by a `bool` without a branch.
    small_weights: [[Score; 2]; SMALL_TERMS],
    weighted: Weighted,
    square_values: SquareValues,
    activity_curves: Curves,
    pairs: PairTable,
    contests: ContestTables,
}

impl Fitness {
    /// The fitness function that counts each criterion as `weighting` says.
    pub fn new(weighting: Weighting) -> Fitness {
        Fitness::with_weights(&Weights::built_in(), weighting)
    }

    /// The same with other weights than the built-in ones.
    pub fn with_weights(weights: &Weights, weighting: Weighting) -> Fitness {
        let weighted = Weighted::new(weights, weighting);
        Fitness {
            weighting,
            small_weights: std::array::from_fn(|term| [Score::ZERO, weighted.0[term]]),
            square_values: SquareValues::new(weights),
            activity_curves: Curves::new(|term| weighted.0[term.index()]),
            pairs: PairTable::new(&weighted),
            contests: ContestTables::new(&weighted),
            weighted,
        }
    }

    /// How much each criterion counts.
    pub fn weighting(&self) -> Weighting {
        self.weighting
    }

    fn weight(&self, term: Term) -> Score {
        self.weighted.0[term.index()]
    }

    /// The weight of a term of a small table if it `holds`, or else 0.
    #[inline(always)]
    fn small_weight(&self, term: Term, holds: bool) -> Score {
        self.small_weights[term.index()][usize::from(holds)]
    }
}

impl Default for Fitness {
    fn default() -> Fitness {
        Fitness::new(Weighting::default())
    }
}

/// Tells `sink` everything that the criteria see in a position.
#[inline(always)]
pub fn describe(position: &Position, sink: &mut impl Sink) {
    material::describe(position.material(), sink);
    placement::describe(position, sink);
    let passed = pawns::describe(position, sink);
    let holds = Holds::new(Portable, &describe_uncached(position, passed, sink));
    for side in Color::ALL {
        for square in position.by_color(side) & !position.by_role(Role::King) {
            let man = position.role_on(square).of(side);
            describe_contested_man(man, square, holds.on(square), position.turn(), sink);
        }
        let king = position.king(side);
        for square in king_safety::zone(king) {
            king_safety::describe_zone_square(
                (side, position.turn()),
                (king, square),
                holds.on(square),
                sink,
            );
        }
    }
}

#[inline(always)]
fn describe_contested_man(
    man: Piece,
    square: Square,
    contest: Contest,
    turn: Color,
    sink: &mut impl Sink,
) {
    defence::describe_man(man, square, contest, sink);
    threats::describe_victim(man, square, contest, turn, sink);
    sink.tally(turn, INITIATIVE.at((Man::of(man.role), HalfSquare::of(man.color, square))), 1);
}

/// The small tables that change with every move. The search keeps the others from earlier.
#[inline(always)]
fn describe_uncached<'a>(
    position: &'a Position,
    passed: Bitboard,
    sink: &mut impl Sink,
) -> AttackMaps<'a> {
    let maps = AttackMaps::new(
        position,
        #[inline(always)]
        |maps, attacker| {
            activity::describe(maps, attacker, sink);
            king_safety::describe_attacker(position, attacker, sink);
            pieces::describe_piece(position, attacker, sink);
        },
    );
    describe_side(&maps, Color::White, passed, sink);
    describe_side(&maps, Color::Black, passed, sink);
    sink.tally(position.turn(), TEMPO.at(()), 1);
    maps
}

#[inline(always)]
fn describe_side(maps: &AttackMaps, us: Color, passed: Bitboard, sink: &mut impl Sink) {
    barrier();
    castling::describe(maps.position, us, sink);
    pieces::describe_side(maps, us, sink);
    barrier();
    passed_pawns::describe_paths(maps, us, passed, sink);
    barrier();
    threats::describe(maps, us, sink);
    barrier();
    king_safety::describe_attack(maps, us, sink);
}

/// How many squares there are, as a term's count.
#[inline(always)]
fn count(squares: Bitboard) -> i32 {
    squares.count() as i32
}
