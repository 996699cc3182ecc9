//! Each side's sums of effects, kept up to date along the search's line.

use shakmaty::{Color, Piece, Role, Square};

use crate::{
    fitness::{
        params::effects::{BASE, Effects, Row},
        terms::activity::View,
    },
    position::{Move, Position},
};

/// More plies than any line has. A `u8` indexes them unchecked.
const PLIES: usize = 256;

/// A position of the line, and the move that was played there.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct Step {
    /// [`Move::NONE`] for a pass.
    mv: Move,
    side: Color,
    mover: Role,
    victim: Option<Role>,
    /// Where each colour's king was before the move.
    kings: [Square; 2],
}

/// The sums at the end of a line of moves. Many positions are never scored, so the sums only follow
/// the line when they are asked for.
pub struct Accumulator {
    line: [Step; PLIES],
    length: u8,
    /// For each ply and colour, whether `sums` has those of the present line.
    is_current: [[bool; 2]; PLIES],
    sums: Vec<[Row; 2]>,
}

impl Accumulator {
    /// An empty line from `position`.
    pub(super) fn new(position: &Position, effects: &Effects) -> Accumulator {
        let (mv, side, mover) = (Move::NONE, Color::White, Role::King);
        let pass = Step { mv, side, mover, victim: None, kings: [Square::A1; 2] };
        let mut accumulator = Accumulator {
            line: [pass; _],
            length: 0,
            is_current: [[false; 2]; _],
            sums: Vec::new(),
        };
        accumulator.sums(position, effects);
        accumulator
    }

    /// Extends the line by a move of `position`, or by a pass for [`Move::NONE`].
    #[inline(always)]
    pub fn push(&mut self, position: &Position, mv: Move) {
        self.line[usize::from(self.length)] = Step {
            mv,
            side: position.turn(),
            mover: position.mover(mv),
            victim: position.victim(mv),
            kings: [position.king(Color::Black), position.king(Color::White)],
        };
        self.length += 1;
        self.is_current[usize::from(self.length)] = [false; 2];
    }

    /// Takes the last move back.
    #[inline(always)]
    pub fn pop(&mut self) {
        self.length -= 1;
    }

    /// The sums of `position`, which ends the line, by colour.
    #[inline(always)]
    pub(super) fn sums(&mut self, position: &Position, effects: &Effects) -> &[Row; 2] {
        let end = usize::from(self.length);
        if self.sums.len() <= end {
            self.grow(effects);
        }
        for side in Color::ALL {
            self.follow(View::of(position, side), position, effects);
        }
        &self.sums[end]
    }

    #[cold]
    fn grow(&mut self, effects: &Effects) {
        self.sums.resize(usize::from(self.length) + 1, [effects.rows()[BASE]; 2]);
    }

    /// Goes on from the last ply that is current. A king's move may have changed the other
    /// side's view, and then its sums start afresh.
    #[inline(always)]
    fn follow(&mut self, view: View, position: &Position, effects: &Effects) {
        let (side, end) = (view.side as usize, usize::from(self.length));
        let (mut start, view_at) =
            (end, |step: Step| View::against(view.side, step.kings[1 - side]));
        while !self.is_current[start][side] {
            if start == 0 || view_at(self.line[start - 1]) != view {
                self.sums[end][side] = view.add_up(position, effects);
                self.is_current[end][side] = true;
                return;
            }
            start -= 1;
        }
        for ply in start..end {
            let (before, after) = self.sums.split_at_mut(ply + 1);
            self.line[ply].play(view, effects, &before[ply][side], &mut after[0][side]);
            self.is_current[ply + 1][side] = true;
        }
    }
}

impl Step {
    #[inline(always)]
    fn play(self, view: View, effects: &Effects, before: &Row, after: &mut Row) {
        let Step { mv, side, mover, victim, .. } = self;
        let row = |piece: Piece, square: Square| &effects.rows()[view.row(piece, square)];
        if !mv.is_some() {
            *after = *before;
            return;
        }
        let left = row(mover.of(side), mv.from());
        let arrived = row(mv.promotion().unwrap_or(mover).of(side), mv.to());
        if mv.is_castle() {
            let (king, rook) = mv.castled_squares();
            let arrived = [row(side.king(), king), row(side.rook(), rook)];
            update(before, [left, row(side.rook(), mv.to())], arrived, after);
        } else if let Some(victim) = victim {
            update(before, [left, row(victim.of(!side), mv.victim_square())], [arrived], after);
        } else {
            update(before, [left], [arrived], after);
        }
    }
}

/// In one pass, which the compiler turns into vector code.
#[inline(always)]
fn update<const GONE: usize, const COME: usize>(
    before: &Row,
    gone: [&Row; GONE],
    come: [&Row; COME],
    after: &mut Row,
) {
    for (role, after) in after.0.iter_mut().enumerate() {
        let mut sums = before.0[role];
        for (lane, sum) in sums.iter_mut().enumerate() {
            *sum = gone.iter().fold(*sum, |sum, row| sum.wrapping_sub(row.0[role][lane]));
            *sum = come.iter().fold(*sum, |sum, row| sum.wrapping_add(row.0[role][lane]));
        }
        *after = sums;
    }
}
