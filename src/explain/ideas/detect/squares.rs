//! Outposts, holes and blockades.

use shakmaty::{Bitboard, Role, Square};

use crate::{
    explain::{
        features::*,
        ideas::{idea::*, point::*, scene::Scene},
    },
    position::{
        Position,
        geometry::{forward, relative_set},
    },
};

/// Where a hole hurts: files c to f on the fourth rank, and b to g on the third.
const HOME_GROUND: Bitboard = Bitboard(0x3c7e_0000);

pub fn outpost(scene: &Scene) -> Option<Idea> {
    let (after, us) = (&scene.after, scene.us);
    let is_supported = supported_outposts(after, us).contains(scene.to);
    let has_pawns = after.pieces(!us, Role::Pawn).count() > 2;
    let weight = match (scene.role, is_supported) {
        (Role::Knight, true) => STRONG + SHADE,
        (Role::Knight, false) => CLEAR + SHADE,
        (Role::Bishop, true) => CLEAR,
        (Role::Rook, true) => FAIR,
        _ => return None,
    };
    let weight = if scene.mv.is_capture() { weight / 2 } else { weight };
    (outposts(after, us).contains(scene.to) && has_pawns && scene.stays())
        .then(|| Point::TakesOutpost(scene.mover()).idea(weight, [scene.to]))
}

/// A pawn's move gives up a square for good, while the opponent has a piece that can use it.
pub fn leaves_hole(scene: &Scene) -> Option<Idea> {
    let (after, us) = (&scene.settled, scene.us);
    let new = holes(after, us) & !holes(&scene.before, us) & relative_set(us, HOME_GROUND);
    let is_held = |hole| after.attacks_of(!us, Role::Pawn).contains(hole);
    let users = |hole| (after.attackers_of(hole, !us) & minor_pieces(after, !us)).count();
    let usable =
        (new & !after.by_role(Role::Pawn)).into_iter().filter(|_| minor_pieces(after, !us).any());
    let hole = usable.max_by_key(|&hole| (is_held(hole), users(hole), scene.rank(hole)))?;
    let is_used = scene.line.moves.iter().skip(1).step_by(2).any(|mv| mv.to() == hole);
    let weight = match (is_held(hole), users(hole)) {
        _ if is_used => STRONG,
        // A hole that the line has no use for is seldom what is wrong with a move.
        _ if is_endgame(after)
            || scene.is_doubtful() && Sector::of(hole) != Sector::Centre && users(hole) == 0 =>
        {
            FAINT
        }
        (true, _) => STRONG,
        (_, 1..) => FAIR + SHADE,
        _ => SLIGHT,
    };
    (scene.role == Role::Pawn).then(|| Point::LeavesHole(hole).idea(weight, [hole, scene.to]))
}

pub fn blockade(scene: &Scene) -> Option<Idea> {
    let (pawn, is_passed) = blockaded(&scene.after, scene, scene.to).filter(|_| scene.stays())?;
    let weight = match (scene.role, is_passed) {
        (Role::Pawn, _) => return None,
        (Role::Rook | Role::Queen, false) => SLIGHT,
        (_, true) => STRONG + SHADE,
        (_, false) => CLEAR + SHADE,
    };
    Some(Point::Blockades(pawn).idea(weight, [pawn, scene.to]))
}

pub fn lifts_blockade(scene: &Scene) -> Option<Idea> {
    let (pawn, is_passed) = blockaded(&scene.before, scene, scene.from)?;
    let advances = scene
        .line
        .moves
        .iter()
        .skip(1)
        .take(3)
        .any(|mv| (mv.from(), mv.to()) == (pawn, scene.from));
    (advances && scene.role != Role::Pawn).then(|| {
        Point::LiftsBlockade(pawn).idea(if is_passed { STRONG } else { FAIR }, [pawn, scene.from])
    })
}

/// The enemy's passed, isolated or backward pawn that a piece on `square` stops, and whether it is passed.
fn blockaded(position: &Position, scene: &Scene, square: Square) -> Option<(Square, bool)> {
    let them = !scene.us;
    let passers = passed_pawns(position, them);
    let weak = Weakness::Isolated.pawns(position, them) | Weakness::Backward.pawns(position, them);
    let is_central = |pawn: &Square| passers.contains(*pawn) || scene.rank(*pawn) <= 6;
    let pawn = (forward(scene.us, square.into()) & (passers | weak)).first().filter(is_central)?;
    Some((pawn, passers.contains(pawn)))
}
