//! What the squares of one position are worth to one side, piece by piece.

use shakmaty::{Bitboard, Color, Role, Square};

use super::{PROSPECT_PARTS, Reach, RoleShares, SHARE_PARTS, Shares, View};
use crate::{
    fitness::{
        params::{
            axes::Use,
            effects::{self, BASE, Effects, Row},
        },
        terms::{attack_maps::AttackMaps, material::phase},
    },
    position::{geometry::count, role_index},
};

/// The centipawns of each square if a piece with all its squares is to have an activity of 1.
const FULL_SQUARE: f64 = 16.0;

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
    /// What they are worth.
    pub of_usable: f64,
    /// What it earns of the squares that it reaches. One that another piece of its role attacks too is
    /// split with it.
    pub of_reached: f64,
    /// What it earns of all squares, as each piece of its role does.
    pub of_prospects: f64,
}

impl PieceSquares {
    /// From 0 to 1, as the published formula gives it, with the most squares that the role can have
    /// as the divisor. Gaining a poor square then never lowers it.
    pub fn activity(&self) -> f64 {
        let most_squares = [2.0, 8.0, 13.0, 14.0, 27.0, 8.0][role_index(self.role)];
        (self.of_usable / (most_squares * FULL_SQUARE)).sqrt().min(1.0)
    }
}

impl<'a> Valuation<'a> {
    pub(in crate::fitness) fn new(
        maps: &'a AttackMaps,
        side: Color,
        effects: &'a Effects,
        shares: &'a Shares,
    ) -> Valuation<'a> {
        let (view, mut sums) = (View::of(maps.position, side), effects.rows()[BASE]);
        view.add_up(maps.position, effects, &mut sums);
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

    /// The side's pieces of a role, in the order of their squares.
    pub fn pieces(&self, role: Role) -> impl Iterator<Item = PieceSquares> {
        let reach = Reach::of(self.maps, self.view.side, role);
        let attacks: Vec<_> = reach.standing.into_iter().map(|from| self.maps.from(from)).collect();
        let prospect = if attacks.is_empty() { 0 } else { self.prospect(role) };
        reach.standing.into_iter().enumerate().map(move |(place, square)| {
            let (own, worth) = (attacks[place], |target| self.worth(role, target));
            let part = |how: Use, target: Square| match how {
                Use::StandsOn if target != square => 0.0,
                Use::StandsOn => self.earned(role, how, target, 0),
                _ if !own.contains(target) => 0.0,
                _ => {
                    let sharing = attacks.iter().filter(|other| other.contains(target)).count();
                    self.earned(role, how, target, 0) / sharing as f64
                }
            };
            let reached = reach.by_use().into_iter().flat_map(|(how, squares)| {
                squares.into_iter().map(move |target| part(how, target))
            });
            let usable = own & reach.usable;
            PieceSquares {
                square,
                role,
                usable,
                best: usable.into_iter().max_by(|&a, &b| worth(a).total_cmp(&worth(b))),
                of_usable: usable.into_iter().fold(0.0, |sum, target| sum + worth(target)),
                of_reached: reached.sum(),
                of_prospects: f64::from(prospect) / f64::from(PROSPECT_PARTS),
            }
        })
    }

    /// What all the side's pieces earn, as the search adds it up for [`super::to_score`].
    pub(in crate::fitness) fn sum(&self) -> i32 {
        let of_role = |role: Role| {
            let reach = Reach::of(self.maps, self.view.side, role);
            let reached = reach.by_use().into_iter().flat_map(|(how, squares)| {
                squares.into_iter().map(move |square| self.parts(role, how, square, 0))
            });
            let sum = reached.sum::<i32>() * (PROSPECT_PARTS / SHARE_PARTS)
                + count(reach.standing) * self.prospect(role);
            sum.wrapping_mul(self.shares.percents[role_index(role)])
        };
        Role::ALL.into_iter().map(of_role).fold(0, i32::wrapping_add)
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
