//! Vivace, a UCI chess engine that can explain every centipawn.
//!
//! Programs talk to Vivace through UCI and its command line. The Rust API is [`main`] alone.
//!
//! # A tour of the source
//!
//! Imports run one way, down this list.
//!
//! | Module | Job |
//! |---|---|
//! | `cli` | The subcommands |
//! | `report`, `train` | Games in, and pages, annotated PGN, pictures and tables out; self-play, labels, and the fitting of weights and habits |
//! | `server`, `wasm`, `ask` | The live board over HTTP, and in a browser's worker; its questions, as JSON in and JSON out |
//! | `page` | The model and the HTML of the page in `web/`, which is both the board and the report |
//! | `uci` | Text in, text out |
//! | `engine` | Threads, options, book, tablebases, and the sparring partner |
//! | `explain` | What a move does and what a score rests on, in words |
//! | `search` | Alpha-beta negamax |
//! | `fitness` | The evaluation: piece activity, material and the other criteria |
//! | `recognise` | Draws and known endings |
//! | `notation` | FEN, SAN, typed positions and PGN |
//! | `position` | The board, move generation, make move, SEE and Zobrist keys |
//! | `util` | The instruction set, chosen at run time; large tables; encodings and lines of text; files that are replaced whole |

// The board leaves much of what it shares with the commands unused. The native build finds dead code.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod ask;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(not(target_family = "wasm"))]
mod engine;
#[cfg(target_family = "wasm")]
mod engine {
    pub mod bench;
    pub mod sparring;
}
mod explain;
mod fitness;
mod notation;
mod page;
mod position;
mod recognise;
#[cfg(not(target_family = "wasm"))]
mod report;
mod search;
#[cfg(not(target_family = "wasm"))]
mod server;
#[cfg(feature = "train")]
mod train;
#[cfg(not(target_family = "wasm"))]
mod uci;
mod util;
#[cfg(target_family = "wasm")]
mod wasm;

#[cfg(not(target_family = "wasm"))]
pub use cli::main;

/// The private modules, for the benchmarks and tests. **Unstable**: any release may change them.
#[cfg(feature = "internals")]
#[allow(missing_docs)]
pub mod internals {
    macro_rules! reexport {
        ($($name:ident),*) => { $(pub mod $name { pub use crate::$name::*; })* };
    }
    reexport!(engine, explain, fitness, position, recognise, search);
    pub use crate::util::cpu;
}
