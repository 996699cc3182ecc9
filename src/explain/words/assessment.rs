//! The sentences of an assessment.

use super::*;

#[rustfmt::skip]
pub fn difference(Difference { feature, side, squares, .. }: &Difference, position: &Position) -> String {
    let (us, on) = (side_name(*side), list(*squares));
    let own = |piece: Placed| format!("{us}'s {} on {}", role_name(piece.role), piece.square);
    let these = |role: Role| match squares.count() {
        1 => format!("{us}'s {} on {on} is", role_name(role)),
        _ => format!("{us}'s {}s on {on} are", role_name(role)),
    };
    let sentence = match *feature {
        Feature::ExtraMaterial => extra_material(position.material(), *side),
        Feature::Hanging(piece) => format!("{} is attacked and not defended enough", own(piece)),
        Feature::KingUnderAttack => format!("{} under attack", these(Role::King)),
        Feature::ThinCover => format!("{us}'s king on {on} has little pawn cover"),
        Feature::KingInCentre => format!("{} in the centre and cannot castle", these(Role::King)),
        Feature::PassedPawn(_) => format!("{} passed", these(Role::Pawn)),
        Feature::WeakPawn(Weakness::Doubled, _) => format!("{} doubled", these(Role::Pawn)),
        Feature::WeakPawn(Weakness::Isolated, _) => format!("{} isolated", these(Role::Pawn)),
        Feature::WeakPawn(Weakness::Backward, _) => format!("{} backward", these(Role::Pawn)),
        Feature::Outpost(piece) => format!("{} stands on an outpost", own(piece)),
        Feature::OutpostInReach => format!("{us} has an outpost for a knight on {on}"),
        Feature::BishopPair => format!("{us} has the bishop pair"),
        Feature::BadBishop => format!("{} bad, with its own pawns fixed on its colour", these(Role::Bishop)),
        Feature::SeventhRank => format!("{} on the seventh rank", these(Role::Rook)),
        Feature::File(file) => format!("{} on the {file}", these(Role::Rook)),
        Feature::Pinned(pinned, behind) => format!("{} is pinned to the {}", own(pinned), role_name(behind)),
        Feature::Development => format!("{us} leads in development"),
        Feature::Space => format!("{us} has more space"),
        Feature::ActivePieces => format!("{us}'s pieces are more active"),
        Feature::ActiveKing => format!("{} the more active one", these(Role::King)),
        // The others are never a difference.
        _ => String::new(),
    };
    sentence + "."
}

pub fn worst_piece(WorstPiece { side, piece, trouble, route }: &WorstPiece) -> String {
    let trouble = match *trouble {
        Trouble::Undeveloped => "is on its starting square".to_owned(),
        Trouble::BehindOwnPawns => "is hemmed in by its own pawns".to_owned(),
        Trouble::OnTheRim => "is on the rim".to_owned(),
        Trouble::ShutInByKing => "is shut in by its own king".to_owned(),
        Trouble::NoOpenFile => "is not on an open file".to_owned(),
        Trouble::FewSquares(0) => "has no square to go to".to_owned(),
        Trouble::FewSquares(1) => "has only one square to go to".to_owned(),
        Trouble::FewSquares(count) => format!("has only {count} squares to go to"),
    };
    let remedy = match &route[..] {
        [] => String::new(),
        [goal] => format!(" It would be more active on {goal}."),
        [way @ .., goal] => format!(" It would be more active on {goal}, by way of {}.", list(way)),
    };
    format!("{}'s worst piece is {piece}, which {trouble}.{remedy}", side_name(*side))
}
