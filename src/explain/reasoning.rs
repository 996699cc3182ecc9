//! What is worth saying about a move: what its line forces, and then its ideas.

use super::{
    features::lead,
    finding::Finding,
    ideas::{Edge, Idea, Leaf, Point, Scene, Source, Theme, choose},
    lines::{Draw, DrawnLine, ForcedLine, PIECE, Variation, motifs::Motif},
    losses::{Loss, Manner, accounts_for, allowed, missed},
    outlook::Outlook,
    overlap::{Charges, adds_to_win},
    prober::Prober,
    verdict::{Comparison, Verdict},
};
use crate::{notation::Played, recognise};

/// A side that the evaluation puts this many centipawns behind is glad of a draw.
const WORSE: i32 = -80;
/// From a loss of this many centipawns on, a second pawn is part of the reason.
const TWO_PAWNS: i32 = 180;

pub(super) struct Reasoning {
    pub played: Played,
    pub findings: Vec<Finding>,
    pub ideas: Vec<Idea>,
    /// For a marked move with no finding, what its line or the best one comes to.
    pub outlook: Option<Outlook>,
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

    /// The same for a move whose verdict is settled.
    pub fn of_fault(
        comparison: &Comparison,
        verdict: Verdict,
        prober: &Prober,
    ) -> Option<Reasoning> {
        let scene = Scene::new(comparison.line(), comparison.loss(), prober)?;
        Some(against(&scene, comparison, verdict))
    }

