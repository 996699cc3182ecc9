//! What each side attacks. The maps are built once for a position, and the criteria share them.

use shakmaty::{Bitboard, Color, Role, Square, attacks};

use crate::{
    fitness::params::axes::Piece,
    position::{
        Position,
        geometry::{east, forward, west},
        role_index,
    },
    util::cpu::barrier,
};

/// What one side attacks.
#[derive(Clone, Copy, Default)]
pub struct Attacks {
    by_role: [Bitboard; 6],
    pub all: Bitboard,
    pub twice: Bitboard,
}

impl Attacks {
    #[inline(always)]
    fn of_pawns_and_king(position: &Position, us: Color) -> Attacks {
        let ahead_of_pawns = forward(us, position.pieces(us, Role::Pawn));
        let mut attacks = Attacks::default();
        attacks.add(Role::Pawn, west(ahead_of_pawns));
        attacks.add(Role::Pawn, east(ahead_of_pawns));
        attacks.add(Role::King, attacks::king_attacks(position.king(us)));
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

    /// What the pieces that are worth less than `piece` attack.
    #[inline(always)]
    pub fn by_cheaper_than(&self, piece: Piece) -> Bitboard {
        let minors = self.by(Role::Knight) | self.by(Role::Bishop);
        match piece {
            Piece::Knight | Piece::Bishop => self.by(Role::Pawn),
            Piece::Rook => self.by(Role::Pawn) | minors,
            Piece::Queen => self.by(Role::Pawn) | minors | self.by(Role::Rook),
        }
    }
}

/// A knight, bishop, rook or queen, with what it sees.
#[derive(Clone, Copy)]
pub struct Attacker {
    pub side: Color,
    pub piece: Piece,
    pub square: Square,
    /// What it attacks, also through partners in a battery, and whether it is pinned or not.
    pub attacks: Bitboard,
}

/// A position with both sides' attacks. A pinned piece attacks only along its pin.
pub struct AttackMaps<'a> {
    /// The position.
    pub position: &'a Position,
    attacks: [Attacks; 2],
}

impl<'a> AttackMaps<'a> {
    /// Shows each piece to `visit` on the way.
    #[inline(always)]
    pub fn new(position: &'a Position, mut visit: impl FnMut(Attacker)) -> AttackMaps<'a> {
        let attacks = [
            Attacks::of_pawns_and_king(position, Color::Black),
            Attacks::of_pawns_and_king(position, Color::White),
        ];
        let mut maps = AttackMaps { position, attacks };
        maps.add_both_sides(Piece::Knight, &mut visit);
        maps.add_both_sides(Piece::Bishop, &mut visit);
        maps.add_both_sides(Piece::Rook, &mut visit);
        maps.add_both_sides(Piece::Queen, &mut visit);
        maps
    }

    /// What the piece on `square` adds to its side's attacks.
    pub fn from(&self, square: Square) -> Bitboard {
        let Some(piece) = self.position.piece_at(square) else { return Bitboard::EMPTY };
        Piece::of(piece.role).map_or(attacks::attacks(square, piece, Bitboard::EMPTY), |kind| {
            self.within_pin(piece.color, square, self.attacks_from(piece.color, kind, square))
        })
    }

    #[inline(always)]
    fn within_pin(&self, side: Color, square: Square, seen: Bitboard) -> Bitboard {
        if self.position.pinned().contains(square) {
            seen & attacks::ray(self.position.king(side), square)
        } else {
            seen
        }
    }

    /// What a side attacks.
    #[inline(always)]
    pub fn of(&self, side: Color) -> &Attacks {
        &self.attacks[side as usize]
    }

    #[inline(always)]
    fn add_both_sides(&mut self, piece: Piece, visit: &mut impl FnMut(Attacker)) {
        self.add(Color::White, piece, visit);
        self.add(Color::Black, piece, visit);
    }

    #[inline(always)]
    fn add(&mut self, side: Color, piece: Piece, visit: &mut impl FnMut(Attacker)) {
        let position = self.position;
        for square in position.pieces(side, piece.role()) {
            barrier();
            let seen = self.attacks_from(side, piece, square);
            let attacked = self.within_pin(side, square, seen);
            self.attacks[side as usize].add(piece.role(), attacked);
            visit(Attacker { side, piece, square, attacks: seen });
        }
    }

    #[inline(always)]
    fn attacks_from(&self, side: Color, piece: Piece, square: Square) -> Bitboard {
        let position = self.position;
        let through =
            |partners: Bitboard| position.occupied() ^ (partners & position.by_color(side));
        let diagonal = || attacks::bishop_attacks(square, through(position.diagonal_sliders()));
        let straight = || attacks::rook_attacks(square, through(position.straight_sliders()));
        match piece {
            Piece::Knight => attacks::knight_attacks(square),
            Piece::Bishop => diagonal(),
            Piece::Rook => straight(),
            Piece::Queen => diagonal() | straight(),
        }
    }
}
