//! Tactics that attack more than the loser can save.

use super::*;

/// A pinned or trapped piece may be taken at leisure, within so many moves.
const HELD: usize = 5;

pub fn back_rank_mate(blow: &Blow) -> Option<Detail> {
    let (end, loser) = (blow.after, !blow.winner);
    let (king, back_rank) = (end.king(loser), Bitboard::from_rank(loser.backrank()));
    let in_front = king_attacks(king) & !back_rank;
    require(end.is_checkmate() && back_rank.contains(king))?;
    require(in_front.is_subset(end.by_color(loser)))?;
    require(end.attackers_of(king, !loser).intersects(back_rank))?;
    let is_unwatched = |square| end.attackers_of(square, !loser).is_empty();
    in_front.into_iter().all(is_unwatched).then_some(Detail::None)
}

pub fn double_check(blow: &Blow) -> Option<Detail> {
    let checkers = blow.after.attackers_of(blow.after.king(!blow.winner), blow.winner);
    checkers.more_than_one().then_some(Detail::DoubleCheck)
}

/// One move makes two threats, and the answer does not meet both.
pub fn fork(blow: &Blow) -> Option<Detail> {
    let (after, to) = (blow.after, blow.mv.to());
    let attacked = after.attacks_from(to) & after.by_color(!blow.winner);
    let count = |square, side| backers(after, square, side).count();
    let is_outnumbered = |at: Square| count(at, blow.winner) > count(at, !blow.winner);
    let is_at_risk = |&at: &Square| after.worth(at) > after.worth(to) || is_outnumbered(at);
    let targets = (attacked & !after.by_role(Role::Pawn)).into_iter().filter(is_at_risk);
    // One of them falls that could not be won before, or a dearer piece is given for the attacker.
    let price = blow.next().filter(|(next, ..)| blow.is_taken() && next.to() == to);
    let is_bought_off = price.is_some_and(|(_, then, _)| then.worth(to) > after.worth(to));
    require((is_bought_off || !blow.is_taken()) && !blow.leads_to_mate())?;
    let was_safe = |at| !can_be_won(blow.before, at) && !after.pinned().contains(at);
    let is_new = |at, mv: Move| mv.from() == to || mv.to() == at && was_safe(at);
    let falls = |at| blow.fall_of(at, 2).is_some_and(|mv| is_new(at, mv));
    let prize = targets.clone().find(|&at| is_bought_off || falls(at))?;
    let other = targets.filter(|&at| at != prize).max_by_key(|&at| after.worth(at))?;
    let mut pair = [other, prize];
    pair.sort_by_key(|&target| -after.worth(target));
    Some(Detail::Forks(after.role_on(pair[0]), after.role_on(pair[1])))
}

/// The piece in front steps aside, and the one behind it falls: its pieces, and where the first stood.
fn x_ray(blow: &Blow) -> Option<(Placed, Role)> {
    let (after, to, (next, ..)) = (blow.after, blow.mv.to(), blow.harvest()?);
    let front = (between(to, next.to()) & after.occupied()).single_square()?;
    require(next.from() == to && blow.reply()?.from() == front && after.worth(front) > 1)?;
    Some((Placed::on(after, front), after.role_at(next.to()).filter(|&back| back != Role::Pawn)?))
}

pub fn skewer(blow: &Blow) -> Option<Detail> {
    let (front, back) = x_ray(blow)?;
    (points(front.role) >= points(back)).then_some(Detail::Skewers(front.role, back))
}

/// The move steps off a line, and the threat along it comes on top of its own.
pub fn discovered_attack(blow: &Blow) -> Option<Detail> {
    let (after, from, to) = (blow.after, blow.mv.from(), blow.mv.to());
    require(!blow.mv.is_castle())?;
    sliders(after, blow.winner).without(to).into_iter().find_map(|slider| {
        let mut attacked = (after.attacks_from(slider) & after.by_color(!blow.winner)).into_iter();
        let piece = Placed::on(after, attacked.find(|&at| between(slider, at).contains(from))?);
        if piece.role == Role::King {
            return Some(Detail::UncoversCheck);
        }
        let (next, ..) = blow.harvest()?;
        let flees =
            points(piece.role) > after.worth(slider) && blow.reply()?.from() == piece.square;
        let falls = (next.from(), next.to()) == (slider, piece.square);
        (falls || flees && next.from() == to).then_some(Detail::UncoversAttack(piece))
    })
}

/// A flight or a capture fails because of what stands behind the piece.
pub fn pin(blow: &Blow) -> Option<Detail> {
    let (after, to, king) = (blow.after, blow.mv.to(), blow.after.king(!blow.winner));
    let dear = pins(after, !blow.winner).into_iter().filter(|pin| pin.behind.role == Role::Queen);
    let to_king = after.pinned() & after.by_color(!blow.winner);
    let to_king = to_king.into_iter().map(|square| (Placed::on(after, square), king));
    let effect = |(piece, behind): (Placed, Square)| {
        let is_pinner =
            aligned(to, piece.square, behind) && sliders(after, blow.winner).contains(to);
        let falls = piece.role != Role::Pawn && blow.fall_of(piece.square, HELD).is_some();
        let is_hit = after.attacks_from(to).contains(piece.square);
        if falls && is_hit && !blow.is_answered_despite(piece) {
            return Some(if is_pinner { Detail::Pins(piece) } else { Detail::UsesPin(piece) });
        }
        require(!is_pinner && after.attacks_from(piece.square).contains(to))?;
        require(blow.reply().is_none_or(|reply| reply.from() != piece.square))?;
        let would_pay = points(piece.role) <= after.worth(to) || after.is_loose(to);
        would_pay.then_some(Detail::UsesPin(piece))
    };
    let found = to_king.chain(dear.map(|pin| (pin.pinned, pin.behind.square))).find_map(effect);
    let shield = x_ray(blow).filter(|(front, back)| points(front.role) < points(*back));
    found.or(shield.map(|(front, _)| Detail::Pins(front)))
}

/// An attacked piece has nowhere to go, and falls.
pub fn trapped_piece(blow: &Blow) -> Option<Detail> {
    let (after, loser) = (blow.after, !blow.winner);
    require(!after.in_check() && pin(blow).is_none())?;
    let is_trapped = |&piece: &Square| {
        let falls = after.is_en_prise(piece) && blow.fall_of(piece, HELD).is_some();
        let is_relieved = blow.is_taken() && blow.reply().is_some_and(|mv| mv.from() != piece);
        falls && !is_relieved && safe_flights(after, piece).is_empty()
    };
    let attacked = after.attacks_from(blow.mv.to()) & after.non_pawn_pieces(loser);
    Some(Detail::Traps(Placed::on(after, attacked.into_iter().find(is_trapped)?)))
}
