//! Static exchange evaluation (SEE): who wins if both sides keep taking on one square.

use std::hint::select_unpredictable;

use shakmaty::{Bitboard, Color, Role, Square, attacks};

use super::{Move, Position, geometry::first_square, role_index};

/// What a piece is worth in an exchange, in centipawns.
#[inline(always)]
const fn exchange_value(role: Role) -> i32 {
    static VALUES: [i32; 6] = [100, 325, 325, 500, 1000, 0];
    VALUES[role_index(role)]
}

impl Position {
    /// What a legal move wins before any reply, in centipawns.
    #[inline(always)]
    pub fn immediate_gain(&self, mv: Move) -> i32 {
        let promotion = |role| exchange_value(role) - exchange_value(Role::Pawn);
        self.victim(mv).map_or(0, exchange_value) + mv.promotion().map_or(0, promotion)
    }

    /// Whether the exchange that a legal move starts wins at least `threshold` centipawns.
    #[inline(always)]
    pub fn see_at_least(&self, mv: Move, threshold: i32) -> bool {
        let surplus = self.immediate_gain(mv) - threshold;
        if surplus < 0 || mv.is_castle() {
            return surplus >= 0;
        }
        let at_stake = exchange_value(mv.promotion().unwrap_or(self.mover(mv)));
        let lead = at_stake - surplus;
        lead <= 0 || !self.loses_to_a_pawn(mv, lead) && self.survives_recaptures(mv, lead)
    }

    /// A quick answer for the commonest bad move.
    #[inline(always)]
    fn loses_to_a_pawn(&self, mv: Move, lead: i32) -> bool {
        let pawns = self.pieces(!self.turn, Role::Pawn) & !self.pinned;
        (lead > exchange_value(Role::Pawn))
            & attacks::pawn_attacks(self.turn, mv.to()).intersects(pawns)
    }

    /// `lead` is how far the next side to take would then be past what it needs.
    #[inline(never)]
    fn survives_recaptures(&self, mv: Move, mut lead: i32) -> bool {
        let to = mv.to();
        let mut occupied = self.occupied().without(mv.from()).without(mv.victim_square());
        let able = self.free_to_take_on(to);
        let mut attackers = self.attackers(to, occupied);
        let mut side = !self.turn;
        loop {
            attackers &= occupied & able;
            let own = attackers & self.by_color(side);
            if own.is_empty() {
                return side != self.turn;
            }
            let (role, taker) = self.cheapest(own);
            if role == Role::King {
                let defended = attackers.intersects(self.by_color(!side));
                return defended != (side == self.turn);
            }
            if lead > exchange_value(role) {
                return side == self.turn;
            }
            lead = exchange_value(role) - lead + 1;
            occupied.discard(taker);
            attackers |= attacks::bishop_attacks(to, occupied) & self.diagonal_sliders()
                | attacks::rook_attacks(to, occupied) & self.straight_sliders();
            side = !side;
        }
    }

    /// The pieces that no pin keeps from `square`. A pinned piece may still take along its pin.
    #[inline(always)]
    fn free_to_take_on(&self, square: Square) -> Bitboard {
        if self.pinned.is_empty() {
            return Bitboard::FULL;
        }
        let in_line = |color| attacks::ray(self.king(color), square) & self.by_color(color);
        !self.pinned | in_line(Color::White) | in_line(Color::Black)
    }

    #[inline(always)]
    fn cheapest(&self, pieces: Bitboard) -> (Role, Square) {
        let mut cheapest = pieces;
        for role in [Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn] {
            let found = pieces & self.by_role(role);
            cheapest = select_unpredictable(found.any(), found, cheapest);
        }
        let square = first_square(cheapest);
        (self.role_on(square), square)
    }
}
