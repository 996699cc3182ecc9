//! Development, and the activity of the piece that moves.

use super::*;

/// After this move, or with less than this in pieces a side, the opening is over.
const LAST_OPENING_MOVE: u32 = 20;
const OPENING_PIECES: i32 = 22;
/// A post is clearly better, and far better, at these multiples of another.
const BETTER: f64 = 1.15;
const FAR_BETTER: f64 = 1.5;

pub fn develops(scene: &Scene) -> Option<Claim> {
    let (before, after, us) = (&scene.before, &scene.after, scene.us);
    if scene.mv.is_castle() {
        require(scene.loss < Verdict::Inaccuracy.least_loss())?;
        return Some(scene.claim(Castles, [scene.to, scene.from, scene.mv.castled_squares().1]));
    }
    require(scene.stays() && !is_endgame(before))?;
    if undeveloped(before, us).contains(scene.from) && scene.rank(scene.to) > 1 {
        return Some(scene.of_move(Develops(scene.role)));
    }
    let count = |position, bishop| free_squares(position, bishop).count();
    let bishops = undeveloped(after, us) & undeveloped(before, us) & after.by_role(Role::Bishop);
    let bishop = bishops.into_iter().find(|&at| count(after, at) >= count(before, at) + 2)?;
    let claim = scene.claim(OpensWayFor(Placed::on(after, bishop)), [bishop, scene.from]);
    Some(claim.slight_if(count(before, bishop) > 0))
}

pub fn loses_time(scene: &Scene) -> Option<Claim> {
    let (before, us, role) = (&scene.before, scene.us, scene.role);
    require(scene.line.start.move_number() <= LAST_OPENING_MOVE)?;
    require(before.material().piece_points(us) >= OPENING_PIECES)?;
    require(scene.is_piece_move() && role != Role::Rook)?;
    require(!scene.mv.is_capture() && !before.in_check())?;
    let (waiting, is_out) = (undeveloped(before, us).count(), scene.rank(scene.from) > 1);
    if is_out && undeveloped(&scene.after, us).contains(scene.to) {
        return Some(scene.of_move(GoesHome(role)));
    }
    require(waiting >= 2 && !before.is_en_prise(scene.from))?;
    let is_early = role == Role::Queen && scene.rank(scene.to) > 2;
    let early = is_early.then(|| scene.of_move(BringsQueenOutEarly).slight_if(waiting == 2));
    if is_out { Some(scene.of_move(MovesTwice(role))) } else { early }
}

pub fn centralises(scene: &Scene) -> Option<Claim> {
    require(Bitboard::CENTER.contains(scene.to) && !Bitboard::CENTER.contains(scene.from))?;
    require(scene.is_piece_move() && scene.role != Role::Rook && !scene.mv.is_capture())?;
    scene.stays().then(|| scene.of_move(Centralises(scene.role)))
}

pub fn activity(scene: &Scene) -> Option<Claim> {
    require(scene.is_piece_move() && !scene.mv.is_capture() && scene.stays())?;
    let is_at_home = undeveloped(&scene.before, scene.us).contains(scene.from);
    require(!is_at_home || is_endgame(&scene.before))?;
    let places = [(&scene.before, scene.from), (&scene.after, scene.to)];
    let [was, is] = places.map(|(position, square)| post(&scene.prober.fitness, position, square));
    // A player counts squares, and would not believe what goes against the count.
    let [had, has] = places.map(|(position, square)| free_squares(position, square).count());
    let is_forward = scene.rank(scene.to) > scene.rank(scene.from);
    let claim = if is > was && (has > had || is_forward) {
        scene.of_move(Activates(scene.role)).used_if(is > was * FAR_BETTER)
    } else {
        require(was > is * BETTER && has < had && !is_forward && !scene.after.in_check())?;
        let claim = scene.of_move(BecomesPassive(scene.role)).used_if(was > is * FAR_BETTER);
        claim.slight_if(scene.before.is_en_prise(scene.from))
    };
    // A queen's activity swings with every move.
    Some(claim.slight_if(scene.role == Role::Queen).faint_if((was..was * BETTER).contains(&is)))
}
