//! The king in the endgame.

use shakmaty::{Bitboard, Role, Square};

use crate::explain::{
    features::*,
    ideas::{idea::*, point::*, scene::Scene},
};

pub fn king_activity(scene: &Scene) -> Option<Idea> {
    let (after, us) = (&scene.after, scene.us);
    if !scene.is_king_step() || has_queen(after, !us) && !is_endgame(after) {
        return None;
    }
    let off_centre =
        |square| Bitboard::CENTER.into_iter().map(|centre| steps(square, centre)).min();
    let squares = [scene.to, scene.from];
    let unguarded = after.pieces(!us, Role::Pawn) & !after.attacks_of(!us, Role::Pawn);
    let target = unguarded.into_iter().min_by_key(|&pawn| steps(scene.to, pawn));
    let nears = |pawn: &Square| scene.to.distance(*pawn) < scene.from.distance(*pawn).min(4);
    let weight = if scene.before.in_check() || scene.mv.is_capture() { SLIGHT } else { CLEAR };
    if off_centre(scene.to) < off_centre(scene.from) {
        Some(Point::CentralisesKing.idea(weight, squares))
    } else if let Some(pawn) = target.filter(nears) {
        Some(Point::KingHeadsFor(pawn).idea(weight, [pawn, scene.to]))
    } else if scene.rank(scene.to) > scene.rank(scene.from) {
        Some(Point::AdvancesKing.idea(weight - SHADE, squares))
    } else {
        (off_centre(scene.to) > off_centre(scene.from))
            .then(|| Point::WithdrawsKing.idea(weight, squares))
    }
}

/// In a pawn ending, the kings face each other with an odd number of squares between them.
pub fn opposition(scene: &Scene) -> Option<Idea> {
    let enemy = scene.after.king(!scene.us);
    let (files, ranks) =
        (scene.to.file().distance(enemy.file()), scene.to.rank().distance(enemy.rank()));
    let point = match (files.min(ranks), files.max(ranks)) {
        (0 | 2, 2) => Point::TakesOpposition,
        (0, 4 | 6) => Point::TakesDistantOpposition,
        _ => return None,
    };
    let has_pawns = scene.after.by_role(Role::Pawn).any();
    (scene.is_king_step() && is_pawn_ending(&scene.after) && has_pawns)
        .then(|| point.idea(STRONG + SHADE, [scene.to, enemy]))
}

/// The king reaches a square from which its last pawn promotes by force.
pub fn key_square(scene: &Scene) -> Option<Idea> {
    let pawn = scene.after.by_role(Role::Pawn).single_square()?;
    let is_key = |king: Square| {
        let lead = scene.rank(king) as i32 - scene.rank(pawn) as i32;
        king.file().distance(pawn.file()) <= 1 && (lead == 2 || lead == 1 && scene.rank(pawn) >= 5)
    };
    let wins = scene.line.score > 0 && scene.after.by_color(scene.us).contains(pawn);
    (scene.is_king_step()
        && is_pawn_ending(&scene.after)
        && wins
        && is_key(scene.to)
        && !is_key(scene.from))
    .then(|| Point::TakesKeySquare(scene.to).idea(STRONG, [scene.to, pawn]))
}

/// Files and ranks together, so that a diagonal step counts for more than a straight one.
fn steps(from: Square, to: Square) -> u32 {
    from.file().distance(to.file()) + from.rank().distance(to.rank())
}
