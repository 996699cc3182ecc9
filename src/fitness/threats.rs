//! Attacks on enemy men, and attacks that are one move away.

use shakmaty::{Bitboard, Color, Rank, Role, attacks};

use super::{Sink, count, survey::Survey, term::Table, weights::*};
use crate::position::{
    Position,
    geometry::{forward, pawn_attacks},
    role_index,
};

#[inline(always)]
pub(super) fn describe(survey: &Survey, us: Color, sink: &mut impl Sink) {
    let position = survey.position;
    let (ours, theirs) = (survey.attacks(us), survey.attacks(!us));
    let enemies = position.by_color(!us) & !position.by_role(Role::King);
    let held = theirs.by(Role::Pawn) | theirs.all & !ours.twice | theirs.twice;
    let attacked = Attacked { position, us, held };

    // A pawn that a pawn defends is no target for a piece.
    let targets = enemies & !(position.by_role(Role::Pawn) & theirs.by(Role::Pawn));
    attacked.by(&THREAT_BY_PAWN, ours.by(Role::Pawn) & position.officers(!us), sink);
    attacked.by(&THREAT_BY_KNIGHT, ours.by(Role::Knight) & targets, sink);
    attacked.by(&THREAT_BY_BISHOP, ours.by(Role::Bishop) & targets, sink);
    attacked.by(&THREAT_BY_ROOK, ours.by(Role::Rook) & targets, sink);
    let loose = enemies & !held;
    let (pawns, column) = (position.by_role(Role::Pawn), 2 * has_move(position, us));
    for (row, attacks) in
        [ours.by(Role::Queen), ours.by(Role::King), ours.all & !theirs.all].into_iter().enumerate()
    {
        sink.add(us, THREAT_TO_LOOSE.cell(row, column), count(attacks & loose & pawns));
        sink.add(us, THREAT_TO_LOOSE.cell(row, column + 1), count(attacks & loose & !pawns));
    }

    let strongly_held = theirs.by(Role::Pawn) | theirs.twice & !ours.twice;
    sink.add(us, CONTESTED_SQUARE.at(0), count(theirs.all & ours.all & !strongly_held));
    unanswerable(survey, us, sink);
    pawn_pushes(survey, us, sink);
    queen_chases(survey, us, strongly_held, sink);
}

/// 1 if `us` is to move. A threat is worth another amount when its victim cannot step aside first.
#[inline(always)]
fn has_move(position: &Position, us: Color) -> usize {
    (position.turn() == us).into()
}

struct Attacked<'a> {
    position: &'a Position,
    us: Color,
    /// The squares that the enemy defends well enough.
    held: Bitboard,
}

impl Attacked<'_> {
    #[inline(always)]
    fn by(&self, table: &Table, victims: Bitboard, sink: &mut impl Sink) {
        for square in victims {
            let victim = role_index(self.position.role_on(square));
            let row =
                2 * has_move(self.position, self.us) + usize::from(self.held.contains(square));
            sink.add(self.us, table.cell(row, victim), 1);
        }
    }
}

/// Threats that one step aside does not meet: two at once, one to a pinned piece, or a discovered
/// check.
#[inline(always)]
fn unanswerable(survey: &Survey, us: Color, sink: &mut impl Sink) {
    let position = survey.position;
    let (ours, theirs) = (survey.attacks(us), survey.attacks(!us));
    let outranked = |role| position.by_role(role) & ours.by_cheaper_than(role);
    let in_danger = position.officers(!us)
        & (ours.by(Role::Pawn)
            | outranked(Role::Rook)
            | outranked(Role::Queen)
            | ours.all & !theirs.all);
    let pinned = position.officers(!us) & position.pinned();
    let row = has_move(position, us);
    sink.add_if(us, HARD_THREAT.cell(row, 0), in_danger.more_than_one());
    sink.add_if(us, HARD_THREAT.cell(row, 1), pinned.intersects(in_danger | ours.twice));
    sink.add_if(us, HARD_THREAT.cell(row, 2), position.screens().intersects(position.officers(us)));
}

#[inline(always)]
fn pawn_pushes(survey: &Survey, us: Color, sink: &mut impl Sink) {
    let position = survey.position;
    let (ours, theirs) = (survey.attacks(us), survey.attacks(!us));
    let empty = !position.occupied();
    let single = forward(us, position.pieces(us, Role::Pawn)) & empty;
    let double = forward(us, single & Bitboard::from_rank(us.relative_rank(Rank::Third))) & empty;
    let safe = (single | double) & !theirs.by(Role::Pawn) & (ours.all | !theirs.all);
    let victims = position.by_color(!us) & !position.by_role(Role::Pawn);
    let row = has_move(position, us);
    sink.add(us, PAWN_PUSH.cell(row, 0), count(safe));
    sink.add(us, PAWN_PUSH.cell(row, 1), count(pawn_attacks(us, safe) & victims));
}

/// The safe squares from which a cheaper piece could attack the enemy queen.
#[inline(always)]
fn queen_chases(survey: &Survey, us: Color, strongly_held: Bitboard, sink: &mut impl Sink) {
    let position = survey.position;
    let ours = survey.attacks(us);
    let safe = !strongly_held & !position.pieces(us, Role::Pawn);
    let row = has_move(position, us);
    for queen in position.pieces(!us, Role::Queen) {
        let knight = attacks::knight_attacks(queen) & ours.by(Role::Knight);
        let bishop = attacks::bishop_attacks(queen, position.occupied()) & ours.by(Role::Bishop);
        let rook = attacks::rook_attacks(queen, position.occupied()) & ours.by(Role::Rook);
        sink.add(us, QUEEN_CHASE.cell(row, 0), count(knight & safe));
        sink.add(us, QUEEN_CHASE.cell(row, 1), count(bishop & safe & ours.twice));
        sink.add(us, QUEEN_CHASE.cell(row, 2), count(rook & safe & ours.twice));
    }
}
