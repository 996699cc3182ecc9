//! What a move attacks and threatens.

use super::*;

/// A threat that takes more plies than this is a plan.
const LONGEST_THREAT: usize = 5;

/// What the first mover of `line` wins at once, as a threat does.
pub fn short_win(line: &Variation) -> Option<ForcedLine> {
    let won = ForcedLine::of(line, 0).filter(|won| won.moves.len() <= LONGEST_THREAT)?;
    let has_tactic = won.tactics.iter().any(|tactic| tactic.at == 0);
    let has_point = is_forcing(&won.moves[0]) || won.is_mate() || has_tactic;
    (has_point && !won.is_regain()).then_some(won)
}

/// What the mover would win if the opponent passed, unless that is simply a piece that it attacks.
pub fn threat(scene: &Scene) -> Option<Claim> {
    if scene.after.in_check() {
        // The mover has no time for a quiet move if the opponent threatens mate.
        let mate = short_win(scene.if_we_passed()?).filter(ForcedLine::is_mate)?;
        require(mate.moves[0].mv.from() != scene.to)?;
        let claim = scene.claim(KeepsChecking(mate.moves[0]), [mate.moves[0].mv.to()]);
        return Some(claim.after_pass(mate.plain_moves()));
    }
    require(scene.stays() && !(scene.before.in_check() && scene.role == Role::King))?;
    let line = scene.if_they_passed().filter(|it| it.score - scene.line.score >= LEAST_THREAT)?;
    let (won, again) = (short_win(line)?, line.start.position());
    let moves = won.plain_moves();
    let is_plain = again.victim(moves[0]).is_some_and(|victim| points(victim) >= won.points());
    require(!is_plain || !again.see_at_least(moves[0], i32::from(!won.tactics.is_empty())))?;
    require(won.is_mate() || !can_be_won(&scene.before, moves[0].to()))?;
    let claim = scene.claim(Threatens(won), [moves[0].to(), moves[moves.len() - 1].to()]);
    Some(claim.proved_by([scene.mv, Move::NONE].into_iter().chain(moves)))
}

/// What could now be taken with profit, and could not before.
pub fn attacks(scene: &Scene) -> Option<Claim> {
    let (before, after, us) = (&scene.before, &scene.after, scene.us);
    let again = passed(after).filter(|_| scene.stays())?;
    let is_new = |capture: &Move| {
        let [are, were] = [&again, before].map(|position| position.attackers_of(capture.to(), us));
        // A pawn that meets a pawn is a break.
        let is_break = again.worth(capture.from()) + again.worth(capture.victim_square()) == 2;
        !are.is_subset(were) && !is_break && !can_be_won(before, capture.to())
    };
    let captures = Vec::from_iter(winning_captures(&again).into_iter().filter(is_new).take(2));
    let targets = Vec::from_iter(captures.iter().map(|capture| Placed::on(&again, capture.to())));
    let (target, squares) = (*targets.first()?, captures.iter().map(|capture| capture.to()));
    let flight = scene.reply().filter(|reply| reply.from() == target.square && !reply.is_capture());
    let is_setback =
        |to| Bitboard::SIDES.contains(to) || scene.rank(to) > scene.rank(target.square);
    let is_uncovered = !after.attacks_from(scene.to).contains(target.square);
    let is_double = targets.get(1).is_some_and(|other| other.role != Role::Pawn);
    let point = match flight.map(Move::to) {
        _ if is_uncovered && !is_double && !scene.mv.is_castle() => UncoversAttack(target),
        _ if target.role == Role::Pawn || targets.len() > 1 => Attacks(targets),
        Some(to) if is_setback(to) && scene.role == Role::Pawn => {
            return Some(scene.claim(Drives(target, to), squares).proved_by(scene.first(2)));
        }
        _ => Attacks(targets),
    };
    let claim = scene.claim(point, squares).proved_by([scene.mv, Move::NONE, captures[0]]);
    let is_renewed = scene.settled.pieces(us, scene.role).contains(scene.to);
    let is_traded = scene.is_taken() && target.role < Role::Queen && !is_renewed;
    let claim = claim.used_if(captures.len() > 1).slight_if(is_traded);
    Some(claim.faint_if(!wins_material(&again, captures[0])))
}

