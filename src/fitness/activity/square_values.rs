//! What each square is worth to each role, wherever the enemy king stands.

use shakmaty::{Role, Square};

use super::{OFFICERS, Reach, most_targets, officer_index};
use crate::{
    cpu::{Cpu, SquareBytes},
    fitness::{
        from_edge,
        term::{Table, Term},
        weights::{BISHOP_SQUARES, KING_ZONE_BONUS, KNIGHT_SQUARES, QUEEN_SQUARES, ROOK_SQUARES},
    },
};

/// The byte that stands for a squared value of 1.
const FULL_BYTE: f32 = 255.0;

/// Squared values as bytes, for the middlegame and the endgame, by enemy king and role.
pub struct SquareValues([[SquareBytes; 4]; 64]);

impl SquareValues {
    /// The values in `weights.rs`.
    pub fn tuned() -> SquareValues {
        let mut all = [[SquareBytes([[0; 64]; 2]); 4]; 64];
        for (king, by_role) in Square::ALL.into_iter().zip(all.iter_mut()) {
            for (role, SquareBytes([middle, end])) in OFFICERS.into_iter().zip(by_role) {
                for square in Square::ALL {
                    let (base, bonus) = value_terms(role, square, king);
                    let base = value_of(base, squares_of(role));
                    let bonus = bonus.map_or((0, 0), |bonus| value_of(bonus, &KING_ZONE_BONUS));
                    middle[square.to_usize()] = squared_byte(base.0 + bonus.0);
                    end[square.to_usize()] = squared_byte(base.1 + bonus.1);
                }
            }
        }
        SquareValues(all)
    }

    /// The squared values of a piece's targets in the middlegame and the endgame, added up in bytes.
    #[inline(always)]
    pub fn sums(&self, cpu: impl Cpu, reach: Reach) -> [u32; 2] {
        let bytes = &self.0[reach.enemy_king.to_usize()][officer_index(reach.role)];
        cpu.masked_sums(bytes, reach.targets)
    }

    /// A piece's activity in the middlegame and the endgame, from 0 to 1.
    #[inline(always)]
    pub fn activity(&self, cpu: impl Cpu, reach: Reach) -> [f32; 2] {
        let [middle, end] = self.sums(cpu, reach);
        let scale = squared_activity_per_byte(reach.role);
        [(middle as f32 * scale).sqrt(), (end as f32 * scale).sqrt()]
    }
}

#[inline(always)]
pub(super) fn squared_activity_per_byte(role: Role) -> f32 {
    1.0 / (FULL_BYTE * f32::from(most_targets(role)))
}

/// The terms that add up to a square's value: its own, and a bonus near the enemy king.
#[inline]
pub fn value_terms(role: Role, square: Square, enemy_king: Square) -> (Term, Option<Term>) {
    let base = squares_of(role).cell(7 - square.rank().to_usize(), from_edge(square));
    let zone = match square.distance(enemy_king) {
        0 => Some(0),
        1 if square.rank() > enemy_king.rank() => Some(1),
        1 => Some(2),
        2 => Some(3),
        _ => None,
    };
    (base, zone.map(|zone| KING_ZONE_BONUS.cell(officer_index(role), zone)))
}

#[inline]
fn squares_of(role: Role) -> &'static Table {
    [&KNIGHT_SQUARES, &BISHOP_SQUARES, &ROOK_SQUARES, &QUEEN_SQUARES][officer_index(role)]
}

fn value_of(term: Term, table: &Table) -> (i16, i16) {
    table.values[term.index() - table.first]
}

fn squared_byte(hundredths: i16) -> u8 {
    let value = f32::from(hundredths.clamp(0, 100)) / 100.0;
    (value * value * FULL_BYTE).round() as u8
}
