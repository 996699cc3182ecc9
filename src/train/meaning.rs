//! What keeps the weights true to their names: a start from the textbook, and means that are moved
//! to where they belong.

use shakmaty::{Bitboard, Color, Role, Square};

use super::{
    coefficients::Coefficients,
    dataset::Sample,
    model::{self, Pairs},
    pair::Pair,
};
use crate::{
    fitness::{
        params::{
            Kind, Layout, Term,
            axes::{HalfSquare, NonKing, Piece, Power},
            tables::*,
        },
        terms::placement::{self, Placed},
    },
    position::Position,
};

/// Enough positions for a mean.
const CENSUS: usize = 1 << 19;

/// The values that a beginner learns, and nothing else.
pub(super) fn textbook() -> Box<Pairs> {
    let mut weights = model::zeroes();
    for table in TABLES {
        weights[table.indices()].fill(Pair::both(table.unit.neutral().into()));
    }
    weights[PIECE_VALUE.layout().indices()]
        .copy_from_slice(&[100.0, 325.0, 325.0, 500.0, 975.0].map(Pair::both));
    for piece in Piece::ALL {
        weights[ACTIVITY.at((piece, Power::Linear)).index()] = Pair::both(150.0);
        weights[USUAL_ACTIVITY.at(piece).index()] = Pair::both(-50.0);
    }
    weights
}

/// Whether a table could take over the work of the terms that players have names for. A first fit
/// leaves these at 0, so that they only add what the names miss.
pub(super) fn is_a_refinement(table: &Layout) -> bool {
    use Kind::*;
    let is_about_squares = matches!(table.kind, Placement | Defence);
    let details = [CONTACT.first(), THREAT_BY_SQUARE.first(), PAWNS_ON_TWO_FILES.first()];
    is_about_squares || table.is_of_pairs() || details.contains(&table.first)
}

/// Whether the refinements would take a table's weights away for little gain, were it not held.
pub(super) fn is_held(table: &Layout) -> bool {
    use Kind::*;
    let is_overlapped = matches!(
        table.kind,
        PieceActivity
            | Castled
            | CastlingLost
            | DoubledPawn
            | IsolatedPawn
            | BackwardPawn
            | PinnedPiece
    );
    is_overlapped || table.first == PASSED.first()
}

fn for_each_trace(samples: &[Sample], mut visit: impl FnMut(&Coefficients)) {
    let mut coefficients = Coefficients::of(&Position::default());
    for sample in samples.iter().step_by(samples.len().div_ceil(CENSUS)) {
        coefficients.fill(&(&sample.position).into());
        visit(&coefficients);
    }
}

/// How often each term occurs, in the middlegame and in the endgame.
pub(super) fn uses(samples: &[Sample]) -> Box<Pairs> {
    let mut uses = model::zeroes();
    for_each_trace(samples, |coefficients| {
        for &(term, count) in coefficients.dangers.iter().flatten().chain(&coefficients.linear) {
            uses[term.index()] += coefficients.taper * count.abs();
        }
    });
    uses
}

/// Makes a piece of usual activity score 0 for it, and be worth its value. No score changes.
pub(super) fn move_usual_activity(weights: &mut Pairs, samples: &[Sample]) {
    let mut totals = [(Pair::ZERO, Pair::ZERO); Piece::ALL.len()];
    for_each_trace(samples, |coefficients| {
        for &(_, reach) in &coefficients.reaches {
            let worth =
                model::activity_worth(weights, reach.piece, model::activity(weights, reach));
            let (sum, count) = &mut totals[reach.piece as usize];
            *sum += worth * coefficients.taper;
            *count += coefficients.taper;
        }
    });
    for (piece, (sum, count)) in Piece::ALL.into_iter().zip(totals) {
        let (usual, value) =
            (USUAL_ACTIVITY.at(piece).index(), PIECE_VALUE.at(NonKing::of(piece.role())).index());
        let surplus = weights[usual] + sum * count.map(|count| count.max(1.0).recip());
        weights[usual] -= surplus;
        weights[value] += surplus;
    }
}

/// Leaves in the tables of pairs only what depends on both squares. What a pair gives for one piece's
/// square, wherever the other stands, becomes its placement. No score changes.
pub(super) fn move_placement_out_of_pairs(weights: &mut Pairs, uses: &Pairs) {
    /// The means of each piece's squares depend on those of the other's, and settle by turns.
    const ROUNDS: usize = 10;
    let kinds = || Color::ALL.into_iter().flat_map(|side| Role::ALL.map(|role| role.of(side)));
    for first in Role::ALL.map(|role| role.of(Color::White)) {
        for second in kinds().filter(|&second| second != first || first.role != Role::King) {
            let places = Bitboard::WEST
                .into_iter()
                .flat_map(|here| Square::ALL.map(|there| [(first, here), (second, there)]));
            let cells: Vec<_> = places
                .filter_map(|pieces| Some((placement::relation(pieces[0], pieces[1])?, pieces)))
                .collect();
            for piece in [0, 1].repeat(ROUNDS) {
                move_means(weights, uses, &cells, piece);
            }
        }
    }
}

/// `cells` are the terms of two kinds of piece, for White, and `piece` says which of the two is meant.
fn move_means(weights: &mut Pairs, uses: &Pairs, cells: &[(Term, [Placed; 2])], piece: usize) {
    let place = |pieces: &[Placed; 2]| HalfSquare::of(pieces[piece].0.color, pieces[piece].1);
    let mut totals = [(Pair::ZERO, Pair::ZERO, None); 32];
    for (term, pieces) in cells {
        let (sum, count, example) = &mut totals[place(pieces).0];
        *sum += weights[term.index()] * uses[term.index()];
        *count += uses[term.index()];
        *example = Some(pieces);
    }
    let means = totals.map(|(sum, count, _)| sum * count.map(|count| (count + 1.0).recip()));
    for (term, pieces) in cells {
        weights[term.index()] -= means[place(pieces).0];
    }
    for (pieces, mean) in
        totals.iter().zip(means).filter_map(|(total, mean)| Some((total.2?, mean)))
    {
        let (placed, other) = (pieces[piece], pieces[1 - piece].0);
        let mean = mean * placed.0.color.fold_wb(1.0, -1.0);
        weights[PLACEMENT.at((placed.0.role, place(pieces))).index()] +=
            mean * placement::usual_count(other.role) as f32;
        if other.role != Role::King {
            weights[placement::by_material(placed, other).index()] += mean;
        }
    }
}
