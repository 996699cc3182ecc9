//! What the squares of one position are worth to one side, piece by piece.

use shakmaty::{Bitboard, Color, Role, Square};

use super::{PROSPECT_PARTS, Reach, RoleShares, SHARE_PARTS, Shares, View};
use crate::{
    fitness::{
        params::{
            axes::Use,
            effects::{self, Effects, Row},
        },
        terms::{attack_maps::AttackMaps, material::phase},
    },
    position::{MAX_PIECES_A_SIDE, geometry::count, role_index},
};

/// One side's square values in one position.
pub struct Valuation<'a> {
    maps: &'a AttackMaps<'a>,
    view: View,
    effects: &'a Effects,
    shares: &'a Shares,
    by_role: &'a [RoleShares; 6],
    sums: Row,
}

/// What one piece earns, in centipawns before its criterion's weight.
#[derive(Clone, Debug)]
pub struct PieceSquares {
    /// Where it stands.
    pub square: Square,
    /// What it is.
    pub role: Role,
    /// The squares that it could go to without being lost.
    pub usable: Bitboard,
    /// The one of them that is worth most.
    pub best: Option<Square>,
    /// What it earns of the squares that it reaches. One that another piece of its role attacks too is
    /// split with it.
    pub of_reached: f64,
    /// What it earns of all squares, as each piece of its role does.
    pub of_prospects: f64,
}

/// What all of a side's pieces earn.
pub struct Earnings {
    /// From the pawns to the king, and then in the order of their squares.
    pub pieces: Vec<PieceSquares>,
    /// As the search adds it up for [`super::to_score`].
    pub sum: i32,
}

impl<'a> Valuation<'a> {
    pub(in crate::fitness) fn new(
        maps: &'a AttackMaps,
        side: Color,
        effects: &'a Effects,
        shares: &'a Shares,
    ) -> Valuation<'a> {
        let view = View::of(maps.position, side);
        let sums = view.add_up(maps.position, effects);
        let by_role = shares.at(phase(maps.position.material()));
        Valuation { maps, view, effects, shares, by_role, sums }
    }

    /// The centipawns that a piece of `role` gains by being able to go to `square`.
    pub fn worth(&self, role: Role, square: Square) -> f64 {
        self.earned(role, Use::CanGoTo, square, 0)
    }

    /// How much more that is than if the piece on `cause` had its mean effect, over all its squares.
    pub fn owed_to(&self, role: Role, square: Square, cause: Square) -> f64 {
        let Some(piece) = self.maps.position.piece_at(cause) else { return 0.0 };
        let effect = |from: Square| {
            let row = &self.effects.rows()[self.view.row(piece, from)];
            i32::from(row.0[role_index(role)][self.view.lane(square)])
        };
        let squares = if piece.role == Role::Pawn { !Bitboard::BACKRANKS } else { Bitboard::FULL };
        let mean = squares.into_iter().map(effect).sum::<i32>() / count(squares);
        self.worth(role, square)
            - self.earned(role, Use::CanGoTo, square, (effect(cause) - mean) as i16)
    }

    /// What the side's pieces earn, one by one and together.
    pub fn earnings(&self) -> Earnings {
        let mut earnings = Earnings { pieces: Vec::with_capacity(MAX_PIECES_A_SIDE), sum: 0 };
        for role in Role::ALL {
            let reach = Reach::of(self.maps, self.view.side, role);
            if reach.standing.any() {
                self.add_army(role, reach, &mut earnings);
            }
        }
        earnings
    }

    fn add_army(&self, role: Role, reach: Reach, earnings: &mut Earnings) {
        let prospect = self.prospect(role);
        let piece = |square: Square| {
            let (usable, worth) =
                (self.maps.from(square) & reach.usable, |to| self.worth(role, to));
            PieceSquares {
                square,
                role,
                usable,
                best: usable.into_iter().max_by(|&a, &b| worth(a).total_cmp(&worth(b))),
                of_reached: 0.0,
                of_prospects: f64::from(prospect) / f64::from(PROSPECT_PARTS),
            }
        };
        let first = earnings.pieces.len();
        earnings.pieces.extend(reach.standing.into_iter().map(piece));
        let pieces = &mut earnings.pieces[first..];
        let attacks: Vec<_> = pieces.iter().map(|piece| self.maps.from(piece.square)).collect();
        let mut sum = count(reach.standing) * prospect;
        for (how, squares) in reach.by_use() {
            for target in squares {
                let parts = self.parts(role, how, target, 0);
                sum += parts * (PROSPECT_PARTS / SHARE_PARTS);
                let earns = |(piece, attacks): &(&mut PieceSquares, &Bitboard)| match how {
                    Use::StandsOn => piece.square == target,
                    _ => attacks.contains(target),
                };
                let sharing = pieces.iter_mut().zip(&attacks).filter(earns).count() as f64;
                for (piece, _) in pieces.iter_mut().zip(&attacks).filter(earns) {
                    piece.of_reached += f64::from(parts) / f64::from(SHARE_PARTS) / sharing;
                }
            }
        }
        let weighted = sum.wrapping_mul(self.shares.percents[role_index(role)]);
        earnings.sum = earnings.sum.wrapping_add(weighted);
    }

    /// In prospect parts.
    fn prospect(&self, role: Role) -> i32 {
        let shares = &self.by_role[role_index(role)].prospect;
        (0..64).map(|lane| self.value(role, lane, 0) * i32::from(shares[lane])).sum()
    }

    fn earned(&self, role: Role, how: Use, square: Square, without: i16) -> f64 {
        f64::from(self.parts(role, how, square, without)) / f64::from(SHARE_PARTS)
    }

    /// In share parts, `without` an effect.
    fn parts(&self, role: Role, how: Use, square: Square, without: i16) -> i32 {
        let lane = self.view.lane(square);
        let share = self.by_role[role_index(role)].reached[how as usize][lane];
        self.value(role, lane, without) * i32::from(share)
    }

    fn value(&self, role: Role, lane: usize, without: i16) -> i32 {
        let sum = self.sums.0[role_index(role)][lane].wrapping_sub(without);
        effects::value(sum, self.shares.floors[role_index(role)][lane]).into()
    }
}
