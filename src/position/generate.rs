//! Legal moves in two stages, so that a cut-off by a capture saves generating the rest.

use shakmaty::{Bitboard, Color, Rank, Role, Square, attacks};

use super::{
    Move, MoveList, Position,
    geometry::{east, first_square, forward, pawn_attacks, piece_attacks, west},
};

const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Knight, Role::Rook, Role::Bishop];

/// Receives moves as they are generated.
pub trait MoveSink {
    /// `mv` is legal.
    fn add(&mut self, mv: Move);

    /// A piece of this role, which is no pawn, can move from `from` to each of `targets`.
    #[inline(always)]
    fn add_all(&mut self, _: Role, from: Square, targets: Bitboard, captures: bool) {
        for to in targets {
            self.add(Move::new(from, to, captures));
        }
    }
}

impl MoveSink for MoveList {
    #[inline(always)]
    fn add(&mut self, mv: Move) {
        self.push(mv);
    }
}

impl Position {
    /// Every legal move.
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.add_noisy_moves(&mut moves);
        self.add_quiet_moves(&mut moves);
        moves
    }

    /// Whether the king can move, which is the quickest way to rule out stalemate.
    pub fn has_king_step(&self) -> bool {
        let steps = attacks::king_attacks(self.king(self.turn)) & !self.by_color(self.turn);
        steps.into_iter().any(|to| self.is_safe_for_king(to))
    }

    /// Appends the legal captures and promotions to a queen.
    #[inline(always)]
    pub fn add_noisy_moves(&self, moves: &mut impl MoveSink) {
        let enemies = self.by_color(!self.turn);
        let answers = self.answers_to_check();
        self.add_pawn_captures(enemies & answers, moves);
        for to in self.single_pushes() & answers & Bitboard::BACKRANKS {
            moves.add(Move::new(self.behind(to), to, false).promoting(Role::Queen));
        }
        self.add_piece_moves(enemies & answers, true, moves);
        moves.add_all(Role::King, self.king(self.turn), self.safe_king_steps(enemies), true);
    }

    /// Appends the legal moves that [`Position::add_noisy_moves`] leaves out.
    #[inline(always)]
    pub fn add_quiet_moves(&self, moves: &mut impl MoveSink) {
        self.add_quiet_moves_knowing(None, moves);
    }

    /// As [`Position::add_quiet_moves`], and faster if given all the squares that the enemy attacks.
    #[inline(always)]
    pub fn add_quiet_moves_knowing(&self, attacked: Option<Bitboard>, moves: &mut impl MoveSink) {
        let empty = !self.occupied();
        let answers = self.answers_to_check();
        self.add_pawn_pushes(answers, moves);
        self.add_piece_moves(empty & answers, false, moves);
        let king = self.king(self.turn);
        let steps = match attacked {
            // A king in check hides squares behind it from the attack.
            Some(attacked) if !self.in_check() => attacks::king_attacks(king) & empty & !attacked,
            _ => self.safe_king_steps(empty),
        };
        moves.add_all(Role::King, king, steps, false);
        for rook in self.castling_rooks & self.by_color(self.turn) {
            if self.can_castle(rook) {
                moves.add(Move::castle(king, rook));
            }
        }
    }

    /// Where a piece other than the king may land without leaving the king in a present check.
    #[inline(always)]
    pub(super) fn answers_to_check(&self) -> Bitboard {
        if self.checkers.is_empty() {
            Bitboard::FULL
        } else if self.checkers.more_than_one() {
            Bitboard::EMPTY
        } else {
            attacks::between(self.king(self.turn), first_square(self.checkers)) | self.checkers
        }
    }

    /// Where the piece on `from` may go without uncovering its king.
    #[inline(always)]
    pub(super) fn pin_line(&self, from: Square) -> Bitboard {
        if self.pinned.contains(from) {
            attacks::ray(self.king(self.turn), from)
        } else {
            Bitboard::FULL
        }
    }

    #[inline(always)]
    pub(super) fn is_safe_for_king(&self, to: Square) -> bool {
        let without_king = self.occupied() ^ self.pieces(self.turn, Role::King);
        !self.is_attacked(to, !self.turn, without_king)
    }

    /// The pawns that can legally take en passant on `to`.
    #[inline(never)]
    pub(super) fn en_passant_capturers(&self, to: Square) -> Bitboard {
        let us = self.turn;
        let victim = Bitboard::from(self.behind(to));
        let mut capturers = Bitboard::EMPTY;
        for from in attacks::pawn_attacks(!us, to) & self.pieces(us, Role::Pawn) {
            let occupied = (self.occupied() ^ victim).without(from).with(to);
            let checkers = self.attackers(self.king(us), occupied) & self.by_color(!us);
            if (checkers & !victim).is_empty() {
                capturers.add(from);
            }
        }
        capturers
    }

    /// The square one step nearer the mover's back rank.
    #[inline(always)]
    fn behind(&self, square: Square) -> Square {
        let step = if self.turn == Color::White { 56 } else { 8 };
        Square::new((square as u32 + step) % 64)
    }

    #[inline(always)]
    fn single_pushes(&self) -> Bitboard {
        let kings_file = Bitboard::from_file(self.king(self.turn).file());
        let free = self.pieces(self.turn, Role::Pawn) & (!self.pinned | kings_file);
        forward(self.turn, free) & !self.occupied()
    }

    #[inline(always)]
    fn add_pawn_pushes(&self, allowed: Bitboard, moves: &mut impl MoveSink) {
        let singles = self.single_pushes();
        let third_rank = Bitboard::from_rank(self.turn.relative_rank(Rank::Third));
        for to in forward(self.turn, singles & third_rank) & !self.occupied() & allowed {
            moves.add(Move::new(self.behind(self.behind(to)), to, false));
        }
        for to in singles & allowed & !Bitboard::BACKRANKS {
            moves.add(Move::new(self.behind(to), to, false));
        }
        for to in singles & allowed & Bitboard::BACKRANKS {
            let push = Move::new(self.behind(to), to, false);
            for role in &PROMOTIONS[1..] {
                moves.add(push.promoting(*role));
            }
        }
    }

    #[inline(always)]
    fn add_pawn_captures(&self, victims: Bitboard, moves: &mut impl MoveSink) {
        let us = self.turn;
        let below_victims = forward(!us, victims);
        for from in self.pieces(us, Role::Pawn) & (west(below_victims) | east(below_victims)) {
            for to in attacks::pawn_attacks(us, from) & victims & self.pin_line(from) {
                let capture = Move::new(from, to, true);
                if Bitboard::BACKRANKS.contains(to) {
                    for role in PROMOTIONS {
                        moves.add(capture.promoting(role));
                    }
                } else {
                    moves.add(capture);
                }
            }
        }
        if let Some(to) = self.en_passant {
            for from in self.en_passant_capturers(to) {
                moves.add(Move::en_passant(from, to));
            }
        }
    }

    #[inline(always)]
    fn add_piece_moves(&self, targets: Bitboard, captures: bool, moves: &mut impl MoveSink) {
        self.add_moves_like(Role::Knight, self.by_role(Role::Knight), targets, captures, moves);
        self.add_moves_like(Role::Bishop, self.diagonal_sliders(), targets, captures, moves);
        self.add_moves_like(Role::Rook, self.straight_sliders(), targets, captures, moves);
    }

    #[inline(always)]
    fn add_moves_like(
        &self,
        role: Role,
        pieces: Bitboard,
        targets: Bitboard,
        captures: bool,
        moves: &mut impl MoveSink,
    ) {
        for from in pieces & self.by_color(self.turn) {
            let reached =
                piece_attacks(role, from, self.occupied()) & targets & self.pin_line(from);
            moves.add_all(self.role_on(from), from, reached, captures);
        }
    }

    #[inline(always)]
    fn safe_king_steps(&self, targets: Bitboard) -> Bitboard {
        let guarded = pawn_attacks(!self.turn, self.pieces(!self.turn, Role::Pawn));
        let mut safe = Bitboard::EMPTY;
        for to in attacks::king_attacks(self.king(self.turn)) & targets & !guarded {
            safe |= Bitboard(u64::from(self.is_safe_for_king(to)) << to.to_usize());
        }
        safe
    }
}
