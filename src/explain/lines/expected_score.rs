//! What a score is worth to a person, as a share of a point.
//!
//! The verdicts rest on this curve. It is kept apart from the engine's own model of wins, draws and
//! losses, so that a game's marks do not move when that model is fitted again.

use shakmaty::Color;

use crate::position::Position;

/// The lead that wins half of the games, with bare kings and with all the pieces, in centipawns.
const MIDPOINT: [f64; 2] = [250.0, 188.0];
/// The further lead that multiplies the odds of a win by e.
const SPREAD: [f64; 2] = [46.0, 210.0];
/// Both sides' material at the start, by the traditional 1, 3, 3, 5 and 9.
const FULL_MATERIAL: f64 = 78.0;

/// The share of a point that a person can expect from a score, from 0 to 1.
pub fn expected_score(centipawns: i32, position: &Position) -> f64 {
    let material: i32 = Color::ALL.map(|side| position.material().points(side)).iter().sum();
    let share = (f64::from(material) / FULL_MATERIAL).min(1.0);
    let [midpoint, spread] = [MIDPOINT, SPREAD].map(|[bare, full]| bare + (full - bare) * share);
    let win_rate = |lead: i32| 1.0 / (1.0 + ((midpoint - f64::from(lead)) / spread).exp());
    (1.0 + win_rate(centipawns) - win_rate(-centipawns)) / 2.0
}
