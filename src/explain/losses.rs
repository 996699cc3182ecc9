//! The mate or material that a bad move allows, and that which it misses.

use super::{
    certainty::Certainty,
    ideas::{Edge, Point, Scene},
    lines::{ForcedLine, Variation, motifs::Motif},
    retort::Retort,
    verdict::Comparison,
};

/// Material accounts for a loss of up to this many centipawns for each pawn, and as many again.
const MOST_PER_PAWN: i32 = 125;
/// A gain that takes more plies than this, or that is not forced, must show in the score by so many
/// centipawns for each pawn.
const SURE_PLIES: usize = 5;
const LEAST_PER_PAWN: i32 = 55;
/// Material that the loser could keep says little if it falls after more plies than this.
const LONGEST_CONCESSION: usize = 7;

/// A mate or material that a move allows or misses.
pub(super) struct Loss {
    pub line: ForcedLine,
    pub manner: Manner,
    /// What else the winner gets, where the material alone does not account for the loss.
    pub edge: Option<Edge>,
    /// What the first move does to make the loser concede.
    pub threat: Option<Point>,
    /// Why the piece that makes the first move cannot be taken.
    pub retort: Option<Retort>,
}

impl Loss {
    /// The tactics of its line, or else those that the line steers clear of.
    pub fn motifs(&self) -> Vec<Motif> {
        let Some(retort) = self.retort.as_ref().filter(|retort| !retort.punishment.is_mate())
        else {
            return self.line.motifs();
        };
        let mut motifs = retort.punishment.motifs();
        // What hangs there does not hang on the board.
        motifs.retain(|&motif| motif != Motif::HangingPiece);
        motifs
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Manner {
    Forced,
    /// The loser could keep the material, but would be no better off.
    Conceded,
    /// The move takes something, and the opponent takes as much in return.
    InReturn,
}

pub(super) fn accounts_for(points: i32, comparison: &Comparison) -> bool {
    comparison.cp_loss() <= (points + 1) * MOST_PER_PAWN
}

/// What the opponent can now win, and would not win after the best move too.
pub(super) fn allowed(scene: &Scene, comparison: &Comparison) -> Option<Loss> {
    loss(scene, comparison, &comparison.played, comparison.best, 1)
        .or_else(|| in_return(scene, comparison))
}

/// What the best move wins, and this one does not.
pub(super) fn missed(scene: &Scene, comparison: &Comparison) -> Option<Loss> {
    let takes_the_same = scene.mv.is_capture() && comparison.best.moves.first()?.to() == scene.to;
    loss(scene, comparison, comparison.best, &comparison.played, 0).filter(|loss| {
        !takes_the_same
            || (3..=SURE_PLIES).contains(&loss.line.moves.len())
            || loss.line.tactics.iter().any(|tactic| tactic.motif != Motif::HangingPiece)
    })
}

fn loss(
    scene: &Scene,
    comparison: &Comparison,
    line: &Variation,
    other: &Variation,
    first: usize,
) -> Option<Loss> {
    let anyway = ForcedLine::of(other, first)
        .map_or(0, |anyway| anyway.gain().map_or(i32::MAX, |gain| gain.gross));
    let swing = comparison.best.score - comparison.played.score;
    let is_borne_out = |found: &ForcedLine| swing >= found.points() * LEAST_PER_PAWN;
    let is_news = |found: &ForcedLine| {
        // The end of a long line is unsure.
        found.gain().is_none_or(|gain| {
            gain.gross > anyway && (found.moves.len() <= SURE_PLIES || is_borne_out(found))
        })
    };
    // The line is followed further if its first gain does not account for the loss.
    let found = match ForcedLine::of(line, first).filter(is_news) {
        Some(found) if found.points() > 1 || accounts_for(1, comparison) => found,
        small => ForcedLine::at_length(line, first).filter(is_news).or(small)?,
    };
    let is_worth_telling =
        found.points() > 1 && is_borne_out(&found) && found.moves.len() <= LONGEST_CONCESSION;
    let manner = match found.certainty(line, first, scene.prober) {
        Certainty::Forced => Manner::Forced,
        Certainty::Conceded if is_worth_telling => Manner::Conceded,
        _ => return None,
    };
    let onward = line.onward(first).filter(|_| found.tactics.is_empty());
    let retort = onward.and_then(|onward| Retort::of(&onward, scene.prober));
    Some(Loss { line: found, manner, edge: None, threat: None, retort })
}

fn in_return(scene: &Scene, comparison: &Comparison) -> Option<Loss> {
    let mut reply = scene.line.onward(1).filter(|_| scene.mv.is_capture() && !scene.is_taken())?;
    // Counted from here, as if nothing had been taken before.
    reply.start = reply.start.without_exchange();
    let line = ForcedLine::of(&reply, 0).filter(|line| line.points() > 1)?;
    let has_tactic = line.tactics.iter().any(|tactic| tactic.motif != Motif::HangingPiece);
    // Where each side goes on taking, it is a trade.
    let is_taken_outright = line.moves.len() == 1 && !line.tactics.is_empty()
        || line.moves.len() <= reply.end_of_exchange(1) && !accounts_for(0, comparison);
    let manner = Manner::InReturn;
    (has_tactic || is_taken_outright).then_some(Loss {
        line,
        manner,
        edge: None,
        threat: None,
        retort: None,
    })
}
