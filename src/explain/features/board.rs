//! The small questions about a board: which pawns are weak, which pieces are pinned, what can be taken.

use super::*;

/// Files a to c, and f to h.
const QUEENSIDE: Bitboard = Bitboard(0x0707_0707_0707_0707);
const KINGSIDE: Bitboard = Bitboard(0xe0e0_e0e0_e0e0_e0e0);
/// Files b to g on ranks four to six.
const OUTPOST_AREA: Bitboard = Bitboard(0x0000_7e7e_7e00_0000);

/// A piece on its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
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
pub enum Sector {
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
pub enum Weakness {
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
pub enum OpenFile {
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
pub struct Pin {
    pub pinner: Square,
    pub pinned: Placed,
    pub behind: Placed,
}

/// The pins that a side suffers: the piece behind is dearer than both others, or has no defender.
pub fn pins(position: &Position, side: Color) -> Vec<Pin> {
    let pin = |pinner: Square, pinned: Square| {
        let piece = position.piece_at(pinner)?;
        let beyond = attacks::attacks(pinner, piece, position.occupied().without(pinned));
        let behind = (beyond & !position.attacks_from(pinner) & position.by_color(side)).first()?;
        let [own, front, back] = [pinner, pinned, behind].map(|square| position.worth(square));
        let is_at_stake = back > front && (back > own || position.is_loose(behind));
        let stays_on_line = front == 1 && pinned.file() == pinner.file();
        let is_cheap = own < front && !position.is_loose(pinner);
        let can_take = position.attacks_from(pinned).contains(pinner) && !is_cheap;
        require(is_at_stake && !stays_on_line && !can_take)?;
        let [pinned, behind] = [pinned, behind].map(|square| Placed::on(position, square));
        Some(Pin { pinner, pinned, behind })
    };
    let pins_by = |pinner| {
        let attacked = position.attacks_from(pinner) & position.by_color(side);
        attacked.into_iter().filter_map(move |pinned| pin(pinner, pinned))
    };
    sliders(position, !side).into_iter().flat_map(pins_by).collect()
}

/// For use with `?`, where there is nothing to say unless a condition holds.
pub fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

/// Whether a capture on `square` wins material in the exchange there.
pub fn can_be_won(position: &Position, square: Square) -> bool {
    winning_captures(position).iter().any(|capture| capture.to() == square)
}

pub fn is_forcing(played: &Played) -> bool {
    played.mv.is_noisy() || played.san.suffix.is_some()
}

pub fn sliders(position: &Position, side: Color) -> Bitboard {
    (position.diagonal_sliders() | position.straight_sliders()) & position.by_color(side)
}

/// The pieces of `side` that attack a square, and those that are lined up behind them.
pub fn backers(position: &Position, square: Square, side: Color) -> Bitboard {
    let with_next = |known: Bitboard, _| {
        position.attackers(square, position.occupied() & !known) & position.by_color(side)
    };
    (0..3).fold(Bitboard::EMPTY, with_next)
}

/// The enemy's passed, isolated or backward pawn that a piece of `side` on `square` stops.
pub fn blockaded(position: &Position, side: Color, square: Square) -> Option<Square> {
    let pawn = (forward(side, square.into()) & position.pieces(!side, Role::Pawn)).first()?;
    let is = |weakness: Weakness| weakness.pawns(position, !side).contains(pawn);
    let is_held = relative_rank(side, pawn) <= 5 && position.worth(square) <= 3;
    let is_weak = is_held && (is(Weakness::Isolated) || is(Weakness::Backward));
    (is_weak || passed_pawns(position, !side).contains(pawn)).then_some(pawn)
}

/// Files and ranks together, so that a diagonal step counts for more than a straight one.
pub fn off_centre(square: Square) -> u32 {
    let steps = |to: Square| square.file().distance(to.file()) + square.rank().distance(to.rank());
    Bitboard::CENTER.into_iter().map(steps).min().unwrap_or(0)
}

pub fn queening_square(owner: Color, pawn: Square) -> Square {
    Square::from_coords(pawn.file(), (!owner).backrank())
}

/// The squares that a side's pawns can never attack, unless they capture first.
pub fn holes(position: &Position, side: Color) -> Bitboard {
    let (pawns, blockers) = (position.pieces(side, Role::Pawn), position.by_role(Role::Pawn));
    let advance = |reach: Bitboard, _| reach | forward(side, reach) & !blockers;
    !pawn_attacks(side, (0..5).fold(pawns, advance))
}

/// The holes in the enemy's camp where a piece of `side` would stand well.
pub fn outposts(position: &Position, side: Color) -> Bitboard {
    relative_set(side, OUTPOST_AREA) & holes(position, !side)
}

/// The outposts that a pawn of `side` defends.
pub fn supported_outposts(position: &Position, side: Color) -> Bitboard {
    outposts(position, side) & position.attacks_of(side, Role::Pawn)
}

pub fn minor_pieces(position: &Position, side: Color) -> Bitboard {
    position.pieces(side, Role::Knight) | position.pieces(side, Role::Bishop)
}

pub fn heavy_pieces(position: &Position, side: Color) -> Bitboard {
    position.straight_sliders() & position.by_color(side)
}

/// The knights and bishops that stand where standard chess sets them up.
pub fn undeveloped(position: &Position, side: Color) -> Bitboard {
    position.pieces(side, Role::Knight) & relative_set(side, Bitboard(0x42))
        | position.pieces(side, Role::Bishop) & relative_set(side, Bitboard(0x24))
}

/// Whether the piece on `square` is still at home, while development matters.
pub fn needs_developing(position: &Position, square: Square) -> bool {
    undeveloped(position, position.owner(square)).contains(square) && !is_endgame(position)
}

pub fn has_bishop_pair(position: &Position, side: Color) -> bool {
    position.material().light_bishops(side) > 0 && position.material().dark_bishops(side) > 0
}

pub fn has_queen(position: &Position, side: Color) -> bool {
    position.pieces(side, Role::Queen).any()
}

/// Whether few enough pieces are left for the kings to come out.
pub fn is_endgame(position: &Position) -> bool {
    let most = |side| if has_queen(position, side) { 12 } else { 19 };
    Color::ALL.into_iter().all(|side| position.material().piece_points(side) <= most(side))
}

pub fn is_pawn_ending(position: &Position) -> bool {
    Color::ALL.into_iter().all(|side| position.non_pawn_pieces(side).is_empty())
}

/// A side's lead in material, in pawns.
pub fn lead(position: &Position, side: Color) -> i32 {
    position.material().lead(side)
}

/// Whether the piece on `square` is a bishop with its own fixed pawns on its colour.
pub fn is_bad_bishop(position: &Position, square: Square) -> bool {
    let Some(Piece { color, role: Role::Bishop }) = position.piece_at(square) else { return false };
    let shade = if square.is_light() { Bitboard::LIGHT_SQUARES } else { Bitboard::DARK_SQUARES };
    let pawns = position.pieces(color, Role::Pawn);
    let fixed = pawns & shade & forward(!color, position.pieces(!color, Role::Pawn));
    let in_front = fixed & !ahead(!color, Bitboard::from_rank(square.rank()));
    2 * (pawns & shade).count() > pawns.count() && in_front.count() >= 2
}

/// Whether the piece on `square` is a bishop in a fianchetto before its own king.
pub fn guards_king(position: &Position, square: Square) -> bool {
    let Some(Piece { color, role: Role::Bishop }) = position.piece_at(square) else { return false };
    let holes = forward(!color, position.pieces(color, Role::Pawn));
    (relative_set(color, Bitboard(0x4200)) & holes).contains(square)
        && position.king(color).distance(square) <= 2
}

/// The pawns that cover a side's king: those on its file or the next, one or two ranks ahead.
pub fn pawn_cover(position: &Position, side: Color) -> Bitboard {
    let king = position.king(side);
    let next = attacks::king_attacks(king) & forward(side, Bitboard::from_rank(king.rank()));
    (next | forward(side, next)) & position.pieces(side, Role::Pawn)
}

/// The pieces of `side` that attack the squares round the enemy king.
pub fn pieces_bearing_on_king(position: &Position, side: Color) -> Bitboard {
    let zone = king_safety::zone(position.king(!side));
    let pieces = position.non_pawn_pieces(side).into_iter();
    pieces.filter(|&piece| position.attacks_from(piece).intersects(zone)).collect()
}

/// The squares that the piece on `square` can go to, unless a pawn would take it there.
pub fn free_squares(position: &Position, square: Square) -> Bitboard {
    let us = position.owner(square);
    position.attacks_from(square) & !position.by_color(us) & !position.attacks_of(!us, Role::Pawn)
}

/// Whether a move is legal, and loses nothing in the exchange on its square.
pub fn is_safe(position: &Position, mv: Move) -> bool {
    position.is_legal(mv) && position.see_at_least(mv, 0)
}

/// The moves of the piece on `square` that lose nothing in the exchange where it lands.
pub fn safe_flights(position: &Position, square: Square) -> Vec<Move> {
    let moves = position.legal_moves().into_iter();
    moves.filter(|&mv| mv.from() == square && position.see_at_least(mv, 0)).collect()
}

/// The captures that win material in the exchange on their square, the greatest victim first.
pub fn winning_captures(position: &Position) -> Vec<Move> {
    let mut captures = position.legal_moves().to_vec();
    captures.retain(|&mv| mv.is_capture() && position.see_at_least(mv, 1));
    captures.sort_by_key(|mv| (-position.worth(mv.to()), mv.to(), position.worth(mv.from())));
    captures.dedup_by_key(|mv| mv.to());
    captures
}

/// The position with the other side to move, unless the king is in check.
pub fn passed(position: &Position) -> Option<Position> {
    (!position.in_check()).then(|| position.after_pass())
}

/// The legal move between the same squares as `mv`, which may now take something or nothing.
pub fn same_move(position: &Position, mv: Move) -> Option<Move> {
    let path = |mv: Move| (mv.from(), mv.to(), mv.promotion());
    position.legal_moves().into_iter().find(|&other| path(other) == path(mv))
}
