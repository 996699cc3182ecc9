//! What one side has and the other has not.

use std::{cmp::Reverse, mem::discriminant};

use shakmaty::{Bitboard, Color, File, Role, Square};

use crate::{
    explain::features::*,
    position::{Position, geometry::relative_rank},
};

const MOST_DIFFERENCES: usize = 5;
/// The evaluation raises a feature's rank by one for so many centipawns, and by at most so much.
const CENTIPAWNS_PER_RANK: f64 = 4.0;
const MOST_FROM_EVALUATION: f64 = 25.0;
/// A side's pieces are clearly more active with this many centipawns more.
const MORE_ACTIVE: f64 = 30.0;
/// So they are with twice the squares to go to, and this many more.
const MORE_SQUARES: usize = 8;

/// Something that a side has, for better or worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::explain) enum Feature {
    ExtraMaterial,
    Hanging(Placed),
    KingUnderAttack,
    ThinCover,
    KingInCentre,
    /// With whether one has crossed the middle, or the ending has come.
    PassedPawn(bool),
    WeakPawn(Weakness),
    Outpost(Placed),
    OutpostInReach,
    BishopPair,
    BadBishop,
    SeventhRank,
    File(OpenFile),
    Pinned(Pin),
    Development,
    Space,
    ActivePieces,
    ActiveKing,
}

pub(in crate::explain) struct Difference {
    pub feature: Feature,
    pub side: Color,
    /// The main one first.
    pub squares: Vec<Square>,
}

impl Feature {
    /// Its stable name, whether it is good for its side, and how soon a coach would mention it.
    pub fn traits(self) -> (&'static str, bool, i32) {
        match self {
            Feature::ExtraMaterial => ("extra_material", true, 200),
            Feature::Hanging(_) => ("hanging", false, 90),
            Feature::KingUnderAttack => ("king_attack", false, 70),
            Feature::PassedPawn(true) => ("passed_pawn", true, 72),
            Feature::PassedPawn(false) => ("passed_pawn", true, 40),
            Feature::Outpost(_) => ("outpost", true, 65),
            Feature::SeventhRank => ("seventh_rank", true, 60),
            Feature::WeakPawn(Weakness::Isolated) => ("isolated_pawn", false, 55),
            Feature::WeakPawn(Weakness::Doubled) => ("doubled_pawn", false, 50),
            Feature::WeakPawn(Weakness::Backward) => ("backward_pawn", false, 48),
            Feature::BishopPair => ("bishop_pair", true, 58),
            Feature::KingInCentre => ("king_in_centre", false, 50),
            Feature::ThinCover => ("pawn_cover", false, 50),
            Feature::Development => ("development", true, 58),
            Feature::File(OpenFile::Open(_)) => ("open_file", true, 50),
            Feature::ActiveKing => ("king_activity", true, 50),
            Feature::Pinned(_) => ("pin", false, 40),
            Feature::BadBishop => ("bad_bishop", false, 42),
            Feature::Space => ("space", true, 48),
            Feature::ActivePieces => ("activity", true, 45),
            Feature::OutpostInReach => ("outpost_in_reach", true, 38),
            Feature::File(OpenFile::HalfOpen(_)) => ("half_open_file", true, 20),
        }
    }
}

/// The most telling first. `placed` has what each piece gains or loses for its side by where it
/// stands, and `activity` is White's lead in that criterion.
pub(in crate::explain) fn differences(
    position: &Position,
    placed: impl Fn(Square) -> f64,
    activity: f64,
) -> Vec<Difference> {
    let [white, black] =
        Color::ALL.map(|side| features(position, side, side.fold_wb(activity, -activity)));
    let is_unmatched = |(feature, squares): &&(Feature, Bitboard),
                        others: &[(Feature, Bitboard)]| {
        !others.iter().any(|(other, theirs)| match feature {
            Feature::Hanging(_) | Feature::KingUnderAttack | Feature::PassedPawn(_) => false,
            Feature::File(_) => other == feature,
            Feature::WeakPawn(_) => other == feature && theirs.count() >= squares.count(),
            _ => {
                discriminant(other) == discriminant(feature)
                    && (theirs.flip_vertical() == *squares || is_general(*feature))
            }
        })
    };
    let sides = [(Color::White, &white, &black), (Color::Black, &black, &white)];
    let mut found: Vec<Difference> = (sides.into_iter())
        .flat_map(|(side, ours, theirs)| {
            let unmatched = ours.iter().filter(move |feature| is_unmatched(feature, theirs));
            unmatched.map(move |&(feature, squares)| Difference {
                feature,
                side,
                squares: squares.into_iter().collect(),
            })
        })
        .collect();
    found.sort_by_key(|difference| {
        let (_, is_good, rank) = difference.feature.traits();
        let cp: f64 = difference.squares.iter().map(|&square| placed(square)).sum();
        let support =
            (if is_good { cp } else { -cp } / CENTIPAWNS_PER_RANK).clamp(0.0, MOST_FROM_EVALUATION);
        // What happens on the edge of the board matters less.
        let is_on_edge = !is_good
            && difference.squares.iter().all(|&square| {
                position.role_at(square) == Some(Role::Pawn) && Bitboard::SIDES.contains(square)
            });
        Reverse(rank + support as i32 - if is_on_edge { rank / 2 } else { 0 })
    });
    found.truncate(MOST_DIFFERENCES);
    found
}

/// Whether it cancels wherever the other side has it.
fn is_general(feature: Feature) -> bool {
    matches!(
        feature,
        Feature::BishopPair | Feature::ThinCover | Feature::KingInCentre | Feature::BadBishop
    )
}

