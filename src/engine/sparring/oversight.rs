//! The replies that a player fails to see, and what the moves seem to be worth without them.

use std::{collections::HashMap, sync::Arc};

use rand::{Rng, RngExt};
use shakmaty::Role;

use super::{
    Survey,
    impression::{is_backward, is_long},
};
use crate::{
    position::{Move, Position},
    search::{Job, Limits, Line, RootMove},
};

/// How easy it is to miss each kind of reply, against the capture of a piece that has not moved.
const QUIET: f64 = 1.5;
const TAKES_THE_MOVER: f64 = 0.2;
const TAKES_THE_MOVER_FROM_AFAR: f64 = 0.4;
const KING_TAKES_THE_MOVER: f64 = 0.05;
/// Even a beginner sees any reply now and then.
const GREATEST_CHANCE: f64 = 0.9;
/// Players look out for mate above all, so it has to escape this many looks.
const LOOKS_FOR_MATE: i32 = 3;
/// A move with more good answers than this is seen to fail.
const MOST_MISSED: usize = 2;
/// The most nodes for searching a move again without the replies that were missed.
const SECOND_LOOK_NODES: u64 = 1_000;

/// The moves as they seem to a player who has missed some replies.
#[derive(Default)]
pub(super) struct Belief {
    first_look: Vec<Line>,
    lines: Vec<Line>,
    missed: Vec<Move>,
}

impl Belief {
    /// `inattention` is the chance of missing the capture of a piece that has not moved.
    pub(super) fn new(
        truth: Survey,
        job: &Job,
        inattention: f64,
        rng: &mut impl Rng,
        mut search: impl FnMut(&Job) -> Option<Line>,
    ) -> Belief {
        // A reply has one throw of the dice, so a threat that is missed is missed after every move.
        let mut throws: HashMap<u16, f64> = HashMap::new();
        let mut belief = Belief::default();
        for line in truth.lines {
            let (mut line, mut missed) = (line.clone(), Vec::new());
            while let [mv, reply, ..] = line.moves[..]
                && missed.len() < MOST_MISSED
                && *throws.entry(reply.bits()).or_insert_with(|| rng.random())
                    < chance_to_miss(truth.game.position(), mv, reply, inattention)
                && let Some(hope) =
                    without(&[&missed[..], &[reply]].concat(), &line, job, &mut search)
            {
                missed.push(reply);
                line = hope;
            }
            let is_unchanged = |first: &&Line| {
                first.moves.first() == line.moves.first()
                    && first.moves.get(1).is_none_or(|reply| !missed.contains(reply))
            };
            belief
                .first_look
                .push(truth.first_look.iter().find(is_unchanged).unwrap_or(&line).clone());
            belief.lines.push(line);
            missed.retain(|reply| !belief.missed.contains(reply));
            belief.missed.extend(missed);
        }
        belief
    }

    /// The same moves in the same order, as the player sees them.
    pub(super) fn of<'a>(&'a self, truth: Survey<'a>) -> Survey<'a> {
        Survey { first_look: &self.first_look, lines: &self.lines, missed: &self.missed, ..truth }
    }
}

fn chance_to_miss(before: &Position, mv: Move, reply: Move, inattention: f64) -> f64 {
    let after = before.after(mv);
    let ease = if !reply.is_capture() {
        QUIET
    } else if reply.to() != mv.to() {
        1.0
    } else if after.mover(reply) == Role::King {
        KING_TAKES_THE_MOVER
    } else if is_long(reply) || is_backward(&after, reply) {
        TAKES_THE_MOVER_FROM_AFAR
    } else {
        TAKES_THE_MOVER
    };
    let looks = if after.after(reply).is_checkmate() { LOOKS_FOR_MATE } else { 1 };
    (inattention * ease).min(GREATEST_CHANCE).powi(looks)
}

/// The line if the opponent did not have the `missed` replies. A forced reply cannot be missed.
fn without(
    missed: &[Move],
    line: &Line,
    job: &Job,
    search: &mut impl FnMut(&Job) -> Option<Line>,
) -> Option<Line> {
    let game = job.game.after(&line.moves[..1]);
    let replies = game.position().legal_moves().into_iter();
    let root_moves: Vec<_> =
        replies.filter(|reply| !missed.contains(reply)).map(RootMove::from).collect();
    if root_moves.is_empty() {
        return None;
    }
    let depth = Some(line.depth.max(2) - 1);
    let limits = Limits { depth, nodes: Some(SECOND_LOOK_NODES), ..Limits::default() };
    let opponents = Job::new(game, limits, Arc::clone(&job.fitness));
    let answer = search(&Job { root_moves, contempt: -job.contempt, ..opponents })?;
    let moves = [&line.moves[..1], &answer.moves].concat();
    Some(Line { score: line.score.max(-answer.score), moves, ..line.clone() })
}
