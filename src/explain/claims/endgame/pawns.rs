//! Pawns that are given up: the breakthrough and the decoy.

use super::*;

/// A breakthrough has its passed pawn within so many plies, and a decoy its prize within the second.
const QUICK: usize = 7;
const SLOW: usize = 14;

/// A pawn is offered, and pawn moves alone then make a passed pawn that the king cannot catch.
pub fn breakthrough(scene: &Scene) -> Option<Claim> {
    let (us, moves, positions) = (scene.us, &scene.line.moves, scene.line.positions());
    require(scene.line.score >= WINS)?;
    require(scene.after.attackers_of(scene.to, !us).intersects(scene.their_pawns()))?;
    let runners = |at| passed_pawns(at, us).into_iter().any(|pawn| outruns_king(at, us, pawn));
    let plies = (0..moves.len().min(QUICK)).step_by(2);
    let mut pushes = plies.take_while(|&ply| positions[ply].mover(moves[ply]) == Role::Pawn);
    let ply = pushes.find(|&ply| runners(&positions[ply + 1]) && !runners(&scene.before))?;
    Some(scene.claim(BreaksThrough, [scene.to, moves[ply].to()]).proved_by(scene.first(ply + 1)))
}

/// The enemy king can catch the passed pawn, but the other king takes a pawn elsewhere meanwhile.
pub fn decoy(scene: &Scene) -> Option<Claim> {
    let (end, us, moves) = (&scene.settled, scene.us, &scene.line.moves);
    require(scene.role == Role::Pawn && end.non_pawn_pieces(!us).is_empty())?;
    require(scene.line.score >= WINS)?;
    let near = |pawns: Bitboard| files_of(pawns | beside(pawns));
    let outside =
        passed_pawns(end, us) & near(scene.to.into()) & !near(end.pieces(!us, Role::Pawn));
    let pawn = outside.into_iter().find(|&pawn| !outruns_king(end, us, pawn))?;
    let positions = scene.line.positions();
    let is_harvest =
        |&ply: &usize| moves[ply].is_capture() && positions[ply].mover(moves[ply]) == Role::King;
    let ply = (2..moves.len().min(SLOW)).step_by(2).find(is_harvest)?;
    let prize = moves[ply].to();
    Some(scene.claim(Decoys(pawn.file(), prize), [pawn, prize]).proved_by(scene.first(ply + 1)))
}
