//! Limited strength, as people lose it: a shallow search, habits, and now and then a lapse.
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
    /// The temperature of the softmax over the moves' appeals: the higher, the more random.
    temperature: f64,
    /// The share of moves that are made without a look at the reply.
    lapses: f64,
    /// How much more the score counts than it does for the people that the habits come from.
    care: f64,
}

const FIRST_LOOK_NODES: u64 = 10_000;
const ALL: f64 = MAX_MOVES as f64;

const fn level(elo: u32, [depth, nodes, candidates, temperature, lapses, care]: [f64; 6]) -> Level {
    Level { elo, depth, nodes, candidates, temperature, lapses, care }
}

/// The levels at some ratings. Those between are interpolated.
#[rustfmt::skip]
const ANCHORS: [Level; 6] = [
    //           depth  nodes      candidates  temperature  lapses  care
    level( 600, [ 1.0,    5_000.0, ALL,        1.20,        0.80,    0.0]),
    level(1000, [ 1.0,    5_000.0, ALL,        0.30,        0.30,    0.0]),
    level(1500, [ 2.0,   10_000.0, ALL,        0.10,        0.03,    0.0]),
    level(2000, [ 7.0,   45_000.0, 6.0,        0.10,        0.00,   10.0]),
    level(2500, [11.0,  100_000.0, 3.0,        0.10,        0.00,   50.0]),
    level(2800, [15.0,  300_000.0, 2.0,        0.10,        0.00,  150.0]),
];

/// The lowest and the highest rating.
pub const ELO_RANGE: (u32, u32) = (ANCHORS[0].elo, ANCHORS[ANCHORS.len() - 1].elo);

/// From this rating on, a player has learnt to finish off the lone king, as this level does.
const KNOWS_THE_MATES: u32 = 900;
/// The same with minor pieces alone.
const KNOWS_THE_HARD_MATES: u32 = 1900;
const TECHNIQUE: Level = level(2000, [10.0, 40_000.0, 1.0, 0.1, 0.0, 0.0]);

/// For this many moves the temperature is at least `OPENING_TEMPERATURE`, so that games differ.
const OPENING_MOVES: u32 = 4;
/// A set-up position with fewer pieces is no opening, whatever its move number.
const OPENING_PIECES: usize = 29;
const OPENING_TEMPERATURE: f64 = 0.8;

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
            lapses: by_steps(low.lapses, high.lapses),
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
        let traits = Survey { lines, ..survey }.traits(fitness, rng.random_bool(self.lapses));
        let appeal =
            |(traits, line): (_, &Line)| appeal(traits, self.elo) + self.care * worth(line.score);
        let appeals: Vec<f64> = traits.iter().zip(lines).map(appeal).collect();
        let greatest = appeals.iter().copied().fold(f64::MIN, f64::max);
        let odds = |temperature: f64| {
            appeals.iter().map(move |appeal| ((appeal - greatest) / temperature).exp())
        };
        let index = WeightedIndex::new(odds(self.temperature)).map_or(0, |odds| rng.sample(odds));
        Pick { index, obviousness: 1.0 / odds(1.0).sum::<f64>().max(1.0) }
    }
}
