//! A mistake as a question: which moves would have done, and what is wrong with each of the others.

use super::{
    analyser::{Analyser, Effort},
    finding::Finding,
    ideas::Source,
    lines::{ForcedLine, Variation},
    prober::Prober,
    reasoning::Reasoning,
    review::Review,
    verdict::{Comparison, Verdict},
    writer::{self, Subject},
};
use crate::{notation::Played, position::Move};

/// "Find a better move", with every legal move judged.
pub struct Question {
    /// What a player would call the point of the best move, for a hint.
    pub theme: Option<&'static str>,
    /// The best move. Where it mates or wins material, the line up to its side's last move in that.
    pub solution: Vec<Played>,
    /// Every legal move.
    pub choices: Vec<Choice>,
    pub(super) best: Variation,
}

/// A move that could be given as the answer.
pub struct Choice {
    /// The line that starts with it.
    pub line: Variation,
    /// None if it is sound.
    pub verdict: Option<Verdict>,
}

impl Choice {
    fn new(best: &Variation, line: Variation) -> Choice {
        let comparison = Comparison { best, played: line };
        Choice { verdict: comparison.verdict(), line: comparison.played }
    }

    fn mv(&self) -> Move {
        self.line.moves[0]
    }

    /// The move in notation.
    pub fn played(&self) -> Played {
        Played::new(&self.line.start, self.mv())
    }
}

impl Analyser {
    /// None unless the move that was played after so many plies is a fault.
    pub fn question(&self, review: &Review, ply: usize) -> Option<Question> {
        let judgement = &review.judgements[ply];
        let (verdict, mv) = (judgement.fault()?.0, judgement.played.mv);
        let mut best = review.lines[ply].clone();
        // The review has no line where a draw could have been claimed.
        if best.moves.is_empty() {
            best = self.with(Effort::Deep, |prober| prober.without(&best.start, mv))?;
        }
        let mut choices = self.judge_others(&best, mv);
        let line = Variation::through(&best.start, mv, &review.lines[ply + 1]);
        choices.push(Choice { line, verdict: Some(verdict) });
        choices.push(Choice { line: best.clone(), verdict: None });
        let (theme, solution) = self.with(Effort::Probe, |prober| point_of(&best, prober));
        Some(Question { theme, solution, choices, best })
    }

    /// Every move but the best one and the mistake. A small search sorts them, and larger ones check it.
    fn judge_others(&self, best: &Variation, mistake: Move) -> Vec<Choice> {
        let judge = |prober: &Prober, mv| Choice::new(best, prober.through(&best.start, mv));
        let mut others = best.start.position().legal_moves();
        others.retain(|mv| ![best.moves[0], mistake].contains(mv));
        let (sees_mistake, mut choices) = self.with(Effort::Probe, |prober| {
            let sees_mistake = judge(prober, mistake).verdict.is_some();
            (sees_mistake, Vec::from_iter(others.iter().map(|&mv| judge(prober, mv))))
        });
        // A search that misses what is wrong with the mistake misses the same in other moves.
        if !sees_mistake {
            self.with(Effort::Look, |prober| {
                let sound = choices.iter_mut().filter(|choice| choice.verdict.is_none());
                sound.for_each(|choice| *choice = judge(prober, choice.mv()));
            });
        }
        for effort in [Effort::Look, Effort::Deep] {
            self.with(effort, |prober| acquit_sound_moves(&mut choices, best, prober));
        }
        choices
    }

    /// What is wrong with a choice, without a word about the better move. It is empty if the move
    /// only misses that.
    pub fn objection(&self, question: &Question, choice: &Choice) -> String {
        let comparison = Comparison { best: &question.best, played: choice.line.clone() };
        let tell = |effort, has_ideas| {
            let reasoning = self.with(effort, |prober| Reasoning::of(&comparison, prober))?;
            without_answer(reasoning, question.solution[0], has_ideas)
        };
        // Most wrong moves lose or miss something so plainly that their line says it all. Testing
        // their ideas too would take longer than the review of the whole game.
        let wins_much = |forced: &ForcedLine| forced.points() > 1;
        let objection = match ForcedLine::of(&choice.line, 1) {
            Some(loss) if loss.is_mate() || wins_much(&loss) && loss.moves.len() <= 2 => {
                tell(Effort::Glance, false).or_else(|| tell(Effort::Probe, true))
            }
            None if ForcedLine::of(&question.best, 0).as_ref().is_some_and(wins_much) => {
                tell(Effort::Glance, false)
            }
            _ => tell(Effort::Probe, true),
        };
        objection.unwrap_or_default()
    }
}

