//! A searched line, and what can be read off it.

use super::*;

/// A static score this close to the search's agrees with it.
const AGREEMENT: i32 = 30;

/// The play that a search expects from a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// Where it starts.
    pub start: Game,
    /// Legal moves; the first may be a pass.
    pub moves: Vec<Move>,
    /// For the side to move at the start.
    pub score: i32,
}

impl Variation {
    /// The line that starts with `mv`, and goes on with the opponent's best `reply`.
    pub fn through(start: &Game, mv: Move, reply: &Variation) -> Variation {
        let moves = [&[mv], &reply.moves[..]].concat();
        Variation { start: start.clone(), moves, score: nearer_by(-reply.score, -1) }
    }

    /// A pawn that is taken at once may become anything, and a player expects a queen.
    pub fn with_plain_promotions(mut self) -> Variation {
        for (index, position) in self.positions().iter().enumerate() {
            if let [mv, reply, ..] = self.moves[index..]
                && mv.promotion().is_some()
                && reply.to() == mv.to()
            {
                let queening =
                    Move::new(mv.from(), mv.to(), mv.is_capture()).promoting(Role::Queen);
                if position.after(queening).is_legal(reply) {
                    self.moves[index] = queening;
                }
            }
        }
        self
    }

    /// This line, or a draw if the position is a third occurrence or the fiftieth move has passed.
    pub fn or_claimed_draw(self) -> Variation {
        let is_drawn = recognise::is_over(&self.start) && !self.start.position().is_checkmate();
        if is_drawn { self.drawn() } else { self }
    }

    /// A draw in the position where this line starts.
    pub fn drawn(self) -> Variation {
        Variation { moves: Vec::new(), score: 0, ..self }
    }

    /// The share of a point that the first mover can expect.
    pub fn expected(&self) -> f64 {
        expected_score(self.score, self.start.position())
    }

    /// The side that moves first.
    pub fn mover(&self) -> Color {
        self.start.position().turn()
    }

    /// The score from White's side.
    pub fn white_score(&self) -> i32 {
        self.mover().fold_wb(self.score, -self.score)
    }

    /// The moves to a forced mate: negative if White is mated, and 0 once it is on the board.
    pub fn white_mate(&self) -> Option<i32> {
        mate_in_moves(self.white_score())
    }

    /// The start, and the position after each move.
    pub fn positions(&self) -> Vec<Position> {
        let mut game = self.start.clone();
        let later = self.moves.iter().map(|&mv| {
            game.play(mv);
            *game.position()
        });
        [*self.start.position()].into_iter().chain(later).collect()
    }

    /// The moves in notation.
    pub fn played(&self) -> Vec<Played> {
        let mut game = self.start.clone();
        let play = |&mv: &Move| (Played::new(&game, mv), game.play(mv)).0;
        self.moves.iter().map(play).collect()
    }

    /// The moves of one side: every second one, from this index on.
    pub fn every_other(&self, first: usize) -> impl Iterator<Item = Move> + Clone {
        self.moves.iter().copied().skip(first).step_by(2)
    }

    /// The line from the move with this index on, as the side that makes it sees it.
    pub fn onward(&self, ply: usize) -> Option<Variation> {
        let (played, moves) = (ply < self.moves.len()).then(|| self.moves.split_at(ply))?;
        let score = nearer_by(self.score, ply as i32) * if ply.is_multiple_of(2) { 1 } else { -1 };
        Some(Variation { start: self.start.after(played), moves: moves.to_vec(), score })
    }

    /// The length of the line once the captures on the square of its move `length` are over.
    pub fn end_of_exchange(&self, length: usize) -> usize {
        let square = self.moves[length - 1].to();
        let is_there = |mv: &&Move| mv.is_capture() && mv.to() == square;
        length + self.moves[length..].iter().take_while(is_there).count()
    }

    /// Whether the move with this index offers a piece that was in no danger.
    pub fn gives_away(&self, ply: usize) -> bool {
        let (at, mv) = (self.positions()[ply], self.moves[ply]);
        let was_safe = at.mover(mv) != Role::Pawn && !at.is_en_prise(mv.from());
        was_safe && !at.in_check() && !at.see_at_least(mv, 0)
    }

    /// How many pawns' worth `side` has gained at the last quiet position.
    pub fn gain_when_quiet(&self, side: Color) -> i32 {
        let positions = self.positions();
        let quiet = (0..positions.len()).rfind(|&length| self.is_quiet(&positions[length], length));
        quiet.map_or(0, |length| lead(&positions[length], side) - lead(&positions[0], side))
    }

    /// Whether the position after so many moves is outside any exchange or check.
    pub fn is_quiet(&self, position: &Position, length: usize) -> bool {
        let wins_material = |mv: &Move| mv.is_noisy() && position.see_at_least(*mv, 1);
        !position.in_check()
            && match self.moves.get(length) {
                Some(next) => !next.is_noisy(),
                None => !position.legal_moves().iter().any(wins_material),
            }
    }

    /// The first quiet position among these lengths whose static score agrees with the search, or
    /// else the one that comes closest: its length, and by how much it is out.
    pub fn quiet_leaf(
        &self,
        lengths: RangeInclusive<usize>,
        fitness: &Fitness,
    ) -> Option<(usize, i32)> {
        let positions = self.positions();
        let is_quiet = |&at: &usize| positions.get(at).is_some_and(|one| self.is_quiet(one, at));
        let leaf = |at| (at, (fitness.breakdown(&positions[at]).score - self.white_score()).abs());
        lengths.filter(is_quiet).map(leaf).min_by_key(|&(_, error)| error.max(AGREEMENT))
    }
}
