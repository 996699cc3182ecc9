//! The finished words about one move.

use super::*;

const MOST_IDEAS: usize = 3;

/// What a move does, or what is wrong with it.
#[derive(Clone, Debug, Default)]
pub struct Commentary {
    /// A few sentences.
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
    /// For a marked move, the habit behind it.
    pub habit: Option<Habit>,
    /// The other moves that all this may name.
    pub named_moves: Vec<Played>,
}

/// A claim in words.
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
    /// The moves that prove it, from the position before the move. A pass is a free move for the other side.
    #[serde(serialize_with = "as_sans")]
    pub line: Vec<Played>,
    /// Another move that it names, such as the one that is threatened or prevented.
    #[serde(skip)]
    pub named_move: Option<Move>,
}

impl Commentary {
    pub(super) fn of(reasoning: &Reasoning, subject: Subject) -> Commentary {
        let told = Vec::from_iter(reasoning.told());
        let reason = words::Reason::of(reasoning, &told, subject);
        let idea = |claim: &&Claim| {
            let (theme, line) = (claim.point.theme(), reasoning.line_of(claim));
            let named = if claim.source == Source::Better { &line } else { &claim.named_moves() };
            let (name, named_move) = (theme.name(), named.first().map(|played| played.mv));
            let (squares, text) = (claim.squares.clone(), reason.part_of(claim).to_owned());
            StatedIdea { name, theme, helps: claim.helps(), squares, text, line, named_move }
        };
        let lines = reasoning.refutation.iter().chain(&reasoning.better_line).copied();
        Commentary {
            reason: reason.text(),
            gist: words::gist(reasoning),
            ideas: told.iter().take(MOST_IDEAS).map(idea).collect(),
            refutation: reasoning.refutation.clone(),
            better_line: reasoning.better_line.clone(),
            motifs: reasoning.motifs(),
            habit: Habit::of(reasoning),
            named_moves: lines.chain(told.iter().flat_map(|claim| claim.named_moves())).collect(),
        }
    }
}

impl Analyser {
    /// None if there is no move, or only a pass.
    pub(super) fn reason(&self, comparison: &Comparison) -> Option<Reasoning> {
        self.with(Effort::Probe, |prober| {
            let plain = comparison.plainest(prober);
            Reasoning::of(plain.as_ref().unwrap_or(comparison), Scope::Everything, prober)
        })
    }
}

pub(super) fn as_sans<S: Serializer>(line: &[Played], serializer: S) -> Result<S::Ok, S::Error> {
    spaced(line.iter().map(|played| played.san.to_string())).serialize(serializer)
}

/// The words with spaces between them, if there are any.
pub(super) fn spaced(words: impl Iterator<Item = String>) -> Option<String> {
    words.reduce(|text, word| text + " " + &word)
}
