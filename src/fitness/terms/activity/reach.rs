//! Which squares a side's pieces of one role reach.

use shakmaty::{Bitboard, Color, Role};

use crate::fitness::{
    params::axes::{Piece, Use},
    terms::attack_maps::AttackMaps,
};

/// Each set overlaps the one before it, and a square counts for the last that has it.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    /// The squares that they attack.
    pub attacked: Bitboard,
    /// Those of them that a piece could go to without being lost.
    pub usable: Bitboard,
    /// The squares that they are on.
    pub standing: Bitboard,
}

impl Reach {
    /// The reach of all the pieces of a role, so that a square which two of them attack counts once.
    #[inline(always)]
    pub fn of(maps: &AttackMaps, side: Color, role: Role) -> Reach {
        let (ours, theirs) = (maps.of(side), maps.of(!side));
        let by_cheaper = match Piece::of(role) {
            Some(piece) => theirs.by_cheaper_than(piece),
            None if role == Role::King => theirs.all,
            None => Bitboard::EMPTY,
        };
        let unusable = maps.position.by_color(side) | theirs.all & !ours.twice | by_cheaper;
        let attacked = ours.by(role);
        Reach { attacked, usable: attacked & !unusable, standing: maps.position.pieces(side, role) }
    }

    /// The squares that count for each use.
    #[inline(always)]
    pub fn by_use(self) -> [(Use, Bitboard); 3] {
        [
            (Use::Attacks, self.attacked & !self.usable & !self.standing),
            (Use::CanGoTo, self.usable),
            (Use::StandsOn, self.standing),
        ]
    }
}
