//! All that is known of one move of a searched line.

use std::cell::OnceCell;

use super::*;

/// A move that gives away this share of a point has some fault, even if it is too small to mark.
const DOUBTFUL: f64 = 0.025;
const MOST_SQUARES: usize = 4;

pub struct Scene<'a> {
    /// From the move on.
    pub line: Variation,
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
    source: Source,
    earlier: Vec<Move>,
    passes: [OnceCell<Option<Variation>>; 2],
}

impl<'a> Scene<'a> {
    /// None where the line has no such move, or a pass.
    pub fn at(whole: &Variation, ply: usize, source: Source, prober: &'a Prober) -> Option<Self> {
        let line = whole.onward(ply).filter(|line| line.moves[0].is_some())?;
        let (mv, before) = (line.moves[0], *line.start.position());
        Some(Scene {
            prober,
            loss: 0.0,
            mv,
            us: before.turn(),
            role: before.mover(mv),
            from: mv.from(),
            to: if mv.is_castle() { mv.castled_squares().0 } else { mv.to() },
            before,
            after: before.after(mv),
            settled: *line.start.after(&line.moves[..line.end_of_exchange(1)]).position(),
            line,
            source,
            earlier: whole.moves[..ply].to_vec(),
            passes: Default::default(),
        })
    }

    /// A plain claim, which the move and the exchange on its square prove.
    pub fn claim(&self, point: Point, about: impl IntoIterator<Item = Square>) -> Claim {
        let mut seen = Bitboard::EMPTY;
        let about = about.into_iter().chain([self.to]).filter(|&square| seen.insert(square));
        let shown = if self.mv.is_capture() { self.line.end_of_exchange(1) } else { 1 };
        Claim {
            point,
            source: self.source,
            played: Played::new(&self.line.start, self.mv),
            ply: self.earlier.len(),
            line: [&self.earlier, &self.line.moves[..shown]].concat(),
            squares: about.take(MOST_SQUARES).collect(),
            evidence: Evidence::Plain,
            score: self.line.score,
        }
    }

    /// The same, about the two squares of the move.
    pub fn of_move(&self, point: Point) -> Claim {
        self.claim(point, [self.to, self.from])
    }

    /// The first so many moves of the line.
    pub fn first(&self, plies: usize) -> impl Iterator<Item = Move> + Clone {
        self.line.moves.iter().copied().take(plies)
    }

    pub fn game_after(&self, moves: &[Move]) -> Game {
        self.line.start.after(moves)
    }

    /// The opponent's best line if the mover had passed instead.
    pub fn if_we_passed(&self) -> Option<&Variation> {
        let search = || self.prober.best(&self.game_after(&[Move::NONE]));
        self.passes[0].get_or_init(|| (!self.before.in_check()).then(search)).as_ref()
    }

    /// The mover's best line if the opponent now passes.
    pub fn if_they_passed(&self) -> Option<&Variation> {
        let search = || self.prober.best(&self.game_after(&[self.mv, Move::NONE]));
        self.passes[1].get_or_init(|| (!self.after.in_check()).then(search)).as_ref()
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
        let is_safe = self.before.see_at_least(self.mv, 0);
        match self.is_taken() {
            true => !self.mv.is_capture() && (is_safe || self.profit() >= 0),
            false => is_safe || self.reply().is_some(),
        }
    }

    /// The pawns' worth that the exchange on its square wins, counted from before a capture that it answers.
    pub fn profit(&self) -> i32 {
        let owed = self.line.start.avenged_by(self.us, self.mv).map_or(0, points);
        lead(&self.settled, self.us) - lead(&self.before, self.us) - owed
    }

    pub fn is_doubtful(&self) -> bool {
        self.loss >= DOUBTFUL
    }

    /// Whether it takes the piece that has just captured.
    pub fn is_recapture(&self) -> bool {
        self.line.start.avenged_by(self.us, self.mv).is_some()
    }

    /// What its line wins, unless that is only taken back.
    pub fn won(&self) -> Option<ForcedLine> {
        ForcedLine::of(&self.line, 0).filter(|won| !won.is_regain())
    }

    /// Whether the king was in check, or the piece that moved was attacked.
    pub fn had_to_act(&self) -> bool {
        self.before.in_check() || self.before.is_en_prise(self.from)
    }

    /// Whether it neither takes, promotes nor castles.
    pub fn is_quiet(&self) -> bool {
        !self.mv.is_noisy() && !self.mv.is_castle()
    }

    /// Whether it is a pawn's move that takes nothing and does not promote.
    pub fn is_pawn_push(&self) -> bool {
        self.role == Role::Pawn && !self.mv.is_noisy()
    }

    /// Whether it is a move of a knight, bishop, rook or queen.
    pub fn is_piece_move(&self) -> bool {
        !matches!(self.role, Role::Pawn | Role::King)
    }

    /// The enemy's pawns after the move.
    pub fn their_pawns(&self) -> Bitboard {
        self.after.pieces(!self.us, Role::Pawn)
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

    /// The squares that the mover's pieces left, and those that they came to. Castling has two of each.
    pub fn shift(&self) -> [Bitboard; 2] {
        let [were, are] = [&self.before, &self.after].map(|position| position.by_color(self.us));
        [were & !are, are & !were]
    }

    /// A square's rank from the mover's side, from 1.
    pub fn rank(&self, square: Square) -> usize {
        relative_rank(self.us, square) + 1
    }
}
