//! The king in the endgame: the square, the opposition, key squares, shouldering and the march.

use super::*;

/// A march is followed for this many more of the mover's moves, and told for so many steps.
const LONGEST_MARCH: usize = 5;
const MOST_STEPS: usize = 4;

/// The king alone must stop a passed pawn, and could not have after a pass. It steps into the
/// pawn's square, or else holds by nearing that pawn and one of its own at once.
pub fn chases_pawn(scene: &Scene) -> Option<Claim> {
    let (after, late, us) = (&scene.after, passed(&scene.before)?, scene.us);
    require(scene.is_king_step() && late.non_pawn_pieces(us).is_empty())?;
    let theirs =
        passed_pawns(after, !us).into_iter().find(|&pawn| outruns_king(&late, !us, pawn))?;
    let goal = queening_square(!us, theirs);
    if !outruns_king(after, !us, theirs) {
        return Some(scene.claim(EntersSquare(theirs.file()), [theirs, goal]));
    }
    let nears = |square: Square| scene.to.distance(square) < scene.from.distance(square);
    require(nears(goal) && scene.line.score >= HOLDS)?;
    let mut ours = passed_pawns(after, us).into_iter();
    let ours = ours.find(|&at| nears(at) && !outruns_king(after, us, at))?;
    let claim = scene.claim(HasTwoAims(theirs.file(), ours.file()), [theirs, ours]);
    Some(claim.proved_by(scene.first(7)))
}

/// In a pawn ending, the kings face each other with an odd number of squares between them.
pub fn opposition(scene: &Scene) -> Option<Claim> {
    let (after, to, enemy) = (&scene.after, scene.to, scene.after.king(!scene.us));
    require(scene.is_king_step() && is_pawn_ending(after) && after.by_role(Role::Pawn).any())?;
    let (files, ranks) = (to.file().distance(enemy.file()), to.rank().distance(enemy.rank()));
    let point = match (files.min(ranks), files.max(ranks)) {
        (0 | 2, 2) => TakesOpposition,
        (0, 4 | 6) => TakesDistantOpposition,
        _ => return None,
    };
    let is_idle = scene.mv.is_capture() || scene.line.score < HOLDS;
    Some(scene.claim(point, [to, enemy]).faint_if(is_idle))
}

/// The king reaches a square from which its last pawn promotes by force.
pub fn key_square(scene: &Scene) -> Option<Claim> {
    require(scene.is_king_step() && is_pawn_ending(&scene.after) && scene.line.score >= WINS)?;
    let pawn = scene.after.pieces(scene.us, Role::Pawn).single_square()?;
    let is_key = |king: Square| {
        let lead = scene.rank(king) as i32 - scene.rank(pawn) as i32;
        king.file().distance(pawn.file()) <= 1 && (lead == 2 || lead == 1 && scene.rank(pawn) >= 5)
    };
    require(scene.their_pawns().is_empty() && is_key(scene.to) && !is_key(scene.from))?;
    Some(scene.claim(TakesKeySquare(scene.to), [scene.to, pawn]))
}

/// The king takes squares from the other one, in a race for one pawn or where that decides.
pub fn shoulders(scene: &Scene) -> Option<Claim> {
    let (before, enemy, prober) = (&scene.before, scene.before.king(!scene.us), scene.prober);
    require(scene.is_king_step() && !scene.mv.is_capture() && !before.in_check())?;
    require((before.occupied() & !before.by_role(Role::Pawn)).count() <= 3)?;
    require(scene.line.score >= HOLDS)?;
    // A king that stands in front of a pawn is holding its ground.
    require(!ahead(!scene.us, scene.their_pawns()).contains(scene.to))?;
    let denied = |king: Square| attacks::king_attacks(enemy) & attacks::king_attacks(king);
    let squares = Some(denied(scene.to) & !denied(scene.from)).filter(|squares| squares.any())?;
    let mut others = before.legal_moves();
    others.retain(|mv| mv.from() == scene.from && !denied(mv.to()).intersects(squares));
    let other = prober.closely(|it| it.among(&scene.line.start, &others))?;
    let claim = scene.claim(Shoulders(Vec::from_iter(squares)), [enemy].into_iter().chain(squares));
    let is_needed = other.score <= scene.line.score - WINS;
    (is_needed || before.by_role(Role::Pawn).count() == 1).then(|| claim.slight_if(!is_needed))
}

/// The line takes the king a long way.
pub fn march(scene: &Scene) -> Option<Claim> {
    require(scene.is_king_step() && !scene.before.in_check() && !scene.mv.is_capture())?;
    require(scene.line.score > -2 * WINS)?;
    let (mut route, mut length, start) = (vec![scene.to], 1, scene.from);
    for (ply, mv) in (2..).step_by(2).zip(scene.line.every_other(2).take(LONGEST_MARCH)) {
        let goes_on = route.last() == Some(&mv.from())
            && mv.to().distance(start) >= mv.from().distance(start);
        let advances = scene.rank(mv.to()) > scene.rank(mv.from());
        let is_chased = !advances && scene.line.positions()[ply].in_check();
        if goes_on && route.len() < MOST_STEPS && !is_chased {
            route.push(mv.to());
            length = ply + 1;
        }
    }
    let goal = route[route.len() - 1];
    require(route.len() > 2 && goal.distance(start) >= 2 && scene.rank(goal) >= scene.rank(start))?;
    let claim = scene.claim(Marches(route[1..].to_vec()), route.iter().rev().copied());
    scene.after.by_role(Role::Pawn).any().then(|| claim.proved_by(scene.first(length)))
}
