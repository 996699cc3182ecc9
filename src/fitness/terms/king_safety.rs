//! King safety. Dangers are added up for each king and then bent by a curve, since two attackers
//! are far worse than twice one.

use shakmaty::{Bitboard, Color, File, Role, Square, attacks};

use super::{
    attack_maps::{AttackMaps, Attacker},
    sink::{About, Sink},
    square_control::SquareControl,
};
use crate::{
    fitness::params::{GRAIN, Score, axes::*, tables::*},
    position::{
        Position,
        geometry::{count, first_square, relative, relative_set},
    },
};

/// Danger `d` costs `d / DANGER_LINEAR_DIVISOR + max(d, 0)² / DANGER_SQUARE_DIVISOR` centipawns.
pub const DANGER_LINEAR_DIVISOR: i64 = 8;
/// See [`DANGER_LINEAR_DIVISOR`].
pub const DANGER_SQUARE_DIVISOR: i64 = 1024;

/// The five ranks nearest a side's own.
const CAMP: Bitboard = Bitboard(!0 >> 24);

/// What `danger` costs its king's side, with the criterion's `percent` folded in.
#[inline(always)]
pub(in crate::fitness) fn cost(danger: Score, percent: i64) -> Score {
    const DIVISOR: i64 = DANGER_SQUARE_DIVISOR * GRAIN as i64;
    let bend = |danger: i32| {
        let danger = i64::from(danger);
        (danger * (DIVISOR / DANGER_LINEAR_DIVISOR + danger.max(0)) * percent).div_euclid(DIVISOR)
            as i32
    };
    Score::new(bend(danger.middle()), bend(danger.end()))
}

/// The nine squares round the king, moved in from the edge if it stands there.
#[inline(always)]
pub fn zone(king: Square) -> Bitboard {
    static ZONES: [Bitboard; 64] = {
        const CORNERS: [usize; 8] = [0, 0, 1, 2, 3, 4, 5, 5];
        let mut zones = [Bitboard::EMPTY; 64];
        let mut king = 0;
        while king < 64 {
            zones[king] = Bitboard(0x07_0707 << (8 * CORNERS[king / 8] + CORNERS[king % 8]));
            king += 1;
        }
        zones
    };
    ZONES[king.to_usize()]
}

/// The four files on the king's part of the board.
#[inline(always)]
fn flank(king: Square) -> Bitboard {
    const FIRST_FILE: [u32; 8] = [0, 0, 0, 2, 2, 4, 4, 4];
    Bitboard(Bitboard::WEST.0 << FIRST_FILE[king.file().to_usize()])
}

/// The nearest pawn of each side on the three files in front of our king.
#[inline(always)]
pub(in crate::fitness) fn describe_shelter(position: &Position, us: Color, sink: &mut impl Sink) {
    let king = relative(us, position.king(us));
    let in_front = Bitboard(!0 << (8 * king.rank().to_u32()));
    let ours = relative_set(us, position.pieces(us, Role::Pawn)) & in_front;
    let theirs = relative_set(us, position.pieces(!us, Role::Pawn)) & in_front;
    let centre = king.file().to_u32().clamp(1, 6);
    for file in [centre - 1, centre, centre + 1].map(File::new) {
        // A file without a pawn gives the first rank, where no pawn can stand.
        let nearest = |pawns: Bitboard| first_square(pawns & Bitboard::from_file(file));
        let pawns = relative_set(us, ours & nearest(ours) | theirs & nearest(theirs) & CAMP);
        let about = About::both(position.king(us), pawns);
        let [shield, stormer] =
            [ours, theirs].map(|pawns| OwnRank::of(Color::White, nearest(pawns)));
        let place =
            if file == king.file() { ShelterFile::KingsFile } else { ShelterFile::BesideKing };
        let from_edge = FromEdge::of(Square::from_coords(file, king.rank()));
        sink.add_one(us, SHELTER.at((from_edge, shield)), about);
        sink.endanger(us, SHELTER_DANGER.at((place, shield)), 1, pawns);
        let blocked = (shield.0 > 0) & (stormer.0 == shield.0 + 1);
        sink.add_if(us, BLOCKED_STORM.at(stormer), blocked, about);
        sink.endanger(us, STORM_DANGER.at(stormer), (!blocked).into(), pawns);
    }
    sink.add_one(us, USUAL_DANGER.at(()), position.king(us));
    let is_pawnless = !flank(king).intersects(position.by_role(Role::Pawn));
    sink.add_if(us, PAWNLESS_FLANK.at(()), is_pawnless, position.king(us));
}

