//! Activity as jk_182 published it in "Quantifying Piece Activity", and the post's first version,
//! which counts squares. These are for people to read; the search uses the improved form in `terms/activity`.

use std::fmt;

use serde::Serialize;
use shakmaty::{Bitboard, Color, Role, Square, attacks};

use crate::position::{
    Position,
    geometry::{piece_attacks, relative, relative_rank},
};

/// Everything that the published formula leaves to choice. The default is the post's.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Parameters {
    /// The exponent of the generalised mean. Above 1, good squares outweigh poor ones.
    pub p: f64,
    /// What squares gain for being near the enemy king.
    pub king_bonus: KingBonus,
    /// A knight or king with fewer targets is averaged over this many.
    pub min_moves: usize,
    /// Square values as a diagram seen by the piece's own side: the far rank first.
    pub square_values: [[f64; 8]; 8],
    /// Whether the king counts as one of its side's pieces.
    pub with_king: bool,
}

/// Bonuses for the enemy king's zone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct KingBonus {
    /// For the king's own square.
    pub on: f64,
    /// For its neighbours at the sides and in front.
    pub beside: f64,
    /// For its three neighbours toward its own back rank.
    pub behind: f64,
}

impl fmt::Display for KingBonus {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{},{}", self.on, self.beside, self.behind)
    }
}

impl Default for Parameters {
    fn default() -> Parameters {
        Parameters {
            p: 2.0,
            king_bonus: KingBonus { on: 0.5, beside: 0.3, behind: 0.2 },
            min_moves: 6,
            square_values: [
                [0.8, 0.8, 0.8, 0.8, 0.8, 0.8, 0.8, 0.8],
                [0.7, 0.8, 0.8, 0.8, 0.8, 0.8, 0.8, 0.7],
                [0.6, 0.7, 0.7, 0.7, 0.7, 0.7, 0.7, 0.6],
                [0.6, 0.7, 0.7, 0.7, 0.7, 0.7, 0.7, 0.6],
                [0.5, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.5],
                [0.4, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.4],
                [0.3, 0.4, 0.4, 0.4, 0.4, 0.4, 0.4, 0.3],
                [0.2, 0.3, 0.3, 0.3, 0.3, 0.3, 0.3, 0.2],
            ],
            with_king: false,
        }
    }
}

/// One side's activity, and the pieces that make it up, from a1 to h8.
#[derive(Clone, Debug, PartialEq)]
pub struct SideActivity {
    /// The side's figure.
    pub activity: f64,
    /// Each piece's figure.
    pub pieces: Vec<PieceActivity>,
}

/// One piece's activity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PieceActivity {
    /// Where it stands.
    pub square: Square,
    /// What it is.
    pub role: Role,
    /// Its figure.
    pub activity: f64,
}

impl Parameters {
    /// The published activity of one side and of each of its pieces, all from 0 to 1.
    pub fn activity(&self, position: &Position, color: Color) -> SideActivity {
        let enemy_king = position.king(!color);
        let pieces = score_pieces(position, color, self.with_king, |square, role| {
            let values = targets_with_batteries(position, color, square)
                .map(|target| self.square_value(color, target, enemy_king));
            let short_range = matches!(role, Role::Knight | Role::King);
            self.mean(values, if short_range { self.min_moves } else { 0 })
        });
        self.side(pieces)
    }

    /// The side that these pieces make up.
    pub fn side(&self, pieces: Vec<PieceActivity>) -> SideActivity {
        SideActivity { activity: self.mean(pieces.iter().map(|piece| piece.activity), 0), pieces }
    }

    fn square_value(&self, color: Color, square: Square, enemy_king: Square) -> f64 {
        let (file, rank) = relative(color, square).coords();
        let bonus = match square.distance(enemy_king) {
            0 => self.king_bonus.on,
            1 if rank.to_usize() > relative_rank(color, enemy_king) => self.king_bonus.behind,
            1 => self.king_bonus.beside,
            _ => 0.0,
        };
        (self.square_values[7 - rank.to_usize()][file.to_usize()] + bonus).min(1.0)
    }

    /// The generalised mean, with zeros added to make `at_least` values.
    fn mean(&self, values: impl Iterator<Item = f64>, at_least: usize) -> f64 {
        let (sum, count) = values.fold((0.0, 0), |(sum, n), v| (sum + v.powf(self.p), n + 1));
        (sum / at_least.max(count).max(1) as f64).powf(self.p.recip())
    }
}

/// The post's first version. Each target of each piece and of the king counts 1, 1 more in the
/// enemy half, and 1 more on or beside the enemy king. The side's figure is their sum.
pub fn count(position: &Position, color: Color) -> SideActivity {
    let enemy_king = position.king(!color);
    let pieces = score_pieces(position, color, true, |square, _| {
        let points = targets(position, color, square).into_iter().map(|target| {
            let in_enemy_half = relative_rank(color, target) >= 4;
            1 + u32::from(in_enemy_half) + u32::from(target.distance(enemy_king) <= 1)
        });
        points.sum::<u32>().into()
    });
    SideActivity { activity: pieces.iter().map(|piece| piece.activity).sum(), pieces }
}

fn score_pieces(
    position: &Position,
    color: Color,
    with_king: bool,
    score: impl Fn(Square, Role) -> f64,
) -> Vec<PieceActivity> {
    let king = if with_king { position.pieces(color, Role::King) } else { Bitboard::EMPTY };
    (position.non_pawn_pieces(color) | king)
        .into_iter()
        .map(|square| (square, position.role_on(square)))
        .map(|(square, role)| PieceActivity { square, role, activity: score(square, role) })
        .collect()
}

fn targets(position: &Position, color: Color, square: Square) -> Bitboard {
    let role = position.role_at(square).unwrap_or(Role::Pawn);
    piece_attacks(role, square, position.occupied()) & !position.by_color(color)
}

/// A slider also gets the targets of each partner on their shared line, so that the squares
/// between the two come twice. The post does not mention this, but its figures need it.
fn targets_with_batteries(
    position: &Position,
    color: Color,
    square: Square,
) -> impl Iterator<Item = Square> {
    let partners = [
        (position.diagonal_sliders(), attacks::bishop_attacks(square, position.occupied())),
        (position.straight_sliders(), attacks::rook_attacks(square, position.occupied())),
    ]
    .into_iter()
    .filter(move |(sliders, _)| sliders.contains(square))
    .flat_map(move |(sliders, seen)| sliders & seen & position.by_color(color));
    let shared = partners
        .flat_map(move |partner| targets(position, color, partner) & attacks::ray(square, partner));
    targets(position, color, square).into_iter().chain(shared)
}

#[cfg(test)]
mod tests;
