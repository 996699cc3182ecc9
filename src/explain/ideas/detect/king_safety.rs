//! The safety of both kings in the middlegame.

use shakmaty::{Bitboard, File, Role, attacks};

use crate::{
    explain::{
        features::*,
        ideas::{idea::*, point::*, scene::Scene},
    },
    position::geometry::forward,
};

pub fn weakens_king(scene: &Scene) -> Option<Idea> {
    let (before, us) = (&scene.before, scene.us);
    let king = before.king(us);
    if !has_queen(&scene.settled, !us) || is_endgame(&scene.settled) {
        return None;
    }
    if scene.is_king_step() {
        let is_sheltered = scene.rank(scene.to) == 2
            && Sector::of(scene.to) != Sector::Centre
            && pawn_cover(&scene.after, us).more_than_one();
        return (scene.rank(scene.to) > scene.rank(king) && !is_sheltered)
            .then(|| Point::ExposesKing.idea(CLEAR + SHADE, [scene.to, king]));
    }
    let is_castled = Sector::of(king) != Sector::Centre;
    let may_castle_short = Sector::of(king) == Sector::Centre && scene.from.file() == File::G;
    let is_cover =
        pawn_cover(before, us).contains(scene.from) && Sector::of(scene.from) != Sector::Centre;
    let is_long = scene.mv.is_capture() || scene.rank(scene.to) > 3;
    let fianchetto = before.pieces(us, Role::Bishop).into_iter().any(|bishop| {
        bishop.is_light() == scene.from.is_light() && bishop.distance(scene.from) == 1
    });
    let weight = match (scene.from.file(), is_long) {
        _ if scene.role != Role::Pawn => return None,
        (_, true) if may_castle_short => CLEAR,
        _ if !is_cover => return None,
        (File::A | File::H, false) => FAINT,
        (File::B | File::G, false) if fianchetto => FAINT,
        (File::B | File::G, true) => URGENT,
        (File::C | File::F, false) if !is_castled => STRONG,
        _ => CLEAR,
    };
    Some(Point::WeakensCover.idea(weight, [scene.to, king, scene.from]))
}

/// A pawn leaves a file near its king, and an enemy rook or queen stands on that file.
pub fn opens_file_to_king(scene: &Scene) -> Option<Idea> {
    let (settled, us, file) = (&scene.settled, scene.us, scene.from.file());
    let king = scene.before.king(us);
    let attacker = (heavy_pieces(settled, !us) & Bitboard::from_file(file)).first()?;
    (scene.is_doubtful()
        && scene.role == Role::Pawn
        && OpenFile::of(settled, us, file) == Some(OpenFile::Open(file))
        && file.distance(king.file()) <= 2
        && has_queen(settled, !us)
        && !is_endgame(settled))
    .then(|| Point::OpensFileToKing(file).idea(STRONG + SHADE, [scene.from, king, attacker]))
}

/// Makes luft, steps into the corner, or brings a piece back to a king under attack.
pub fn shelters_king(scene: &Scene) -> Option<Idea> {
    let (before, after, us) = (&scene.before, &scene.after, scene.us);
    let king = before.king(us);
    let is_at_home = scene.rank(king) == 1 && Sector::of(king) != Sector::Centre;
    let front = attacks::king_attacks(king) & forward(us, Bitboard::from_rank(king.rank()));
    let is_walled_in = is_at_home && front.is_subset(before.pieces(us, Role::Pawn));
    if is_walled_in
        && scene.is_pawn_push()
        && front.contains(scene.from)
        && heavy_pieces(after, !us).any()
    {
        let guards = heavy_pieces(after, us) & Bitboard::from_rank(us.backrank());
        let has_open_file = File::ALL
            .into_iter()
            .any(|file| matches!(OpenFile::of(after, us, file), Some(OpenFile::Open(_))));
        let is_usual =
            matches!(scene.from.file(), File::A | File::H) || minor_pieces(after, !us).count() < 2;
        let is_needed = has_open_file && !guards.more_than_one() || is_endgame(after);
        let weight = [FAINT, SLIGHT + SHADE, CLEAR][usize::from(is_usual) + usize::from(is_needed)];
        return Some(Point::MakesLuft.idea(weight, [scene.from, king, scene.to]));
    }
    let from_edge = |file: File| file.distance(File::A).min(file.distance(File::H));
    if scene.is_king_step() && has_queen(after, !us) && !is_endgame(after) && !before.in_check() {
        let is_tucked =
            from_edge(scene.to.file()) < from_edge(king.file()) && scene.rank(scene.to) <= 2;
        return (is_tucked && Sector::of(king) != Sector::Centre)
            .then(|| Point::TucksKingAway.idea(CLEAR - SHADE, [scene.to, king]));
    }
    let is_attacked =
        pieces_bearing_on_king(after, !us, us).more_than_one() && has_queen(after, !us);
    let comes_back = scene.to.distance(king) <= 2
        && scene.from.distance(king) > 2
        && scene.rank(scene.to) <= scene.rank(scene.from);
    (scene.is_piece_move() && is_attacked && comes_back && scene.stays())
        .then(|| Point::BringsDefender(scene.role).idea(FAIR + SHADE, [scene.to, king]))
}

/// Brings one more piece to bear on the enemy king, or breaks up the pawns in front of it.
pub fn attacks_king(scene: &Scene) -> Option<Idea> {
    let (before, after, us) = (&scene.before, &scene.after, scene.us);
    let king = before.king(!us);
    if !has_queen(&scene.settled, us) || is_endgame(&scene.settled) {
        return None;
    }
    let lost_cover = pawn_cover(before, !us) & !scene.settled.pieces(!us, Role::Pawn);
    if let Some(pawn) =
        lost_cover.first().filter(|_| Sector::of(king) != Sector::Centre && scene.mv.is_capture())
    {
        return Some(Point::BreaksCover(!us).idea(CLEAR + SHADE, [pawn, king, scene.to]));
    }
    let [were, are] = [before, after].map(|position| pieces_bearing_on_king(position, us, !us));
    let joins = are.contains(scene.to) && !were.contains(scene.from) && are.count() > were.count();
    let weight = [0, FAINT, FAIR - SHADE, CLEAR - SHADE][are.count().min(3)];
    (joins && scene.stays() && !after.in_check() && Sector::of(king) != Sector::Centre)
        .then(|| Point::JoinsAttack(scene.role).idea(weight, [scene.to, king]))
}
