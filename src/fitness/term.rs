//! Names for the weights. `weights.rs` declares each table once, with its tuned values.

use super::{Criterion, weights};

/// Room for every term. A power of two, so that a mask replaces the bounds check.
pub const MAX_TERMS: usize = 2048;

/// One pair of weights, for the middlegame and the endgame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Term(u16);

impl Term {
    /// The term's place among all terms.
    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % MAX_TERMS
    }

    /// The criterion that the term belongs to.
    pub fn criterion(self) -> Criterion {
        static CRITERIA: [Criterion; MAX_TERMS] = {
            let mut criteria = [Criterion::Material; MAX_TERMS];
            let (mut table, mut term) = (0, 0);
            while table < weights::TABLES.len() {
                let Table { first, values, criterion, .. } = weights::TABLES[table];
                while term < first + values.len() {
                    criteria[term] = criterion;
                    term += 1;
                }
                table += 1;
            }
            criteria
        };
        CRITERIA[self.index()]
    }
}

/// What a table's numbers mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Centipawns for a large thing, such as a piece. The tuner moves these in larger steps.
    Worth,
    /// Centipawns.
    Centipawns,
    /// Tenths of a centipawn, for what is counted so often that rounding would show.
    Millipawns,
    /// King danger, which is summed for each side and then bent by a curve.
    Danger,
    /// Hundredths of the highest value that a square can have for activity.
    SquareValue,
    /// Hundredths that are added to a square's value.
    SquareBonus,
    /// The percent of the score that is kept.
    Scale,
    /// A scale that is a rule, and is not tuned.
    FixedScale,
}

impl Unit {
    /// What a written weight is divided by.
    pub fn divisor(self) -> i32 {
        if self == Unit::Millipawns { 10 } else { 1 }
    }

    /// Whether a criterion's percent multiplies these weights.
    pub fn is_score(self) -> bool {
        matches!(self, Unit::Worth | Unit::Centipawns | Unit::Millipawns)
    }
}

/// Weights that belong together.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(
    not(any(feature = "train", feature = "internals")),
    expect(dead_code, reason = "the tuner writes these back")
)]
pub struct Table {
    /// The constant's name.
    pub name: &'static str,
    /// The lines of its doc comment.
    pub doc: &'static [&'static str],
    /// The criterion that it belongs to.
    pub criterion: Criterion,
    /// What its numbers mean.
    pub unit: Unit,
    /// The length of a row.
    pub columns: usize,
    /// The index of its first term.
    pub first: usize,
    /// The middlegame and endgame weight of each term.
    pub values: &'static [(i16, i16)],
}

impl Table {
    /// The term at `index`.
    #[inline(always)]
    pub const fn at(&self, index: usize) -> Term {
        debug_assert!(index < self.values.len());
        Term((self.first + index) as u16)
    }

    /// The term at a row and a column.
    #[inline(always)]
    pub fn cell(&self, row: usize, column: usize) -> Term {
        debug_assert!(column < self.columns, "{}[{row}][{column}]", self.name);
        self.at(row * self.columns + column)
    }

    /// Each term with its weights.
    pub fn entries(&self) -> impl Iterator<Item = (Term, (i16, i16))> {
        self.values.iter().enumerate().map(|(index, &value)| (self.at(index), value))
    }
}

/// Every table, in the order of its terms.
pub fn tables() -> &'static [Table] {
    weights::TABLES
}

/// Declares a constant for each table, and numbers the terms through all of them.
macro_rules! declare_tables {
    ($(
        $(#[doc = $doc:literal])+
        $name:ident: $criterion:ident, $unit:ident, $columns:literal = [$($value:expr),+ $(,)?];
    )+) => {
        use $crate::fitness::{Criterion, term::{MAX_TERMS, Table, Unit}};

        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Order { $($name),+ }

        const fn terms_before(table: usize) -> usize {
            const LENGTHS: &[usize] = &[$([$($value),+].len()),+];
            if table == 0 { 0 } else { terms_before(table - 1) + LENGTHS[table - 1] }
        }

        $(
            $(#[doc = $doc])+
            pub const $name: Table = Table {
                name: stringify!($name),
                doc: &[$($doc),+],
                criterion: Criterion::$criterion,
                unit: Unit::$unit,
                columns: $columns,
                first: terms_before(Order::$name as usize),
                values: &[$($value),+],
            };
        )+

        pub const TABLES: &[Table] = &[$($name),+];
        const _: () = assert!(terms_before(TABLES.len()) <= MAX_TERMS);
    };
}
pub(super) use declare_tables;
