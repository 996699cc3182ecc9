//! How a move deals with what the opponent threatens.

use shakmaty::{Role, Square, attacks};

use crate::{
    explain::{
        features::*,
        ideas::detect::threats::{LEAST_THREAT, short_win, weight_of_win},
        ideas::{idea::*, point::*, scene::Scene},
        lines::ForcedLine,
    },
    notation::Played,
    position::{Move, Position},
};

/// A threat is met if carrying it out now gains the opponent no more centipawns than this.
const HARMLESS: i32 = 40;

/// What the opponent would have won after a pass.
fn threatened(scene: &Scene) -> Option<ForcedLine> {
    short_win(scene, scene.if_we_passed()?)
}

pub fn meets_threat(scene: &Scene) -> Option<Idea> {
    if scene.is_recapture() {
        return None;
    }
    let line = scene.if_we_passed()?;
    let is_real = line.score + scene.line.score >= LEAST_THREAT;
    let forced = is_real.then(|| threatened(scene)).flatten();
    let in_view = winning_captures(line.start.position());
    let searched = forced.as_ref().filter(|forced| is_parried(scene, forced));
    let (threat, weight) = match searched {
        Some(forced) => (forced.moves[0].mv, weight_of_win(forced) + SHADE),
        None => {
            let is_met = |capture: &Move| {
                !winning_captures(&scene.after).iter().any(|still| still.to() == capture.to())
            };
            (in_view.into_iter().find(is_met)?, if is_real { CLEAR } else { FAIR })
        }
    };
    let (target, played) = (threat.to(), Played::new(&line.start, threat));
    let is_escape = target == scene.from && threat.is_capture();
    // A check only puts the threat off, and taking the attacker is an exchange.
    if scene.after.in_check() && !is_escape
        || [threat.from(), threat.to()].contains(&scene.to)
        || is_escape && !scene.stays()
    {
        return None;
    }
    let defenders = |position: &Position| position.attackers_of(target, scene.us).count();
    let victim = Placed::on(&scene.before, target);
    let is_plain = threat.is_capture() && searched.is_none_or(|forced| forced.moves.len() <= 3);
    let point = match searched {
        Some(forced) if forced.is_mate() => Point::StopsMate(played),
        _ if is_escape => Point::Rescues(victim),
        _ if is_plain && attacks::between(threat.from(), target).contains(scene.to) => {
            Point::Shields(victim)
        }
        _ if is_plain && defenders(&scene.after) > defenders(&scene.before) => {
            Point::Defends(victim)
        }
        _ => Point::MeetsThreat(played),
    };
    // Any move of an attacked piece saves it, so that says less about where it went.
    let weight = match point {
        Point::Rescues(Placed { role: Role::Pawn, .. }) => weight / 2,
        Point::Rescues(_) => weight - 2 * SHADE,
        _ => weight,
    };
    let end = searched.and_then(|forced| forced.moves.last()).map(|last| last.mv.to());
    Some(point.idea(weight, [target].into_iter().chain(end).chain([scene.to, threat.from()])))
}

/// Whether the threatened move is now illegal, or no longer works.
fn is_parried(scene: &Scene, threatened: &ForcedLine) -> bool {
    let threat = threatened.moves[0].mv;
    let is_still_there = |mv: &Move| (mv.from(), mv.to()) == (threat.from(), threat.to());
    let tries: Vec<Move> = scene.after.legal_moves().into_iter().filter(is_still_there).collect();
    let tried = scene.prober.among(&scene.line.start.after(&[scene.mv]), &tries);
    tried.is_none_or(|tried| {
        let wins_less =
            short_win(scene, &tried).is_none_or(|still| 2 * still.points() < threatened.points());
        wins_less && (threatened.is_mate() || tried.score + scene.line.score <= HARMLESS)
    })
}

pub fn answers_check(scene: &Scene) -> Option<Idea> {
    let king = scene.before.king(scene.us);
    let checker = scene.before.attackers_of(king, !scene.us).first()?;
    let point = match scene.victim() {
        _ if scene.is_recapture() => return None,
        Some(victim) if victim.square == checker => Point::TakesChecker(victim),
        _ if scene.role == Role::King => Point::LeavesCheck,
        _ => Point::BlocksCheck,
    };
    Some(point.idea(STRONG, [king, checker, scene.to]))
}

