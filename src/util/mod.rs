//! Plumbing that knows nothing of chess.

pub mod cpu;
pub mod memory;
pub mod text;
