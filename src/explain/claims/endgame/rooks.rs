//! Rook endings: cutting off, the bridge, and Philidor's two defences.

use super::*;

/// A line that shows a technique is followed for this many plies.
const SHOWN: usize = 12;

/// The foremost passed pawn of `strong`, at a quiet rook move in an ending with one rook each.
fn rook_ending_pawn(scene: &Scene, strong: Color) -> Option<Square> {
    let after = &scene.after;
    require(scene.role == Role::Rook && !scene.mv.is_capture())?;
    let pieces = Color::ALL.map(|side| after.material().piece_points(side));
    require(pieces == [points(Role::Rook); 2] && after.by_role(Role::Pawn).count() <= 3)?;
    passed_pawns(after, strong).into_iter().max_by_key(|&pawn| relative_rank(strong, pawn))
}

/// The king is stuck before its pawn, and the rook goes where it can block the checks as it walks out.
pub fn bridge(scene: &Scene) -> Option<Claim> {
    let (after, pawn) = (&scene.after, rook_ending_pawn(scene, scene.us)?);
    require(scene.rank(pawn) == 7 && scene.line.score >= WINS)?;
    let (king, screen) = (after.king(scene.us), Square::from_coords(pawn.file(), scene.to.rank()));
    let is_stuck = scene.rank(king) == 8 && king.distance(pawn) == 1 && !after.in_check();
    let is_ready =
        matches!(scene.rank(scene.to), 4 | 5) && after.attacks_from(scene.to).contains(screen);
    require(is_stuck && is_ready || scene.before.in_check())?;
    Some(scene.claim(BuildsBridge, [screen, pawn]).proved_by(scene.first(SHOWN)))
}

/// The defending king is in front of the pawn. Its rook keeps the other king off the third rank,
/// and checks from behind once the pawn has taken that king's shelter.
pub fn philidor(scene: &Scene) -> Option<Claim> {
    let (after, pawn) = (&scene.after, rook_ending_pawn(scene, !scene.us)?);
    let (king, enemy) = (after.king(scene.us), after.king(!scene.us));
    require(scene.line.score >= HOLDS && king.file().distance(pawn.file()) <= 1)?;
    require(scene.rank(king) <= 2 && scene.rank(king) < scene.rank(pawn))?;
    let is_behind = scene.rank(scene.to) >= scene.rank(enemy) + 3;
    let point = match (scene.rank(scene.to), scene.rank(pawn)) {
        (3, 4..) if scene.rank(enemy) > 3 => HoldsThirdRank,
        (_, rank) if is_behind && (rank == 3 || rank == 4 && after.in_check()) => ChecksFromBehind,
        _ => return None,
    };
    Some(scene.claim(point, [scene.to, enemy, pawn]).proved_by(scene.first(SHOWN / 2)))
}

/// The rook's file or rank keeps the enemy king from the path of a passed pawn, of either side.
pub fn cuts_off(scene: &Scene) -> Option<Claim> {
    let (after, them, to) = (&scene.after, !scene.us, scene.to);
    require(scene.role == Role::Rook && !scene.mv.is_capture() && scene.stays())?;
    require(!after.in_check() && !scene.before.in_check())?;
    require(after.non_pawn_pieces(them).count() <= 1)?;
    let (king, pawns) = (after.king(them), after.by_role(Role::Pawn));
    let [was, is] = [scene.from, to].map(|rook| {
        let walls = attacks::rook_attacks(rook, pawns).with(rook) | scene.their_pawns();
        (0..14).fold(Bitboard::from(king), |region, _| region | king_attacks(region) & !walls)
    });
    let kept_from = |owner: Color| {
        let is_cut = |path: Bitboard| !is.intersects(path) && was.intersects(path);
        passed_pawns(after, owner).into_iter().find(|&pawn| is_cut(ahead(owner, pawn.into())))
    };
    let pawn = Color::ALL.into_iter().find_map(kept_from)?;
    let is_by_file = king.file().cmp(&to.file()) == to.file().cmp(&pawn.file());
    let claim = scene.claim(CutsOffKing(to, is_by_file), [king, pawn]);
    Some(claim.slight_if(pawns.count() > 3).faint_if(pawns.count() > 6))
}
