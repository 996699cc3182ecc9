//! Captures, recaptures and trades.

use super::*;

/// From this score on, the side with more material wants to simplify.
const CLEAR_LEAD: i32 = 100;
/// A pawn ending is decided by a score of this size, and any ending is level within the next.
const DECIDED: i32 = 250;
const LEVEL: i32 = 40;
/// Files c to f.
const CENTRAL_FILES: Bitboard = Bitboard(0x3c3c_3c3c_3c3c_3c3c);

/// The piece that the move trades for one of the same value.
fn traded(scene: &Scene) -> Option<Placed> {
    let victim = scene.victim().filter(|victim| points(victim.role) == points(scene.role))?;
    let can_retake = scene.after.legal_moves().iter().any(|reply| reply.to() == scene.to);
    (can_retake && !scene.is_recapture()).then_some(victim)
}

pub fn capture(scene: &Scene) -> Option<Claim> {
    let (victim, won) = (scene.victim()?, ForcedLine::of(&scene.line, 0));
    let regains = won.is_some_and(|won| won.is_regain() && won.moves.len() == 1);
    let (takes_back, is_doubtful) = (scene.is_recapture() || regains, scene.is_doubtful());
    let price = scene.reply().and_then(|reply| scene.after.victim(reply)).map(points);
    let is_matched = price >= Some(points(victim.role).max(PIECE)) && !scene.is_taken();
    Some(match (traded(scene), scene.role) {
        (None, _) if takes_back => scene.of_move(TakesBack(victim)).slight_if(is_doubtful),
        (Some(_), Role::Pawn) if scene.is_taken() => scene.of_move(ExchangesPawns(scene.to)),
        (Some(_), role) if role != Role::Pawn => {
            let motive = motive(scene, victim.square);
            let key = if let Motive::DefenderOf(square) = motive { square } else { scene.from };
            scene.claim(Trades(role, victim, motive), [scene.to, key]).slight_if(is_doubtful)
        }
        _ => scene.of_move(Captures(victim)).faint_if(scene.profit() <= 0 || is_matched),
    })
}

/// What is wrong with an even exchange that the move makes or allows.
pub fn poor_trade(scene: &Scene) -> Option<Claim> {
    let (before, end, us, score) = (&scene.before, &scene.settled, scene.us, scene.line.score);
    require(scene.is_doubtful() && scene.is_piece_move() && !scene.is_recapture())?;
    require(scene.is_taken() && scene.profit() == 0)?;
    let [is_marked, is_mistake, _] = Verdict::ALL.map(|verdict| scene.loss >= verdict.least_loss());
    let is_unequal = || is_strong(scene, scene.from) && !is_strong(scene, scene.to);
    let won = |role| end.material().surplus(us, role) - before.material().surplus(us, role);
    let point = match traded(scene) {
        _ if (won(Role::Knight) + won(Role::Bishop), won(Role::Rook)) == (-2, 1) => TradesTwoPieces,
        _ if is_marked && is_pawn_ending(end) && score <= -DECIDED => TradesIntoLostEnding,
        _ if is_mistake && is_endgame(end) && score.abs() <= LEVEL => TradesIntoLevelEnding,
        _ if is_marked && lead(before, us) < 0 && score < -CLEAR_LEAD => TradesWhenBehind,
        Some(_) if guards_king(before, scene.from) => TradesKingsBishop,
        Some(its) if scene.role != Role::Queen && is_unequal() => TradesBadly(scene.role, its),
        _ => return None,
    };
    Some(scene.of_move(point).proved_by(scene.first(scene.line.end_of_exchange(1))))
}

