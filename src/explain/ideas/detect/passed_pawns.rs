//! Making, pushing, supporting and stopping passed pawns.

use shakmaty::{Color, Rank, Role, Square};

use crate::{
    explain::{
        features::*,
        ideas::{idea::*, point::*, scene::Scene},
    },
    position::{
        Position,
        geometry::{ahead, files_of, relative_rank},
    },
};

pub fn makes_or_pushes(scene: &Scene) -> Option<Idea> {
    let (us, squares) = (scene.us, [scene.to, scene.from]);
    if let Some(role) = scene.mv.promotion() {
        return Some(Point::Promotes(role).idea(STRONG, squares));
    }
    if scene.is_pawn_push() && passed_pawns(&scene.before, us).contains(scene.from) {
        let is_unstoppable =
            scene.after.non_pawn_pieces(!us).is_empty() && !can_catch(&scene.after, us, scene.to);
        let point = if is_unstoppable { Point::OutrunsKing } else { Point::PushesPasser };
        return Some(point.idea(STRONG, [scene.to, scene.from, queening_square(us, scene.to)]));
    }
    let new = |side| {
        let [old, new] =
            [&scene.before, &scene.settled].map(|position| passed_pawns(position, side));
        let matters = |&pawn: &Square| is_endgame(&scene.settled) || relative_rank(side, pawn) >= 3;
        (new & !files_of(old)).into_iter().find(matters).filter(|_| new.count() > old.count())
    };
    match (new(us), new(!us)) {
        (Some(pawn), _) => Some(Point::MakesPasser(pawn).idea(CLEAR + SHADE, [pawn, scene.to])),
        (_, pawn) => {
            pawn.map(|pawn| Point::GivesPasser(!us, pawn.file()).idea(CLEAR, [pawn, scene.to]))
        }
    }
}

/// A rook gets behind its own passed pawn, or the king comes to its side.
pub fn supports(scene: &Scene) -> Option<Idea> {
    passed_pawns(&scene.after, scene.us).into_iter().find_map(|pawn| {
        let squares = [pawn, scene.to];
        if gets_behind(scene, scene.us, pawn) {
            return Some(Point::BacksPasser(pawn).idea(STRONG, squares));
        }
        let comes_near = scene.to.distance(pawn) == 1 && scene.from.distance(pawn) > 1;
        (scene.is_king_step() && comes_near && is_endgame(&scene.after))
            .then(|| Point::EscortsPasser(pawn).idea(FAIR + SHADE, squares))
    })
}

/// Takes an enemy passed pawn, gets behind it with a rook, or steps into its square.
pub fn stops(scene: &Scene) -> Option<Idea> {
    let them = !scene.us;
    passed_pawns(&scene.before, them).into_iter().find_map(|pawn| {
        let squares = [pawn, scene.to];
        let was_too_far = passed(&scene.before).is_some_and(|late| !can_catch(&late, them, pawn));
        if scene.to == pawn {
            (relative_rank(them, pawn) >= 4).then(|| Point::TakesPasser(pawn).idea(CLEAR, squares))
        } else if gets_behind(scene, them, pawn) {
            Some(Point::GetsBehindPasser(pawn).idea(CLEAR + SHADE, squares))
        } else {
            let must_run = scene.is_king_step() && scene.after.non_pawn_pieces(scene.us).is_empty();
            (must_run && was_too_far && can_catch(&scene.after, them, pawn)).then(|| {
                Point::CatchesPasser(pawn)
                    .idea(URGENT, [pawn, scene.to, queening_square(them, pawn)])
            })
        }
    })
}

fn gets_behind(scene: &Scene, owner: Color, pawn: Square) -> bool {
    scene.role == Role::Rook
        && scene.stays()
        && scene.from.file() != pawn.file()
        && ahead(!owner, pawn.into()).contains(scene.to)
        && scene.after.attacks_from(scene.to).contains(pawn)
}

fn queening_square(owner: Color, pawn: Square) -> Square {
    Square::from_coords(pawn.file(), owner.relative_rank(Rank::Eighth))
}

/// The rule of the square.
fn can_catch(position: &Position, owner: Color, pawn: Square) -> bool {
    !crate::fitness::terms::passed_pawns::outruns_king(position, owner, pawn)
}
