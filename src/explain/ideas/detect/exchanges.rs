//! Recaptures, trades and the bishop pair.

use shakmaty::{Bitboard, Role, Square};

use crate::{
    explain::{
        features::*,
        ideas::{idea::*, point::*, scene::Scene},
        lines::ForcedLine,
        retort::Retort,
        verdict::Verdict,
    },
    position::{Position, geometry::relative_rank, points},
};

/// From this score on, the side with more material wants to simplify.
const CLEAR_LEAD: i32 = 100;
/// A pawn ending with a score below this is lost.
const LOST: i32 = -200;
/// An ending with a score this near to zero is level.
const LEVEL: i32 = 40;
/// Files c to f.
const CENTRAL_FILES: Bitboard = Bitboard(0x3c3c_3c3c_3c3c_3c3c);

pub fn recapture(scene: &Scene) -> Option<Idea> {
    let victim = scene.victim()?;
    let regains = || {
        ForcedLine::of(scene.line, 0)
            .is_some_and(|forced| forced.is_regain() && forced.moves.len() == 1)
    };
    let point = if scene.is_recapture() { Point::TakesBack } else { Point::TakesInReturn };
    (scene.is_recapture() || regains()).then(|| point(victim).idea(URGENT, [scene.to]))
}

pub fn trade(scene: &Scene) -> Option<Idea> {
    let victim = scene
        .victim()
        .filter(|victim| scene.is_piece_move() && points(victim.role) == points(scene.role))?;
    let can_retake =
        scene.after.legal_moves().iter().any(|reply| reply.is_capture() && reply.to() == scene.to);
    let takes_another = scene.reply().is_some_and(|reply| reply.is_capture())
        && !scene.is_taken()
        && scene.line.moves.get(3).is_none_or(|later| later.to() != scene.to);
    if scene.is_recapture() || !can_retake || takes_another {
        return None;
    }
    let is_marked = scene.loss >= Verdict::Inaccuracy.least_loss();
    let fault = if is_marked && is_pawn_ending(&scene.settled) && scene.line.score < LOST {
        Some((Point::TradesIntoLostEnding, URGENT))
    } else if scene.is_doubtful() && guards_king(&scene.before, scene.from) {
        Some((Point::TradesKingsBishop, STRONG))
    } else if is_marked && lead(&scene.before, scene.us) < 0 && scene.line.score < -CLEAR_LEAD {
        Some((Point::TradesWhenBehind, FAIR))
    } else if is_marked
        && is_strong(scene, &scene.before, scene.from)
        && !is_strong(scene, &scene.before, scene.to)
    {
        Some((Point::TradesBadly(scene.role, victim), CLEAR))
    } else {
        None
    };
    let motive = motive(scene, victim.square);
    let (point, weight) = fault.unwrap_or((Point::Trades(scene.role, victim, motive), STRONG));
    let key = if let Motive::DefenderOf(square) = motive { square } else { scene.from };
    Some(point.idea(weight, [scene.to, key, scene.from]))
}

/// A mistake that ends in an even exchange of pieces, and with it the mover's winning chances.
pub fn lets_the_win_go(scene: &Scene) -> Option<Idea> {
    let pieces = |position: &Position| position.material().piece_points(!scene.us);
    let is_traded =
        scene.is_taken() && scene.is_piece_move() && pieces(&scene.settled) < pieces(&scene.before);
    let is_level = is_endgame(&scene.settled) && scene.line.score.abs() <= LEVEL;
    (scene.loss >= Verdict::Mistake.least_loss() && is_traded && is_level && !scene.is_recapture())
        .then(|| Point::TradesIntoLevelEnding.idea(URGENT, [scene.to]))
}

/// Puts a piece where one of the same value can take it.
pub fn offers_trade(scene: &Scene) -> Option<Idea> {
    let after = &scene.after;
    let is_offer = match scene.before.victim(scene.mv) {
        None => scene.is_piece_move() && scene.stays(),
        Some(victim) => {
            scene.role == Role::Queen
                && victim != Role::Queen
                && scene.before.see_at_least(scene.mv, 0)
        }
    };
    let takers = equals_attacking(after, scene.to).into_iter().filter(|_| is_offer);
    let taker = takers.max_by_key(|&taker| {
        (
            scene.reply().is_some_and(|reply| reply.from() == taker),
            after.role_on(taker) == scene.role,
        )
    })?;
    let is_mutual = after.attacks_from(scene.to).contains(taker);
    let weight = match is_mutual || scene.is_taken() {
        // A piece that had to move may have had nowhere else to go.
        _ if !is_mutual && scene.before.is_en_prise(scene.from) => FAINT,
        true => CLEAR + SHADE,
        false => FAIR + SHADE,
    };
    let point = Point::OffersTrade(scene.role, Placed::on(after, taker), motive(scene, taker));
    Some(point.idea(weight, [taker, scene.to]))
}

/// Takes a piece away from an enemy of the same value.
pub fn avoids_trade(scene: &Scene) -> Option<Idea> {
    let before = &scene.before;
    let enemy = equals_attacking(before, scene.from).first()?;
    let is_free = equals_attacking(&scene.after, scene.to).is_empty();
    if !scene.is_piece_move() || scene.mv.is_capture() || !is_free || !scene.stays() {
        return None;
    }
    let (other, squares) = (before.role_on(enemy), [scene.from, enemy, scene.to]);
    if (scene.role, other) == (Role::Bishop, Role::Knight) && has_bishop_pair(before, scene.us) {
        return Some(Point::KeepsBishopPair.idea(STRONG, squares));
    }
    let weight = if scene.role == other { CLEAR - SHADE } else { SLIGHT + SHADE };
    (!before.is_en_prise(scene.from))
        .then(|| Point::AvoidsTrade(scene.role, other).idea(weight, squares))
}

