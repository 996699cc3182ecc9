//! Why a piece that seems to hang is safe: take it, and see what follows.

use super::*;

/// A capture fails if it leaves its side this many centipawns behind, or loses the material again.
const PENALTY: i32 = 100;
/// A punishment of more plies than this is too long for one move to show.
const LONGEST: usize = 5;
/// With more ways to take than this, a sentence cannot refute them all.
const MOST_CAPTURES: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Retort {
    /// The capture, and the answer to it.
    pub moves: [Played; 2],
    /// What that answer wins, if it does so soon.
    pub punishment: Option<ForcedLine>,
}

impl Retort {
    /// One for each tempting capture on `square` where `line` starts, if they all fail.
    pub fn all(line: &Variation, square: Square, prober: &Prober) -> Option<Vec<Retort>> {
        let position = line.start.position();
        let mut captures = position.legal_moves();
        captures.retain(|mv| mv.is_capture() && mv.to() == square && position.see_at_least(*mv, 1));
        captures.sort_by_key(|capture| position.worth(capture.from()));
        require((1..=MOST_CAPTURES).contains(&captures.len()))?;
        let retort = |&capture: &Move| {
            let taken = prober.test(&line.start, capture)?;
            let retort = Retort::of(&taken, position.worth(square))?;
            let is_even = position.worth(capture.from()) == position.worth(square);
            require(!is_even || taken.moves[1].to() != square)?;
            let is_no_better = taken.score <= line.score.max(-2 * PENALTY) + ABOUT_AS_GOOD;
            let fails = retort.punishment.is_some() || taken.score < -PENALTY;
            (is_no_better && fails).then_some(retort)
        };
        captures.iter().map(retort).collect()
    }

    /// The answer to the first move of `tried`. A punishment wins at least so many `points`.
    pub fn of(tried: &Variation, points: i32) -> Option<Retort> {
        let mut rest = tried.onward(1)?;
        rest.start = rest.start.without_exchange();
        let is_enough = |won: &ForcedLine| won.moves.len() <= LONGEST && won.points() >= points;
        let punishment = ForcedLine::of(&rest, 0).filter(is_enough);
        Some(Retort { moves: [tried.played()[0], rest.played()[0]], punishment })
    }

    /// The tactic that answers the capture at once, if there is only one way to take.
    pub fn tactic(retorts: &[Retort]) -> Option<(Tactic, &ForcedLine)> {
        let [Retort { punishment: Some(won), .. }] = retorts else { return None };
        Some((won.main_tactic().filter(|one| one.at == 0 && !one.detail.is_state())?, won))
    }

    /// The moves that show it.
    pub fn line(&self) -> Vec<Move> {
        let answers = self.punishment.as_ref().map(ForcedLine::plain_moves);
        [vec![self.moves[0].mv], answers.unwrap_or(vec![self.moves[1].mv])].concat()
    }
}
