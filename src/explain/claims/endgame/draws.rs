//! The resources of the weaker side: stalemate and the wrong bishop.

use super::*;

/// An exchange may take this many plies to leave the wrong bishop.
const SOON: usize = 4;

/// The capture or promotion that the opponent wants would be stalemate, or a queen of its own would.
pub fn stalemate(scene: &Scene) -> Option<Claim> {
    let is_stalemate = |at: Position| !at.in_check() && at.legal_moves().is_empty();
    if let Some(role) = scene.mv.promotion().filter(|_| !is_stalemate(scene.after)) {
        let queening =
            Move::new(scene.from, scene.to, scene.mv.is_capture()).promoting(Role::Queen);
        require(is_stalemate(scene.before.after(queening)))?;
        return Some(scene.of_move(AvoidsStalemate(role)).proved_by([queening]));
    }
    let mut wishes = scene.after.legal_moves().into_iter().filter(|mv| mv.is_noisy());
    let wish = wishes.find(|&mv| holds(scene) && is_stalemate(scene.after.after(mv)))?;
    let point = CountsOnStalemate(Played::new(&scene.game_after(&[scene.mv]), wish));
    Some(scene.claim(point, [wish.to(), scene.after.king(scene.us)]).proved_by([scene.mv, wish]))
}

/// All the enemy's pawns queen in one corner, and its only pieces are bishops of the other colour.
pub fn wrong_bishop(scene: &Scene) -> Option<Claim> {
    let safe_corner = |at: &Position| {
        let (pawns, pieces) = (at.pieces(!scene.us, Role::Pawn), at.non_pawn_pieces(!scene.us));
        let corner = queening_square(!scene.us, pawns.first()?);
        require(pawns.is_subset(Bitboard::SIDES & Bitboard::from_file(corner.file())))?;
        require(pieces.any() && pieces.is_subset(at.by_role(Role::Bishop)))?;
        pieces.into_iter().all(|one| one.is_light() != corner.is_light()).then_some(corner)
    };
    let corner = scene.line.positions().iter().skip(1).take(SOON).find_map(safe_corner)?;
    holds(scene).then(|| scene.claim(WrongBishop(corner), [corner]).proved_by(scene.first(SOON)))
}

fn holds(scene: &Scene) -> bool {
    (HOLDS..WINS).contains(&scene.line.score)
}
