//! The facts in which two quiet positions differ most.

use shakmaty::{Color, Role, Square};

use super::{Variation, numbered};
use crate::{
    explain::facts::{Explanation, Fact},
    fitness::{Fitness, params::Kind},
    notation::Played,
    position::Position,
};

/// A line is followed for this many plies at most, and spelt out in a sentence up to this many.
const LONGEST_LINE: usize = 10;
const LONGEST_QUOTED: usize = 3;

/// A line followed to its quiet position, and what the fitness function sees there.
pub(super) struct Rest {
    /// The moves that lead there.
    pub moves: Vec<Played>,
    position: Position,
    facts: Vec<Fact>,
}

impl Rest {
    /// After at least `shortest` moves, if the line has them.
    pub fn of(line: &Variation, shortest: usize, fitness: &Fitness) -> Rest {
        let found = line.resting_place(shortest..=LONGEST_LINE, fitness);
        Rest::after(
            line,
            found.map_or(line.moves.len().min(LONGEST_LINE), |(length, _)| length),
            fitness,
        )
    }

    pub fn after(line: &Variation, length: usize, fitness: &Fitness) -> Rest {
        let position = line.positions()[length];
        Rest {
            moves: line.played()[..length].to_vec(),
            position,
            facts: Explanation::of(fitness, &position).facts,
        }
    }

    /// The fact that does most for `side` here and not in `other`, and how telling it is.
    pub fn advantage(&self, other: &Rest, side: Color) -> Option<(&Fact, f64)> {
        let for_side = |fact: &Fact| side.fold_wb(fact.cp, -fact.cp);
        let weigh = |fact: &Fact| {
            let subject = fact.squares.first().map(|&square| self.follow(square, other));
            let is_same = |known: &&Fact| {
                (known.kind, known.side, known.squares.first().copied())
                    == (fact.kind, fact.side, subject)
            };
            let there = other.facts.iter().find(is_same);
            let is_news = there.is_none_or(|there| there.text != fact.text);
            (for_side(fact) - there.map_or(0.0, for_side))
                * clarity(fact, &self.position)
                * if is_news { 1.0 } else { 0.3 }
        };
        let favourable = self.facts.iter().filter(|fact| for_side(fact) > 0.0);
        let weighed =
            favourable.map(|fact| (fact, weigh(fact))).filter(|&(_, weight)| weight > 0.0);
        weighed.max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Where the piece on `square` stands in the other position.
    fn follow(&self, square: Square, other: &Rest) -> Square {
        let Some(piece) = self.position.piece_at(square) else { return square };
        let [here, there] = [self, other].map(|rest| rest.position.pieces(piece.color, piece.role));
        let moved = (there & !here).into_iter().min_by_key(|to| to.distance(square));
        moved.filter(|_| !there.contains(square)).unwrap_or(square)
    }

    /// "After 14... Nd4 15. Qd1, White's bishop on b2 is passive."
    pub fn consequence(&self, from: usize, fact: &Fact) -> String {
        let moves = match self.moves.get(from..).unwrap_or_default() {
            [] => "it".to_owned(),
            moves if moves.len() <= LONGEST_QUOTED => numbered(moves),
            moves => format!("{} and what follows", moves[0].label()),
        };
        format!("After {moves}, {}.", in_a_sentence(fact))
    }

    /// "Better is 14. Re1, when White's rook on e1 is on an open file."
    pub fn recommendation(&self, fact: &Fact) -> String {
        match self.moves.len() {
            ..=LONGEST_QUOTED => {
                format!("Better is {}, when {}.", numbered(&self.moves), in_a_sentence(fact))
            }
            _ => format!(
                "Better is {}: a few moves later {}.",
                self.moves[0].label(),
                in_a_sentence(fact)
            ),
        }
    }
}

/// A fact starts with a side's name, or with "The" or "This".
fn in_a_sentence(fact: &Fact) -> String {
    fact.text.strip_prefix("Th").map_or_else(|| fact.text.clone(), |rest| format!("th{rest}"))
}

/// How much of a fact's centipawns a player can learn from. A piece's many small relations add up to
/// much and teach little, a lasting weakness teaches most, and an attack "to no effect" only offsets other terms.
pub(super) fn clarity(fact: &Fact, position: &Position) -> f64 {
    let subject = fact.squares.first().and_then(|&square| position.role_at(square));
    let is_good = (fact.cp > 0.0) == fact.side.is_white();
    match fact.kind {
        None => 1.0,
        Some(Kind::Tempo | Kind::Defence) => 0.0,
        Some(Kind::Attack) if !is_good => 0.0,
        Some(Kind::KingAttack) if is_good => 0.2,
        Some(Kind::Placement) if subject == Some(Role::King) => 1.2,
        Some(Kind::Imbalance | Kind::PawnMoves | Kind::PawnRelations | Kind::KingAndPawns) => 0.3,
        Some(Kind::Attack | Kind::PieceRelations | Kind::PieceAndKings | Kind::Placement) => 0.4,
        Some(Kind::PieceActivity | Kind::Checks | Kind::KingAttack) => 0.8,
        Some(Kind::CastlingLost | Kind::DoubledPawn | Kind::IsolatedPawn | Kind::BackwardPawn) => {
            2.0
        }
        Some(_) => 1.2,
    }
}
