//! One walk over the pieces, which builds the attack maps that the criteria share.

use shakmaty::{Bitboard, Color, Role, Square, attacks};

use super::{Sink, activity, defence, king_safety, pieces};
use crate::{
    cpu::barrier,
    position::{
        Position,
        geometry::{ahead, east, forward, piece_attacks, west},
        role_index,
    },
};

/// What one side attacks.
#[derive(Clone, Copy, Default)]
pub(super) struct Attacks {
    by_role: [Bitboard; 6],
    pub all: Bitboard,
    pub twice: Bitboard,
    /// What its pawns attack now, or could after advancing.
    pub pawn_span: Bitboard,
    /// Its king's surroundings.
    pub king_zone: Bitboard,
}

impl Attacks {
    #[inline(always)]
    fn of_pawns_and_king(position: &Position, us: Color) -> Attacks {
        let pawns = position.pieces(us, Role::Pawn);
        let king = position.king(us);
        let mut attacks = Attacks { king_zone: king_safety::zone(king), ..Attacks::default() };
        attacks.add(Role::Pawn, west(forward(us, pawns)));
        attacks.add(Role::Pawn, east(forward(us, pawns)));
        attacks.pawn_span = attacks.all | ahead(us, attacks.all);
        attacks.add(Role::King, attacks::king_attacks(king));
        attacks
    }

    #[inline(always)]
    fn add(&mut self, role: Role, squares: Bitboard) {
        self.twice |= self.all & squares;
        self.all |= squares;
        self.by_role[role_index(role)] |= squares;
    }

    #[inline(always)]
    pub fn by(&self, role: Role) -> Bitboard {
        self.by_role[role_index(role)]
    }

    /// What the men that are worth less than `role` attack.
    #[inline(always)]
    pub fn by_cheaper_than(&self, role: Role) -> Bitboard {
        let minors = self.by(Role::Knight) | self.by(Role::Bishop);
        match role {
            Role::Rook => self.by(Role::Pawn) | minors,
            Role::Queen => self.by(Role::Pawn) | minors | self.by(Role::Rook),
            _ => self.by(Role::Pawn),
        }
    }
}

/// A knight, bishop, rook or queen, with what it sees.
#[derive(Clone, Copy)]
pub(super) struct Officer {
    pub side: Color,
    pub role: Role,
    pub square: Square,
    pub attacks: Bitboard,
    /// Its attacks, and those through partners in a battery, within the line of any pin.
    pub sight: Bitboard,
}

/// A position with both sides' attacks.
pub(super) struct Survey<'a> {
    pub position: &'a Position,
    attacks: [Attacks; 2],
}

impl<'a> Survey<'a> {
    /// Describes each piece on the way. The cheap go first: a piece must know what they attack.
    #[inline(always)]
    pub fn of_pieces(position: &'a Position, sink: &mut impl Sink) -> Survey<'a> {
        let attacks = [
            Attacks::of_pawns_and_king(position, Color::Black),
            Attacks::of_pawns_and_king(position, Color::White),
        ];
        let mut survey = Survey { position, attacks };
        survey.visit_both_sides(Role::Knight, sink);
        survey.visit_both_sides(Role::Bishop, sink);
        survey.visit_both_sides(Role::Rook, sink);
        survey.visit_both_sides(Role::Queen, sink);
        survey
    }

    #[inline(always)]
    pub fn attacks(&self, side: Color) -> &Attacks {
        &self.attacks[side as usize]
    }

    #[inline(always)]
    fn visit_both_sides(&mut self, role: Role, sink: &mut impl Sink) {
        self.visit(Color::White, role, sink);
        self.visit(Color::Black, role, sink);
    }

    #[inline(always)]
    fn visit(&mut self, side: Color, role: Role, sink: &mut impl Sink) {
        for square in self.position.pieces(side, role) {
            barrier();
            let attacks = piece_attacks(role, square, self.position.occupied());
            let officer =
                Officer { side, role, square, attacks, sight: self.sight(side, role, square) };
            self.attacks[side as usize].add(role, officer.sight);
            activity::describe(self, officer, sink);
            defence::describe_officer(self.position, officer, sink);
            king_safety::describe_attacker(self, officer, sink);
            pieces::describe_officer(self, officer, sink);
        }
    }

    #[inline(always)]
    fn sight(&self, side: Color, role: Role, square: Square) -> Bitboard {
        let position = self.position;
        let through =
            |partners: Bitboard| position.occupied() ^ (partners & position.by_color(side));
        let diagonal = || attacks::bishop_attacks(square, through(position.diagonal_sliders()));
        let straight = || attacks::rook_attacks(square, through(position.straight_sliders()));
        let sight = match role {
            Role::Bishop => diagonal(),
            Role::Rook => straight(),
            Role::Queen => diagonal() | straight(),
            _ => attacks::knight_attacks(square),
        };
        if position.pinned().contains(square) {
            sight & attacks::ray(position.king(side), square)
        } else {
            sight
        }
    }
}
