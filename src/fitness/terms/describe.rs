//! Runs all the criteria over a position.

use shakmaty::{Bitboard, Color, Piece, Role, Square};

use super::{
    activity,
    attack_maps::AttackMaps,
    castling, defence, king_safety, material, passed_pawns, pawns, pieces, placement,
    sink::Sink,
    square_control::{ControlMap, SquareControl},
    threats,
};
use crate::{
    fitness::params::{
        axes::{HalfSquare, NonKing},
        tables::{INITIATIVE, TEMPO},
    },
    position::Position,
    util::cpu::{Portable, barrier},
};

/// Tells `sink` every term that the criteria see in a position. Returns the attacks, which say what
/// each piece earns of the squares' values.
#[inline(always)]
pub fn describe<'a>(position: &'a Position, sink: &mut impl Sink) -> AttackMaps<'a> {
    material::describe(position.material(), sink);
    let passed = describe_pawns_and_kings(position, sink);
    let maps = describe_uncached(position, passed, sink);
    let map = ControlMap::new(Portable, &maps);
    for side in Color::ALL {
        activity::describe_pieces(position, side, sink);
        for square in position.by_color(side) & !position.by_role(Role::King) {
            let piece = position.role_on(square).of(side);
            describe_occupied_square(piece, square, map.on(square), position.turn(), sink);
        }
        let king = position.king(side);
        for square in king_safety::zone(king) {
            king_safety::describe_zone_square(
                (side, position.turn()),
                (king, square),
                map.on(square),
                sink,
            );
        }
    }
    maps
}

/// The terms that depend on the pawns and kings alone. Returns the passed pawns.
#[inline(always)]
pub fn describe_pawns_and_kings(position: &Position, sink: &mut impl Sink) -> Bitboard {
    for side in Color::ALL {
        placement::describe_piece(side, Role::King, position.king(side), sink);
    }
    pawns::describe(position, sink)
}

/// The terms of a piece or pawn that depend only on its square and on who controls it.
#[inline(always)]
pub fn describe_occupied_square(
    piece: Piece,
    square: Square,
    control: SquareControl,
    turn: Color,
    sink: &mut impl Sink,
) {
    placement::describe_piece(piece.color, piece.role, square, sink);
    defence::describe_piece(piece, square, control, sink);
    threats::describe_victim(piece, square, control, turn, sink);
    sink.add_count(
        turn,
        INITIATIVE.at((NonKing::of(piece.role), HalfSquare::of(piece.color, square))),
        1,
    );
}

/// The terms that the search adds up anew at each leaf. It has the others in caches and lookup tables.
#[inline(always)]
pub fn describe_uncached<'a>(
    position: &'a Position,
    passed: Bitboard,
    sink: &mut impl Sink,
) -> AttackMaps<'a> {
    let maps = AttackMaps::new(
        position,
        #[inline(always)]
        |attacker| {
            king_safety::describe_attacker(position, attacker, sink);
            pieces::describe_piece(position, attacker, sink);
        },
    );
    describe_side(&maps, Color::White, passed, sink);
    describe_side(&maps, Color::Black, passed, sink);
    pieces::describe_structure(position, sink);
    sink.add_count(position.turn(), TEMPO.at(()), 1);
    maps
}

#[inline(always)]
fn describe_side(maps: &AttackMaps, us: Color, passed: Bitboard, sink: &mut impl Sink) {
    barrier();
    castling::describe(maps.position, us, sink);
    pieces::describe_side(maps, us, sink);
    barrier();
    passed_pawns::describe_paths(maps, us, passed, sink);
    barrier();
    threats::describe(maps, us, sink);
    barrier();
    king_safety::describe_attack(maps, us, sink);
}
