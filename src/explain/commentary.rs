//! The finished words about one move.

use serde::Serialize;
use shakmaty::Square;

use super::{
    finding::Finding,
    ideas::{Idea, Theme},
    lines::motifs::Motif,
    phrases::as_texts,
    prober::Prober,
    reasoning::Reasoning,
    verdict::Comparison,
    writer::{self, Subject},
};
use crate::{notation::Played, position::Move};

const MOST_IDEAS: usize = 3;

/// What a move does, or what is wrong with it.
#[derive(Clone, Debug, Default)]
pub struct Commentary {
    /// A few sentences, in which the move is "it".
    pub reason: String,
    /// The main point alone, as a phrase that can follow "which". It is empty if there is none.
    pub gist: String,
    /// Three at most, the main one first.
    pub ideas: Vec<StatedIdea>,
    /// What follows the move, up to where the point is made.
    pub refutation: Vec<Played>,
    /// For a marked move, the same for the move that should have been played.
    pub better_line: Vec<Played>,
    /// For a marked move, the tactics in the refutation.
    pub motifs: Vec<Motif>,
    /// For a marked move, what it goes wrong in: the main idea against it, or else a pin that it fails to use.
    pub failing: Option<Theme>,
    /// The other moves that all this may name.
    pub named_moves: Vec<Played>,
}

/// An idea in words.
#[derive(Clone, Debug, Serialize)]
pub struct StatedIdea {
    /// The stable name of its theme.
    pub name: &'static str,
    /// That theme.
    #[serde(skip)]
    pub theme: Theme,
    /// Whether it speaks for the move.
    pub helps: bool,
    /// Four at most, the main one first.
    #[serde(serialize_with = "as_texts")]
    pub squares: Vec<Square>,
    /// Its part of the reason.
    pub text: String,
    /// Another move that it names, such as the one that is threatened or prevented.
    #[serde(skip)]
    pub named_move: Option<Move>,
}

impl Commentary {
    /// None if there is no move, or only a pass.
    pub(super) fn of(
        comparison: &Comparison,
        prober: &Prober,
        subject: Subject,
    ) -> Option<Commentary> {
        let reasoning = Reasoning::of(comparison, prober)?;
        let misses_pin = |finding: &Finding| matches!(finding, Finding::Misses(loss, _) if loss.motifs().contains(&Motif::Pin));
        let against = reasoning.ideas.iter().take(MOST_IDEAS).find(|idea| !idea.helps());
        let missed_pin = reasoning.findings.iter().any(misses_pin).then_some(Theme::Pin);
        Some(Commentary {
            failing: against.map(|idea| idea.point.theme()).or(missed_pin),
            reason: writer::reason(&reasoning, subject),
            gist: writer::gist(&reasoning),
            ideas: reasoning.ideas.iter().take(MOST_IDEAS).map(StatedIdea::of).collect(),
            named_moves: reasoning.named_moves(),
            refutation: reasoning.refutation,
            better_line: reasoning.better_line,
            motifs: reasoning.motifs,
        })
    }
}

impl StatedIdea {
    fn of(idea: &Idea) -> StatedIdea {
        let named = idea.source.played().or(idea.point.named_move());
        StatedIdea {
            name: idea.point.theme().name(),
            theme: idea.point.theme(),
            helps: idea.helps(),
            squares: idea.squares.clone(),
            text: writer::idea(idea),
            named_move: named.map(|played| played.mv),
        }
    }
}
