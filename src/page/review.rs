//! What is made of a game's main line: its story, each player's form and lessons, and each move.

use rayon::prelude::*;
use serde::Serialize;
use shakmaty::Color;

use super::{BySide, Describer, commentary::ShownJudgement, questions::Questions, score::Score};
use crate::{
    explain::{Analyser, Circumstances, Review, Verdict, accuracy},
    notation::record::Record,
};

#[derive(Serialize)]
pub struct ShownReview {
    story: Option<String>,
    players: BySide<Performance>,
    /// The start, and one more for each move.
    steps: Vec<Step>,
}

#[derive(Serialize)]
struct Performance {
    accuracy: Option<f64>,
    inaccuracies: usize,
    mistakes: usize,
    blunders: usize,
    /// The plies of the mistakes that matter most.
    lessons: Vec<usize>,
}

/// What a search says of a position, and of the move that led to it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Step {
    score: Score,
    #[serde(skip_serializing_if = "Option::is_none")]
    judgement: Option<ShownJudgement>,
    /// The plies of the questions that the position's facts would answer.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    facts_wait_for: Vec<usize>,
    /// The same for the file's comment.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    comment_waits_for: Vec<usize>,
}

impl Step {
    pub fn new(score: Score, judgement: Option<ShownJudgement>) -> Step {
        Step { score, judgement, facts_wait_for: Vec::new(), comment_waits_for: Vec::new() }
    }
}

impl Describer<'_> {
    /// With a `quizzer`, each mistake is a question too, which takes about as long as the review did.
    pub fn review(
        self,
        record: &Record,
        review: &Review,
        quizzer: Option<&Analyser>,
    ) -> ShownReview {
        let questions = quizzer.map(|analyser| Questions::of(review, analyser)).unwrap_or_default();
        let judgement = |ply: usize| {
            let commentary = review.judgements[ply.checked_sub(1)?].commentary.as_ref()?;
            // The quiz takes the first move of this line for its answer.
            let better = match questions.at(ply) {
                Some(question) if commentary.better_line.first() != question.solution.first() => {
                    &question.solution
                }
                _ => &commentary.better_line,
            };
            let mut shown = self.judgement_with(review, ply - 1, commentary, better);
            shown.question = quizzer.and_then(|analyser| questions.shown(ply, analyser));
            let proofs = commentary.ideas.iter().flat_map(|idea| &idea.line);
            let named = commentary.named_moves.iter().chain(better).chain(proofs).copied();
            shown.waits_for = questions.for_commentary(&Vec::from_iter(named), ply);
            Some(shown)
        };
        let step = |ply: usize| Step {
            score: Score::of(&review.lines[ply]),
            judgement: judgement(ply),
            facts_wait_for: questions.for_facts(ply),
            comment_waits_for: questions.for_comment(&record.main_line[ply].notes.prose(), ply),
        };
        ShownReview {
            // The page lists the lessons itself.
            story: review.outline(circumstances(record)),
            players: BySide::of(|side| Performance::of(review, side)),
            steps: (0..review.lines.len()).into_par_iter().with_max_len(1).map(step).collect(),
        }
    }
}

impl Performance {
    fn of(review: &Review, side: Color) -> Performance {
        let own = || review.judgements.iter().filter(|judgement| judgement.played.by == side);
        let count = |verdict| own().filter(|judgement| judgement.verdict == Some(verdict)).count();
        Performance {
            accuracy: accuracy(&Vec::from_iter(own().map(|judgement| judgement.accuracy))),
            inaccuracies: count(Verdict::Inaccuracy),
            mistakes: count(Verdict::Mistake),
            blunders: count(Verdict::Blunder),
            lessons: review.lessons(side).into_iter().map(|before| before + 1).collect(),
        }
    }
}

/// The game and its lessons in a few sentences, unless it is very short.
pub fn story(record: &Record, review: &Review) -> Option<String> {
    review.story(circumstances(record))
}

fn circumstances(record: &Record) -> Circumstances<'_> {
    let ending = record.header.get("Termination").to_lowercase();
    Circumstances {
        opening: record.opening().name,
        result: record.header.get("Result"),
        is_on_time: ending == "time forfeit" || ending.ends_with("on time"),
    }
}
