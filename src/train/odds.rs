//! Keeps the worth of the pieces in material.
//!
//! A piece changes the values of all squares just by being on the board, so a fit could leave any part
//! of its worth there. Some positions of each batch are therefore scored again at odds, without one
//! piece. What that takes from a criterion's squares on average, beyond the usual, has leaked.

use shakmaty::{CastlingMode, Color, Role};

use super::{
    dataset::Sample,
    group::{CRITERIA, Group},
    model::Model,
    pair::Pair,
    squares::Roles,
};
use crate::position::Position;

/// One sample in this many is scored at odds.
const ONE_IN: usize = 128;
/// The roles that can be taken off, from the pawn to the queen.
const ODDS: usize = 5;
/// A tag is the number of a position times this, plus the role that is gone, or plus [`ODDS`] for none.
const TAGS: usize = ODDS + 1;

/// Scores some of the samples, each followed by itself without a white piece of each role. Every other
/// one has its colours swapped first.
pub(super) fn fill(
    group: &mut Group,
    model: &Model,
    samples: &[Sample],
    roles: Roles,
) -> anyhow::Result<()> {
    let mut positions = Vec::new();
    for (number, sample) in samples.iter().step_by(ONE_IN).enumerate() {
        let whole = sample.line.position()?;
        let whole = if number % 2 == 0 { whole } else { whole.mirrored() };
        positions.push((TAGS * number + ODDS, whole));
        for (index, &role) in Role::ALL[..ODDS].iter().enumerate() {
            positions.extend(
                without(&whole, role, number / 2).map(|odds| (TAGS * number + index, odds)),
            );
        }
    }
    group.fill(model, positions.into_iter().map(Ok), roles)
}

/// `choice` picks the piece. None if White has no such piece, or if it shields the king that must not be in check.
fn without(position: &Position, role: Role, choice: usize) -> Option<Position> {
    let (pieces, mut setup) = (position.pieces(Color::White, role), position.to_setup());
    setup.board.discard_piece_at(pieces.into_iter().nth(choice.checked_rem(pieces.count())?)?);
    Position::from_setup(setup, CastlingMode::Chess960).ok()
}

/// The places of each whole position and of one at odds, and the role that is gone.
fn pairs(group: &Group) -> Vec<(usize, usize, usize)> {
    let (mut pairs, mut whole) = (Vec::new(), None);
    for (place, scored) in group.positions.iter().enumerate() {
        match (scored.tag / TAGS, scored.tag % TAGS, whole) {
            (number, ODDS, _) => whole = Some((number, place)),
            (number, role, Some((own, whole))) if own == number => pairs.push((whole, place, role)),
            _ => {}
        }
    }
    pairs
}

/// The centipawns of each role that have leaked into each criterion, in each phase.
pub(super) fn leaks(group: &Group) -> [[Pair; CRITERIA]; ODDS] {
    let (mut sums, mut counts) = ([[Pair::ZERO; CRITERIA]; ODDS], [Pair::both(1.0); ODDS]);
    for (whole, odds, role) in pairs(group) {
        let (whole, odds) = (&group.positions[whole], &group.positions[odds]);
        counts[role] += whole.taper;
        for (criterion, sum) in sums[role].iter_mut().enumerate() {
            *sum += whole.taper * (whole.beyond_usual[criterion] - odds.beyond_usual[criterion]);
        }
    }
    std::array::from_fn(|role| sums[role].map(|sum| sum * counts[role].map(f32::recip)))
}

/// Adds the slopes of `cost` times the squares of the leaks, each weighted by how often it applies.
pub(super) fn add_slopes(group: &mut Group, cost: f32) {
    let leaks = leaks(group);
    let wholes = group.positions.iter().filter(|scored| scored.tag % TAGS == ODDS).count();
    for (whole, odds, role) in pairs(group) {
        for (criterion, leak) in leaks[role].iter().enumerate() {
            let slope = 2.0 * cost * leak.tapered(group.positions[whole].taper) / wholes as f32;
            group.positions[whole].slopes[criterion] += slope;
            group.positions[odds].slopes[criterion] -= slope;
        }
    }
}
