//! The moves that a quiet move rules out for the opponent.

use super::{worth::*, *};

fn gains_ground(position: &Position, mv: Move) -> bool {
    let [from, to] = [mv.from(), mv.to()].map(|square| relative_rank(position.turn(), square) + 1);
    match position.mover(mv) {
        Role::Pawn | Role::Knight | Role::Bishop => to >= 4 && to > from,
        Role::Rook | Role::Queen => to >= 5 && to > from || position.gives_check(mv),
        Role::King => mv.is_castle() || to > from && is_endgame(position),
    }
}

/// The opponent would have liked a move after a pass, and cannot play it safely now.
pub fn prevention(scene: &Scene) -> Option<Claim> {
    let (after, late) = (&scene.after, passed(&scene.before)?);
    require(!scene.mv.is_capture() && !after.in_check() && !scene.is_taken())?;
    let mut denied = late.legal_moves();
    denied.retain(|&mut mv| gains_ground(&late, mv) && denies(scene, mv));
    // A defence, a pin, and standing on the square, are told as what they are.
    denied.retain(|mv| !mv.is_capture() && !after.pinned().contains(mv.from()));
    denied.retain(|&mut mv| mv.to() != scene.to && scene.reply() != Some(mv));
    let free = denied.first().and_then(|_| scene.if_we_passed())?;
    let wanted = scene.prober.among(&free.start, &denied)?;
    let wish = *wanted.played().first()?;
    // A pawn takes a square away for good.
    let lasts = scene.is_pawn_push() && after.attacks_from(scene.to).contains(wish.mv.to());
    let shortfall = free.score.min(plans::FREE_MOVE - scene.line.score) - wanted.score;
    let merit = if lasts { STRONG - shortfall.max(0) / 4 } else { CLEAR - shortfall.max(0) / 2 };
    (merit > ASIDE).then(|| prevents(scene, wish).with(Evidence::of(merit)))
}

fn prevents(scene: &Scene, wish: Played) -> Claim {
    // A pawn can always be given, so it is only held back.
    let is_gambit = scene.after.is_legal(wish.mv) && scene.after.mover(wish.mv) == Role::Pawn;
    let point = if is_gambit { Discourages } else { Prevents };
    scene.claim(point(wish), [wish.mv.to(), wish.mv.from()]).after_pass([wish.mv])
}

/// Whether the move makes an enemy move unsafe that would have been safe after a pass.
fn denies(scene: &Scene, mv: Move) -> bool {
    let was_safe = passed(&scene.before).is_some_and(|late| is_safe(&late, mv));
    was_safe && !is_safe(&scene.after, mv) && !scene.after.in_check()
}

/// The better move would have ruled out the answer to the move that was `played`.
pub fn rules_out(better: &Scene, played: &Variation) -> Option<Claim> {
    let reply = *played.played().get(1).filter(|reply| denies(better, reply.mv))?;
    require(![better.from, better.to].contains(&reply.mv.to()))?;
    require(!reply.mv.is_capture() || reply.mv.from() != better.to)?;
    Some(prevents(better, reply).used_if(!reply.mv.is_capture()))
}

/// The opponent's quiet answer takes away the better move.
pub fn takes_chance(reply: &Scene, best: &Variation) -> Option<Claim> {
    let chance = *best.played().first().filter(|chance| denies(reply, chance.mv))?;
    require(reply.to != chance.mv.to())?;
    (!reply.mv.is_capture()).then(|| reply.claim(RulesOut(chance), [chance.mv.to()]))
}
