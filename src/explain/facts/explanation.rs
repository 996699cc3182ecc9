//! Gathers the terms of a position into facts.

use super::*;

/// A breakdown, with the facts behind it.
#[derive(Clone, Debug, Serialize)]
pub struct Explanation {
    /// The score and the criteria.
    #[serde(flatten)]
    pub breakdown: Breakdown,
    /// The largest first. None when the game is over.
    pub facts: Vec<Fact>,
    /// In the order of the squares. None when the game is over or the ending is known.
    #[serde(rename = "men")]
    pub pieces: Vec<Worth>,
}

/// One thing that the fitness function saw.
#[derive(Clone, Debug, Serialize)]
pub struct Fact {
    /// The name of the criterion that it counts for.
    pub criterion: &'static str,
    /// A stable word for its kind.
    pub name: &'static str,
    /// That kind, or None for a known ending.
    #[serde(skip)]
    pub kind: Option<Kind>,
    /// Whose feature it is.
    #[serde(serialize_with = "as_text")]
    pub side: Color,
    /// The pieces or squares that it is about, the main one first.
    #[serde(serialize_with = "as_texts")]
    pub squares: Vec<Square>,
    /// From White's side.
    pub cp: f64,
    /// What it is, in words.
    pub text: String,
}

/// What a piece is worth where it stands: its value, and the facts that are chiefly about it.
#[derive(Clone, Debug, Serialize)]
pub struct Worth {
    /// Where it stands.
    #[serde(serialize_with = "as_text")]
    pub square: Square,
    /// Whose it is.
    #[serde(serialize_with = "as_text")]
    pub side: Color,
    /// What it is.
    #[serde(serialize_with = "as_name")]
    pub role: Role,
    /// To its own side. A king has no value, only facts.
    pub cp: f64,
    /// The part of that which it owes to where it stands.
    #[serde(skip)]
    pub placed: f64,
}

impl Explanation {
    /// The position's score, down to each fact and each piece.
    pub fn of(fitness: &Fitness, position: &Position) -> Explanation {
        let (breakdown, trace) = fitness.traced_breakdown(position);
        let (facts, pieces) = match (&breakdown.criteria[..], trace) {
            (_, Some(trace)) => facts_and_pieces(position, &trace),
            (&[Share { name, ending: Some(ending), cp, .. }], None) => {
                (vec![known_ending(position, name, ending, cp)], Vec::new())
            }
            _ => Default::default(),
        };
        Explanation { breakdown, facts, pieces }
    }
}

fn facts_and_pieces(position: &Position, trace: &Trace) -> (Vec<Fact>, Vec<Worth>) {
    let (groups, by_square) = (groups(&trace.items), by_square(&trace.items));
    let worth = |square: Square| {
        let (role, side) = position.piece_at(square).map(|piece| (piece.role, piece.color))?;
        let facts = by_square[square.to_usize()];
        let placed = side.fold_wb(facts, -facts);
        let cp = tidy(trace.piece_value(role) + placed);
        Some(Worth { square, side, role, cp, placed })
    };
    let fact = |group: &Group| Fact {
        criterion: group.kind.criterion().name(),
        name: group.kind.name(),
        kind: Some(group.kind),
        side: group.side,
        squares: group.squares(),
        cp: group.cp,
        text: sentences::describe(group, position),
    };
    (groups.iter().map(fact).collect(), Square::ALL.into_iter().filter_map(worth).collect())
}

fn known_ending(position: &Position, name: &'static str, ending: &str, cp: f64) -> Fact {
    let side = if cp == 0.0 { position.turn() } else { Color::from_white(cp > 0.0) };
    let text = format!("This is a known ending: {ending}");
    Fact { criterion: name, name: "known_ending", kind: None, side, squares: Vec::new(), cp, text }
}

/// The centipawns of the items that are about the piece on each square.
fn by_square(items: &[Item]) -> [f64; 64] {
    let mut sums = [0.0; 64];
    for item in items.iter().filter(|item| item.table.kind.scope() == Scope::Each) {
        item.about.subject.into_iter().for_each(|piece| sums[piece.to_usize()] += item.cp);
    }
    sums
}

fn as_name<S: Serializer>(role: &Role, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(role_name(*role))
}
