//! King safety: the pawns near a king, and the attack on it. Each term counts for the king's side.

use shakmaty::{Bitboard, Color, File, Role, Square, attacks};

use super::{
    attack_maps::{AttackMaps, Attacker},
    sink::{About, Sink},
    square_control::SquareControl,
};
use crate::{
    fitness::params::{axes::*, tables::*},
    position::{
        Position,
        geometry::{count, first_square, relative, relative_set},
    },
};

/// The five ranks nearest a side's own.
const CAMP: Bitboard = Bitboard(!0 >> 24);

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
        sink.add_one(us, SHELTER_BY_KING.at((place, shield)), about);
        let blocked = (shield.0 > 0) & (stormer.0 == shield.0 + 1);
        sink.add_if(us, BLOCKED_STORM.at(stormer), blocked, about);
        sink.add_if(us, STORM.at(stormer), !blocked, about);
    }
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
            sink.add_one(us, PAWN_BY_KING.at(place), About::both(king, pawn.into()));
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
    let king = position.king(!side);
    let hits = attacks & zone(king);
    sink.add_if(!side, ZONE_ATTACK.at(piece), hits.any(), About::both(king, hits));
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
    let attacked = if is_attacked { square.into() } else { Bitboard::EMPTY };
    sink.add_one(us, ZONE_SQUARE.at(place), About::both(king, attacked));
}

/// The attack on our king, beyond what single pieces do.
#[inline(always)]
pub(in crate::fitness) fn describe_attack(maps: &AttackMaps, us: Color, sink: &mut impl Sink) {
    let (position, king) = (maps.position, maps.position.king(us));
    let (ours, theirs) = (maps.of(us), maps.of(!us));
    let safe_checks = describe_checks(maps, us, sink);

    let has_queen = position.pieces(!us, Role::Queen).any();
    let army = if has_queen { Army::WithQueen } else { Army::WithoutQueen };
    sink.add_one(us, USUAL_ATTACK.at(army), king);
    let flank = flank(king) & relative_set(us, CAMP);
    for (table, squares) in [
        (FLANK_ATTACKED, flank & theirs.all),
        (FLANK_ATTACKED_TWICE, flank & theirs.twice),
        (PINNED_TO_KING, position.pinned() & position.by_color(us)),
    ] {
        sink.add(us, table.at(()), count(squares), About::both(king, squares));
    }
    sink.add(us, FLANK_DEFENDED.at(()), count(flank & ours.all), king.into());
    let flights = Flights((ours.by(Role::King) & !position.by_color(us) & !theirs.all).count());
    sink.add_one(us, FLIGHT.at(flights), king);
    let term = FLIGHT_FROM_CHECK.at((Turn::of(!us, position.turn()), flights));
    sink.add_if(us, term, safe_checks.any(), king);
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
        let (good, bad) = (checks & safe, checks & !safe);
        sink.add_if(us, CHECK.at((any_safe, piece)), good.any(), About::both(king, good));
        sink.add(us, CHECK.at((Check::EachSafe, piece)), count(good), About::both(king, good));
        sink.add(us, CHECK.at((Check::EachUnsafe, piece)), count(bad), About::both(king, bad));
        safe_checks |= good;
    }
    safe_checks
}
