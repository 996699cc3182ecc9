//! A mistake as a puzzle: a position that needs no past, with few solutions and all of them given.

use shakmaty::{CastlingMode, Setup};

use super::*;

/// With more sound moves than this there is nothing to find.
const MOST_SOLUTIONS: usize = 5;
/// A later move is as good as the solution's within this many centipawns and a tenth of the lead.
const AS_GOOD: i32 = 50;
/// From this many plies without a capture or a pawn's move, a search may reach the fifty-move rule.
const NEAR_FIFTY_MOVES: u32 = 70;

/// A position before a mistake, and what should have been played.
pub struct Puzzle {
    /// The position.
    pub start: Game,
    /// What is made of the move of the game.
    pub mistake: Judgement,
    /// It ends with a move of the solver's.
    pub solution: Vec<Step>,
}

/// A move of a solution.
pub struct Step {
    /// The move.
    pub played: Played,
    /// The lines that would do in its place.
    pub others: Vec<Vec<Step>>,
}

impl Question {
    /// Whether so few moves are sound that there is something to find, and it is not too late.
    pub fn is_clear(&self) -> bool {
        let (sound, score) = (self.sound_lines().count(), self.best.score);
        let are_few = sound <= MOST_SOLUTIONS || mate_in_plies(score) == Some(1);
        are_few && 2 * sound <= self.choices.len() && score > -DECIDED
    }

    fn sound_lines(&self) -> impl Iterator<Item = &Variation> {
        self.choices.iter().filter(|choice| choice.verdict.is_none()).map(|choice| &choice.line)
    }
}

impl Analyser {
    /// None unless the move that was played after so many plies is a fault that makes a puzzle.
    pub fn puzzle(&self, review: &Review, ply: usize) -> Option<Puzzle> {
        let (start, mistake) = (&review.lines[ply].start, &review.judgements[ply]);
        mistake.fault()?;
        if !may_rest_on_past(start) {
            return self.puzzle_as_reviewed(review, ply);
        }
        // The solver sees only the board, so the move must be a fault there too.
        let setup = Setup { halfmoves: 0, ..start.to_fen().into_setup() };
        let bare = Game::from_setup(setup, CastlingMode::Chess960).ok()?;
        let review = self.review_game(&bare, &[mistake.played.mv], "*", Comments::Marked, || ());
        self.puzzle_as_reviewed(&review, 0)
    }

    fn puzzle_as_reviewed(&self, review: &Review, ply: usize) -> Option<Puzzle> {
        let question = self.question(review, ply).filter(Question::is_clear)?;
        let (best, first) = (&question.best, question.solution[0]);
        let others = question.sound_lines().filter(|line| line.moves[0] != first.mv);
        let mut solution = vec![Step { played: first, others: others.map(variation).collect() }];
        for (index, pair) in question.solution[1..].chunks_exact(2).enumerate() {
            let rest = best.onward(2 * index + 2)?;
            let Some(others) = self.with(Effort::Look, |prober| equals(&rest, prober)) else {
                break;
            };
            solution.push(Step { played: pair[0], others: Vec::new() });
            solution.push(Step { played: pair[1], others });
        }
        let mistake = review.judgements[ply].clone();
        Some(Puzzle { start: best.start.clone(), mistake, solution })
    }
}

/// Whether a third occurrence or the fifty-move rule is within reach.
fn may_rest_on_past(game: &Game) -> bool {
    let keys = [game.earlier_keys(), &[game.position().key()]].concat();
    u32::from(game.position().halfmoves()) >= NEAR_FIFTY_MOVES
        || (1..keys.len()).any(|index| keys[..index].contains(&keys[index]))
}

/// The other lines that mate as soon as this one, or win as much. None if there are too many.
fn equals(line: &Variation, prober: &Prober) -> Option<Vec<Vec<Step>>> {
    let least = match mate_in_plies(line.score) {
        Some(1) => return Some(other_mates(line)),
        Some(_) => line.score,
        None => {
            let score = prober.among(&line.start, &line.moves[..1])?.score;
            score - AS_GOOD - score.abs() / 10
        }
    };
    let (mut untried, mut found) = (line.start.position().legal_moves(), Vec::new());
    untried.retain(|mv| *mv != line.moves[0]);
    while let Some(other) = prober.among(&line.start, &untried).filter(|one| one.score >= least) {
        untried.retain(|mv| *mv != other.moves[0]);
        found.push(variation(&other));
        if found.len() == MOST_SOLUTIONS {
            return None;
        }
    }
    Some(found)
}

/// A line that mates is shown to its end, and any other by its first move.
fn variation(line: &Variation) -> Vec<Step> {
    let mates = ForcedLine::of(line, 0).is_some_and(|forced| forced.is_mate());
    let length = if mates { line.moves.len() } else { 1 };
    let step = |(index, played)| {
        let last = line.onward(index).filter(|_| index > 0 && index + 1 == length);
        Step { played, others: last.map_or_else(Vec::new, |last| other_mates(&last)) }
    };
    line.played().into_iter().take(length).enumerate().map(step).collect()
}

/// The mates in one besides the first move of this line.
fn other_mates(line: &Variation) -> Vec<Vec<Step>> {
    let position = line.start.position();
    let mut mates = position.legal_moves();
    mates.retain(|mv| *mv != line.moves[0] && position.after(*mv).is_checkmate());
    let step = |mv| Step { played: Played::new(&line.start, mv), others: Vec::new() };
    mates.into_iter().map(|mv| vec![step(mv)]).collect()
}
