//! The kinds of fact. Each table of weights is part of one, and each is part of a criterion.

use super::criterion::Criterion;

/// Which terms of a kind make one fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Those of one side about one piece or square.
    Each,
    /// Those of one side.
    Side,
    /// Those of both sides, which mostly cancel.
    Balance,
}

macro_rules! kinds {
    ($($criterion:ident { $($variant:ident $name:literal $scope:ident,)+ })+) => {
        /// What a fact is about.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kind {
            $($(#[doc = $name] $variant,)+)+
        }

        impl Kind {
            /// Every kind.
            #[cfg(test)]
            pub const ALL: &[Kind] = &[$($(Kind::$variant,)+)+];

            /// The stable word in JSON.
            pub fn name(self) -> &'static str {
                [$($($name,)+)+][self as usize]
            }

            /// The criterion that it counts for.
            pub fn criterion(self) -> Criterion {
                match self {
                    $($(Kind::$variant)|+ => Criterion::$criterion,)+
                }
            }

            /// Which of its terms make one fact.
            pub fn scope(self) -> Scope {
                [$($(Scope::$scope,)+)+][self as usize]
            }
        }
    };
}

impl Kind {
    /// Whether its weights are 0 in the endgame, where it would only offset other terms.
    #[cfg(any(test, feature = "train"))]
    pub fn fades(self) -> bool {
        matches!(self, Kind::Castled | Kind::CastlingLost | Kind::Shelter)
    }
}

kinds! {
    Material {
        ExtraMaterial "extra_material" Balance,
        BishopPair "bishop_pair" Balance,
        Imbalance "imbalance" Balance,
    }
    Activity {
        PieceActivity "piece_activity" Each,
        Prospects "prospects" Each,
    }
    Placement {
        Placement "placement" Each,
    }
    Castling {
        Castled "castled" Each,
        CastlingLost "castling_lost" Each,
    }
    Defence {
        Defence "defence" Each,
    }
    DoubledPawns {
        DoubledPawn "doubled_pawn" Each,
    }
    IsolatedPawns {
        IsolatedPawn "isolated_pawn" Each,
    }
    PassedPawns {
        PassedPawn "passed_pawn" Each,
        UnstoppablePawn "unstoppable_pawn" Each,
        CandidatePawn "candidate_pawn" Each,
    }
    PawnStructure {
        BackwardPawn "backward_pawn" Each,
        ConnectedPawn "connected_pawn" Each,
        PawnMoves "pawn_moves" Balance,
        PawnRelations "pawn_relations" Each,
        PawnSquares "pawn_squares" Each,
    }
    KingSafety {
        Shelter "shelter" Each,
        KingAttack "king_attack" Each,
        Checks "checks" Each,
        KingAndPawns "king_and_pawns" Each,
        KingSquares "king_squares" Each,
    }
    Threats {
        Attack "attack" Each,
        DoubleAttack "double_attack" Side,
        PressureOnPin "pressure_on_pin" Each,
        DiscoveredCheck "discovered_check" Each,
        PawnPushThreat "pawn_push_threat" Each,
        KnightFork "knight_fork" Side,
    }
    Pieces {
        Outpost "outpost" Each,
        BishopAndPawns "bishop_and_pawns" Each,
        RookFile "rook_file" Each,
        PinnedPiece "pinned_piece" Each,
    }
    Tempo {
        Tempo "tempo" Side,
    }
}
