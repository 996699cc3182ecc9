//! What is said of one move: its verdict, its reason, and the ideas and lines that bear it out.

use serde::Serialize;

use super::{
    Describer,
    moves::{numbers, squares},
    position::ShownPosition,
    questions::ShownQuestion,
    score::Score,
};
use crate::{
    explain::{Commentary, Judgement, Review, StatedIdea, Verdict},
    notation::Played,
    position::{Game, Move},
    search::mate_in_moves,
};

/// A smaller share of a point says nothing about why a move was marked.
const TELLING_LOSS: f64 = 0.05;

/// A move, judged.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ShownJudgement {
    /// The position before it, with the best move.
    before: Score,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<Fault>,
    #[serde(skip_serializing_if = "Option::is_none")]
    praise: Option<Mark>,
    reason: String,
    ideas: Vec<Idea>,
    /// What follows the move.
    refutation: Vec<ShownPosition>,
    /// From the position before the move.
    better: Vec<ShownPosition>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) question: Option<ShownQuestion>,
    /// The plies of the questions that all this would answer.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) waits_for: Vec<usize>,
}

/// A verdict or praise.
#[derive(Serialize)]
pub struct Mark {
    name: &'static str,
    glyph: &'static str,
}

impl From<Verdict> for Mark {
    fn from(verdict: Verdict) -> Mark {
        Mark { name: verdict.name(), glyph: verdict.glyph() }
    }
}

#[derive(Serialize)]
struct Fault {
    #[serde(flatten)]
    mark: Mark,
    /// Such as `−26%` or `allows mate`.
    cost: String,
    habit: Option<ShownHabit>,
}

#[derive(Serialize)]
struct ShownHabit {
    name: &'static str,
    /// Such as `overlooks threats`.
    words: &'static str,
}

/// One claim of a reason.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Idea {
    theme: &'static str,
    text: String,
    helps: bool,
    is_of_better_move: bool,
    squares: Vec<usize>,
    /// The squares of another move that it names.
    arrow: Vec<usize>,
    /// The line that proves it, from the position before the move.
    line: Vec<ShownPosition>,
}

impl Describer<'_> {
    /// The move that was played after so many plies. None if the review has no words for it.
    pub fn judgement(self, review: &Review, ply: usize) -> Option<ShownJudgement> {
        let commentary = review.judgements[ply].commentary.as_ref()?;
        Some(self.judgement_with(review, ply, commentary, &commentary.better_line))
    }

    pub(super) fn judgement_with(
        self,
        review: &Review,
        ply: usize,
        commentary: &Commentary,
        better: &[Played],
    ) -> ShownJudgement {
        let Judgement { verdict, praise, loss, .. } = review.judgements[ply];
        let (before, after) = (&review.lines[ply], &review.lines[ply + 1]);
        let best = better.first().map(|played| played.mv).or(before.moves.first().copied());
        let ideas = commentary.ideas.iter().map(|stated| self.idea(stated, &before.start, best));
        let cost = || cost(before.score, -after.score, loss);
        let habit =
            commentary.habit.map(|habit| ShownHabit { name: habit.name, words: habit.words });
        ShownJudgement {
            before: Score::of(before),
            fault: verdict.map(|verdict| Fault { mark: verdict.into(), cost: cost(), habit }),
            praise: praise.map(|praise| Mark { name: praise.name(), glyph: praise.glyph() }),
            reason: commentary.reason.clone(),
            // Without a better line there is no position to show an idea of the better move in.
            ideas: ideas.filter(|idea| !better.is_empty() || !idea.is_of_better_move).collect(),
            refutation: self.line(&after.start, moves(&commentary.refutation)),
            better: self.line(&before.start, moves(better)),
            question: None,
            waits_for: Vec::new(),
        }
    }

    fn idea(self, idea: &StatedIdea, start: &Game, best: Option<Move>) -> Idea {
        Idea {
            theme: idea.theme.words(),
            text: idea.text.clone(),
            helps: idea.helps,
            is_of_better_move: !idea.helps && best.is_some() && idea.named_move == best,
            squares: numbers(&idea.squares),
            arrow: idea.named_move.map_or_else(Vec::new, squares),
            line: self.line(start, moves(&idea.line)),
        }
    }
}

/// The moves of a line in notation.
pub fn moves(line: &[Played]) -> impl Iterator<Item = Move> {
    line.iter().map(|played| played.mv)
}

/// What a fault costs, from the mover's scores. In a decided game that is not a share of a point.
fn cost(before: i32, after: i32, loss: f64) -> String {
    let is_mated = |score| score < 0 && mate_in_moves(score).is_some();
    match (is_mated(before), is_mated(after)) {
        (true, _) => "hastens mate".to_owned(),
        (false, true) => "allows mate".to_owned(),
        _ if mate_in_moves(before).is_some() => "misses mate".to_owned(),
        _ if loss < TELLING_LOSS => "costs material".to_owned(),
        _ => format!("−{:.0}%", 100.0 * loss),
    }
}
