//! Material that is given on purpose.

use shakmaty::Role;

use crate::{
    explain::{
        features::*,
        ideas::{idea::*, point::*, scene::Scene},
        lines::{DrawnLine, ForcedLine},
        retort::Retort,
        verdict::Verdict,
    },
    position::{Position, points},
    search::mate_in_plies,
};

/// Below this score, material is lost rather than given.
const DESPERATE: i32 = -150;
/// A pawn counts as given only if it is still missing after this many plies.
const PAWN_PLIES: usize = 5;
/// A pawn, as an exchange counts it.
const PAWN_SEE: i32 = 100;

pub fn sacrifice(scene: &Scene) -> Option<Idea> {
    let can_be_taken =
        winning_captures(&scene.after).iter().any(|capture| capture.to() == scene.to);
    if scene.before.see_at_least(scene.mv, 0) || !can_be_taken || scene.mv.promotion().is_some() {
        return None;
    }
    let (victim, squares) = (scene.before.victim(scene.mv), [scene.to, scene.from]);
    let given = points(scene.role) - victim.map_or(0, points);
    if given <= 0 {
        return None;
    }
    if scene.loss >= Verdict::Inaccuracy.least_loss() {
        let is_meant = scene.mv.is_capture() || scene.after.in_check();
        let is_lost =
            scene.is_taken() && (ForcedLine::of(scene.line, 1).is_some() || stays_behind(scene));
        return (is_meant && is_lost)
            .then(|| Point::GivesTooMuch(scene.role, victim).idea(URGENT, squares));
    }
    let is_pawn = scene.role == Role::Pawn;
    let weight = if is_pawn { CLEAR - SHADE } else { URGENT + SHADE };
    let point = match scene.is_taken() {
        _ if scene.line.score < DESPERATE => return None,
        true if is_pawn && !stays_behind(scene) => return None,
        true => Point::Sacrifices(scene.role, victim, purpose(scene)),
        false if is_pawn || !scene.after.in_check() && !scene.mv.is_capture() => return None,
        false if !is_real_offer(scene) => return None,
        false => Point::OffersSacrifice(scene.mover(), Retort::of(scene.line, scene.prober)),
    };
    Some(point.idea(weight, squares))
}

/// Whether the piece can be taken in some way that does not lose as much to the very next capture.
pub fn is_real_offer(scene: &Scene) -> bool {
    let takes =
        scene.after.legal_moves().into_iter().filter(|mv| mv.is_capture() && mv.to() == scene.to);
    let stake = PAWN_SEE * (points(scene.role) - scene.before.victim(scene.mv).map_or(0, points));
    let is_kept = |taken: Position| {
        !taken.legal_moves().iter().any(|&mv| mv.is_capture() && taken.see_at_least(mv, stake))
    };
    takes.map(|mv| scene.after.after(mv)).any(is_kept)
}

/// The move is sound though it lets another piece be taken for less than it is worth.
pub fn leaves_piece_to_be_taken(scene: &Scene) -> Option<Idea> {
    let reply = scene.reply().filter(|reply| reply.is_capture() && !scene.is_taken())?;
    let (role, end) = (scene.after.role_on(reply.to()), scene.line.end_of_exchange(2));
    let given = lead(&scene.before, scene.us) - lead(&scene.line.positions()[end], scene.us);
    let is_sound = !scene.is_doubtful() && scene.line.score >= 0;
    // Of two attacked pieces, one is lost whatever the mover does.
    let had_choice = passed(&scene.before).is_some_and(|late| winning_captures(&late).len() <= 1);
    let taker = (end > 2).then(|| scene.after.mover(reply));
    (given > 1 && is_sound && had_choice && !scene.mv.is_capture() && stays_behind(scene)).then(
        || Point::Sacrifices(role, taker, purpose(scene)).idea(STRONG, [reply.to(), scene.to]),
    )
}

fn stays_behind(scene: &Scene) -> bool {
    let positions = scene.line.positions();
    let mut later = positions.iter().take(PAWN_PLIES + 1).skip(2);
    positions.len() > 3 && later.all(|later| lead(later, scene.us) < lead(&scene.before, scene.us))
}

fn purpose(scene: &Scene) -> Purpose {
    let king = scene.before.king(!scene.us);
    let takes_cover = pawn_cover(&scene.before, !scene.us).contains(scene.to);
    let draws_king = scene.settled.king(!scene.us) != king;
    if mate_in_plies(scene.line.score).is_some() {
        Purpose::Mate
    } else if DrawnLine::forced(scene.line).is_some() {
        Purpose::Draw
    } else if (takes_cover || draws_king) && has_queen(&scene.settled, scene.us) {
        Purpose::ExposedKing
    } else if !stays_behind(scene) {
        Purpose::Material
    } else {
        Purpose::Play
    }
}
