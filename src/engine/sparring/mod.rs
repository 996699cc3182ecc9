//! Limited strength, as people lose it: a shallow search, habits, and replies that go unseen.
//!
//! A search scores the candidate moves. The player may then miss some replies (`oversight`), and each
//! move gets an appeal from the score that it seems to have and from its [`habits`]. No move gains
//! appeal by losing something. The limits are depths and node counts, so a level plays alike on every machine.

pub mod habits;
mod impression;
mod oversight;
pub mod pace;
mod survey;
mod technique;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use rand::{Rng, RngExt, distr::weighted::WeightedIndex};
use shakmaty::Role;

use crate::{
    fitness::Fitness,
    position::{Game, MAX_MOVES, Move, Position},
    search::{Job, Limits, Line, Signals, StandaloneSearch},
};
use habits::appeal;
use impression::worth;
use oversight::Belief;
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
    /// How random the choice is: the temperature of a softmax over the appeals.
    temperature: f64,
    /// Scales the chance of missing a reply, which is greatest on a full board where no move stands out.
    inattention: f64,
    /// By what share the inattention grows when the player is ahead, and shrinks when behind.
    haste: f64,
    /// How much more the score counts than it does for the people that the habits come from.
    care: f64,
    /// From 0 to 1, how well the player has learnt to calculate an ending and to win a won game.
    technique: f64,
}

const FIRST_LOOK_NODES: u64 = 10_000;
const ALL: f64 = MAX_MOVES as f64;

const fn level(
    elo: u32,
    [depth, nodes, candidates, temperature, inattention, haste, care, technique]: [f64; 8],
) -> Level {
    Level { elo, depth, nodes, candidates, temperature, inattention, haste, care, technique }
}

/// The levels at some ratings. Those between are interpolated.
#[rustfmt::skip]
const ANCHORS: [Level; 8] = [
    //           depth  nodes     candidates  temperature  inattention  haste  care  technique
    level( 600, [1.0,    5_000.0, ALL,        2.2,         3.50,        0.6,   0.0,  0.0]),
    level( 900, [2.0,   10_000.0, ALL,        0.8,         2.30,        0.6,   0.0,  0.4]),
    level(1200, [2.0,   30_000.0, ALL,        0.2,         1.70,        0.6,   0.0,  1.0]),
    level(1500, [3.0,   30_000.0, ALL,        0.2,         1.20,        0.5,   0.0,  1.0]),
    level(1800, [3.5,   30_000.0, ALL,        0.2,         0.90,        0.4,   0.3,  1.0]),
    level(2100, [4.0,   30_000.0, ALL,        0.2,         0.60,        0.3,   0.8,  1.0]),
    level(2400, [4.0,   30_000.0, ALL,        0.15,        0.15,        0.0,   1.5,  1.0]),
    level(2800, [5.0,   45_000.0, 8.0,        0.1,         0.00,        0.0,   5.0,  1.0]),
];

/// The lowest and the highest rating.
pub const ELO_RANGE: (u32, u32) = (ANCHORS[0].elo, ANCHORS[ANCHORS.len() - 1].elo);

/// From this rating on, a player has learnt to finish off the lone king, as this level does.
const KNOWS_THE_MATES: u32 = 900;
/// The same with minor pieces alone.
const KNOWS_THE_HARD_MATES: u32 = 1900;
const MATING: Level = level(2000, [10.0, 40_000.0, 1.0, 0.1, 0.0, 0.0, 0.0, 1.0]);

/// For this many moves the temperature is at least `OPENING_TEMPERATURE`, so that games differ.
const OPENING_MOVES: u32 = 4;
/// A set-up position with fewer pieces is no opening, whatever its move number.
const OPENING_PIECES: usize = 29;
const OPENING_TEMPERATURE: f64 = 1.2;

/// With this many pieces or fewer, kings and pawns included, a player takes in the whole board.
const BARE_BOARD: f64 = 6.0;
/// With this many or more, a reply is as easy to miss as it gets.
const FULL_BOARD: f64 = 18.0;
/// How many plies further a player with technique calculates on a bare board.
const ENDING_PLIES: f64 = 4.0;
/// By how many times itself the temperature grows on a bare board, where many moves do the same job.
const ENDING_VARIETY: f64 = 2.0;

