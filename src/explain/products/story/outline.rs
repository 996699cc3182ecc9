//! The outline of a game: its opening, its turning points, and how it was decided.

use super::*;
use crate::notation::opening::Opening;

const SHORTEST_GAME: usize = 4;
/// The opening is summed up after this many plies, or before the first turning point.
const OPENING_PLIES: usize = 20;
const MOST_TURNING_POINTS: usize = 2;
/// The shares of a point from which a side is slightly better, better, and winning.
const EDGES: [f64; 3] = [0.55, 0.63, 0.78];

/// What the record of a game says, beside its moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Circumstances<'a> {
    /// The opening's name, or nothing.
    pub opening: &'a str,
    /// As in the `Result` tag.
    pub result: &'a str,
    /// Whether a flag fell.
    pub is_on_time: bool,
}

/// Who stands better, and by how much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Level,
    SlightlyBetter(Color),
    Better(Color),
    Winning(Color),
}

impl Standing {
    pub fn of(line: &Variation) -> Standing {
        let leader = Color::from_white(line.white_score() > 0);
        let share = line.expected().max(1.0 - line.expected());
        let grades = [Standing::SlightlyBetter, Standing::Better, Standing::Winning];
        let reached = grades.into_iter().zip(EDGES).rfind(|&(_, edge)| share >= edge);
        reached.map_or(Standing::Level, |(grade, _)| grade(leader))
    }
}

pub enum End {
    Mate(Played),
    Drawn(Draw),
    /// The game was decided off the board, or goes on.
    Stopped(Standing),
}

pub struct Story<'a> {
    pub circumstances: Circumstances<'a>,
    /// The first move that left the named lines for good.
    pub novelty: Option<Played>,
    /// The last move of the opening, and how things stand after it.
    pub opening: (Option<Played>, Standing),
    /// In the order of the game, each with how things stand after it.
    pub turning_points: Vec<(&'a Judgement, Standing)>,
    pub end: End,
}

impl<'a> Story<'a> {
    pub fn of(review: &'a Review, circumstances: Circumstances<'a>) -> Option<Story<'a>> {
        let Review { lines, judgements: moments } = review;
        let last = moments.last().filter(|_| moments.len() >= SHORTEST_GAME)?;
        let standing = |ply: usize| Standing::of(&lines[ply]);
        let interest = |ply: usize| match moments[ply] {
            Judgement { praise: Some(Praise::Brilliant), .. } => Verdict::Blunder.least_loss(),
            Judgement { verdict: Some(_), loss, .. } if standing(ply) != standing(ply + 1) => loss,
            _ => 0.0,
        };
        let mut plies: Vec<usize> = (0..moments.len()).filter(|&ply| interest(ply) > 0.0).collect();
        // The last move that lost a game which was not yet lost is always told.
        let is_decisive = |&&ply: &&usize| {
            let won = Standing::Winning(!moments[ply].played.by);
            standing(ply) != won && (ply + 1..lines.len()).all(|later| standing(later) == won)
        };
        let decisive = plies.iter().find(is_decisive).copied();
        plies.sort_by(|&a, &b| interest(b).total_cmp(&interest(a)));
        plies.sort_by_key(|&ply| Some(ply) != decisive);
        plies.truncate(MOST_TURNING_POINTS);
        plies.sort();

        let blunder = moments.iter().position(|moment| moment.verdict == Some(Verdict::Blunder));
        let longest = moments.len().min(OPENING_PLIES);
        let opening = plies.iter().copied().chain(blunder).fold(longest, usize::min);
        let game = &lines[moments.len()].start;
        let end = match recognise::outcome(game.position()) {
            Some(recognise::Outcome::Checkmate) => End::Mate(last.played),
            Some(outcome) if circumstances.result == "1/2-1/2" => End::Drawn(Draw::Over(outcome)),
            None if circumstances.result == "1/2-1/2" && recognise::is_over(game) => {
                End::Drawn(Draw::Repetition)
            }
            _ => End::Stopped(standing(moments.len())),
        };
        let last_known =
            lines.iter().rposition(|line| Opening::passes_through(line.start.position()));
        Some(Story {
            circumstances,
            novelty: last_known.and_then(|ply| moments.get(ply)).map(|moment| moment.played),
            opening: (opening.checked_sub(1).map(|ply| moments[ply].played), standing(opening)),
            turning_points: plies.iter().map(|&ply| (&moments[ply], standing(ply + 1))).collect(),
            end,
        })
    }
}