/// Puts a piece where one of the same value can take it.
pub fn offers_trade(scene: &Scene) -> Option<Claim> {
    let (after, role) = (&scene.after, scene.role);
    require(scene.is_piece_move() && scene.stays() && traded(scene).is_none())?;
    require(!scene.mv.is_capture() || role == Role::Queen)?;
    let takes = |taker: Square| scene.reply().is_some_and(|reply| reply.from() == taker);
    let takers = equals_attacking(after, scene.to).into_iter();
    let taker = takers.max_by_key(|&taker| (takes(taker), after.role_on(taker) == role))?;
    let is_mutual = after.attacks_from(scene.to).contains(taker);
    let point = OffersTrade(role, Placed::on(after, taker), motive(scene, taker));
    // A piece that had to move may have had nowhere else to go.
    let had_to_move = !is_mutual && scene.before.is_en_prise(scene.from);
    let claim = scene.claim(point, [taker]).slight_if(!is_mutual);
    Some(claim.used_if(scene.is_taken()).faint_if(had_to_move))
}

/// Takes a piece away from an enemy of the same value.
pub fn avoids_trade(scene: &Scene) -> Option<Claim> {
    let (before, role) = (&scene.before, scene.role);
    require(scene.is_piece_move() && !scene.mv.is_capture() && scene.stays())?;
    require(equals_attacking(&scene.after, scene.to).is_empty())?;
    let enemy = equals_attacking(before, scene.from).first()?;
    let (other, squares) = (before.role_on(enemy), [scene.from, enemy]);
    if (role, other) == (Role::Bishop, Role::Knight) && has_bishop_pair(before, scene.us) {
        return Some(scene.claim(KeepsBishopPair, squares));
    }
    require(!before.is_en_prise(scene.from))?;
    Some(scene.claim(AvoidsTrade(role, other), squares).slight_if(role != other))
}

/// A knight attacks one of the pair of bishops.
pub fn hunts_bishop(scene: &Scene) -> Option<Claim> {
    let after = &scene.after;
    require(scene.role == Role::Knight && scene.stays() && has_bishop_pair(after, !scene.us))?;
    let attacked = after.attacks_from(scene.to) & after.pieces(!scene.us, Role::Bishop);
    let bishop = attacked.into_iter().find(|&bishop| !after.is_en_prise(bishop))?;
    Some(scene.claim(HuntsBishop(Placed::on(after, bishop)), [bishop]))
}

/// The enemy pieces that attack the piece on `square`, and are worth as much.
fn equals_attacking(position: &Position, square: Square) -> Bitboard {
    let attackers = position.attackers_of(square, !position.owner(square)).into_iter();
    attackers.filter(|&attacker| position.worth(attacker) == position.worth(square)).collect()
}

/// Why the mover wants the enemy piece on `square` off the board.
fn motive(scene: &Scene, square: Square) -> Motive {
    let (before, us, score) = (&scene.before, scene.us, scene.line.score);
    let knights = scene.after.pieces(us, Role::Knight).without(scene.to);
    let wanted = outposts(before, us) & knight_attacks(knights) & !before.occupied();
    let is_bad = |bishop| is_bad_bishop(before, bishop);
    let has_just_come = scene.line.start.last_moves()[0].to() == square;
    match (wanted & CENTRAL_FILES & before.attacks_from(square)).first() {
        _ if scene.is_doubtful() => Motive::None,
        _ if is_pawn_ending(&scene.settled) && score >= DECIDED => Motive::WonEnding,
        _ if guards_king(before, square) => Motive::KingsBishop,
        _ if lead(before, us) > 0 && score >= CLEAR_LEAD => Motive::Ahead,
        Some(outpost) if minor_pieces(before, !us).contains(square) => Motive::DefenderOf(outpost),
        _ if is_bad(scene.from) && !is_bad(square) => Motive::BadBishop,
        _ if is_strong(scene, square) && !has_just_come => Motive::StrongPiece,
        _ => Motive::None,
    }
}

/// Whether the piece on `square` is on an outpost, or well forward and the most active of its side.
fn is_strong(scene: &Scene, square: Square) -> bool {
    let (at, fitness, side) = (&scene.before, &scene.prober.fitness, scene.before.owner(square));
    let mut others = (at.non_pawn_pieces(side) & !at.by_role(Role::Queen)).into_iter();
    let is_best = others.all(|other| post(fitness, at, other) <= post(fitness, at, square));
    supported_outposts(at, side).contains(square) || relative_rank(side, square) >= 3 && is_best
}
