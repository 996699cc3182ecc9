//! Bringing the pieces out, and castling.

use shakmaty::{Color, Role};

use crate::{
    explain::{
        features::*,
        ideas::{idea::*, point::*, scene::Scene},
    },
    position::Position,
};

/// After this move, or with less than this in pieces a side, the opening is over.
const LAST_OPENING_MOVE: u32 = 20;
const OPENING_PIECES: i32 = 22;
/// What happens within this many plies is put down to the move.
const SOON: usize = 5;

fn is_opening(scene: &Scene) -> bool {
    scene.line.start.move_number() <= LAST_OPENING_MOVE
        && scene.before.material().piece_points(scene.us) >= OPENING_PIECES
}

pub fn castles(scene: &Scene) -> Option<Idea> {
    let is_safe = || !scene.is_doubtful() || pawn_cover(&scene.after, scene.us).more_than_one();
    (scene.mv.is_castle() && is_safe())
        .then(|| Point::Castles.idea(STRONG, [scene.to, scene.from, scene.mv.castled_squares().1]))
}

fn can_castle(position: &Position, side: Color) -> bool {
    position.castling_rooks().intersects(position.by_color(side))
}

pub fn gives_up_castling(scene: &Scene) -> Option<Idea> {
    let (before, us) = (&scene.before, scene.us);
    let gives_up = can_castle(before, us) && !can_castle(&scene.after, us) && !scene.mv.is_castle();
    let weight = if has_queen(&scene.settled, !us) { URGENT } else { SLIGHT };
    (gives_up && !is_endgame(before))
        .then(|| Point::GivesUpCastling.idea(weight, [scene.from, scene.to]))
}

/// The line has a check that makes the king move.
pub fn loses_castling(scene: &Scene) -> Option<Idea> {
    let (before, us) = (&scene.before, scene.us);
    if !scene.is_doubtful() || !can_castle(&scene.after, us) || is_endgame(before) {
        return None;
    }
    let positions = scene.line.positions();
    let ply = positions.iter().take(SOON + 1).position(|later| !can_castle(later, us))?;
    let forcing = scene.line.played()[ply - 2];
    (positions[ply - 1].in_check() && positions[ply].king(us) != before.king(us))
        .then(|| Point::LosesCastlingTo(forcing).idea(CLEAR, [before.king(us), forcing.mv.to()]))
}

pub fn develops(scene: &Scene) -> Option<Idea> {
    let (before, after, us) = (&scene.before, &scene.after, scene.us);
    let squares = [scene.to, scene.from];
    let are_connected = |position: &Position| {
        let rooks = position.pieces(us, Role::Rook) & shakmaty::Bitboard::from_rank(us.backrank());
        rooks.into_iter().any(|rook| position.attacks_from(rook).intersects(rooks))
    };
    if !scene.stays() || scene.mv.is_castle() || is_endgame(before) {
        None
    } else if undeveloped(before, us).contains(scene.from) && scene.rank(scene.to) > 1 {
        Some(Point::Develops(scene.role).idea(CLEAR + SHADE / 2, squares))
    } else if !is_opening(scene) {
        None
    } else if are_connected(after) && !are_connected(before) && scene.role != Role::Rook {
        Some(Point::ConnectsRooks.idea(FAIR, squares))
    } else if scene.role == Role::Rook
        && scene.rank(scene.to) == 1
        && Sector::of(scene.to) == Sector::Centre
    {
        (Sector::of(scene.from) != Sector::Centre)
            .then(|| Point::CentralisesRook.idea(FAIR - SHADE, squares))
    } else {
        let gain = |&bishop: &_| {
            free_squares(after, bishop).count() as i32 - free_squares(before, bishop).count() as i32
        };
        let bishops =
            undeveloped(after, us) & undeveloped(before, us) & after.by_role(Role::Bishop);
        let bishop = bishops.into_iter().max_by_key(gain).filter(|bishop| gain(bishop) >= 2)?;
        let weight =
            if free_squares(before, bishop).is_empty() { FAIR + SHADE } else { FAIR - SHADE };
        Some(
            Point::OpensWayFor(Placed::on(after, bishop))
                .idea(weight, [bishop, scene.to, scene.from]),
        )
    }
}

pub fn loses_time(scene: &Scene) -> Option<Idea> {
    let (before, us) = (&scene.before, scene.us);
    let waiting = undeveloped(before, us).count();
    let is_minor = minor_pieces(before, us).contains(scene.from);
    let is_out = scene.rank(scene.from) > 1;
    let (point, weight) = if !is_opening(scene) || scene.mv.is_capture() || before.in_check() {
        return None;
    } else if is_out && undeveloped(&scene.after, us).contains(scene.to) {
        (Point::GoesHome(scene.role), STRONG)
    } else if before.is_en_prise(scene.from) || waiting < 2 {
        return None;
    } else if scene.role == Role::Queen && !is_out && scene.rank(scene.to) > 2 {
        (Point::BringsQueenOutEarly, if waiting > 2 { STRONG } else { FAIR })
    } else if is_out && (is_minor || scene.role == Role::Queen) {
        (Point::MovesTwice(scene.role), CLEAR - SHADE)
    } else {
        return None;
    };
    Some(point.idea(weight, [scene.to, scene.from]))
}
