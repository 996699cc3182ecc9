//! King safety. Dangers are added up for each king and then bent by a curve, since two attackers
//! are far worse than twice one.

use shakmaty::{Bitboard, Color, File, Role, Square, attacks};

use super::{
    Score, Sink,
    activity::officer_index,
    count, from_edge,
    survey::{Officer, Survey},
    weights::*,
};
use crate::position::{
    Position,
    geometry::{beside, first_square, forward, relative, relative_set},
};

/// Danger `d` costs `d / DANGER_LINEAR_DIVISOR + max(d, 0)² / DANGER_SQUARE_DIVISOR` centipawns.
pub const DANGER_LINEAR_DIVISOR: i64 = 8;
/// See [`DANGER_LINEAR_DIVISOR`].
pub const DANGER_SQUARE_DIVISOR: i64 = 1024;

/// The five ranks nearest a side's own.
const CAMP: Bitboard = Bitboard(!0 >> 24);

/// What `danger` costs its king's side, with the criterion's `percent` folded in.
#[inline(always)]
pub(super) fn cost(danger: Score, percent: i64) -> Score {
    let bend = |danger: i32| {
        let danger = i64::from(danger);
        let slope = DANGER_SQUARE_DIVISOR / DANGER_LINEAR_DIVISOR + danger.max(0);
        (danger * slope * percent / DANGER_SQUARE_DIVISOR) as i32
    };
    Score::new(bend(danger.middle()), bend(danger.end()))
}

/// The nine squares round the king, moved in from the edge if it stands there.
#[inline(always)]
pub(super) fn zone(king: Square) -> Bitboard {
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
pub(super) fn describe_shelter(position: &Position, us: Color, sink: &mut impl Sink) {
    let king = relative(us, position.king(us));
    let in_front = Bitboard(!0 << (8 * king.rank().to_u32()));
    let ours = relative_set(us, position.pieces(us, Role::Pawn)) & in_front;
    let theirs = relative_set(us, position.pieces(!us, Role::Pawn)) & in_front;
    let centre = king.file().to_u32().clamp(1, 6);
    for file in [centre - 1, centre, centre + 1].map(File::new) {
        // A file without a pawn gives rank 0, where no pawn can stand.
        let nearest =
            |pawns: Bitboard| first_square(pawns & Bitboard::from_file(file)).rank().to_usize();
        let (shield, stormer) = (nearest(ours), nearest(theirs));
        let row = from_edge(Square::from_coords(file, king.rank()));
        let on_kings_file = usize::from(file == king.file());
        sink.add(us, SHELTER.cell(row, shield), 1);
        sink.endanger(us, SHELTER_DANGER.cell(on_kings_file, shield), 1);
        if shield > 0 && stormer == shield + 1 {
            sink.add(us, BLOCKED_STORM.at(stormer), 1);
        } else {
            sink.add(us, STORM.cell(row, stormer), 1);
            sink.endanger(us, STORM_DANGER.at(stormer), 1);
        }
    }
    sink.add_if(us, PAWNLESS_FLANK.at(0), !flank(king).intersects(position.by_role(Role::Pawn)));

    let near = attacks::king_attacks(position.king(us));
    let enemy_pawns = position.pieces(!us, Role::Pawn);
    let loose = enemy_pawns & !beside(forward(!us, enemy_pawns));
    let two_steps = near | beside(near);
    let two_steps = two_steps | forward(us, two_steps) | forward(!us, two_steps);
    sink.add(us, KING_NEAR_PAWNS.at(0), count(two_steps & position.pieces(us, Role::Pawn)));
    sink.add(us, KING_NEAR_PAWNS.at(1), count(two_steps & loose));
}

#[inline(always)]
pub(super) fn describe_attacker(survey: &Survey, piece: Officer, sink: &mut impl Sink) {
    let (them, role) = (!piece.side, officer_index(piece.role));
    let hits = count(piece.sight & survey.attacks(them).king_zone);
    sink.endanger_if(them, ZONE_ATTACK.cell(0, role), hits > 0);
    sink.endanger(them, ZONE_ATTACK.cell(1, role), hits);
}

/// The attack on our king, beyond what single pieces do.
#[inline(always)]
pub(super) fn describe_attack(survey: &Survey, us: Color, sink: &mut impl Sink) {
    let position = survey.position;
    let (ours, theirs) = (survey.attacks(us), survey.attacks(!us));
    let king = position.king(us);

    let barely_defended = !ours.all | ours.by(Role::King) | ours.by(Role::Queen);
    let weak = theirs.all & !ours.twice & barely_defended;
    let safe = !ours.all | weak & theirs.twice;
    let diagonals = attacks::bishop_attacks(king, position.occupied());
    let lines = attacks::rook_attacks(king, position.occupied());
    for (role, from) in [
        (Role::Knight, attacks::knight_attacks(king)),
        (Role::Bishop, diagonals),
        (Role::Rook, lines),
        (Role::Queen, diagonals | lines),
    ] {
        let checks = from & theirs.by(role) & !position.by_color(!us);
        let (turn_row, column) = (usize::from(position.turn() != us), officer_index(role));
        sink.endanger_if(us, CHECK.cell(turn_row, column), (checks & safe).any());
        sink.endanger(us, CHECK.cell(2, column), count(checks & safe));
        sink.endanger(us, CHECK.cell(3, column), count(checks & !safe));
    }

    let flank = flank(king) & relative_set(us, CAMP);
    let minors = ours.by(Role::Knight) | ours.by(Role::Bishop);
    let escapes = ours.by(Role::King) & !position.by_color(us) & !theirs.all;
    sink.endanger(us, BASE_DANGER.at(position.pieces(!us, Role::Queen).any().into()), 1);
    sink.endanger(us, WEAK_ZONE_SQUARE.at(0), count(ours.king_zone & weak));
    sink.endanger(us, FLANK_SQUARE.at(0), count(flank & theirs.all));
    sink.endanger(us, FLANK_SQUARE.at(1), count(flank & theirs.twice));
    sink.endanger(us, FLANK_SQUARE.at(2), count(flank & ours.all));
    sink.endanger(us, GUARDED_BY_MINOR.at(0), count(ours.by(Role::King) & minors));
    sink.endanger(us, PINNED_DANGER.at(0), count(position.pinned() & position.by_color(us)));
    sink.endanger(us, ESCAPE_SQUARES.at(escapes.count().min(3)), 1);
}
