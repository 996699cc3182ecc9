//! The named parts of the score, and how much each counts.

use std::str::FromStr;

macro_rules! criteria {
    ($($(#[$doc:meta])* $variant:ident $name:literal $title:literal,)*) => {
        /// A named part of the score.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Criterion {
            $($(#[$doc])* $variant,)*
        }

        impl Criterion {
            /// Every criterion, in the order of the breakdown.
            pub const ALL: [Criterion; [$($name),*].len()] = [$(Criterion::$variant),*];

            /// The name in JSON, CSV and on the command line.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// The name as it starts a UCI option.
            pub fn title(self) -> &'static str {
                [$($title),*][self as usize]
            }
        }
    };
}

criteria! {
    /// Piece values and imbalances.
    Material "material" "Material",
    /// The values of the squares that each piece stands on and can reach.
    Activity "activity" "Activity",
    /// The squares that the pawns and kings stand on.
    Placement "placement" "Placement",
    /// Castling rights still held.
    Castling "castling" "Castling",
    /// How often own pieces are defended.
    Defence "defence" "Defence",
    /// Pawns that share a file.
    DoubledPawns "doubled_pawns" "Doubled Pawns",
    /// Pawns with none of their own on a neighbouring file.
    IsolatedPawns "isolated_pawns" "Isolated Pawns",
    /// Pawns that no enemy pawn can stop.
    PassedPawns "passed_pawns" "Passed Pawns",
    /// Connected, backward and blocked pawns.
    PawnStructure "pawn_structure" "Pawn Structure",
    /// Shelter, and the attack on each king.
    KingSafety "king_safety" "King Safety",
    /// Attacks on enemy pieces.
    Threats "threats" "Threats",
    /// Outposts, open files, bad bishops and space.
    Pieces "pieces" "Pieces",
    /// Having the move.
    Tempo "tempo" "Tempo",
}

impl FromStr for Criterion {
    type Err = String;

    fn from_str(name: &str) -> Result<Criterion, String> {
        let found =
            Criterion::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            let known = Criterion::ALL.map(Criterion::name).join(", ");
            format!("no criterion is called {name}; there are {known}")
        })
    }
}

/// How much each criterion counts, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weighting([u16; Criterion::ALL.len()]);

impl Weighting {
    /// The weight at which the engine was tuned.
    pub const DEFAULT_PERCENT: u16 = 100;
    /// The most that a criterion can count.
    pub const MAX_PERCENT: u16 = 300;

    /// How much a criterion counts.
    #[inline(always)]
    pub fn percent(&self, criterion: Criterion) -> u16 {
        self.0[criterion as usize]
    }

    /// This weighting with one criterion changed, to at most [`Weighting::MAX_PERCENT`].
    #[must_use]
    pub fn with(mut self, criterion: Criterion, percent: u16) -> Weighting {
        self.0[criterion as usize] = percent.min(Weighting::MAX_PERCENT);
        self
    }
}

impl Default for Weighting {
    fn default() -> Weighting {
        Weighting([Weighting::DEFAULT_PERCENT; Criterion::ALL.len()])
    }
}
