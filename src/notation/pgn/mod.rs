//! Reads PGN and EPD as people really have them, and writes PGN's export format.
//!
//! [`games`] and [`draft`] split a file into games, [`movetext`] makes tokens of one, and
//! [`game_text`] finds the [`reading`] in which they can be played. Every game ends as a record or
//! as a [`failure`] that names it, and no fault reaches into the next game. [`export`] writes a
//! record out again.
//!
//! The pgn-reader crate does not serve here. It is made for valid PGN, and passes over any word
//! that it does not know without telling its caller. A move in German or in figurines and a symbol
//! such as `+=` would be lost or misread, and it gives no line number for a message.

mod draft;
mod export;
mod export_tags;
mod failure;
mod game_text;
mod games;
mod line;
mod movetext;
mod reading;
mod seam;
mod tags;
#[cfg(test)]
mod tests;
mod variant;

pub use export::export;
pub use export_tags::standard_header;
pub use failure::MAX_NESTING;
pub use game_text::GameText;
pub use games::Games;
pub use tags::has_tag_line;
