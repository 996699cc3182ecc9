//! A position and the move that led to it, as the page's scripts want them.

use serde_json::{Value, json};
use shakmaty::{Color, Square};

use crate::{
    explain::{
        expected_score,
        facts::{Assessment, heat_map::causes},
        phrases::role_name,
    },
    fitness::activity::{HeatMap, Measure},
    notation::Played,
    position::{Game, Move, Position},
    recognise,
    report::analysis::{Analyst, shares},
};

/// What is shown of any position, in the game or in a line.
pub(super) fn position(game: &Game, played: Option<Played>, analyst: &Analyst) -> Value {
    let position = game.position();
    let assessment = Assessment::of(&analyst.fitness, position);
    let breakdown = &assessment.explanation.breakdown;
    let repetition = recognise::is_over(game).then(|| "threefold repetition".to_owned());
    json!({
        "fen": game.to_fen().to_string(),
        "move": played.map(written),
        "score": breakdown.score,
        "chances": chances(breakdown.score, position),
        "shares": shares(breakdown).map(|cp| cp.round() as i32).collect::<Vec<_>>(),
        "ending": breakdown.criteria.iter().find_map(|row| row.ending),
        "outcome": breakdown.outcome.map(|outcome| outcome.to_string()).or(repetition),
        "facts": facts(&assessment),
        "activity": activity(position, &analyst.measure),
    })
}

/// The differences between the sides and then their worst pieces.
fn facts(assessment: &Assessment) -> Vec<Value> {
    let fact = |side: Color, helps: bool, text: &str, squares: &[Square]| json!({"side": side.to_string(), "helps": helps, "text": text, "squares": numbers(squares)});
    let differences = assessment.differences.iter();
    let differences = differences.map(|one| fact(one.side, one.helps, &one.text, &one.squares));
    let worst_pieces = assessment.worst_pieces.iter().map(|piece| {
        let mut shown = fact(piece.side, false, &piece.text, &[piece.square]);
        shown["route"] = numbers(&piece.route).into();
        shown
    });
    differences.chain(worst_pieces).collect()
}

/// None for the published formula, which the page works out itself.
fn activity(position: &Position, measure: &Measure) -> Option<Value> {
    let side = |side: Color| {
        let (found, maps) = (measure.of(position, side), measure.heat_maps(position, side));
        let pieces = found.pieces.iter().map(|piece| {
            let (square, role, side) =
                (piece.square.to_usize(), role_name(piece.role), side.to_string());
            let mut shown =
                json!({"square": square, "role": role, "side": side, "activity": piece.activity});
            if let Some(HeatMap { targets, .. }) =
                maps.iter().find(|map| map.square == piece.square)
            {
                shown["squares"] = targets.iter().map(|to| to.square.to_usize()).collect();
                shown["cp"] = targets.iter().map(|to| (to.cp * 10.0).round() / 10.0).collect();
                shown["causes"] = targets.first().and_then(|best| causes(best, position)).into();
            }
            shown
        });
        json!({"activity": found.activity, "pieces": pieces.collect::<Vec<_>>()})
    };
    let is_published = matches!(measure, Measure::Published(_));
    (!is_published).then(|| json!({"white": side(Color::White), "black": side(Color::Black)}))
}

pub(super) fn chances(score: i32, position: &Position) -> f64 {
    (expected_score(score, position) * 1e3).round() / 1e3
}

pub(super) fn written(Played { mv, san, number, by }: Played) -> Value {
    json!({"san": san.to_string(), "number": number, "by": by.to_string(), "squares": squares(mv)})
}

/// The squares to mark, of which the first two take an arrow. In Chess960 the king may stay put.
pub(super) fn squares(mv: Move) -> Vec<usize> {
    let (from, to) = (mv.from(), mv.to());
    numbers(&match mv.is_castle().then(|| mv.castled_squares()) {
        Some((king, rook)) if king == from => vec![to, rook, from],
        Some((king, rook)) => vec![from, king, to, rook],
        None if mv.is_some() => vec![from, to],
        None => Vec::new(),
    })
}

pub(super) fn numbers(squares: &[Square]) -> Vec<usize> {
    squares.iter().map(|square| square.to_usize()).collect()
}
