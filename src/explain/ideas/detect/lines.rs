//! Files, diagonals, the seventh rank and pins.

use shakmaty::{Bitboard, Role};

use crate::{
    explain::{
        features::*,
        ideas::{idea::*, point::*, scene::Scene},
        lines::{
            ForcedLine,
            motifs::{Detail, Tactic},
        },
    },
    position::{Position, geometry::ahead},
};

const LONG_DIAGONALS: Bitboard = Bitboard(0x8142_2418_1824_4281);

pub fn takes_file(scene: &Scene) -> Option<Idea> {
    let (after, us, file) = (&scene.after, scene.us, scene.to.file());
    let is_heavy = matches!(scene.role, Role::Rook | Role::Queen);
    let open = OpenFile::of(after, us, file)
        .filter(|_| is_heavy && scene.from.file() != file && scene.stays())?;
    let on_file = after.attacks_from(scene.to) & Bitboard::from_file(file);
    let farthest =
        (on_file & ahead(us, scene.to.into())).into_iter().max_by_key(|&square| scene.rank(square));
    let squares = [scene.to].into_iter().chain(farthest);
    let weight = if matches!(open, OpenFile::Open(_)) { STRONG - SHADE } else { CLEAR - SHADE };
    if on_file.intersects(heavy_pieces(after, us)) && !scene.is_taken() {
        return Some(Point::DoublesOn(open).idea(weight + SHADE, squares));
    }
    // Files matter to a rook that stands at their start, and little to a queen.
    let matters = scene.role == Role::Rook && !scene.mv.is_capture() && !scene.after.in_check();
    Some(
        Point::TakesFile(scene.role, open).idea(if matters { weight } else { weight / 3 }, squares),
    )
}

/// A pawn's capture clears the file of a rook.
pub fn opens_file(scene: &Scene) -> Option<Idea> {
    let (file, us) = (scene.from.file(), scene.us);
    let rook = (scene.settled.pieces(us, Role::Rook) & Bitboard::from_file(file)).first()?;
    let opens = scene.role == Role::Pawn && OpenFile::of(&scene.settled, us, file).is_some();
    opens.then(|| Point::OpensFile(file).idea(CLEAR, [rook, scene.from]))
}

/// The last rook leaves an open file to an enemy rook.
pub fn leaves_file(scene: &Scene) -> Option<Idea> {
    let (after, file) = (&scene.after, scene.from.file());
    let open =
        OpenFile::of(after, scene.us, file).filter(|open| matches!(open, OpenFile::Open(_)))?;
    let on_file = |side| heavy_pieces(after, side) & Bitboard::from_file(file);
    let takes_over = on_file(!scene.us).any()
        || scene
            .reply()
            .is_some_and(|reply| after.mover(reply) == Role::Rook && reply.to().file() == file);
    (scene.role == Role::Rook && on_file(scene.us).is_empty() && takes_over)
        .then(|| Point::LeavesFile(open).idea(CLEAR + SHADE, [scene.from, scene.to]))
}

pub fn long_diagonal(scene: &Scene) -> Option<Idea> {
    let arrives = LONG_DIAGONALS.contains(scene.to) && !LONG_DIAGONALS.contains(scene.from);
    let reach = scene.after.attacks_from(scene.to) & LONG_DIAGONALS;
    let is_fianchetto = scene.rank(scene.to) == 2;
    let weight = if reach.count() >= 4 { FAIR + SHADE } else { SLIGHT + SHADE };
    (scene.role == Role::Bishop
        && arrives
        && scene.stays()
        && (is_fianchetto || reach.count() >= 5))
        .then(|| Point::TakesLongDiagonal.idea(weight, [scene.to]))
}