    /// The other moves that its words may name, and those of its lines.
    pub fn named_moves(&self) -> Vec<Played> {
        let mut moves = [&self.refutation[..], &self.better_line].concat();
        moves.extend(self.findings.iter().flat_map(Finding::named_moves));
        moves.extend(self.ideas.iter().filter_map(|idea| idea.source.played()));
        moves.extend(self.ideas.iter().flat_map(Idea::points).flat_map(Point::named_moves));
        moves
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
    let draws = DrawnLine::forced(line).filter(|drawn| {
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
    Reasoning {
        played,
        findings,
        ideas,
        outlook: None,
        refutation,
        better_line: Vec::new(),
        motifs: Vec::new(),
    }
}

fn against(scene: &Scene, comparison: &Comparison, verdict: Verdict) -> Reasoning {
    let Comparison { best, played } = comparison;
    let (allowed, missed) = (allowed(scene, comparison), missed(scene, comparison));
    let mut reasoning = Reasoning {
        played: played.played()[0],
        findings: Vec::new(),
        outlook: None,
        ideas: choose(scene, Some(best), Some(verdict)),
        refutation: allowed
            .as_ref()
            .map_or_else(|| to_leaf(scene, played, 2).split_off(1), |loss| loss.line.moves.clone()),
        better_line: missed
            .as_ref()
            .map_or_else(|| to_leaf(scene, best, 1), |loss| loss.line.moves.clone()),
        motifs: allowed.as_ref().map_or_else(Vec::new, Loss::motifs),
    };
    // A draw is told unless its line is needed to show a win.
    match (DrawnLine::forced(played), DrawnLine::forced(best)) {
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

    let is_explained = add_losses(&mut reasoning, scene, comparison, allowed, missed);
    Charges { findings: &reasoning.findings, is_explained }
        .keep_what_adds(&mut reasoning.ideas, scene);
    show_sequels(&mut reasoning, comparison);
    let is_about_material = |idea: &Idea| idea.point.theme() == Theme::Material;
    if reasoning.findings.is_empty() && !reasoning.ideas.iter().any(is_about_material) {
        add_outlook(&mut reasoning, scene, comparison);
    }
    reasoning
}

/// Tells the greater loss, and the other if it is a piece or more, or if the first is too small.
/// Returns whether they account for the move's fall in the score.
fn add_losses(
    reasoning: &mut Reasoning,
    scene: &Scene,
    comparison: &Comparison,
    allowed: Option<Loss>,
    missed: Option<Loss>,
) -> bool {
    let Comparison { best, played } = comparison;
    let mut losses: Vec<_> = allowed
        .map(|loss| (loss, true))
        .into_iter()
        .chain(missed.map(|loss| (loss, false)))
        .collect();
    losses.sort_by_key(|(loss, _)| -loss.line.points());
    let points: i32 = losses.iter().map(|(loss, _)| loss.line.points()).sum();
    let is_enough = points >= PIECE || accounts_for(points, comparison);
    let tells_both = points < PIECE && comparison.cp_loss() >= TWO_PAWNS
        || losses.last().is_some_and(|(loss, _)| loss.line.points() >= PIECE);
    losses.truncate(1 + usize::from(tells_both));

    if let Some((loss, is_allowed)) = losses.first_mut().filter(|_| !is_enough) {
        let [ours, theirs] = [(*best, 1), (played, 2)]
            .map(|(line, shortest)| Leaf::of(line, shortest, &scene.prober.fitness));
        let edge =
            if *is_allowed { theirs.edge(&ours, !scene.us) } else { ours.edge(&theirs, scene.us) };
        loss.edge = (edge != Edge::Position || points == 1).then_some(edge);
    }
    for (loss, is_allowed) in losses.iter_mut().filter(|(loss, _)| loss.manner == Manner::Conceded)
    {
        let is_of_first_move = |idea: &&Idea| {
            let is_threat = matches!(idea.point.theme(), Theme::Threat | Theme::Pin);
            is_threat
                && idea.source != Source::Own
                && matches!(idea.source, Source::Better(_)) != *is_allowed
        };
        loss.threat = reasoning.ideas.iter().find(is_of_first_move).map(|idea| idea.point.clone());
    }
    // That the opponent would have given something up does not say what the move is short of.
    let is_bare = |(loss, is_allowed): &(Loss, bool)| {
        !is_allowed
            && loss.manner == Manner::Conceded
            && loss.threat.is_none()
            && loss.line.tactics.is_empty()
    };
    let is_explained = is_enough && !losses.iter().all(is_bare);

    let instead = ForcedLine::of(played, 0).and_then(|forced| forced.gain().cloned());
    let instead = instead.filter(|gain| gain.length == 1 && !gain.is_regained);
    let tell = |(loss, is_allowed)| {
        if is_allowed { Finding::Allows(loss) } else { Finding::Misses(loss, instead.clone()) }
    };
    reasoning.findings.extend(losses.into_iter().map(tell));
    is_explained
}

/// What the move's line comes to, or else the best line, unless an idea says as much.
fn add_outlook(reasoning: &mut Reasoning, scene: &Scene, Comparison { best, played }: &Comparison) {
    let leaf = |line, shown: usize| Leaf::of(line, shown, &scene.prober.fitness);
    let ours = leaf(played, reasoning.refutation.len() + 1);
    let theirs = leaf(best, reasoning.better_line.len());
    let find = |leaves, sufferer| Outlook::of(&scene.before, leaves, sufferer, &reasoning.ideas);
    let is_better_explained = reasoning
        .ideas
        .iter()
        .any(|idea| matches!(idea.source, Source::Better(_)) && idea.is_clear());
    if let Some(outlook) = find([&ours, &theirs], scene.us) {
        reasoning.refutation = played.played()[1..ours.length].to_vec();
        reasoning.outlook = Some(outlook);
    } else if let Some(outlook) = find([&theirs, &ours], !scene.us).filter(|_| !is_better_explained)
    {
        reasoning.better_line = best.played()[..theirs.length].to_vec();
        reasoning.outlook = Some(outlook);
    }
}

/// A line is shown at least as far as the last move that an idea tells of.
fn show_sequels(reasoning: &mut Reasoning, Comparison { best, played }: &Comparison) {
    for idea in &reasoning.ideas {
        let (line, shown, first) = match idea.source {
            Source::Better(_) => (*best, &mut reasoning.better_line, 0),
            _ => (played, &mut reasoning.refutation, 1),
        };
        let moves = line.played();
        let sequel = idea.sequel().and_then(|next| moves.iter().position(|mv| *mv == next));
        if let Some(index) = sequel.filter(|&index| index >= first + shown.len()) {
            *shown = moves[first..line.end_of_exchange(index + 1)].to_vec();
        }
    }
}

fn is_needed(scene: &Scene, played: &Variation) -> bool {
    lead(&scene.before, scene.us) < 0 || played.score <= 2 * WORSE
}

/// A line's moves up to its quiet leaf.
fn to_leaf(scene: &Scene, line: &Variation, shortest: usize) -> Vec<Played> {
    let length = Leaf::of(line, shortest, &scene.prober.fitness).length;
    line.played()[..if length > 0 { line.end_of_exchange(length) } else { 0 }].to_vec()
}