/// The opponent's answer was threatened before, or has lost its guard or its screen, or simply takes the piece.
pub fn fails_to_defend(scene: &Scene) -> Option<Idea> {
    let reply = scene.reply().filter(|_| scene.is_doubtful())?;
    let (played, target) = (scene.line.played()[1], reply.to());
    let loses = ForcedLine::of(scene.line, 1);
    let end = loses.iter().flat_map(|forced| forced.moves.last()).map(|last| last.mv.to());
    let squares: Vec<_> = [target].into_iter().chain(end).chain([reply.from()]).collect();
    let weight = if loses.is_some() { URGENT } else { CLEAR };
    let was_wanted = scene.if_we_passed().is_some_and(|line| line.moves.first() == Some(&reply));
    let in_view = passed(&scene.before).map_or_else(Vec::new, |late| winning_captures(&late));
    let was_threat = match loses {
        None if reply.is_capture() => was_wanted && scene.after.see_at_least(reply, 1),
        None => was_wanted && threatened(scene).is_some(),
        Some(_) => {
            in_view.iter().any(|capture| capture.to() == target)
                || threatened(scene)
                    .is_some_and(|threat| was_wanted || threat.moves[0].mv.to() == target)
        }
    };
    // The opponent may put in another move before taking.
    let falls_later = |&square: &Square| {
        let mut captures = loses.iter().flat_map(|forced| forced.moves.iter().step_by(2));
        scene.after.by_color(scene.us).contains(square)
            && scene.after.role_on(square) != Role::Pawn
            && captures.any(|played| played.mv.is_capture() && played.mv.to() == square)
    };
    let was_guard = scene.before.attacks_from(scene.from).contains(target)
        && !scene.after.attacks_from(scene.to).contains(target)
        && (scene.role != Role::Pawn || !scene.mv.is_capture());
    let point = if scene.is_taken() {
        let is_lost = loses.is_some()
            && !scene.mv.is_capture()
            && !scene.after.in_check()
            && scene.after.is_en_prise(scene.to);
        is_lost.then(|| Point::Hangs(scene.mover()))?
    } else if was_threat && (loses.is_some() || !scene.mv.is_capture()) {
        Point::IgnoresThreat(played)
    } else if let Some(square) = in_view.iter().map(|capture| capture.to()).find(falls_later) {
        let point = Point::IgnoresAttackOn(Placed::on(&scene.after, square));
        return Some(point.idea(weight, [square]));
    } else if loses.is_some()
        && reply.is_capture()
        && attacks::between(reply.from(), target).contains(scene.from)
    {
        Point::Uncovers(Placed::on(&scene.after, target))
    } else if let Some(guard) =
        cut_off(scene, target).filter(|_| loses.is_some() && reply.is_capture())
    {
        Point::CutsOff(guard, target)
    } else {
        (was_guard && loses.is_some()).then_some(Point::StopsGuarding(target))?
    };
    Some(point.idea(weight, squares))
}

/// The mover's own piece that guarded `target`, and whose line it now blocks.
fn cut_off(scene: &Scene, target: Square) -> Option<Role> {
    let mut guards = scene.before.attackers_of(target, scene.us).without(scene.from).into_iter();
    let guard = guards.find(|&guard| attacks::between(guard, target).contains(scene.to))?;
    (!scene.after.attacks_from(scene.to).contains(target)).then(|| scene.before.role_on(guard))
}

/// Adds a defender to something that is attacked but not yet in danger, or that had none.
pub fn protects(scene: &Scene) -> Option<Idea> {
    let (before, after, us) = (&scene.before, &scene.after, scene.us);
    let newly = after.attacks_from(scene.to) & !before.attacks_from(scene.from);
    let guarded = newly & before.by_color(us).without(scene.from) & !after.by_role(Role::King);
    let is_attacked = |square| after.attackers_of(square, !us).any();
    let is_wanting = |&square: &_| {
        before.attackers_of(square, us).count() <= before.attackers_of(square, !us).count()
    };
    let square =
        guarded.into_iter().filter(is_wanting).max_by_key(|&square| is_attacked(square))?;
    let weight = if is_attacked(square) { SLIGHT + SHADE } else { FAINT };
    (scene.stays() && !scene.mv.is_castle() && !before.is_en_prise(square))
        .then(|| Point::Protects(Placed::on(after, square)).idea(weight, [square, scene.to]))
}
