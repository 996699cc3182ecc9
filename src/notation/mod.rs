//! Chess as people write it: FEN, algebraic notation, typed positions, PGN and the names of openings.

mod fen;
pub mod glyphs;
mod grammar;
pub mod header;
mod language;
pub mod opening;
pub mod pgn;
pub mod record;
mod san;
mod words;

pub use fen::PositionError;
pub use grammar::Start;
pub use san::{MoveError, Played};
pub use words::moves_in_prose;
