//! A mistake as a question: which moves would have done, and what is wrong with each of the others.

use shakmaty::san::San;

use super::*;

/// "Find a better move", with every legal move judged.
pub struct Question {
    /// A sentence on what to look at, if Vivace can name the point of the best move.
    pub hint: Option<String>,
    /// The best move. Where it mates or wins material, the line up to its side's last move in that.
    pub solution: Vec<Played>,
    /// Every legal move.
    pub choices: Vec<Choice>,
    pub(super) best: Variation,
}

impl Question {
    /// Whether this names the best move.
    pub fn is_answer(&self, san: San) -> bool {
        self.best.start.position().read_san(san) == Ok(self.solution[0].mv)
    }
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

/// What is wrong with a choice.
pub struct Objection {
    reasoning: Reasoning,
    answer: Played,
}

impl Objection {
    /// A sentence or two that name neither the question's answer nor these other `secrets`.
    pub fn words(&self, secrets: &[Played]) -> String {
        words::objection(&self.reasoning, &[&[self.answer], secrets].concat())
    }

    /// The opponent's reply, and the other moves that the words may name.
    pub fn named_moves(&self) -> Vec<Played> {
        let told = self.reasoning.told().filter(|claim| claim.source != Source::Better);
        let reply = self.reasoning.refutation.first().copied();
        reply.into_iter().chain(told.flat_map(Claim::named_moves)).collect()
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
        let line = Variation::through(&best.start, mv, &review.lines[ply + 1]);
        let mut choices = self.judge_others(&best, &line);
        choices.push(Choice { line, verdict: Some(verdict) });
        choices.push(Choice { line: best.clone(), verdict: None });
        let (hint, solution) = self.with(Effort::Probe, |prober| point_of(&best, prober));
        Some(Question { hint, solution, choices, best })
    }

    /// The best move, and what to look at to find it. None if there is no move.
    pub fn hint(&self, game: &Game) -> Option<(Played, Option<String>)> {
        let best = Some(self.best(Effort::Deep, game)).filter(|best| !best.moves.is_empty())?;
        let (hint, solution) = self.with(Effort::Probe, |prober| point_of(&best, prober));
        Some((solution[0], hint))
    }

    /// Every move but the best one and the mistake. A small search sorts them, and larger ones check it.
    fn judge_others(&self, best: &Variation, mistake: &Variation) -> Vec<Choice> {
        let judge = |prober: &Prober, mv| Choice::new(best, prober.through(&best.start, mv));
        let mut others = best.start.position().legal_moves();
        others.retain(|mv| ![best.moves[0], mistake.moves[0]].contains(mv));
        let mut choices = self.with(Effort::Probe, |prober| {
            Vec::from_iter(others.iter().map(|&mv| judge(prober, mv)))
        });
        self.with(Effort::Look, |prober| {
            let sound = choices.iter_mut().filter(|choice| choice.verdict.is_none());
            sound.for_each(|choice| *choice = judge(prober, choice.mv()));
        });
        for effort in [Effort::Look, Effort::Deep] {
            self.with(effort, |prober| acquit_sound_moves(&mut choices, best, prober));
        }
        // Where the mistake is only just marked, a move with the same fault may only just escape.
        for choice in choices.iter_mut().filter(|choice| shares_fault(&choice.line, mistake, best))
        {
            choice.verdict.get_or_insert(Verdict::Inaccuracy);
        }
        choices
    }

