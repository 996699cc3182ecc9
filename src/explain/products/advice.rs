//! The answer to "why?", for one move or one position.

use super::{commentary::*, *};
use crate::search::nearer_by;

/// What Vivace has to say. Scores are from White's side.
#[derive(Debug, Default, Serialize)]
pub struct Advice {
    fen: String,
    outcome: Option<Outcome>,
    score: i32,
    mate: Option<i32>,
    best_move: Option<String>,
    /// What the best move achieves.
    idea: Option<String>,
    /// Those of the move that was given, or else of the best one.
    ideas: Vec<StatedIdea>,
    #[serde(serialize_with = "as_sans")]
    best_line: Vec<Played>,
    #[serde(flatten)]
    on_move: Option<OnMove>,
    #[serde(flatten)]
    outlook: Option<Outlook>,
    /// A row for each claim that was weighed for the move, or else for the best one.
    #[serde(skip)]
    pub weighing: Vec<String>,
}

#[derive(Debug, Serialize)]
struct OnMove {
    #[serde(rename = "move", serialize_with = "as_sans")]
    played: [Played; 1],
    /// With a mate counted from before the move, as the reason counts it.
    #[serde(skip)]
    score_with_move: i32,
    score_after: i32,
    mate_after: Option<i32>,
    verdict: Option<Verdict>,
    glyph: Option<&'static str>,
    praise: Option<Praise>,
    reason: String,
    #[serde(serialize_with = "as_sans")]
    refutation: Vec<Played>,
    #[serde(serialize_with = "as_sans")]
    better_line: Vec<Played>,
    #[serde(serialize_with = "as_names")]
    motifs: Vec<Motif>,
}

/// What each side would do with free moves.
#[derive(Debug, Default, Serialize)]
struct Outlook {
    threat: Option<String>,
    #[serde(serialize_with = "as_sans")]
    threat_line: Vec<Played>,
    plan: Option<String>,
    #[serde(serialize_with = "as_sans")]
    plan_line: Vec<Played>,
}

impl Advice {
    /// What is threatened, and its line, which starts after a pass.
    pub fn threat(&self) -> Option<(&str, &[Played])> {
        let Outlook { threat, threat_line, .. } = self.outlook.as_ref()?;
        Some((threat.as_deref()?, threat_line))
    }

    /// The plan of the side to move, and its line from this position, in which the opponent passes.
    pub fn plan(&self) -> Option<(&str, &[Played])> {
        let Outlook { plan, plan_line, .. } = self.outlook.as_ref()?;
        Some((plan.as_deref()?, plan_line))
    }
}

impl Analyser {
    /// Judges `mv`, or without one gives the best move's idea, the plan and the threat.
    pub fn advise(&self, game: &Game, mv: Option<Move>) -> Advice {
        let tried = mv.or((!game.position().in_check()).then_some(Move::NONE));
        let through = |mv| self.with(Effort::Deep, |prober| prober.through(game, mv));
        let (best, tried) = rayon::join(|| self.best(Effort::Deep, game), || tried.map(through));
        let (played, passed) = if mv.is_some() { (tried, None) } else { (None, tried) };
        // The move has had a search of its own, which is the deeper one.
        let best = match played.clone() {
            Some(played) if played.score > best.score => played,
            Some(played) => corrected(self, &Comparison { best: &best, played }).unwrap_or(best),
            None => best,
        };
        let (fen, outcome) = (game.to_fen().to_string(), recognise::outcome(game.position()));
        let (score, mate) = (best.white_score(), best.white_mate());
        let mut advice = Advice { fen, outcome, score, mate, ..Advice::default() };
        let of_best = self.reason(&Comparison { best: &best, played: best.clone() });
        if let Some(reasoning) = of_best.as_ref().filter(|_| outcome.is_none()) {
            let commentary = Commentary::of(reasoning, Subject::Move);
            advice.best_move = Some(reasoning.played.san.to_string());
            advice.best_line = [vec![reasoning.played], commentary.refutation].concat();
            (advice.idea, advice.ideas) = (Some(commentary.reason), commentary.ideas);
            advice.weighing = words::weighing(reasoning);
        }
        if let Some(played) = played {
            self.judge(&Comparison { best: &best, played }, &mut advice);
            return advice;
        }
        let outlook = advice.outlook.insert(Outlook::default());
        self.with(Effort::Probe, |prober| {
            if let Some(won) = passed.and_then(|passed| threat(&best, &passed, prober)) {
                (outlook.threat, outlook.threat_line) = (Some(words::threat(&won)), won.moves);
            }
            let is_quiet = of_best.is_some_and(|best| !best.told().any(Claim::is_outcome));
            if let Some((line, aim)) = is_quiet.then(|| claims::plan(&best, prober)).flatten() {
                outlook.plan = Some(words::plan(&line, aim.as_deref()));
                outlook.plan_line = line;
            }
        });
        advice
    }

