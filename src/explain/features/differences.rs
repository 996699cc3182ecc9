//! What one side has and the other has not.

use super::{
    Feature::{File, *},
    *,
};

const MOST_DIFFERENCES: usize = 5;
/// The evaluation raises a feature's rank by one for so many centipawns, and by at most so much.
const CENTIPAWNS_PER_RANK: f64 = 4.0;
const MOST_FROM_EVALUATION: f64 = 25.0;
/// A side's pieces are clearly more active with this many centipawns more.
const MORE_ACTIVE: f64 = 30.0;
/// So they are with twice the squares to go to, and this many more.
const MORE_SQUARES: usize = 8;

/// A feature of one side. Pawns with the same feature, and rooks, are told together.
#[derive(Clone)]
pub struct Difference {
    /// The stable word for its kind.
    pub name: &'static str,
    pub feature: Feature,
    pub side: Color,
    pub squares: Bitboard,
    /// How soon a coach would mention it.
    rank: i32,
}

/// None for a feature that matters only as something that a move changes.
fn name_and_rank(found: &Found, side: Color, position: &Position) -> Option<(&'static str, i32)> {
    let is_advanced = || relative_rank(side, found.squares[0]) >= 4 || is_endgame(position);
    let is_supported = || supported_outposts(position, side).contains(found.squares[0]);
    Some(match found.feature {
        ExtraMaterial => ("extra_material", 200),
        Hanging(_) => ("hanging", 90),
        PassedPawn(_) => ("passed_pawn", if is_advanced() { 72 } else { 40 }),
        KingUnderAttack => ("king_attack", 70),
        Outpost(piece) if piece.role != Role::Rook && is_supported() => ("outpost", 65),
        SeventhRank => ("seventh_rank", 60),
        BishopPair => ("bishop_pair", 58),
        Development => ("development", 58),
        WeakPawn(Weakness::Isolated, _) => ("isolated_pawn", 55),
        WeakPawn(Weakness::Doubled, _) => ("doubled_pawn", 50),
        WeakPawn(Weakness::Backward, _) => ("backward_pawn", 48),
        KingInCentre => ("king_in_centre", 50),
        ThinCover => ("pawn_cover", 50),
        File(OpenFile::Open(_)) => ("open_file", 50),
        ActiveKing => ("king_activity", 50),
        Space => ("space", 48),
        ActivePieces => ("activity", 45),
        BadBishop => ("bad_bishop", 42),
        Pinned(piece, Role::Queen | Role::King) if piece.role != Role::Pawn => ("pin", 40),
        OutpostInReach => ("outpost_in_reach", 38),
        File(OpenFile::HalfOpen(_)) => ("half_open_file", 20),
        _ => return None,
    })
}

/// The most telling first. `placed` has what each piece gains or loses for its side by where it
/// stands, and `activity` is White's lead in that criterion.
pub fn differences(
    at: &Position,
    placed: impl Fn(Square) -> f64,
    activity: f64,
) -> Vec<Difference> {
    let of = |side: Color| of_side(at, side, side.fold_wb(activity, -activity));
    let all = Vec::from_iter(Color::ALL.into_iter().flat_map(of));
    let mut found = all.clone();
    found.retain(|one| !all.iter().any(|other| one.side != other.side && is_matched(one, other)));
    found.sort_by_key(|Difference { feature, squares, rank, .. }| {
        let cp: f64 = squares.into_iter().map(&placed).sum();
        let support = if feature.is_good() { cp } else { -cp } / CENTIPAWNS_PER_RANK;
        // What happens on the edge of the board matters less.
        let is_on_edge = matches!(feature, WeakPawn(..)) && squares.is_subset(Bitboard::SIDES);
        -rank / (1 + i32::from(is_on_edge)) - support.clamp(0.0, MOST_FROM_EVALUATION) as i32
    });
    found.truncate(MOST_DIFFERENCES);
    found
}

