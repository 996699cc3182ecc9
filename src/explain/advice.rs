//! The answer to "why?", for one move or one position.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{
    analyser::{Analyser, Effort},
    commentary::StatedIdea,
    hindsight::corrected,
    lines::{ForcedLine, Variation, motifs::Motif},
    phrases::{numbered, score_in_words},
    praise::Praise,
    verdict::{Comparison, Verdict},
    writer::{self, Subject},
};
use crate::{
    notation::Played,
    position::{Game, Move},
    recognise::{self, Outcome},
    search::{mate_in_moves, nearer_by},
};

/// A pass must lose this many centipawns for what it allows to be a threat.
const LEAST_THREAT: i32 = 50;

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
    threat: Option<Threat>,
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

#[derive(Debug, Default, Serialize)]
struct Threat {
    threat: Option<String>,
    #[serde(serialize_with = "as_sans")]
    threat_line: Vec<Played>,
}

impl Advice {
    /// What is threatened, and its line, which starts after a pass.
    pub fn threat(&self) -> Option<(&str, &[Played])> {
        let Threat { threat, threat_line } = self.threat.as_ref()?;
        Some((threat.as_deref()?, threat_line))
    }
}

impl Analyser {
    /// Judges `mv`, or without one says what the best move achieves and what is threatened.
    pub fn advise(&self, game: &Game, mv: Option<Move>) -> Advice {
        let tried = mv.or((!game.position().in_check()).then_some(Move::NONE));
        let through = |mv| self.with(Effort::Deep, |prober| prober.through(game, mv));
        let (mut best, tried) =
            rayon::join(|| self.best(Effort::Deep, game), || tried.map(through));
        let outcome = recognise::outcome(game.position());
        if let Some(played) = tried.clone().filter(|_| mv.is_some()) {
            let comparison = Comparison { best: &best, played };
            best = corrected(self, &comparison).unwrap_or(best.clone());
        }
        let of_best = Comparison { best: &best, played: best.clone() };
        let commentary = self.comment(&of_best, Subject::Move).filter(|_| outcome.is_none());
        let first = commentary.as_ref().map(|_| best.played()[0]);
        let mut advice = Advice {
            fen: game.to_fen().to_string(),
            outcome,
            score: best.white_score(),
            mate: best.white_mate(),
            best_move: first.map(|first| first.san.to_string()),
            ..Advice::default()
        };
        if let Some(commentary) = commentary {
            advice.best_line = first.into_iter().chain(commentary.refutation).collect();
            (advice.idea, advice.ideas) = (Some(commentary.reason), commentary.ideas);
        }
        match tried {
            Some(played) if mv.is_some() => {
                self.judge(&Comparison { best: &best, played }, &mut advice)
            }
            passed => {
                advice.threat =
                    Some(passed.and_then(|passed| self.threat(&best, &passed)).unwrap_or_default())
            }
        }
        advice
    }

    fn judge(&self, comparison: &Comparison, advice: &mut Advice) {
        let (verdict, line) = (comparison.verdict(), comparison.line());
        let score_after = nearer_by(line.white_score(), 1);
        let commentary = self.comment(comparison, Subject::It).unwrap_or_default();
        advice.ideas = commentary.ideas;
        advice.on_move = Some(OnMove {
            played: [line.played()[0]],
            score_with_move: line.white_score(),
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

    /// What the opponent would win after a pass.
    fn threat(&self, best: &Variation, passed: &Variation) -> Option<Threat> {
        let line = passed.onward(1)?;
        let forced = ForcedLine::of(&line, 0)
            .filter(|forced| forced.is_mate() || best.score - passed.score >= LEAST_THREAT)?;
        let is_forced = self.with(Effort::Probe, |prober| forced.is_forced(&line, 0, prober));
        is_forced
            .then(|| Threat { threat: Some(writer::threat(&forced)), threat_line: forced.moves })
    }
}

fn as_words<S: Serializer>(
    words: impl Iterator<Item = String>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    Some(words.collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty()).serialize(serializer)
}

fn as_sans<S: Serializer>(line: &[Played], serializer: S) -> Result<S::Ok, S::Error> {
    as_words(line.iter().map(|played| played.san.to_string()), serializer)
}

fn as_names<S: Serializer>(motifs: &[Motif], serializer: S) -> Result<S::Ok, S::Error> {
    as_words(motifs.iter().map(|motif| motif.name().to_owned()), serializer)
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = |f: &mut fmt::Formatter, name: &str, moves: &[Played]| match moves {
            [] => Ok(()),
            _ => write!(f, "\n{name:<12}{}", numbered(moves)),
        };
        let score = score_in_words(self.score);
        if let Some(OnMove {
            played: [played],
            score_with_move,
            verdict,
            praise,
            reason,
            refutation,
            ..
        }) = &self.on_move
        {
            let (label, after) = (
                played.label() + praise.map_or("", Praise::glyph),
                score_in_words(*score_with_move),
            );
            let is_best = self.best_line.first() == Some(played);
            match verdict {
                Some(verdict) => {
                    let article = if *verdict == Verdict::Inaccuracy { "an" } else { "a" };
                    write!(
                        f,
                        "{label}{} is {article} {}: from {score} to {after}.",
                        verdict.glyph(),
                        verdict.name()
                    )?;
                }
                None if is_best => write!(f, "{label} is the best move: {after}.")?,
                None => {
                    write!(f, "{label} gives little or nothing away: from {score} to {after}.")?
                }
            }
            write!(f, "\n{reason}")?;
            line(f, if verdict.is_some() { "Refutation:" } else { "Then:" }, refutation)?;
            return match &self.on_move {
                Some(on_move) if verdict.is_some() => line(f, "Better:", &on_move.better_line),
                _ if is_best => Ok(()),
                _ => line(f, "Best:", &self.best_line),
            };
        }
        let (Some(first), Some(idea)) = (self.best_line.first(), &self.idea) else {
            return self
                .outcome
                .map_or(Ok(()), |outcome| write!(f, "The game is over: {outcome}."));
        };
        write!(f, "The best move is {}: {score}.\n{idea}", first.label())?;
        line(f, "Line:", &self.best_line)?;
        match &self.threat {
            Some(Threat { threat: Some(text), threat_line }) => {
                write!(f, "\n{text}")?;
                line(f, "Threat:", threat_line)
            }
            _ => Ok(()),
        }
    }
}
