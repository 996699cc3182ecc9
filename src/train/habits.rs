//! Fits the sparring partner's habits to games between people.
//!
//! The model gives each candidate move odds of e to the power of its appeal. The fit makes the moves
//! that were played as likely as it can.

use std::{fmt::Write, fs::File, path::Path, sync::Arc};

use anyhow::{Context, ensure};
use rayon::prelude::*;

use super::{
    adam::{Adam, Freedom, Pace},
    pair::Pair,
    player::dice,
};
use crate::{
    engine::sparring::{
        Level, Survey,
        habits::{HABITS, RATINGS, Traits, column_shares},
    },
    position::Game,
    search::{Limits, StandaloneSearch},
    util::text::{Lines, is_remark},
};

/// Each game whose number this divides is held out.
const HELD_OUT: usize = 3;
/// Added to the chance of each move that was played, so that an oversight or a whim is let go.
const WHIM: f32 = 0.1;
/// A recapture counts as this many other moves, since a partner who gets one wrong is seen through.
const RECAPTURE: f32 = 4.0;
const STEPS: u64 = 300;
const FREEDOM: Freedom = Freedom { step: 0.15, range: 1.0 };
const REGULARISATION: f32 = 6e-5;
/// How hard a habit's weights at the two ratings are drawn together.
const KINSHIP: f32 = 2e-3;

/// A position in which a person chose.
struct Decision {
    candidates: Vec<Traits>,
    played: usize,
    shares: Pair,
    importance: f32,
}

/// The weights as the text of `habits.txt`, and how well they do.
pub struct Fit {
    pub text: String,
    /// The share of moves that were the model's likeliest: in the games fitted to, and in the others.
    pub matches: [f64; 2],
}

/// `games` has a line for each game: White's rating, Black's, and the moves.
pub fn fit(games: &Path) -> anyhow::Result<Fit> {
    let lines = Lines::of_file(File::open(games)?, 1 << 20).collect::<Result<Vec<_>, _>>()?;
    let lines = lines.par_iter().enumerate().filter(|(_, line)| !is_remark(line));
    let read = |(index, line): (usize, &String)| {
        Ok((index + 1, decisions(line, index).with_context(|| format!("line {}", index + 1))?))
    };
    let [mut training, mut held_out] = [Vec::new(), Vec::new()];
    for (number, game) in lines.map(read).collect::<anyhow::Result<Vec<_>>>()? {
        if number % HELD_OUT == 0 { held_out.extend(game) } else { training.extend(game) }
    }
    ensure!(!training.is_empty() && !held_out.is_empty(), "it needs {HELD_OUT} games at least");

    let mut adam = Adam::new(HABITS.len(), FREEDOM);
    for step in 1..=STEPS {
        let mut gradient = [Pair::ZERO; HABITS.len()];
        training.iter().for_each(|decision| decision.add_gradient(&adam.values, &mut gradient));
        for (sum, &Pair([low, high])) in gradient.iter_mut().zip(&adam.values) {
            *sum = *sum * (1.0 / training.len() as f32);
            *sum += Pair([low - high, high - low]) * KINSHIP;
        }
        adam.step(&gradient, Pace::new(step, 1.0 - step as f32 / STEPS as f32, REGULARISATION));
    }
    let mut text = format!("{:<36}{:>7}{:>7}\n", "# habit, at a rating of", RATINGS[0], RATINGS[1]);
    for ((name, _), Pair([low, high])) in HABITS.iter().zip(&adam.values) {
        writeln!(text, "{name:<36}{low:>7.2}{high:>7.2}")?;
    }
    let matches = [training, held_out].map(|decisions| {
        let is_foreseen = |decision: &&Decision| {
            let chances = decision.chances(&adam.values);
            chances.iter().all(|&chance| chance <= chances[decision.played])
        };
        decisions.iter().filter(is_foreseen).count() as f64 / decisions.len() as f64
    });
    Ok(Fit { text, matches })
}

/// A game's moves, each among the candidates that the level of its player's rating would have.
fn decisions(line: &str, index: usize) -> anyhow::Result<Vec<Decision>> {
    let mut words = line.split_whitespace();
    let mut rating =
        || words.next().and_then(|word| word.parse().ok()).context("expected two ratings");
    let ratings: [u32; 2] = [rating()?, rating()?];
    let (mut searcher, mut game) = (StandaloneSearch::new(1, Arc::default())?, Game::default());
    let (mut rng, mut decisions) = (dice(1, index as u64), Vec::new());
    for (word, elo) in words.zip(ratings.into_iter().cycle()) {
        let mv = game
            .position()
            .parse_move(word)
            .with_context(|| format!("{word} is not a legal move"))?;
        let job = searcher.job(&game, Limits::default());
        let [first_look, lines] = Level::at(elo)
            .search(job.clone(), &mut rng, |job, _| searcher.search(job, |_| false).lines);
        if let Some(played) = lines.iter().position(|line| line.moves[0] == mv) {
            let survey =
                Survey { game: &game, first_look: &first_look, lines: &lines, missed: &[] };
            let candidates = survey.traits(&job.fitness);
            let [last, _] = game.last_moves();
            let importance =
                if last.is_capture() && last.to() == mv.to() { RECAPTURE } else { 1.0 };
            decisions.push(Decision {
                candidates,
                played,
                shares: Pair(column_shares(elo)),
                importance,
            });
        }
        game.play(mv);
    }
    Ok(decisions)
}

impl Decision {
    fn chances(&self, weights: &[Pair]) -> Vec<f32> {
        let weights: Vec<f32> = weights.iter().map(|weight| weight.tapered(self.shares)).collect();
        let appeal = |traits: &Traits| traits.iter().zip(&weights).map(|(a, b)| a * b).sum::<f32>();
        let played = appeal(&self.candidates[self.played]);
        let odds: Vec<f32> = self
            .candidates
            .iter()
            .map(|traits| (appeal(traits) - played).min(60.0).exp())
            .collect();
        let total: f32 = odds.iter().sum();
        odds.into_iter().map(|odds| odds / total).collect()
    }

    fn add_gradient(&self, weights: &[Pair], gradient: &mut [Pair]) {
        let mut excess = self.candidates[self.played].map(|amount| -amount);
        let chances = self.chances(weights);
        let credit = self.importance * chances[self.played] / (chances[self.played] + WHIM);
        for (traits, chance) in self.candidates.iter().zip(chances) {
            excess.iter_mut().zip(traits).for_each(|(sum, amount)| *sum += amount * chance);
        }
        gradient
            .iter_mut()
            .zip(excess)
            .for_each(|(sum, excess)| *sum += self.shares * (credit * excess));
    }
}
