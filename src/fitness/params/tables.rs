//! Every table of weights: `NAME[what indexes it]: its unit, the kind of fact that it is part of`.
//!
//! All are seen from the side that is scored. `vivace weights` prints them, and `vivace tune` writes
//! their numbers to `weights.bin`. Their order is free.
//!
//! A table is marked `precomputed` if the search reads it through the tables of square control.
//! Those hold 16-bit sums, so its weights are rounded to fit them.

use shakmaty::{Role, Square};

use super::{
    axes::*,
    kind::Kind,
    term::{self, Unit::*},
};

term::declare_tables! {
    /// A piece of usual activity on a usual square.
    PIECE_VALUE[NonKing]: Worth, ExtraMaterial;
    /// Bishops on both colours.
    BISHOP_PAIR[()]: Bonus, BishopPair;
    /// A pawn on the a- or h-file.
    ROOK_PAWN[()]: Penalty, Imbalance;
    /// The square of the own pawns above or below five.
    PAWN_COUNT[()]: Centipawns, Imbalance;
    /// Each point of own pieces, by 3, 3, 5 and 9, for each pawn above five.
    PIECES_BY_PAWNS[Whose]: Centipawns, Imbalance;
    /// Beyond that, a knight for each such pawn.
    KNIGHT_BY_PAWNS[Whose]: Bonus, Imbalance;
    /// The same for a rook.
    ROOK_BY_PAWNS[Whose]: Penalty, Imbalance;
    /// The same for a queen.
    QUEEN_BY_PAWNS[Whose]: Centipawns, Imbalance;
    /// Two knights.
    KNIGHT_PAIR[()]: Penalty, Imbalance;
    /// Two rooks.
    ROOK_PAIR[()]: Penalty, Imbalance;
    /// Each piece beside an own queen.
    QUEEN_WITH[BelowQueen]: Centipawns, Imbalance;
    /// Having no pawns.
    NO_PAWNS[()]: Penalty, Imbalance;
    /// Two pawns or more ahead: each enemy piece fewer than four.
    PIECES_TRADED[()]: Bonus, Imbalance;
    /// Two pawns or more ahead: each own pawn fewer than five.
    PAWNS_TRADED[()]: Penalty, Imbalance;
    /// The better end of an unequal trade.
    GOOD_TRADE[Trade]: Bonus, Imbalance;
    /// A queen for lighter pieces.
    QUEEN_TRADE[HeavyTrade]: Penalty, Imbalance;
    /// Other unequal trades.
    OTHER_TRADE[OtherTrade]: Centipawns, Imbalance;
    /// Each pair of a heavy piece and a lighter enemy.
    HEAVY_AGAINST_LIGHT[Mismatch]: Penalty, Imbalance;
    /// A piece, by how open the position is.
    PIECE_BY_STRUCTURE[(Piece, OpenFiles, Rams)]: Deviation(1), Imbalance;
    /// The percent of a lead that is kept, by the leader's pawns.
    DRAWISH_SCALE[(Drawish, LeadersPawns)]: Scale, ExtraMaterial;
    /// The same without pawns, with many pieces and less than four pawns' worth ahead.
    PAWNLESS_SCALE[()]: Scale, ExtraMaterial;

    /// The percent of a square's value that a piece earns by reaching it, with the enemy king on files a to d.
    SHARE[(Role, Use, Square)]: Share, PieceActivity;
    /// The percent that each piece earns of every square, since it may get there.
    PROSPECT[(Role, Square)]: Prospect, PieceActivity;

    /// A king on a wing at home, with no rook shut in. Both rights still held count 0.
    CASTLED[()]: Bonus, Castled;
    /// Rights lost in another way.
    CASTLING_LOST[CastlingLoss]: Penalty, CastlingLost;

    /// A pawn with another of its own ahead.
    DOUBLED[(Company, FromEdge)]: Penalty, DoubledPawn;
    /// A pawn with none of its own on a neighbouring file.
    ISOLATED[(PawnFile, FromEdge)]: Penalty, IsolatedPawn;
    /// A pawn that is held back, and that no pawn can come to defend.
    BACKWARD[PawnFile]: Penalty, BackwardPawn;
    /// A pawn with a partner.
    CONNECTED[(Link, PawnFile, OwnRank)]: Bonus, ConnectedPawn;
    /// Two neighbouring files, by the ranks of the foremost own pawns, outer and inner, and then the
    /// enemy's, each from its own side. Rank 1 stands for none.
    PAWNS_ON_TWO_FILES[(TwoFiles, OwnRank, OwnRank, OwnRank, OwnRank)]: Deviation(0), PawnRelations;
    /// A square that a pawn can safely step to.
    SAFE_PUSH[()]: Bonus, PawnMoves;

    /// A passed pawn.
    PASSED[(OwnRank, FromEdge)]: Bonus, PassedPawn;
    /// One with a pawn beside it or defending it.
    PASSED_CONNECTED[OwnRank]: Centipawns, PassedPawn;
    /// By a king's distance from the square ahead.
    PASSED_KING[(Whose, OwnRank, Steps)]: Deviation(2), PassedPawn;
    /// Added to that, by where that square lies from the king.
    PASSED_BY_KING[(Whose, OwnRank, RanksAhead, FilesApart)]: Deviation(2), PassedPawn;
    /// What the pieces do for an advanced passed pawn.
    PASSED_HELP[(PathHelp, AdvancedRank)]: Bonus, PassedPawn;
    /// What they do against it.
    PASSED_HINDRANCE[(PathHindrance, AdvancedRank)]: Penalty, PassedPawn;
    /// Out of the reach of a king that has no pieces to help it.
    UNSTOPPABLE[()]: Bonus, UnstoppablePawn;
    /// A pawn that could become passed.
    CANDIDATE[(Support, OwnRank)]: Bonus, CandidatePawn;

    /// The nearest own pawn on each of three files before the king. Rank 1 stands for none.
    SHELTER[(FromEdge, OwnRank)]: Deviation(0), Shelter;
    /// The nearest enemy pawn there, when that pawn blocks it.
    BLOCKED_STORM[OwnRank]: Centipawns, Shelter;
    /// No pawn on the king's four files.
    PAWNLESS_FLANK[()]: Penalty, KingAndPawns;
    /// The own pawn again, by whether it is on the king's file.
    SHELTER_BY_KING[(ShelterFile, OwnRank)]: Deviation(0), Shelter;
    /// The enemy pawn, when it is not blocked.
    STORM[OwnRank]: Deviation(0), Shelter;
    /// The king, and the square of any pawn.
    PAWN_BY_KING[(Whose, HalfSquare, Square)]: Deviation(1), KingAndPawns;
    /// Takes off what the attack on a king usually costs.
    USUAL_ATTACK[Army]: Worth, KingAttack;
    /// An enemy piece that attacks the king's zone.
    ZONE_ATTACK[Piece]: Centipawns, KingAttack;
    /// A square of the king's flank that is attacked.
    FLANK_ATTACKED[()]: Centipawns, KingAttack;
    /// One that is attacked twice.
    FLANK_ATTACKED_TWICE[()]: Centipawns, KingAttack;
    /// One that is defended.
    FLANK_DEFENDED[()]: Centipawns, KingAttack;
    /// A piece or pawn pinned to the king.
    PINNED_TO_KING[()]: Centipawns, KingAttack;
    /// By the squares that the king can step to.
    FLIGHT[Flights]: Deviation(0), KingAttack;
    /// Added to that if the enemy has a safe check.
    FLIGHT_FROM_CHECK[(Turn, Flights)]: Centipawns, KingAttack;
    /// Checks that the enemy could give.
    CHECK[(Check, Piece)]: Centipawns, Checks;

    /// Two pieces in danger at once.
    DOUBLE_ATTACK[Turn]: Bonus, DoubleAttack;
    /// A pinned piece that is in danger, or attacked twice.
    PRESSURE_ON_PIN[Turn]: Bonus, PressureOnPin;
    /// A piece that would uncover a check.
    DISCOVERED_CHECK[Turn]: Bonus, DiscoveredCheck;
    /// A piece that a safe pawn push would attack.
    PUSH_THREAT[Turn]: Bonus, PawnPushThreat;
    /// A safe square from which a knight could attack two of king, queen, rooks and loose bishops.
    KNIGHT_FORK[Turn]: Bonus, KnightFork;
    /// Added to that if one of them is the king.
    FORK_WITH_CHECK[Turn]: Bonus, KnightFork;

    /// A minor piece and the squares that a pawn defends and no enemy pawn can attack.
    MINOR_POST[(Post, Minor)]: Bonus, Outpost;
    /// Each pawn on a bishop's colour, less each on the other.
    BISHOP_PAWNS[Obstacle]: Centipawns, BishopAndPawns;
    /// A rook's file.
    ROOK_FILE[RookFile]: Bonus, RookFile;
    /// A piece pinned to its king.
    PINNED_PIECE[()]: Penalty, PinnedPiece;

    /// Having the move.
    TEMPO[()]: Bonus, Tempo;

    /// A piece, by how it is defended.
    DEFENDED[(NonKing, HalfSquare, LeastAttacker)]: Deviation(1), Defence, precomputed;
    /// An enemy piece, by its cheapest attacker (rows) and defender (columns). A + means more pieces.
    THREAT[(Turn, NonKing, LeastAttacker, LeastAttacker)]: Bonus, Attack, precomputed;
    /// Added to that, by where it stands and how it is attacked.
    CONTACT[(NonKing, HalfSquare, LeastAttacker)]: Deviation(1), Attack, precomputed;
    /// Added to both, by all of these together.
    THREAT_BY_SQUARE[(Turn, NonKing, HalfSquare, LeastAttacker, LeastAttacker)]: Deviation(2), Attack, precomputed;
    /// What the move is worth, beyond the usual, for each piece that stands there.
    INITIATIVE[(NonKing, HalfSquare)]: Deviation(1), Tempo, precomputed;
    /// A square near the king, by its cheapest attacker (rows) and defender (columns).
    ZONE_SQUARE[(Turn, RanksAhead, FilesApart, LeastAttacker, LeastAttacker)]: Deviation(0), KingAttack, precomputed;

    /// Takes off what a piece's activity is usually worth, which is in its value.
    USUAL_ACTIVITY[Piece]: Worth, PieceActivity;
    /// The part of that which is for its prospects. It only divides the facts, and changes no score.
    USUAL_PROSPECTS[Piece]: Worth, Prospects;
    /// Takes off what the squares of a pawn are usually worth.
    USUAL_PAWN_SQUARES[()]: Worth, PawnSquares;
    /// The same for the squares of a king.
    USUAL_KING_SQUARES[()]: Worth, KingSquares;
    /// The fixed part of what a piece earns of the square that it stands on.
    STANDING[(Piece, HalfSquare)]: Deviation(1), PieceActivity, precomputed;
    /// The square that a pawn or king stands on.
    PLACEMENT[(PawnOrKing, HalfSquare)]: Deviation(1), Placement, precomputed;
}
