//! Positions in which the move is a burden: zugzwang, and losing a move to bring it about.

use super::*;

/// A side with more moves than this is not looked at for a zugzwang.
const MOST_MOVES: usize = 20;

/// The opponent would do better to pass.
pub fn zugzwang(scene: &Scene) -> Option<Claim> {
    let (again, replies, prober) = (passed(&scene.after)?, scene.after.legal_moves(), scene.prober);
    require(!scene.mv.is_noisy() && scene.stays() && scene.line.score >= WINS)?;
    require((1..=MOST_MOVES).contains(&replies.len()) && winning_captures(&again).is_empty())?;
    let score = |moves: &[Move]| prober.closely(|it| it.best(&scene.game_after(moves))).score;
    let is_mutual = || score(&[scene.mv, Move::NONE]) < WINS / 2 && -score(&[scene.mv]) >= WINS;
    let runs = || {
        scene.if_they_passed().is_some_and(|free| free.every_other(0).take(2).any(Move::is_noisy))
    };
    require(replies.iter().all(|&reply| concedes(scene, &again, reply)) && !runs() || is_mutual())?;
    Some(scene.claim(Zugzwang, [scene.after.king(!scene.us)]).proved_by(scene.first(3)))
}

/// Whether a reply lets the mover win material, mate, or step up with a king that could not in `again`.
fn concedes(scene: &Scene, again: &Position, reply: Move) -> bool {
    let then = scene.after.after(reply);
    let steps_up =
        |mv: Move| then.mover(mv) == Role::King && scene.rank(mv.to()) >= scene.rank(mv.from());
    let enters = |mv: Move| is_pawn_ending(again) && steps_up(mv) && !again.is_legal(mv);
    let is_progress = |&mv: &Move| enters(mv) || then.after(mv).is_checkmate();
    !winning_captures(&then).is_empty() || then.legal_moves().iter().any(is_progress)
}

/// The king takes three moves to come back, since the position is won with the other side to move.
pub fn triangulation(scene: &Scene) -> Option<Claim> {
    let (from, to, enemy) = (scene.from, scene.to, scene.before.king(!scene.us));
    require(scene.is_king_step() && !scene.mv.is_capture() && scene.line.score >= WINS)?;
    require(scene.rank(to) <= scene.rank(from) && from.distance(enemy) <= 3)?;
    let corner = scene.line.moves.get(2).filter(|mv| mv.from() == to && !mv.is_capture())?.to();
    let returns = scene.line.moves.get(4).is_some_and(|mv| (mv.from(), mv.to()) == (corner, from));
    // The defender may give way before the king is back.
    let late = passed(&scene.before)?;
    let has_spare_move =
        late.legal_moves().iter().any(|&mv| mv.from() != enemy && late.see_at_least(mv, 0));
    let steps_back = !has_spare_move && to.distance(enemy) > from.distance(enemy);
    require(corner.distance(from) == 1 && (returns || steps_back))?;
    require(scene.if_we_passed()?.score <= -WINS)?;
    Some(scene.claim(Triangulates(corner), [to, corner, from]).proved_by(scene.first(5)))
}
