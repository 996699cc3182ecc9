//! Opening suites for matches: plausible lines that a deeper search finds in a wanted range.

use std::{collections::HashSet, ops::RangeInclusive};

use rand::{rngs::ChaCha8Rng, seq::IndexedRandom};
use rayon::prelude::*;

use super::{
    player::{dice, player, random_chess960, think},
    progress_bar,
};
use crate::{position::Game, recognise::is_over, search::StandaloneSearch};

const CANDIDATE_MOVES: usize = 5;
const CHOOSING_NODES: u64 = 4_000;
const JUDGING_NODES: u64 = 50_000;
/// A quick look must come within this of the range, or the deep one is not taken.
const QUICK_LOOK_SLACK: i32 = 25;
const BATCH: u64 = 64;

/// A kind of suite.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Suite {
    /// Six moves of standard chess, about level
    Balanced,
    /// Six moves of standard chess, with White clearly better, so that fewer games are drawn
    Unbalanced,
    /// Two moves of Chess960, about level
    Chess960,
}

impl Suite {
    /// The scores that White, to move, may have.
    fn range(self) -> RangeInclusive<i32> {
        match self {
            Suite::Balanced | Suite::Chess960 => -10..=50,
            Suite::Unbalanced => 60..=130,
        }
    }

    /// How much a move of White's and of Black's may give away.
    fn tolerances(self) -> [i32; 2] {
        match self {
            Suite::Balanced | Suite::Chess960 => [30, 30],
            Suite::Unbalanced => [10, 70],
        }
    }
}

/// `count` different FENs. The seed alone decides which, however many threads there are.
pub fn generate(suite: Suite, count: usize, seed: u64) -> anyhow::Result<Vec<String>> {
    let bar = progress_bar(count as u64, "openings");
    let (mut fens, mut seen) = (Vec::new(), HashSet::new());
    let mut numbers = 0..BATCH;
    while fens.len() < count {
        let games =
            numbers.clone().into_par_iter().map_init(player, |player, number| match player {
                Ok(player) => Ok(attempt(player, suite, &mut dice(seed, number))),
                Err(error) => Err(anyhow::anyhow!("{error}")),
            });
        let games: Vec<_> = games.collect::<anyhow::Result<_>>()?;
        let new = games.into_iter().flatten().filter(|game| seen.insert(game.position().key()));
        fens.extend(new.map(|game| game.to_fen().to_string()));
        bar.set_position(fens.len() as u64);
        numbers = numbers.end..numbers.end + BATCH;
    }
    bar.finish_and_clear();
    fens.truncate(count);
    Ok(fens)
}

fn attempt(player: &mut StandaloneSearch, suite: Suite, rng: &mut ChaCha8Rng) -> Option<Game> {
    player.forget();
    let (mut game, moves) = match suite {
        Suite::Chess960 => (random_chess960(rng), 2),
        Suite::Balanced | Suite::Unbalanced => (Game::default(), 6),
    };
    for tolerance in suite.tolerances().repeat(moves) {
        let mut lines = think(player, &game, CHOOSING_NODES, CANDIDATE_MOVES).lines;
        let least = lines[0].score - tolerance;
        lines.retain(|line| line.score >= least);
        game.play(*lines.choose(rng)?.moves.first()?);
    }

    let range = suite.range();
    let loose_range = range.start() - QUICK_LOOK_SLACK..=range.end() + QUICK_LOOK_SLACK;
    let mut within = |nodes, range: RangeInclusive<i32>| {
        range.contains(&think(player, &game, nodes, 1).best().score)
    };
    let fits = !is_over(&game)
        && !game.position().in_check()
        && within(CHOOSING_NODES, loose_range)
        && within(JUDGING_NODES, range);
    fits.then_some(game)
}
