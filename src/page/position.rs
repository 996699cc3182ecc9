//! What is shown of any position without a search: its facts, its score and its pieces' activity.

use serde::Serialize;
use shakmaty::Color;

use super::{
    BySide, Describer, Side,
    moves::{ShownMove, numbers},
    score::chances,
};
use crate::{
    explain::{
        facts::{Assessment, heat_map::causes},
        phrases::role_name,
    },
    fitness::{
        Breakdown, Criterion,
        activity::{HeatMap, Measure, published::PieceActivity},
    },
    notation::{Played, opening::Opening},
    position::{Game, Move, Position},
    recognise::{self, Outcome},
    util::rounding::rounded,
};

/// A position and the move that led to it.
#[derive(Serialize)]
pub struct ShownPosition {
    fen: String,
    #[serde(rename = "move")]
    played: Option<ShownMove>,
    /// The square of a king that is in check.
    #[serde(skip_serializing_if = "Option::is_none")]
    check: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opening: Option<String>,
    /// The static score, and White's chances by it.
    score: i32,
    chances: f64,
    shares: Vec<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<GameEnd>,
    facts: Vec<Fact>,
    /// None for the published formula, which the page works out itself for its sliders.
    #[serde(skip_serializing_if = "Option::is_none")]
    activity: Option<BySide<SideActivity>>,
}

#[derive(Serialize)]
struct GameEnd {
    cause: String,
    /// As in the `Result` tag.
    result: &'static str,
}

/// A difference between the sides, or a side's worst piece with its way to a better square.
#[derive(Serialize)]
struct Fact {
    side: Side,
    helps: bool,
    text: String,
    squares: Vec<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    route: Vec<usize>,
}

#[derive(Serialize)]
struct SideActivity {
    activity: f64,
    pieces: Vec<ActivePiece>,
}

#[derive(Serialize)]
struct ActivePiece {
    square: usize,
    role: &'static str,
    side: Side,
    activity: f64,
    #[serde(flatten)]
    targets: Option<Targets>,
}

/// A piece's squares, the best first, with their centipawns and a sentence on what makes them.
#[derive(Serialize)]
struct Targets {
    squares: Vec<usize>,
    cp: Vec<f64>,
    causes: Option<String>,
}

impl Describer<'_> {
    /// `played` is the move that led to the position.
    pub fn position(self, game: &Game, played: Option<Played>) -> ShownPosition {
        let position = game.position();
        let assessment = Assessment::of(self.fitness, position);
        let breakdown = &assessment.explanation.breakdown;
        let is_published = matches!(self.measure, Measure::Published(_));
        ShownPosition {
            fen: game.to_fen().to_string(),
            played: played.map(ShownMove::from),
            check: position.in_check().then(|| position.king(position.turn()).to_usize()),
            opening: Opening::of(position).map(|opening| opening.to_string()),
            score: breakdown.score,
            chances: chances(breakdown.score, position),
            shares: shares(breakdown).map(|cp| cp.round() as i32).collect(),
            ending: breakdown.criteria.iter().find_map(|row| row.ending),
            outcome: game_end(game, breakdown.outcome),
            facts: facts(&assessment),
            activity: (!is_published).then(|| BySide::of(|side| self.activity(position, side))),
        }
    }

    /// The position after each of these moves.
    pub fn line(self, start: &Game, moves: impl IntoIterator<Item = Move>) -> Vec<ShownPosition> {
        let mut game = start.clone();
        let play = |mv| {
            let played = Played::new(&game, mv);
            game.play(mv);
            self.position(&game, Some(played))
        };
        moves.into_iter().map(play).collect()
    }

    fn activity(self, position: &Position, side: Color) -> SideActivity {
        let (found, maps) =
            (self.measure.of(position, side), self.measure.heat_maps(position, side));
        let targets = |HeatMap { targets, .. }: &HeatMap| Targets {
            squares: targets.iter().map(|to| to.square.to_usize()).collect(),
            cp: targets.iter().map(|to| (to.cp * 10.0).round() / 10.0).collect(),
            causes: targets.first().and_then(|best| causes(best, position)),
        };
        let piece = |&PieceActivity { square, role, activity }| ActivePiece {
            square: square.to_usize(),
            role: role_name(role),
            side: side.into(),
            activity,
            targets: maps.iter().find(|map| map.square == square).map(targets),
        };
        SideActivity { activity: found.activity, pieces: found.pieces.iter().map(piece).collect() }
    }
}

fn game_end(game: &Game, outcome: Option<Outcome>) -> Option<GameEnd> {
    let repetition = || recognise::is_over(game).then(|| "threefold repetition".to_owned());
    let result = match outcome {
        Some(Outcome::Checkmate) => game.position().turn().fold_wb("0-1", "1-0"),
        _ => "1/2-1/2",
    };
    Some(GameEnd { cause: outcome.map(|outcome| outcome.to_string()).or_else(repetition)?, result })
}

fn facts(Assessment { differences, worst_pieces, .. }: &Assessment) -> Vec<Fact> {
    let differences = differences.iter().map(|difference| Fact {
        side: difference.side.into(),
        helps: difference.helps,
        text: difference.text.clone(),
        squares: numbers(&difference.squares),
        route: Vec::new(),
    });
    let worst_pieces = worst_pieces.iter().map(|piece| Fact {
        side: piece.side.into(),
        helps: false,
        text: piece.text.clone(),
        squares: numbers(&[piece.square]),
        route: numbers(&piece.route),
    });
    differences.chain(worst_pieces).collect()
}

/// The names of a score's shares: each criterion, and the known ending that can replace them.
pub fn share_names() -> impl Iterator<Item = &'static str> {
    Criterion::ALL.into_iter().map(Criterion::name).chain(["ending"])
}

/// Centipawns for each of [`share_names`].
pub fn shares(breakdown: &Breakdown) -> impl Iterator<Item = f64> {
    let row = |name| breakdown.criteria.iter().find(|row| row.name == name);
    share_names().map(move |name| row(name).map_or(0.0, |row| rounded(row.cp)))
}
