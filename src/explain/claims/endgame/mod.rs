//! The techniques of the endgame, each by its mechanism.

mod draws;
mod kings;
mod pawns;
mod rooks;
mod tempo;

use super::*;

/// A technique wins from the first score on, and holds down to the second.
const WINS: i32 = 150;
const HOLDS: i32 = -100;

/// The more telling name comes first, since only the first two are told.
const TECHNIQUES: &[fn(&Scene) -> Option<Claim>] = &[
    draws::stalemate,
    draws::wrong_bishop,
    rooks::bridge,
    rooks::philidor,
    rooks::cuts_off,
    pawns::breakthrough,
    kings::chases_pawn,
    tempo::triangulation,
    pawns::decoy,
    kings::opposition,
    kings::key_square,
    tempo::zugzwang,
    kings::shoulders,
    kings::march,
];

pub fn techniques(scene: &Scene) -> Vec<Claim> {
    let applies = is_endgame(&scene.after) && scene.loss < Verdict::Mistake.least_loss();
    TECHNIQUES.iter().filter(|_| applies).filter_map(|technique| technique(scene)).collect()
}
