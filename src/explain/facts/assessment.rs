//! The few things that people are told of a position, in the place of all its facts.

use super::*;

/// An explanation, with a coach's summary of it.
#[derive(Clone, Debug, Serialize)]
pub struct Assessment {
    /// The score, the criteria and all the facts.
    #[serde(flatten)]
    pub explanation: Explanation,
    /// Five at most, the most telling first.
    #[serde(rename = "assessment")]
    pub differences: Vec<StatedDifference>,
    /// White's and then Black's, for each side that has a badly placed piece.
    pub worst_pieces: Vec<StatedWorstPiece>,
}

/// Something that one side has and the other has not.
#[derive(Clone, Debug, Serialize)]
pub struct StatedDifference {
    /// A stable word for its kind.
    pub name: &'static str,
    /// Whose it is.
    #[serde(serialize_with = "as_text")]
    pub side: Color,
    /// Whether it is good for that side.
    pub helps: bool,
    /// The pieces or squares that it is about.
    #[serde(serialize_with = "as_texts")]
    pub squares: Vec<Square>,
    /// A sentence.
    pub text: String,
}

/// The piece that a side would most want to improve.
#[derive(Clone, Debug, Serialize)]
pub struct StatedWorstPiece {
    /// Whose it is.
    #[serde(serialize_with = "as_text")]
    pub side: Color,
    /// What it is.
    pub role: &'static str,
    /// Where it stands.
    #[serde(serialize_with = "as_text")]
    pub square: Square,
    /// The way to a better square, if there is one.
    #[serde(serialize_with = "as_texts")]
    pub route: Vec<Square>,
    /// The reason and the remedy.
    pub text: String,
}

impl Assessment {
    /// A finished game and a known ending have nothing to assess.
    pub fn of(fitness: &Fitness, position: &Position) -> Assessment {
        let explanation = Explanation::of(fitness, position);
        if explanation.pieces.is_empty() {
            return Assessment { explanation, differences: Vec::new(), worst_pieces: Vec::new() };
        }
        let piece_on = |square| explanation.pieces.iter().find(|piece| piece.square == square);
        let placed = |square| piece_on(square).map_or(0.0, |piece| piece.placed);
        let activities =
            || explanation.facts.iter().filter(|fact| fact.kind == Some(Kind::PieceActivity));
        let activity = |square| {
            let own = activities().filter(|fact| fact.squares.first() == Some(&square));
            own.map(|fact| fact.side.fold_wb(fact.cp, -fact.cp)).sum()
        };
        let difference = |difference: Difference| StatedDifference {
            name: difference.name,
            side: difference.side,
            helps: difference.feature.is_good(),
            squares: difference.squares.into_iter().collect(),
            text: words::difference(&difference, position),
        };
        let worst_piece = |side| {
            let worst = WorstPiece::of(fitness, position, side, activity)?;
            let (role, square, text) =
                (role_name(worst.piece.role), worst.piece.square, words::worst_piece(&worst));
            Some(StatedWorstPiece { side, role, square, route: worst.route, text })
        };
        let found = differences(position, placed, activities().map(|fact| fact.cp).sum());
        Assessment {
            differences: found.into_iter().map(difference).collect(),
            worst_pieces: Color::ALL.into_iter().filter_map(worst_piece).collect(),
            explanation,
        }
    }
}
