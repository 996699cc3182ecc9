//! The search's evaluator. It gives exactly the score that the trace does, by quicker means:
//!
//! | Terms | How the search gets them |
//! |---|---|
//! | Material; pawns and kings | From `caches`, by key |
//! | Placement, defence, threats and the king's zone | From the `control_tables`, by who controls each square |
//! | The values of the squares | From the `accumulator`, which follows the moves, and the vector code in `squares` |
//! | The rest | One by one, into a `sum` |
//!
//! The caches and lookup tables are filled by the criteria's own code, so no term is written twice.

mod accumulator;
mod caches;
mod control_tables;
mod evaluator;
mod lookups;
mod squares;
mod sum;

pub use accumulator::Accumulator;
pub use evaluator::Evaluator;
pub use lookups::Lookups;
