//! The weights of the squares' values in real numbers, role by role, and the arithmetic of one board.

use shakmaty::Role;

use super::{
    model::{Pairs, taper},
    pair::Pair,
};
use crate::{
    fitness::{
        params::{
            FULL_PHASE, Term,
            axes::Use,
            effects::{Effects, FLOOR, ROWS, SQUARE_SHIFT},
        },
        terms::activity::{prospect_term, share_term},
    },
    util::memory::HugeArray,
};

const MOST_VALUE: f32 = u8::MAX as f32;
const PER_PERCENT: f32 = 0.01;
/// After the rows of the effects, each phase has a blend of the terms that multiply the values: a row
/// for each use of a square, and then one for the prospects.
const SHARE_ROWS: usize = Use::ALL.len() + 1;
const ROLE_ROWS: usize = ROWS + (FULL_PHASE as usize + 1) * SHARE_ROWS;

/// A number for each lane. An effect is in square roots of centipawns.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Board(pub [f32; 64]);

impl Default for Board {
    #[inline(always)]
    fn default() -> Board {
        Board([0.0; _])
    }
}

impl AsRef<[f32]> for Board {
    #[inline(always)]
    fn as_ref(&self) -> &[f32] {
        &self.0
    }
}

impl AsMut<[f32]> for Board {
    #[inline(always)]
    fn as_mut(&mut self) -> &mut [f32] {
        &mut self.0
    }
}

impl Board {
    #[inline(always)]
    pub fn add_times(&mut self, other: &Board, factor: f32) {
        self.0.iter_mut().zip(&other.0).for_each(|(sum, other)| *sum += other * factor);
    }

    /// It is out of line, or the compiler would split the vectors that lead up to it.
    #[inline(never)]
    fn total(&self) -> f32 {
        let quarters = self.0.as_chunks::<16>().0;
        let sums: [f32; 16] = std::array::from_fn(|lane| {
            (quarters[0][lane] + quarters[1][lane]) + (quarters[2][lane] + quarters[3][lane])
        });
        let sums = std::hint::black_box(sums);
        let [a, b, c, d] = std::array::from_fn(|lane| {
            (sums[lane] + sums[lane + 4]) + (sums[lane + 8] + sums[lane + 12])
        });
        (a + c) + (b + d)
    }
}

/// All that one role's values depend on. It fits the processor's cache, which the whole layer does not.
pub(super) type RoleLayer = [Board; ROLE_ROWS];

/// The weights of the layer, or their gradient.
pub(super) struct Layer(HugeArray<Board, { 6 * ROLE_ROWS }>);

/// What a row's real numbers are multiplied by in the engine.
fn unit(row: usize) -> f32 {
    if row == FLOOR { 1.0 } else { ((1 << SQUARE_SHIFT) as f32).sqrt() }
}

impl Layer {
    pub fn zeroes() -> Layer {
        Layer(HugeArray::new(Board::default()))
    }

    pub fn exact(effects: &Effects) -> Layer {
        let mut layer = Layer::zeroes();
        for (role, boards) in layer.roles_mut().iter_mut().enumerate() {
            for (index, (board, row)) in boards.iter_mut().zip(effects.rows()).enumerate() {
                board.0 = row.0[role].map(|effect| f32::from(effect) / unit(index));
            }
        }
        layer
    }

    pub fn rounded(&self) -> Effects {
        Effects::new(|rows| {
            for (role, boards) in self.roles().iter().enumerate() {
                for (index, (board, row)) in boards.iter().zip(&mut *rows).enumerate() {
                    row.0[role] = board.0.map(|effect| (effect * unit(index)).round() as i16);
                }
            }
        })
    }

    #[inline(always)]
    pub fn roles(&self) -> &[RoleLayer] {
        self.0.as_chunks().0
    }

    pub fn roles_mut(&mut self) -> &mut [RoleLayer] {
        self.0.as_chunks_mut().0
    }

    /// Blends the shares and prospects of `terms` for each phase.
    pub fn copy_shares(&mut self, terms: &Pairs) {
        for (role, boards) in Role::ALL.into_iter().zip(self.roles_mut()) {
            for (place, lane, term) in share_terms(role) {
                for (phase, rows) in (0..).zip(boards[ROWS..].chunks_mut(SHARE_ROWS)) {
                    rows[place].0[lane] = terms[term.index()].tapered(taper(phase)) * PER_PERCENT;
                }
            }
        }
    }

