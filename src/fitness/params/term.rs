//! Terms, and the tables that number them. `tables.rs` declares the tables.

use std::{marker::PhantomData, ops::Range};

use super::{axes::Axis, kind::Kind};

/// One pair of weights, for the middlegame and the endgame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Term(u32);

impl Term {
    /// The term's place among all terms.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a table's numbers mean, and so what the tuner may make of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Centipawns for a large thing, such as a piece.
    Worth,
    /// Centipawns.
    Centipawns,
    /// Centipawns for something good, so never below 0.
    Bonus,
    /// Centipawns for something bad, so never above 0.
    Penalty,
    /// Centipawns against the usual. For each place on the first so many axes, the mean over real
    /// positions is 0, so that the table takes nothing from the value of the pieces.
    Deviation(usize),
    /// The percent of a square's value that is earned, from 0 to 100.
    Share,
    /// The same, from 0 to 25.
    Prospect,
    /// The percent of the score that is kept.
    Scale,
}

impl Unit {
    /// The weight that says nothing.
    pub fn neutral(self) -> i16 {
        match self {
            Unit::Share => 25,
            Unit::Prospect => 1,
            Unit::Scale => 100,
            _ => 0,
        }
    }

    /// Whether a criterion's percent multiplies these weights.
    pub fn is_score(self) -> bool {
        !matches!(self, Unit::Share | Unit::Prospect | Unit::Scale)
    }
}

/// The labels of each axis of a table.
pub type Axes = &'static [&'static [&'static str]];

/// What is known of a table whatever it is indexed by.
#[derive(Debug)]
pub struct Layout {
    /// The constant's name.
    pub name: &'static str,
    /// The lines of its doc comment.
    pub doc: &'static [&'static str],
    /// The kind of fact that it is part of, and thereby its criterion.
    pub kind: Kind,
    /// What its numbers mean.
    pub unit: Unit,
    /// What it is indexed by.
    pub axes: Axes,
    /// Whether the search reads it through a lookup table that was built from it.
    pub is_precomputed: bool,
    /// The index of its first term.
    pub first: usize,
    pub(super) len: usize,
}

impl Layout {
    /// How many terms it has.
    #[allow(clippy::len_without_is_empty, reason = "no table is empty")]
    pub const fn len(&self) -> usize {
        self.len
    }

    /// The indices of its terms.
    pub fn indices(&self) -> Range<usize> {
        self.first..self.first + self.len()
    }

    /// Its terms, with the last axis running fastest.
    pub fn terms(&self) -> impl Iterator<Item = Term> + use<> {
        self.indices().map(|index| Term(index as u32))
    }
}

pub(super) const fn size(axes: Axes) -> usize {
    match axes {
        [] => 1,
        [first, rest @ ..] => first.len() * size(rest),
    }
}

/// The axes of a table: none, one or a tuple.
pub trait Shape: Copy {
    /// Their labels.
    const AXES: Axes;

    /// The place in the table.
    fn offset(self) -> usize;
}

impl<A: Axis> Shape for A {
    const AXES: Axes = &[A::LABELS];

    #[inline(always)]
    fn offset(self) -> usize {
        self.index()
    }
}

macro_rules! tuple_shapes {
    ($(($($axis:ident $place:tt),*))+) => {$(
        impl<$($axis: Axis),*> Shape for ($($axis,)*) {
            const AXES: Axes = &[$($axis::LABELS),*];

            #[inline(always)]
            fn offset(self) -> usize {
                let offset = 0;
                $(let offset = offset * $axis::LABELS.len() + self.$place.index();)*
                offset
            }
        }
    )+};
}
tuple_shapes! { () (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4) }

/// Weights that belong together, indexed by `S`.
#[derive(Clone, Copy)]
pub struct WeightTable<S> {
    first: usize,
    shape: PhantomData<S>,
}

impl<S: Shape> WeightTable<S> {
    pub(super) const fn starting_at(first: usize) -> WeightTable<S> {
        WeightTable { first, shape: PhantomData }
    }

    /// The term at a place.
    #[inline(always)]
    pub fn at(self, place: S) -> Term {
        Term((self.first + place.offset()) as u32)
    }

    /// Whether `term` is one of its own.
    pub fn contains(self, term: Term) -> bool {
        (self.first..self.first + size(S::AXES)).contains(&term.index())
    }

    /// The index of its first term.
    pub const fn first(self) -> usize {
        self.first
    }
}

/// Declares a constant for each table, and numbers the terms through all of them.
macro_rules! declare_tables {
    ($($(#[doc = $doc:literal])+ $name:ident[$shape:ty]: $unit:expr, $kind:ident $(, $precomputed:ident)?;)+) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Order { $($name),+ }

        const fn terms_before(tables: usize) -> usize {
            const AXES: &[term::Axes] = &[$(<$shape as term::Shape>::AXES),+];
            let (mut table, mut terms) = (0, 0);
            while table < tables {
                terms += term::size(AXES[table]);
                table += 1;
            }
            terms
        }

        $(
            $(#[doc = $doc])+
            pub const $name: term::WeightTable<$shape> =
                term::WeightTable::starting_at(terms_before(Order::$name as usize));
        )+

        /// Every table, in the order of its terms.
        pub static TABLES: &[term::Layout] = &[$(term::Layout {
            name: stringify!($name),
            doc: &[$($doc),+],
            kind: Kind::$kind,
            unit: $unit,
            axes: <$shape as term::Shape>::AXES,
            is_precomputed: matches!(stringify!($($precomputed)?).as_bytes(), b"precomputed"),
            first: $name.first(),
            len: term::size(<$shape as term::Shape>::AXES),
        }),+];

        /// How many terms there are.
        pub const TERMS: usize = terms_before([$(Order::$name),+].len());
    };
}
pub(super) use declare_tables;
