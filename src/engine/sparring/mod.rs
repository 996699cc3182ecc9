//! Limited strength, as people lose it: a shallow search, habits, and slips where no move stands out.
//!
//! A search scores the candidate moves, and each gets an appeal from that score and from its
//! [`habits`]. The limits are depths and node counts, so a level plays alike on every machine.

pub mod habits;
mod impression;
pub mod pace;
mod survey;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use rand::{Rng, RngExt, distr::weighted::WeightedIndex};
use shakmaty::Role;

use crate::{
    fitness::Fitness,
    position::{Game, MAX_MOVES},
    search::{Job, Limits, Line, Signals},
};
use habits::appeal;
use impression::worth;
pub use survey::Survey;

/// How a player of some rating thinks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Level {
    elo: u32,
    /// The deepest iteration.
    depth: f64,
    /// The most nodes for a move, over all candidates.
    nodes: f64,
    /// How many of the best moves are considered.
    candidates: f64,
    /// How random the choice is where no move stands out: the temperature of a softmax over the appeals.
    temperature: f64,
    /// How much a move's loss adds to its appeal where no move stands out. The likeliest move of a
    /// crowd is much sounder than what each of its people plays, and this makes up the difference.
    slips: f64,
    /// By what share the slips grow when the player is ahead, and shrink when behind.
    haste: f64,
    /// How much more the score counts than it does for the people that the habits come from.
    care: f64,
}

const FIRST_LOOK_NODES: u64 = 10_000;
const ALL: f64 = MAX_MOVES as f64;

const fn level(
    elo: u32,
    [depth, nodes, candidates, temperature, slips, haste, care]: [f64; 7],
) -> Level {
    Level { elo, depth, nodes, candidates, temperature, slips, haste, care }
}

/// The levels at some ratings. Those between are interpolated.
#[rustfmt::skip]
const ANCHORS: [Level; 8] = [
    //           depth  nodes     candidates  temperature  slips   haste care
    level( 600, [1.0,    5_000.0, ALL,       25.0,         8.5,    1.00, 0.0]),
    level( 900, [2.0,   10_000.0, ALL,        5.5,         8.5,    1.00, 0.0]),
    level(1200, [4.0,   30_000.0, ALL,        0.1,         8.35,   0.40, 0.0]),
    level(1500, [4.0,   30_000.0, ALL,        0.1,         8.25,  -0.25, 0.0]),
    level(1800, [4.0,   30_000.0, ALL,        0.1,         7.25,  -1.00, 0.0]),
    level(2100, [4.0,   30_000.0, ALL,        0.1,         4.8,   -1.30, 0.0]),
    level(2400, [4.0,   30_000.0, ALL,        0.1,         1.0,   -1.30, 1.5]),
    level(2800, [5.0,   45_000.0, 8.0,        0.1,         0.0,   -1.30, 5.0]),
];

/// The lowest and the highest rating.
pub const ELO_RANGE: (u32, u32) = (ANCHORS[0].elo, ANCHORS[ANCHORS.len() - 1].elo);

/// From this rating on, a player has learnt to finish off the lone king, as this level does.
const KNOWS_THE_MATES: u32 = 900;
/// The same with minor pieces alone.
const KNOWS_THE_HARD_MATES: u32 = 1900;
const TECHNIQUE: Level = level(2000, [10.0, 40_000.0, 1.0, 0.1, 0.0, 0.0, 0.0]);

/// For this many moves the temperature is at least `OPENING_TEMPERATURE`, so that games differ.
const OPENING_MOVES: u32 = 4;
/// A set-up position with fewer pieces is no opening, whatever its move number.
const OPENING_PIECES: usize = 29;
const OPENING_TEMPERATURE: f64 = 1.2;
/// Even a sure player varies between moves of nearly the same appeal.
const LEAST_TEMPERATURE: f64 = 0.1;

/// The habits are fitted to name the likeliest move. At this temperature they give its chance as well.
const TRUE_TEMPERATURE: f64 = 2.0;
/// No slip is drawn to a greater loss than this, on the scale of [`worth`]. It is about seven pawns.
const GREATEST_SLIP: f64 = 2.0;

/// A move that has been picked.
pub struct Pick {
    /// Its place among the lines.
    pub index: usize,
    /// From 0 among many moves of like appeal to 1 where there is only one.
    pub obviousness: f64,
}

