//! Pawn breaks, pawn storms and weak pawns.

use shakmaty::{Bitboard, Color, Role, Square};

use crate::{
    explain::{
        features::*,
        ideas::{idea::*, point::*, scene::Scene},
    },
    position::Position,
};

pub fn pawn_break(scene: &Scene) -> Option<Idea> {
    let targets = scene.after.attacks_from(scene.to) & scene.after.pieces(!scene.us, Role::Pawn);
    let target = targets.into_iter().min_by_key(|&pawn| Sector::of(pawn) != Sector::Centre)?;
    let squares = [target, scene.to].into_iter().chain(targets);
    scene.is_pawn_push().then(|| Point::StrikesAt(target).idea(STRONG - SHADE, squares))
}

/// A pawn that could have taken a pawn locks the position instead.
pub fn pushes_past(scene: &Scene) -> Option<Idea> {
    let theirs = scene.before.pieces(!scene.us, Role::Pawn);
    let pawn = (scene.before.attacks_from(scene.from) & theirs).first()?;
    (scene.is_pawn_push()
        && scene.is_doubtful()
        && !scene.is_taken()
        && !scene.before.is_en_prise(scene.from))
    .then(|| Point::ReleasesTension.idea(CLEAR, [scene.from, pawn, scene.to]))
}

pub fn pawn_storm(scene: &Scene) -> Option<Idea> {
    let (after, us, wing) = (&scene.after, scene.us, Sector::of(scene.to));
    if !scene.is_pawn_push()
        || wing == Sector::Centre
        || scene.rank(scene.to) < 4
        || is_endgame(after)
    {
        return None;
    }
    let king = after.king(!us);
    let pawns = |side| (after.pieces(side, Role::Pawn) & wing.squares()).count();
    if Sector::of(king) == wing {
        let is_free_to_storm = Sector::of(after.king(us)) != wing || scene.rank(scene.to) > 4;
        let supported =
            after.attacks_from(scene.to) & Bitboard::CENTER & after.pieces(us, Role::Pawn);
        let weight = match is_free_to_storm {
            _ if supported.any() => FAIR,
            true => CLEAR + SHADE,
            false => CLEAR - SHADE,
        };
        Some(Point::StormsKing.idea(weight, [scene.to, king, scene.from]))
    } else {
        let is_minority = (wing, pawns(us), pawns(!us)) == (Sector::Queenside, 2, 3);
        (is_minority && scene.to.file() == shakmaty::File::B)
            .then(|| Point::MinorityAttack.idea(CLEAR, [scene.to, scene.from]))
    }
}

pub fn inflicts_weakness(scene: &Scene) -> Option<Idea> {
    let (weakness, pawn) = new_weakness(&scene.before, &scene.settled, !scene.us)?;
    let weight = if weakness == Weakness::Backward { FAIR - SHADE } else { CLEAR + SHADE };
    let is_even = lead(&scene.settled, scene.us) == lead(&scene.before, scene.us);
    let squares = same_file(&scene.settled, !scene.us, pawn).chain([scene.to]);
    Some(
        Point::Inflicts(!scene.us, weakness, pawn.file())
            .idea(if is_even { weight } else { weight / 2 }, squares),
    )
}

/// The exchanges that the move starts end with doubled pawns for the opponent.
pub fn leads_to_doubled_pawns(scene: &Scene) -> Option<Idea> {
    let (weakness, pawn) = new_weakness(&scene.settled, &scene.aftermath, !scene.us)?;
    let point = Point::LeadsToDoubledPawns(!scene.us, pawn.file());
    (weakness == Weakness::Doubled).then(|| point.idea(CLEAR, [pawn, scene.to]))
}

/// A weakness that the move accepts, or else one that it repairs.
pub fn own_weakness(scene: &Scene) -> Option<Idea> {
    if let Some((weakness, pawn)) = new_weakness(&scene.before, &scene.settled, scene.us) {
        let weight = if weakness == Weakness::Backward { FAIR } else { STRONG };
        let squares = same_file(&scene.settled, scene.us, pawn).chain([scene.to]);
        let comes_later =
            new_weakness(&scene.before, &scene.after, scene.us).is_none() && !scene.mv.is_capture();
        // Beside a lost pawn, the state of the others says little.
        if comes_later && lead(&scene.settled, scene.us) < lead(&scene.before, scene.us) {
            return None;
        }
        let reply = scene.line.played().get(1).copied().filter(|_| comes_later);
        return Some(Point::Accepts(scene.us, weakness, pawn.file(), reply).idea(weight, squares));
    }
    let (weakness, pawn) = new_weakness(&scene.settled, &scene.before, scene.us)?;
    let keeps_material = lead(&scene.settled, scene.us) >= lead(&scene.before, scene.us);
    (scene.role == Role::Pawn && keeps_material)
        .then(|| Point::Repairs(weakness, pawn.file()).idea(FAIR + SHADE, [pawn, scene.to]))
}

/// A kind of weak pawn that a side has more of in the `new` position, and one such pawn. In a thin
/// ending nearly every pawn is isolated, and a passed pawn is no weakness, so those do not count.
fn new_weakness(old: &Position, new: &Position, side: Color) -> Option<(Weakness, Square)> {
    Weakness::ALL.into_iter().filter(|_| new.pieces(side, Role::Pawn).count() > 3).find_map(
        |weakness| {
            let [had, has] = [old, new].map(|position| weakness.pawns(position, side));
            let fresh = has & !crate::position::geometry::files_of(had) & !passed_pawns(new, side);
            let lasts =
                |pawn: &Square| same_file(new, side, *pawn).all(|pawn| !new.is_en_prise(pawn));
            fresh
                .into_iter()
                .find(lasts)
                .filter(|_| has.count() > had.count())
                .map(|pawn| (weakness, pawn))
        },
    )
}

fn same_file(position: &Position, side: Color, pawn: Square) -> impl Iterator<Item = Square> {
    position.pieces(side, Role::Pawn).into_iter().filter(move |other| other.file() == pawn.file())
}
