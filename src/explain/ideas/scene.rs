//! All that is known of one move, gathered once for the detectors.

use std::cell::OnceCell;

use shakmaty::{Color, Role, Square};

use crate::{
    explain::{features::Placed, lines::Variation, prober::Prober, route},
    position::{Move, Position, geometry::relative_rank},
};

/// A move that gives away this share of a point has some fault, even if it is too small to mark.
const DOUBTFUL: f64 = 0.025;
/// A run of captures is put down to its first move for this many plies.
const LONGEST_EXCHANGE: usize = 6;

pub struct Scene<'a> {
    /// The searched line that starts with the move.
    pub line: &'a Variation,
    pub prober: &'a Prober,
    /// The share of a point that the move gives away.
    pub loss: f64,
    pub mv: Move,
    pub us: Color,
    pub role: Role,
    pub from: Square,
    /// Where the piece ends, which for castling is not where the move points.
    pub to: Square,
    pub before: Position,
    pub after: Position,
    /// After the line's captures on the move's square.
    pub settled: Position,
    /// After the whole run of captures that the move starts, on any square.
    pub aftermath: Position,
    if_we_passed: OnceCell<Option<Variation>>,
    if_they_passed: OnceCell<Option<Variation>>,
}

impl<'a> Scene<'a> {
    /// None for a line that is empty or starts with a pass.
    pub fn new(line: &'a Variation, loss: f64, prober: &'a Prober) -> Option<Scene<'a>> {
        let mv = line.moves.first().copied().filter(|mv| mv.is_some())?;
        let positions = line.positions();
        let captures =
            line.moves.iter().take(LONGEST_EXCHANGE).take_while(|mv| mv.is_capture()).count();
        Some(Scene {
            line,
            prober,
            loss,
            mv,
            us: line.mover(),
            role: positions[0].mover(mv),
            from: mv.from(),
            to: if mv.is_castle() { mv.castled_squares().0 } else { mv.to() },
            before: positions[0],
            after: positions[1],
            settled: positions[line.end_of_exchange(1)],
            aftermath: positions[line.end_of_exchange(captures.max(1))],
            if_we_passed: OnceCell::new(),
            if_they_passed: OnceCell::new(),
        })
    }

    /// The opponent's best line if the mover had passed instead.
    pub fn if_we_passed(&self) -> Option<&Variation> {
        let search = || self.prober.best(&self.line.start.after(&[Move::NONE]));
        self.if_we_passed.get_or_init(|| (!self.before.in_check()).then(search)).as_ref()
    }

    /// The mover's best line if the opponent now passes.
    pub fn if_they_passed(&self) -> Option<&Variation> {
        let search = || self.prober.best(&self.line.start.after(&[self.mv, Move::NONE]));
        self.if_they_passed.get_or_init(|| (!self.after.in_check()).then(search)).as_ref()
    }

    pub fn reply(&self) -> Option<Move> {
        self.line.moves.get(1).copied()
    }

    /// Whether the opponent's best answer takes the piece that moved.
    pub fn is_taken(&self) -> bool {
        self.reply().is_some_and(|reply| reply.is_capture() && reply.victim_square() == self.to)
    }

    /// Whether the piece is there to stay: it is not lost, nor taken in the exchange that it began.
    pub fn stays(&self) -> bool {
        self.before.see_at_least(self.mv, 0) && !(self.mv.is_capture() && self.is_taken())
    }

    pub fn is_doubtful(&self) -> bool {
        self.loss >= DOUBTFUL
    }

    /// Whether it takes the piece that has just captured.
    pub fn is_recapture(&self) -> bool {
        self.line.start.avenged_by(self.us, self.mv).is_some()
    }

    /// Whether it is a pawn's move that takes nothing and does not promote.
    pub fn is_pawn_push(&self) -> bool {
        self.role == Role::Pawn && !self.mv.is_noisy()
    }

    /// Whether it is a move of a knight, bishop, rook or queen.
    pub fn is_piece_move(&self) -> bool {
        !matches!(self.role, Role::Pawn | Role::King)
    }

    pub fn is_king_step(&self) -> bool {
        self.role == Role::King && !self.mv.is_castle()
    }

    /// The piece that moved, on its new square.
    pub fn mover(&self) -> Placed {
        Placed { role: self.role, square: self.to }
    }

    pub fn victim(&self) -> Option<Placed> {
        Some(Placed { role: self.before.victim(self.mv)?, square: self.mv.victim_square() })
    }

    /// A square's rank from the mover's side, from 1.
    pub fn rank(&self, square: Square) -> usize {
        relative_rank(self.us, square) + 1
    }

    /// The activity of the piece on `square`.
    pub fn activity(&self, position: &Position, square: Square) -> f64 {
        route::activity(&self.prober.fitness, position, square)
    }
}
