//! Piece activity: the root mean square of the values of the squares that a piece can use.
//!
//! The formula is from "Quantifying Piece Activity" by jk_182, and [`published`] has it as printed.
//! The engine's form divides by the most targets that the role can have, so that no square lowers
//! the score, leaves out squares that a cheaper enemy attacks, and has tuned values for each role.

mod batch;
pub mod published;
mod square_values;

pub(super) use batch::{Batch, Curves};
pub use square_values::SquareValues;
#[cfg(feature = "train")]
pub use square_values::value_terms;

use shakmaty::{Bitboard, Color, Role, Square};

use super::{
    FULL_PHASE, Fitness, Sink, count, phase,
    survey::{Officer, Survey},
    term::Term,
    weights::{ACTIVITY, COVER},
};
use crate::{
    cpu::Portable,
    position::{
        Position,
        geometry::{relative, relative_set},
        role_index,
    },
};

/// The roles that have activity.
const OFFICERS: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

/// A piece and the squares that it can use, all seen from its own back rank.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    /// A knight, bishop, rook or queen.
    pub role: Role,
    /// Where it stands.
    pub square: Square,
    /// The squares that it can use.
    pub targets: Bitboard,
    /// Where the enemy king stands.
    pub enemy_king: Square,
}

/// The most targets that a piece can have.
#[inline(always)]
pub fn most_targets(role: Role) -> u8 {
    [8, 13, 14, 27][officer_index(role)]
}

/// The terms that multiply a piece's activity and its square. The second lets the first few squares
/// count for more than the last.
pub fn weight_terms(role: Role) -> [Term; 2] {
    [0, 1].map(|row| ACTIVITY.cell(row, officer_index(role)))
}

/// A piece's place in a table, from 0 for the knight to 3 for the queen.
#[inline(always)]
pub(super) fn officer_index(role: Role) -> usize {
    (role_index(role) - 1) % OFFICERS.len()
}

#[inline(always)]
pub(super) fn describe(survey: &Survey, piece: Officer, sink: &mut impl Sink) {
    let Officer { side, role, .. } = piece;
    let reach = Reach {
        role,
        square: relative(side, piece.square),
        targets: relative_set(side, piece.sight & usable(survey, side, role)),
        enemy_king: relative(side, survey.position.king(!side)),
    };
    sink.activity(side, reach);
}

/// The distinct squares that a side's pieces can use, which tells spreading from crowding.
#[inline(always)]
pub(super) fn describe_cover(survey: &Survey, us: Color, sink: &mut impl Sink) {
    let mut covered = Bitboard::EMPTY;
    for role in OFFICERS {
        covered |= survey.attacks(us).by(role) & usable(survey, us, role);
    }
    let enemy_half = relative_set(us, Bitboard::NORTH);
    sink.add(us, COVER.at(0), count(covered & !enemy_half));
    sink.add(us, COVER.at(1), count(covered & enemy_half));
    sink.add(us, COVER.at(2), count(covered & survey.attacks(!us).king_zone));
}

#[inline(always)]
fn usable(survey: &Survey, side: Color, role: Role) -> Bitboard {
    !(survey.position.by_color(side) | survey.attacks(!side).by_cheaper_than(role))
}

impl Fitness {
    /// The activity of each of a side's pieces as the engine plays it, from 0 to 1, by square.
    pub fn activities(&self, position: &Position, side: Color) -> Vec<(Square, Role, f64)> {
        struct Reaches(Color, Vec<Reach>);
        impl Sink for Reaches {
            fn add(&mut self, _: Color, _: Term, _: i32) {}
            fn endanger(&mut self, _: Color, _: Term, _: i32) {}
            fn activity(&mut self, side: Color, reach: Reach) {
                self.1.extend((side == self.0).then_some(reach));
            }
        }

        let mut reaches = Reaches(side, Vec::new());
        Survey::of_pieces(position, &mut reaches);
        let phase = phase(position.material());
        let tapered = |reach: Reach| {
            (relative(side, reach.square), reach.role, self.tapered_activity(reach, phase))
        };
        let mut activities: Vec<_> = reaches.1.into_iter().map(tapered).collect();
        activities.sort_by_key(|&(square, ..)| square);
        activities
    }

    pub(super) fn tapered_activity(&self, reach: Reach, phase: i32) -> f64 {
        let [middle, end] = self.square_values.activity(Portable, reach).map(f64::from);
        end + (middle - end) * f64::from(phase) / f64::from(FULL_PHASE)
    }
}
