//! The safety of both kings in the middlegame, and the king's activity in the endgame.

use super::*;

/// A weakness of the king is used if the opponent checks, or comes this near, within so many moves.
const NEAR: u32 = 2;
const SOON: usize = 3;

pub fn weakens_king(scene: &Scene) -> Option<Claim> {
    let (before, us, king) = (&scene.before, scene.us, scene.before.king(scene.us));
    require(has_queen(&scene.settled, !us) && !is_endgame(&scene.settled))?;
    let mut answers = scene.line.played().into_iter().skip(1).step_by(2).take(SOON);
    let is_used = answers.any(|one| one.san.suffix.is_some() || one.mv.to().distance(king) <= NEAR);
    let is_central = |square| Sector::of(square) == Sector::Centre;
    if scene.is_king_step() {
        let has_cover = !is_central(scene.to) && pawn_cover(&scene.after, us).more_than_one();
        require(scene.rank(scene.to) > scene.rank(king) && !has_cover)?;
        return Some(scene.of_move(ExposesKing).slight_if(!is_used));
    }
    let (file, is_long) = (scene.from.file(), scene.mv.is_capture() || scene.rank(scene.to) > 3);
    let is_cover = pawn_cover(before, us).contains(scene.from) && !is_central(scene.from);
    require(scene.role == Role::Pawn)?;
    require(is_cover || is_central(king) && file == File::G && is_long)?;
    let beside =
        attacks::bishop_attacks(scene.from, Bitboard::FULL) & before.pieces(us, Role::Bishop);
    let is_usual =
        !is_long && (Bitboard::SIDES.contains(scene.from) || beside.any() && file != File::F);
    let claim = scene.claim(WeakensCover, [scene.to, king, scene.from]);
    Some(claim.slight_if(!is_used).faint_if(is_usual))
}

pub fn shelters_king(scene: &Scene) -> Option<Claim> {
    require(scene.is_king_step() && has_queen(&scene.after, !scene.us))?;
    require(!is_endgame(&scene.after))?;
    require(Sector::of(scene.from) != Sector::Centre && !scene.before.in_check())?;
    let from_edge = |at: Square| at.file().distance(File::A).min(at.file().distance(File::H));
    require(from_edge(scene.to) < from_edge(scene.from) && scene.rank(scene.to) <= 2)?;
    Some(scene.of_move(TucksKingAway))
}

/// Brings one more piece to bear on the enemy king, or breaks up the pawns in front of it.
pub fn attacks_king(scene: &Scene) -> Option<Claim> {
    let (before, settled, us) = (&scene.before, &scene.settled, scene.us);
    let king = before.king(!us);
    require(has_queen(settled, us) && !is_endgame(settled) && Sector::of(king) != Sector::Centre)?;
    let lost_cover = pawn_cover(before, !us) & !settled.pieces(!us, Role::Pawn);
    if let Some(pawn) = lost_cover.first().filter(|_| scene.mv.is_capture()) {
        return Some(scene.claim(BreaksCover, [pawn, king]));
    }
    let [were, are] = [before, &scene.after].map(|at| pieces_bearing_on_king(at, us));
    require(are.contains(scene.to) && !were.contains(scene.from) && are.count() > were.count())?;
    let claim = scene.claim(JoinsAttack(scene.role), [scene.to, king]).used_if(are.count() > 2);
    (scene.stays() && !scene.after.in_check()).then(|| claim.faint_if(are.count() == 1))
}

pub fn king_activity(scene: &Scene) -> Option<Claim> {
    let (after, us, from, to) = (&scene.after, scene.us, scene.from, scene.to);
    require(scene.is_king_step() && (!has_queen(after, !us) || is_endgame(after)))?;
    require(after.by_role(Role::Pawn).any())?;
    let unguarded = (scene.their_pawns() & !after.attacks_of(!us, Role::Pawn)).into_iter();
    let claim = match unguarded.min_by_key(|&pawn| to.distance(pawn)) {
        _ if off_centre(to) < off_centre(from) => scene.of_move(CentralisesKing),
        Some(pawn) if to.distance(pawn) < from.distance(pawn).min(4) => {
            scene.claim(KingHeadsFor(pawn), [pawn])
        }
        _ if off_centre(to) > off_centre(from) && scene.rank(to) <= scene.rank(from) => {
            scene.of_move(WithdrawsKing)
        }
        _ => return None,
    };
    Some(claim.slight_if(scene.before.in_check() || scene.mv.is_capture()))
}
