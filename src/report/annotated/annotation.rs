//! What Vivace says about a move, and how a later run knows it again.
//!
//! The comment gets a command such as `[%vivace 0Xk3f 1bQ7z 3mmA0]`, with a fingerprint of each
//! thing that was added: the eval, the text, the glyph and the variation. A later run removes whatever
//! still has its fingerprint. So it needs to know no wording, and anything that a person has changed stays.
//! The position is no part of a fingerprint, since correcting an earlier move changes it.

use std::ops::Range;

use super::fingerprint::{self, Fingerprint};
use crate::notation::{
    Played, glyphs,
    record::{GameNode, Notes, Sideline},
};

const COMMAND: &str = "vivace";
/// Every text of Vivace's starts with this word.
const NAME: &str = "Vivace";
/// These limits are far above what Vivace writes, and keep the search of a huge comment quick.
const MOST_FINGERPRINTS: usize = 32;
const MOST_MENTIONS: usize = 32;
const MOST_WORDS: usize = 2_000;
const MOST_LINE_WORDS: usize = 100;
const END_OF_BETTER_LINE: &str = "Vivace's choice";
/// Keeps the place of a text that was removed, for the one that replaces it. The reader drops this
/// character, so no comment has it.
const GAP: &str = "\u{feff}";

/// Something to say about a move, or about the game if it is added to the first position.
#[derive(Default)]
pub struct Annotation {
    /// The argument of an `[%eval]`, which is left out if the move has one already.
    pub eval: Option<String>,
    /// One or more sentences, which follow `Vivace:`.
    pub text: String,
    /// A mark, which is left out if the move has one already.
    pub glyph: Option<u8>,
    /// What to play instead. It is left out if a variation starts with the same move already.
    pub better_line: Vec<Played>,
}

pub fn add(node: &mut GameNode, Annotation { eval, text, glyph, better_line }: Annotation) {
    let notes = &mut node.notes;
    let mut added = Vec::new();

    if let Some(eval) = eval.filter(|_| notes.commands("eval").next().is_none()) {
        notes.prepend_command("eval", &eval);
        added.push(eval_text(&eval));
    }
    let text = not_yet_said(notes, &text);
    if !text.is_empty() {
        let agrees = glyph.is_some_and(|glyph| notes.glyphs.contains(&glyph));
        // A brace would not survive in a comment.
        let text = format!("{} {text}", opening(agrees)).replace(['{', '}'], "");
        match notes.comment.find(GAP) {
            Some(at) => notes.replace_in_comment(at..at + GAP.len(), &text),
            None => notes.add_comment(&text),
        }
        added.push(text);
    }
    if let Some(glyph) = glyph.filter(|_| !notes.glyphs.iter().copied().any(glyphs::is_mark)) {
        notes.glyphs.insert(0, glyph);
        added.push(glyph_text(glyph));
    }
    let starts_with = |first: &Played| notes.sidelines.iter().any(|line| line.moves[0].0 == *first);
    if better_line.first().is_some_and(|first| !starts_with(first)) {
        let mut moves: Vec<_> = better_line.into_iter().map(|mv| (mv, Notes::default())).collect();
        moves.last_mut().into_iter().for_each(|(_, notes)| notes.add_comment(END_OF_BETTER_LINE));
        let line = Sideline { introduction: String::new(), moves };
        added.extend(sideline_text(&line));
        notes.sidelines.push(line);
    }
    if !added.is_empty() {
        let fingerprints: Vec<_> = added.iter().map(|text| fingerprint::of(text)).collect();
        notes.prepend_command(COMMAND, &fingerprints.join(" "));
    }
}

/// Takes out the parts of earlier annotations that are as Vivace left them. [`close_gaps`] must
/// follow, once any new one has been added.
pub fn remove(node: &mut GameNode) {
    let notes = &mut node.notes;
    for own in take_fingerprints(notes).into_iter().take(MOST_FINGERPRINTS) {
        let is_own = |text: &str| fingerprint::of(text) == own;
        let is_own_line = |line| sideline_text(line).is_some_and(|text| is_own(&text));
        let eval = notes.commands("eval").find(|(_, eval)| is_own(&eval_text(eval)));
        if let Some((part, _)) = eval {
            notes.replace_in_comment(part, " ");
        } else if let Some(place) =
            notes.glyphs.iter().position(|&glyph| is_own(&glyph_text(glyph)))
        {
            notes.glyphs.remove(place);
        } else if let Some(place) = notes.sidelines.iter().position(is_own_line) {
            notes.sidelines.remove(place);
        } else if let Some(part) = find_text(&notes.comment, &own) {
            notes.replace_in_comment(part, GAP);
        } else if let Some(part) = find_illegal_line(&notes.comment, &own) {
            notes.replace_in_comment(part, " ");
        }
    }
}

pub fn close_gaps(node: &mut GameNode) {
    while let Some(at) = node.notes.comment.find(GAP) {
        node.notes.replace_in_comment(at..at + GAP.len(), " ");
    }
}

