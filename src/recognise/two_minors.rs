//! The quickest mate with two minor pieces, worked out backwards from the mates.
//!
//! These wins are long and need waiting moves, so a search that only follows a mop-up score can run out of
//! its fifty moves. A table takes longer to solve than a node may, so it is for the root alone.
//!
//! The pieces are a bishop and its partner, a knight or the other bishop. The board is turned so
//! that the bishop is on a dark square and the winner's king on the first four ranks. Each entry is
//! a set of squares for the lone king.

use std::{
    sync::{Once, OnceLock},
    thread,
};

use shakmaty::{
    Bitboard, Role, Square,
    attacks::{between, bishop_attacks, king_attacks},
};

use super::king_and_pawn::neighbours;
use crate::position::{MoveList, Position, geometry::piece_attacks};

/// The entries for each square of the partner.
type ByPartner = [Bitboard; 64];
/// A row for each square of the winner's king and bishop.
type BitPlane = Vec<ByPartner>;

const NOWHERE: ByPartner = [Bitboard::EMPTY; 64];
const KINGS: Bitboard = Bitboard::SOUTH;
const ROWS: usize = 32 * 32;
const DISTANCE_BITS: usize = 6;
/// With the lone king to move: 1 if it is mated, 1 more for each move that it can hold out, and 0
/// if it draws. There is a plane for each bit of that number.
type Distances = [BitPlane; DISTANCE_BITS];

static WITH_KNIGHT: Solution = Solution::new(Role::Knight);
static WITH_BISHOP: Solution = Solution::new(Role::Bishop);

/// One ending's distances, solved when they are first wanted.
struct Solution {
    partner: Role,
    solver: Once,
    distances: OnceLock<Distances>,
}

impl Solution {
    const fn new(partner: Role) -> Solution {
        Solution { partner, solver: Once::new(), distances: OnceLock::new() }
    }

