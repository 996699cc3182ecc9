//! Puts a move's findings and ideas together into sentences.

use super::{assessment, findings, points::point};
use crate::explain::{
    ideas::{Idea, Point, Source},
    outlook::Outlook,
    reasoning::Reasoning,
};

/// How the first sentence refers to the move.
#[derive(Clone, Copy)]
pub enum Subject {
    It,
    Move,
}

pub fn reason(reasoning: &Reasoning, subject: Subject) -> String {
    let Reasoning { played, findings, ideas, outlook, .. } = reasoning;
    let mut sentences: Vec<_> =
        findings.iter().map(|found| findings::finding(found, *played)).collect();
    let (own, others): (Vec<_>, Vec<_>) = ideas.iter().partition(|idea| idea.source == Source::Own);
    let (better, mut reply): (Vec<_>, Vec<_>) =
        others.into_iter().partition(|idea| matches!(idea.source, Source::Better(_)));
    let (helps, mut harms): (Vec<_>, Vec<_>) = own.into_iter().partition(|idea| idea.helps());
    // The opponent's answer is the "but" of a move that has no fault of its own.
    if harms.is_empty() {
        harms.append(&mut reply);
    }
    let clause = |ideas: Vec<&Idea>| ideas.into_iter().map(idea).collect::<Vec<_>>().join(", and ");
    let clauses: Vec<String> =
        [helps, harms].map(clause).into_iter().filter(|words| !words.is_empty()).collect();

    // After a sentence about another move, "it" would be unclear.
    let is_marked = !reasoning.better_line.is_empty();
    let names_move =
        if sentences.is_empty() { matches!(subject, Subject::Move) } else { is_marked };
    let it = if names_move { played.san.to_string() } else { "It".to_owned() };
    if !clauses.is_empty() {
        sentences.push(format!("{it} {}.", clauses.join(", but ")));
    }
    sentences.extend(reply.into_iter().map(|reply| format!("It {}.", idea(reply))));
    let ending = |is_wanted: bool, which: &str| {
        let Outlook { difference, position, .. } =
            outlook.as_ref().filter(|found| found.is_missed == is_wanted)?;
        Some(format!(
            "At the end of {which} line, {}",
            assessment::difference(difference, position)
        ))
    };
    sentences.extend(ending(false, "the"));
    sentences.extend(better.iter().map(|better| format!("B{}.", &idea(better)[1..])));
    if sentences.is_empty() && outlook.is_none() {
        sentences.push(format!(
            "{it} has no one point that Vivace can name with confidence; see the line."
        ));
    }
    if let Some(best) =
        reasoning.better_line.first().filter(|_| better.is_empty() && findings.is_empty())
    {
        sentences.push(format!("Better is {}.", best.san));
    }
    sentences.extend(ending(true, "that"));
    sentences.join(" ")
}

/// An idea's part of the reason.
pub fn idea(idea: &Idea) -> String {
    with_source(idea, &idea.points().map(point).collect::<Vec<_>>().join(", and "))
}

/// Puts before the words for an idea's points the move that they are about.
pub fn with_source(idea: &Idea, point: &str) -> String {
    let link =
        if matches!(idea.point, Point::Then(..) | Point::OnlyThen(_)) { "and" } else { "which" };
    match idea.source {
        Source::Own => point.to_owned(),
        Source::Allowed(reply) => format!("allows {}, {link} {point}", reply.san),
        Source::Reply(reply) => format!("is met by {}, {link} {point}", reply.san),
        Source::Better(better) => format!("better is {}, {link} {point}", better.san),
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
