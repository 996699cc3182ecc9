//! What the evaluation sees at the quiet ends of the played line and the best one.

use shakmaty::{ByRole, Color, Role};

use super::{
    idea::{CLEAR, FAIR, Idea},
    point::Point,
};
use crate::{
    explain::{
        features::{Placed, has_queen, passed_pawns, pieces_bearing_on_king},
        lines::{Variation, without_minor_trades},
    },
    fitness::{Breakdown, Criterion, Fitness},
    notation::Played,
    position::{Position, geometry::relative_rank, points},
};

/// A line is followed for this many plies at most.
const LONGEST_LINE: usize = 10;
/// A criterion decides between two lines when they differ in it by this many centipawns.
const DECISIVE: f64 = 60.0;

/// The first quiet position of a line whose static score agrees with the search.
pub struct Leaf {
    /// The plies that lead to it.
    pub length: usize,
    pub position: Position,
    breakdown: Breakdown,
}

/// What a side has at the end of a line, beyond material.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Attack,
    PassedPawn,
    Position,
}

impl Leaf {
    /// After at least `shortest` plies, if the line has them.
    pub fn of(line: &Variation, shortest: usize, fitness: &Fitness) -> Leaf {
        let found = line.quiet_leaf(shortest..=LONGEST_LINE, fitness).map(|(length, _)| length);
        let length = found.unwrap_or(line.moves.len().min(LONGEST_LINE));
        let position = line.positions()[length];
        Leaf { length, position, breakdown: fitness.breakdown(&position) }
    }

    /// The centipawns that `side` has here in a criterion.
    pub fn share(&self, side: Color, criterion: Criterion) -> f64 {
        let row = self.breakdown.criteria.iter().find(|row| row.name == criterion.name());
        row.map_or(0.0, |row| side.fold_wb(row.cp, -row.cp))
    }

    /// How many more it has than at the `other` leaf.
    pub fn surplus(&self, other: &Leaf, side: Color, criterion: Criterion) -> f64 {
        self.share(side, criterion) - other.share(side, criterion)
    }

    /// What `side` has here and not at the `other` leaf.
    pub fn edge(&self, other: &Leaf, side: Color) -> Edge {
        // A side that is only less badly off than in the other line has no edge.
        let decides = |criterion| {
            self.surplus(other, side, criterion).min(self.share(side, criterion)) >= DECISIVE
        };
        let attackers = pieces_bearing_on_king(&self.position, side, !side);
        let has_attack = attackers.more_than_one() && has_queen(&self.position, side);
        if has_attack && decides(Criterion::KingSafety) {
            Edge::Attack
        } else if self.foremost_passer(side).is_some() && decides(Criterion::PassedPawns) {
            Edge::PassedPawn
        } else {
            Edge::Position
        }
    }

    /// The harm that comes to `side` only later in this line, and not in the `best` one.
    pub fn later_harm(&self, best: &Leaf, side: Color, start: &Position) -> Option<Idea> {
        match self.edge(best, !side) {
            Edge::Attack => Some(Point::ComesUnderAttack(!side).idea(FAIR, [start.king(side)])),
            Edge::PassedPawn => {
                let pawn = self.foremost_passer(!side)?;
                let mut old = passed_pawns(start, !side).into_iter();
                let known = old.find(|old| old.file() == pawn.file());
                let point = if known.is_some() { Point::LetsPasserRun } else { Point::GivesPasser };
                (known != Some(pawn))
                    .then(|| point(!side, pawn.file()).idea(CLEAR, known.into_iter().chain([pawn])))
            }
            Edge::Position => None,
        }
    }

    /// The material that the mover of `line`, which ends here, has gained beyond a piece that it is
    /// `owed`, and its worth in pawns. None if a pawn has promoted.
    pub fn material_gained(
        &self,
        line: &Variation,
        owed: Option<Role>,
    ) -> Option<(ByRole<i32>, i32)> {
        let (side, moves) = (line.mover(), &line.moves[..self.length]);

        let surplus = |at: &Position, role| at.material().surplus(side, role);
        let gained = ByRole::new_with(|role| {
            surplus(&self.position, role)
                - surplus(line.start.position(), role)
                - i32::from(owed == Some(role))
        });
        let worth = Role::ALL.into_iter().map(|role| points(role) * gained.get(role)).sum();
        moves
            .iter()
            .all(|mv| mv.promotion().is_none())
            .then(|| (without_minor_trades(gained), worth))
    }

    /// The last capture on the way here, other than a recapture, by the side whose first move has the
    /// index `first`, with its victim. None if it takes a pawn that was pushed on the way, for that one was offered.
    pub fn last_prize(&self, line: &Variation, first: usize) -> Option<(Played, Placed)> {
        let (moves, positions) = (&line.moves[..self.length], line.positions());
        let captures = || (first..moves.len()).step_by(2).filter(|&at| moves[at].is_capture());
        let is_fresh = |&at: &usize| at == 0 || !moves[at].recaptures(moves[at - 1]);
        let prize = captures().rfind(is_fresh).or(captures().next())?;
        let is_push =
            |at: usize| positions[at].mover(moves[at]) == Role::Pawn && !moves[at].is_capture();
        let is_offered = (first + 1..prize)
            .step_by(2)
            .any(|at| is_push(at) && moves[at].to() == moves[prize].to());
        let victim = Placed::on(&positions[prize], moves[prize].victim_square());
        (!is_offered).then(|| (line.played()[prize], victim))
    }

    fn foremost_passer(&self, side: Color) -> Option<shakmaty::Square> {
        let passers = passed_pawns(&self.position, side).into_iter();
        passers
            .max_by_key(|&pawn| relative_rank(side, pawn))
            .filter(|&pawn| relative_rank(side, pawn) >= 3)
    }
}
