//! The features that a move makes or takes away, on either side.

use super::{Change::*, Evidence::*, Feature::*, *};

/// A feature is used if the line comes to its square within this many moves.
const SOON: usize = 4;
/// A piece is shut in with at most this many squares, if it has this many more when it is free.
const SQUARES: usize = 3;

pub fn changes(scene: &Scene) -> Vec<Claim> {
    // A capture is judged after the recapture, and a check after the answer.
    let length = match scene.is_taken() {
        true if scene.mv.is_capture() => scene.line.end_of_exchange(1),
        false if scene.after.in_check() => scene.line.moves.len().min(2),
        _ => 1,
    };
    let (start, end) = (&scene.before, &scene.line.positions()[length]);
    let mut claims = Vec::new();
    for (side, come, gone) in [(scene.us, Gets, Sheds), (!scene.us, Gives, Removes)] {
        let [old, new] = [start, end].map(|position| (position, features(position, side)));
        for (change, (has, these), (lacks, those)) in [(come, &new, &old), (gone, &old, &new)] {
            let news = these.iter().filter(|found| is_news(found.feature, these, those)).cloned();
            let news = news.chain(shut_in(scene, has, lacks, side));
            for found in news.filter(|found| !is_incidental(scene, end, change, found)) {
                let point = match (change, found.feature, scene.role) {
                    (Gets, File(_), Role::Pawn) => OpensFile(found.squares[0].file()),
                    _ => Changes(change, found.feature),
                };
                let squares = found.squares.iter().copied().chain([scene.to, scene.from]);
                let claim = scene.claim(point, squares).with(evidence(scene, end, change, &found));
                claims.push(claim.proved_by(scene.first(length)));
            }
        }
    }
    claims
}

/// Whether there is more of a feature. A weak or passed pawn that only changes its file is no news.
fn is_news(feature: Feature, these: &[Found], those: &[Found]) -> bool {
    let is_like = |found: &&Found| match (feature, found.feature) {
        (WeakPawn(one, _), WeakPawn(other, _)) => one == other,
        (Pinned(one, _), Pinned(other, _)) => one == other,
        (one, other) => one == other || matches!((one, other), (PassedPawn(_), PassedPawn(_))),
    };
    let is_gone = those.iter().all(|found| found.feature != feature);
    is_gone && these.iter().filter(is_like).count() > those.iter().filter(is_like).count()
}

/// The cheapest piece that has stood still, and has few squares in `cramped` and many in `freer`.
fn shut_in(scene: &Scene, cramped: &Position, freer: &Position, side: Color) -> Option<Found> {
    require(!scene.mv.is_castle() && !scene.after.in_check())?;
    let pieces = cramped.non_pawn_pieces(side) & freer.by_color(side) & !freer.by_role(Role::Queen);
    let has_changed = |&piece: &Square| {
        let [few, many] = [cramped, freer].map(|position| free_squares(position, piece).count());
        few <= SQUARES && many >= few + SQUARES
    };
    let changed = pieces.without(scene.to).into_iter().filter(has_changed);
    let piece = changed.min_by_key(|&piece| cramped.worth(piece))?;
    Some(Found { feature: ShutIn(Placed::on(cramped, piece)), squares: vec![piece] })
}

