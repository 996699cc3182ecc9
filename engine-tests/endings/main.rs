//! The engine's knowledge of endings, held against the Syzygy tables in `$VIVACE_SHARED`.

// The figures of docs/dev/endings.md are what these tests print.
#![allow(clippy::print_stdout)]

mod blockade;
mod conversion;
mod scores;
mod tables;
