//! Who controls each square, in a byte for each. Defence, threats and the squares round the king
//! are looked up by it.

use shakmaty::{Color, Role, Square};

use super::attack_maps::{AttackMaps, Attacks};
use crate::{
    fitness::params::axes::{Axis, LeastAttacker},
    util::cpu::Cpu,
};

/// Both sides' control of one square. Each side has four bits, Black's first: whether there is a second
/// attacker, and then the role of the cheapest, from 1 for a pawn.
#[derive(Clone, Copy)]
pub struct SquareControl(pub u8);

impl SquareControl {
    /// Every value that can occur.
    pub fn all() -> impl Iterator<Item = SquareControl> + Clone {
        let halves = (0..=LeastAttacker::LABELS.len() as u8).filter(|&bits| bits != 1);
        halves.clone().flat_map(move |white| {
            halves.clone().map(move |black| SquareControl(white << 4 | black))
        })
    }

    #[inline(always)]
    pub fn least_attacker(self, side: Color) -> LeastAttacker {
        LeastAttacker(usize::from(self.0 >> (4 * side as u32) & 15).saturating_sub(1))
    }
}

/// The control of each square, file by file.
pub struct ControlMap(pub [u8; 64]);

impl ControlMap {
    #[inline(always)]
    pub fn new(cpu: impl Cpu, maps: &AttackMaps) -> ControlMap {
        let [a, b, c, d] = bit_planes(maps.of(Color::Black));
        let [e, f, g, h] = bit_planes(maps.of(Color::White));
        ControlMap(cpu.bytes_by_file([a, b, c, d, e, f, g, h]))
    }

    /// Where a square's control is kept.
    #[inline(always)]
    pub fn place(square: Square) -> usize {
        square.flip_diagonal().to_usize()
    }

    #[inline(always)]
    pub fn on(&self, square: Square) -> SquareControl {
        SquareControl(self.0[ControlMap::place(square)])
    }
}

/// The squares at which each bit of one side's control is set.
#[inline(always)]
fn bit_planes(attacks: &Attacks) -> [u64; 4] {
    let pawn = attacks.by(Role::Pawn).0;
    let to_knight = pawn | attacks.by(Role::Knight).0;
    let to_bishop = to_knight | attacks.by(Role::Bishop).0;
    let to_rook = to_bishop | attacks.by(Role::Rook).0;
    let to_queen = to_rook | attacks.by(Role::Queen).0;
    [
        attacks.twice.0,
        pawn ^ to_knight ^ to_bishop ^ to_rook ^ to_queen,
        pawn ^ to_bishop ^ to_queen ^ attacks.all.0,
        to_bishop ^ attacks.all.0,
    ]
}
