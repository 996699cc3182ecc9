//! Plumbing that knows nothing of chess.

pub mod atomic_file;
pub mod cpu;
pub mod encoding;
pub mod memory;
pub mod one_encoding;
pub mod rounding;
pub mod text;