/// Whether the change is only a by-product of where the pieces happen to stand.
fn is_incidental(scene: &Scene, end: &Position, change: Change, found: &Found) -> bool {
    let (main, squares, role) = (found.squares[0], &found.squares, scene.role);
    let is_its_own = squares.contains(&scene.to) && scene.stays();
    let is_like_for_like = scene.victim().is_none_or(|victim| victim.role == role);
    let holds_file = heavy_pieces(end, scene.us).intersects(files_of(main.into()));
    match (change, found.feature) {
        (_, feature) if worth::of_feature(feature)[change as usize] == 0 => true,
        // A move that wins a piece needs no other point.
        (_, feature) if scene.profit() > 1 && Changes(change, feature).helps() => true,
        // The answer to a check may be another than the line's.
        (_, Pinned(..)) if scene.after.in_check() => true,
        (Removes, Outpost(_)) if scene.line.start.last_moves()[0].to() == main => true,
        (_, WeakPawn(..)) | (Removes, Outpost(_)) => scene.profit() != 0,
        (_, BishopPair) => scene.profit() != 0 || scene.is_recapture() || is_like_for_like,
        (Removes, PassedPawn(_)) => scene.rank(main) > 4 || scene.to != main,
        (_, Hole(_) | NoEscapeSquare) => role != Role::Pawn,
        (_, CastlingRight) => is_endgame(end) || scene.mv.is_castle(),
        (Sheds, ShutIn(_)) => undeveloped(end, scene.us).contains(main),
        (Gives, Pinned(..)) => !is_its_own,
        (_, Pinned(Placed { role: Role::Pawn, .. }, _)) => true,
        (Gets, Pinned(..)) => !(is_its_own || scene.mv.is_capture() && main == scene.to),
        (_, Pinned(piece, _)) => end.role_at(main) != Some(piece.role),
        (Gives, KingUnderAttack) => !scene.is_piece_move() || scene.is_taken(),
        (_, PassedPawn(_) | ShutIn(_) | KingUnderAttack | FileToKing(_)) => false,
        (Gets, ConnectedRooks) => role == Role::Rook || scene.mv.is_castle(),
        (Gets, File(_)) if role == Role::Pawn => false,
        // The rest are posts, which only the piece that moves takes or leaves.
        (Gets, _) => !is_its_own,
        (Sheds, File(_)) if holds_file => true,
        (Sheds, _) => !squares.contains(&scene.from) || !scene.is_quiet(),
        (Gives | Removes, _) => false,
    }
}

fn evidence(scene: &Scene, end: &Position, change: Change, found: &Found) -> Evidence {
    let (us, main, takes) = (scene.us, found.squares[0], scene.mv.is_capture());
    let mut answers = scene.line.every_other(1).take(SOON);
    let is_held = end.attacks_of(!us, Role::Pawn).contains(main);
    let is_target = || backers(end, main, us).count() > 2;
    let (is_more, more, less) = match (change, found.feature) {
        // In a thin ending nearly every pawn is isolated.
        (_, WeakPawn(..)) => (end.pieces(us, Role::Pawn).count() > 3, Plain, Faint),
        (Gets, PassedPawn(_)) => (is_endgame(end) || scene.rank(main) > 3, Plain, Slight),
        (_, Hole(_)) if answers.clone().any(|mv| mv.to() == main) => return Used,
        (_, Hole(_)) => (is_held && !is_endgame(end), Plain, Faint),
        (Sheds, CastlingRight) => (has_queen(end, !us), Plain, Faint),
        (_, NoEscapeSquare) if is_endgame(end) => return Used,
        (_, NoEscapeSquare) => (Bitboard::SIDES.contains(scene.to), Slight, Faint),
        (Gets, FileToKing(_)) => (takes, Plain, Slight),
        (_, ShutIn(piece)) => (piece.role != Role::Rook, Plain, Slight),
        // A pawn's pin matters if the pawn is a target.
        (_, Pinned(..)) if end.worth(main) == 1 => (is_target(), Plain, Faint),
        (Gets | Gives, Pinned(..)) if end.is_en_prise(main) => return Used,
        (_, Pinned(_, behind)) => (behind >= Role::Queen && !takes, Plain, Slight),
        (Sheds, Blockade(pawn)) => (answers.any(|mv| mv.from() == pawn), Used, Faint),
        (Gets, Outpost(_)) if !supported_outposts(end, us).contains(main) => return Slight,
        (Gets, File(_)) if end.by_role(Role::Pawn).count() < 5 => return Faint,
        (Gets, Blockade(pawn)) if scene.rank(pawn) > 6 => return Faint,
        (Sheds, File(_)) => (answers.take(2).any(|mv| mv.to().file() == main.file()), Used, Faint),
        (Gets, _) if scene.is_piece_move() => (!takes && !scene.after.in_check(), Plain, Slight),
        _ => return Plain,
    };
    if is_more { more } else { less }
}
