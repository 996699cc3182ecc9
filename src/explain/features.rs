//! What a player sees on a board without calculating: pawn weaknesses, holes, files and pins.

use shakmaty::{Bitboard, Color, File, Piece, Role, Square, attacks};

pub(super) use crate::fitness::terms::passed_pawns::passed as passed_pawns;
use crate::{
    fitness::terms::{king_safety, pawns},
    position::{
        Move, Position,
        geometry::{ahead, forward, pawn_attacks, relative_rank, relative_set},
    },
};

/// Files a to c, and f to h.
const QUEENSIDE: Bitboard = Bitboard(0x0707_0707_0707_0707);
const KINGSIDE: Bitboard = Bitboard(0xe0e0_e0e0_e0e0_e0e0);
/// Files b to g on ranks four to six.
const OUTPOST_AREA: Bitboard = Bitboard(0x0000_7e7e_7e00_0000);

/// A piece on its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Placed {
    pub role: Role,
    pub square: Square,
}

impl Placed {
    pub fn on(position: &Position, square: Square) -> Placed {
        Placed { role: position.role_on(square), square }
    }
}

/// A third of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sector {
    Queenside,
    Centre,
    Kingside,
}

impl Sector {
    pub fn of(square: Square) -> Sector {
        match square.file() {
            File::A | File::B | File::C => Sector::Queenside,
            File::D | File::E => Sector::Centre,
            _ => Sector::Kingside,
        }
    }

    pub fn squares(self) -> Bitboard {
        [QUEENSIDE, !(QUEENSIDE | KINGSIDE), KINGSIDE][self as usize]
    }
}

/// What can be wrong with a pawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Weakness {
    Doubled,
    Isolated,
    Backward,
}

impl Weakness {
    pub const ALL: [Weakness; 3] = [Weakness::Doubled, Weakness::Isolated, Weakness::Backward];

    /// A side's pawns that have it. A backward pawn counts only on a half-open file, where it can
    /// be attacked.
    pub fn pawns(self, position: &Position, side: Color) -> Bitboard {
        let [ours, theirs] = [side, !side].map(|side| position.pieces(side, Role::Pawn));
        match self {
            Weakness::Doubled => pawns::doubled(side, ours),
            Weakness::Isolated => pawns::isolated(ours),
            Weakness::Backward => pawns::backward(side, ours, theirs) & !ahead(!side, theirs),
        }
    }
}

/// A file without a pawn of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OpenFile {
    Open(File),
    HalfOpen(File),
}

impl OpenFile {
    pub fn of(position: &Position, side: Color, file: File) -> Option<OpenFile> {
        let pawns = position.by_role(Role::Pawn) & Bitboard::from_file(file);
        let kind = if pawns.is_empty() { OpenFile::Open } else { OpenFile::HalfOpen };
        (!pawns.intersects(position.by_color(side))).then(|| kind(file))
    }
}

/// A piece that cannot move without losing the one behind it, or without exposing its king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pin {
    pub pinner: Square,
    pub pinned: Placed,
    pub behind: Placed,
}

/// The pins that a side's knights, bishops, rooks and queens suffer.
pub(super) fn pins(position: &Position, side: Color) -> Vec<Pin> {
    let pin = |pinner: Square, pinned: Square| {
        let piece = position.piece_at(pinner)?;
        let beyond = attacks::attacks(pinner, piece, position.occupied().without(pinned));
        let behind = (beyond & !position.attacks_from(pinner) & position.by_color(side)).first()?;
        let is_dearer = position.worth(behind) > position.worth(pinner).max(position.worth(pinned));
        (is_dearer && !position.attacks_from(pinned).contains(pinner)).then(|| Pin {
            pinner,
            pinned: Placed::on(position, pinned),
            behind: Placed::on(position, behind),
        })
    };
    let sliders = position.diagonal_sliders() | position.straight_sliders();
    let pins_by = |pinner| {
        let attacked = position.attacks_from(pinner) & position.non_pawn_pieces(side);
        attacked.into_iter().filter_map(move |pinned| pin(pinner, pinned))
    };
    (sliders & position.by_color(!side)).into_iter().flat_map(pins_by).collect()
}

/// The squares that a side's pawns can never attack, unless they capture first.
pub(super) fn holes(position: &Position, side: Color) -> Bitboard {
    let pawns = position.pieces(side, Role::Pawn);
    let blockers = position.by_role(Role::Pawn);
    let advance = |reach: Bitboard, _| reach | forward(side, reach) & !blockers;
    !pawn_attacks(side, (0..5).fold(pawns, advance))
}

/// The holes in the enemy's camp where a piece of `side` would stand well.
pub(super) fn outposts(position: &Position, side: Color) -> Bitboard {
    relative_set(side, OUTPOST_AREA) & holes(position, !side)
}

/// The outposts that a pawn of `side` defends.
pub(super) fn supported_outposts(position: &Position, side: Color) -> Bitboard {
    outposts(position, side) & position.attacks_of(side, Role::Pawn)
}

