//! What a mistake changed. Its refutation is replayed without it, and fails there by some defence:
//! the cause is what the move did to that defence.

mod blow;

use blow::{Blow, Suspect};

use super::*;

/// The opponent's moves are looked at for this many plies after the first that matters.
const FURTHEST: usize = 4;
/// A chance is spoilt only if it was worth this many centipawns.
const LEAST_CHANCE: i32 = 150;

pub fn cause(scene: &Scene, comparison: &Comparison) -> Option<Claim> {
    // Where the line does not take back, the cause may lie in what would happen if it did.
    in_line(scene, comparison).or_else(|| {
        let rest = scene.line.onward(2).filter(|_| scene.line.moves[1].is_capture())?;
        let retorts = Retort::all(&rest, scene.line.moves[1].to(), scene.prober)?;
        let moves = scene.first(2).chain(retorts[0].line()).collect();
        let taken = Comparison { played: Variation { moves, ..scene.line.clone() }, ..*comparison };
        in_line(&Scene::at(&taken.played, 0, Source::Own, scene.prober)?, &taken)
    })
}

fn in_line(scene: &Scene, comparison: &Comparison) -> Option<Claim> {
    let (line, before, played) = (&scene.line, &scene.before, scene.line.played());
    let (loss, loses) = (comparison.best.score - line.score, outcome::gains(comparison, 1).pop());
    let loses = loses.filter(ForcedLine::is_direct);
    let causes = |claim: Claim, ply: usize, stake| claim.with(Evidence::Causes(played[ply], stake));
    if let Some(claim) = lost_on_the_spot(scene, loses.is_some()) {
        return Some(causes(claim, 1, loss));
    }
    // An even recapture or a step out of check is forced, so the refutation starts after it.
    let is_evasion = scene.after.in_check() && !scene.reply()?.is_capture();
    let is_trade = scene.is_taken() && (scene.mv.is_capture() || scene.profit() == 0);
    let first = if is_evasion || is_trade { line.end_of_exchange(2) | 1 } else { 1 };
    let (blow, better) = (*line.moves.get(first)?, *comparison.best.moves.first()?);
    let replay = |instead: Move| scene.prober.test(&scene.game_after(&[instead]), blow);
    let after_pass = passed(before).and_then(|_| replay(Move::NONE));
    // A piece that steps into the blow has ignored nothing, though the blow was there before.
    let hits_mover = || scene.after.after(blow).attacks_from(blow.to()).contains(scene.to);
    let falls = line.moves.get(3).is_some_and(|next| next.to() == scene.to) && !scene.is_taken();
    let is_old = first == 1 && !falls && !(before.is_en_prise(scene.from) && hits_mover());
    let threat = || ignored_threat(scene, loses.as_ref()?, after_pass.as_ref().filter(|_| is_old)?);
    if let Some(claim) = ignored_attack(scene, better, loses.as_ref()).or_else(threat) {
        return Some(causes(claim, 1, loss));
    }
    // Where the mover had to act, a pass would lose for other reasons.
    let had_to_act = scene.had_to_act() || scene.mv.is_capture();
    let replayed = if had_to_act { replay(better) } else { after_pass };
    let stake = replayed.as_ref().map_or(loss, |other| (-line.score - other.score).min(loss));

    let defence = Vec::from_iter(replayed.iter().flat_map(|other| other.every_other(1).take(2)));
    let end = loses.as_ref().map_or(0, |loses| loses.moves.len()).max(first + 2);
    let plies = (first..line.moves.len().min(end.min(first + FURTHEST) + 1)).step_by(2);
    let plies = plies.filter(|&ply| ply == first || played[ply].mv.to() != played[ply - 1].mv.to());
    let suspects = |ply| Blow::at(scene, ply, loses.as_ref(), &defence).suspects(ply);
    let is_sharp = |ply: usize| loses.is_some() || played[ply].san.suffix.is_some();
    let is_first = |ply| ply == first && (first == 1 || is_forcing(&played[ply]));
    // A blow that was good anyway still gains time on a piece that comes into its way.
    let matters = |one: &Suspect| stake >= ABOUT_AS_GOOD || matches!(one.point, InvitesAttack(_));
    let is_likely = |one: &Suspect| is_first(one.ply) || one.is_confirmed && is_sharp(one.ply);
    let likely = plies.flat_map(suspects).filter(is_likely).filter(matters);
    let found = likely.min_by_key(|one| (!one.is_confirmed, one.ply))?;
    let stake = if loses.is_some() { stake } else { worth::URGENT };
    let shown = line.end_of_exchange(found.ply + 1).max(loses.map_or(0, |won| won.moves.len() + 1));
    let claim = scene.claim(found.point, [found.square, line.moves[found.ply].to(), scene.from]);
    Some(causes(claim.proved_by(scene.first(shown)), found.ply, stake))
}

