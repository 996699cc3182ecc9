//! What is worth saying about a move: what its line forces, and then its ideas.

use super::{
    expected_score::expected_score,
    features::lead,
    ideas::{Edge, Idea, Leaf, Point, Scene, Source, Theme, choose},
    lines::{Draw, DrawnLine, ForcedLine, Gain, PIECE, Variation, motifs::Motif},
    prober::Prober,
    verdict::{Comparison, Verdict},
};
use crate::{notation::Played, recognise};

/// A move that only allows a trade must lose this many centipawns for the trade to be looked into.
const FALSE_TRADE: i32 = 150;
/// Material accounts for a loss of up to this many centipawns for each pawn, and as many again.
const MOST_PER_PAWN: i32 = 125;
/// A gain that takes more plies than this must show in the score, by so many centipawns for each pawn.
const SURE_PLIES: usize = 5;
const LEAST_PER_PAWN: i32 = 55;
/// Material that the loser need not give counts only if the score falls by this many centipawns.
const LEAST_CONCESSION: i32 = 120;
/// A side that the evaluation puts this many centipawns behind is glad of a draw.
const WORSE: i32 = -80;

/// A result that the search has found.
pub(super) enum Finding {
    Wins(ForcedLine),
    /// With how, unless that is only how the pieces would come off in the end.
    Draws(Option<Draw>),
    Allows(Loss),
    /// With the little that the move wins instead.
    Misses(Loss, Option<Gain>),
    AllowsDraw(Draw),
    MissesDraw(Played, Draw),
}