/// The line wins an attacked piece. If that seems to have a way out, flee, and see what follows.
pub fn traps(scene: &Scene) -> Option<Claim> {
    let (after, reply) = (&scene.after, scene.reply()?);
    require(!scene.is_taken() && !after.in_check())?;
    let attacked = after.attacks_from(scene.to) & after.non_pawn_pieces(!scene.us);
    let attacked: Bitboard = attacked.into_iter().filter(|&at| after.is_en_prise(at)).collect();
    let target = attacked.single_square()?;
    require(*scene.won()?.gain()?.pieces.get(after.role_on(target)) > 0)?;
    let flights = safe_flights(after, target);
    require(!flights.iter().any(|&mv| mv == reply || mv.to() == scene.to))?;
    let booty = |flight| after.victim(flight).map_or(0, points);
    let why = match scene.prober.closely(|it| it.among(&scene.game_after(&[scene.mv]), &flights)) {
        Some(fled) => vec![Retort::of(&fled, PIECE + booty(fled.moves[0]))?],
        None => Vec::new(),
    };
    require(why.iter().all(|one| one.punishment.is_some()))?;
    let proof = Vec::from_iter(scene.first(1).chain(why.iter().flat_map(Retort::line)));
    Some(scene.claim(Traps(Placed::on(after, target), why), [target]).proved_by(proof))
}

/// A check, with the piece that it attacks as well if the line goes on to take it.
pub fn check(scene: &Scene) -> Option<Claim> {
    let (after, king) = (&scene.after, scene.after.king(!scene.us));
    require(after.in_check() && !scene.is_taken())?;
    let attacked = after.attacks_from(scene.to) & after.by_color(!scene.us);
    let next = scene.line.moves.get(2).filter(|next| next.from() == scene.to).map(|next| next.to());
    Some(match next.filter(|&prize| attacked.contains(prize) && after.is_en_prise(prize)) {
        Some(prize) => scene.claim(ChecksAndAttacks(Placed::on(after, prize)), [prize, king]),
        None => scene.claim(Checks, [king]),
    })
}

/// Adds an attacker, perhaps behind another, to a pinned piece or to a pawn that no pawn defends.
pub fn pressure(scene: &Scene) -> Option<Claim> {
    let (after, us) = (&scene.after, scene.us);
    let is_pressed = |target: Square| {
        let [were, are] = [&scene.before, after].map(|position| backers(position, target, us));
        are.contains(scene.to) && are.count() > were.count() && scene.stays()
    };
    let mut pins = pins(after, !us).into_iter().filter(|pin| pin.pinned.role != Role::Pawn);
    if let Some(pin) = pins.find(|pin| pin.pinner != scene.to && is_pressed(pin.pinned.square)) {
        return Some(scene.claim(AttacksPinned(pin.pinned), [pin.pinned.square, pin.pinner]));
    }
    let unchained = (scene.their_pawns() & !after.attacks_of(!us, Role::Pawn)).into_iter();
    let pressed = unchained.filter(|&pawn| is_pressed(pawn) && !after.is_en_prise(pawn));
    let pawn = pressed.max_by_key(|&pawn| backers(after, pawn, us).count())?;
    let is_weak = Weakness::ALL.into_iter().any(|kind| kind.pawns(after, !us).contains(pawn));
    let claim = scene.claim(PressesOn(Placed::on(after, pawn)), [pawn]);
    require(scene.is_piece_move() && scene.is_quiet())?;
    Some(claim.slight_if(!is_weak && backers(after, pawn, us).count() < 2))
}
