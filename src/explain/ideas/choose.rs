//! Keeps the few ideas that say most about a move.

use std::cmp::Reverse;

use super::{
    detect::detect,
    idea::{FAINT, Idea, SLIGHT, STRONG, Source},
    leaf::Leaf,
    others,
    point::Point,
    scene::Scene,
};
use crate::explain::{lines::Variation, verdict::Verdict};

/// How many of the move's own ideas are kept. The answer and the better move may add one each.
const MOST_OWN: usize = 2;
/// The percent of its weight that a fault has in a move that loses nothing. From this loss on it has all.
const HARMLESS: f64 = 40.0;
const FULL_BLAME: f64 = 0.035;
/// Material counts as a reason if the score differs by this many centipawns for each pawn of it.
const LEAST_PER_PAWN: i32 = 35;
/// In a longer line, a pawn is more often offered than lost.
const LONGEST_FOR_A_PAWN: usize = 5;
/// The evaluation moves a fault's weight by one for so many centipawns, within these bounds.
const CENTIPAWNS_PER_WEIGHT: f64 = 3.0;
const MOST_FROM_EVALUATION: f64 = 20.0;

/// The ideas of a move, the main one first. `best` is the line of a better move, if this one has a
/// fault to explain.
pub fn choose(scene: &Scene, best: Option<&Variation>, verdict: Option<Verdict>) -> Vec<Idea> {
    let own = detect(scene);
    let blame = HARMLESS + (100.0 - HARMLESS) * (scene.loss / FULL_BLAME).min(1.0);
    let credit = verdict.map_or(100, |verdict| [95, 70, 45][verdict as usize]);
    let weigh = |idea: &Idea| {
        let percent = if idea.helps() { credit } else { blame as i32 };
        Idea { weight: idea.weight * percent / 100, ..idea.clone() }
    };
    let mut ideas: Vec<Idea> = own.iter().map(weigh).collect();
    // A small fault does not account for a blunder.
    ideas.retain(|idea| verdict != Some(Verdict::Blunder) || idea.helps() || idea.weight >= STRONG);
    if let Some(best) = best {
        set_against_best(scene, best, &own, &mut ideas, verdict.is_some());
    }
    ideas.sort_by_key(|idea| Reverse(idea.weight));
    // What is wrong with a marked move comes first, whatever else it does.
    if let Some(fault) = ideas.iter().position(|idea| !idea.helps()).filter(|_| verdict.is_some()) {
        ideas[..=fault].rotate_right(1);
    }

    // A move that is not badly wrong is credited with its purpose.
    let purpose = ideas.iter().position(|idea| idea.helps() && idea.is_clear());
    if let Some(place @ 2..) = purpose.filter(|_| verdict <= Some(Verdict::Inaccuracy)) {
        ideas[1..=place].rotate_right(1);
    }

    let mut chosen: Vec<Idea> = Vec::new();
    for idea in ideas {
        let least = match (verdict, idea.source) {
            _ if chosen.is_empty() => FAINT / 3,
            (Some(_), Source::Better(_)) => 0,
            // Without a fault of its own, a move is bad for what the opponent does next.
            (Some(_), Source::Allowed(_) | Source::Reply(_))
                if chosen.iter().all(|told| told.helps() || told.source != Source::Own) =>
            {
                FAINT
            }
            _ => SLIGHT,
        };
        let own = chosen.iter().filter(|told| told.source == Source::Own).count();
        let is_excuse = verdict.is_some() && idea.helps() && chosen.iter().any(Idea::helps);
        let has_room = idea.source != Source::Own || own < MOST_OWN && !is_excuse;
        if idea.weight >= least && has_room && chosen.iter().all(|told| idea.adds_to(told)) {
            chosen.push(idea);
        }
    }
    chosen
}

/// Drops the faults that the best move shares, and adds what only the best move does and what the
/// opponent's answer does.
fn set_against_best(
    scene: &Scene,
    best: &Variation,
    own: &[Idea],
    ideas: &mut Vec<Idea>,
    is_marked: bool,
) {
    let Some(better) = Scene::new(best, 0.0, scene.prober) else { return };
    let of_better = detect(&better);
    ideas.retain(|idea| idea.helps() || !of_better.iter().any(|shared| shared.point == idea.point));
    ideas.extend(others::missed(&better, of_better, own, is_marked));
    if !is_marked {
        return;
    }

    ideas.extend(others::answer(scene, &better, own));
    let fitness = &scene.prober.fitness;
    let (leaf, best_leaf) = (Leaf::of(scene.line, 2, fitness), Leaf::of(best, 1, fitness));
    ideas.extend(leaf.later_harm(&best_leaf, scene.us, &scene.before));
    add_material(scene, best, [&leaf, &best_leaf], ideas);
    for idea in ideas.iter_mut().filter(|idea| !idea.helps()) {
        let lost = best_leaf.surplus(&leaf, scene.us, idea.point.theme().criterion());
        let most = MOST_FROM_EVALUATION;
        idea.weight += (lost / CENTIPAWNS_PER_WEIGHT).clamp(-most / 2.0, most) as i32;
    }
}

/// Material that is not won by force still tells the lines apart, if the score agrees.
fn add_material(
    scene: &Scene,
    best: &Variation,
    [leaf, best_leaf]: [&Leaf; 2],
    ideas: &mut Vec<Idea>,
) -> Option<()> {
    let avenged = |line: &Variation| line.start.avenged_by(scene.us, line.moves[0]);
    let owed = avenged(scene.line).or(avenged(best));
    let (lost, ours) = leaf.material_gained(scene.line, owed)?;
    let (gained, theirs) = best_leaf.material_gained(best, owed)?;
    if theirs <= ours || best.score - scene.line.score < (theirs - ours) * LEAST_PER_PAWN {
        return None;
    }
    if ours < 0 && theirs >= 0 {
        ideas.push(Point::ComesOutBehind(lost.map(|count| -count)).idea(STRONG, [scene.to]));
    } else if theirs > 1 || theirs == 1 && best_leaf.length <= LONGEST_FOR_A_PAWN {
        let source = Source::Better(best.played()[0]);
        let told =
            ideas.iter().position(|idea| idea.source == source).map(|place| ideas.remove(place));
        let also = told.map(|idea| idea.point).filter(|point| !matches!(point, Point::Captures(_)));
        ideas.push(Idea {
            source,
            also,
            ..Point::ComesOutAhead(gained).idea(STRONG, [best.moves[0].to()])
        });
    }
    Some(())
}
