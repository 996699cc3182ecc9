//! What keeps the weights true to their names: a start from the textbook, and tables that wait or are held.

use super::{layer::Board, model::Model, pair::Pair};
use crate::fitness::params::{
    Kind, Layout,
    effects::{BASE, FLOOR},
    tables::*,
};

/// The values that a beginner learns, and nothing else.
pub(super) fn textbook() -> Model {
    let mut model = Model::zeroes();
    // Every square is worth 8 centipawns, and most of that is open to the effects.
    for role in model.layer.roles_mut() {
        (role[BASE], role[FLOOR]) = (Board([2.24; _]), Board([3.0; _]));
    }
    for table in TABLES {
        model.terms[table.indices()].fill(Pair::both(table.unit.neutral().into()));
    }
    model.terms[PIECE_VALUE.layout().indices()]
        .copy_from_slice(&[100.0, 325.0, 325.0, 500.0, 975.0].map(Pair::both));
    model.copy_shares();
    model
}

/// Whether a table could take over the work of the terms that players have names for. A first fit
/// leaves these at 0, so that they only add what the names miss.
pub(super) fn is_a_refinement(table: &Layout) -> bool {
    use Kind::*;
    let is_about_squares = matches!(table.kind, Placement | Defence);
    let details = [
        CONTACT.first(),
        THREAT_BY_SQUARE.first(),
        PAWNS_ON_TWO_FILES.first(),
        PAWN_BY_KING.first(),
        STANDING.first(),
    ];
    is_about_squares || details.contains(&table.first)
}

/// Whether the refinements would take a table's weights away for little gain, were it not held.
pub(super) fn is_held(table: &Layout) -> bool {
    use Kind::*;
    let is_overlapped = matches!(
        table.kind,
        Castled | CastlingLost | DoubledPawn | IsolatedPawn | BackwardPawn | PinnedPiece
    );
    is_overlapped || table.first == PASSED.first()
}