/// The piece that moved is lost in the exchange on its square.
fn lost_on_the_spot(scene: &Scene, loses: bool) -> Option<Claim> {
    let (before, after, us, to) = (&scene.before, &scene.after, scene.us, scene.to);
    require(scene.is_taken() && lead(&scene.settled, us) < lead(before, us))?;
    require(!before.see_at_least(scene.mv, 0) && (loses || sacrifice::stays_behind(scene)))?;
    let taker = Placed::on(after, scene.reply()?.from());
    let is_count = after.attackers_of(to, us).any() && points(taker.role) >= points(scene.role);
    let guards = after.legal_moves().into_iter().filter(|mv| mv.to() == to).map(Move::from);
    let guards = Bitboard::from_iter(guards).into_iter().map(|guard| Placed::on(after, guard));
    let is_at_king = after.in_check() || pawn_cover(before, !us).contains(to);
    let point = match before.victim(scene.mv) {
        Some(victim) if is_at_king => GivesTooMuch(scene.role, Some(victim)),
        None if !is_count => Hangs(scene.mover(), taker),
        _ => Miscounts(to, guards.collect()),
    };
    let claim = scene.claim(point, [to, taker.square]);
    Some(claim.proved_by(scene.first(scene.line.end_of_exchange(1))))
}

/// The refutation takes what was attacked already. A pawn counts only if the `better` move saves it.
fn ignored_attack(scene: &Scene, better: Move, won: Option<&ForcedLine>) -> Option<Claim> {
    let (before, points) = (&scene.before, won.map_or(0, ForcedLine::points));
    let hangs = |at: &Position, prize| match passed(at) {
        None => at.by_color(scene.us).contains(prize) && at.is_en_prise(prize),
        Some(late) => can_be_won(if at.turn() == scene.us { &late } else { at }, prize),
    };
    let mut takes = scene.line.every_other(1).zip([1, 3]).take(1 + usize::from(points > 0));
    let (mv, ply) = takes.find(|(mv, _)| hangs(before, mv.to()) && hangs(&scene.after, mv.to()))?;
    let is_lost = can_be_won(&before.after(better), mv.to());
    require(match before.worth(mv.to()) {
        _ if is_lost && before.in_check() => false,
        1 => points <= 1 && !is_lost,
        worth => {
            (1..2 * worth).contains(&points) || ply == 1 && won.is_some_and(ForcedLine::is_mate)
        }
    })?;
    let claim = scene.claim(IgnoresAttackOn(Placed::on(before, mv.to())), [mv.to(), mv.from()]);
    Some(claim.proved_by(scene.first(ply + 1)))
}

/// The refutation would have won about as much after a pass.
fn ignored_threat(scene: &Scene, won: &ForcedLine, after_pass: &Variation) -> Option<Claim> {
    let threat = ForcedLine::of(after_pass, 0).filter(|it| 2 * it.points() >= won.points())?;
    require(won.points() > 1 || after_pass.score + scene.line.score >= -2 * ABOUT_AS_GOOD)?;
    let point = if won.is_mate() { IgnoresMate } else { IgnoresThreat(won.moves[0]) };
    let moves = threat.plain_moves();
    let squares = [moves[0].to(), moves[moves.len() - 1].to(), moves[0].from()];
    Some(scene.claim(point, squares).after_pass(moves))
}

/// A quiet move comes to the same as a pass, so the fault is in what it leaves undone.
pub fn idles(scene: &Scene) -> Option<Claim> {
    let is_forcing = scene.after.in_check() || threats::attacks(scene).is_some();
    require(scene.is_quiet() && !is_forcing && !scene.had_to_act())?;
    let late = scene.prober.closely(|it| it.best(&scene.game_after(&[Move::NONE])));
    ((late.score + scene.line.score).abs() <= ABOUT_AS_GOOD).then(|| scene.of_move(LosesTime))
}

/// The capture is right with another piece or a move later, or a check spoils the better move.
pub fn wrong_order(scene: &Scene, comparison: &Comparison) -> Option<Claim> {
    let (best, better) = (comparison.best, *comparison.best.played().first()?);
    if scene.mv.is_capture() && better.mv.to() == scene.to && better.mv.from() != scene.from {
        return Some(scene.claim(TakesWithWrongPiece, [scene.to, better.mv.from()]));
    }
    let takes_later = best.every_other(2).take(2).any(|mv| mv.is_capture() && mv.to() == scene.to);
    let is_elsewhere = ![scene.from, scene.to].contains(&better.mv.to());
    if scene.mv.is_capture() && takes_later && is_elsewhere && scene.profit() >= 0 {
        let proof = best.moves.iter().copied().take(5);
        let claim = scene.claim(ComesTooSoon(better), [better.mv.to()]);
        return Some(claim.proved_by(proof).faint_if(!is_forcing(&better)));
    }
    require(scene.after.in_check() && !scene.is_taken() && comparison.cp_loss() >= LEAST_CHANCE)?;
    let reply = *scene.line.played().get(1)?;
    let is_rival = better.mv.from() == scene.from && better.san.suffix.is_some();
    require(!is_rival && (0..2).all(|first| ForcedLine::of(&scene.line, first).is_none()))?;
    let from = if better.mv.from() == scene.from { scene.to } else { better.mv.from() };
    let chance = Move::new(from, better.mv.to(), false);
    let tried = scene.prober.test(&scene.game_after(&[scene.mv, reply.mv]), chance)?;
    require(tried.score <= scene.line.score + comparison.cp_loss() / 3)?;
    let [chance, answer, ..] = tried.played()[..] else { return None };
    let point = Spoils(scene.after.mover(reply.mv), [reply, chance, answer]);
    let claim = scene.claim(point, [reply, chance, answer].map(|one| one.mv.to()));
    Some(claim.proved_by([scene.mv, reply.mv, chance.mv, answer.mv]))
}