    fn judge(&self, comparison: &Comparison, advice: &mut Advice) {
        let Some(reasoning) = self.reason(comparison) else { return };
        let (verdict, score_with_move) = (comparison.verdict(), comparison.line().white_score());
        let commentary = Commentary::of(&reasoning, Subject::Any);
        let score_after = nearer_by(score_with_move, 1);
        (advice.ideas, advice.weighing) = (commentary.ideas, words::weighing(&reasoning));
        advice.on_move = Some(OnMove {
            played: [reasoning.played],
            score_with_move,
            score_after,
            mate_after: mate_in_moves(score_after),
            verdict,
            glyph: verdict.map(Verdict::glyph),
            praise: Praise::of(comparison, self),
            reason: commentary.reason,
            refutation: commentary.refutation,
            better_line: commentary.better_line,
            motifs: commentary.motifs,
        });
    }
}

/// What the opponent would win after a pass.
fn threat(best: &Variation, passed: &Variation, prober: &Prober) -> Option<ForcedLine> {
    let line = passed.onward(1)?;
    let won = ForcedLine::of(&line, 0)?;
    let is_real = won.is_mate() || best.score - passed.score >= LEAST_THREAT;
    (is_real && claims::is_forced(&won, &line, 0, prober)).then_some(won)
}

fn as_names<S: Serializer>(motifs: &[Motif], serializer: S) -> Result<S::Ok, S::Error> {
    spaced(motifs.iter().map(|motif| motif.name().to_owned())).serialize(serializer)
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = |f: &mut fmt::Formatter, name: &str, moves: &[Played]| match moves {
            [] => Ok(()),
            _ => write!(f, "\n{name:<12}{}", numbered(moves)),
        };
        let (score, best) = (score_in_words(self.score), self.best_line.first());
        let Some(on) = &self.on_move else {
            let Some((first, idea)) = best.zip(self.idea.as_ref()) else {
                return self.outcome.map_or(Ok(()), |end| write!(f, "The game is over: {end}."));
            };
            write!(f, "The best move is {}: {score}.\n{idea}", first.label())?;
            line(f, "Line:", &self.best_line)?;
            self.plan().map_or(Ok(()), |(plan, _)| write!(f, "\n{plan}"))?;
            let Some((threat, moves)) = self.threat() else { return Ok(()) };
            return write!(f, "\n{threat}").and_then(|()| line(f, "Threat:", moves));
        };
        let label = on.played[0].label() + on.glyph.or(on.praise.map(Praise::glyph)).unwrap_or("");
        let (after, is_best) = (score_in_words(on.score_with_move), best == on.played.first());
        let judgement = match on.verdict {
            Some(Verdict::Inaccuracy) => format!("is an inaccuracy: from {score} to"),
            Some(verdict) => format!("is a {}: from {score} to", verdict.name()),
            None if is_best => "is the best move:".to_owned(),
            None => format!("gives little or nothing away: from {score} to"),
        };
        write!(f, "{label} {judgement} {after}.\n{}", on.reason)?;
        line(f, if on.verdict.is_some() { "Refutation:" } else { "Then:" }, &on.refutation)?;
        line(f, "Better:", &on.better_line)?;
        line(f, "Best:", if is_best || on.verdict.is_some() { &[] } else { &self.best_line })
    }
}
