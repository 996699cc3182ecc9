//! A game as PGN again, with all that the file had and what the review adds.
//!
//! A later run replaces what Vivace wrote and nothing else. It knows its remarks by [`remark`]'s
//! fingerprints, its evals by the tags of [`evals`], and a whole file by its [`checksum`].

pub mod checksum;
mod code;
mod evals;
mod remark;
#[cfg(test)]
mod tests;

use super::analysis::story;
use crate::{
    explain::{Commentary, Judgement, Review, Variation, numbered},
    notation::{pgn, record::Record},
};
use remark::Remark;

/// The game's text, with an empty line after it. Without a review, every note stays as it is.
pub fn write(record: &Record, review: Option<&Review>) -> String {
    let mut record = if review.is_some() { without_own_notes(record) } else { record.clone() };
    // Vivace's tags come last, after any that the standard adds.
    record.header = pgn::standard_header(&record);
    record.header.tags.retain(|(name, _)| name != checksum::TAG);
    if let Some(review) = review {
        evals::add(&mut record, review.lines.iter().map(eval));
        for (node, judgement) in record.main_line[1..].iter_mut().zip(&review.judgements) {
            remark_on(judgement).into_iter().for_each(|remark| remark::add(node, remark));
        }
        if let Some(text) = story(&record, review) {
            remark::add(&mut record.main_line[0], Remark { text, ..Remark::default() });
        }
    }
    pgn::export(&record)
}

/// The game without what an earlier run added, as far as nobody has edited that since.
pub fn without_own_notes(record: &Record) -> Record {
    let mut record = record.clone();
    evals::remove(&mut record);
    record.main_line.iter_mut().for_each(remark::remove);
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

fn remark_on(judgement: &Judgement) -> Option<Remark> {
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
    Some(Remark { text, glyph, better_line: better_line.clone() })
}
