//! What one side's squares earn in many positions, and the gradient of that. Neighbouring positions
//! differ by a few pieces, so each one's sums of effects follow from those of the one before.

use std::ops::Range;

use shakmaty::{Bitboard, Color, Role};

use super::{
    dataset::RUN,
    layer::{Army, Board, Layer, RoleLayer},
};
use crate::{
    fitness::{
        params::effects::BASE,
        terms::{
            AttackMaps,
            activity::{Reach, View},
        },
    },
    position::Position,
    util::cpu::prefetch,
};

/// For each role, whether its squares count.
pub(super) type Roles = [bool; 6];

#[derive(Default)]
pub(super) struct Squares {
    /// By role and position.
    pub armies: [Vec<Army>; 6],
    /// The positions that each follow from the one before. The first starts from nothing.
    chains: Vec<Range<usize>>,
    /// For each position, its part of `changes`.
    steps: Vec<Range<u32>>,
    /// The rows to add, with their signs.
    changes: Vec<(u16, i16)>,
}

impl Squares {
    pub fn clear(&mut self) {
        self.armies.iter_mut().for_each(Vec::clear);
        self.chains.clear();
        self.steps.clear();
        self.changes.clear();
    }

    /// Takes in one more position, which comes after `last`.
    #[inline(always)]
    pub fn see(
        &mut self,
        maps: &AttackMaps,
        last: Option<&Position>,
        side: Color,
        phase: u8,
        roles: Roles,
    ) {
        let view = View::of(maps.position, side);
        for (index, role) in Role::ALL.into_iter().enumerate() {
            let reach = Reach::of(maps, side, role);
            let (mut reached, count) =
                ([0; 3], u8::from(roles[index]) * reach.standing.count() as u8);
            for (how, squares) in reach.by_use() {
                reached[how as usize] = view.lanes(squares);
            }
            self.armies[index].push(Army { reached, count, phase, earned: 0.0 });
        }
        self.step(view, last, maps.position);
    }

    #[inline(always)]
    fn step(&mut self, view: View, last: Option<&Position>, position: &Position) {
        let (place, first_change) = (self.steps.len(), self.changes.len() as u32);
        let mut change = |position: &Position, squares: Bitboard, sign: i16| {
            for square in squares & position.occupied() {
                let side = Color::from_white(position.by_color(Color::White).contains(square));
                self.changes
                    .push((view.row(position.role_on(square).of(side), square) as u16, sign));
            }
        };
        let last = last.filter(|last| View::of(last, view.side) == view);
        match (last.map(|last| (last, differing(last, position))), self.chains.last_mut()) {
            (Some((last, squares)), Some(chain))
                if chain.len() < RUN && squares.count() < position.occupied().count() =>
            {
                chain.end += 1;
                change(last, squares, -1);
                change(position, squares, 1);
            }
            _ => {
                self.chains.push(place..place + 1);
                change(position, Bitboard::FULL, 1);
                self.changes.push((BASE as u16, 1));
            }
        }
        self.steps.push(first_change..self.changes.len() as u32);
    }

    #[inline(always)]
    fn changes(&self, place: usize) -> impl Iterator<Item = (usize, f32)> {
        let Range { start, end } = self.steps[place];
        self.changes[start as usize..end as usize]
            .iter()
            .map(|&(row, sign)| (row.into(), sign.into()))
    }

    /// The sums of each position of a chain. There are none if the role never earns there.
    #[inline(always)]
    fn add_up<'a>(
        &self,
        (layer, role): (&RoleLayer, usize),
        chain: &Range<usize>,
        room: &'a mut [Board; RUN],
    ) -> &'a [Board] {
        prefetch_ahead(&self.armies[role], chain.start);
        let last = self.armies[role][chain.clone()].iter().rposition(|army| army.count > 0);
        let (needed, mut sums) = (&mut room[..last.map_or(0, |last| last + 1)], Board::default());
        for (place, kept) in chain.clone().zip(&mut *needed) {
            for (row, sign) in self.changes(place) {
                sums.add_times(&layer[row], sign);
            }
            *kept = sums;
        }
        needed
    }

    /// Works out what each army earns.
    #[inline(always)]
    pub fn earn(&mut self, layer: &Layer) {
        let mut room = [Board::default(); RUN];
        for (role, layer) in layer.roles().iter().enumerate() {
            for chain in &self.chains {
                let sums = self.add_up((layer, role), chain, &mut room);
                for (army, sums) in self.armies[role][chain.clone()].iter_mut().zip(sums) {
                    if army.count > 0 {
                        army.earned = army.earnings(layer, sums);
                    }
                }
            }
        }
    }

    /// Adds the gradient of what one role earns, times each position's slope.
    #[inline(always)]
    pub fn add_gradient(
        &self,
        (layer, role): (&RoleLayer, usize),
        slope: impl Fn(usize) -> f32,
        gradient: &mut RoleLayer,
    ) {
        let mut room = [Board::default(); RUN];
        for chain in &self.chains {
            // A change stays in the sums of all later positions, so it gets all their slopes.
            let mut later = Board::default();
            for (place, sums) in
                chain.clone().zip(self.add_up((layer, role), chain, &mut room)).rev()
            {
                let army = &self.armies[role][place];
                if army.count > 0 {
                    army.add_gradient((layer, sums), slope(place), (gradient, &mut later));
                }
                for (row, sign) in self.changes(place) {
                    gradient[row].add_times(&later, sign);
                }
            }
        }
    }
}

/// The squares that do not hold the same in both.
#[inline(always)]
fn differing(one: &Position, other: &Position) -> Bitboard {
    let white = one.by_color(Color::White) ^ other.by_color(Color::White);
    Role::ALL
        .into_iter()
        .fold(white, |squares, role| squares | one.by_role(role) ^ other.by_role(role))
}

/// Asks for the armies of a later chain.
#[inline(always)]
fn prefetch_ahead(armies: &[Army], place: usize) {
    for later in (2 * RUN..3 * RUN).step_by(2) {
        prefetch(&armies[(place + later).min(armies.len() - 1)]);
    }
}
