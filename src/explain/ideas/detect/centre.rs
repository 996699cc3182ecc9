//! The centre, and space.

use shakmaty::{Bitboard, File, Role};

use crate::explain::{
    features::*,
    ideas::{idea::*, point::*, scene::Scene},
};

/// Up to this move, a pawn's move on the edge does nothing for the fight for the centre.
const EARLY_MOVES: u32 = 8;

pub fn centre(scene: &Scene) -> Option<Idea> {
    let (after, centre) = (&scene.after, Bitboard::CENTER);
    let squares = [scene.to, scene.from];
    let attacked = after.attacks_from(scene.to) & centre;
    if scene.role != Role::Pawn {
        let arrives =
            scene.is_piece_move() && centre.contains(scene.to) && !centre.contains(scene.from);
        return (arrives && scene.role != Role::Rook && scene.stays() && !scene.mv.is_capture())
            .then(|| Point::Centralises(scene.role).idea(FAIR, squares));
    }
    let idea = if scene.mv.is_noisy() {
        let towards = centre.contains(scene.to) && !centre.contains(scene.from) && scene.stays();
        towards.then(|| Point::TakesCentre.idea(SLIGHT, squares))?
    } else if centre.contains(scene.from) {
        Point::AdvancesInCentre.idea(CLEAR - SHADE, squares)
    } else if centre.contains(scene.to) {
        Point::TakesCentre.idea(CLEAR + SHADE / 2, squares)
    } else if let Some(pawn) = (attacked & after.pieces(scene.us, Role::Pawn)).first() {
        Point::SupportsCentre(pawn).idea(FAIR + SHADE, [pawn, scene.to])
    } else {
        let square =
            (attacked & !after.by_role(Role::Pawn)).first().filter(|_| !is_endgame(after))?;
        Point::FightsFor(square)
            .idea(if scene.rank(scene.to) > 3 { FAIR } else { SLIGHT + SHADE }, [square, scene.to])
    };
    Some(idea)
}

pub fn concedes_centre(scene: &Scene) -> Option<Idea> {
    let centre = Bitboard::CENTER;
    if scene.role == Role::Pawn
        && centre.contains(scene.from)
        && Sector::of(scene.to) != Sector::Centre
    {
        return Some(Point::CapturesAwayFromCentre.idea(FAIR + SHADE, [scene.from, scene.to]));
    }
    let is_on_edge = scene.is_pawn_push() && matches!(scene.to.file(), File::A | File::H);
    let is_early = scene.line.start.move_number() <= EARLY_MOVES
        && undeveloped(&scene.before, scene.us).count() > 2;
    let mut central_pawns =
        (scene.after.pieces(scene.us, Role::Pawn) & Sector::Centre.squares()).into_iter();
    let has_share = central_pawns.any(|pawn| scene.rank(pawn) > 2);
    (is_on_edge && is_early && !has_share)
        .then(|| Point::NeglectsCentre.idea(STRONG, [scene.to].into_iter().chain(centre)))
}

pub fn space(scene: &Scene) -> Option<Idea> {
    let (sector, rank) = (Sector::of(scene.to), scene.rank(scene.to));
    let weight = match rank {
        5.. => CLEAR - SHADE,
        4 if sector != Sector::Centre && undeveloped(&scene.before, scene.us).count() < 4 => {
            FAIR - SHADE / 2
        }
        _ => return None,
    };
    let is_passed = passed_pawns(&scene.after, scene.us).contains(scene.to);
    (scene.is_pawn_push() && !is_passed && !scene.is_taken())
        .then(|| Point::GainsSpace(sector).idea(weight, [scene.to, scene.from]))
}
