//! A game as PGN again, with all that the file had and what the review adds.
//!
//! A later run replaces what Vivace wrote and nothing else. It knows its annotations by [`annotation`]'s
//! fingerprints, its evals by the tags of [`evals`], and a whole file by its [`checksum`].

mod annotation;
pub mod checksum;
mod code;
mod evals;
#[cfg(test)]
mod tests;

use super::analysis::story;
use crate::{
    explain::{Commentary, Judgement, Review, Variation, numbered},
    notation::{pgn, record::Record},
};
use annotation::Annotation;

/// The game's text, with an empty line after it. Without a review, every note stays as it is.
pub fn write(record: &Record, review: Option<&Review>) -> String {
    let mut record = record.clone();
    if review.is_some() {
        remove_own_notes(&mut record);
    }
    // Vivace's tags come last, after any that the standard adds.
    record.header = pgn::standard_header(&record);
    record.header.tags.retain(|(name, _)| name != checksum::TAG);
    if let Some(review) = review {
        evals::add(&mut record, review.lines.iter().map(eval));
        for (node, judgement) in record.main_line[1..].iter_mut().zip(&review.judgements) {
            annotation_on(judgement)
                .into_iter()
                .for_each(|annotation| annotation::add(node, annotation));
        }
        if let Some(text) = story(&record, review) {
            annotation::add(&mut record.main_line[0], Annotation { text, ..Annotation::default() });
        }
        record.main_line.iter_mut().for_each(annotation::close_gaps);
    }
    pgn::export(&record)
}

/// The game without what an earlier run added, as far as nobody has edited that since.
pub fn without_own_notes(record: &Record) -> Record {
    let mut record = record.clone();
    remove_own_notes(&mut record);
    record.main_line.iter_mut().for_each(annotation::close_gaps);
    record
}

fn remove_own_notes(record: &mut Record) {
    evals::remove(record);
    record.main_line.iter_mut().for_each(annotation::remove);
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
    Some(Annotation { text, glyph, better_line: better_line.clone() })
}
