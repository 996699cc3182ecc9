//! The clock of a search.

#[cfg(not(target_family = "wasm"))]
pub use std::time::Instant;

/// WebAssembly has no clock. The board limits its searches by nodes, so there time can stand still.
#[cfg(target_family = "wasm")]
#[derive(Debug)]
pub struct Instant;

#[cfg(target_family = "wasm")]
impl Instant {
    pub fn now() -> Instant {
        Instant
    }

    pub fn elapsed(&self) -> std::time::Duration {
        std::time::Duration::ZERO
    }
}
