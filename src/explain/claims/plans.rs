//! What a quiet move makes possible, found by giving the mover free moves.

use super::{Feature::*, worth::*, *};

/// A free move is worth about this many centipawns, unless it carries out a threat.
pub const FREE_MOVE: i32 = 50;
/// A plan is carried out within this many of the mover's moves.
const HORIZON: usize = 4;
/// So many of the moves that are made possible are searched.
const MOST_TRIED: usize = 4;
/// The plies of a plan of three moves.
const LONGEST_PLAN: usize = 5;

/// The main thing that the last of some free moves from the scene's position does, and its worth.
fn aim(scene: &Scene, moves: &[Move]) -> Option<(Claim, i32)> {
    use Theme::*;
    let line = Variation { moves: moves.to_vec(), ..scene.line.clone() };
    let last = Scene::at(&line, moves.len() - 1, Source::Own, scene.prober)?;
    let is_at_home = Sector::of(last.to) == Sector::of(scene.after.king(scene.us));
    let weigh = |claim: Claim| {
        let theme = claim.point.theme();
        let is_routine = matches!(theme, Development | Castling | Threat | KingSafety | OpenLine);
        let is_loosening = is_at_home && matches!(theme, PawnStorm | Space);
        let claim = Claim { ply: 0, ..claim };
        let worth = claim.worth() / (1 + i32::from(is_routine || is_loosening));
        (claim, worth)
    };
    seen(&last).into_iter().filter(Claim::helps).map(weigh).min_by_key(|(_, worth)| -worth)
}

/// The same, if it is worth telling.
fn clear_aim(scene: &Scene, moves: &[Move]) -> Option<Box<Point>> {
    aim(scene, moves).filter(|&(_, worth)| worth >= FAIR).map(|(aim, _)| Box::new(aim.point))
}

/// The merit of a quiet move as a sequel, if it is the scene's move that makes it possible.
fn merit(scene: &Scene, again: &Position, mv: Move) -> Option<i32> {
    require(!mv.is_noisy() && again.see_at_least(mv, 0))?;
    let (before, us, aim) = (&scene.before, scene.us, aim(scene, &[scene.mv, Move::NONE, mv]));
    let guards = |position: &Position, side| position.attackers_of(mv.to(), side).count();
    let is_backed = guards(again, us) > guards(before, us) && guards(again, !us) > 0;
    let is_pair = |point: &Point| matches!(point, Changes(_, Battery(_) | DoubledOn(_)));
    let joins = aim.iter().any(|(aim, _)| is_pair(&aim.point) && aim.squares.contains(&scene.to));
    let goes_on = mv.to() != scene.from && !is_safe(before, Move::new(scene.from, mv.to(), false));
    require(match mv.from() == scene.to {
        true => scene.is_piece_move() && goes_on,
        false => !is_safe(before, mv) || joins || is_backed && again.mover(mv) == Role::Pawn,
    })?;
    let is_in_line = scene.line.every_other(2).take(HORIZON).any(|later| later == mv);
    Some(aim.map_or(0, |(_, worth)| worth) + if is_in_line { ASIDE } else { 0 })
}

/// The sequels of the piece itself, or those of the others, the best first. Each has its merit,
/// less what it falls short of the best use of a free move.
fn sequels(scene: &Scene, is_route: bool) -> Option<Vec<(Move, i32)>> {
    require(scene.is_quiet() && !scene.before.in_check())?;
    let again = passed(&scene.after).filter(|_| scene.stays())?;
    let moves = again.legal_moves().into_iter().filter(|mv| (mv.from() == scene.to) == is_route);
    let mut found = Vec::from_iter(moves.filter_map(|mv| Some((mv, merit(scene, &again, mv)?))));
    found.retain(|&(_, merit)| merit >= ASIDE / 2);
    found.sort_by_key(|(_, merit)| -merit);
    found.truncate(MOST_TRIED);
    let free = found.first().and_then(|_| scene.if_they_passed())?;
    let moves = Vec::from_iter(found.iter().map(|&(mv, _)| mv));
    let usual = free.score.min(scene.line.score + FREE_MOVE);
    for line in scene.prober.search(&free.start, moves.len(), &moves) {
        let (_, merit) = found.iter_mut().find(|(mv, _)| line.moves.first() == Some(mv))?;
        *merit -= (usual - line.score).max(0) / 2;
    }
    found.sort_by_key(|(_, merit)| -merit);
    Some(found.into_iter().filter(|&(_, merit)| merit > 0).collect())
}