/// The part of a reason that speaks against the move and does not name the answer, if any does.
fn without_answer(mut reasoning: Reasoning, answer: Played, has_ideas: bool) -> Option<String> {
    reasoning.findings.retain(|found| matches!(found, Finding::Allows(_) | Finding::AllowsDraw(_)));
    reasoning.ideas.retain(|idea| {
        let is_of_answer =
            matches!(idea.source, Source::Better(_)) || idea.point.named_move() == Some(answer);
        has_ideas && !idea.helps() && !is_of_answer
    });
    let has_words = !reasoning.findings.is_empty() || !reasoning.ideas.is_empty();
    has_words.then(|| writer::reason(&reasoning, Subject::It))
}

/// Searches the refused moves together, and accepts the best of them until that one is a fault too.
fn acquit_sound_moves(choices: &mut [Choice], best: &Variation, prober: &Prober) {
    loop {
        let refused = Vec::from_iter(choices.iter_mut().filter(|choice| choice.verdict.is_some()));
        let moves = Vec::from_iter(refused.iter().map(|choice| choice.mv()));
        let Some(line) = prober.among(&best.start, &moves) else { return };
        let is_found = |choice: &&mut Choice| line.moves.first() == Some(&choice.mv());
        let Some(choice) = refused.into_iter().find(is_found) else { return };
        *choice = Choice::new(best, line);
        if choice.verdict.is_some() {
            return;
        }
    }
}

/// A question's theme and solution.
fn point_of(best: &Variation, prober: &Prober) -> (Option<&'static str>, Vec<Played>) {
    let first = vec![Played::new(&best.start, best.moves[0])];
    let Some(reasoning) = Reasoning::of(&Comparison { best, played: best.clone() }, prober) else {
        return (None, first);
    };
    match reasoning.findings.first() {
        Some(Finding::Wins(forced)) => {
            let tactic = forced.motifs().first().map(|motif| motif.words());
            let theme =
                if forced.is_mate() { "mate" } else { tactic.unwrap_or("winning material") };
            let plies = forced.moves.len() - usize::from(forced.moves.len().is_multiple_of(2));
            (Some(theme), forced.moves[..plies].to_vec())
        }
        Some(Finding::Draws(_)) => (Some("a draw"), first),
        _ => (
            reasoning.ideas.iter().find(|idea| idea.helps()).map(|idea| idea.point.theme().words()),
            first,
        ),
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::{
        explain::Comments,
        fitness::{Fitness, Weighting},
        position::Game,
        search::STACK_BYTES,
    };

    /// The question on the last move, with each choice's notation, verdict and objection.
    fn ask(text: &str) -> (Question, Vec<(String, Option<Verdict>, String)>) {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(1).stack_size(STACK_BYTES);
        pool.build().unwrap().install(|| {
            let analyser =
                Analyser::new(Arc::new(Fitness::new(Weighting::default())), 10_000).unwrap();
            let (game, mv) = Game::read_but_last(text, None).unwrap();
            let review = analyser.review(&game, &[mv.unwrap()], Comments::Marked, || ());
            let question = analyser.question(&review, 0).unwrap();
            let row = |choice: &Choice| {
                let objection = choice.verdict.map(|_| analyser.objection(&question, choice));
                (choice.played().san.to_string(), choice.verdict, objection.unwrap_or_default())
            };
            let rows = Vec::from_iter(question.choices.iter().map(row));
            assert_eq!(rows.len(), game.position().legal_moves().len());
            (question, rows)
        })
    }

    #[test]
    fn every_sound_move_is_accepted_and_the_mistake_is_not() {
        let (_, rows) = ask("r3k3/7p/8/8/8/8/7P/1R2K3 w - - 0 1 Rb8+");
        let row = |san| rows.iter().find(|row| row.0 == san).unwrap();
        for san in ["Rb2", "Rb3", "Rb4", "Rb5", "Rb7", "Kd2", "Ke2", "h3", "h4"] {
            assert_eq!(row(san).1, None, "{san}");
        }
        assert!(row("Rb8+").1.is_some() && row("Rb8+").2.contains("b8"));
    }

    #[test]
    fn a_wrong_move_is_told_its_own_fault_and_not_the_answer() {
        let (question, rows) = ask("e4 e5 Qh5 Nc6 Bc4 Nf6 d3");
        assert_eq!(question.theme, Some("mate"));
        for (san, verdict, objection) in &rows {
            assert_eq!(verdict.is_none(), san == "Qxf7#", "{san}");
            assert!(!objection.contains("Qxf7"), "{san}: {objection}");
        }
        assert!(rows.iter().any(|row| row.0 == "a3" && row.2.contains("Nxh5")));
    }

    #[test]
    fn a_solution_ends_with_the_move_that_wins_the_material() {
        let (question, _) = ask("q3k3/7p/8/3N4/8/8/6PP/6K1 w - - 0 1 h3");
        let solution =
            Vec::from_iter(question.solution.iter().map(|played| played.san.to_string()));
        assert_eq!((&*solution[0], &*solution[2], solution.len()), ("Nc7+", "Nxa8", 3));
        assert_eq!(question.theme, Some("fork"));
    }
}
