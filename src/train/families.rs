//! Which weights of a large table are alike. A family learns a change that all its members get, so
//! a rare weight takes after the common ones, and only departs from them where the data insists.

use std::collections::HashMap;

use crate::fitness::params::{Layout, Term, tables::*};

/// One way to sort the terms of a table into families.
pub(super) struct Families {
    /// For each term of the table, the number of its family.
    pub of_term: Vec<u32>,
    pub count: usize,
}

impl Families {
    fn by(table: &Layout, likeness: impl Fn(&[usize]) -> Vec<usize>) -> Families {
        let mut numbers = HashMap::new();
        let number = |term: Term| {
            let next = numbers.len() as u32;
            *numbers.entry(likeness(&term.places())).or_insert(next)
        };
        let of_term = table.terms().map(number).collect();
        Families { of_term, count: numbers.len() }
    }

    /// Terms are alike if they agree on these axes.
    fn by_axes(table: &Layout, axes: &[usize]) -> Families {
        Families::by(table, |places| axes.iter().map(|&axis| places[axis]).collect())
    }
}

/// All the ways for one table.
pub(super) fn of(table: &Layout) -> Vec<Families> {
    let is = |other: &Layout| table.first == other.first;
    let axes: &[&[usize]] = if is(PAWN_BY_KING.layout()) {
        return of_pairs(table);
    } else if is(SHARE.layout()) {
        &[&[0, 1]]
    } else if is(PROSPECT.layout()) {
        &[&[0]]
    } else if is(DEFENDED.layout()) || is(CONTACT.layout()) {
        &[&[0, 2]]
    } else if is(PAWNS_ON_TWO_FILES.layout()) {
        &[&[1, 2, 3, 4], &[0, 1, 3], &[0, 2, 4], &[0, 1, 2, 3], &[0, 1, 2, 4]]
    } else if is(THREAT_BY_SQUARE.layout()) {
        &[&[1, 2, 3, 4], &[0, 1, 2, 3]]
    } else if is(PIECE_BY_STRUCTURE.layout()) {
        &[&[0, 1], &[0, 2]]
    } else if is(PASSED_BY_KING.layout()) {
        &[&[0, 2, 3]]
    } else if is(THREAT.layout()) {
        &[&[1, 2, 3], &[0, 1, 2], &[0, 1, 3], &[1, 2]]
    } else if is(ZONE_SQUARE.layout()) {
        &[&[3, 4], &[0, 3, 4], &[1, 2, 3], &[1, 2, 4], &[1, 2, 3, 4]]
    } else {
        &[]
    };
    axes.iter().map(|axes| Families::by_axes(table, axes)).collect()
}

/// The last two axes are a piece's half-board square and the other piece's square.
fn of_pairs(table: &Layout) -> Vec<Families> {
    let by = |likeness: fn([usize; 2], [usize; 2]) -> Vec<usize>| {
        Families::by(table, |places| {
            let (pieces, &[here, there]) =
                places.split_last_chunk().expect("a pair has two squares");
            [pieces, &likeness([here / 4, here % 4], [there / 8, there % 8])].concat()
        })
    };
    vec![
        by(|[rank, file], [other_rank, other_file]| {
            vec![8 + other_rank - rank, file.abs_diff(other_file)]
        }),
        by(|[rank, file], [other_rank, other_file]| {
            vec![rank, other_rank, file.abs_diff(other_file)]
        }),
        by(|[_, file], [_, other_file]| vec![file, other_file]),
    ]
}
