//! What a move does and what a position holds, in a coach's words.
//!
//! The static score after a blunder describes the position before the punishment. So a move is
//! judged by two searched lines, the one after it and the one after the best move, and nothing is
//! said that the board does not bear out. A move travels down this list, and imports run up it:
//!
//! | Module | Job |
//! |---|---|
//! | `features` | What a player sees on a board without calculating |
//! | `lines` | Mates, gains, draws and tactics in a searched line |
//! | `searches` | The searches, a game's scores, and how bad each move was |
//! | `claims` | All that could be said of a move, each with the line that proves it and its worth |
//! | `choice` | The few claims that are told |
//! | `words` | All the English about moves and assessments |
//! | `products`, `facts` | The answer to `vivace why`, a game's review, the quiz and the `Explain` option; a position's facts |

mod choice;
mod claims;
pub mod facts;
mod features;
mod lines;
mod products;
mod searches;
#[cfg(test)]
mod tests;
mod words;

pub use claims::Theme;
pub use lines::{Motif, Variation, expected_score};
pub use products::*;
pub use searches::{Analyser, Cancellation, Verdict, accuracy};
pub use words::phrases::{self, numbered, score_in_words};
