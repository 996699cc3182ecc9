//! How much each claim says about a move. These are all the weights that claims have.

use super::*;

// From an aside to the reason that a move is played. A pawn is worth about 100.
pub const ASIDE: i32 = 20;
pub const MINOR: i32 = 36;
pub const FAIR: i32 = 48;
pub const CLEAR: i32 = 60;
pub const STRONG: i32 = 72;
pub const URGENT: i32 = 90;
/// From here on, a claim is told even beside a mate.
pub const DECISIVE: i32 = 115;
const TECHNIQUE: i32 = 140;
const MOST: i32 = 400;
/// The percent that is left of a point with each move that the line takes to get to it.
const PATIENCE: i32 = 80;

impl Evidence {
    /// For a move that is weighed by searches, as what it comes to on the scale above.
    pub fn of(merit: i32) -> Evidence {
        match merit {
            ..MINOR => Evidence::Faint,
            MINOR..FAIR => Evidence::Slight,
            FAIR..STRONG => Evidence::Plain,
            _ => Evidence::Used,
        }
    }
}

impl Claim {
    pub fn worth(&self) -> i32 {
        let percent = match self.evidence {
            Evidence::Causes(_, centipawns) => return centipawns.clamp(URGENT, MOST),
            Evidence::Shared => 0,
            Evidence::Faint => 35,
            Evidence::Slight => 70,
            Evidence::Plain => 100,
            Evidence::Used => 125,
        };
        let worth = worth(&self.point) * percent * self.as_reason() / 10_000;
        (0..self.ply / 2).fold(worth, |left, _| left * PATIENCE / 100)
    }

    /// The percent that another move's point is worth as a reason against this one.
    #[rustfmt::skip]
    fn as_reason(&self) -> i32 {
        use {Feature::*, Theme as T};
        match (&self.point, self.point.theme(), self.ply) {
            _ if self.source == Source::Own || self.is_outcome() => 100,
            // The notation shows these.
            (Checks | LeavesCheck | BlocksCheck | TakesChecker(_) | TakesBack(_) | ExchangesPawns(_), ..) => 20,
            // It is how a gain comes about.
            (Threatens(line), ..) if line.is_mate() => 165,
            // Most moves of their kind do as much.
            (StormsKing | AdvancesInCentre | TucksKingAway, ..) => 70,
            (_, _, 0) => 90,
            (OffersTrade(Role::Queen, ..), _, 1) => 95,
            // Any line has these.
            (Trades(.., Motive::None) | OffersTrade(..) | Castles | Changes(_, Blockade(_) | LongDiagonal), ..) => 50,
            (_, T::Defence | T::Development | T::Activity | T::Pressure, _) => 55,
            (Offers(..), ..) if !self.played.mv.is_capture() => 55,
            // These hang on replies that the sentence does not give.
            (Captures(_), _, ply @ 2..) if self.line[ply - 1].is_capture() || self.line[ply - 1].to() == self.squares[0] => 40,
            (Sacrifices(.., Purpose::Play), _, 2..) => 30,
            (Attacks(targets), _, 2..) if targets[0].role == Role::Pawn => 50,
            (_, T::Space | T::Sacrifice | T::KingActivity, 2..) => 60,
            _ => 95,
        }
    }
}