pub fn bishop_pair(scene: &Scene) -> Option<Idea> {
    let pairs = |position| [scene.us, !scene.us].map(|side| has_bishop_pair(position, side));
    let squares = [scene.to, scene.from];
    let is_even = lead(&scene.settled, scene.us) == lead(&scene.before, scene.us);
    match (pairs(&scene.before), pairs(&scene.settled), scene.role) {
        ([_, true], [true, false], Role::Knight) if is_even => {
            Some(Point::WinsBishopPair.idea(CLEAR + SHADE, squares))
        }
        ([_, true], [false, false], Role::Knight) if is_even => {
            Some(Point::BreaksBishopPair.idea(CLEAR, squares))
        }
        ([true, _], [false, _], Role::Bishop)
            if is_even && scene.before.victim(scene.mv) == Some(Role::Knight) =>
        {
            Some(Point::GivesUpBishopPair.idea(CLEAR + SHADE, squares))
        }
        ([_, true], _, Role::Knight) if scene.stays() => {
            let attacked =
                scene.after.attacks_from(scene.to) & scene.after.pieces(!scene.us, Role::Bishop);
            let bishop = attacked.into_iter().find(|&bishop| !scene.after.is_en_prise(bishop))?;
            Some(
                Point::HuntsBishop(Placed::on(&scene.after, bishop))
                    .idea(CLEAR - SHADE, [bishop, scene.to]),
            )
        }
        _ => None,
    }
}

/// The plain truth about a capture of which nothing else can be said.
pub fn plain_capture(scene: &Scene) -> Option<Idea> {
    let victim = scene.victim().filter(|_| !scene.is_recapture())?;
    let is_of_pawns = (scene.role, victim.role) == (Role::Pawn, Role::Pawn) && scene.is_taken();
    let is_trade = scene.is_piece_move() && points(victim.role) == points(scene.role);
    let point = match is_of_pawns {
        true if scene.is_doubtful()
            && scene.before.attacks_from(victim.square).contains(scene.from) =>
        {
            Point::ReleasesTension
        }
        true => Point::ExchangesPawns(scene.to),
        false if is_trade && scene.after.attackers_of(scene.to, !scene.us).any() => return None,
        false if scene.before.see_at_least(scene.mv, 1) => {
            return Some(
                Point::Captures(victim).idea(
                    if victim.role == Role::Pawn { CLEAR + SHADE } else { URGENT },
                    [scene.to],
                ),
            );
        }
        false => match Retort::of(scene.line, scene.prober) {
            Some(retort) => {
                return Some(Point::CapturesSafely(victim, retort).idea(STRONG, [scene.to]));
            }
            None => Point::Captures(victim),
        },
    };
    Some(point.idea(FAIR + SHADE, [scene.to, scene.from]))
}

/// The enemy pieces that attack the piece on `square`, and are worth as much.
fn equals_attacking(position: &Position, square: Square) -> Bitboard {
    let Some(piece) = position.piece_at(square) else { return Bitboard::EMPTY };
    let attackers = position.attackers_of(square, !piece.color).into_iter();
    attackers.filter(|&attacker| position.worth(attacker) == points(piece.role)).collect()
}

/// Why the mover wants the enemy piece on `square` off the board.
fn motive(scene: &Scene, square: Square) -> Motive {
    let (before, us) = (&scene.before, scene.us);
    let knights_reach = scene
        .after
        .pieces(us, Role::Knight)
        .without(scene.to)
        .into_iter()
        .flat_map(|knight| before.attacks_from(knight));
    let wanted = outposts(before, us)
        & CENTRAL_FILES
        & !before.occupied()
        & Bitboard::from_iter(knights_reach);
    let guarded = (wanted & before.attacks_from(square)).first();
    let [last, _] = scene.line.start.last_moves();
    if scene.is_doubtful() {
        Motive::None
    } else if guards_king(before, square) {
        Motive::KingsBishop
    } else if lead(before, us) > 0 && scene.line.score >= CLEAR_LEAD {
        Motive::Ahead
    } else if let Some(outpost) = guarded.filter(|_| minor_pieces(before, !us).contains(square)) {
        Motive::DefenderOf(outpost)
    } else if is_bad_bishop(before, scene.from) && !is_bad_bishop(before, square) {
        Motive::BadBishop
    } else if is_strong(scene, before, square)
        && (last.to() != square || supported_outposts(before, !us).contains(square))
    {
        Motive::StrongPiece
    } else {
        Motive::None
    }
}

/// Whether the piece on `square` is on an outpost, or in the enemy's half and active.
fn is_strong(scene: &Scene, position: &Position, square: Square) -> bool {
    let Some(piece) = position.piece_at(square) else { return false };
    let others = position.non_pawn_pieces(piece.color).into_iter();
    let most = others.map(|other| scene.activity(position, other)).fold(0.0, f64::max);
    supported_outposts(position, piece.color).contains(square)
        || relative_rank(piece.color, square) >= 3 && scene.activity(position, square) >= most
}