fn features(position: &Position, side: Color, activity: f64) -> Vec<(Feature, Bitboard)> {
    let mut found = Vec::new();
    let mut note =
        |feature, squares: Bitboard| found.extend(squares.any().then_some((feature, squares)));
    king(position, side, &mut note);
    pawns(position, side, &mut note);
    pieces(position, side, &mut note);

    let count = |side, role| position.material().count(side, role);
    let differs = [Role::Pawn, Role::Rook, Role::Queen]
        .into_iter()
        .any(|role| count(side, role) != count(!side, role))
        || position.material().minors(side) != position.material().minors(!side);
    // With level points, it is told of the side that has the more pieces for its pawns.
    let rank = |side: Color| {
        (position.material().points(side), position.material().piece_points(side), side.is_white())
    };
    let leads = rank(side) > rank(!side);
    let behind = |side| undeveloped(position, side).count();
    let space = |side| -> usize {
        let advance = |pawn| relative_rank(side, pawn).saturating_sub(2);
        (position.pieces(side, Role::Pawn) & !Bitboard::SIDES).into_iter().map(advance).sum()
    };
    let squares = |side| -> usize {
        position
            .non_pawn_pieces(side)
            .into_iter()
            .map(|piece| free_squares(position, piece).count())
            .sum()
    };
    let has_far_more_squares =
        squares(side) >= (2 * squares(!side)).max(squares(!side) + MORE_SQUARES);
    let general = [
        (Feature::ExtraMaterial, differs && leads),
        (Feature::Development, behind(side) + 2 <= behind(!side) && !is_endgame(position)),
        (Feature::Space, space(side) >= space(!side) + 2 && !is_endgame(position)),
        (
            Feature::ActivePieces,
            (activity >= MORE_ACTIVE || activity >= 0.0 && has_far_more_squares)
                && position.non_pawn_pieces(side).more_than_one()
                && lead(position, side) < 3,
        ),
    ];
    found.extend(
        general.into_iter().filter(|(_, has)| *has).map(|(feature, _)| (feature, Bitboard::EMPTY)),
    );
    found
}

fn king(position: &Position, side: Color, note: &mut impl FnMut(Feature, Bitboard)) {
    let king = position.king(side);
    let off_centre = |king: Square| {
        Bitboard::CENTER.into_iter().map(|centre| centre.distance(king)).min().unwrap_or(0)
    };
    let [attackers, defenders] = [!side, side].map(|of| {
        let near =
            |piece: &Square| position.attacks_from(*piece).intersects(position.attacks_from(king));
        position.non_pawn_pieces(of).into_iter().filter(near).count()
    });
    let can_castle = position.castling_rooks().intersects(position.by_color(side));
    let feature = if is_endgame(position) {
        (off_centre(king) + 2 <= off_centre(position.king(!side))).then_some(Feature::ActiveKing)
    } else if !has_queen(position, !side) {
        None
    } else if attackers >= 3 || attackers == 2 && defenders < 2 {
        Some(Feature::KingUnderAttack)
    } else if Sector::of(king) == Sector::Centre {
        (!can_castle).then_some(Feature::KingInCentre)
    } else {
        (pawn_cover(position, side).count() < 2).then_some(Feature::ThinCover)
    };
    feature.into_iter().for_each(|feature| note(feature, king.into()));
}

fn pawns(position: &Position, side: Color, note: &mut impl FnMut(Feature, Bitboard)) {
    let passers = passed_pawns(position, side);
    let is_advanced = passers.into_iter().any(|pawn| relative_rank(side, pawn) >= 4);
    note(Feature::PassedPawn(is_advanced || is_endgame(position)), passers);
    let behind = Weakness::Doubled.pawns(position, side);
    let doubled = position.pieces(side, Role::Pawn) & crate::position::geometry::files_of(behind);
    note(Feature::WeakPawn(Weakness::Doubled), doubled);
    for weakness in [Weakness::Isolated, Weakness::Backward] {
        note(Feature::WeakPawn(weakness), weakness.pawns(position, side) & !passers);
    }
}

fn pieces(position: &Position, side: Color, note: &mut impl FnMut(Feature, Bitboard)) {
    let opponents_turn = if position.turn() == side { passed(position) } else { Some(*position) };
    let hanging = opponents_turn.and_then(|turn| winning_captures(&turn).first().copied());
    for capture in hanging.into_iter().filter(|capture| !capture.is_en_passant()) {
        note(Feature::Hanging(Placed::on(position, capture.to())), capture.to().into());
    }
    let (outposts, bishops) =
        (supported_outposts(position, side), position.pieces(side, Role::Bishop));
    for square in outposts & minor_pieces(position, side) {
        note(Feature::Outpost(Placed::on(position, square)), square.into());
    }
    note(
        Feature::OutpostInReach,
        outposts & position.attacks_of(side, Role::Knight) & !position.occupied(),
    );
    note(
        Feature::BishopPair,
        if has_bishop_pair(position, side) { bishops } else { Bitboard::EMPTY },
    );
    note(
        Feature::BadBishop,
        bishops.into_iter().filter(|&bishop| is_bad_bishop(position, bishop)).take(1).collect(),
    );
    let rooks = position.pieces(side, Role::Rook);
    note(
        Feature::SeventhRank,
        rooks.into_iter().filter(|&rook| relative_rank(side, rook) == 6).collect(),
    );
    for file in File::ALL {
        OpenFile::of(position, side, file)
            .into_iter()
            .for_each(|open| note(Feature::File(open), rooks & Bitboard::from_file(file)));
    }
    for pin in pins(position, side).into_iter().filter(|pin| pin.behind.role >= Role::Queen) {
        note(Feature::Pinned(pin), pin.pinned.square.into());
    }
}
