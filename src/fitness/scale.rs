//! How much of a lead is left when the material is drawish.

use shakmaty::{Color, Role};

use super::{
    term::Term,
    weights::{FULL_SCALE, PAWNLESS_RULE, PAWNLESS_SCALE, SCALE},
};
use crate::position::{Material, Position, geometry::on_both_wings};

/// The lead in pieces, counted in pawns, that wins without pawns.
const WINNING_LEAD: i32 = 4;
const MINOR: i32 = 3;
const ROOK: i32 = 5;
const QUEEN: i32 = 9;

/// The kinds of ending that have a scale of their own.
enum Row {
    OppositeBishops,
    OppositeBishopsAndPieces,
    Rooks,
    Pawns,
    Queens,
    OneWing,
    FewPawns,
}

/// The term for the percent of its lead that `leader` keeps.
#[cfg(feature = "train")]
pub fn scale_term(position: &Position, leader: Color) -> Term {
    by_material(position.material(), leader, has_both_wings(position))
}

/// All that the scale asks of a position, besides its material.
#[inline(always)]
pub(super) fn has_both_wings(position: &Position) -> bool {
    on_both_wings(position.by_role(Role::Pawn))
}

pub(super) fn by_material(material: Material, leader: Color, both_wings: bool) -> Term {
    let own_pawns = material.count(leader, Role::Pawn) as usize;
    let pieces = (material.piece_points(leader), material.piece_points(!leader));
    if own_pawns == 0 {
        return without_pawns(material, leader, pieces);
    }

    let queens = material.count(leader, Role::Queen) + material.count(!leader, Role::Queen);
    let row = if material.has_opposite_bishops() {
        if pieces == (MINOR, MINOR) { Row::OppositeBishops } else { Row::OppositeBishopsAndPieces }
    } else if pieces == (ROOK, ROOK) {
        Row::Rooks
    } else if pieces == (0, 0) {
        Row::Pawns
    } else if pieces == (QUEEN, QUEEN) && queens == 2 {
        Row::Queens
    } else if !both_wings {
        Row::OneWing
    } else if own_pawns < SCALE.columns {
        Row::FewPawns
    } else {
        return FULL_SCALE.at(0);
    };
    SCALE.cell(row as usize, own_pawns.min(SCALE.columns) - 1)
}

fn without_pawns(material: Material, leader: Color, (ours, theirs): (i32, i32)) -> Term {
    if ours <= MINOR {
        PAWNLESS_RULE.at(0)
    } else if ours == 2 * MINOR && material.count(leader, Role::Knight) == 2 {
        PAWNLESS_RULE.at(1)
    } else if ours - theirs >= WINNING_LEAD {
        FULL_SCALE.at(0)
    } else if ours <= ROOK + MINOR && material.count(leader, Role::Bishop) < 2 {
        PAWNLESS_RULE.at(2)
    } else {
        PAWNLESS_SCALE.at(0)
    }
}
