//! The score and the chances that the client is shown for a line.

use super::{Chances, prepare::PreparedSearch};
use crate::{
    fitness::MAX_SCORE,
    position::Position,
    recognise::{self, Ending},
    search::{Line, MAX_DEPTH, Wdl},
};

impl PreparedSearch {
    /// The line without the contempt in its score. A draw and a proven result have none.
    ///
    /// Evaluations carry the contempt and draws do not. Where the search has mixed the two, the true
    /// score is somewhere between its own and that less the contempt. So the evaluation at the end of
    /// the line is shown instead, as far as it lies in that range and is nearer to level. In a
    /// known draw it is that of the root, since the line may leave the draw only for the contempt.
    pub fn without_contempt(&self, line: &Line) -> Line {
        if self.job.contempt == 0 || line.score == 0 || line.score.abs() > MAX_SCORE {
            return line.clone();
        }
        let root = self.job.game.position();
        let end = match Ending::score(root) {
            Some(known) if known.score == 0 => *root,
            _ => line.moves.iter().fold(*root, |position, &mv| position.after(mv)),
        };
        let at_the_end = root.turn().fold_wb(1, -1) * self.job.fitness.breakdown(&end).score;
        let plain = line.score - self.job.contempt;
        let in_range = at_the_end.clamp(plain.min(line.score), plain.max(line.score));
        Line { score: if in_range.abs() < plain.abs() { in_range } else { plain }, ..line.clone() }
    }

    /// The chances of a line whose score is without contempt.
    pub fn chances(&self, line: &Line) -> Chances {
        if line.score == 0 && self.is_proven_draw(line) {
            return Chances::DRAWN;
        }
        Chances::new(line.score, self.job.game.position())
    }

    /// Whether the rules, a recogniser or the tablebases say that the line's first move draws.
    fn is_proven_draw(&self, line: &Line) -> bool {
        let Some(&mv) = line.moves.first() else { return true };
        let mut game = self.job.game.clone();
        game.play(mv);
        recognise::is_over(&game)
            || recognise::is_certain_draw(game.position())
            || recognise::is_dead(game.position())
            || self.job.root_moves.iter().any(|root| root.mv == mv && root.known_score == Some(0))
            || self.is_drawn_in_the_tables(game.position())
    }

    /// A capture may lead into the tables from a root that is not in them.
    fn is_drawn_in_the_tables(&self, position: &Position) -> bool {
        self.job.tablebase.as_ref().is_some_and(|tables| {
            position.occupied().count() <= tables.max_pieces()
                && position.castling_rooks().is_empty()
                && tables.probe(position, MAX_DEPTH as i32) == Some(Wdl::Draw)
        })
    }
}
