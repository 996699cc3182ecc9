//! A game as the page's scripts want it.

use rayon::prelude::*;
use serde_json::{Value, json};
use shakmaty::Color;

use super::{
    commentary,
    position::{chances, position, written},
    questions::Questions,
};
use crate::{
    explain::{Variation, phrases::side_name, score_in_words},
    notation::{Played, record::Record},
    report::{
        analysis::{Analyst, story},
        annotated,
        profile::Form,
    },
};

pub(super) fn game(record: &Record, analyst: &Analyst) -> Value {
    let review = analyst.review(record);
    let cleaned = review.as_ref().map(|_| annotated::without_own_notes(record));
    let record = cleaned.as_ref().unwrap_or(record);
    let mut game = record.start().clone();
    let steps = record.main_line.iter().enumerate().map(|(ply, node)| {
        node.played.iter().for_each(|played| game.play(played.mv));
        let mut shown = position(&game, node.played, analyst);
        if let Some(review) = &review {
            shown["search"] = search(&review.lines[ply]);
        }
        (shown["glyph"], shown["comment"]) =
            (node.notes.verdict().into(), node.notes.prose().into());
        shown
    });
    let mut steps: Vec<Value> = steps.collect();
    if let Some((review, analyser)) = review.as_ref().zip(analyst.analyser.as_ref()) {
        let questions = Questions::of(review, analyser);
        steps.par_iter_mut().enumerate().with_max_len(1).for_each(|(ply, step)| {
            let comment = record.main_line[ply].notes.prose();
            let facts = questions.for_facts(ply);
            let comment =
                if comment.is_empty() { Vec::new() } else { questions.for_comment(&comment, ply) };
            for (name, plies) in [("factsWaitFor", facts), ("commentWaitsFor", comment)] {
                if !plies.is_empty() {
                    step[name] = plies.into();
                }
            }
            if let Some(before) = ply.checked_sub(1) {
                commentary::add(step, review, before, &questions, analyst);
            }
        });
    }
    let player = |side| {
        let name = Some(record.header.player(side)).filter(|name| !name.is_empty());
        let form = review.as_ref().map(|review| Form::of(record, review, side));
        json!({"name": name.unwrap_or(side_name(side)), "form": form})
    };
    let opening = record.opening();
    json!({
        "number": record.header.number,
        "title": record.title(),
        "details": record.header.details(),
        "result": record.header.get("Result"),
        "opening": format!("{} {}", opening.eco, opening.name).trim(),
        "story": review.as_ref().and_then(|review| story(record, review)),
        "steps": steps,
        "players": {"white": player(Color::White), "black": player(Color::Black)},
    })
}

fn search(line: &Variation) -> Value {
    json!({
        "words": score_in_words(line.white_score()),
        "chances": chances(line.white_score(), line.start.position()),
        "best": line.moves.first().map(|&mv| written(Played::new(&line.start, mv))),
    })
}
