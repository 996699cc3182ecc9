//! The chances of a win, a draw and a loss.
//!
//! The win rate is `logistic((score - midpoint) / spread)`, and the loss rate the same for the
//! opposite score. The midpoint and the spread are each linear in the material on the board.
//! `scripts/fit-wdl.py` fits them.

use shakmaty::Color;

use crate::position::Position;

/// A figure in centipawns with bare kings and with all the pieces of the starting position.
struct ByMaterial {
    bare: f64,
    full: f64,
}

/// The score that wins half of the games.
const MIDPOINT: ByMaterial = ByMaterial { bare: 132.0, full: 82.0 };
/// The gain in score that multiplies the odds of a win by e.
const SPREAD: ByMaterial = ByMaterial { bare: 18.0, full: 52.0 };

/// Both sides' pieces at the start, by the traditional 1, 3, 3, 5 and 9.
const FULL_MATERIAL: f64 = 78.0;

/// Games in a thousand, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chances {
    /// Games won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
}

impl Chances {
    /// The chances in a proven draw.
    pub const DRAWN: Chances = Chances { wins: 0, draws: 1000, losses: 0 };

    /// The chances that go with the side to move's score.
    pub fn new(centipawns: i32, position: &Position) -> Chances {
        let rate = |side: Color, score: i32| match position.by_color(side).more_than_one() {
            true => (1000.0 * win_rate(score.into(), position)).round() as u32,
            // A lone king cannot win.
            false => 0,
        };
        let (wins, losses) =
            (rate(position.turn(), centipawns), rate(!position.turn(), -centipawns));
        Chances { wins, draws: 1000_u32.saturating_sub(wins + losses), losses }
    }
}

fn win_rate(centipawns: f64, position: &Position) -> f64 {
    let share = share_of_full_material(position);
    let at = |figure: ByMaterial| figure.bare + (figure.full - figure.bare) * share;
    1.0 / (1.0 + ((at(MIDPOINT) - centipawns) / at(SPREAD)).exp())
}

fn share_of_full_material(position: &Position) -> f64 {
    let material = position.material();
    (f64::from(material.points(Color::White) + material.points(Color::Black)) / FULL_MATERIAL)
        .min(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::position::testing::position;

    #[test]
    fn a_lone_king_has_no_winning_chances() {
        let chances = Chances::new(0, &position("4k3/8/8/8/8/8/3PP3/4K3 w - -"));
        assert!(chances.wins > 0 && chances.losses == 0, "{chances:?}");
    }

    #[test]
    fn the_chances_are_whole_symmetric_and_rise_with_the_score() {
        for position in [Position::default(), position("4k3/4p3/8/8/8/8/4P3/4K3 w - -")] {
            let at = |score| Chances::new(score, &position);
            for score in -2000..2000 {
                let Chances { wins, draws, losses } = at(score);
                assert_eq!(wins + draws + losses, 1000);
                assert_eq!(wins, at(-score).losses);
                assert!(wins <= at(score + 1).wins);
            }
            assert_eq!(at(19_000).wins, 1000);
        }
    }
}