    fn distances(&'static self, may_wait: bool) -> Option<&'static Distances> {
        let solved = || self.distances.get_or_init(|| solve(self.partner));
        if may_wait {
            return Some(solved());
        }
        // If no thread can be started, the mop-up score still drives the king to the corner.
        self.solver.call_once(|| drop(thread::Builder::new().spawn(solved)));
        self.distances.get()
    }
}

/// The moves that mate soonest, if the mover wins with two minor pieces against the lone king.
/// Unless the caller `may_wait`, there are none until another thread has solved the ending.
pub fn quickest_mates(position: &Position, may_wait: bool) -> MoveList {
    let (material, us) = (position.material(), position.turn());
    let can_mate = matches!(
        (material.count(us, Role::Knight), material.light_bishops(us), material.dark_bishops(us)),
        (1, 1, 0) | (1, 0, 1) | (0, 1, 1)
    );
    if !can_mate || position.occupied().count() > 4 {
        return MoveList::new();
    }
    let solution = if material.count(us, Role::Knight) > 0 { &WITH_KNIGHT } else { &WITH_BISHOP };
    let Some(distances) = solution.distances(may_wait) else { return MoveList::new() };
    let distance = |position: &Position| distance(distances, position);
    let mut moves = position.legal_moves();
    let least = moves.iter().filter_map(|&mv| distance(&position.after(mv))).min();
    moves.retain(|mv| least.is_some() && distance(&position.after(*mv)) == least);
    moves
}

fn distance(distances: &Distances, position: &Position) -> Option<u32> {
    let (winner, bishops) = (!position.turn(), position.by_role(Role::Bishop));
    let bishop = (bishops & Bitboard::DARK_SQUARES).first().or(bishops.first())?;
    let partner = position.non_pawn_pieces(winner).without(bishop).first()?;

    let (king, defender) = (position.king(winner), position.king(!winner));
    let [king, bishop, partner, defender] = [king, bishop, partner, defender]
        .map(|square| if bishop.is_dark() { square } else { square.flip_horizontal() })
        .map(|square| if KINGS.contains(king) { square } else { square.rotate_180() });
    let bit = |plane: &BitPlane| plane[index(king, bishop)][partner.to_usize()].contains(defender);
    let distance = distances.iter().rev().fold(0, |high, plane| 2 * high + u32::from(bit(plane)));
    (distance > 0).then_some(distance)
}

fn index(king: Square, bishop: Square) -> usize {
    king.to_usize() * 32 + bishop.to_usize() / 2
}

fn kings_and_bishops() -> impl Iterator<Item = (Square, Square)> {
    let with_bishops = |king| Bitboard::DARK_SQUARES.into_iter().map(move |bishop| (king, bishop));
    KINGS.into_iter().flat_map(with_bishops).filter(|(king, bishop)| king != bishop)
}

fn solve(role: Role) -> Distances {
    let empty_table = || vec![NOWHERE; ROWS];
    let (mut open, mut playable) = (empty_table(), empty_table());
    for (king, bishop) in kings_and_bishops() {
        (open[index(king, bishop)], playable[index(king, bishop)]) =
            squares_left(king, bishop, role);
    }

    let mut distances: Distances = std::array::from_fn(|_| empty_table());
    let (mut lost, mut earlier) = (empty_table(), empty_table());
    for distance in 1..1 << DISTANCE_BITS {
        std::mem::swap(&mut lost, &mut earlier);
        for (king, bishop) in kings_and_bishops() {
            let row = index(king, bishop);
            let won = won_by_a_move(king, bishop, role, &earlier);
            for partner in 0..64 {
                // An unguarded piece's square is open and never won, so taking it is an escape.
                let pieces = Bitboard(1 << partner).with(bishop);
                let escapes = open[row][partner] & (pieces | !won[partner]);
                lost[row][partner] = playable[row][partner] & !neighbours(escapes);
            }
            for bit in (0..DISTANCE_BITS).filter(|bit| distance >> bit & 1 == 1) {
                for partner in 0..64 {
                    distances[bit][row][partner] |= lost[row][partner] & !earlier[row][partner];
                }
            }
        }
        if lost == earlier {
            break;
        }
    }
    distances
}

/// The squares that nothing attacks, and those where the lone king can stand without stalemate.
fn squares_left(king: Square, bishop: Square, role: Role) -> (ByPartner, ByPartner) {
    let (mut open, mut playable) = (NOWHERE, NOWHERE);
    for partner in !Bitboard::from(king).with(bishop) {
        let pieces = Bitboard::from(king).with(bishop).with(partner);
        let attacked = king_attacks(king)
            | bishop_attacks(bishop, pieces)
            | piece_attacks(role, partner, pieces);
        open[partner.to_usize()] = !attacked;
        playable[partner.to_usize()] =
            !(pieces | king_attacks(king)) & (attacked | neighbours(!attacked));
    }
    (open, playable)
}

/// Where the lone king is lost after some move of the winner. Only open squares have a meaning.
fn won_by_a_move(king: Square, bishop: Square, role: Role, lost: &[ByPartner]) -> ByPartner {
    let here = &lost[index(king, bishop)];
    let after_partners_moves = |partner| {
        piece_attacks(role, partner, Bitboard::from(king).with(bishop))
            .into_iter()
            .fold(Bitboard::EMPTY, |all, to| all | here[to.to_usize()])
    };
    let mut won = Square::ALL.map(after_partners_moves);
    let mut add = |row: &ByPartner| won.iter_mut().zip(row).for_each(|(won, &lost)| *won |= lost);
    for to in king_attacks(king) & KINGS {
        add(&lost[index(to, bishop)]);
    }
    for to in king_attacks(king) & !KINGS {
        let turned = &lost[index(to.rotate_180(), bishop.rotate_180())];
        add(&std::array::from_fn(|partner| turned[63 - partner].rotate_180()));
    }
    for to in bishop_attacks(bishop, king.into()) {
        let mut row = lost[index(king, to)];
        for blocker in between(bishop, to) {
            row[blocker.to_usize()] = Bitboard::EMPTY;
        }
        add(&row);
    }
    won
}