#[rustfmt::skip]
fn worth(point: &Point) -> i32 {
    match point {
        Turns(..) => MOST,
        Wins(line) => if line.is_mate() { MOST } else { (55 * (line.points() + 1)).min(MOST - 1) },
        Nets(line) if !line.is_direct() => FAIR + 6,
        Nets(line) if line.moves.len() > 5 && line.tactics.is_empty() && !is_forcing(&line.moves[0]) => CLEAR.max(ASIDE * line.points()),
        Nets(line) => (FAIR * (line.points() + 1) - 3 * line.moves.len() as i32).min(MOST / 2),
        Threatens(line) => if line.is_mate() { URGENT } else if line.points() > 1 { STRONG + 6 } else { CLEAR },
        Changes(change, feature) => of_feature(*feature)[*change as usize],

        Sacrifices(Role::Pawn, ..) | Sacrifices(.., Purpose::Material) | Captures(Placed { role: Role::Pawn, .. }) => CLEAR,
        Rescues(Placed { role: Role::Pawn, .. }) => MINOR,
        Traps(_, why) if why.is_empty() => URGENT,
        Attacks(targets) if targets.len() == 1 && targets[0].role == Role::Pawn => FAIR + 6,

        Draws(_) | Zugzwang | Triangulates(_) | CutsOffKing(..) | BuildsBridge | HoldsThirdRank | ChecksFromBehind
        | WrongBishop(_) | CountsOnStalemate(_) | AvoidsStalemate(_) | BreaksThrough | Decoys(..) | HasTwoAims(..)
        | EntersSquare(_) | OutrunsKing(_) | Shoulders(_) | TakesOpposition | TakesDistantOpposition | TakesKeySquare(_)
        | TradesIntoLostEnding | Trades(.., Motive::WonEnding) | Sacrifices(..) | Offers(..) | Gambit(_) | Spoils(..)
        | ComesTooSoon(_) | Traps(..) => TECHNIQUE,

        StopsMate(_) | TakesBack(_) | Captures(_) | KeepsChecking(_) | Declines(..) | AttacksPinned(_)
        | TradesIntoLevelEnding | TradesTwoPieces | TakesWithWrongPiece => URGENT,

        Attacks(_) | UncoversAttack(_) | Drives(..) | ChecksAndAttacks(_) | Defends(_) | Shields(_) | TakesChecker(_)
        | Trades(..) | KeepsBishopPair | Castles | Promotes(_) | PushesPasser(_) | Marches(_) | TradesKingsBishop
        | GoesHome(_) | BringsQueenOutEarly | NeglectsCentre | WeakensCover | ExposesKing => STRONG,

        StrikesAt(_) | OffersTrade(..) | StormsKing | BreaksCover | Develops(_) | TakesCentre => CLEAR + 6,

        MeetsThreat(_) | Rescues(_) | BlocksCheck | LeavesCheck | Prevents(_) | Prepares(..) | HeadsFor(..) | OpensFile(_)
        | CentralisesKing | KingHeadsFor(_) | WithdrawsKing | TradesBadly(..) | TradesWhenBehind | ReleasesTension
        | HuntsBishop(_) | TucksKingAway | RulesOut(_) => CLEAR,

        Discourages(_) | AvoidsTrade(..) | ExchangesPawns(_) | OpensWayFor(_) | AdvancesInCentre | SupportsCentre(_)
        | Centralises(_) | GainsSpace(_) | EscortsPasser(_) | PressesOn(_) | JoinsAttack(_) | MovesTwice(_)
        | BecomesPassive(_) => FAIR,

        Checks | FightsFor(_) | Protects(_) | Activates(_) | LosesTime => MINOR,
        Opening(_) => ASIDE / 4,

        // A cause is worth what it causes.
        WalksInto(..) | WalksIntoPin(_) | InvitesAttack(_) | IgnoresThreat(_) | IgnoresMate
        | IgnoresAttackOn(_) | Hangs(..) | Miscounts(..) | Unguards(_) | Opens(..) | CutsOff(..) | TakesSquare(..)
        | Overloads(..) | GivesTooMuch(..) => 0,
    }
}

/// For each kind of [`Change`]. A change that is worth nothing is never claimed.
#[rustfmt::skip]
pub fn of_feature(feature: Feature) -> [i32; Change::Removes as usize + 1] {
    use Feature::*;
    match feature {
        //                                                  Gets    Sheds   Gives   Removes
        PassedPawn(_) =>                                   [CLEAR,  0,      CLEAR,  FAIR  ],
        WeakPawn(Weakness::Backward, _) =>                 [MINOR,  ASIDE,  MINOR,  0     ],
        WeakPawn(..) =>                                    [STRONG, FAIR,   CLEAR,  MINOR ],
        Hole(_) | KnightOnTheRim =>                        [CLEAR,  0,      0,      0     ],
        KingUnderAttack =>                                 [CLEAR,  0,      CLEAR,  0     ],
        DoubledOn(OpenFile::HalfOpen(_)) =>                [CLEAR,  0,      0,      0     ],
        BlockedPawn(_) | DoubledOn(_) | Battery(_) =>      [STRONG, 0,      0,      0     ],
        BishopPair =>                                      [0,      CLEAR,  0,      STRONG],
        Outpost(Placed { role: Role::Knight, .. }) =>      [STRONG, MINOR,  0,      FAIR  ],
        Outpost(_) | LongDiagonal | ConnectedRooks =>      [FAIR,   0,      0,      0     ],
        Blockade(_) =>                                     [STRONG, CLEAR,  0,      0     ],
        SeventhRank | BehindPasser(..) =>                  [STRONG, MINOR,  0,      0     ],
        DoubledOnSeventh =>                                [URGENT, 0,      0,      0     ],
        File(OpenFile::Open(_)) =>                         [STRONG, FAIR,   FAIR,   0     ],
        File(OpenFile::HalfOpen(_)) =>                     [FAIR,   0,      MINOR,  0     ],
        Pinned(..) =>                                      [CLEAR,  CLEAR,  STRONG, MINOR ],
        ShutIn(_) =>                                       [CLEAR,  FAIR,   FAIR,   FAIR  ],
        CastlingRight =>                                   [0,      URGENT, 0,      STRONG],
        FileToKing(_) =>                                   [STRONG, 0,      CLEAR,  0     ],
        NoEscapeSquare =>                                  [0,      FAIR,   0,      0     ],
        _ => [0; 4],
    }
}