pub(super) fn minor_pieces(position: &Position, side: Color) -> Bitboard {
    position.pieces(side, Role::Knight) | position.pieces(side, Role::Bishop)
}

pub(super) fn heavy_pieces(position: &Position, side: Color) -> Bitboard {
    position.straight_sliders() & position.by_color(side)
}

/// The knights and bishops that stand where standard chess sets them up.
pub(super) fn undeveloped(position: &Position, side: Color) -> Bitboard {
    position.pieces(side, Role::Knight) & relative_set(side, Bitboard(0x42))
        | position.pieces(side, Role::Bishop) & relative_set(side, Bitboard(0x24))
}

pub(super) fn has_bishop_pair(position: &Position, side: Color) -> bool {
    position.material().light_bishops(side) > 0 && position.material().dark_bishops(side) > 0
}

pub(super) fn has_queen(position: &Position, side: Color) -> bool {
    position.pieces(side, Role::Queen).any()
}

/// Whether few enough pieces are left for the kings to come out.
pub(super) fn is_endgame(position: &Position) -> bool {
    Color::ALL.into_iter().all(|side| {
        position.material().piece_points(side) <= if has_queen(position, side) { 12 } else { 19 }
    })
}

pub(super) fn is_pawn_ending(position: &Position) -> bool {
    Color::ALL.into_iter().all(|side| position.non_pawn_pieces(side).is_empty())
}

/// A side's lead in material, in pawns.
pub(super) fn lead(position: &Position, side: Color) -> i32 {
    position.material().lead(side)
}

/// Whether the piece on `square` is a bishop with its own fixed pawns on its colour.
pub(super) fn is_bad_bishop(position: &Position, square: Square) -> bool {
    let Some(Piece { color, role: Role::Bishop }) = position.piece_at(square) else { return false };
    let shade = if square.is_light() { Bitboard::LIGHT_SQUARES } else { Bitboard::DARK_SQUARES };
    let pawns = position.pieces(color, Role::Pawn);
    let fixed = pawns & shade & forward(!color, position.pieces(!color, Role::Pawn));
    let in_front = fixed
        .into_iter()
        .filter(|&pawn| relative_rank(color, pawn) >= relative_rank(color, square));
    2 * (pawns & shade).count() > pawns.count() && in_front.count() >= 2
}

/// Whether the piece on `square` is a bishop in a fianchetto before its own king.
pub(super) fn guards_king(position: &Position, square: Square) -> bool {
    let Some(Piece { color, role: Role::Bishop }) = position.piece_at(square) else { return false };
    let has_moved_pawn =
        forward(color, square.into()).intersects(position.pieces(color, Role::Pawn));
    relative_set(color, Bitboard(0x4200)).contains(square)
        && has_moved_pawn
        && position.king(color).distance(square) <= 2
}

/// The pawns that cover a side's king: those on its file or the next, one or two ranks ahead.
pub(super) fn pawn_cover(position: &Position, side: Color) -> Bitboard {
    let king = position.king(side);
    let next = attacks::king_attacks(king) & forward(side, Bitboard::from_rank(king.rank()));
    (next | forward(side, next)) & position.pieces(side, Role::Pawn)
}

/// The pieces of `side` that attack or defend the squares round the king of `owner`.
pub(super) fn pieces_bearing_on_king(position: &Position, side: Color, owner: Color) -> Bitboard {
    let zone = king_safety::zone(position.king(owner));
    let pieces = position.non_pawn_pieces(side).into_iter();
    pieces.filter(|&piece| position.attacks_from(piece).intersects(zone)).collect()
}

/// The squares that the piece on `square` can go to, unless a pawn would take it there.
pub(super) fn free_squares(position: &Position, square: Square) -> Bitboard {
    let Some(Piece { color, .. }) = position.piece_at(square) else { return Bitboard::EMPTY };
    position.attacks_from(square)
        & !position.by_color(color)
        & !position.attacks_of(!color, Role::Pawn)
}

/// Whether a move is legal, and loses nothing in the exchange on its square.
pub(super) fn is_safe(position: &Position, mv: Move) -> bool {
    position.is_legal(mv) && position.see_at_least(mv, 0)
}

/// The captures that win material in the exchange on their square, the greatest victim first.
pub(super) fn winning_captures(position: &Position) -> Vec<Move> {
    let mut captures = position.legal_moves().to_vec();
    captures.retain(|&mv| mv.is_capture() && position.see_at_least(mv, 1));
    captures.sort_by_key(|mv| (-position.worth(mv.to()), mv.to(), position.worth(mv.from())));
    captures.dedup_by_key(|mv| mv.to());
    captures
}

/// The position with the other side to move, unless the king is in check.
pub(super) fn passed(position: &Position) -> Option<Position> {
    (!position.in_check()).then(|| position.after_pass())
}
