//! What suits each piece: outposts, good and bad bishops, and open files.

use shakmaty::{Bitboard, Color, Role, Square};

use super::{
    attack_maps::{AttackMaps, Attacker},
    sink::{About, Sink},
};
use crate::{
    fitness::params::{Term, axes::*, tables::*},
    position::{
        Position,
        geometry::{ahead, count, files_of, forward, relative_set},
    },
};

/// Ranks four to six.
const OUTPOST_RANKS: Bitboard = Bitboard(0x0000_ffff_ff00_0000);

#[inline(always)]
pub fn describe_piece(position: &Position, piece: Attacker, sink: &mut impl Sink) {
    match piece.piece {
        Piece::Bishop => bishop(position, piece, sink),
        Piece::Rook => rook(position, piece, sink),
        Piece::Knight | Piece::Queen => {}
    }
}

#[inline(always)]
fn bishop(position: &Position, bishop: Attacker, sink: &mut impl Sink) {
    let Attacker { side: us, square, .. } = bishop;
    let colour = if square.is_light() { Bitboard::LIGHT_SQUARES } else { Bitboard::DARK_SQUARES };
    let own_pawns = position.pieces(us, Role::Pawn);
    for (obstacle, pawns) in [
        (Obstacle::Own, own_pawns),
        (Obstacle::Blocked, own_pawns & forward(!us, position.occupied())),
        (Obstacle::Enemy, position.pieces(!us, Role::Pawn)),
    ] {
        let surplus = 2 * count(pawns & colour) - count(pawns);
        sink.add(us, BISHOP_PAWNS.at(obstacle), surplus, About::both(square, pawns & colour));
    }
}

#[inline(always)]
fn rook(position: &Position, rook: Attacker, sink: &mut impl Sink) {
    let Attacker { side: us, square, .. } = rook;
    let (openness, applies) = rook_file(position, us, square);
    sink.add_if(us, ROOK_FILE.at(openness), applies, square);
    let queen = Bitboard::from_file(square.file()) & position.pieces(!us, Role::Queen);
    sink.add_if(us, ROOK_FILE.at(RookFile::FacesQueen), queen.any(), About::both(square, queen));
}

/// How open the file of `square` is, and whether it is free of own pawns at all.
#[inline(always)]
fn rook_file(position: &Position, us: Color, square: Square) -> (RookFile, bool) {
    let pawns = Bitboard::from_file(square.file()) & position.by_role(Role::Pawn);
    let openness = if pawns.is_empty() { RookFile::Open } else { RookFile::HalfOpen };
    (openness, !pawns.intersects(position.by_color(us)))
}

#[inline(always)]
fn outposts(maps: &AttackMaps, us: Color) -> Bitboard {
    let enemy_pawn_attacks = maps.of(!us).by(Role::Pawn);
    let holes =
        relative_set(us, OUTPOST_RANKS) & !enemy_pawn_attacks & !ahead(!us, enemy_pawn_attacks);
    holes & maps.of(us).by(Role::Pawn)
}

/// The named bonus that a piece would get for standing on `square`, and what players call that post.
pub fn post(
    maps: &AttackMaps,
    us: Color,
    role: Role,
    square: Square,
) -> Option<(&'static str, Term)> {
    let outpost = |minor| {
        let term = MINOR_POST.at((Post::Outpost, minor));
        outposts(maps, us).contains(square).then_some(("outpost", term))
    };
    match role {
        Role::Knight => outpost(Minor::Knight),
        Role::Bishop => outpost(Minor::Bishop),
        Role::Rook => {
            let (openness, applies) = rook_file(maps.position, us, square);
            let name = if openness == RookFile::Open { "open file" } else { "half-open file" };
            applies.then(|| (name, ROOK_FILE.at(openness)))
        }
        _ => None,
    }
}

/// Locked pawns favour knights, and open files the long-range pieces.
#[inline(always)]
pub fn describe_structure(position: &Position, sink: &mut impl Sink) {
    let pawns = |side| position.pieces(side, Role::Pawn);
    let open_files = OpenFiles((!files_of(position.by_role(Role::Pawn))).count() / 8);
    let rams = Rams((forward(Color::White, pawns(Color::White)) & pawns(Color::Black)).count());
    for piece in Piece::ALL {
        let term = PIECE_BY_STRUCTURE.at((piece, open_files, rams));
        for side in [Color::White, Color::Black] {
            sink.add_count(side, term, count(position.pieces(side, piece.role())));
        }
    }
}

#[inline(always)]
pub fn describe_side(maps: &AttackMaps, us: Color, sink: &mut impl Sink) {
    let (position, ours, outposts) = (maps.position, maps.of(us), outposts(maps, us));
    for (minor, role) in [(Minor::Knight, Role::Knight), (Minor::Bishop, Role::Bishop)] {
        let minors = position.pieces(us, role);
        sink.add_each(us, MINOR_POST.at((Post::Outpost, minor)), minors & outposts);
        let in_reach = ours.by(role) & outposts & !position.by_color(us);
        sink.add_each(us, MINOR_POST.at((Post::OutpostInReach, minor)), in_reach);
    }
    sink.add_each(us, PINNED_PIECE.at(()), position.pinned() & position.non_pawn_pieces(us));
}
