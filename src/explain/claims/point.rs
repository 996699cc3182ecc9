//! Everything that can be said of a move, by theme.

use super::*;

/// Declares each theme with its names, and the points in which it helps and harms the mover.
macro_rules! themes {
    ($($theme:ident $name:literal $words:literal {
        $(+ $($help:ident $(($($help_field:ty),+))?),+;)?
        $(- $($harm:ident $(($($harm_field:ty),+))?),+;)?
    })+) => {
        /// What a claim is about.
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
        }

        /// One thing that a move does.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Point {
            /// A mate or material, by force.
            Wins(ForcedLine),
            Changes(Change, Feature),
            $($($($help $(($($help_field),+))?,)+)? $($($harm $(($($harm_field),+))?,)+)?)+
        }

        impl Point {
            /// Its theme, and whether it is good for the side that makes the move.
            fn kind(&self) -> (Theme, bool) {
                match self {
                    Point::Wins(line) => (Theme::of_win(line), true),
                    Point::Changes(change, feature) => (Theme::of_feature(*change, *feature), change.helps(*feature)),
                    $($($(Point::$help { .. } => (Theme::$theme, true),)+)?
                      $($(Point::$harm { .. } => (Theme::$theme, false),)+)?)+
                }
            }
        }
    };
}

themes! {
    Threat "threat" "threats" {
        + Threatens(ForcedLine), Attacks(Vec<Placed>), UncoversAttack(Placed), Drives(Placed, Square), Traps(Placed, Vec<Retort>),
          Checks, ChecksAndAttacks(Placed), KeepsChecking(Played);
        - WalksInto(Motif, Placed), InvitesAttack(Role), Spoils(Role, [Played; 3]);
    }
    Defence "defence" "defence" {
        + StopsMate(Played), Rescues(Placed), Defends(Placed), Shields(Placed), MeetsThreat(Played),
          TakesChecker(Placed), BlocksCheck, LeavesCheck, Declines(Placed, Vec<Retort>);
        - IgnoresThreat(Played), IgnoresMate, IgnoresAttackOn(Placed), Hangs(Placed, Placed), Miscounts(Square, Vec<Placed>),
          Unguards(Square), Opens(Placed, Square), CutsOff(Role, Square), TakesSquare(Square, Role),
          Overloads(Placed, Square, Square);
    }
    Prevention "prevention" "prevention" { + Prevents(Played), Discourages(Played), RulesOut(Played); }
    Recapture "recapture" "recaptures" { + TakesBack(Placed); - TakesWithWrongPiece; }
    Sacrifice "sacrifice" "sacrifices" {
        + Sacrifices(Role, Option<Role>, Purpose), Offers(Role, Vec<Retort>), Gambit(&'static str);
        - GivesTooMuch(Role, Option<Role>);
    }
    Trade "trade" "exchanges" {
        + Trades(Role, Placed, Motive), OffersTrade(Role, Placed, Motive), AvoidsTrade(Role, Role), ExchangesPawns(Square);
        - TradesIntoLostEnding, TradesIntoLevelEnding, TradesWhenBehind, TradesKingsBishop, TradesTwoPieces, TradesBadly(Role, Placed);
    }
    Material "material" "material" { + Nets(ForcedLine), Captures(Placed); }
    BishopPair "bishop_pair" "the bishop pair" { + KeepsBishopPair, HuntsBishop(Placed); }
    Development "development" "development" {
        + Develops(Role), OpensWayFor(Placed);
        - GoesHome(Role), MovesTwice(Role), BringsQueenOutEarly;
    }
    Castling "castling" "castling" { + Castles; }
    Centre "centre" "the centre" {
        + TakesCentre, AdvancesInCentre, FightsFor(Square), SupportsCentre(Square), Centralises(Role);
        - NeglectsCentre;
    }
    Space "space" "space" { + GainsSpace(Sector); }
    Pin "pin" "pins" { + AttacksPinned(Placed); - WalksIntoPin(Placed); }
    OpenLine "open_line" "open lines" { + OpensFile(File); }
    SeventhRank "seventh_rank" "the seventh rank" {}
    Outpost "outpost" "outposts" {}
    Blockade "blockade" "blockades" {}
    PawnBreak "pawn_break" "pawn breaks" { + StrikesAt(Square); - ReleasesTension; }
    PawnStorm "pawn_storm" "pawn storms" { + StormsKing; }
    PassedPawn "passed_pawn" "passed pawns" {
        + PushesPasser(File), OutrunsKing(File), EscortsPasser(Square), EntersSquare(File), Promotes(Role), BreaksThrough,
          Decoys(File, Square), HasTwoAims(File, File);
    }
    PawnWeakness "pawn_weakness" "weak pawns" {}
    Pressure "pressure" "pressure" { + PressesOn(Placed), Protects(Placed); }
    KingAttack "king_attack" "attacks on the king" { + JoinsAttack(Role), BreaksCover; }
    KingSafety "king_safety" "king safety" { + TucksKingAway; - WeakensCover, ExposesKing; }
    KingActivity "king_activity" "king activity" {
        + CentralisesKing, KingHeadsFor(Square), Marches(Vec<Square>), Shoulders(Vec<Square>);
        - WithdrawsKing;
    }
    Opposition "opposition" "the opposition" { + TakesOpposition, TakesDistantOpposition, TakesKeySquare(Square); }
    Activity "activity" "piece activity" { + Activates(Role); - BecomesPassive(Role), LosesTime; }
    Plan "plan" "plans" {
        + Prepares(Played, Option<Box<Point>>), HeadsFor(Role, Vec<Square>, Option<Box<Point>>);
        - ComesTooSoon(Played);
    }
    Endgame "endgame" "endgame technique" {
        + Zugzwang, Triangulates(Square), CutsOffKing(Square, bool), BuildsBridge, HoldsThirdRank, ChecksFromBehind,
          WrongBishop(Square), CountsOnStalemate(Played), AvoidsStalemate(Role);
    }
    Result "result" "the result" { + Draws(Option<Draw>); - Turns(Standing, Standing); }
    Opening "opening" "the opening" { + Opening(&'static str); }
}

/// What a move does to a feature: the mover's own comes or goes, or the opponent's does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Gets,
    Sheds,
    Gives,
    Removes,
}

impl Change {
    fn helps(self, feature: Feature) -> bool {
        feature.is_good() == matches!(self, Change::Gets | Change::Removes)
    }
}

/// A result that is beyond doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Loss,
    Draw,
    Win,
}

/// What a sacrifice is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Mate,
    Material,
    /// The piece was attacked anyway, and takes what it can.
    Desperado,
    ExposedKing,
    Draw,
    Play,
}

