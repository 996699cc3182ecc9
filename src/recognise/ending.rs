//! The endings whose result is known from the material, or from it and a look at the kings.

use shakmaty::{Bitboard, Color, File, Rank, Role, Square};

use super::{blockade, fortress, king_and_pawn, mating};
use crate::position::{Material, Position, geometry::relative_rank};

/// Material that a rule scores better than the criteria do. The colour is the stronger side's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Pieces that can mate only if the defender helps.
    MinorPieces,
    /// Pawns, with too few pieces to mate, against the lone king.
    Pawns(Color),
    /// A queen, a rook or enough minor pieces against the lone king.
    LoneKing(Color),
    /// Bishop and knight against the lone king.
    BishopAndKnight(Color),
    /// At least a queen against a rook.
    QueenAgainstRook(Color),
    /// At least a queen against a knight or a bishop.
    QueenAgainstMinor(Color),
    /// A queen against one pawn.
    QueenAgainstPawn(Color),
    /// A queen against a rook and at least one pawn.
    QueenAgainstRookAndPawns(Color),
    /// Rook and pawn against a rook.
    RookAndPawn(Color),
    /// Pawns on both sides, and no pieces but bishops.
    Blockade,
}

/// What an [`Ending`] makes of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndgameScore {
    /// Centipawns from White's side, below 15,000 in size.
    pub score: i32,
    /// The rule that gave the score.
    pub name: &'static str,
}

// Each win starts above what the criteria give for the same pieces against one more pawn or piece,
// so that the search trades down into it. The two hard wins start low, so that it does not give
// material away to reach them.
const QUEEN_AGAINST_PIECE: i32 = 300;
const WINNING_PAWN: i32 = 800;
const BISHOP_AND_KNIGHT: i32 = 400;
const LONE_KING: i32 = 2000;

/// More pieces than a side starts with need no guide to mate, so the criteria explain them.
const MOST_PIECES: i32 = 7;

const PER_PAWN_RANK: i32 = 30;
/// Keeps the side that is ahead in a draw from shedding its pieces.
const PER_POINT_IN_A_DRAW: i32 = 2;

impl Ending {
    /// The score of a position in a known ending.
    pub fn score(position: &Position) -> Option<EndgameScore> {
        Ending::of(position.material())?.judge(position)
    }

    /// The ending that this material makes, if any.
    #[inline(always)]
    pub fn of(material: Material) -> Option<Ending> {
        Ending::led_by(Color::White, material).or_else(|| Ending::led_by(Color::Black, material))
    }

    #[inline(always)]
    fn led_by(strong: Color, material: Material) -> Option<Ending> {
        let pieces = |color| {
            [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen]
                .map(|role| material.count(color, role))
        };
        const NONE: [i32; 5] = [0; 5];
        const KNIGHT: [i32; 5] = [0, 1, 0, 0, 0];
        const BISHOP: [i32; 5] = [0, 0, 1, 0, 0];
        const ROOK: [i32; 5] = [0, 0, 0, 1, 0];
        const QUEEN: [i32; 5] = [0, 0, 0, 0, 1];
        const PAWN: [i32; 5] = [1, 0, 0, 0, 0];
        const ROOK_AND_PAWN: [i32; 5] = [1, 0, 0, 1, 0];
        const TWO_KNIGHTS: [i32; 5] = [0, 2, 0, 0, 0];
        const BOTH_MINORS: [i32; 5] = [0, 1, 1, 0, 0];
        if pieces(strong)[1..].iter().sum::<i32>() > MOST_PIECES {
            return None;
        }
        match (pieces(strong), pieces(!strong)) {
            (BOTH_MINORS, NONE) => Some(Ending::BishopAndKnight(strong)),
            (_, NONE) if can_force_mate(material, strong) => Some(Ending::LoneKing(strong)),
            ([(1..), ..], NONE) => Some(Ending::Pawns(strong)),
            ([.., (1..)], ROOK) => Some(Ending::QueenAgainstRook(strong)),
            ([.., (1..)], KNIGHT | BISHOP) => Some(Ending::QueenAgainstMinor(strong)),
            (QUEEN, PAWN) => Some(Ending::QueenAgainstPawn(strong)),
            (QUEEN, [(1..), 0, 0, 1, 0]) => Some(Ending::QueenAgainstRookAndPawns(strong)),
            (ROOK_AND_PAWN, ROOK) => Some(Ending::RookAndPawn(strong)),
            ([(1..), 0, _, 0, 0], [(1..), 0, _, 0, 0]) => Some(Ending::Blockade),
            ([0, 0, (2..), 0, 0], KNIGHT | BISHOP) if !can_force_mate(material, strong) => {
                Some(Ending::MinorPieces)
            }
            (_, NONE)
            | (KNIGHT | BISHOP | TWO_KNIGHTS, KNIGHT | BISHOP)
            | (BOTH_MINORS, BISHOP | ROOK) => Some(Ending::MinorPieces),
            _ => None,
        }
    }

