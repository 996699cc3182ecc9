//! The read-only tables that all threads' evaluators share.

use super::{control_tables::ControlTables, pair_table::PairTable};
use crate::fitness::terms::Scorer;

pub struct Lookups {
    pub scorer: Scorer,
    pub(super) pairs: PairTable,
    pub(super) control: ControlTables,
}

impl Lookups {
    pub fn new(scorer: Scorer) -> Lookups {
        let pairs = PairTable::new(&scorer.weighted);
        Lookups { pairs, control: ControlTables::new(&scorer.weighted), scorer }
    }
}
