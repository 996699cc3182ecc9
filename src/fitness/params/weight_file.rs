//! The tuned numbers, and the file that they are built in from.
//!
//! For each table `weights.bin` has a line with its name and length, and then two little-endian
//! 16-bit numbers for each term. A table that it lacks starts neutral, so that a new one can be tuned.

use std::{
    ops::Index,
    sync::{Arc, LazyLock},
};

use super::{
    tables::{TABLES, TERMS},
    term::{Layout, Term},
};

/// Weights are kept in eighths of their unit.
pub const GRAIN: i32 = 8;

const BUILT_IN: &[u8] = include_bytes!("weights.bin");

/// A middlegame and an endgame weight for each term, in the order of the terms.
#[derive(Clone, PartialEq)]
pub struct Weights(pub Arc<[[i16; 2]]>);

impl Weights {
    /// The weights that the engine plays with.
    pub fn built_in() -> Weights {
        static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| Weights::decode(BUILT_IN));
        WEIGHTS.clone()
    }

    fn decode(mut bytes: &[u8]) -> Weights {
        let mut weights = vec![[0; 2]; TERMS];
        for table in TABLES {
            weights[table.indices()].fill([table.unit.neutral() * GRAIN as i16; 2]);
        }
        while let Some(end) = bytes.iter().position(|&byte| byte == b'\n') {
            let line = String::from_utf8_lossy(&bytes[..=end]);
            let length = line.split_whitespace().nth(1).and_then(|length| length.parse().ok());
            let length: usize = length.expect("weights.bin gives each table's length");
            let (numbers, rest) = bytes[end + 1..].split_at(4 * length);
            if let Some(table) = TABLES.iter().find(|table| heading(table) == line) {
                for (pair, &[a, b, c, d]) in
                    weights[table.indices()].iter_mut().zip(numbers.as_chunks().0)
                {
                    *pair = [[a, b], [c, d]].map(i16::from_le_bytes);
                }
            }
            bytes = rest;
        }
        Weights(weights.into())
    }

    /// The bytes of `weights.bin`.
    #[cfg(any(test, feature = "train"))]
    pub fn encode(&self) -> Vec<u8> {
        let record = |table: &Layout| {
            let numbers = self.0[table.indices()].as_flattened().iter();
            heading(table).into_bytes().into_iter().chain(numbers.flat_map(|n| n.to_le_bytes()))
        };
        TABLES.iter().flat_map(record).collect()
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
        &self.0[term.index()]
    }
}

#[test]
fn the_file_has_the_declared_tables_and_no_others() {
    assert!(Weights::built_in().encode() == BUILT_IN);
}
