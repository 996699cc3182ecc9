//! The best few moves of a position, each with its idea.

use super::*;

/// One of the best moves.
pub struct Candidate {
    /// The line that starts with it.
    pub line: Variation,
    /// Set where it is a fault beside the best move.
    pub verdict: Option<Verdict>,
    /// What it does, or what is wrong with it.
    pub commentary: Commentary,
}

impl Analyser {
    /// At most `count` moves, the best first.
    pub fn candidates(&self, game: &Game, count: usize) -> Vec<Candidate> {
        let lines = self.with(Effort::Deep, |prober| prober.search(game, count, &[]));
        let candidate = |line: &Variation| {
            let comparison = Comparison { best: &lines[0], played: line.clone() };
            let verdict = comparison.verdict();
            // A sound move is wanted for its own idea, and not for what the best one does better.
            let best = if verdict.is_some() { &lines[0] } else { line };
            let reasoning = self.reason(&Comparison { best, ..comparison })?;
            let commentary = Commentary::of(&reasoning, Subject::Move);
            Some(Candidate { verdict, line: line.clone(), commentary })
        };
        lines.par_iter().filter(|line| !line.moves.is_empty()).filter_map(candidate).collect()
    }
}
