//! Breaks, storms, the centre, space and passed pawns.

use super::*;

/// Up to this move, a pawn's move on the edge does nothing for the fight for the centre.
const EARLY_MOVES: u32 = 8;

pub fn passer(scene: &Scene) -> Option<Claim> {
    let (after, us, to) = (&scene.after, scene.us, scene.to);
    if let Some(role) = scene.mv.promotion() {
        return Some(scene.of_move(Promotes(role)));
    }
    if scene.is_pawn_push() && passed_pawns(&scene.before, us).contains(scene.from) {
        let runs = after.non_pawn_pieces(!us).is_empty() && outruns_king(after, us, to);
        let point = if runs && scene.line.score > 0 { OutrunsKing } else { PushesPasser };
        let claim = scene.claim(point(to.file()), [to, scene.from, queening_square(us, to)]);
        return Some(claim.slight_if(scene.rank(to) < 5 && !is_endgame(after)));
    }
    require(scene.is_king_step() && is_endgame(after))?;
    let near = attacks::king_attacks(to) & !attacks::king_attacks(scene.from);
    let pawn = (passed_pawns(after, us) & near).first()?;
    Some(scene.claim(EscortsPasser(pawn), [pawn]))
}

pub fn pawn_break(scene: &Scene) -> Option<Claim> {
    let targets = scene.after.attacks_from(scene.to) & scene.their_pawns();
    let target = targets.into_iter().min_by_key(|&pawn| Sector::of(pawn) != Sector::Centre)?;
    require(scene.is_pawn_push())?;
    Some(scene.claim(StrikesAt(target), [target].into_iter().chain(targets)))
}

/// A pawn that faced a pawn takes it for no gain, or pushes past and locks the position.
pub fn releases_tension(scene: &Scene) -> Option<Claim> {
    let (before, takes) = (&scene.before, scene.mv.is_capture());
    require(scene.role == Role::Pawn && scene.is_doubtful() && !scene.is_recapture())?;
    let pawn = (before.attacks_from(scene.from) & before.pieces(!scene.us, Role::Pawn)).first()?;
    let pushes_past = !takes && !before.is_en_prise(scene.from);
    require(scene.is_taken() == takes && (scene.to == pawn || pushes_past))?;
    Some(scene.claim(ReleasesTension, [scene.from, pawn]))
}

pub fn storm(scene: &Scene) -> Option<Claim> {
    let (after, us, wing) = (&scene.after, scene.us, Sector::of(scene.to));
    require(scene.is_pawn_push() && scene.rank(scene.to) >= 4 && !is_endgame(after))?;
    require(wing != Sector::Centre && wing == Sector::of(after.king(!us)))?;
    let supported = after.attacks_from(scene.to) & Bitboard::CENTER & after.pieces(us, Role::Pawn);
    let claim = scene.claim(StormsKing, [scene.to, after.king(!us), scene.from]);
    Some(claim.slight_if(supported.any()))
}

pub fn centre(scene: &Scene) -> Option<Claim> {
    let (after, centre) = (&scene.after, Bitboard::CENTER);
    require(scene.is_pawn_push() && !is_pawn_ending(after))?;
    let attacked = after.attacks_from(scene.to) & centre;
    Some(match (attacked & after.pieces(scene.us, Role::Pawn)).first() {
        _ if centre.contains(scene.from) => scene.of_move(AdvancesInCentre).used_if(true),
        _ if centre.contains(scene.to) => scene.of_move(TakesCentre).faint_if(is_endgame(after)),
        Some(pawn) => scene.claim(SupportsCentre(pawn), [pawn]),
        None if is_endgame(after) => return None,
        None => {
            let square = (attacked & !scene.their_pawns()).first()?;
            scene.claim(FightsFor(square), [square]).used_if(scene.rank(scene.to) > 3)
        }
    })
}

pub fn neglects_centre(scene: &Scene) -> Option<Claim> {
    require(scene.is_pawn_push() && Bitboard::SIDES.contains(scene.to))?;
    require(scene.line.start.move_number() <= EARLY_MOVES)?;
    require(undeveloped(&scene.before, scene.us).count() > 2)?;
    let central = scene.after.pieces(scene.us, Role::Pawn) & Sector::Centre.squares();
    require(central.into_iter().all(|pawn| scene.rank(pawn) == 2))?;
    Some(scene.claim(NeglectsCentre, Bitboard::CENTER))
}

pub fn space(scene: &Scene) -> Option<Claim> {
    let (sector, rank) = (Sector::of(scene.to), scene.rank(scene.to));
    require(scene.is_pawn_push() && !scene.is_taken() && !is_pawn_ending(&scene.after))?;
    require(!passed_pawns(&scene.after, scene.us).contains(scene.to))?;
    let is_on_wing = sector != Sector::Centre && undeveloped(&scene.before, scene.us).count() < 4;
    require(rank >= 5 || rank == 4 && is_on_wing)?;
    let cramps = rank >= 5 && !Bitboard::SIDES.contains(scene.to);
    Some(scene.of_move(GainsSpace(sector)).used_if(cramps))
}
