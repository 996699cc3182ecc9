//! A searched line, and what can be read off it.

use std::ops::RangeInclusive;

use shakmaty::{Color, Role};

use super::expected_score;
use crate::{
    explain::phrases::side_name,
    fitness::Fitness,
    notation::Played,
    position::{Game, Move, Position},
    recognise,
    search::{mate_in_moves, nearer_by},
};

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
    pub(super) fn with_plain_promotions(mut self) -> Variation {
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
    pub(super) fn or_claimed_draw(self) -> Variation {
        let is_drawn = recognise::is_over(&self.start) && !self.start.position().is_checkmate();
        if is_drawn { Variation { moves: Vec::new(), score: 0, ..self } } else { self }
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

    /// Whether the position after so many moves is outside any exchange or check.
    pub(super) fn is_quiet(&self, position: &Position, length: usize) -> bool {
        let wins_material = |mv: &Move| mv.is_noisy() && position.see_at_least(*mv, 1);
        !position.in_check()
            && match self.moves.get(length) {
                Some(next) => !next.is_noisy(),
                None => !position.legal_moves().iter().any(wins_material),
            }
    }

    /// The first quiet position among these lengths whose static score agrees with the search, or
    /// else the one that comes closest: its length, and by how much it is out.
    pub(super) fn resting_place(
        &self,
        lengths: RangeInclusive<usize>,
        fitness: &Fitness,
    ) -> Option<(usize, i32)> {
        let positions = self.positions().into_iter().enumerate();
        positions
            .filter(|(length, position)| {
                lengths.contains(length) && self.is_quiet(position, *length)
            })
            .map(|(length, position)| {
                (length, (fitness.breakdown(&position).score - self.white_score()).abs())
            })
            .min_by_key(|&(_, error)| error.max(AGREEMENT))
    }
}

/// Moves as a book prints them: `12... Qxd5 13. Nc3 Qa5`.
pub fn numbered(line: &[Played]) -> String {
    let word = |(index, played): (usize, &Played)| match index == 0 || played.by.is_white() {
        true => played.label(),
        false => played.san.to_string(),
    };
    line.iter().enumerate().map(word).collect::<Vec<_>>().join(" ")
}

/// A score from White's side: `+0.95`, or `mate in 3 for Black`.
pub fn score_in_words(score: i32) -> String {
    match mate_in_moves(score) {
        None if score == 0 => "0.00".to_owned(),
        None => format!("{:+.2}", f64::from(score) / 100.0),
        Some(0) => "checkmate".to_owned(),
        Some(moves) => {
            format!("mate in {} for {}", moves.abs(), side_name(Color::from_white(moves > 0)))
        }
    }
}
