//! What the opponent's answer and the better move do, as reasons against the move that was played.

use std::cmp::Reverse;

use shakmaty::Role;

use super::{
    detect::detect,
    idea::{CLEAR, FAIR, Idea, SLIGHT, STRONG, Source},
    point::{Motive, Point, Theme},
    scene::Scene,
};
use crate::explain::features::{Placed, is_safe, lead, passed};

/// The percent of its weight that another move's idea keeps as a reason against this one.
const BETTER: i32 = 80;
const ALLOWED: i32 = 90;
const REPLY: i32 = 65;
/// A move that loses this many centipawns against the best answer is ruled out.
const PENALTY: i32 = 50;

/// What only the best move does. `of_better` are all its ideas, and `own` those of the move played.
/// `answer` is what the opponent does to that move.
pub fn missed(
    scene: &Scene,
    better: &Scene,
    mut of_better: Vec<Idea>,
    own: &[Idea],
    answer: Option<&Idea>,
    is_marked: bool,
) -> Option<Idea> {
    // One threat is not as good as another.
    let is_shared = |idea: &Idea, ours: &Idea| match idea.point.theme() {
        Theme::Threat => ours.point == idea.point,
        theme => ours.helps() && ours.point.theme() == theme,
    };
    of_better.retain(|idea| idea.helps() && !own.iter().any(|ours| is_shared(idea, ours)));
    let source = Source::Better(better.line.played()[0]);
    if !is_marked {
        return told_of(source, BETTER * 2 / 3, of_better, None);
    }
    if let Some(&Idea { source: Source::Allowed(reply), weight: FAIR.., .. }) = answer
        && reply.mv.to() != better.to
        && passed(&better.before).is_some_and(|late| is_safe(&late, reply.mv))
        && of_better.iter().all(|idea| idea.point.theme() != Theme::Defence)
    {
        of_better.retain(|idea| idea.point.theme() != Theme::Prevention);
        of_better.push(Point::Prevents(reply).idea(CLEAR, [reply.mv.to(), better.to]));
    }
    let is_exchange = |idea: &&Idea| {
        matches!(idea.point, Point::Trades(..) | Point::TakesBack(_) | Point::TakesInReturn(_))
    };
    let exchange = of_better.iter().find(is_exchange).cloned();
    told_of(source, BETTER, of_better, move_order(scene, better).or_else(|| sequel(better)))
        .or(exchange.map(|exchange| Idea { source, weight: SLIGHT, ..exchange }))
}

/// The move that was played is right, but one move later.
fn move_order(scene: &Scene, better: &Scene) -> Option<Idea> {
    let next = *better.line.played().get(2).filter(|next| next.mv == scene.mv)?;
    (better.to != scene.from).then(|| Point::OnlyThen(next).idea(CLEAR, [better.to, scene.to]))
}

/// What the opponent's answer does here, and would not do after the best move.
pub fn answer(scene: &Scene, better: &Scene, own: &[Idea]) -> Option<Idea> {
    let line = scene.line.onward(1)?;
    let reply = Scene::new(&line, 0.0, scene.prober)?;
    let same_answer = better.line.onward(1).filter(|line| line.moves[0] == reply.mv);
    let same_answer = same_answer.as_ref().and_then(|line| Scene::new(line, 0.0, scene.prober));
    let anyway = same_answer.map_or_else(Vec::new, |same| detect(&same));
    let played = line.played()[0];
    let (source, percent) = match is_ruled_out(&reply, better) {
        true => (Source::Allowed(played), ALLOWED),
        false => (Source::Reply(played), REPLY),
    };
    // That the opponent defends says something only against a threat, and that it develops, only
    // against a capture that invites it. What it prevents matters if that is the chance that was missed.
    let is_the_chance =
        |idea: &Idea| idea.point.named_move().is_some_and(|named| named.mv == better.mv);
    let says_something = |idea: &Idea| match idea.point.theme() {
        Theme::Defence => {
            is_the_chance(idea) || own.iter().any(|ours| matches!(ours.point, Point::Threatens(_)))
        }
        Theme::Prevention => is_the_chance(idea),
        Theme::Development => reply.is_recapture() && matches!(idea.point, Point::Develops(_)),
        _ => !is_routine(idea),
    };
    let is_told = |idea: &Idea| {
        own.iter().any(|ours| !ours.helps() && ours.point.theme() == idea.point.theme())
    };
    let mut ideas = detect(&reply);
    ideas.retain(|idea| idea.helps() && says_something(idea) && !is_told(idea));
    let sequel = sequel(&reply).filter(|sequel| {
        sequel.point.named_move().is_none_or(|next| !better.line.moves.contains(&next.mv))
    });
    // An answer that comes in any case matters only if it leads to more here.
    if sequel.is_none() {
        ideas.retain(|idea| !anyway.iter().any(|same| same.point.theme() == idea.point.theme()));
    }
    told_of(source, percent, ideas, sequel)
}

