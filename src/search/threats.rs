//! What the enemy attacks, as ordering and pruning need to know it.

use shakmaty::{Bitboard, Role, attacks};

use crate::position::{Position, role_index};

/// The squares that the enemy attacks.
#[derive(Clone, Copy)]
pub(super) struct Threats {
    pub all: Bitboard,
    /// For each of our roles, those attacked by something cheaper.
    pub by_cheaper: [Bitboard; 6],
}

impl Threats {
    #[inline(always)]
    pub fn against_mover(position: &Position) -> Threats {
        let them = !position.turn();
        let pawns = position.attacks_of(them, Role::Pawn);
        let minors = pawns
            | position.attacks_of(them, Role::Knight)
            | position.attacks_of(them, Role::Bishop);
        let rooks = minors | position.attacks_of(them, Role::Rook);
        let all = rooks
            | position.attacks_of(them, Role::Queen)
            | attacks::king_attacks(position.king(them));
        let by_cheaper = [Bitboard::EMPTY, pawns, pawns, minors, rooks, Bitboard::EMPTY];
        Threats { all, by_cheaper }
    }

    /// Whether one of the mover's pieces is attacked by something cheaper.
    #[inline(always)]
    pub fn win_material(&self, position: &Position) -> bool {
        let hit = |role| position.by_role(role) & self.by_cheaper[role_index(role)];
        (hit(Role::Knight) | hit(Role::Bishop) | hit(Role::Rook) | hit(Role::Queen))
            .intersects(position.by_color(position.turn()))
    }
}