/// Why an exchange suits the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motive {
    WonEnding,
    KingsBishop,
    DefenderOf(Square),
    Ahead,
    BadBishop,
    StrongPiece,
    None,
}

impl Theme {
    fn of_win(line: &ForcedLine) -> Theme {
        match line.main_tactic().map(|tactic| tactic.motif) {
            _ if line.is_mate() => Theme::KingAttack,
            Some(Motif::Pin) => Theme::Pin,
            Some(motif) if motif != Motif::HangingPiece => Theme::Threat,
            _ if line.has(Motif::Promotion) => Theme::PassedPawn,
            _ => Theme::Material,
        }
    }

    fn of_feature(change: Change, feature: Feature) -> Theme {
        use Feature::*;
        match feature {
            PassedPawn(_) | BehindPasser(..) => Theme::PassedPawn,
            WeakPawn(..) => Theme::PawnWeakness,
            Hole(_) | Outpost(_) => Theme::Outpost,
            BishopPair => Theme::BishopPair,
            Blockade(_) => Theme::Blockade,
            SeventhRank | DoubledOnSeventh => Theme::SeventhRank,
            File(_) | DoubledOn(_) | LongDiagonal => Theme::OpenLine,
            ConnectedRooks => Theme::Development,
            Pinned(..) => Theme::Pin,
            CastlingRight => Theme::Castling,
            Battery(_) => Theme::KingAttack,
            FileToKing(_) | KingUnderAttack if change == Change::Gives => Theme::KingAttack,
            FileToKing(_) | KingUnderAttack | NoEscapeSquare => Theme::KingSafety,
            _ => Theme::Activity,
        }
    }
}

impl Point {
    pub fn theme(&self) -> Theme {
        self.kind().0
    }

    /// Whether it is good for the side that makes the move.
    pub fn helps(&self) -> bool {
        self.kind().1
    }

    /// Whether it accounts for a mistake by itself, with no word on the better move.
    pub fn says_it_all(&self) -> bool {
        matches!(self, Point::Wins(_) | Point::ComesTooSoon(_))
    }

    /// The other moves that its words may name, the main one first.
    pub fn named_moves(&self) -> Vec<Played> {
        use Point::*;
        match self {
            Wins(line) | Nets(line) => line.moves.iter().copied().step_by(2).collect(),
            Threatens(line) => vec![line.moves[0]],
            Declines(_, why) | Offers(_, why) | Traps(_, why) => {
                why.iter().flat_map(|it| it.moves).collect()
            }
            Spoils(_, moves) => moves.to_vec(),
            RulesOut(mv) | KeepsChecking(mv) | StopsMate(mv) | MeetsThreat(mv)
            | ComesTooSoon(mv) | IgnoresThreat(mv) => vec![*mv],
            Prevents(mv) | Discourages(mv) | Prepares(mv, _) | CountsOnStalemate(mv) => vec![*mv],
            _ => Vec::new(),
        }
    }
}