/// The habits are fitted to name the likeliest move. At this temperature they give its chance as well.
const TRUE_TEMPERATURE: f64 = 2.0;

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
            inattention: by_steps(low.inattention, high.inattention),
            haste: by_steps(low.haste, high.haste),
            care: by_steps(low.care, high.care),
            technique: by_steps(low.technique, high.technique),
        }
    }

    /// The level, adjusted for the opening, the ending and the mate of a lone king.
    pub fn in_game(self, game: &Game) -> Level {
        let position = game.position();
        let faces_lone_king = position.by_color(!position.turn()).count() == 1;
        let has_only_minors =
            position.straight_sliders().is_empty() && position.by_role(Role::Pawn).is_empty();
        let learnt_at = if has_only_minors { KNOWS_THE_HARD_MATES } else { KNOWS_THE_MATES };
        if faces_lone_king && self.elo >= learnt_at {
            Level { candidates: 1.0, ..if self.depth < MATING.depth { MATING } else { self } }
        } else if game.move_number() <= OPENING_MOVES
            && position.occupied().count() >= OPENING_PIECES
        {
            Level { temperature: self.temperature.max(OPENING_TEMPERATURE), ..self }
        } else {
            let bareness = bareness(position);
            Level {
                depth: self.depth + ENDING_PLIES * self.technique * bareness.powi(2),
                temperature: self.temperature * (1.0 + ENDING_VARIETY * bareness),
                inattention: self.inattention * (1.0 - bareness),
                ..self
            }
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

    /// Picks one of the lines that `job` found, which come best first. `search` gives the best line
    /// of another job.
    pub fn choose(
        &self,
        survey: Survey,
        job: &Job,
        rng: &mut impl Rng,
        search: impl FnMut(&Job) -> Option<Line>,
    ) -> Pick {
        let lines = &survey.lines[..survey.lines.len().min(self.candidates.round() as usize)];
        let truth = Survey { lines, ..survey };
        let best = lines.first().map_or(0, |best| best.score);
        let habitual = self.habitual_appeals(truth, &job.fitness);
        // The more moves a player has to weigh, the less attention each of them gets.
        let doubt = (1.0 - obviousness(&habitual, TRUE_TEMPERATURE)).powi(2);
        let hurry = 1.0 + self.haste * worth(best).clamp(-1.0, 1.0);
        let belief = Belief::new(truth, job, self.inattention * doubt * hurry, rng, search);

        let resolve = self.technique * technique::resolve(survey.game.position(), best);
        let appeals = self.appeals(belief.of(truth), resolve, &job.fitness);
        let index =
            WeightedIndex::new(odds(&appeals, self.temperature)).map_or(0, |odds| rng.sample(odds));
        Pick { index, obviousness: obviousness(&habitual, 1.0) }
    }

    /// This level's move in a game, by a search of its own. None if there is no move.
    pub fn play(
        self,
        game: &Game,
        searcher: &mut StandaloneSearch,
        rng: &mut impl Rng,
    ) -> Option<Move> {
        if game.position().legal_moves().is_empty() {
            return None;
        }
        let (level, job) = (self.in_game(game), searcher.job(game, Limits::default()));
        let [first_look, lines] =
            level.search(job.clone(), rng, |job, _| searcher.search(job, |_| false).lines);
        let survey = Survey { game, first_look: &first_look, lines: &lines, missed: &[] };
        let best_line = |job: &Job| searcher.search(job, |_| false).lines.into_iter().next();
        lines[level.choose(survey, &job, rng, best_line).index].moves.first().copied()
    }

    fn habitual_appeals(&self, survey: Survey, fitness: &Fitness) -> Vec<f64> {
        survey.traits(fitness).iter().map(|traits| appeal(traits, self.elo)).collect()
    }

    fn appeals(&self, survey: Survey, resolve: f64, fitness: &Fitness) -> Vec<f64> {
        let in_all = |(habitual, line): (f64, &Line)| {
            let progress = technique::progress(survey.game.position(), line);
            habitual + self.care * worth(line.score) + resolve * progress
        };
        self.habitual_appeals(survey, fitness).into_iter().zip(survey.lines).map(in_all).collect()
    }
}

/// From 0 on a full board to 1 on a bare one.
fn bareness(position: &Position) -> f64 {
    share_of(position.occupied().count() as f64, [FULL_BOARD, BARE_BOARD])
}

/// How far `value` has come from `start` to `end`, from 0 to 1.
fn share_of(value: f64, [start, end]: [f64; 2]) -> f64 {
    ((value - start) / (end - start)).clamp(0.0, 1.0)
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
