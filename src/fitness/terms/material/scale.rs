//! How much of a lead is left when the material is drawish.

use shakmaty::{Color, File, Role};

use crate::{
    fitness::params::{
        Term,
        axes::{Drawish, LeadersPawns},
        tables::{DRAWISH_SCALE, PAWNLESS_SCALE},
    },
    position::{
        Material, Position,
        geometry::{ahead, beside, count, distance, moves_to_queen, on_both_wings},
    },
    recognise::safe_corner,
};

/// The lead in pieces, counted in pawns, that wins without pawns.
const WINNING_LEAD: i32 = 4;
/// With this many pawns, on both wings, a lead counts in full.
const FULL_PAWNS: usize = 5;
const MINOR: i32 = 3;
const ROOK: i32 = 5;
const QUEEN: i32 = 9;

/// The percent that is kept with the wrong bishop.
pub(in crate::fitness) const WRONG_BISHOP: u8 = 10;

/// The percent of its lead that the leader keeps.
#[derive(Clone, Copy)]
pub enum Scale {
    /// By a rule of chess.
    Fixed(u8),
    /// By this term's weights.
    Tuned(Term),
}

impl Scale {
    const FULL: Scale = Scale::Fixed(100);
    const LONE_MINOR: Scale = Scale::Fixed(2);
    const TWO_KNIGHTS: Scale = Scale::Fixed(6);
    const ROOK_AND_MINOR_AT_MOST: Scale = Scale::Fixed(7);

    /// The scale that applies if `leader` leads.
    #[cfg(feature = "train")]
    pub fn of(position: &Position, leader: Color) -> Scale {
        let both_wings = has_both_wings(position);
        if has_wrong_bishop(position, leader) {
            return Scale::Fixed(WRONG_BISHOP);
        }
        by_material(position.material(), leader, both_wings)
    }
}

#[inline(always)]
pub(in crate::fitness) fn has_both_wings(position: &Position) -> bool {
    on_both_wings(position.by_role(Role::Pawn))
}

/// Whether the leader has only pawns on one rook's file and bishops that cannot attack the corner, and
/// the other king gets there first. The defender's own pawns change nothing, unless one could be taken
/// onto the knight's file.
#[inline(always)]
pub(in crate::fitness) fn has_wrong_bishop(position: &Position, leader: Color) -> bool {
    let pawns = position.pieces(leader, Role::Pawn);
    (pawns.is_subset(File::A) || pawns.is_subset(File::H))
        && pawns.any()
        && wins_race_to_corner(position, leader)
}

#[cold]
fn wins_race_to_corner(position: &Position, leader: Color) -> bool {
    let Some(corner) = safe_corner(position, leader) else { return false };
    let pawns = position.pieces(leader, Role::Pawn);
    let (path, defenders) = (ahead(leader, pawns), position.pieces(!leader, Role::Pawn));
    let steps = distance(position.king(!leader), corner);
    let moves = steps + i32::from(position.turn() == leader);
    // Each pawn in the way must be taken first, which costs the leader two moves at the least.
    let pawn_moves = pawns.into_iter().map(|pawn| moves_to_queen(leader, pawn)).min().unwrap_or(0)
        + 2 * count(path & defenders);
    position.non_pawn_pieces(leader).any()
        && !beside(path).intersects(defenders)
        && (steps <= 1 || moves < pawn_moves.min(distance(position.king(leader), corner)))
}

pub(in crate::fitness) fn by_material(
    material: Material,
    leader: Color,
    both_wings: bool,
) -> Scale {
    let own_pawns = material.count(leader, Role::Pawn) as usize;
    let pieces = (material.piece_points(leader), material.piece_points(!leader));
    if own_pawns == 0 {
        return without_pawns(material, leader, pieces);
    }

    let queens = material.count(leader, Role::Queen) + material.count(!leader, Role::Queen);
    let kind = if material.has_opposite_bishops() {
        match (pieces, both_wings) {
            ((MINOR, MINOR), true) => Drawish::OppositeBishops,
            ((MINOR, MINOR), false) => Drawish::OppositeBishopsOnOneWing,
            _ => Drawish::OppositeBishopsAndPieces,
        }
    } else if pieces == (ROOK, ROOK) {
        if both_wings { Drawish::Rooks } else { Drawish::RooksOnOneWing }
    } else if pieces == (0, 0) {
        Drawish::Pawns
    } else if pieces == (QUEEN, QUEEN) && queens == 2 {
        Drawish::Queens
    } else if !both_wings {
        Drawish::OneWing
    } else if own_pawns < FULL_PAWNS {
        Drawish::FewPawns
    } else {
        return Scale::FULL;
    };
    Scale::Tuned(DRAWISH_SCALE.at((kind, LeadersPawns(own_pawns - 1))))
}

fn without_pawns(material: Material, leader: Color, (ours, theirs): (i32, i32)) -> Scale {
    // Bishops of one colour mate no better than one.
    let most_bishops = material.light_bishops(leader).max(material.dark_bishops(leader));
    if ours <= MINOR * most_bishops.max(1) {
        Scale::LONE_MINOR
    } else if ours == 2 * MINOR && material.count(leader, Role::Knight) == 2 {
        Scale::TWO_KNIGHTS
    } else if ours - theirs >= WINNING_LEAD {
        Scale::FULL
    } else if ours <= ROOK + MINOR && material.count(leader, Role::Bishop) < 2 {
        Scale::ROOK_AND_MINOR_AT_MOST
    } else {
        Scale::Tuned(PAWNLESS_SCALE.at(()))
    }
}
