//! Plumbing that knows nothing of chess.

#[cfg(not(target_family = "wasm"))]
pub mod atomic_file;
pub mod clock;
pub mod cpu;
pub mod encoding;
pub mod memory;
pub mod one_encoding;
pub mod rounding;
pub mod text;
