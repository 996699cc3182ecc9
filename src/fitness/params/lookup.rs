//! From a term back to its table and its place there.

use super::{
    tables::TABLES,
    term::{Layout, Shape, Term, WeightTable},
};

fn table_at(index: usize) -> &'static Layout {
    &TABLES[TABLES.partition_point(|table| table.first <= index) - 1]
}

impl Term {
    /// The table that it is in.
    pub fn table(self) -> &'static Layout {
        table_at(self.index())
    }

    /// Its place on each axis of its table.
    pub fn places(self) -> Vec<usize> {
        let table = self.table();
        let (offset, mut stride) = (self.index() - table.first, table.len());
        let place = |labels: &&[&str]| {
            stride /= labels.len();
            offset / stride % labels.len()
        };
        table.axes.iter().map(place).collect()
    }

    /// The label of its place on one axis.
    pub fn label(self, axis: usize) -> &'static str {
        self.table().axes[axis][self.places()[axis]]
    }
}

impl<S: Shape> WeightTable<S> {
    /// Its name, axes and meaning.
    pub fn layout(self) -> &'static Layout {
        table_at(self.first())
    }
}
