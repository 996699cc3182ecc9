//! What a move does to the activity of the piece itself and of its neighbours.

use shakmaty::{File, Role, Square};

use crate::{
    explain::{
        features::*,
        ideas::{idea::*, point::*, scene::Scene},
    },
    position::{Position, geometry::forward},
};

/// A piece is clearly more active, and far more active, at these multiples of what it was.
const MORE: f64 = 1.15;
const FAR_MORE: f64 = 1.5;
/// A piece is freed or shut in when it gains or loses this many squares.
const SQUARES: usize = 3;

pub fn own_activity(scene: &Scene) -> Option<Idea> {
    if !scene.is_piece_move() || scene.mv.is_capture() || !scene.stays() {
        return None;
    }
    let (was, is) =
        (scene.activity(&scene.before, scene.from), scene.activity(&scene.after, scene.to));
    let is_on_rim = scene.role == Role::Knight && matches!(scene.to.file(), File::A | File::H);
    let is_developed = undeveloped(&scene.before, scene.us).contains(scene.from);
    let [had, has] =
        [(&scene.before, scene.from), (&scene.after, scene.to)].map(|(position, square)| {
            (position.attacks_from(square) & !position.by_color(scene.us)).count()
        });
    let (point, weight) = match () {
        () if is_on_rim => (Point::GoesToRim, STRONG),
        () if is_developed => return None,
        () if is < was && scene.after.attackers_of(scene.to, !scene.us).any() => return None,
        // A player counts squares, and would not believe it.
        () if is < was && has >= had => return None,
        () if is > was * FAR_MORE => (Point::Activates(scene.role), CLEAR - SHADE),
        () if is > was * MORE => (Point::Activates(scene.role), FAIR - SHADE),
        () if is > was => (Point::Activates(scene.role), FAINT),
        () if was > is * FAR_MORE => (Point::BecomesPassive(scene.role), CLEAR + SHADE),
        () if was > is * MORE => (Point::BecomesPassive(scene.role), FAIR),
        () => return None,
    };
    // A queen's activity swings with every move.
    let weight = if scene.role == Role::Queen { weight * 2 / 3 } else { weight };
    Some(point.idea(weight, [scene.to, scene.from]))
}

pub fn frees_piece(scene: &Scene) -> Option<Idea> {
    let piece = most_changed(scene, &scene.before, &scene.after)?;
    let is_undeveloped = undeveloped(&scene.after, scene.us).contains(piece);
    let weight = if scene.after.role_on(piece) == Role::Bishop { FAIR } else { SLIGHT };
    (!is_undeveloped)
        .then(|| Point::Frees(Placed::on(&scene.after, piece)).idea(weight, [piece, scene.from]))
}

/// Stands in the way of a central pawn that has yet to move, or of another piece.
pub fn shuts_in(scene: &Scene) -> Option<Idea> {
    let (after, us) = (&scene.after, scene.us);
    let behind = (forward(!us, scene.to.into()) & after.pieces(us, Role::Pawn)).first();
    let is_central = |pawn: &Square| scene.rank(*pawn) == 2 && Sector::of(*pawn) == Sector::Centre;
    if let Some(pawn) =
        behind.filter(is_central).filter(|_| scene.is_piece_move() && !is_endgame(after))
    {
        let waiting =
            undeveloped(after, us).into_iter().filter(|bishop| bishop.distance(pawn) == 1);
        return Some(
            Point::BlocksPawn(pawn.file())
                .idea(STRONG + SHADE, [pawn, scene.to].into_iter().chain(waiting)),
        );
    }
    let piece = most_changed(scene, after, &scene.before).filter(|&piece| {
        free_squares(after, piece).count() <= SQUARES && after.role_on(piece) != Role::Queen
    })?;
    let weight = if after.role_on(piece) == Role::Bishop { STRONG - SHADE } else { FAIR };
    Some(Point::ShutsIn(Placed::on(after, piece)).idea(weight, [piece, scene.to]))
}

/// Of the mover's other pieces, the one that is most clearly more active in the `freer` position.
fn most_changed(scene: &Scene, cramped: &Position, freer: &Position) -> Option<Square> {
    let others = cramped.non_pawn_pieces(scene.us) & freer.non_pawn_pieces(scene.us);
    let count = |position, piece| free_squares(position, piece).count();
    let has_changed = |&piece: &Square| {
        count(freer, piece) >= count(cramped, piece) + SQUARES
            && scene.activity(freer, piece) > scene.activity(cramped, piece) * FAR_MORE
    };
    let changed = others.into_iter().filter(has_changed).filter(|_| !scene.mv.is_castle());
    changed.min_by_key(|&piece| cramped.worth(piece))
}