/// Whether the opponent could not play its `reply` after the better move, or only at a loss.
fn is_ruled_out(reply: &Scene, better: &Scene) -> bool {
    if is_safe(&better.after, reply.mv) || better.after.in_check() || reply.is_recapture() {
        return false;
    }
    let fails = || {
        let tried = better.prober.among(&better.line.start.after(&[better.mv]), &[reply.mv]);
        tried.is_some_and(|tried| -tried.score - better.line.score >= PENALTY)
    };
    !better.after.is_legal(reply.mv) || fails()
}

/// Whether most moves of a line have such a point.
fn is_routine(idea: &Idea) -> bool {
    match idea.point.theme() {
        Theme::Recapture | Theme::Castling | Theme::Activity => true,
        Theme::Plan => !idea.is_clear(),
        _ => matches!(
            idea.point,
            Point::Protects(_)
                | Point::AvoidsTrade(..)
                | Point::ExchangesPawns(_)
                | Point::Repairs(..)
        ),
    }
}

/// Whether the notation of a move shows it, so that it is no reason to prefer the move or to fear it.
fn is_plain(idea: &Idea) -> bool {
    matches!(
        idea.point,
        Point::Trades(.., Motive::None)
            | Point::Checks
            | Point::LeavesCheck
            | Point::TakesBack(_)
            | Point::TakesInReturn(_)
    )
}

/// The later move of the same side that a move sets up, with its main point.
fn sequel(scene: &Scene) -> Option<Idea> {
    let line = scene.line.onward(2)?;
    let next = Scene::new(&line, 0.0, scene.prober)?;
    let blow = blow(scene, &next);
    if blow.is_some() || !next.is_recapture() && !next.after.in_check() {
        return blow;
    }
    // An exchange or a check has come between.
    let line = scene.line.onward(4)?;
    self::blow(scene, &Scene::new(&line, 0.0, scene.prober)?)
}

/// What the `next` move takes or threatens, or the post that it reaches.
fn blow(scene: &Scene, next: &Scene) -> Option<Idea> {
    if next.is_recapture() || !is_set_up(scene, next) {
        return None;
    }
    let is_blow = |idea: &Idea| match idea.point {
        Point::Threatens(_)
        | Point::Traps(_)
        | Point::ChecksAndAttacks(_)
        | Point::AttacksPinned(_) => true,
        // A piece that has come of its own accord simply leaves again.
        Point::Attacks(ref targets) => {
            let has_come = |target: &Placed| {
                scene.reply().is_some_and(|reply| {
                    reply.to() == target.square && !scene.is_taken() && !is_chased(scene)
                })
            };
            idea.weight >= STRONG && !targets.iter().all(has_come)
        }
        Point::TakesOutpost(_) | Point::TakesSeventh(_) => next.from == scene.to && idea.is_clear(),
        _ => false,
    };
    let main = match next.victim() {
        // A pawn that has just been pushed there is offered.
        Some(victim)
            if victim.role == Role::Pawn && scene.after.role_at(victim.square).is_none() =>
        {
            return None;
        }
        Some(victim)
            if next.before.see_at_least(next.mv, 1)
                && lead(&next.settled, next.us) > lead(&next.before, next.us) =>
        {
            Point::Captures(victim).idea(STRONG, [next.to])
        }
        _ => detect(next).into_iter().filter(is_blow).min_by_key(|idea| Reverse(idea.weight))?,
    };
    Some(Idea { point: Point::Then(next.line.played()[0], Box::new(main.point)), ..main })
}

/// Whether `next` moves the same piece on, was not possible before, hits the piece that has taken
/// back, or comes with a gain of time.
fn is_set_up(scene: &Scene, next: &Scene) -> bool {
    let hits_taker = scene.is_taken() && next.after.attacks_from(next.to).contains(scene.to);
    next.from == scene.to || !is_safe(&scene.before, next.mv) || hits_taker || is_chased(scene)
}

/// Whether the reply was forced by a check or an attack.
fn is_chased(scene: &Scene) -> bool {
    scene.reply().is_some_and(|reply| {
        passed(&scene.after).is_none_or(|again| again.is_en_prise(reply.from()))
    })
}

/// The main idea of another move, with what follows it, or else with its second idea if that is clear.
fn told_of(
    source: Source,
    percent: i32,
    mut ideas: Vec<Idea>,
    sequel: Option<Idea>,
) -> Option<Idea> {
    ideas.retain(|idea| !is_plain(idea) && idea.weight >= SLIGHT);
    ideas.sort_by_key(|idea| Reverse(idea.weight));
    let Some((main, others)) = ideas.split_first() else {
        return sequel.map(|idea| Idea { source, weight: FAIR * percent / 100, ..idea });
    };
    let sequel = sequel.filter(|sequel| {
        let repeats = matches!(&sequel.point, Point::Then(_, then) if then.named_move().is_some_and(|next| {
            main.point.named_move().is_some_and(|named| named.mv == next.mv)
        }));
        main.point.theme() != Theme::Plan && !repeats
    });
    let second = || others.iter().find(|idea| idea.weight >= FAIR && idea.adds_to(main)).cloned();
    let weight = sequel.as_ref().map_or(main.weight, |_| main.weight.max(CLEAR)) * percent / 100;
    let also = sequel.or_else(second).map(|idea| idea.point);
    Some(Idea { source, also, weight, ..main.clone() })
}
