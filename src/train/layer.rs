//! The squares' values in real numbers, and their gradient, for a run of neighbouring positions.

use arrayvec::ArrayVec;
use shakmaty::{Bitboard, Color, Role};

use super::{eight::Eight, model::Pairs, pair::Pair};
use crate::{
    fitness::{
        params::{
            axes::Use,
            effects::{BASE, ByRoleAndLane, Effects, FLOOR, ROWS, Row, SQUARE_SHIFT},
        },
        terms::{
            AttackMaps,
            activity::{Reach, View, prospect_term, share_term},
        },
    },
    position::{MAX_PIECES_A_SIDE, role_index},
    util::{cpu::barrier, memory::HugeArray},
};

const MOST_VALUE: f32 = u8::MAX as f32;
const PER_PERCENT: f32 = 0.01;
/// After the rows of the effects come copies of the terms that multiply the values, so that they are in
/// lanes too. Each phase has a row for each use of a square, and then one for the prospects.
const SHARES: [usize; 2] = [ROWS, ROWS + SHARE_ROWS];
const SHARE_ROWS: usize = Use::ALL.len() + 1;

/// A [`Row`] in real numbers. An effect is in square roots of centipawns.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct RealRow(pub ByRoleAndLane<f32>);

impl Default for RealRow {
    fn default() -> RealRow {
        RealRow([[0.0; _]; _])
    }
}

impl AsRef<[f32]> for RealRow {
    fn as_ref(&self) -> &[f32] {
        self.0.as_flattened()
    }
}

impl AsMut<[f32]> for RealRow {
    fn as_mut(&mut self) -> &mut [f32] {
        self.0.as_flattened_mut()
    }
}

/// The weights of the layer, or their gradient.
pub(super) struct Layer(pub HugeArray<RealRow, { ROWS + 2 * SHARE_ROWS }>);

/// What a row's real numbers are multiplied by in the engine.
fn unit(row: usize) -> f32 {
    if row == FLOOR { 1.0 } else { ((1 << SQUARE_SHIFT) as f32).sqrt() }
}

impl Layer {
    pub fn zeroes() -> Layer {
        Layer(HugeArray::new(RealRow::default()))
    }

    pub fn exact(effects: &Effects) -> Layer {
        let mut layer = Layer::zeroes();
        for (index, (real, row)) in layer.0.iter_mut().zip(effects.rows()).enumerate() {
            real.0 = row.0.map(|board| board.map(|effect| f32::from(effect) / unit(index)));
        }
        layer
    }

    pub fn rounded(&self) -> Effects {
        Effects::new(|rows| {
            for (index, (real, row)) in self.0.iter().zip(rows).enumerate() {
                *row = Row(real.0.map(|board| board.map(|x| (x * unit(index)).round() as i16)));
            }
        })
    }

    /// Shows each share's and each prospect's number here, and its term's.
    pub fn for_each_share(&mut self, terms: &mut Pairs, visit: impl Fn(&mut f32, &mut f32)) {
        for (role, lane) in Role::ALL.into_iter().flat_map(|role| (0..64).map(move |l| (role, l))) {
            let shares = Use::ALL.into_iter().map(|how| share_term(role, how, lane));
            for (place, term) in shares.chain([prospect_term(role, lane)]).enumerate() {
                for (first, number) in SHARES.into_iter().zip(&mut terms[term.index()].0) {
                    visit(&mut self.0[first + place].0[role_index(role)][lane], number);
                }
            }
        }
    }

    /// The percent of each square's value that is earned in one phase.
    #[inline(always)]
    fn shares(&self, first_row: usize, role: usize, file: usize, times: &Times) -> Eight {
        let part =
            |place: usize| Eight::of(&self.0[first_row + place].0[role], file) * times[place];
        (part(0) + part(1)) + (part(2) + part(3))
    }

    /// The sums of a file that are above 0, and the values that they give.
    #[inline(always)]
    fn values(&self, sums: &RealRow, role: usize, file: usize) -> (Eight, Eight) {
        let sums = Eight::of(&sums.0[role], file).map(|sum| if sum > 0.0 { sum } else { 0.0 });
        let unlimited = Eight::of(&self.0[FLOOR].0[role], file) + sums * sums;
        (sums, unlimited.map(|value| if value < MOST_VALUE { value } else { MOST_VALUE }))
    }
}

/// How many times each square of a file earns each of its shares.
type Times = [Eight; SHARE_ROWS];

/// One side's squares in one position.
#[derive(Clone)]
pub(super) struct Squares {
    view: View,
    /// By colour and role.
    pieces: [[Bitboard; 6]; 2],
    /// How many pieces of each role earn.
    counts: [u8; 6],
    /// By role and use, with a byte for each file.
    reached: [[[u8; 8]; 3]; 6],
    /// Whether `changes` start from the base, and not from the position before.
    is_fresh: bool,
    /// The rows to add, with their signs.
    changes: ArrayVec<(u16, f32), { 4 * MAX_PIECES_A_SIDE }>,
    sums: RealRow,
    /// What the pieces of each role earn.
    pub earned: [Pair; 6],
}

impl Default for Squares {
    fn default() -> Squares {
        Squares {
            view: View { side: Color::White, is_mirrored: false },
            pieces: [[Bitboard::EMPTY; _]; _],
            counts: [0; _],
            reached: [[[0; _]; _]; _],
            is_fresh: true,
            changes: ArrayVec::new(),
            sums: RealRow::default(),
            earned: [Pair::ZERO; _],
        }
    }
}

