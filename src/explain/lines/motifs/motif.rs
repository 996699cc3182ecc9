//! The kinds of tactic.

use super::{attacks::*, guards::*, *};

pub type Pattern = fn(&Blow) -> Option<Detail>;

/// Declares each motif with its names and its pattern.
macro_rules! motifs {
    ($($motif:ident $name:literal $words:literal $pattern:expr;)+) => {
        /// A kind of tactic. Of two at one move, a reason names the first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Motif {
            $(#[doc = $words] $motif,)+
        }

        impl Motif {
            /// The stable word in tables and JSON.
            pub fn name(self) -> &'static str {
                [$($name),+][self as usize]
            }

            /// What a player calls it.
            pub fn words(self) -> &'static str {
                [$($words),+][self as usize]
            }
        }

        pub const PATTERNS: &[(Motif, Pattern)] = &[$((Motif::$motif, $pattern)),+];
    };
}

motifs! {
    Mate "mate" "mate" |blow| blow.after.is_checkmate().then_some(Detail::None);
    BackRankMate "backRankMate" "back-rank mate" back_rank_mate;
    DoubleCheck "doubleCheck" "double check" double_check;
    Fork "fork" "fork" fork;
    Skewer "skewer" "skewer" skewer;
    DiscoveredAttack "discoveredAttack" "discovered attack" discovered_attack;
    Pin "pin" "pin" pin;
    TrappedPiece "trappedPiece" "trapped piece" trapped_piece;
    CapturingDefender "capturingDefender" "capture of a defender" capturing_defender;
    Overloading "overloading" "overloaded piece" overloading;
    Deflection "deflection" "deflection" deflection;
    Attraction "attraction" "decoy" attraction;
    Intermezzo "intermezzo" "in-between move" intermezzo;
    Clearance "clearance" "clearance" clearance;
    ChasingDefender "chasingDefender" "defender to chase away" chasing_defender;
    // No line shows this one, since the piece is not taken in it.
    ImmunePiece "immunePiece" "piece that cannot be taken" |_| None;
    HangingPiece "hangingPiece" "hanging piece" hanging_piece;
    Promotion "promotion" "promotion" |blow| blow.mv.promotion().map(|_| Detail::None);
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
    DrivesAway(Role, Square),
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