pub fn seventh_rank(scene: &Scene) -> Option<Idea> {
    let (after, us) = (&scene.after, scene.us);
    let arrives = scene.rank(scene.to) == 7 && scene.rank(scene.from) != 7 && scene.stays();
    let seventh = Bitboard::from_rank(scene.to.rank());
    let has_targets =
        scene.rank(after.king(!us)) >= 7 || after.pieces(!us, Role::Pawn).intersects(seventh);
    let partner = (after.pieces(us, Role::Rook) & seventh).without(scene.to).first();
    let point =
        if partner.is_some() { Point::DoublesOnSeventh } else { Point::TakesSeventh(scene.role) };
    let weight = match scene.role {
        Role::Rook if has_targets && !scene.mv.is_capture() => STRONG,
        Role::Rook => SLIGHT,
        _ => return None,
    };
    arrives.then(|| point.idea(weight, [scene.to].into_iter().chain(partner)))
}

pub fn pin(scene: &Scene) -> Option<Idea> {
    let old = pins(&scene.before, !scene.us);
    let is_new = |pin: &Pin| !old.iter().any(|old| old.pinned == pin.pinned);
    let pin = pins(&scene.after, !scene.us).into_iter().find(is_new).filter(|_| scene.stays())?;
    let weight = if pin.behind.role >= Role::Queen { STRONG - SHADE } else { FAIR };
    Some(Point::Pins(pin).idea(weight, [pin.pinned.square, pin.pinner, pin.behind.square]))
}

/// Adds an attacker to a piece that another one pins.
pub fn attacks_pinned(scene: &Scene) -> Option<Idea> {
    let is_hit = |pin: &Pin| {
        let attackers = |position: &Position| position.attackers_of(pin.pinned.square, scene.us);
        pin.pinner != scene.to
            && attackers(&scene.after).contains(scene.to)
            && attackers(&scene.after).count() > attackers(&scene.before).count()
    };
    let pin = pins(&scene.after, !scene.us).into_iter().find(is_hit).filter(|_| scene.stays())?;
    let weight = if scene.after.is_en_prise(pin.pinned.square) { URGENT } else { STRONG };
    Some(Point::AttacksPinned(pin.pinned).idea(weight, [pin.pinned.square, scene.to, pin.pinner]))
}

pub fn unpin(scene: &Scene) -> Option<Idea> {
    let left = pins(&scene.after, scene.us);
    let is_broken = |pin: &Pin| {
        pin.pinned.square != scene.from && !left.iter().any(|left| left.pinned == pin.pinned)
    };
    let pin = pins(&scene.before, scene.us).into_iter().find(is_broken)?;
    let weight = if pin.behind.role >= Role::Queen && !scene.mv.is_capture() {
        STRONG - SHADE
    } else {
        SLIGHT
    };
    Some(Point::Unpins(pin.pinned).idea(weight, [pin.pinned.square, pin.pinner, scene.to]))
}

/// The move lines two pieces up, for a pin that is there at once or comes with the answer.
pub fn walks_into_pin(scene: &Scene) -> Option<Idea> {
    let positions = scene.line.positions();
    let old = pins(&scene.before, scene.us);
    let is_caused = |pin: &Pin| {
        [pin.pinned.square, pin.behind.square].contains(&scene.to)
            && !old.iter().any(|old| old.pinned == pin.pinned)
    };
    let in_view = positions
        .iter()
        .skip(1)
        .take(2)
        .flat_map(|position| pins(position, scene.us))
        .find(is_caused);
    let weight = if scene.is_doubtful() { URGENT - SHADE } else { SLIGHT };
    if let Some(Pin { pinner, pinned, behind }) = in_view {
        return Some(
            Point::WalksIntoPin(pinned).idea(weight, [pinned.square, pinner, behind.square]),
        );
    }
    let is_of_mover = |tactic: &Tactic| {
        [Detail::Pins, Detail::UsesPin].map(|pin| pin(scene.mover())).contains(&tactic.detail)
    };
    let loses =
        ForcedLine::of(scene.line, 1).filter(|forced| forced.tactics.iter().any(is_of_mover))?;
    Some(Point::WalksIntoPin(scene.mover()).idea(weight, [scene.to, loses.moves[0].mv.to()]))
}
