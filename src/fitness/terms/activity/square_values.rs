//! What each square is worth to each role, wherever the enemy king stands.

use shakmaty::{Color, Square};

use crate::{
    fitness::{
        params::{
            Term, Weights,
            axes::{HalfSquare, Piece, from_king},
            tables::{TARGET, TARGET_BY_KING},
        },
        terms::sink::Reach,
    },
    util::cpu::{Cpu, SquareBytes},
};

/// The byte that stands for a squared value of 1.
const FULL_BYTE: f32 = 255.0;

/// Squared values as bytes, for the middlegame and the endgame, by enemy king and role.
pub struct SquareValues([[SquareBytes; 4]; 64]);

impl SquareValues {
    /// The values that `weights` give.
    pub fn new(weights: &Weights) -> SquareValues {
        let mut all = [[SquareBytes([[0; 64]; 2]); 4]; 64];
        for (king, by_piece) in Square::ALL.into_iter().zip(all.iter_mut()) {
            for (piece, SquareBytes([middle, end])) in Piece::ALL.into_iter().zip(by_piece) {
                for square in Square::ALL {
                    let [base, bonus] =
                        value_terms(piece, square, king).map(|term| weights.exact(term));
                    middle[square.to_usize()] = squared_byte(base[0] + bonus[0]);
                    end[square.to_usize()] = squared_byte(base[1] + bonus[1]);
                }
            }
        }
        SquareValues(all)
    }

    /// The squared values of a piece's targets in the middlegame and the endgame, added up in bytes.
    #[inline(always)]
    pub fn sums(&self, cpu: impl Cpu, reach: Reach) -> [u32; 2] {
        let bytes = &self.0[reach.enemy_king.to_usize()][reach.piece as usize];
        cpu.masked_sums(bytes, reach.targets)
    }

    /// A piece's activity in the middlegame and the endgame, from 0 to 1.
    #[inline(always)]
    pub fn activity(&self, cpu: impl Cpu, reach: Reach) -> [f32; 2] {
        let [middle, end] = self.sums(cpu, reach);
        let scale = squared_activity_per_byte(reach.piece);
        [(middle as f32 * scale).sqrt(), (end as f32 * scale).sqrt()]
    }
}

/// The most targets that a piece can have.
#[inline(always)]
pub fn most_targets(piece: Piece) -> u8 {
    [8, 13, 14, 27][piece as usize]
}

#[inline(always)]
pub(super) fn squared_activity_per_byte(piece: Piece) -> f32 {
    1.0 / (FULL_BYTE * f32::from(most_targets(piece)))
}

/// The terms that add up to a square's value: its own, and that of its place by the enemy king.
#[inline]
pub fn value_terms(piece: Piece, square: Square, enemy_king: Square) -> [Term; 2] {
    let (ranks, files) = from_king(Color::Black, enemy_king, square);
    [
        TARGET.at((piece, HalfSquare::of(Color::White, square))),
        TARGET_BY_KING.at((piece, ranks, files)),
    ]
}

fn squared_byte(hundredths: f32) -> u8 {
    let value = hundredths.clamp(0.0, 100.0) / 100.0;
    (value * value * FULL_BYTE + 0.5) as u8
}
