//! The kinds of tactic.

use super::*;

/// A kind of tactic. Of two at one move, a reason names the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Motif {
    Mate,
    BackRankMate,
    DoubleCheck,
    Fork,
    Skewer,
    DiscoveredAttack,
    Pin,
    TrappedPiece,
    CapturingDefender,
    Overloading,
    Deflection,
    Attraction,
    Intermezzo,
    Clearance,
    ImmunePiece,
    HangingPiece,
    Promotion,
}

impl Motif {
    /// The stable word in tables and JSON.
    pub fn name(self) -> &'static str {
        self.names().0
    }

    /// What a player calls it.
    pub fn words(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Motif::Mate => ("mate", "mate"),
            Motif::BackRankMate => ("backRankMate", "back-rank mate"),
            Motif::DoubleCheck => ("doubleCheck", "double check"),
            Motif::Fork => ("fork", "fork"),
            Motif::Skewer => ("skewer", "skewer"),
            Motif::DiscoveredAttack => ("discoveredAttack", "discovered attack"),
            Motif::Pin => ("pin", "pin"),
            Motif::TrappedPiece => ("trappedPiece", "trapped piece"),
            Motif::CapturingDefender => ("capturingDefender", "capture of a defender"),
            Motif::Deflection => ("deflection", "deflection"),
            Motif::Overloading => ("overloading", "overloaded piece"),
            Motif::Attraction => ("attraction", "decoy"),
            Motif::Intermezzo => ("intermezzo", "in-between move"),
            Motif::Clearance => ("clearance", "clearance"),
            Motif::ImmunePiece => ("immunePiece", "piece that cannot be taken"),
            Motif::HangingPiece => ("hangingPiece", "hanging piece"),
            Motif::Promotion => ("promotion", "promotion"),
        }
    }
}

/// The pieces that take part in a tactic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    DoubleCheck,
    Forks(Role, Role),
    Skewers(Role, Role),
    UncoversCheck,
    UncoversAttack(Placed),
    Pins(Placed),
    UsesPin(Placed),
    Traps(Placed),
    RemovesDefenderOf(Placed),
    /// The guard, and the two squares that it cannot both hold.
    Overloads(Role, Square, Square),
    DrawsAway(Role, Square),
    Lures(Role, Square),
    /// Before the recapture on this square.
    ComesFirst(Square),
    Clears,
    Undefended(Placed),
    /// The mate or the promotion says it all.
    None,
}

impl Detail {
    /// Whether it is how the pieces stand, and not something that a move does.
    pub fn is_state(self) -> bool {
        matches!(self, Detail::UsesPin(_) | Detail::Undefended(_) | Detail::Overloads(..))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tactic {
    pub motif: Motif,
    /// Its move, counted from the winner's first.
    pub at: usize,
    pub detail: Detail,
}
