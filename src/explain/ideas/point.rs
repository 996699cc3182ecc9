//! Everything that can be said of a move, by theme.

use shakmaty::{ByRole, Color, File, Role, Square};

use crate::{
    explain::{
        features::{OpenFile, Pin, Placed, Sector, Weakness},
        lines::ForcedLine,
        retort::Retort,
    },
    fitness::Criterion,
    notation::Played,
};

/// Declares each theme with its names, the criterion that measures it, and the points in which it
/// helps and harms the mover.
macro_rules! themes {
    ($($theme:ident $name:literal $words:literal $criterion:ident {
        helps: $($help:ident $(($($help_field:ty),+))?),*;
        harms: $($harm:ident $(($($harm_field:ty),+))?),*;
    })+) => {
        /// What an idea is about.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Theme {
            $(#[doc = $words] $theme,)+
        }

        impl Theme {
            /// The stable word in tables and JSON.
            pub fn name(self) -> &'static str {
                [$($name),+][self as usize]
            }

            /// What a player calls it.
            pub fn words(self) -> &'static str {
                [$($words),+][self as usize]
            }

            pub(super) fn criterion(self) -> Criterion {
                [$(Criterion::$criterion),+][self as usize]
            }
        }

        /// One thing that a move does. The writer has a phrase for each.
        #[derive(Clone, Debug, PartialEq)]
        pub(in crate::explain) enum Point {
            $($($help $(($($help_field),+))?,)* $($harm $(($($harm_field),+))?,)*)+
        }

        impl Point {
            pub fn theme(&self) -> Theme {
                match self {
                    $($(Point::$help { .. } => Theme::$theme,)* $(Point::$harm { .. } => Theme::$theme,)*)+
                }
            }

            /// Whether it is good for the side that makes the move.
            pub fn helps(&self) -> bool {
                match self {
                    $($(Point::$help { .. } => true,)* $(Point::$harm { .. } => false,)*)+
                }
            }
        }
    };
}

