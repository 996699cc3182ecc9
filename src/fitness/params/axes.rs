//! What the tables are indexed by. Each place on an axis has a label in a player's words.

use shakmaty::{Color, File, Role, Square};

use crate::position::{
    geometry::{relative, relative_rank},
    role_index,
};

/// One dimension of a table.
pub trait Axis: Copy {
    /// The label of each place.
    const LABELS: &'static [&'static str];

    /// This value's place.
    fn index(self) -> usize;
}

/// Declares enums that are axes. A variant's label is its documentation too.
macro_rules! axes {
    ($($(#[$doc:meta])+ $name:ident { $($variant:ident $label:literal,)+ })+) => {$(
        $(#[$doc])+
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $(#[doc = $label] $variant,)+
        }

        impl Axis for $name {
            const LABELS: &'static [&'static str] = &[$($label),+];

            #[inline(always)]
            fn index(self) -> usize {
                self as usize
            }
        }
    )+};
}

/// Declares axes of numbers from 0. A number past the last label counts as the last.
macro_rules! scales {
    ($($(#[$doc:meta])+ $name:ident $labels:expr;)+) => {$(
        $(#[$doc])+
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name(pub usize);

        impl Axis for $name {
            const LABELS: &'static [&'static str] = &$labels;

            #[inline(always)]
            fn index(self) -> usize {
                self.0.min(Self::LABELS.len() - 1)
            }
        }
    )+};
}

macro_rules! squares {
    ($($rank:literal)+) => {[$(
        concat!("a", $rank), concat!("b", $rank), concat!("c", $rank), concat!("d", $rank),
        concat!("e", $rank), concat!("f", $rank), concat!("g", $rank), concat!("h", $rank),
    )+]};
}

macro_rules! half_squares {
    ($($rank:literal)+) => {[$(
        concat!("a", $rank), concat!("b", $rank), concat!("c", $rank), concat!("d", $rank),
    )+]};
}

axes! {
    /// Whose a piece is, from the side that is scored.
    Whose {
        Own "own",
        Enemy "enemy",
    }
    /// Whether the side that attacks is to move.
    Turn {
        Waiting "without the move",
        ToMove "with the move",
    }
    /// A role that is neither pawn nor king.
    Piece {
        Knight "knight",
        Bishop "bishop",
        Rook "rook",
        Queen "queen",
    }
    /// A role that is no [`Piece`].
    PawnOrKing {
        Pawn "pawn",
        King "king",
    }
    /// A knight or a bishop.
    Minor {
        Knight "knight",
        Bishop "bishop",
    }
    /// A piece that is cheaper than a queen.
    BelowQueen {
        Knight "knight",
        Bishop "bishop",
        Rook "rook",
    }
    /// What a side has, for what it gave.
    Trade {
        MinorForPawns "a minor piece for pawns",
        MinorsForRook "two minor pieces for a rook",
    }
    /// What a side gave for a queen or a rook.
    HeavyTrade {
        QueenForRooks "a queen for two rooks",
        QueenForMinors "a queen for three minor pieces",
    }
    /// Trades that no rule of thumb judges.
    OtherTrade {
        RookForMinor "a rook for a minor piece",
        QueenForRookAndMinor "a queen for a rook and a minor piece",
    }
    /// A heavy piece, and a lighter enemy that it must avoid.
    Mismatch {
        RookAgainstMinor "a rook against minor pieces",
        QueenAgainstMinor "a queen against minor pieces",
        QueenAgainstRook "a queen against rooks",
    }
    /// Material that has a scale of its own.
    Drawish {
        OppositeBishops "opposite bishops alone",
        OppositeBishopsOnOneWing "opposite bishops alone, pawns on one wing",
        OppositeBishopsAndPieces "opposite bishops with pieces",
        Rooks "a rook each",
        RooksOnOneWing "a rook each, pawns on one wing",
        Pawns "no pieces",
        Queens "a queen each",
        OneWing "pawns on one wing",
        FewPawns "few pawns",
    }
    /// How a piece reaches a square.
    Use {
        Attacks "attacks",
        CanGoTo "can go to",
        StandsOn "stands on",
    }
    /// What a side has lost of its castling.
    CastlingLoss {
        OneRight "can castle on one side only",
        BothRights "can no longer castle",
        RookShutIn "can no longer castle, and shuts in its rook",
    }
    /// Whether an enemy pawn stands ahead on a pawn's file.
    PawnFile {
        Closed "on a closed file",
        HalfOpen "on a half-open file",
    }
    /// Whether a pawn has one of its own on a neighbouring file.
    Company {
        Neighboured "with a neighbour",
        Isolated "isolated",
    }
    /// How a pawn is connected to another.
    Link {
        Supported "defended by a pawn",
        Phalanx "side by side with a pawn",
    }
    /// Whether a pawn defends a pawn.
    Support {
        Unsupported "unsupported",
        Supported "supported",
    }
    /// What helps a passed pawn on.
    PathHelp {
        StopDefended "the square ahead is defended",
        Free "its path is free",
        HeavyPieceBehind "a rook or queen backs it",
        CanStep "it can step on now",
    }
    /// What holds a passed pawn up.
    PathHindrance {
        Blockaded "it is blockaded",
        OwnPieceInTheWay "its own piece is in the way",
        StopAttacked "the square ahead is attacked",
        EnemyBehind "an enemy rook or queen is behind it",
        Undefended "it is undefended",
    }
    /// Where a file of the shelter is.
    ShelterFile {
        BesideKing "beside the king's file",
        KingsFile "on the king's file",
    }
    /// Whether the attacking side has a queen.
    Army {
        WithoutQueen "without a queen",
        WithQueen "with a queen",
    }
    /// What is counted of the checks that a role could give.
    Check {
        AnySafe "any safe one",
        AnySafeNow "any safe one, with the move",
        EachSafe "each safe one",
        EachUnsafe "each unsafe one",
    }
    /// A good place for a minor piece.
    Post {
        Outpost "stands on an outpost that a pawn defends",
        OutpostInReach "can reach an outpost",
    }
    /// The pawns that get in a bishop's way.
    Obstacle {
        Own "own pawns",
        Blocked "blocked pawns",
        Enemy "enemy pawns",
    }
    /// What a rook's file is like.
    RookFile {
        Open "is on an open file",
        HalfOpen "is on a half-open file",
        FacesQueen "faces the enemy queen",
    }
}

scales! {
    /// A rank, from the own side. Where a pawn's is meant, the first stands for no pawn.
    OwnRank ["rank 1", "rank 2", "rank 3", "rank 4", "rank 5", "rank 6", "rank 7"];
    /// A rank from the fourth on.
    AdvancedRank ["rank 4", "rank 5", "rank 6", "rank 7"];
    /// A file, by its distance from the edge.
    FromEdge ["a or h", "b or g", "c or f", "d or e"];
    /// Two neighbouring files, by their distance from the edge.
    TwoFiles ["a and b, or h and g", "b and c, or g and f", "c and d, or f and e", "d and e"];
    /// The files without a pawn.
    OpenFiles ["no open file", "1 open file", "2 open files", "3 open files", "4 open files", "5 open files", "6 open files", "7 or 8 open files"];
    /// The pairs of pawns that block each other.
    Rams ["no locked pawns", "1 pair of locked pawns", "2 pairs of locked pawns", "3 pairs of locked pawns", "4 or more pairs of locked pawns"];
    /// A king's steps.
    Steps ["0 steps", "1 step", "2 steps", "3 steps", "4 steps", "5 steps", "6 steps", "7 steps"];
    /// One less than the leader's pawns.
    LeadersPawns ["1 pawn", "2 pawns", "3 pawns", "4 pawns", "5 or more"];
    /// The squares that a king can step to.
    Flights ["no flight square", "one flight square", "two flight squares", "three or more"];
    /// The files between a square and a king.
    FilesApart ["same file", "1 file off", "2 files off", "3 files off", "4 or more off"];
    /// The rank of a square as a king sees it, from three behind it.
    RanksAhead ["3 or more behind", "2 behind", "1 behind", "same rank", "1 ahead", "2 ahead", "3 ahead", "4 or more ahead"];
    /// A square seen from the own side, and mirrored onto files a to d.
    HalfSquare half_squares!(1 2 3 4 5 6 7 8);
    /// A role that can be captured.
    NonKing ["pawn", "knight", "bishop", "rook", "queen"];
    /// One side's least valuable attacker of a square, and whether there are more.
    LeastAttacker [
        "none", "pawn", "pawn+", "knight", "knight+", "bishop", "bishop+", "rook", "rook+", "queen", "queen+",
        "king",
    ];
}

impl Axis for Role {
    const LABELS: &'static [&'static str] = &["pawn", "knight", "bishop", "rook", "queen", "king"];

    #[inline(always)]
    fn index(self) -> usize {
        role_index(self)
    }
}

impl Axis for Square {
    const LABELS: &'static [&'static str] = &squares!(1 2 3 4 5 6 7 8);

    #[inline(always)]
    fn index(self) -> usize {
        self.to_usize()
    }
}