/// Where each pawn stands, seen with our king on files a to d.
#[inline(always)]
pub(in crate::fitness) fn describe_pawns(position: &Position, us: Color, sink: &mut impl Sink) {
    let king = position.king(us);
    for side in [us, !us] {
        for pawn in position.pieces(side, Role::Pawn) {
            let place = (Whose::of(side, us), HalfSquare::of(us, king), seen_from(us, king, pawn));
            sink.endanger(us, PAWN_DANGER.at(place), 1, pawn.into());
        }
    }
}

#[inline(always)]
pub(in crate::fitness) fn describe_attacker(
    position: &Position,
    attacker: Attacker,
    sink: &mut impl Sink,
) {
    let Attacker { side, piece, attacks, .. } = attacker;
    let hits = attacks & zone(position.king(!side));
    sink.endanger_if_any(!side, ZONE_ATTACK.at(piece), hits);
}

/// Who controls a square of our king's zone.
#[inline(always)]
pub(in crate::fitness) fn describe_zone_square(
    (us, to_move): (Color, Color),
    (king, square): (Square, Square),
    control: SquareControl,
    sink: &mut impl Sink,
) {
    let (ranks, files) = from_king(us, king, square);
    // The move only matters to an attack.
    let is_attacked = control.least_attacker(!us) != LeastAttacker::NOTHING;
    let turn = if is_attacked { Turn::of(!us, to_move) } else { Turn::Waiting };
    let place = (turn, ranks, files, control.least_attacker(!us), control.least_attacker(us));
    sink.endanger(
        us,
        ZONE_SQUARE.at(place),
        1,
        if is_attacked { square.into() } else { Bitboard::EMPTY },
    );
}

/// The attack on our king, beyond what single pieces do.
#[inline(always)]
pub(in crate::fitness) fn describe_attack(maps: &AttackMaps, us: Color, sink: &mut impl Sink) {
    let position = maps.position;
    let (ours, theirs) = (maps.of(us), maps.of(!us));
    let safe_checks = describe_checks(maps, us, sink);

    let has_queen = position.pieces(!us, Role::Queen).any();
    let army = if has_queen { Army::WithQueen } else { Army::WithoutQueen };
    sink.endanger(us, BASE_DANGER.at(army), 1, Bitboard::EMPTY);
    let flank = flank(position.king(us)) & relative_set(us, CAMP);
    sink.endanger_each(us, FLANK_ATTACKED.at(()), flank & theirs.all);
    sink.endanger_each(us, FLANK_ATTACKED_TWICE.at(()), flank & theirs.twice);
    sink.endanger(us, FLANK_DEFENDED.at(()), count(flank & ours.all), Bitboard::EMPTY);
    sink.endanger_each(us, PINNED_DANGER.at(()), position.pinned() & position.by_color(us));
    let flights = Flights((ours.by(Role::King) & !position.by_color(us) & !theirs.all).count());
    sink.endanger(us, FLIGHT_DANGER.at(flights), 1, Bitboard::EMPTY);
    let term = FLIGHT_FROM_CHECK.at((Turn::of(!us, position.turn()), flights));
    sink.endanger(us, term, safe_checks.any().into(), Bitboard::EMPTY);
}

/// Returns the squares of the safe checks.
#[inline(always)]
fn describe_checks(maps: &AttackMaps, us: Color, sink: &mut impl Sink) -> Bitboard {
    let (position, ours, theirs) = (maps.position, maps.of(us), maps.of(!us));
    let king = position.king(us);
    let barely_defended = !ours.twice & (ours.by(Role::King) | ours.by(Role::Queen));
    let safe = !ours.all | barely_defended & theirs.twice;
    let diagonals = attacks::bishop_attacks(king, position.occupied());
    let lines = attacks::rook_attacks(king, position.occupied());
    let any_safe = if position.turn() == us { Check::AnySafe } else { Check::AnySafeNow };
    let mut safe_checks = Bitboard::EMPTY;
    for (piece, from) in [
        (Piece::Knight, attacks::knight_attacks(king)),
        (Piece::Bishop, diagonals),
        (Piece::Rook, lines),
        (Piece::Queen, diagonals | lines),
    ] {
        let checks = from & theirs.by(piece.role()) & !position.by_color(!us);
        sink.endanger_if_any(us, CHECK.at((any_safe, piece)), checks & safe);
        sink.endanger_each(us, CHECK.at((Check::EachSafe, piece)), checks & safe);
        sink.endanger_each(us, CHECK.at((Check::EachUnsafe, piece)), checks & !safe);
        safe_checks |= checks & safe;
    }
    safe_checks
}
