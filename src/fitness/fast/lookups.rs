//! The read-only tables that all threads' evaluators share.

use super::control_tables::ControlTables;
use crate::fitness::terms::Scorer;

pub struct Lookups {
    pub scorer: Scorer,
    pub(super) control: ControlTables,
}

impl Lookups {
    pub fn new(scorer: Scorer) -> Lookups {
        Lookups { control: ControlTables::new(&scorer.weighted), scorer }
    }
}
