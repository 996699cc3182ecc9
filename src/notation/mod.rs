//! Chess as people write it: FEN, algebraic notation, typed positions and PGN.

mod fen;
mod grammar;
pub mod pgn;
pub mod record;
mod san;
pub mod words;

pub use fen::PositionError;
pub use grammar::Start;
pub use san::{MoveError, Played};
