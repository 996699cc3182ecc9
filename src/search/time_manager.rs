//! The time manager: a soft limit is checked between iterations, and a hard limit interrupts one.

use std::time::Duration;

use super::{Clock, Limits, Signals, tunables as t, value::mate_in_plies};
use crate::position::Move;

/// The most of the clock that one move may take.
const LARGEST_SHARE: f64 = 0.75;
/// Without an increment, the time must last this many times as many moves.
const SUDDEN_DEATH_FACTOR: f64 = 1.4;
/// A best move that has lasted this many iterations is as stable as it gets.
const STABLE_ITERATIONS: i32 = 7;
/// A forced move is searched this deep, for a score and a move to ponder on.
const FORCED_DEPTH: i32 = 6;

/// What the time manager needs to know about a finished iteration.
#[derive(Clone, Copy)]
pub(super) struct Iteration {
    pub depth: i32,
    pub best_move: Move,
    pub score: i32,
    /// The best move's part of all nodes so far.
    pub node_share: f64,
    pub forced: bool,
}

pub(super) struct TimeManager {
    soft: Option<Duration>,
    hard: Option<Duration>,
    /// The soft limit has passed. While pondering, that takes effect at `ponderhit`.
    past_soft_limit: bool,
    best_move: Move,
    stable_for: i32,
    usual_score: Option<i32>,
}

fn percent(value: i32) -> f64 {
    f64::from(value) / 100.0
}

impl TimeManager {
    pub fn new(limits: &Limits) -> TimeManager {
        let shares = limits.clock.map(|clock| shares(clock, limits.overhead));
        let movetime =
            limits.movetime.map(|time| time.saturating_sub(limits.overhead).max(time / 2));
        TimeManager {
            soft: shares.map(|(soft, _)| soft),
            hard: shares.map(|(_, hard)| hard).into_iter().chain(movetime).min(),
            past_soft_limit: false,
            best_move: Move::NONE,
            stable_for: 0,
            usual_score: None,
        }
    }

    pub fn is_up(&self, signals: &Signals) -> bool {
        !signals.is_pondering()
            && (self.past_soft_limit || self.hard.is_some_and(|hard| signals.elapsed() >= hard))
    }

    /// Thinks longer when the best move changes, has close rivals, or loses score.
    pub fn update(&mut self, iteration: Iteration, signals: &Signals) {
        let Iteration { depth, best_move, score, node_share, forced } = iteration;
        let Some(soft) = self.soft else { return };
        self.stable_for = if best_move == self.best_move { self.stable_for + 1 } else { 0 };
        self.best_move = best_move;
        let usual_score = self.usual_score.unwrap_or(score);
        self.usual_score = Some((3 * usual_score + score) / 4);

        let stability = t::time_unstable_percent()
            - t::time_stability_step() * self.stable_for.min(STABLE_ITERATIONS);
        let rivalry = percent(t::time_node_base_percent())
            - percent(t::time_node_slope_percent()) * node_share;
        let trend = 1.0 + f64::from((usual_score - score) * t::time_per_centipawn_lost()) / 1000.0;
        let stretch = percent(stability) * rivalry * trend.clamp(0.85, 1.5);

        let mate_is_sure = mate_in_plies(score).is_some_and(|plies| depth > 2 * plies as i32 + 8);
        self.past_soft_limit = forced && depth >= FORCED_DEPTH
            || mate_is_sure
            || signals.elapsed().as_secs_f64() >= soft.as_secs_f64() * stretch;
    }
}

/// The soft and the hard limit for one move.
fn shares(clock: Clock, overhead: Duration) -> (Duration, Duration) {
    let usable = clock.remaining.saturating_sub(overhead).as_secs_f64();
    let income = clock.increment.as_secs_f64() - overhead.as_secs_f64();
    let horizon = f64::from(t::time_horizon());
    let moves = match clock.moves_to_go {
        Some(moves @ 1..) => (f64::from(moves) + 0.5).min(horizon * SUDDEN_DEATH_FACTOR),
        _ if income > 0.0 => horizon,
        _ => horizon * SUDDEN_DEATH_FACTOR,
    };
    let share = usable / moves;
    let soft = (share + income * percent(t::time_increment_percent())).max(share / 4.0);
    // Close to the control, leave something for each of the moves before it.
    let reserve = clock.moves_to_go.map_or(0, |moves| moves.saturating_sub(1).min(4));
    let most = usable * LARGEST_SHARE / (1.0 + f64::from(reserve) / 4.0);
    let hard = (soft * percent(t::time_hard_percent())).min(most);
    let duration = |seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
    (duration(soft.min(hard)), duration(hard))
}