impl Whose {
    /// Whose the pieces of `owner` are to `us`.
    #[inline(always)]
    pub fn of(owner: Color, us: Color) -> Whose {
        if owner == us { Whose::Own } else { Whose::Enemy }
    }
}

impl Turn {
    /// Whether `side` is the one to move.
    #[inline(always)]
    pub fn of(side: Color, to_move: Color) -> Turn {
        if side == to_move { Turn::ToMove } else { Turn::Waiting }
    }
}

impl Piece {
    /// From the cheapest.
    pub const ALL: [Piece; 4] = [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen];

    /// None for a pawn or a king.
    #[inline(always)]
    pub fn of(role: Role) -> Option<Piece> {
        Piece::ALL.get(role_index(role).wrapping_sub(1)).copied()
    }

    /// Its role.
    #[inline(always)]
    pub fn role(self) -> Role {
        Role::ALL[self as usize + 1]
    }
}

impl NonKing {
    /// The king counts as a queen.
    #[inline(always)]
    pub fn of(role: Role) -> NonKing {
        NonKing(role_index(role))
    }
}

impl Use {
    /// From the loosest hold on a square.
    pub const ALL: [Use; 3] = [Use::Attacks, Use::CanGoTo, Use::StandsOn];
}

impl LeastAttacker {
    /// No attacker.
    pub const NOTHING: LeastAttacker = LeastAttacker(0);