    /// None for a sound move.
    pub fn objection(&self, question: &Question, choice: &Choice) -> Option<Objection> {
        let verdict = choice.verdict?;
        let comparison = Comparison { best: &question.best, played: choice.line.clone() };
        let reason = |effort| {
            self.with(effort, |prober| Reasoning::of(&comparison, Scope::Faults(verdict), prober))
        };
        // Most wrong moves lose or miss something so plainly that their line says it all. Testing
        // their ideas too would take longer than the review of the whole game.
        let is_plain = match ForcedLine::of(&choice.line, 1) {
            Some(loss) => loss.is_mate() || loss.points() > 1 && loss.moves.len() <= 2,
            None => ForcedLine::of(&question.best, 0).is_some_and(|win| win.points() > 1),
        };
        let plain = is_plain.then(|| reason(Effort::Glance)).flatten();
        let has_outcome = |found: &Reasoning| found.told().any(|claim| claim.gain().is_some());
        let reasoning = plain.filter(has_outcome).or_else(|| reason(Effort::Probe))?;
        Some(Objection { reasoning, answer: question.solution[0] })
    }
}

/// Whether a move meets what refutes the mistake, and scores nearer to that than to the best move.
fn shares_fault(line: &Variation, mistake: &Variation, best: &Variation) -> bool {
    let target = |line: &Variation| line.moves.get(1).map(|reply| (reply.to(), reply.is_capture()));
    let is_refuted =
        target(mistake).is_some_and(|(_, takes)| takes) || ForcedLine::of(mistake, 1).is_some();
    let is_nearer = 2.0 * line.expected() < best.expected() + mistake.expected();
    is_refuted && is_nearer && target(line) == target(mistake)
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

/// A question's hint and solution.
fn point_of(best: &Variation, prober: &Prober) -> (Option<String>, Vec<Played>) {
    let reasoning =
        Reasoning::of(&Comparison { best, played: best.clone() }, Scope::Purpose, prober);
    let mut told = reasoning.iter().flat_map(Reasoning::told);
    let wins = told.find(|claim| matches!(claim.point, Point::Wins(_)));
    let plies = wins.map_or(1, |wins| (wins.line.len() - 1) | 1);
    (reasoning.as_ref().and_then(words::hint), best.played()[..plies].to_vec())
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::{
        explain::Comments,
        fitness::{Fitness, Weighting},
        search::STACK_BYTES,
    };

    /// The question on the last move, with each choice's notation, verdict and objection.
    fn ask(text: &str) -> (Question, Vec<(String, Option<Verdict>, String)>) {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(1).stack_size(STACK_BYTES);
        pool.build().unwrap().install(|| {
            let analyser =
                Analyser::new(Arc::new(Fitness::new(Weighting::default())), 10_000).unwrap();
            let (game, mv) = Game::read_but_last(text, None).unwrap();
            let review = analyser.review_game(&game, &[mv.unwrap()], "*", Comments::Marked, || ());
            let question = analyser.question(&review, 0).unwrap();
            let row = |choice: &Choice| {
                let objection = analyser.objection(&question, choice).map(|found| found.words(&[]));
                assert_eq!(objection.is_some(), choice.verdict.is_some());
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
        assert_eq!(question.hint.unwrap(), "Look at Black's king: there is a mate in one.");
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
        assert_eq!(question.hint.unwrap(), "Look for a fork.");
    }

    #[test]
    fn the_hint_for_a_defence_says_where_the_danger_is() {
        for (text, place) in
            [("e4 e5 Qh5 Nc6 Bc4 Nf6", "at f7"), ("d4 d5 Nc3 Nf6 Bg5 h6 a3", "on g5")]
        {
            let hint = ask(text).0.hint.unwrap();
            assert!(hint.contains(place), "{hint}");
        }
    }

    #[test]
    fn a_move_that_drops_the_same_pawn_shares_the_fault_unless_it_gets_enough_for_it() {
        let line = |moves: &str, score| {
            let start = Game::read("e4 e5 Nf3", None).unwrap();
            let mut game = start.clone();
            let play = |word| game.position().parse_move(word).inspect(|&mv| game.play(mv));
            Variation { moves: moves.split(' ').filter_map(play).collect(), start, score }
        };
        let (best, mistake) = (line("Nc6 Bb5", -30), line("Bc5 Nxe5", -105));
        let shares = |moves, score| shares_fault(&line(moves, score), &mistake, &best);
        assert!(shares("a6 Nxe5", -90));
        assert!(!shares("Nf6 Nxe5", -45) && !shares("Qe7 Nc3", -90));
    }
}
