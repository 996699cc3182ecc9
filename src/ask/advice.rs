//! What to do in a position: the best moves, the threat, the plan, and a hint.

use anyhow::{Context, Result};
use serde::Serialize;

use super::{
    Asker, describer,
    judging::{DRAFT_NODES, FULL_NODES},
};
use crate::{
    explain::Candidate,
    notation::Played,
    page::{
        commentary::{Mark, moves},
        moves::LegalMove,
        position::ShownPosition,
        score::Score,
    },
    position::{Game, Move},
};

const CANDIDATES: usize = 3;
/// A search's line is not to be trusted much further than this.
const LINE_PLIES: usize = 6;

#[derive(Serialize)]
pub(super) struct ShownCandidate {
    score: Score,
    fault: Option<Mark>,
    reason: String,
    /// It starts with the move.
    line: Vec<ShownPosition>,
}

/// A sentence, and the line from the present position that bears it out.
#[derive(Serialize)]
struct Claim {
    text: String,
    line: Vec<ShownPosition>,
}

#[derive(Serialize)]
pub(super) struct Outlook {
    threat: Option<Claim>,
    plan: Option<Claim>,
}

#[derive(Serialize)]
pub(super) struct Hint {
    /// What to look at, if Vivace can name the point of the best move.
    text: Option<String>,
    best: LegalMove,
}

pub(super) fn candidates(game: &Game, asker: &Asker) -> Result<Vec<ShownCandidate>> {
    let shown = |Candidate { line, verdict, commentary }| {
        let plies = LINE_PLIES.max(1 + commentary.refutation.len());
        ShownCandidate {
            score: Score::of(&line),
            fault: verdict.map(Mark::from),
            // The whole reason of a fault would tell of the best one again.
            reason: match commentary.gist.as_str() {
                gist if verdict.is_some() && !gist.is_empty() => {
                    format!("{} {gist}.", line.played()[0].san)
                }
                _ => commentary.reason,
            },
            line: describer().line(game, line.moves.into_iter().take(plies)),
        }
    };
    let found = |nodes| -> Result<Vec<ShownCandidate>> {
        Ok(asker.analyser(nodes)?.candidates(game, CANDIDATES).into_iter().map(shown).collect())
    };
    asker.tell_draft(&found(2 * DRAFT_NODES)?)?;
    found(2 * FULL_NODES)
}

pub(super) fn outlook(game: &Game, asker: &Asker) -> Result<Outlook> {
    let advice = asker.analyser(FULL_NODES)?.advise(game, None);
    let claim = |(text, line): (&str, &[Played])| {
        let is_opponents = line.first().is_some_and(|first| first.by != game.position().turn());
        let pass = is_opponents.then_some(Move::NONE);
        Claim {
            text: text.to_owned(),
            line: describer().line(game, pass.into_iter().chain(moves(line))),
        }
    };
    Ok(Outlook { threat: advice.threat().map(claim), plan: advice.plan().map(claim) })
}

pub(super) fn hint(game: &Game, asker: &Asker) -> Result<Hint> {
    let (best, text) = asker.analyser(FULL_NODES)?.hint(game).context("the game is over")?;
    Ok(Hint { text, best: LegalMove::new(game, best.mv) })
}
