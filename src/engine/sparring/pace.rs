//! How long a person would think.

use std::time::Duration;

use rand::{Rng, RngExt};

use crate::{position::Game, search::Limits};

/// A person spreads the clock over about this many moves.
const HORIZON: u32 = 35;
/// The pace reaches its usual length at this move.
const OPENING_MOVES: f64 = 10.0;
/// How much of a move's share the only move takes, and a choice among many alike.
const OBVIOUS_SHARES: f64 = 0.15;
const HARDEST_SHARES: f64 = 1.45;
/// No move takes more than this part of the clock, or longer than a partner likes to wait.
const LARGEST_PART: u32 = 10;
const LONGEST: Duration = Duration::from_secs(30);

/// The time for a move on a clock: short for an obvious one and in the opening, long for a hard choice.
pub fn thinking_time(
    game: &Game,
    limits: &Limits,
    obviousness: f64,
    rng: &mut impl Rng,
) -> Option<Duration> {
    let clock = limits.clock?;
    let usable = clock.remaining.saturating_sub(limits.overhead);
    let moves_to_go = clock.moves_to_go.filter(|&moves| moves > 0);
    let moves = moves_to_go.map_or(HORIZON, |moves| moves.min(HORIZON) + 1);
    let share = (usable / moves).saturating_add(clock.increment / 2).min(LONGEST);
    let warmed_up = (f64::from(game.move_number()) / OPENING_MOVES).min(1.0);
    let difficulty = OBVIOUS_SHARES + (HARDEST_SHARES - OBVIOUS_SHARES) * (1.0 - obviousness);
    let wanted = share.mul_f64(warmed_up * difficulty * rng.random_range(0.5..1.5));
    let movetime = limits.movetime.map_or(LONGEST, |time| time.saturating_sub(limits.overhead));
    Some(wanted.min(usable / LARGEST_PART).min(movetime).min(LONGEST))
}
