//! The features of a position, described once for the assessment and for the claims about moves.

use super::{Feature::*, File, *};

/// Where a hole hurts: files c to f on the fourth rank, and b to g on the third.
const HOME_GROUND: Bitboard = Bitboard(0x3c7e_0000);
const LONG_DIAGONALS: Bitboard = Bitboard(0x8142_2418_1824_4281);

/// Something that a side has, for better or worse. It stays equal while its piece or pawn moves on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    PassedPawn(File),
    WeakPawn(Weakness, File),
    Hole(Square),
    /// A central pawn at home, with a piece of its own in the way.
    BlockedPawn(File),

    BishopPair,
    BadBishop,
    Outpost(Placed),
    /// Of the pawn on this square.
    Blockade(Square),
    SeventhRank,
    DoubledOnSeventh,
    File(OpenFile),
    DoubledOn(OpenFile),
    /// A rook behind that side's passed pawn.
    BehindPasser(Color, File),
    LongDiagonal,
    /// Queen and bishop on one diagonal, aimed at this square beside the enemy king.
    Battery(Square),
    ConnectedRooks,
    Pinned(Placed, Role),
    KnightOnTheRim,

    CastlingRight,
    KingInCentre,
    ThinCover,
    /// An enemy rook or queen has a file that is open towards the king.
    FileToKing(File),
    KingUnderAttack,
    NoEscapeSquare,

    // These come from comparing two sides or two positions, and not from `features`.
    ShutIn(Placed),
    ExtraMaterial,
    Hanging(Placed),
    OutpostInReach,
    Development,
    Space,
    ActivePieces,
    ActiveKing,
}

impl Feature {
    pub fn is_good(self) -> bool {
        let is_weakness = matches!(self, WeakPawn(..) | Hole(_) | BlockedPawn(_) | BadBishop);
        let is_danger = matches!(self, KingInCentre | ThinCover | FileToKing(_) | KingUnderAttack);
        let is_bind = matches!(self, Pinned(..) | KnightOnTheRim | ShutIn(_) | NoEscapeSquare);
        !(is_weakness || is_danger || is_bind || matches!(self, Hanging(_)))
    }
}

/// A feature with its squares, the main one first.
#[derive(Clone, Debug)]
pub struct Found {
    pub feature: Feature,
    pub squares: Vec<Square>,
}

struct Survey<'a> {
    position: &'a Position,
    side: Color,
    found: Vec<Found>,
}

pub fn features(position: &Position, side: Color) -> Vec<Found> {
    let mut survey = Survey { position, side, found: Vec::new() };
    survey.king();
    survey.pawns();
    position.non_pawn_pieces(side).into_iter().for_each(|square| survey.piece(square));
    let bishops = position.pieces(side, Role::Bishop);
    survey.note(has_bishop_pair(position, side), Feature::BishopPair, bishops);
    for Pin { pinner, pinned, behind } in pins(position, side) {
        let squares = [pinned.square, pinner, behind.square];
        survey.note(true, Feature::Pinned(pinned, behind.role), squares);
    }
    survey.found
}

