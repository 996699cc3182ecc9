//! How each side holds each square, in a byte for each: what defence, threats and the
//! squares round the king are looked up by.

use shakmaty::{Color, Role, Square};

use super::{
    attack_maps::{AttackMaps, Attacks},
    axes::{Axis, Hold},
};
use crate::util::cpu::Cpu;

/// Both sides' holds on one square. Each has four bits, Black's first: whether there is a second
/// attacker, and then the role of the cheapest, from 1 for a pawn.
#[derive(Clone, Copy)]
pub struct Contest(pub u8);

impl Contest {
    /// Every contest that can occur.
    pub fn all() -> impl Iterator<Item = Contest> + Clone {
        let holds = (0..=Hold::LABELS.len() as u8).filter(|&bits| bits != 1);
        holds
            .clone()
            .flat_map(move |white| holds.clone().map(move |black| Contest(white << 4 | black)))
    }

    #[inline(always)]
    pub fn hold(self, side: Color) -> Hold {
        Hold(usize::from(self.0 >> (4 * side as u32) & 15).saturating_sub(1))
    }
}

/// The contest for each square, file by file.
pub struct Holds(pub [u8; 64]);

impl Holds {
    #[inline(always)]
    pub fn new(cpu: impl Cpu, maps: &AttackMaps) -> Holds {
        let [a, b, c, d] = bit_planes(maps.of(Color::Black));
        let [e, f, g, h] = bit_planes(maps.of(Color::White));
        Holds(cpu.bytes_by_file([a, b, c, d, e, f, g, h]))
    }

    /// Where a square's contest is kept.
    #[inline(always)]
    pub fn place(square: Square) -> usize {
        square.flip_diagonal().to_usize()
    }

    #[inline(always)]
    pub fn on(&self, square: Square) -> Contest {
        Contest(self.0[Holds::place(square)])
    }
}

/// The squares at which each bit of one side's hold is set.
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