    /// The score of a position with this ending's material, unless the criteria must give it.
    pub fn judge(self, position: &Position) -> Option<EndgameScore> {
        let material = position.material();
        match self {
            Ending::MinorPieces => {
                let lead =
                    material.piece_points(Color::White) - material.piece_points(Color::Black);
                Some(EndgameScore { score: PER_POINT_IN_A_DRAW * lead, name: "drawn minor pieces" })
            }
            Ending::QueenAgainstPawn(strong) => {
                drawn(fortress::pawn_on_the_seventh(position, strong), "pawn on the seventh")
            }
            Ending::QueenAgainstRookAndPawns(strong) => {
                drawn(fortress::rook_and_pawn(position, strong), "rook and pawn fortress")
            }
            Ending::RookAndPawn(strong) => {
                drawn(fortress::vancura(position, strong), "Vancura position")
            }
            Ending::Blockade => {
                let holds = |attacker| blockade::in_the_corner(position, attacker);
                drawn(Color::ALL.into_iter().any(holds), "blocked pawn fortress")
                    .or_else(|| drawn(blockade::is_locked(position), "locked pawns"))
            }
            Ending::Pawns(strong) => judge_pawns(position, strong),
            Ending::LoneKing(strong) => {
                let score = LONE_KING + mating::to_any_corner(position, strong);
                Some(win(position, strong, score, "mating the lone king"))
            }
            Ending::BishopAndKnight(strong) => {
                let score = BISHOP_AND_KNIGHT + mating::to_bishops_corner(position, strong);
                Some(win(position, strong, score, "mating with bishop and knight"))
            }
            Ending::QueenAgainstRook(strong) => {
                let score = QUEEN_AGAINST_PIECE + mating::to_any_corner(position, strong);
                Some(win(position, strong, score, "queen against rook"))
            }
            Ending::QueenAgainstMinor(strong) => {
                let score = QUEEN_AGAINST_PIECE + mating::to_any_corner(position, strong);
                Some(win(position, strong, score, "queen against a minor piece"))
            }
        }
    }
}

fn drawn(holds: bool, name: &'static str) -> Option<EndgameScore> {
    holds.then_some(EndgameScore { score: 0, name })
}

fn can_force_mate(material: Material, color: Color) -> bool {
    let count = |role| material.count(color, role);
    count(Role::Queen) + count(Role::Rook) > 0
        || material.light_bishops(color) > 0 && material.dark_bishops(color) > 0
        || count(Role::Knight) > 0 && count(Role::Bishop) > 0
        || count(Role::Knight) > 2
}

/// A win of `progress` plus the winner's material, unless it has just been spoilt by stalemate.
fn win(position: &Position, strong: Color, progress: i32, name: &'static str) -> EndgameScore {
    let is_cornered =
        position.turn() != strong && !position.in_check() && !position.has_king_step();
    if is_cornered && position.legal_moves().is_empty() {
        return EndgameScore { score: 0, name: "stalemate" };
    }
    let score = progress + worth(position, strong) - worth(position, !strong);
    EndgameScore { score: strong.fold_wb(score, -score), name }
}

/// A side's pieces at generous values, its pawns gaining as they advance.
fn worth(position: &Position, color: Color) -> i32 {
    let material = position.material();
    let pawns = position.pieces(color, Role::Pawn).into_iter();
    let ranks: i32 = pawns.map(|pawn| relative_rank(color, pawn) as i32).sum();
    130 * material.piece_points(color)
        + 100 * material.count(color, Role::Pawn)
        + PER_PAWN_RANK * ranks
}

fn judge_pawns(position: &Position, strong: Color) -> Option<EndgameScore> {
    let mut pawns = position.by_role(Role::Pawn).into_iter();
    if holds_the_corner(position, strong) && position.non_pawn_pieces(strong).any() {
        Some(EndgameScore { score: 0, name: "wrong bishop" })
    } else if pawns.any(|pawn| king_and_pawn::wins(position, strong, pawn)) {
        Some(win(position, strong, WINNING_PAWN, "winning pawn"))
    } else if position.by_color(strong).count() == 2 {
        Some(EndgameScore { score: 0, name: "drawn king and pawn" })
    } else {
        drawn(holds_the_corner(position, strong), "rook's pawns")
    }
}

fn holds_the_corner(position: &Position, strong: Color) -> bool {
    safe_corner(position, strong).is_some_and(|corner| position.king(!strong).distance(corner) <= 1)
}

/// The corner where all the pawns of `strong` queen, if none of its pieces can drive a king from there.
pub fn safe_corner(position: &Position, strong: Color) -> Option<Square> {
    let pawns = position.pieces(strong, Role::Pawn);
    let file = pawns.first()?.file();
    let corner = Square::from_coords(file, strong.relative_rank(Rank::Eighth));
    let other_colour =
        if corner.is_dark() { Bitboard::LIGHT_SQUARES } else { Bitboard::DARK_SQUARES };
    let is_safe = matches!(file, File::A | File::H)
        && pawns.is_subset(file)
        && position
            .non_pawn_pieces(strong)
            .is_subset(position.by_role(Role::Bishop) & other_colour);
    is_safe.then_some(corner)
}
