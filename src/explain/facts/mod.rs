//! What the fitness function sees and where, in a player's words.
//!
//! A fact gathers the terms that only make sense together. Facts add up to the criteria, as the
//! criteria add up to the score.

mod display;
mod sentences;
#[cfg(test)]
mod tests;

use std::fmt::Display;

use serde::{Serialize, Serializer};
use shakmaty::{Bitboard, Color, Role, Square};

use super::phrases;
use crate::{
    fitness::{
        Breakdown, Fitness,
        params::{Kind, Scope},
        trace::{Item, Share, Trace, tidy},
    },
    position::Position,
};

/// A fact names the squares of this many of its terms, and this many squares at most.
const LEADING_TERMS: usize = 3;
const MOST_SQUARES: usize = 8;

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

/// What a piece is worth where it stands: its value, the facts that are chiefly about it, and its
/// part in other pieces' relations.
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

/// The terms of one fact.
struct Group {
    kind: Kind,
    side: Color,
    subject: Option<Square>,
    /// From White's side.
    cp: f64,
    /// Those that do most toward its sum come first.
    items: Vec<Item>,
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
    for run in items.chunk_by(|one, next| one.table.first == next.table.first) {
        let (is_own, is_shared) =
            (run[0].table.kind.scope() == Scope::Each, run[0].table.is_of_pairs());
        for item in run {
            let partners = if is_shared { item.about.others } else { Bitboard::EMPTY };
            let pieces = partners | Bitboard::from_iter(item.about.subject.filter(|_| is_own));
            pieces.into_iter().for_each(|piece| sums[piece.to_usize()] += item.cp);
        }
    }
    sums
}

/// The largest first, and none that comes to 0.
fn groups(items: &[Item]) -> Vec<Group> {
    let mut gathered = Vec::<(_, Vec<Item>)>::new();
    for item in items {
        let (kind, subject) = (item.table.kind, item.about.subject);
        let key = match kind.scope() {
            Scope::Each => (kind, Some(item.side), subject),
            Scope::Side => (kind, Some(item.side), None),
            Scope::Balance => (kind, None, None),
        };
        match gathered.iter_mut().rfind(|(known, _)| *known == key) {
            Some((_, items)) => items.push(*item),
            None => gathered.push((key, vec![*item])),
        }
    }
    let group = |((kind, side, subject), mut items): ((_, Option<Color>, _), Vec<Item>)| {
        let cp = tidy(items.iter().map(|item| item.cp).sum());
        items.sort_by(|a, b| (b.cp * cp).total_cmp(&(a.cp * cp)));
        Group { kind, side: side.unwrap_or(Color::from_white(cp > 0.0)), subject, cp, items }
    };
    let mut groups: Vec<_> =
        gathered.into_iter().map(group).filter(|group| group.cp != 0.0).collect();
    groups.sort_by(|a, b| b.cp.abs().total_cmp(&a.cp.abs()));
    groups
}

impl Group {
    /// Whether it counts for its side.
    fn is_good(&self) -> bool {
        (self.cp > 0.0) == self.side.is_white()
    }

    /// The items that do most toward its sum.
    fn leading(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().take(LEADING_TERMS).filter(|item| item.cp * self.cp > 0.0)
    }

    /// The larger item of the term that does most toward its sum, once both sides' are set against
    /// each other.
    fn chief_of_both_sides(&self) -> &Item {
        let rank = |item: &Item| {
            let alike = self.items.iter().filter(|other| other.term == item.term);
            (alike.map(|other| other.cp * self.cp).sum::<f64>(), item.cp.abs())
        };
        let larger = |a: &&Item, b: &&Item| rank(a).partial_cmp(&rank(b)).expect("no sum is NaN");
        self.items.iter().max_by(larger).expect("a group has items")
    }

    fn squares(&self) -> Vec<Square> {
        let named =
            self.leading().flat_map(|item| item.about.subject.into_iter().chain(item.about.others));
        let mut squares = Vec::from_iter(self.subject);
        for square in named {
            if !squares.contains(&square) && squares.len() < MOST_SQUARES {
                squares.push(square);
            }
        }
        squares
    }
}

fn as_text<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

fn as_texts<S: Serializer>(squares: &[Square], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(squares.iter().map(Square::to_string))
}

fn as_name<S: Serializer>(role: &Role, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(phrases::role_name(*role))
}
