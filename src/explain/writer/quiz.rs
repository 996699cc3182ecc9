//! The quiz's hints and its replies to wrong moves, which keep the answers to themselves.

use super::{assessment, findings, points::point, reason};
use crate::{
    explain::{
        finding::Finding,
        ideas::{Idea, Point, Source, Theme},
        lines::{ForcedLine, motifs::Motif},
        phrases::side_name,
        reasoning::Reasoning,
    },
    notation::Played,
};

/// What is wrong with a move, in words that name none of the `secrets`.
pub fn objection(reasoning: &Reasoning, secrets: &[Played]) -> String {
    let Reasoning { played, findings, ideas, outlook, refutation, .. } = reasoning;
    let is_open = |mv: &Played| !secrets.iter().any(|secret| secret.is_like(mv));
    let finding = |found: &Finding| match found {
        Finding::Misses(loss, _) if let Some(mate) = findings::mate(&loss.line) => {
            format!("It misses {mate}.")
        }
        Finding::Misses(loss, None) if loss.line.is_regain() => {
            "It misses a chance to win material back.".to_owned()
        }
        Finding::Misses(_, None) => "It misses a chance to win material.".to_owned(),
        Finding::Misses(..) => "It wins material, but misses a chance to win more.".to_owned(),
        Finding::MissesDraw(..) => "It misses a chance to draw.".to_owned(),
        _ if found.named_moves().iter().all(is_open) => findings::finding(found, *played),
        _ => format!("It {}.", findings::gist(found)),
    };
    let mut sentences = Vec::from_iter(findings.iter().map(finding));

    let fault = |idea: &Idea| {
        let is_tellable = |point: &&Point| point.named_moves().iter().all(is_open);
        let points = Vec::from_iter(idea.points().take_while(is_tellable).map(point));
        match idea.source.played() {
            _ if points.is_empty() => None,
            Some(reply) if !is_open(&reply) => (idea.point.theme() != Theme::Plan)
                .then(|| format!("allows a reply that {}", points[0])),
            _ => Some(reason::with_source(idea, &points.join(", and "))),
        }
    };
    let (own, replies): (Vec<_>, Vec<_>) =
        ideas.iter().partition(|idea| idea.source == Source::Own);
    for ideas in [own, replies] {
        let faults = Vec::from_iter(ideas.into_iter().filter_map(fault));
        // After a sentence about another move, "it" would be unclear.
        let it = if sentences.is_empty() { "It".to_owned() } else { played.san.to_string() };
        sentences.extend((!faults.is_empty()).then(|| format!("{it} {}.", faults.join(", and "))));
    }
    if !sentences.is_empty() {
        return sentences.join(" ");
    }

    let them = side_name(!played.by);
    let answer = match refutation.first().filter(|reply| is_open(reply)) {
        Some(reply) => format!("{them} answers {}", reply.san),
        None => format!("{them} has a good answer"),
    };
    match outlook {
        Some(outlook) => format!(
            "{answer}. A few moves later, {}",
            assessment::difference(&outlook.difference, &outlook.position)
        ),
        None => format!("{answer}, and {} could have had more.", side_name(played.by)),
    }
}

/// What to look at in order to find the move that this reasoning is in favour of.
pub fn hint(reasoning: &Reasoning) -> Option<String> {
    let them = side_name(!reasoning.played.by);
    let what = match reasoning.findings.first() {
        Some(Finding::Wins(line)) => win(line, them),
        Some(Finding::Draws(_)) => "for a way to draw".to_owned(),
        _ => aim(reasoning.ideas.iter().find(|idea| idea.helps())?, reasoning.played, them),
    };
    Some(format!("Look {what}."))
}

fn win(line: &ForcedLine, them: &str) -> String {
    if let Some(mate) = findings::mate(line) {
        return format!("at {them}'s king: there is {mate}");
    }
    match line.motifs().first() {
        Some(Motif::HangingPiece) => format!("at what {them} has left undefended"),
        Some(motif) => format!("for a {}", motif.words()),
        None if line.moves[0].mv.is_capture() => "at each capture: one wins material".to_owned(),
        None => "for a threat that wins material".to_owned(),
    }
}

fn aim(idea: &Idea, played: Played, them: &str) -> String {
    use Point::*;
    let theme = idea.point.theme();
    match &idea.point {
        StopsMate(mate) => format!("at {}: {them} threatens mate", mate.mv.to()),
        Rescues(piece) | Defends(piece) | Shields(piece) => format!("at the attack on {piece}"),
        MeetsThreat(threat) => format!("at what {them} threatens on {}", threat.mv.to()),
        Prevents(plan) | Discourages(plan) => {
            format!("at what {them} wants to do on {}", plan.mv.to())
        }
        TakesChecker(_) | BlocksCheck | LeavesCheck => {
            format!("at each way out of check, and at what {them} does next")
        }
        _ => {
            let is_elsewhere = |square: &&_| ![played.mv.from(), played.mv.to()].contains(square);
            match idea.squares.iter().find(is_elsewhere) {
                Some(square) => format!("at {square}, and think about {}", theme.words()),
                None => format!("for {}", sought(theme)),
            }
        }
    }
}

fn sought(theme: Theme) -> String {
    match theme {
        Theme::Development => "a piece that is not yet in play".to_owned(),
        Theme::Activity => "a piece that could do more".to_owned(),
        Theme::Castling | Theme::KingSafety => "a way to make your king safer".to_owned(),
        Theme::KingActivity => "a better place for your king".to_owned(),
        Theme::Trade | Theme::Recapture | Theme::Material => {
            "the right capture or exchange".to_owned()
        }
        Theme::Plan => "a move that prepares another".to_owned(),
        _ => format!("a move that is about {}", theme.words()),
    }
}
