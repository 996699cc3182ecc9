//! The tuned numbers, and the file that they are built in from.
//!
//! For each table `weights.bin` has a line with its name and length, and then two little-endian
//! 16-bit numbers for each term. A table that it lacks starts neutral, so that a new one can be tuned.
//! The last record, `EFFECTS`, has the rows of the effects in the same way, two numbers to a term.
//! An older file has none, and goes through `migration.rs`.
//! A record that matches no declared table is named in a warning, since its weights are lost.

use std::{
    ops::Index,
    sync::{Arc, LazyLock},
};

use super::{
    effects::{Effects, ROWS, Row},
    migration::{self, RETIRED, Retired},
    tables::{TABLES, TERMS},
    term::{Layout, Term},
};
use crate::util::text;

/// Weights are kept in eighths of their unit.
pub const GRAIN: i32 = 8;

const BUILT_IN: &[u8] = include_bytes!("weights.bin");

const EFFECTS_HEADING: &str = "EFFECTS 442752\n";
const _: () = assert!(size_of::<[Row; ROWS]>() == 4 * 442_752);

/// Every number of the evaluation.
#[derive(Clone)]
pub struct Weights {
    /// A middlegame and an endgame weight for each term, in the order of the terms.
    pub terms: Arc<[[i16; 2]]>,
    /// What the pieces do to the values of the squares.
    pub effects: Effects,
}

impl Weights {
    /// The weights that the engine plays with.
    pub fn built_in() -> Weights {
        static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
            let (weights, dropped) = Weights::decode(BUILT_IN);
            for heading in dropped {
                text::warn(format_args!(
                    "weights.bin has \"{heading}\", but no table has that name and length: tune again"
                ));
            }
            weights
        });
        WEIGHTS.clone()
    }

    /// Also returns the heading of each record that no table takes.
    pub(in crate::fitness) fn decode(mut bytes: &[u8]) -> (Weights, Vec<String>) {
        let (mut weights, mut dropped) = (vec![[0; 2]; TERMS], Vec::new());
        for table in TABLES {
            weights[table.indices()].fill([table.unit.neutral() * GRAIN as i16; 2]);
        }
        let (mut effects, mut retired) = (None, Retired::default());
        while let Some(end) = bytes.iter().position(|&byte| byte == b'\n') {
            let line = String::from_utf8_lossy(&bytes[..=end]);
            let length = line.split_whitespace().nth(1).and_then(|length| length.parse().ok());
            let length: usize = length.expect("weights.bin gives each table's length");
            let (numbers, rest) = bytes[end + 1..].split_at(4 * length);
            let pairs = numbers
                .as_chunks()
                .0
                .iter()
                .map(|&[a, b, c, d]| [[a, b], [c, d]].map(i16::from_le_bytes));
            if let Some(table) =
                TABLES.iter().find(|table| heading(table) == migration::renamed(&line))
            {
                weights[table.indices()]
                    .iter_mut()
                    .zip(pairs)
                    .for_each(|(weight, pair)| *weight = pair);
            } else if let Some((name, _)) =
                line.split_once(' ').filter(|_| RETIRED.contains(&line.trim_end()))
            {
                retired.0.insert(name.to_owned(), pairs.collect());
            } else if line == EFFECTS_HEADING {
                effects = Some(Effects::new(|rows| {
                    for (row, bytes) in rows.iter_mut().zip(numbers.chunks(size_of::<Row>())) {
                        let effects = row.0.as_flattened_mut().iter_mut().zip(bytes.as_chunks().0);
                        effects.for_each(|(effect, &bytes)| *effect = i16::from_le_bytes(bytes));
                    }
                }));
            } else {
                dropped.push(line.trim_end().to_owned());
            }
            bytes = rest;
        }
        let effects = effects.unwrap_or_else(|| retired.migrate(&mut weights));
        (Weights { terms: weights.into(), effects }, dropped)
    }

    /// The bytes of `weights.bin`.
    #[cfg(any(test, feature = "train"))]
    pub fn encode(&self) -> Vec<u8> {
        let effects = self.effects.rows().iter().flat_map(|row| row.0.as_flattened());
        let effects = EFFECTS_HEADING.bytes().chain(effects.flat_map(|n| n.to_le_bytes()));
        TABLES.iter().flat_map(|table| self.record(table)).chain(effects).collect()
    }

    #[cfg(any(test, feature = "train"))]
    fn record(&self, table: &Layout) -> Vec<u8> {
        let numbers =
            self.terms[table.indices()].as_flattened().iter().flat_map(|n| n.to_le_bytes());
        heading(table).into_bytes().into_iter().chain(numbers).collect()
    }

    /// A term's weights in their unit.
    pub fn exact(&self, term: Term) -> [f32; 2] {
        self[term].map(|weight| f32::from(weight) / GRAIN as f32)
    }
}

fn heading(table: &Layout) -> String {
    format!("{} {}\n", table.name, table.len())
}

impl Index<Term> for Weights {
    type Output = [i16; 2];

    fn index(&self, term: Term) -> &[i16; 2] {
        &self.terms[term.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_has_the_declared_tables_and_no_others() {
        assert!(Weights::built_in().encode() == BUILT_IN);
    }

    #[test]
    fn a_record_of_another_name_or_length_is_reported() {
        let (_, dropped) = Weights::decode(b"GONE 1\nabcdTEMPO 2\nabcdefghTEMPO 1\nabcd");
        assert_eq!(dropped, ["GONE 1", "TEMPO 2"]);
    }
}
