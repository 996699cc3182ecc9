//! Puts a move's findings and ideas together into sentences.

use super::{findings, points::point};
use crate::explain::{
    ideas::{Idea, Source},
    reasoning::Reasoning,
};

/// How many ideas a reason tells. What the better move does is always added.
const IDEAS_TOLD: usize = 2;

/// How the first sentence refers to the move.
#[derive(Clone, Copy)]
pub enum Subject {
    It,
    Move,
}

pub fn reason(reasoning: &Reasoning, subject: Subject) -> String {
    let Reasoning { played, findings, ideas, .. } = reasoning;
    let mut sentences: Vec<_> =
        findings.iter().map(|found| findings::finding(found, *played)).collect();
    let is_told = |(place, idea): &(usize, &Idea)| {
        *place < IDEAS_TOLD || matches!(idea.source, Source::Better(_))
    };
    let told = ideas.iter().enumerate().filter(is_told).map(|(_, idea)| idea);
    let (own, mut others): (Vec<_>, Vec<_>) = told.partition(|idea| idea.source == Source::Own);
    others.sort_by_key(|idea| matches!(idea.source, Source::Better(_)));

    // After a sentence about another move, "it" would be unclear.
    let names_move = matches!(subject, Subject::Move) && sentences.is_empty()
        || !reasoning.better_line.is_empty() && !sentences.is_empty();
    let it = if names_move { played.san.to_string() } else { "It".to_owned() };
    match own[..] {
        [] if sentences.is_empty() && others.is_empty() => {
            sentences.push(format!(
                "{it} has no one point that Vivace can name with confidence; see the line."
            ));
        }
        [] => {}
        [only] => sentences.push(format!("{it} {}.", idea(only))),
        [one, other, ..] if one.helps() == other.helps() => {
            sentences.push(format!("{it} {}, and {}.", idea(one), idea(other)))
        }
        [one, other, ..] => {
            let (good, bad) = if one.helps() { (one, other) } else { (other, one) };
            sentences.push(format!("{it} {}, but {}.", idea(good), idea(bad)));
        }
    }
    sentences.extend(others.into_iter().map(|other| match other.source {
        Source::Better(_) => format!("B{}.", &idea(other)[1..]),
        _ => format!("It {}.", idea(other)),
    }));
    sentences.join(" ")
}

/// An idea's part of the reason.
pub fn idea(idea: &Idea) -> String {
    let point =
        [&idea.point].into_iter().chain(&idea.also).map(point).collect::<Vec<_>>().join(", and ");
    match idea.source {
        Source::Own => point,
        Source::Allowed(reply) => format!("allows {}, which {point}", reply.san),
        Source::Reply(reply) => format!("is met by {}, which {point}", reply.san),
        Source::Better(better) => format!("better is {}, which {point}", better.san),
    }
}

/// The main point alone, in a few words that can follow "which".
pub fn gist(reasoning: &Reasoning) -> String {
    let of_idea = |main: &Idea| match main.source {
        Source::Own => idea(main),
        Source::Allowed(reply) => format!("allows {}", reply.san),
        Source::Reply(reply) => format!("is met by {}", reply.san),
        Source::Better(better) => format!("misses {}", better.san),
    };
    let found = reasoning.findings.first().map(findings::gist);
    found.or_else(|| reasoning.ideas.first().map(of_idea)).unwrap_or_default()
}