themes! {
    Threat "threat" "threats" Threats {
        helps: Threatens(ForcedLine), Attacks(Vec<Placed>), Traps(Placed), Checks, ChecksAndAttacks(Placed);
        harms: ;
    }
    Defence "defence" "defence" Threats {
        helps: StopsMate(Played), Rescues(Placed), Defends(Placed), Shields(Placed), MeetsThreat(Played),
            TakesChecker(Placed), BlocksCheck, LeavesCheck;
        harms: IgnoresThreat(Played), IgnoresMate, IgnoresAttackOn(Placed), StopsGuarding(Square), Hangs(Placed),
            Uncovers(Placed), CutsOff(Role, Square);
    }
    Prevention "prevention" "prevention" Activity {
        helps: Prevents(Played), Discourages(Played);
        harms: ;
    }
    Recapture "recapture" "recaptures" Material {
        helps: TakesBack(Placed), TakesInReturn(Placed);
        harms: ;
    }
    Sacrifice "sacrifice" "sacrifices" Material {
        helps: Sacrifices(Role, Option<Role>, Purpose), OffersSacrifice(Placed, Option<Retort>);
        harms: GivesTooMuch(Role, Option<Role>), IsUnsound;
    }
    Trade "trade" "exchanges" Pieces {
        helps: Trades(Role, Placed, Motive), OffersTrade(Role, Placed, Motive), AvoidsTrade(Role, Role),
            ExchangesPawns(Square), Captures(Placed), CapturesSafely(Placed, Retort);
        harms: TradesIntoLostEnding, TradesIntoLevelEnding, TradesWhenBehind, TradesKingsBishop, TradesBadly(Role, Placed);
    }
    Material "material" "material" Material {
        helps: ComesOutAhead(ByRole<i32>);
        harms: ComesOutBehind(ByRole<i32>), Costs(Placed);
    }
    BishopPair "bishop_pair" "the bishop pair" Material {
        helps: WinsBishopPair, BreaksBishopPair, KeepsBishopPair, HuntsBishop(Placed);
        harms: GivesUpBishopPair;
    }
    Development "development" "development" Activity {
        helps: Develops(Role), OpensWayFor(Placed), ConnectsRooks, CentralisesRook;
        harms: GoesHome(Role), MovesTwice(Role), BringsQueenOutEarly;
    }
    Castling "castling" "castling" Castling {
        helps: Castles;
        harms: GivesUpCastling, LosesCastlingTo(Played);
    }
    Centre "centre" "the centre" PawnStructure {
        helps: TakesCentre, AdvancesInCentre, FightsFor(Square), SupportsCentre(Square), Centralises(Role);
        harms: NeglectsCentre, CapturesAwayFromCentre;
    }
    Space "space" "space" PawnStructure {
        helps: GainsSpace(Sector);
        harms: ;
    }
    Pin "pin" "pins" Threats {
        helps: Pins(Pin), AttacksPinned(Placed), Unpins(Placed);
        harms: WalksIntoPin(Placed);
    }
    OpenLine "open_line" "open lines" Pieces {
        helps: TakesFile(Role, OpenFile), DoublesOn(OpenFile), OpensFile(File), TakesLongDiagonal;
        harms: LeavesFile(OpenFile);
    }
    SeventhRank "seventh_rank" "the seventh rank" Activity {
        helps: TakesSeventh(Role), DoublesOnSeventh;
        harms: ;
    }
    Outpost "outpost" "outposts" Pieces {
        helps: TakesOutpost(Placed);
        harms: LeavesHole(Square);
    }
    Blockade "blockade" "blockades" PassedPawns {
        helps: Blockades(Square);
        harms: LiftsBlockade(Square);
    }
    PawnBreak "pawn_break" "pawn breaks" PawnStructure {
        helps: StrikesAt(Square);
        harms: ReleasesTension;
    }
    PawnStorm "pawn_storm" "pawn storms" KingSafety {
        helps: StormsKing, MinorityAttack;
        harms: ;
    }
    PassedPawn "passed_pawn" "passed pawns" PassedPawns {
        helps: MakesPasser(Square), PushesPasser, OutrunsKing, BacksPasser(Square), GetsBehindPasser(Square),
            EscortsPasser(Square), CatchesPasser(Square), TakesPasser(Square), Promotes(Role);
        harms: GivesPasser(Color, File), LetsPasserRun(Color, File);
    }
    PawnWeakness "pawn_weakness" "weak pawns" PawnStructure {
        helps: Inflicts(Color, Weakness, File), LeadsToDoubledPawns(Color, File), Repairs(Weakness, File);
        harms: Accepts(Color, Weakness, File, Option<Played>);
    }
    Pressure "pressure" "pressure" Threats {
        helps: PressesOn(Placed), Protects(Placed);
        harms: ;
    }
    KingAttack "king_attack" "attacks on the king" KingSafety {
        helps: JoinsAttack(Role), BreaksCover(Color);
        harms: ;
    }
    KingSafety "king_safety" "king safety" KingSafety {
        helps: MakesLuft, TucksKingAway, BringsDefender(Role);
        harms: WeakensCover, OpensFileToKing(File), ExposesKing, ComesUnderAttack(Color);
    }
    KingActivity "king_activity" "king activity" Placement {
        helps: CentralisesKing, AdvancesKing, KingHeadsFor(Square);
        harms: WithdrawsKing;
    }
    Opposition "opposition" "the opposition" Placement {
        helps: TakesOpposition, TakesDistantOpposition, TakesKeySquare(Square);
        harms: ;
    }
    Activity "activity" "piece activity" Activity {
        helps: Activates(Role), Frees(Placed);
        harms: GoesToRim, BecomesPassive(Role), ShutsIn(Placed), BlocksPawn(File);
    }
    Plan "plan" "plans" Activity {
        helps: Prepares(Played), HeadsFor(Role, Square), Then(Played, Box<Point>), OnlyThen(Played);
        harms: ;
    }
}

impl Point {
    /// The other move that it is about, if any.
    pub fn named_move(&self) -> Option<Played> {
        use Point::*;
        match self {
            Threatens(line) => line.moves.first().copied(),
            StopsMate(mv)
            | MeetsThreat(mv)
            | IgnoresThreat(mv)
            | Prevents(mv)
            | Discourages(mv)
            | Prepares(mv)
            | Then(mv, _) => Some(*mv),
            _ => None,
        }
    }

    /// Every move that its words name.
    pub fn named_moves(&self) -> Vec<Played> {
        use Point::*;
        match self {
            OffersSacrifice(_, Some(retort)) | CapturesSafely(_, retort) => retort.moves().to_vec(),
            LosesCastlingTo(mv) | Accepts(.., Some(mv)) | OnlyThen(mv) => vec![*mv],
            Then(mv, does) => [vec![*mv], does.named_moves()].concat(),
            _ => Vec::from_iter(self.named_move()),
        }
    }
}

/// What a sacrifice is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::explain) enum Purpose {
    Mate,
    Material,
    ExposedKing,
    Draw,
    Play,
}

/// Why an exchange suits the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::explain) enum Motive {
    KingsBishop,
    DefenderOf(Square),
    Ahead,
    BadBishop,
    StrongPiece,
    None,
}