    /// The way back for a gradient.
    pub fn give_share_slopes(&self, terms: &mut Pairs) {
        for (role, boards) in Role::ALL.into_iter().zip(self.roles()) {
            for (place, lane, term) in share_terms(role) {
                let phases = (0..).zip(boards[ROWS..].chunks(SHARE_ROWS));
                let slopes = phases.map(|(phase, rows)| taper(phase) * rows[place].0[lane]);
                terms[term.index()] = slopes.sum::<Pair>() * PER_PERCENT;
            }
        }
    }
}

/// The terms that multiply a role's values, each after its row within a phase and its lane.
fn share_terms(role: Role) -> impl Iterator<Item = (usize, usize, Term)> {
    (0..64).flat_map(move |lane| {
        let shares = Use::ALL.into_iter().map(move |how| share_term(role, how, lane));
        let terms = shares.chain([prospect_term(role, lane)]).enumerate();
        terms.map(move |(place, term)| (place, lane, term))
    })
}

/// One side's pieces of one role, in one position.
#[derive(Clone, Copy)]
pub(super) struct Army {
    /// For each use, a bit for each lane.
    pub reached: [u64; 3],
    /// How many of them earn.
    pub count: u8,
    pub phase: u8,
    /// In centipawns.
    pub earned: f32,
}

impl Army {
    #[inline(always)]
    fn first_share_row(&self) -> usize {
        ROWS + usize::from(self.phase) * SHARE_ROWS
    }

    /// Shows `visit` each lane, and whether the square has each use.
    #[inline(always)]
    fn for_each_lane(&self, mut visit: impl FnMut(usize, [bool; 3])) {
        // In halves, so that the bits are as wide as the numbers.
        for half in 0..2 {
            let [a, b, c] = self.reached;
            let [a, b, c] =
                [(a >> (32 * half)) as u32, (b >> (32 * half)) as u32, (c >> (32 * half)) as u32];
            for bit in 0..32 {
                visit(32 * half + bit, [a & 1 << bit != 0, b & 1 << bit != 0, c & 1 << bit != 0]);
            }
        }
    }

    /// The part of each square's value that it earns.
    #[inline(always)]
    fn shares(&self, layer: &RoleLayer) -> Board {
        let (rows, mut shares) = (&layer[self.first_share_row()..][..SHARE_ROWS], Board::default());
        self.for_each_lane(
            #[inline(always)]
            |lane, has| {
                let of = |how: usize| only_if(has[how], rows[how].0[lane]);
                shares.0[lane] =
                    (of(0) + of(1)) + (of(2) + rows[3].0[lane] * f32::from(self.count));
            },
        );
        shares
    }

    /// What it earns with these sums of effects.
    #[inline(always)]
    pub fn earnings(&self, layer: &RoleLayer, sums: &Board) -> f32 {
        let mut earned = self.shares(layer);
        for lane in 0..64 {
            earned.0[lane] *= value(sums.0[lane], layer[FLOOR].0[lane]);
        }
        earned.total()
    }

    /// Adds `slope` times the gradient of its earnings: that of the sums to `by_sum`, and the rest to `gradient`.
    #[inline(always)]
    pub fn add_gradient(
        &self,
        (layer, sums): (&RoleLayer, &Board),
        slope: f32,
        (gradient, by_sum): (&mut RoleLayer, &mut Board),
    ) {
        let (shares, mut by_share) = (self.shares(layer), Board::default());
        for lane in 0..64 {
            let value = value(sums.0[lane], layer[FLOOR].0[lane]);
            let by_value = only_if(value < MOST_VALUE, shares.0[lane] * slope);
            gradient[FLOOR].0[lane] += by_value;
            by_sum.0[lane] += 2.0 * by_value * only_if(sums.0[lane] > 0.0, sums.0[lane]);
            by_share.0[lane] = value * slope;
        }
        let rows = &mut gradient[self.first_share_row()..][..SHARE_ROWS];
        self.for_each_lane(
            #[inline(always)]
            |lane, has| {
                (0..3).for_each(|how| rows[how].0[lane] += only_if(has[how], by_share.0[lane]))
            },
        );
        rows[3].add_times(&by_share, self.count.into());
    }
}

/// Without a branch, which would keep a loop from becoming vector code.
#[inline(always)]
fn only_if(holds: bool, number: f32) -> f32 {
    f32::from_bits(number.to_bits() & u32::from(holds).wrapping_neg())
}

#[inline(always)]
fn value(sum: f32, floor: f32) -> f32 {
    let unlimited = floor + only_if(sum > 0.0, sum * sum);
    if unlimited < MOST_VALUE { unlimited } else { MOST_VALUE }
}
