//! What a move does and what a position holds, in a coach's words.
//!
//! The static score after a blunder describes the position before the punishment. So a move is
//! judged by two searched lines, the one after it and the one after the best move, and nothing is
//! said that the board does not bear out. Imports run down this list:
//!
//! | Module | Job |
//! |---|---|
//! | `advice`, `candidates`, `puzzle`, `quiz`, `review`, `remark` | The answer to `vivace why`; the best few moves; a mistake as a puzzle, and as a question; a whole game; the `Explain` option |
//! | `commentary`, `facts` | The finished words about a move, and about a position |
//! | `writer` | All the English about moves, games and assessments |
//! | `reasoning`, `overlap`, `finding`, `losses`, `outlook`, `praise`, `story`, `assessment` | What is worth saying, as data |
//! | `ideas` | The detectors of threats, outposts, breaks and the rest, and the chooser among them |
//! | `hindsight`, `draw_claims`, `verdict`, `accuracy`, `expected_score` | A game's scores, and how bad each move was |
//! | `analyser`, `certainty`, `prober`, `cancellation` | The searches, whether a gain is forced, and stopping early |
//! | `lines` | Mates, gains, draws and tactics in a searched line |
//! | `features`, `route` | What a player sees without calculating |
//! | `phrases` | The small parts of sentences |

mod accuracy;
mod advice;
mod analyser;
mod assessment;
mod cancellation;
mod candidates;
mod certainty;
mod commentary;
mod draw_claims;
mod expected_score;
pub mod facts;
mod features;
mod finding;
mod hindsight;
mod ideas;
mod lines;
mod losses;
mod outlook;
mod overlap;
pub mod phrases;
mod praise;
mod prober;
mod puzzle;
mod quiz;
mod reasoning;
mod remark;
mod retort;
mod review;
mod route;
mod story;
#[cfg(test)]
mod tests;
mod verdict;
mod writer;

pub use accuracy::accuracy;
pub use analyser::Analyser;
pub use cancellation::Cancellation;
pub use candidates::Candidate;
pub use commentary::{Commentary, StatedIdea};
pub use expected_score::expected_score;
pub use ideas::Theme;
pub use lines::{Variation, motifs::Motif};
pub use phrases::{numbered, score_in_words};
pub use praise::Praise;
pub use puzzle::{Puzzle, Step};
pub use quiz::{Choice, Objection, Question};
pub use remark::{Remark, Remarker};
pub use review::{Comments, Judgement, Review};
pub use story::Circumstances;
pub use verdict::Verdict;
