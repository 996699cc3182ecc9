//! What the review says of one move, as the page's scripts want it.

use serde_json::{Value, json};
use shakmaty::CastlingMode;

use super::{
    position::{numbers, position, squares},
    questions::Questions,
};
use crate::{
    explain::{Choice, Objection, Review, StatedIdea, score_in_words},
    notation::Played,
    position::{Game, Move},
    report::{analysis::Analyst, rounding::rounded},
};

/// Adds to a step what is said of its move, which was played after so many plies.
pub(super) fn add(
    step: &mut Value,
    review: &Review,
    ply: usize,
    questions: &Questions,
    analyst: &Analyst,
) {
    let judgement = &review.judgements[ply];
    let (Some(commentary), Some(analyser)) = (&judgement.commentary, &analyst.analyser) else {
        return;
    };
    let question = questions.at(ply + 1);
    // The quiz takes the first move of this line for its answer.
    let better = match question {
        Some(question) if commentary.better_line.first() != question.solution.first() => {
            &question.solution
        }
        _ => &commentary.better_line,
    };
    let start = &review.lines[ply].start;
    let best = better.first().map(|played| played.mv).or(review.lines[ply].moves.first().copied());
    // Without a better line there is no position to show an idea of the better move in.
    let ideas = commentary.ideas.iter().filter(|stated| !better.is_empty() || !is_of(stated, best));
    let named_moves = [&commentary.named_moves[..], better].concat();
    step["commentary"] = json!({
        "reason": commentary.reason,
        "ideas": Vec::from_iter(ideas.map(|stated| idea(stated, best))),
        "refutation": line(&review.lines[ply + 1].start, &commentary.refutation, analyst),
        "better": line(start, better, analyst),
        "waitsFor": questions.for_commentary(&named_moves, ply + 1),
    });
    if let Some(praise) = judgement.praise {
        step["praise"] = json!({"name": praise.name(), "glyph": praise.glyph()});
    }
    if let Some((verdict, question)) = judgement.verdict.zip(question) {
        let shown = |one| choice(one, analyser.objection(question, one), questions, ply + 1);
        step["mark"] = json!({
            "name": verdict.name(),
            "glyph": verdict.glyph(),
            "loss": rounded(judgement.loss),
            "hint": question.hint,
            "isInCheck": start.position().in_check(),
            "choices": Vec::from_iter(question.choices.iter().map(shown)),
        });
    }
}

fn line(start: &Game, moves: &[Played], analyst: &Analyst) -> Vec<Value> {
    let mut game = start.clone();
    let play = |played: &Played| (game.play(played.mv), position(&game, Some(*played), analyst)).1;
    moves.iter().map(play).collect()
}

/// Whether the idea tells what the best move would have done.
fn is_of(idea: &StatedIdea, best: Option<Move>) -> bool {
    !idea.helps && best.is_some() && idea.named_move == best
}

fn idea(idea: &StatedIdea, best: Option<Move>) -> Value {
    json!({
        "theme": idea.theme.words(),
        "text": idea.text,
        "helps": idea.helps,
        "isOfBetterMove": is_of(idea, best),
        "squares": numbers(&idea.squares),
        "move": idea.named_move.map(|mv| json!({"squares": squares(mv)})),
    })
}

fn choice(
    choice: &Choice,
    objection: Option<Objection>,
    questions: &Questions,
    ply: usize,
) -> Value {
    let Played { mv, san, .. } = choice.played();
    let mut shown =
        json!({"san": san.to_string(), "uci": mv.to_uci(CastlingMode::Chess960).to_string()});
    if let Some((verdict, objection)) = choice.verdict.zip(objection) {
        let reply =
            |reply: &Played| json!({"san": reply.san.to_string(), "squares": squares(reply.mv)});
        shown["fault"] = json!({
            "name": verdict.name(),
            "score": score_in_words(choice.line.white_score()),
            "reason": objection.words(&[]),
            "reply": choice.line.played().get(1).map(reply),
        });
        let waits_for = questions.answered_by(&objection.named_moves(), ply);
        if !waits_for.is_empty() {
            let secrets = Vec::from_iter(questions.answers_near(ply).map(|(_, answer)| answer));
            shown["fault"]["waitsFor"] = waits_for.into();
            shown["fault"]["meanwhile"] = objection.words(&secrets).into();
        }
    }
    shown
}