fn is_matched(one: &Difference, other: &Difference) -> bool {
    match one.feature {
        _ if one.name != other.name => false,
        Hanging(_) | KingUnderAttack | PassedPawn(_) => false,
        File(_) => other.feature == one.feature,
        WeakPawn(..) => other.squares.count() >= one.squares.count(),
        BishopPair | ThinCover | KingInCentre | BadBishop => true,
        _ => other.squares.flip_vertical() == one.squares,
    }
}

fn of_side(position: &Position, side: Color, activity: f64) -> Vec<Difference> {
    let mut told: Vec<Difference> = Vec::new();
    for found in features(position, side).into_iter().chain(leads(position, side, activity)) {
        let Some((name, rank)) = name_and_rank(&found, side, position) else { continue };
        let (feature, all) = (found.feature, Bitboard::from_iter(found.squares.clone()));
        let squares =
            if matches!(feature, File(_) | Pinned(..)) { found.squares[0].into() } else { all };
        let is_of_pawns = matches!(feature, WeakPawn(..) | PassedPawn(_));
        match told.iter_mut().find(|old| old.feature == feature || is_of_pawns && old.name == name)
        {
            Some(old) => (old.squares, old.rank) = (old.squares | squares, old.rank.max(rank)),
            None => told.push(Difference { name, feature, side, squares, rank }),
        }
    }
    told
}

/// What a side has more of than the other, and what it stands to lose or gain at once.
fn leads(at: &Position, side: Color, activity: f64) -> impl Iterator<Item = Found> {
    let (material, is_ending, none) = (at.material(), is_endgame(at), Bitboard::EMPTY);
    let mut others = [Role::Pawn, Role::Rook, Role::Queen].into_iter();
    let is_even = others.all(|role| material.surplus(side, role) == 0) && lead(at, side) == 0;
    // With level points, it is told of the side that has the more pieces for its pawns.
    let wealth = |of: Color| (material.points(of), material.piece_points(of), of.is_white());
    let behind = |side| undeveloped(at, side).count();
    let inner = |side| (at.pieces(side, Role::Pawn) & !Bitboard::SIDES).into_iter();
    let space = |of| inner(of).map(|pawn| relative_rank(of, pawn).saturating_sub(2)).sum::<usize>();
    let count = |piece| free_squares(at, piece).count();
    let squares = |side| at.non_pawn_pieces(side).into_iter().map(count).sum::<usize>();
    let has_far_more = squares(side) >= (2 * squares(!side)).max(squares(!side) + MORE_SQUARES);
    let is_active = activity >= if has_far_more { 0.0 } else { MORE_ACTIVE } && lead(at, side) < 3;
    let is_nearer = off_centre(at.king(side)) + 3 <= off_centre(at.king(!side));
    let posts = supported_outposts(at, side) & at.attacks_of(side, Role::Knight) & !at.occupied();
    let all = [
        (posts.any(), OutpostInReach, posts),
        (is_ending && is_nearer, ActiveKing, at.king(side).into()),
        (!is_even && wealth(side) > wealth(!side), ExtraMaterial, none),
        (!is_ending && behind(side) + 2 <= behind(!side), Development, none),
        (!is_ending && space(side) >= space(!side) + 2, Space, none),
        (is_active && at.non_pawn_pieces(side).more_than_one(), ActivePieces, none),
    ];
    let hanging = hanging(at, side).map(|piece| (true, Hanging(piece), piece.square.into()));
    let had = all.into_iter().chain(hanging).filter(|(has, ..)| *has);
    had.map(|(_, feature, squares)| Found { feature, squares: squares.into_iter().collect() })
}

/// The dearest piece that the opponent could win, with no tactic to protect it.
fn hanging(position: &Position, side: Color) -> Option<Placed> {
    let turn = if position.turn() == side { passed(position)? } else { *position };
    let mut captures = winning_captures(&turn).into_iter().filter(|mv| !mv.is_en_passant());
    Some(Placed::on(position, captures.find(|&mv| wins_material(&turn, mv))?.to()))
}
