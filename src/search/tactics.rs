//! What a quiet move would do at once: escape, guard, check, attack, or put its piece at risk.
//!
//! The histories learn these slowly, because they change from one position to the next.

use shakmaty::{Bitboard, Role, Square, attacks};

use super::{threats::Threats, tunables as t};
use crate::position::{
    Position,
    geometry::{king_attacks, knight_attacks, pawn_attacks, slider_attacks},
    role_index,
};

/// For each role, the squares on which a piece of the mover would do something.
#[derive(Default)]
pub(super) struct Tactics {
    /// It would be attacked by something cheaper.
    outranked: [Bitboard; 6],
    /// It would be lost.
    risky: [Bitboard; 6],
    /// It would attack a piece or a loose pawn.
    attacking: [Bitboard; 6],
    /// It would give check, or guard a hanging piece.
    urgent: [Bitboard; 6],
    /// The mover's pieces that are attacked and not defended.
    hanging: Bitboard,
    /// Those that would uncover a check.
    blockers: Bitboard,
}

/// The same for one piece, with what it stands to gain and lose in the order.
pub(super) struct Prospects {
    /// What any move of it is worth.
    escape: i32,
    /// What a risky square costs it.
    risk: i32,
    risky: Bitboard,
    attacking: Bitboard,
    urgent: Bitboard,
}

impl Tactics {
    /// `reached` has the empty squares that at least one, and at least two, of the mover's pieces can
    /// move to.
    #[inline(always)]
    pub fn new(position: &Position, threats: &Threats, reached: [Bitboard; 2]) -> Tactics {
        let us = position.turn();
        let (own, enemies) = (position.by_color(us), position.by_color(!us));
        let by_pawns = pawn_attacks(us, position.pieces(us, Role::Pawn));
        let sliders = [position.diagonal_sliders() & own, position.straight_sliders() & own];
        let [diagonals, lines] = slider_attacks(sliders, position.occupied());
        let defended = by_pawns
            | diagonals
            | lines
            | knight_attacks(position.pieces(us, Role::Knight))
            | attacks::king_attacks(position.king(us));
        let hanging = own & threats.all & !defended & !position.by_role(Role::King);

        // A piece does not defend the square that it moves to.
        let [for_pawns, for_pieces] = reached.map(|reached| threats.all & !(reached | by_pawns));
        let mut risky = threats.by_cheaper.map(|outranked| outranked | for_pieces);
        risky[role_index(Role::Pawn)] = for_pawns;

        let prey =
            position.non_pawn_pieces(!us) | enemies & position.by_role(Role::Pawn) & !threats.all;
        let mut attacking = squares_that_attack(position, prey);
        attacking.iter_mut().zip(risky).for_each(|(attacking, risky)| *attacking &= !risky);
        let urgent = squares_that_attack(position, hanging.with(position.king(!us)));
        let blockers = position.blockers();
        Tactics { outranked: threats.by_cheaper, risky, attacking, urgent, hanging, blockers }
    }

    #[inline(always)]
    pub fn of(&self, role: Role, from: Square) -> Prospects {
        let index = role_index(role);
        let when = |squares: Bitboard, amount: i32| i32::from(squares.contains(from)) * amount;
        Prospects {
            escape: when(self.outranked[index], t::order_escape())
                + when(self.hanging, t::order_rescue()),
            risk: if role == Role::Pawn { t::order_pawn_risk() } else { t::order_risk() },
            risky: self.risky[index],
            attacking: self.attacking[index],
            urgent: if self.blockers.contains(from) { Bitboard::FULL } else { self.urgent[index] },
        }
    }
}

impl Prospects {
    /// What a move to `to` adds to its history.
    #[inline(always)]
    pub fn on(&self, to: Square) -> i32 {
        let when = |squares: Bitboard, amount: i32| (squares.0 >> to as u32 & 1) as i32 * amount;
        self.escape + when(self.attacking, t::order_attack()) + when(self.urgent, t::order_urgent())
            - when(self.risky, self.risk)
    }
}

/// For each role, the squares from which a piece of the mover would attack one of `targets`.
#[inline(always)]
fn squares_that_attack(position: &Position, targets: Bitboard) -> [Bitboard; 6] {
    let [diagonals, lines] = slider_attacks([targets; 2], position.occupied());
    let pawns = pawn_attacks(!position.turn(), targets);
    [pawns, knight_attacks(targets), diagonals, lines, diagonals | lines, king_attacks(targets)]
}