impl Level {
    /// The level of a rating, or of the nearest one in range.
    pub fn at(elo: u32) -> Level {
        let elo = elo.clamp(ELO_RANGE.0, ELO_RANGE.1);
        let above = ANCHORS.partition_point(|anchor| anchor.elo < elo).max(1);
        let (low, high) = (ANCHORS[above - 1], ANCHORS[above]);
        let share = f64::from(elo - low.elo) / f64::from(high.elo - low.elo);
        let by_steps = |low: f64, high: f64| low + (high - low) * share;
        let by_ratio = |low: f64, high: f64| low * (high / low).powf(share);
        Level {
            elo,
            depth: by_steps(low.depth, high.depth),
            nodes: by_ratio(low.nodes, high.nodes),
            candidates: by_ratio(low.candidates, high.candidates),
            temperature: by_ratio(low.temperature, high.temperature),
            slips: by_steps(low.slips, high.slips),
            haste: by_steps(low.haste, high.haste),
            care: by_steps(low.care, high.care),
        }
    }

    /// The level, adjusted for the opening and for the mate of a lone king.
    pub fn in_game(self, game: &Game) -> Level {
        let position = game.position();
        let faces_lone_king = position.by_color(!position.turn()).count() == 1;
        let has_only_minors =
            position.straight_sliders().is_empty() && position.by_role(Role::Pawn).is_empty();
        let learnt_at = if has_only_minors { KNOWS_THE_HARD_MATES } else { KNOWS_THE_MATES };
        if faces_lone_king && self.elo >= learnt_at {
            Level { candidates: 1.0, ..if self.depth < TECHNIQUE.depth { TECHNIQUE } else { self } }
        } else if game.move_number() <= OPENING_MOVES
            && position.occupied().count() >= OPENING_PIECES
        {
            Level { temperature: self.temperature.max(OPENING_TEMPERATURE), ..self }
        } else {
            self
        }
    }

    /// Calls `search` twice: for a first look at every move, and then for `job` within this level's
    /// limits. Its second argument says which is the final search.
    pub fn search<T>(
        &self,
        mut job: Job,
        rng: &mut impl Rng,
        mut search: impl FnMut(&Job, bool) -> T,
    ) -> [T; 2] {
        job.multi_pv = job.multi_pv.max(self.candidates.round() as usize);
        // A fractional depth is rounded at random, so that strength rises smoothly.
        job.limits.tighten_depth((self.depth + rng.random::<f64>()) as u32);
        job.limits.tighten_nodes(self.nodes as u64);
        let limits = Limits { depth: Some(1), nodes: Some(FIRST_LOOK_NODES), ..Limits::default() };
        let signals = Arc::new(Signals::new(false));
        let first_look = Job { limits, multi_pv: MAX_MOVES, signals, ..job.clone() };
        [search(&first_look, false), search(&job, true)]
    }

    /// Picks one of the lines, which come best first.
    pub fn choose(&self, survey: Survey, fitness: &Fitness, rng: &mut impl Rng) -> Pick {
        let lines = &survey.lines[..survey.lines.len().min(self.candidates.round() as usize)];
        let traits = Survey { lines, ..survey }.traits(fitness);
        let habitual: Vec<f64> = traits.iter().map(|traits| appeal(traits, self.elo)).collect();
        let doubt = (1.0 - obviousness(&habitual, TRUE_TEMPERATURE)).powi(2);
        let best = lines.first().map_or(0.0, |best| worth(best.score));
        let slips = self.slips * doubt * (1.0 + self.haste * best.clamp(-1.0, 1.0));
        let in_all = |(appeal, line): (&f64, &Line)| {
            let loss = best - worth(line.score);
            // People slip by overlooking a reply, and hardly by repeating moves in a won game.
            let slip = if line.score == 0 { 0.0 } else { loss.min(GREATEST_SLIP) };
            appeal + slips * slip - self.care * loss
        };
        let appeals: Vec<f64> = habitual.iter().zip(lines).map(in_all).collect();
        let temperature = (self.temperature * doubt).max(LEAST_TEMPERATURE);
        let index =
            WeightedIndex::new(odds(&appeals, temperature)).map_or(0, |odds| rng.sample(odds));
        Pick { index, obviousness: obviousness(&habitual, 1.0) }
    }
}

/// Each move's odds against the most appealing one.
fn odds(appeals: &[f64], temperature: f64) -> impl Iterator<Item = f64> {
    let greatest = appeals.iter().copied().fold(f64::MIN, f64::max);
    appeals.iter().map(move |appeal| ((appeal - greatest) / temperature).exp())
}

/// The chance of the most appealing move.
fn obviousness(appeals: &[f64], temperature: f64) -> f64 {
    1.0 / odds(appeals, temperature).sum::<f64>().max(1.0)
}