/// What the move lets other pieces do, and where the piece itself goes next.
pub fn preparation(scene: &Scene) -> Vec<Claim> {
    let [others, routes] = [false, true].map(|own| sequels(scene, own).into_iter().flatten());
    let route = routes.take(1).map(|(mv, merit)| heads_for(scene, mv, merit));
    others.take(2).map(|(mv, merit)| prepares(scene, mv, merit)).chain(route).collect()
}

fn prepares(scene: &Scene, mv: Move, merit: i32) -> Claim {
    let moves = [scene.mv, Move::NONE, mv];
    let point = Prepares(Played::new(&scene.game_after(&moves[..2]), mv), clear_aim(scene, &moves));
    let goal = if mv.is_castle() { mv.castled_squares().0 } else { mv.to() };
    // A piece that comes out has a plainer point.
    let merit = merit / (1 + i32::from(undeveloped(&scene.before, scene.us).contains(scene.from)));
    scene.claim(point, [goal, mv.from()]).proved_by(moves).with(Evidence::of(merit))
}

fn heads_for(scene: &Scene, mv: Move, merit: i32) -> Claim {
    let mut moves = vec![scene.mv, Move::NONE, mv];
    // A knight's journey may take one more move.
    let there = passed(scene.game_after(&moves).position()).filter(|_| scene.role == Role::Knight);
    let next = scene.line.every_other(2).take(HORIZON).find(|next| next.from() == mv.to());
    let next = next.filter(|next| !next.is_capture() && next.to() != scene.to);
    let next = next.filter(|&next| there.is_some_and(|there| is_safe(&there, next)));
    moves.extend(next.into_iter().flat_map(|next| [Move::NONE, next]));
    let route = Vec::from_iter(moves.iter().skip(2).step_by(2).map(|step| step.to()));
    // A knight's step back and a rook's lift have no other point, and a queen can always go on.
    let [from, by, to] = [scene.from, scene.to, mv.to()].map(|square| scene.rank(square));
    let merit = match scene.role {
        Role::Knight if by <= from && to > by => merit + MINOR,
        Role::Rook if by == 3 => merit + ASIDE,
        role => merit / if role == Role::Queen { 3 } else { 2 },
    };
    let point = HeadsFor(scene.role, route.clone(), clear_aim(scene, &moves));
    scene.claim(point, route.into_iter().rev()).proved_by(moves).with(Evidence::of(merit))
}

/// The first move of the best `line`, and the quiet moves that would follow it if the opponent
/// passed, with what the last achieves. None where the position is too sharp for a plan.
pub fn plan(line: &Variation, prober: &Prober) -> Option<(Vec<Played>, Option<Box<Point>>)> {
    let scene = Scene::at(line, 0, Source::Own, prober)?;
    require(!scene.mv.is_capture() && scene.stays() && !scene.before.in_check())?;
    let prepared = preparation(&scene).into_iter().find(|claim| claim.worth() >= CLEAR);
    let mut moves = prepared.map_or(vec![scene.mv], |claim| claim.line);
    let next = |moves: &[Move]| {
        let lacks_aim = || moves.len() < LONGEST_PLAN && clear_aim(&scene, moves).is_none();
        require(moves.len() == 1 || lacks_aim())?;
        let again = passed(scene.game_after(moves).position())?;
        let mut steps = again.legal_moves();
        steps.retain(|&mut mv| !mv.is_noisy() && !again.gives_check(mv) && is_safe(&again, mv));
        steps.retain(|mv| !moves.iter().any(|old| (old.from(), old.to()) == (mv.to(), mv.from())));
        // What also comes up against real defence is preferred.
        let in_line = line.every_other(2).take(HORIZON).find(|mv| steps.contains(mv));
        steps.retain(|mv| in_line.is_none_or(|only| only == *mv));
        let found = prober.among(&scene.game_after(moves).after(&[Move::NONE]), &steps)?;
        found.moves.first().copied().filter(|_| found.score >= line.score - ABOUT_AS_GOOD)
    };
    while let Some(step) = next(&moves) {
        moves.extend([Move::NONE, step]);
    }
    let aim = clear_aim(&scene, &moves);
    (moves.len() > 1).then(|| (Variation { moves, ..line.clone() }.played(), aim))
}
