//! Keeps the few ideas that say most about a move.

use std::cmp::Reverse;

use super::{
    detect::detect,
    idea::{FAINT, Idea, SLIGHT, STRONG, Source},
    leaf::Leaf,
    others,
    point::{Point, Theme},
    scene::Scene,
};
use crate::{
    explain::{features::is_endgame, lines::Variation, verdict::Verdict},
    position::points,
};

/// How many of the move's own ideas are kept. The answer and the better move may add one each.
const MOST_OWN: usize = 2;
/// The percent of its weight that a fault has in a move that loses nothing. From this loss on it has all.
const HARMLESS: f64 = 40.0;
const FULL_BLAME: f64 = 0.035;
/// A loss of more centipawns than this is gross.
const GROSS: i32 = 250;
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
    // A small fault does not account for a gross loss, except in an ending.
    let is_gross = best.is_some_and(|best| best.score - scene.line.score > GROSS)
        && !is_endgame(&scene.before);
    ideas.retain(|idea| !is_gross || idea.helps() || idea.weight >= STRONG);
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
    let answer = is_marked.then(|| others::answer(scene, &better, own)).flatten();
    ideas.extend(others::missed(scene, &better, of_better, own, answer.as_ref(), is_marked));
    if !is_marked {
        return;
    }

    ideas.retain(|idea| !is_beside_the_point(idea, scene, &better));
    ideas.extend(answer);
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

/// Where a piece stands is not what is wrong with a move that is no worse than a pass, nor with
/// the flight of a piece that should have stayed.
fn is_beside_the_point(idea: &Idea, scene: &Scene, better: &Scene) -> bool {
    let is_of_placing =
        matches!(idea.point.theme(), Theme::Activity | Theme::Outpost | Theme::OpenLine);
    if idea.point.helps() || !is_of_placing || idea.weight >= STRONG {
        return false;
    }
    match scene.before.is_en_prise(scene.from) {
        true => better.from != scene.from || better.mv.is_capture(),
        false => scene.if_we_passed().is_some_and(|passed| {
            let is_threatened = better.line.score + passed.score > GROSS;
            !is_threatened && scene.line.score >= -passed.score
        }),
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
    // What the move picks up a little later is not missed.
    let ours = if ours < 0 {
        ours
    } else {
        ours.max(scene.line.gain_when_quiet(scene.us) - owed.map_or(0, points))
    };
    if theirs <= ours || best.score - scene.line.score < (theirs - ours) * LEAST_PER_PAWN {
        return None;
    }
    if ours < 0 && theirs >= 0 {
        let (capture, prize) = leaf.last_prize(scene.line, 1)?;
        let is_all =
            lost.iter().map(|count| count.abs()).sum::<i32>() == 1 && *lost.get(prize.role) < 0;
        let names_it = |idea: &&mut Idea| match idea.source {
            Source::Allowed(reply) | Source::Reply(reply) => {
                reply == capture || idea.sequel() == Some(capture)
            }
            _ => false,
        };
        let point = if is_all {
            Point::Costs(prize)
        } else {
            Point::ComesOutBehind(lost.map(|count| -count))
        };
        match ideas.iter_mut().find(names_it).filter(|_| is_all) {
            Some(idea) => idea.weight = idea.weight.max(STRONG),
            None => ideas.push(point.idea(STRONG, [prize.square, scene.to])),
        }
    } else if theirs > 1 || theirs == 1 && best_leaf.length <= LONGEST_FOR_A_PAWN {
        best_leaf.last_prize(best, 0)?;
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
