//! A game as PGN again, with all that the file had and what the review adds.
//!
//! A later run replaces what Vivace wrote and nothing else, which it knows by [`annotation`]'s
//! fingerprints.

mod annotation;
mod fingerprint;
#[cfg(test)]
mod tests;

use super::analysis::story;
use crate::{
    explain::{Commentary, Judgement, Review, Variation, numbered},
    notation::{pgn, record::Record},
};
use annotation::Annotation;

/// How the tags start that version 0.3.0 kept its books in. They mean nothing once a game is written again.
const OBSOLETE_TAGS: [&str; 2] = ["VivaceEvals", "VivaceChecksum"];

/// The game's text, with an empty line after it. Without a review, every note stays as it is.
pub fn write(record: &Record, review: Option<&Review>) -> String {
    let mut record = record.clone();
    record.header.tags.retain(|(name, _)| !OBSOLETE_TAGS.iter().any(|old| name.starts_with(old)));
    if let Some(review) = review {
        // The story tells the result in its standard spelling.
        record.header = pgn::standard_header(&record);
        let text = story(&record, review).unwrap_or_default();
        let on_moves = review.judgements.iter().zip(&review.lines[1..]).map(|(judgement, line)| {
            Annotation { eval: eval(line), ..annotation_on(judgement).unwrap_or_default() }
        });
        let annotations =
            [Annotation { text, ..Annotation::default() }].into_iter().chain(on_moves);
        for (node, annotation) in record.main_line.iter_mut().zip(annotations) {
            annotation::remove(node);
            annotation::add(node, annotation);
            annotation::close_gaps(node);
        }
    }
    pgn::export(&record)
}

/// The game without what an earlier run added, as far as nobody has edited that since.
pub fn without_own_notes(record: &Record) -> Record {
    let mut record = record.clone();
    for node in &mut record.main_line {
        annotation::remove(node);
        annotation::close_gaps(node);
    }
    record
}

/// The score as an `[%eval]` has it. A checkmate has none.
fn eval(line: &Variation) -> Option<String> {
    match line.white_mate() {
        Some(0) => None,
        Some(moves) => Some(format!("#{moves}")),
        None => Some(format!("{:.2}", f64::from(line.white_score()) / 100.0)),
    }
}

fn annotation_on(judgement: &Judgement) -> Option<Annotation> {
    let Judgement { verdict, praise, commentary, .. } = judgement;
    let Commentary { reason, refutation, better_line, .. } = commentary.as_ref()?;
    let (mut text, glyph) = match (verdict, praise) {
        (Some(verdict), _) => {
            (format!("{}. {reason}", verdict.name()), Some(verdict.glyph_number()))
        }
        (_, Some(praise)) => {
            (format!("{} move. {reason}", praise.name()), Some(praise.glyph_number()))
        }
        _ => (reason.clone(), None),
    };
    let is_unexplained = commentary.as_ref().is_some_and(|commentary| commentary.gist.is_empty());
    if glyph.is_some() && refutation.len() > 1 || is_unexplained && !refutation.is_empty() {
        text += &format!(" The line: {}", numbered(refutation));
    }
    Some(Annotation { text, glyph, better_line: better_line.clone(), eval: None })
}
