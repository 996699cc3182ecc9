//! The answer to "why?", for one move or one position.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{
    Analyser, Motif, Variation, Verdict,
    comparison::Comparison,
    contrast::Rest,
    numbered,
    plot::{Plot, draw_in},
    score_in_words,
};
use crate::{
    explain::phrases::side_name,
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
    score_after: i32,
    mate_after: Option<i32>,
    verdict: Option<Verdict>,
    glyph: Option<&'static str>,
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

impl Analyser {
    /// Judges `mv`, or without one says what the best move achieves and what is threatened.
    pub fn advise(&self, game: &Game, mv: Option<Move>) -> Advice {
        let can_pass = !game.position().in_check();
        let tried = mv.or(can_pass.then_some(Move::NONE));
        let through = |mv| self.look_through(game, mv);
        let (best, tried) = rayon::join(|| self.look_deeper(game), || tried.map(through));
        let outcome = recognise::outcome(game.position());
        let (idea, best_line) = self.idea(&best).filter(|_| outcome.is_none()).unzip();
        let mut advice = Advice {
            fen: game.to_fen().to_string(),
            outcome,
            score: best.white_score(),
            mate: best.white_mate(),
            best_move: best_line.iter().flatten().next().map(|first| first.san.to_string()),
            idea,
            best_line: best_line.unwrap_or_default(),
            ..Advice::default()
        };
        match tried {
            Some(played) if mv.is_some() => {
                advice.on_move = Some(self.judge(Comparison { best: &best, played }))
            }
            passed => {
                advice.threat =
                    Some(passed.and_then(|passed| threat(&best, &passed)).unwrap_or_default())
            }
        }
        advice
    }

    fn judge(&self, comparison: Comparison) -> OnMove {
        let (verdict, played) = (comparison.verdict(), &comparison.played);
        let line = if comparison.is_best() && !comparison.best.moves.is_empty() {
            comparison.best
        } else {
            played
        };
        let score_after = nearer_by(line.white_score(), 1);
        let mut on_move = OnMove {
            played: [played.played()[0]],
            score_after,
            mate_after: mate_in_moves(score_after),
            verdict,
            glyph: verdict.map(Verdict::glyph),
            reason: String::new(),
            refutation: Vec::new(),
            better_line: Vec::new(),
            motifs: Vec::new(),
        };
        if verdict.is_some() {
            let critique = comparison.critique(self);
            (on_move.reason, on_move.motifs) = (critique.reason, critique.motifs);
            (on_move.refutation, on_move.better_line) = (critique.refutation, critique.better_line);
        } else if let Some((idea, moves)) = self.idea(line) {
            (on_move.reason, on_move.refutation) = (idea, moves[1..].to_vec());
        }
        on_move
    }

    /// What a line's first move achieves, and the moves that show it.
    fn idea(&self, line: &Variation) -> Option<(String, Vec<Played>)> {
        let san = line.played().first()?.san;
        if let Some(plot) = Plot::of(line, 0) {
            return Some((format!("{san} {}.", plot.deed()), plot.moves));
        }
        if let Some((length, how)) = draw_in(line) {
            return Some((format!("{san} draws by {how}."), line.played()[..length].to_vec()));
        }
        let (now, rest) = (Rest::after(line, 0, self.fitness()), Rest::of(line, 1, self.fitness()));
        let sentence =
            rest.advantage(&now, line.mover()).map(|(fact, _)| rest.consequence(0, fact));
        Some((sentence.unwrap_or_else(|| format!("{san} changes little.")), rest.moves))
    }
}

/// What the opponent would win after a pass.
fn threat(best: &Variation, passed: &Variation) -> Option<Threat> {
    let plot = Plot::of(passed, 1)
        .filter(|plot| plot.mate().is_some() || best.score - passed.score >= LEAST_THREAT)?;
    let text = format!(
        "{} threatens {}, which {}.",
        side_name(!best.mover()),
        plot.moves[0].san,
        plot.deed()
    );
    Some(Threat { threat: Some(text), threat_line: plot.moves })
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
        if let Some(OnMove { played: [played], score_after, verdict, reason, refutation, .. }) =
            &self.on_move
        {
            let (label, after) = (played.label(), score_in_words(*score_after));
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