impl Survey<'_> {
    fn note(&mut self, has: bool, feature: Feature, squares: impl IntoIterator<Item = Square>) {
        if has {
            self.found.push(Found { feature, squares: squares.into_iter().collect() });
        }
    }

    fn king(&mut self) {
        let (position, side, king) = (self.position, self.side, self.position.king(self.side));
        let (ring, is_central) = (attacks::king_attacks(king), Sector::of(king) == Sector::Centre);
        let front = ring & !Bitboard::from_rank(side.backrank());
        let is_walled_in = !is_central && front.is_subset(position.pieces(side, Role::Pawn));
        self.note(is_walled_in && heavy_pieces(position, !side).any(), NoEscapeSquare, [king]);
        let can_castle = position.castling_rooks().intersects(position.by_color(side));
        self.note(can_castle && !is_endgame(position), CastlingRight, [king]);
        if is_endgame(position) || !has_queen(position, !side) {
            return;
        }
        let is_near = |piece: &Square| position.attacks_from(*piece).intersects(ring);
        let count = |of: Color| position.non_pawn_pieces(of).into_iter().filter(is_near).count();
        let is_attacked = count(!side) >= 3 || count(!side) == 2 && count(side) < 2;
        let is_thin = !is_central && pawn_cover(position, side).count() < 2;
        self.note(is_attacked, KingUnderAttack, [king]);
        self.note(!is_attacked && is_central && !can_castle, KingInCentre, [king]);
        self.note(!is_attacked && is_thin, ThinCover, [king]);
        for rook in position.pieces(!side, Role::Rook) & !files_of(position.by_role(Role::Pawn)) {
            let is_flank = !is_central && Bitboard::SIDES.contains(rook);
            let is_near = rook.file().distance(king.file()) <= 1 + u32::from(is_flank);
            self.note(is_near, FileToKing(rook.file()), [king, rook]);
        }
    }

    fn pawns(&mut self) {
        let (position, side) = (self.position, self.side);
        let (pawns, passers) = (position.pieces(side, Role::Pawn), passed_pawns(position, side));
        passers.into_iter().for_each(|pawn| self.note(true, PassedPawn(pawn.file()), [pawn]));
        for weakness in Weakness::ALL {
            for pawn in weakness.pawns(position, side) & !passers {
                self.note(true, WeakPawn(weakness, pawn.file()), pawns & files_of(pawn.into()));
            }
        }
        let waiting = pawns & Sector::Centre.squares() & relative_set(side, Bitboard(0xff00));
        for piece in forward(side, waiting) & position.non_pawn_pieces(side) {
            self.note(!is_endgame(position), BlockedPawn(piece.file()), [piece]);
        }
        // A hole matters if an enemy pawn holds it, or a knight is at most two moves away.
        let jumps = position.attacks_of(!side, Role::Knight);
        let in_reach = position.attacks_of(!side, Role::Pawn) | jumps | knight_attacks(jumps);
        let holes = holes(position, side) & relative_set(side, HOME_GROUND) & in_reach;
        for hole in holes & !position.by_role(Role::Pawn) {
            self.note(minor_pieces(position, !side).any(), Hole(hole), [hole]);
        }
    }

    fn piece(&mut self, square: Square) {
        let (position, side, piece) = (self.position, self.side, Placed::on(self.position, square));
        let posts = if piece.role == Role::Knight { outposts } else { supported_outposts };
        let has_pawns = position.pieces(!side, Role::Pawn).count() > 2;
        if piece.role != Role::Queen {
            let is_on_post = has_pawns && posts(position, side).contains(square);
            self.note(is_on_post, Outpost(piece), [square]);
            let pawn = blockaded(position, side, square);
            pawn.into_iter().for_each(|pawn| self.note(true, Blockade(pawn), [pawn, square]));
        }
        match piece.role {
            Role::Knight => self.note(Bitboard::SIDES.contains(square), KnightOnTheRim, [square]),
            Role::Bishop => self.bishop(square),
            Role::Rook => self.rook(square),
            _ => {}
        }
    }

    fn bishop(&mut self, bishop: Square) {
        let (position, side, reach) =
            (self.position, self.side, self.position.attacks_from(bishop));
        self.note(is_bad_bishop(position, bishop), BadBishop, [bishop]);
        let is_long = relative_rank(side, bishop) == 1 || (reach & LONG_DIAGONALS).count() >= 5;
        self.note(LONG_DIAGONALS.contains(bishop) && is_long, LongDiagonal, [bishop]);
        // A piece of its own can step aside with gain of time.
        let walls = position.occupied() & !position.non_pawn_pieces(side);
        let aims =
            attacks::bishop_attacks(bishop, walls) & attacks::king_attacks(position.king(!side));
        for queen in reach & position.pieces(side, Role::Queen) {
            let on_line = (aims & attacks::ray(bishop, queen)).into_iter();
            if let Some(target) = on_line.max_by_key(|target| target.distance(bishop)) {
                self.note(!is_endgame(position), Battery(target), [target, queen, bishop]);
            }
        }
    }

    fn rook(&mut self, rook: Square) {
        let (position, side, reach) = (self.position, self.side, self.position.attacks_from(rook));
        let rank = Bitboard::from_rank(rook.rank());
        if let Some(open) = OpenFile::of(position, side, rook.file()) {
            let beyond = (reach & ahead(side, rook.into())).into_iter();
            let end = beyond.max_by_key(|end| end.distance(rook));
            self.note(true, Feature::File(open), [rook].into_iter().chain(end));
            let partner = reach & !rank & heavy_pieces(position, side);
            self.note(partner.any(), DoubledOn(open), partner.with(rook));
        }
        let has_pawns = position.pieces(!side, Role::Pawn).intersects(rank);
        let has_targets = has_pawns || relative_rank(side, position.king(!side)) >= 6;
        let is_on_seventh = relative_rank(side, rook) == 6 && has_targets;
        let rooks = position.pieces(side, Role::Rook) & rank;
        self.note(is_on_seventh, SeventhRank, [rook]);
        self.note(is_on_seventh && rooks.more_than_one(), DoubledOnSeventh, rooks);
        let is_connected = rook.rank() == side.backrank() && reach.intersects(rooks);
        self.note(is_connected && !is_endgame(position), ConnectedRooks, rooks);
        for owner in Color::ALL {
            for pawn in passed_pawns(position, owner) & reach & ahead(owner, rook.into()) {
                self.note(true, BehindPasser(owner, pawn.file()), [pawn, rook]);
            }
        }
    }
}
