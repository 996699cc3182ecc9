//! How a move deals with what the opponent threatens.

use super::{threats::short_win, *};

/// What the opponent would have won after a pass no longer works.
pub fn meets_threat(scene: &Scene) -> Option<Claim> {
    require(!scene.is_recapture())?;
    let line = scene.if_we_passed()?;
    let is_real = line.score + scene.line.score >= LEAST_THREAT;
    // Against an attacked piece, the threat is the capture, whatever the line puts in first.
    let is_attacked = scene.before.is_en_prise(scene.from);
    let is_main = |won: &ForcedLine| !is_attacked || won.is_mate() || won.moves.len() == 1;
    let searched = short_win(line).filter(|won| is_real && is_main(won) && is_parried(scene, won));
    let mut in_view = winning_captures(line.start.position()).into_iter();
    let seen = in_view.find(|capture| !can_be_won(&scene.after, capture.to()));
    let moves = searched.as_ref().map(ForcedLine::plain_moves).or(seen.map(|mv| vec![mv]))?;
    let (threat, target) = (moves[0], moves[0].to());
    let is_escape = target == scene.from && threat.is_capture();
    // A check only puts the threat off, and taking the attacker is an exchange.
    let is_put_off = scene.after.in_check() || [threat.from(), target].contains(&scene.to);
    require(if is_escape { scene.stays() } else { !is_put_off })?;
    let (played, victim) = (Played::new(&line.start, threat), Placed::on(&scene.before, target));
    let defenders = |position: &Position| backers(position, target, scene.us).count();
    let is_plain = threat.is_capture() && moves.len() <= 3;
    let is_serious =
        threat.to().distance(scene.before.king(scene.us)) == 1 || victim.role != Role::Pawn;
    let wins_piece = searched.as_ref().is_some_and(|won| won.points() > 1);
    let point = match searched {
        Some(won) if won.is_mate() => StopsMate(played),
        _ if is_escape => Rescues(victim),
        _ if is_plain && between(threat.from(), target).contains(scene.to) => Shields(victim),
        _ if is_plain && defenders(&scene.after) > defenders(&scene.before) => Defends(victim),
        _ if scene.reply() == Some(threat) => return None,
        _ => MeetsThreat(played),
    };
    let is_grave = wins_piece && matches!(point, MeetsThreat(_));
    let claim = scene.claim(point, [target, moves[moves.len() - 1].to(), threat.from()]);
    Some(claim.after_pass(moves).used_if(is_grave).slight_if(!is_real && !is_serious))
}

/// Whether the threatened move is now illegal, or no longer works.
fn is_parried(scene: &Scene, threat: &ForcedLine) -> bool {
    let tries = same_move(&scene.after, threat.moves[0].mv);
    scene.prober.among(&scene.game_after(&[scene.mv]), tries.as_slice()).is_none_or(|tried| {
        let wins_less = short_win(&tried).is_none_or(|still| 2 * still.points() < threat.points());
        wins_less && (threat.is_mate() || tried.score + scene.line.score <= ABOUT_AS_GOOD)
    })
}

/// Every legal move does this, so it is no credit to a bad one.
pub fn answers_check(scene: &Scene) -> Option<Claim> {
    let king = scene.before.king(scene.us);
    let checker = scene.before.attackers_of(king, !scene.us).first()?;
    let point = match scene.victim() {
        Some(victim) if victim.square == checker => TakesChecker(victim),
        _ if scene.role == Role::King => LeavesCheck,
        _ => BlocksCheck,
    };
    (!scene.is_doubtful() && !scene.is_recapture()).then(|| scene.claim(point, [king, checker]))
}

/// Adds a defender to something that is attacked but not yet in danger, or that had none.
pub fn protects(scene: &Scene) -> Option<Claim> {
    let (before, after, us) = (&scene.before, &scene.after, scene.us);
    let newly = after.attacks_from(scene.to) & !before.attacks_from(scene.from);
    let guarded = newly & before.by_color(us).without(scene.from) & !after.by_role(Role::King);
    let count = |square, side| before.attackers_of(square, side).count();
    let wanting = guarded.into_iter().filter(|&square| count(square, us) <= count(square, !us));
    let square = wanting.max_by_key(|&square| count(square, !us))?;
    require(scene.stays() && scene.is_quiet() && !before.is_en_prise(square))?;
    let claim = scene.claim(Protects(Placed::on(after, square)), [square]);
    Some(claim.faint_if(count(square, !us) == 0))
}
