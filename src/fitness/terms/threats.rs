//! Attacks on enemy pieces, and attacks that are one move away.

use shakmaty::{Bitboard, Color, Rank, Role, Square, attacks};

use super::{
    attack_maps::AttackMaps,
    sink::{About, Sink},
    square_control::SquareControl,
};
use crate::{
    fitness::params::{axes::*, tables::*},
    position::geometry::{count, forward, pawn_attacks},
};

/// A threat is worth another amount when its victim cannot step aside first.
#[inline(always)]
pub fn describe_victim(
    victim: shakmaty::Piece,
    square: Square,
    control: SquareControl,
    to_move: Color,
    sink: &mut impl Sink,
) {
    let us = !victim.color;
    let (attack, defence) = (control.least_attacker(us), control.least_attacker(!us));
    if attack != LeastAttacker::NOTHING {
        let (turn, role, place) =
            (Turn::of(us, to_move), NonKing::of(victim.role), HalfSquare::of(!us, square));
        sink.add_one(us, THREAT.at((turn, role, attack, defence)), square);
        sink.add_one(us, CONTACT.at((role, place, attack)), square);
        sink.add_one(us, THREAT_BY_SQUARE.at((turn, role, place, attack, defence)), square);
    }
}

#[inline(always)]
pub fn describe(maps: &AttackMaps, us: Color, sink: &mut impl Sink) {
    let turn = Turn::of(us, maps.position.turn());
    unanswerable(maps, us, turn, sink);
    pawn_pushes(maps, us, turn, sink);
    knight_forks(maps, us, turn, sink);
}

/// Threats that one step aside does not meet: two at once, one to a pinned piece, or a discovered
/// check.
#[inline(always)]
fn unanswerable(maps: &AttackMaps, us: Color, turn: Turn, sink: &mut impl Sink) {
    let (position, ours, theirs) = (maps.position, maps.of(us), maps.of(!us));
    let outranked = |piece: Piece| position.by_role(piece.role()) & ours.by_cheaper_than(piece);
    let in_danger = position.non_pawn_pieces(!us)
        & (ours.by(Role::Pawn)
            | outranked(Piece::Rook)
            | outranked(Piece::Queen)
            | ours.all & !theirs.all);
    sink.add_if(us, DOUBLE_ATTACK.at(turn), in_danger.more_than_one(), About::all(in_danger));
    let pinned = position.non_pawn_pieces(!us) & position.pinned();
    sink.add_each(us, PRESSURE_ON_PIN.at(turn), pinned & (in_danger | ours.twice));
    sink.add_each(
        us,
        DISCOVERED_CHECK.at(turn),
        position.blockers() & position.non_pawn_pieces(us),
    );
}

#[inline(always)]
fn pawn_pushes(maps: &AttackMaps, us: Color, turn: Turn, sink: &mut impl Sink) {
    let (position, ours, theirs) = (maps.position, maps.of(us), maps.of(!us));
    let empty = !position.occupied();
    let single = forward(us, position.pieces(us, Role::Pawn)) & empty;
    let double = forward(us, single & Bitboard::from_rank(us.relative_rank(Rank::Third))) & empty;
    let safe = (single | double) & !theirs.by(Role::Pawn) & (ours.all | !theirs.all);
    let victims = position.by_color(!us) & !position.by_role(Role::Pawn);
    sink.add(us, SAFE_PUSH.at(()), count(safe), About::all(safe));
    sink.add_each(us, PUSH_THREAT.at(turn), pawn_attacks(us, safe) & victims);
}

#[inline(always)]
fn knight_forks(maps: &AttackMaps, us: Color, turn: Turn, sink: &mut impl Sink) {
    let position = maps.position;
    let checks = attacks::knight_attacks(position.king(!us));
    let loose_bishops = position.by_role(Role::Bishop) & !maps.of(!us).all;
    let (mut once, mut twice) = (checks, Bitboard::EMPTY);
    for prey in (position.straight_sliders() | loose_bishops) & position.by_color(!us) {
        twice |= once & attacks::knight_attacks(prey);
        once |= attacks::knight_attacks(prey);
    }
    let forks = twice & maps.of(us).by(Role::Knight) & !maps.of(!us).all & !position.by_color(us);
    sink.add_if(us, KNIGHT_FORK.at(turn), forks.any(), About::all(forks));
    sink.add_if(us, FORK_WITH_CHECK.at(turn), forks.intersects(checks), About::all(forks & checks));
}
