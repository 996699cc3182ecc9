//! A game as the page's scripts want it.

use serde_json::{Value, json};
use shakmaty::{CastlingMode, Color, Square};

use crate::{
    explain::{
        Review, Variation, expected_score,
        facts::Assessment,
        phrases::{role_name, side_name},
        score_in_words,
    },
    fitness::activity::Measure,
    notation::{Played, record::Record},
    position::{Game, Move, Position},
    recognise,
    report::{
        analysis::{Analyst, shares},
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
            shown["mark"] = mark(review, ply, node.played, analyst).into();
        }
        (shown["glyph"], shown["comment"]) =
            (node.notes.verdict().into(), node.notes.prose().into());
        shown
    });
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
        "steps": steps.collect::<Vec<_>>(),
        "players": {"white": player(Color::White), "black": player(Color::Black)},
    })
}

/// What is shown of any position, in the game or in a line.
fn position(game: &Game, played: Option<Played>, analyst: &Analyst) -> Value {
    let position = game.position();
    let Assessment { explanation: seen, differences, worst_pieces } =
        Assessment::of(&analyst.fitness, position);
    let facts = differences.iter().map(|fact| json!([0, fact.text, numbers(&fact.squares)]));
    let worst = |side| {
        worst_pieces.iter().find(|piece| piece.side == side).map(|piece| piece.square.to_usize())
    };
    let repetition = recognise::is_over(game).then(|| "threefold repetition".to_owned());
    json!({
        "fen": game.to_fen().to_string(),
        "move": played.map(written),
        "score": seen.breakdown.score,
        "chances": chances(seen.breakdown.score, position),
        "shares": shares(&seen.breakdown).map(|cp| cp.round() as i32).collect::<Vec<_>>(),
        "ending": seen.breakdown.criteria.iter().find_map(|row| row.ending),
        "outcome": seen.breakdown.outcome.map(|outcome| outcome.to_string()).or(repetition),
        "facts": facts.collect::<Vec<_>>(),
        "worst": Color::ALL.map(worst),
        "activity": activity(position, &analyst.measure),
    })
}

/// None for the published formula, which the page works out itself.
fn activity(position: &Position, measure: &Measure) -> Option<Value> {
    let side = |side: Color| {
        let found = measure.of(position, side);
        let pieces = found.pieces.iter().map(|piece| {
            let (square, role, side) =
                (piece.square.to_usize(), role_name(piece.role), side.to_string());
            json!({"square": square, "role": role, "side": side, "activity": piece.activity})
        });
        json!({"activity": found.activity, "pieces": pieces.collect::<Vec<_>>()})
    };
    let is_published = matches!(measure, Measure::Published(_));
    (!is_published).then(|| json!({"white": side(Color::White), "black": side(Color::Black)}))
}

fn search(line: &Variation) -> Value {
    json!({
        "words": score_in_words(line.white_score()),
        "chances": chances(line.white_score(), line.start.position()),
        "best": line.moves.first().map(|&mv| written(Played::new(&line.start, mv))),
    })
}

fn mark(review: &Review, ply: usize, played: Option<Played>, analyst: &Analyst) -> Option<Value> {
    let (verdict, commentary) = review.judgements[ply.checked_sub(1)?].fault()?;
    let best = &review.lines[ply - 1];
    let line = |start: &Game, moves: &[Played]| {
        let mut game = start.clone();
        let play =
            |played: &Played| (game.play(played.mv), position(&game, Some(*played), analyst)).1;
        moves.iter().map(play).collect::<Vec<_>>()
    };
    let good = analyst.analyser.as_ref()?.good_moves(best);
    let choice = |&mv: &Move| {
        let is_good = good.contains(&mv) && played.is_some_and(|played| played.mv != mv);
        let [standard, chess960] = [CastlingMode::Standard, CastlingMode::Chess960]
            .map(|mode| mv.to_uci(mode).to_string());
        json!([best.start.position().san(mv).to_string(), chess960, standard, is_good])
    };
    Some(json!({
        "name": verdict.name(),
        "glyph": verdict.glyph(),
        "reason": commentary.reason,
        "refutation": line(&review.lines[ply].start, &commentary.refutation),
        "better": line(&best.start, &commentary.better_line),
        "choices": best.start.position().legal_moves().iter().map(choice).collect::<Vec<_>>(),
    }))
}

fn chances(score: i32, position: &Position) -> f64 {
    (expected_score(score, position) * 1e3).round() / 1e3
}

fn written(Played { mv, san, number, by }: Played) -> Value {
    json!({"san": san.to_string(), "number": number, "by": by.to_string(), "squares": numbers(&squares(mv))})
}

/// The squares to mark, of which the first two take an arrow. In Chess960 the king may stay put.
fn squares(mv: Move) -> Vec<Square> {
    let (from, to) = (mv.from(), mv.to());
    match mv.is_castle().then(|| mv.castled_squares()) {
        Some((king, rook)) if king == from => vec![to, rook, from],
        Some((king, rook)) => vec![from, king, to, rook],
        None if mv.is_some() => vec![from, to],
        None => Vec::new(),
    }
}

fn numbers(squares: &[Square]) -> Vec<usize> {
    squares.iter().map(|square| square.to_usize()).collect()
}