fn take_fingerprints(notes: &mut Notes) -> Vec<String> {
    let is_fingerprint = |word: &str| word.len() == fingerprint::LENGTH;
    let commands = notes.commands(COMMAND).filter(|(_, list)| list.split(' ').all(is_fingerprint));
    let (mut fingerprints, mut rest, mut from) = (Vec::new(), String::new(), 0);
    for (place, list) in commands {
        fingerprints.extend(list.split(' ').map(str::to_owned));
        rest += &notes.comment[std::mem::replace(&mut from, place.end)..place.start];
    }
    rest += &std::mem::take(&mut notes.comment)[from..];
    notes.add_comment(&rest);
    fingerprints
}

fn opening(agrees: bool) -> String {
    format!("{NAME}{}:", if agrees { " agrees" } else { "" })
}

/// The sentences that the comment lacks. It may have an annotation that someone has edited, or one
/// that has lost its fingerprint. One in quotation marks does not count.
fn not_yet_said(notes: &Notes, text: &str) -> String {
    let comment = format!(" {}", notes.prose());
    let openings = [false, true].map(|agrees| format!(" {} ", opening(agrees)));
    let starts = openings.iter().flat_map(|opening| comment.match_indices(opening));
    let said: Vec<_> =
        starts.take(MOST_MENTIONS).map(|(at, opening)| &comment[at + opening.len()..]).collect();
    let gist = sentences(text).next().unwrap_or(text).trim_end().trim_end_matches('.');
    let has_gist = |said: &&str| sentences(said).next().is_some_and(|first| first.contains(gist));
    if said.iter().any(has_gist) {
        return String::new();
    }
    let is_new = |sentence: &&str| !said.iter().any(|said| said.contains(sentence.trim()));
    sentences(text).filter(is_new).collect::<String>().trim().to_owned()
}

/// Each sentence with the space after it. The dot of a move number ends none.
fn sentences(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut end = 0;
        text.split_inclusive(char::is_whitespace).find(|word| {
            end += word.len();
            word.trim_end().ends_with('.') && !is_move_number(word.trim_end())
        });
        let sentence;
        (sentence, text) = text.split_at(end);
        Some(sentence).filter(|sentence| !sentence.is_empty())
    })
}

fn is_move_number(word: &str) -> bool {
    word.ends_with('.') && word.trim_end_matches('.').parse::<u32>().is_ok()
}

/// The same however a program spells the number, as `0.3` or `+0.30`.
fn eval_text(eval: &str) -> String {
    eval.parse::<f64>().map_or_else(|_| format!("%eval {eval}"), |pawns| format!("%eval {pawns}"))
}

fn glyph_text(glyph: u8) -> String {
    format!("${glyph}")
}

/// None for a variation with more in it than moves and comments, which is never Vivace's.
fn sideline_text(line: &Sideline) -> Option<String> {
    let text = line.moves.iter().try_fold(line.introduction.clone(), |text, (played, notes)| {
        let is_plain = notes.glyphs.is_empty() && notes.sidelines.is_empty();
        is_plain.then(|| format!("{text} {} {}", played.san, notes.comment))
    });
    text.as_deref().map(bare_line)
}

/// A variation without the numbers, captures and checks that change with the moves before it.
fn bare_line(text: &str) -> String {
    let words = text.split_whitespace().filter(|word| !is_move_number(word));
    words.collect::<Vec<_>>().join(" ").replace(['x', '+', '#'], "")
}

/// A better line that the reader has made a comment of, because a correction has made it illegal.
fn find_illegal_line(comment: &str, wanted: &str) -> Option<Range<usize>> {
    comment.rmatch_indices(END_OF_BETTER_LINE).take(MOST_MENTIONS).find_map(|(at, ending)| {
        let starts = comment[..at].rmatch_indices(' ').map(|(space, _)| space + 1).chain([0]);
        starts.take(MOST_LINE_WORDS).map(|start| start..at + ending.len()).find(|part| {
            let text = &comment[part.clone()];
            text.split(' ').next().is_some_and(is_move_number)
                && fingerprint::of(&bare_line(text)) == wanted
        })
    })
}

/// The run of words in a comment that has this fingerprint.
fn find_text(comment: &str, wanted: &str) -> Option<Range<usize>> {
    let starts = comment.rmatch_indices(NAME).map(|(start, _)| start).take(MOST_MENTIONS);
    let mut starts = starts.filter(|&at| at == 0 || comment[..at].ends_with(char::is_whitespace));
    starts.find_map(|start| {
        let (mut words, mut end) = (Fingerprint::default(), start);
        comment[start..].split_inclusive(char::is_whitespace).take(MOST_WORDS).find_map(|word| {
            let word_end = end + word.trim_end().len();
            end += word.len();
            words.add(word);
            (words.code() == wanted).then_some(start..word_end)
        })
    })
}