/// A mate or material that a move allows or misses.
pub(super) struct Loss {
    pub line: ForcedLine,
    pub manner: Manner,
    /// What else the winner gets, where the material alone does not account for the loss.
    pub edge: Option<Edge>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Manner {
    Forced,
    /// The loser could keep the material, but would be no better off.
    Conceded,
    /// The move takes something, and a tactic takes as much in return.
    InReturn,
    /// This recapture is possible, but costs about as much as the piece.
    FalseTrade(Played),
}

pub(super) struct Reasoning {
    pub played: Played,
    pub findings: Vec<Finding>,
    pub ideas: Vec<Idea>,
    /// What follows the move, up to where the point is made.
    pub refutation: Vec<Played>,
    /// For a marked move, the same for the best one.
    pub better_line: Vec<Played>,
    /// For a marked move, the tactics in the refutation.
    pub motifs: Vec<Motif>,
}

impl Reasoning {
    /// None if there is no move, or only a pass.
    pub fn of(comparison: &Comparison, prober: &Prober) -> Option<Reasoning> {
        let scene = Scene::new(comparison.line(), comparison.loss(), prober)?;
        Some(match comparison.verdict() {
            Some(verdict) => against(&scene, comparison, verdict),
            None => in_favour(&scene, scene.is_doubtful().then_some(comparison.best)),
        })
    }
}

/// For a move that is not marked. A doubtful one is still held against the `best` line.
fn in_favour(scene: &Scene, best: Option<&Variation>) -> Reasoning {
    let (line, mut ideas) = (scene.line, choose(scene, best, None));
    let is_sacrifice = ideas.iter().any(|idea| idea.point.theme() == Theme::Sacrifice);
    let wins = ForcedLine::of(line, 0).filter(|forced| {
        let is_petty = forced.points() == 1
            && (is_sacrifice || !scene.mv.is_capture() && forced.tactics.is_empty());
        !forced.is_regain() && !is_petty && forced.is_forced(line, 0, scene.prober)
    });
    let draws = DrawnLine::of(line).filter(|drawn| {
        let ends_now = drawn.moves.len() == 1 && recognise::is_over(&line.start.after(&[scene.mv]));
        let score = scene.prober.fitness.breakdown(&scene.before).score;
        ends_now || lead(&scene.before, scene.us) < 0 || scene.us.fold_wb(score, -score) <= WORSE
    });
    let (findings, shown) = match (wins, draws) {
        (Some(forced), _) => {
            ideas.retain(|idea| adds_to_win(idea, &forced));
            ideas.truncate(2);
            let shown = forced.moves.clone();
            (vec![Finding::Wins(forced)], shown)
        }
        (_, Some(drawn)) => {
            let is_near = drawn.moves.len() == 1
                || matches!(
                    drawn.draw,
                    Draw::Repetition | Draw::Over(recognise::Outcome::Stalemate)
                );
            (vec![Finding::Draws(is_near.then_some(drawn.draw))], drawn.moves)
        }
        _ => (Vec::new(), to_leaf(scene, line, 1)),
    };
    let (played, refutation) = (shown[0], shown[1..].to_vec());
    Reasoning { played, findings, ideas, refutation, better_line: Vec::new(), motifs: Vec::new() }
}

/// Beside a mate or a win of material, only an idea that explains it or that is a point of its own.
fn adds_to_win(idea: &Idea, forced: &ForcedLine) -> bool {
    let is_told = matches!(
        idea.point,
        Point::Captures(_) | Point::TakesBack(_) | Point::Checks | Point::Promotes(_)
    );
    let is_theme = |themes: &[Theme]| themes.contains(&idea.point.theme());
    match forced.points() {
        _ if is_told || !idea.helps() => false,
        1 => idea.is_clear(),
        _ if forced.is_mate() => is_theme(&[Theme::Sacrifice]),
        _ => {
            idea.is_clear()
                && (!forced.moves[0].mv.is_capture() || is_theme(&[Theme::Sacrifice, Theme::Trade]))
        }
    }
}

fn against(scene: &Scene, comparison: &Comparison, verdict: Verdict) -> Reasoning {
    let Comparison { best, played } = comparison;
    let (allowed, missed) = (allowed(scene, comparison), missed(scene, comparison));
    let mut reasoning = Reasoning {
        played: played.played()[0],
        findings: Vec::new(),
        ideas: choose(scene, Some(best), Some(verdict)),
        refutation: allowed
            .as_ref()
            .map_or_else(|| to_leaf(scene, played, 2).split_off(1), |loss| loss.line.moves.clone()),
        better_line: missed
            .as_ref()
            .map_or_else(|| to_leaf(scene, best, 1), |loss| loss.line.moves.clone()),
        motifs: allowed.as_ref().map_or_else(Vec::new, |loss| loss.line.motifs()),
    };
    // A draw is told unless its line is needed to show a win.
    match (DrawnLine::of(played), DrawnLine::of(best)) {
        (Some(mut drawn), _) if allowed.is_none() => {
            reasoning.refutation = drawn.moves.split_off(1);
            reasoning.findings.push(Finding::AllowsDraw(drawn.draw));
        }
        (None, Some(drawn))
            if allowed.is_none() && missed.is_none() && is_needed(scene, played) =>
        {
            reasoning.findings.push(Finding::MissesDraw(drawn.moves[0], drawn.draw));
            reasoning.better_line = drawn.moves;
        }
        _ => {}
    }

    // The greater loss is told first, and the other only if it is a piece or more.
    let instead = ForcedLine::of(played, 0).and_then(|forced| forced.gain().cloned());
    let instead = instead.filter(|gain| gain.length == 1 && !gain.is_regained);
    let mut losses: Vec<_> = allowed
        .map(|loss| (loss, true))
        .into_iter()
        .chain(missed.map(|loss| (loss, false)))
        .collect();
    losses.sort_by_key(|(loss, _)| -loss.line.points());
    let points: i32 = losses.iter().map(|(loss, _)| loss.line.points()).sum();
    let is_enough = accounts_for(points, comparison);
    losses.truncate(
        1 + usize::from(
            points < PIECE && !is_enough
                || losses.last().is_some_and(|(loss, _)| loss.line.points() >= PIECE),
        ),
    );
    if let Some((loss, is_allowed)) = losses.first_mut().filter(|_| !is_enough && points < PIECE) {
        let [ours, theirs] = [(*best, 1), (played, 2)]
            .map(|(line, shortest)| Leaf::of(line, shortest, &scene.prober.fitness));
        loss.edge = Some(if *is_allowed {
            theirs.edge(&ours, !scene.us)
        } else {
            ours.edge(&theirs, scene.us)
        });
    }
    let is_explained = !losses.is_empty() && (is_enough || points >= PIECE);
    let tell = |(loss, is_allowed)| {
        if is_allowed { Finding::Allows(loss) } else { Finding::Misses(loss, instead.clone()) }
    };
    reasoning.findings.extend(losses.into_iter().map(tell));
    reasoning.findings.truncate(2);
    keep_what_adds(&mut reasoning, is_explained);
    reasoning
}

fn accounts_for(points: i32, comparison: &Comparison) -> bool {
    comparison.cp_loss() <= (points + 1) * MOST_PER_PAWN
}

fn is_needed(scene: &Scene, played: &Variation) -> bool {
    lead(&scene.before, scene.us) < 0 || played.score <= 2 * WORSE
}

/// Beside a finding, the ideas say how it came about, and repeat neither it nor its moves.
fn keep_what_adds(reasoning: &mut Reasoning, is_explained: bool) {
    let has = |wanted: fn(&Finding) -> bool| reasoning.findings.iter().any(wanted);
    let names_reply = has(|finding| matches!(finding, Finding::Allows(_)));
    let names_best =
        has(|finding| matches!(finding, Finding::Misses(..) | Finding::MissesDraw(..)));
    let is_petty = |finding: &Finding| matches!(finding, Finding::Allows(loss) | Finding::Misses(loss, _) if loss.line.points() == 1);
    let is_decisive = is_explained && !reasoning.findings.iter().all(is_petty);
    reasoning.ideas.retain(|idea| match idea.source {
        Source::Own if is_decisive => {
            let themes =
                [Theme::Defence, Theme::Sacrifice, Theme::Pin, Theme::Blockade, Theme::Trade];
            names_reply && !idea.helps() && themes.contains(&idea.point.theme())
        }
        Source::Own if idea.helps() => !is_explained || names_reply && idea.is_clear(),
        Source::Own => !is_explained || idea.is_clear(),
        Source::Allowed(_) | Source::Reply(_) => !names_reply && !is_explained,
        Source::Better(_) => !names_best && (!is_explained || idea.point.theme() == Theme::Defence),
    });
    for idea in reasoning.ideas.iter_mut().filter(|_| names_reply) {
        if let Point::IgnoresThreat(threat) = idea.point {
            idea.point = Point::IgnoresThreatTo(threat.mv.to());
        }
    }
}

/// What the opponent can now win, and would not win after the best move too.
fn allowed(scene: &Scene, comparison: &Comparison) -> Option<Loss> {
    let found = loss(scene, comparison, &comparison.played, comparison.best, 1);
    let is_petty = found.as_ref().is_none_or(|loss| loss.line.points() == 1);
    is_petty
        .then(|| false_trade(scene, comparison))
        .flatten()
        .or(found)
        .or_else(|| in_return(scene))
}

/// What the best move wins, and this one does not.
fn missed(scene: &Scene, comparison: &Comparison) -> Option<Loss> {
    loss(scene, comparison, comparison.best, &comparison.played, 0)
        .filter(|loss| !(loss.line.is_regain() && scene.is_recapture()))
}

fn loss(
    scene: &Scene,
    comparison: &Comparison,
    line: &Variation,
    other: &Variation,
    first: usize,
) -> Option<Loss> {
    let news = |read: fn(&Variation, usize) -> Option<ForcedLine>| {
        let found = read(line, first)?;
        // Taking back is no match for a gain on top of that.
        let anyway = read(other, first).filter(|anyway| found.is_regain() || !anyway.is_regain());
        let is_news = found.points() > anyway.map_or(0, |anyway| anyway.points());
        // The end of a long line is unsure, so the score must bear out what is won there.
        let swing = comparison.best.score - comparison.played.score;
        let is_sure = found.moves.len() <= SURE_PLIES || swing >= found.points() * LEAST_PER_PAWN;
        (found.is_mate() || is_news && is_sure).then_some(found)
    };
    // The line is followed further if its first gain does not account for the loss.
    let forced = match news(ForcedLine::of) {
        Some(forced) if forced.points() > 1 || accounts_for(1, comparison) => forced,
        small => news(ForcedLine::at_length).or(small)?,
    };
    let manner =
        if forced.is_forced(line, first, scene.prober) { Manner::Forced } else { Manner::Conceded };
    let is_borne_out = comparison.cp_loss() >= LEAST_CONCESSION
        && forced.points() > 1
        && forced.moves.len() <= SURE_PLIES;
    (manner == Manner::Forced || is_borne_out).then_some(Loss { line: forced, manner, edge: None })
}

fn in_return(scene: &Scene) -> Option<Loss> {
    let mut reply = scene.line.reply().filter(|_| scene.mv.is_capture() && !scene.is_taken())?;
    // Counted from here, as if nothing had been taken before.
    reply.start = reply.start.without_exchange();
    let line = ForcedLine::of(&reply, 0).filter(|forced| !forced.tactics.is_empty())?;
    Some(Loss { line, manner: Manner::InReturn, edge: None })
}

/// The answer is a capture that the search takes back, though that costs about as much as the
/// piece does. To a player it wins the piece.
fn false_trade(scene: &Scene, comparison: &Comparison) -> Option<Loss> {
    let [mv, capture, recapture, ..] = scene.line.moves[..] else { return None };
    let is_trade = capture.is_capture() && recapture.to() == capture.to();
    if !is_trade || comparison.cp_loss() < FALSE_TRADE {
        return None;
    }
    let game = scene.line.start.after(&[mv, capture]);
    let mut others = game.position().legal_moves();
    others.retain(|other| other.to() != capture.to());
    let declined = scene.prober.among(&game, &others)?;
    let moves = [&[mv, capture], &declined.moves[..]].concat();
    let played = Variation { start: scene.line.start.clone(), moves, score: declined.score };
    let cost = expected_score(scene.line.score, game.position()) - declined.expected();
    let line = ForcedLine::of(&played, 1)
        .filter(|forced| forced.moves.len() == 1 && forced.points() > 1)?;
    let manner = Manner::FalseTrade(Played::new(&game, recapture));
    (cost < Verdict::Mistake.least_loss()).then_some(Loss { line, manner, edge: None })
}

/// A line's moves up to its quiet leaf.
fn to_leaf(scene: &Scene, line: &Variation, shortest: usize) -> Vec<Played> {
    let length = Leaf::of(line, shortest, &scene.prober.fitness).length;
    line.played()[..if length > 0 { line.end_of_exchange(length) } else { 0 }].to_vec()
}
