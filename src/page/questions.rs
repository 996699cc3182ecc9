//! A game's questions, and which of them each thing on the page could answer. The page holds that
//! thing back until they are solved. A ply here counts the move itself, as the page's steps do.

use rayon::prelude::*;
use serde::Serialize;

use super::moves::{LegalMove, ShownMove};
use crate::{
    explain::{Analyser, Choice, Objection, Question, Review, score_in_words},
    notation::{Played, moves_in_prose},
};

/// So many plies from a mistake, the same moves and plans are still in the air.
const SAME_THEME: usize = 4;
/// So many plies from a mistake, a comment or a fact may be about it without naming the answer.
const SAME_POSITION: usize = 2;

/// A mistake as a question, with every legal move judged.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ShownQuestion {
    hint: Option<String>,
    choices: Vec<ShownChoice>,
    /// Whether it is fit to be a practice card.
    is_clear: bool,
}

#[derive(Serialize)]
struct ShownChoice {
    #[serde(flatten)]
    legal: LegalMove,
    /// None for a sound move.
    #[serde(skip_serializing_if = "Option::is_none")]
    objection: Option<ShownObjection>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ShownObjection {
    verdict: &'static str,
    score: String,
    reason: String,
    reply: Option<ShownMove>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    waits_for: Vec<usize>,
    /// What is said in place of the reason while it waits.
    #[serde(skip_serializing_if = "Option::is_none")]
    meanwhile: Option<String>,
}

#[derive(Default)]
pub(super) struct Questions(Vec<(usize, Question)>);

impl Questions {
    pub fn of(review: &Review, analyser: &Analyser) -> Questions {
        let plies = (0..review.judgements.len()).into_par_iter().with_max_len(1);
        Questions(
            plies.filter_map(|ply| Some((ply + 1, analyser.question(review, ply)?))).collect(),
        )
    }

    pub fn at(&self, ply: usize) -> Option<&Question> {
        self.0.iter().find(|(at, _)| *at == ply).map(|(_, question)| question)
    }

    /// The question at a ply, with what is wrong with each wrong answer.
    pub fn shown(&self, ply: usize, analyser: &Analyser) -> Option<ShownQuestion> {
        let question = self.at(ply)?;
        let shown = |choice: &Choice| ShownChoice {
            legal: LegalMove::new(&choice.line.start, choice.played().mv),
            objection: analyser
                .objection(question, choice)
                .and_then(|objection| self.objection(choice, &objection, ply)),
        };
        let choices = question.choices.iter().map(shown).collect();
        Some(ShownQuestion { hint: question.hint.clone(), choices, is_clear: question.is_clear() })
    }

    fn objection(
        &self,
        choice: &Choice,
        objection: &Objection,
        ply: usize,
    ) -> Option<ShownObjection> {
        let waits_for = self.answered_by(&objection.named_moves(), ply);
        let secrets = Vec::from_iter(self.answers_near(ply).map(|(_, answer)| answer));
        Some(ShownObjection {
            verdict: choice.verdict?.name(),
            score: score_in_words(choice.line.white_score()),
            reason: objection.words(&[]),
            reply: choice.line.played().get(1).copied().map(ShownMove::from),
            meanwhile: (!waits_for.is_empty()).then(|| objection.words(&secrets)),
            waits_for,
        })
    }

    /// The other questions near a ply, with their answers.
    fn answers_near(&self, ply: usize) -> impl Iterator<Item = (usize, Played)> {
        let near =
            self.0.iter().filter(move |(at, _)| (1..=SAME_THEME).contains(&at.abs_diff(ply)));
        near.map(|(at, question)| (*at, question.solution[0]))
    }

    /// Those of them that one of these moves answers.
    fn answered_by(&self, moves: &[Played], ply: usize) -> Vec<usize> {
        let is_named = |answer: &Played| moves.iter().any(|mv| mv.is_like(answer));
        self.answers_near(ply).filter(|(_, answer)| is_named(answer)).map(|(at, _)| at).collect()
    }

    /// Those that Vivace's words and lines for a move would answer. Its refutation answers the next one.
    pub fn for_commentary(&self, named_moves: &[Played], ply: usize) -> Vec<usize> {
        let named = self.answered_by(named_moves, ply);
        self.plies(|at, _| at == ply || at == ply + 1 || named.contains(&at))
    }

    pub fn for_facts(&self, ply: usize) -> Vec<usize> {
        self.plies(|at, _| at.abs_diff(ply) <= SAME_POSITION)
    }

    /// A person's comment may name an answer from anywhere in the game.
    pub fn for_comment(&self, comment: &str, ply: usize) -> Vec<usize> {
        if comment.is_empty() {
            return Vec::new();
        }
        let named = moves_in_prose(comment);
        self.plies(|at, question| {
            at.abs_diff(ply) <= SAME_POSITION || named.iter().any(|&san| question.is_answer(san))
        })
    }

    fn plies(&self, is_wanted: impl Fn(usize, &Question) -> bool) -> Vec<usize> {
        self.0.iter().filter(|(at, question)| is_wanted(*at, question)).map(|(at, _)| *at).collect()
    }
}
