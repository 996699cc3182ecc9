//! A phrase for each feature that a move can make or take away.

use super::{phrases::role_name as name, *};

#[rustfmt::skip]
pub fn change(change: Change, feature: Feature, mover: Color) -> String {
    use {Change::*, Feature::*};
    let them = side_name(!mover);
    match (change, feature) {
        (Gets, PassedPawn(file)) => format!("makes a passed pawn on the {file}-file"),
        (Gives, PassedPawn(file)) => format!("gives {them} a passed pawn on the {file}-file"),
        (_, PassedPawn(file)) => format!("removes the passed {file}-pawn"),
        (Gets, WeakPawn(weakness, file)) => format!("accepts {}", weak_pawn(weakness, file)),
        (Sheds, WeakPawn(weakness, file)) => format!("gets rid of {}", weak_pawn(weakness, file)),
        (Gives, WeakPawn(weakness, file)) => format!("gives {them} {}", weak_pawn(weakness, file)),
        (Removes, WeakPawn(weakness, file)) => format!("rids {them} of {}", weak_pawn(weakness, file)),
        (_, Hole(square)) => format!("leaves a hole on {square}"),
        (_, BlockedPawn(file)) => format!("blocks the {file}-pawn"),

        (Sheds, BishopPair) => "gives up the bishop pair".into(),
        (_, BishopPair) => format!("breaks up {them}'s bishop pair"),
        (Gets, Outpost(piece)) => format!("puts the {} on an outpost at {}", name(piece.role), piece.square),
        (Sheds, Outpost(piece)) => format!("gives up the outpost on {}", piece.square),
        (_, Outpost(piece)) => format!("removes the {} from its outpost on {}", name(piece.role), piece.square),
        (Gets, Blockade(pawn)) => format!("blockades the pawn on {pawn}"),
        (_, Blockade(pawn)) => format!("lifts the blockade of the pawn on {pawn}"),
        (Gets, SeventhRank) => "brings the rook to the seventh rank".into(),
        (_, SeventhRank) => "gives up the seventh rank".into(),
        (_, DoubledOnSeventh) => "doubles rooks on the seventh rank".into(),
        (Gets, File(file)) => format!("puts the rook on the {file}"),
        (Gives, File(file)) => format!("gives {them}'s rook the {file}"),
        (_, File(file)) => format!("gives up the {file}"),
        (_, DoubledOn(file)) => format!("doubles on the {file}"),
        (Gets, BehindPasser(owner, file)) if owner == mover => format!("supports the passed {file}-pawn from behind"),
        (Gets, BehindPasser(_, file)) => format!("gets behind the passed {file}-pawn"),
        (_, BehindPasser(_, file)) => format!("takes the rook from behind the passed {file}-pawn"),
        (_, LongDiagonal) => "takes the long diagonal".into(),
        (_, Battery(square)) => format!("forms a battery against {square}"),
        (_, ConnectedRooks) => "connects the rooks".into(),
        (Gets, Pinned(piece, _)) => format!("walks into a pin of {piece}"),
        (Sheds, Pinned(piece, _)) => format!("unpins {piece}"),
        (Gives, Pinned(piece, behind)) => format!("pins {piece} to the {}", name(behind)),
        (Removes, Pinned(piece, _)) => format!("releases the pin on {piece}"),
        (_, KnightOnTheRim) => "puts the knight on the rim".into(),
        (Gets, ShutIn(piece)) => format!("shuts in {piece}"),
        (Sheds, ShutIn(piece)) => format!("frees {piece}"),
        (Gives, ShutIn(piece)) => format!("shuts in {them}'s {} on {}", name(piece.role), piece.square),
        (Removes, ShutIn(piece)) => format!("frees {them}'s {} on {}", name(piece.role), piece.square),

        (Sheds, CastlingRight) => "gives up castling".into(),
        (_, CastlingRight) => format!("costs {them} the right to castle"),
        (Gets, FileToKing(file)) => format!("opens the {file}-file against its own king"),
        (_, FileToKing(file)) => format!("gets the open {file}-file against {them}'s king"),
        (_, NoEscapeSquare) => "gives the king an escape square".into(),
        (Gives, KingUnderAttack) => format!("builds up an attack on {them}'s king"),
        (_, KingUnderAttack) => "leaves the king short of defenders".into(),
        // These are worth nothing as changes, so they are never claimed.
        (_, BadBishop | KingInCentre | ThinCover | ExtraMaterial | Hanging(_) | OutpostInReach | Development | Space
            | ActivePieces | ActiveKing) => String::new(),
    }
}

fn weak_pawn(weakness: Weakness, file: File) -> String {
    match weakness {
        Weakness::Doubled => format!("doubled {file}-pawns"),
        Weakness::Isolated => format!("an isolated {file}-pawn"),
        Weakness::Backward => format!("a backward {file}-pawn"),
    }
}

/// "the knight on f6".
impl fmt::Display for Placed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the {} on {}", name(self.role), self.square)
    }
}

impl fmt::Display for OpenFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            OpenFile::Open(file) => write!(f, "open {file}-file"),
            OpenFile::HalfOpen(file) => write!(f, "half-open {file}-file"),
        }
    }
}