impl Squares {
    /// Takes in a position. Only the roles that `counts` earn anything.
    #[inline(always)]
    pub fn see(&mut self, maps: &AttackMaps, side: Color, counts: [bool; 6]) {
        self.view = View::of(maps.position, side);
        for (index, role) in Role::ALL.into_iter().enumerate() {
            for color in Color::ALL {
                self.pieces[color as usize][index] = maps.position.pieces(color, role);
            }
            let reach = Reach::of(maps, side, role);
            self.counts[index] = u8::from(counts[index]) * reach.standing.count() as u8;
            for (how, squares) in reach.by_use() {
                self.reached[index][how as usize] = self.view.lanes(squares).to_le_bytes();
            }
        }
    }

    /// How many pieces of a role earn.
    #[inline(always)]
    pub fn count(&self, role: usize) -> f32 {
        self.counts[role].into()
    }

    /// Whole files, since a loop over a few squares would cost more in branches that are hard to predict.
    #[inline(always)]
    fn times(&self, role: usize, file: usize) -> Times {
        let reached = |how: usize| Eight::from_bits(self.reached[role][how][file]);
        [reached(0), reached(1), reached(2), Eight([self.count(role); 8])]
    }

    #[inline(always)]
    fn find_changes(&mut self, last: Option<&Squares>) {
        let last = last.filter(|last| last.view == self.view).map(|last| &last.pieces);
        let before = last.unwrap_or(&[[Bitboard::EMPTY; 6]; 2]);
        self.is_fresh = last.is_none();
        self.changes.clear();
        for color in Color::ALL {
            for (index, role) in Role::ALL.into_iter().enumerate() {
                let now = self.pieces[color as usize][index];
                for square in now ^ before[color as usize][index] {
                    let sign = if now.contains(square) { 1.0 } else { -1.0 };
                    self.changes.push((self.view.row(role.of(color), square) as u16, sign));
                }
            }
        }
    }
}

/// The roles that earn in some position of a run. The others' sums are never needed.
#[inline(always)]
fn roles_in(run: &[Squares]) -> ArrayVec<usize, 6> {
    let mut roles = ArrayVec::new();
    for role in 0..6 {
        if run.iter().any(|squares| squares.counts[role] > 0) {
            roles.push(role);
        }
    }
    roles
}

#[inline(always)]
fn add_times(sums: &mut [f32; 64], others: &[f32; 64], factor: f32) {
    sums.iter_mut().zip(others).for_each(|(sum, other)| *sum += other * factor);
}

/// Works out what one side earns in each position of a run, each from the one before.
#[inline(always)]
pub(super) fn earn(layer: &Layer, run: &mut [Squares]) {
    for place in 0..run.len() {
        let (before, rest) = run.split_at_mut(place);
        rest[0].find_changes(before.last());
        rest[0].earned = [Pair::ZERO; _];
    }
    for role in roles_in(run) {
        let mut sums = [0.0; 64];
        for squares in run.iter_mut() {
            if squares.is_fresh {
                sums = layer.0[BASE].0[role];
            }
            for &(row, sign) in &squares.changes {
                add_times(&mut sums, &layer.0[usize::from(row)].0[role], sign);
            }
            squares.sums.0[role] = sums;
            if squares.count(role) == 0.0 {
                continue;
            }
            let mut earned = [[0.0; 64]; 2];
            for file in 0..8 {
                barrier();
                let (values, times) =
                    (layer.values(&squares.sums, role, file).1, squares.times(role, file));
                for (earned, first_row) in earned.iter_mut().zip(SHARES) {
                    (values * layer.shares(first_row, role, file, &times)).add_to(earned, file);
                }
            }
            squares.earned[role] =
                Pair([Eight::total(&earned[0]), Eight::total(&earned[1])]) * PER_PERCENT;
        }
    }
}

/// Adds the gradient of what [`earn`] found, times each position's slope for each role.
#[inline(always)]
pub(super) fn add_gradient(
    layer: &Layer,
    run: &[Squares],
    slopes: &[[Pair; 6]],
    gradient: &mut Layer,
) {
    for role in roles_in(run) {
        // A change stays in the sums of all later positions, so it gets all their slopes.
        let mut later = [0.0; 64];
        for (squares, slopes) in run.iter().zip(slopes).rev() {
            if squares.count(role) > 0.0 {
                for file in 0..8 {
                    barrier();
                    let ((sums, values), times) =
                        (layer.values(&squares.sums, role, file), squares.times(role, file));
                    let mut per_value = Eight::default();
                    for (first_row, slope) in SHARES.into_iter().zip((slopes[role] * PER_PERCENT).0)
                    {
                        per_value = per_value + layer.shares(first_row, role, file, &times) * slope;
                        for (place, times) in times.into_iter().enumerate() {
                            (values * slope * times)
                                .add_to(&mut gradient.0[first_row + place].0[role], file);
                        }
                    }
                    let per_value = per_value
                        .zip(values, |slope, value| if value < MOST_VALUE { slope } else { 0.0 });
                    per_value.add_to(&mut gradient.0[FLOOR].0[role], file);
                    (per_value * sums * 2.0).add_to(&mut later, file);
                }
            }
            for &(row, sign) in &squares.changes {
                add_times(&mut gradient.0[usize::from(row)].0[role], &later, sign);
            }
            if squares.is_fresh {
                add_times(&mut gradient.0[BASE].0[role], &later, 1.0);
                later = [0.0; 64];
            }
        }
    }
}