    /// The cheapest attacker, and whether there are more.
    pub fn cheapest_and_more(self) -> Option<(Role, bool)> {
        let place = self.0.checked_sub(1)?;
        Some((Role::ALL[place / 2], place % 2 == 1))
    }
}

impl OwnRank {
    /// The rank of `square` from the side of `us`.
    #[inline(always)]
    pub fn of(us: Color, square: Square) -> OwnRank {
        OwnRank(relative_rank(us, square))
    }
}

impl FromEdge {
    /// The file of `square`.
    #[inline(always)]
    pub fn of(square: Square) -> FromEdge {
        let file = square.file().to_usize();
        FromEdge(file.min(7 - file))
    }
}

impl HalfSquare {
    /// The place of `square` from the side of `us`.
    #[inline(always)]
    pub fn of(us: Color, square: Square) -> HalfSquare {
        HalfSquare(4 * relative_rank(us, square) + FromEdge::of(square).0)
    }
}

/// `square` on a board that is turned so that the piece of `side` on `origin` is White's, and on
/// files a to d.
#[inline(always)]
pub fn seen_from(side: Color, origin: Square, square: Square) -> Square {
    let square = relative(side, square);
    if origin.file() < File::E { square } else { square.flip_horizontal() }
}

/// Where `square` lies from the king of `side`.
#[inline(always)]
pub fn from_king(side: Color, king: Square, square: Square) -> (RanksAhead, FilesApart) {
    const BEHIND: usize = 3;
    let ahead = (BEHIND + relative_rank(side, square)).saturating_sub(relative_rank(side, king));
    (RanksAhead(ahead), FilesApart(king.file().distance(square.file()) as usize))
}
