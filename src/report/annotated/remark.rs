//! What Vivace says about a move, and how a later run knows it again.
//!
//! The comment gets a command such as `[%vivace 0Xk3f 1bQ7z 3mmA0]`, with a fingerprint of each
//! thing that was added: the text, the glyph and the variation. A later run removes whatever still
//! has its fingerprint. So it needs to know no wording, and anything that a person has changed stays.

use std::ops::Range;

use crc32fast::Hasher;

use super::code::short_code;
use crate::notation::{
    Played, glyphs,
    record::{GameNode, Notes, Sideline},
};

const COMMAND: &str = "vivace";
const FINGERPRINT_LENGTH: u32 = 5;
/// Every text of Vivace's starts with this word.
const NAME: &str = "Vivace";
/// These limits are far above what Vivace writes, and keep the search of a huge comment quick.
const MOST_FINGERPRINTS: usize = 32;
const MOST_MENTIONS: usize = 32;
const MOST_WORDS: usize = 2_000;
const END_OF_BETTER_LINE: &str = "Vivace's choice";

/// Something to say about a move, or about the game if it is added to the first position.
#[derive(Default)]
pub struct Remark {
    /// One or more sentences, which follow `Vivace:`.
    pub text: String,
    /// A verdict, which is left out if the move has one already.
    pub glyph: Option<u8>,
    /// What to play instead. It is left out if a variation starts with the same move already.
    pub better_line: Vec<Played>,
}

pub fn add(node: &mut GameNode, Remark { text, glyph, better_line }: Remark) {
    let (key, notes) = (node.position.key(), &mut node.notes);
    let mut added = Vec::new();

    let is_said = is_said(notes, &text);
    if is_said {
        drop_second_verdict(notes, glyph);
    } else {
        let agrees = glyph.is_some_and(|glyph| notes.glyphs.contains(&glyph));
        // A brace would not survive in a comment.
        let text = format!("{} {text}", opening(agrees)).replace(['{', '}'], "");
        notes.add_comment(&text);
        added.push(text);
    }
    if let Some(glyph) = glyph.filter(|_| notes.verdict().is_empty()) {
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
        let fingerprints: Vec<_> = added.iter().map(|text| fingerprint(key, text)).collect();
        notes.prepend_command(COMMAND, &fingerprints.join(" "));
    }
}

/// Takes out the parts of earlier remarks that are as Vivace left them.
pub fn remove(node: &mut GameNode) {
    let (key, notes) = (node.position.key(), &mut node.notes);
    for own in take_fingerprints(notes).into_iter().take(MOST_FINGERPRINTS) {
        let is_own = |text: &str| fingerprint(key, text) == own;
        let is_own_line = |line| sideline_text(line).is_some_and(|text| is_own(&text));
        if let Some(place) = notes.glyphs.iter().position(|&glyph| is_own(&glyph_text(glyph))) {
            notes.glyphs.remove(place);
        } else if let Some(place) = notes.sidelines.iter().position(is_own_line) {
            notes.sidelines.remove(place);
        } else if let Some(part) = find_text(&notes.comment, key, &own) {
            notes.cut_comment(part);
        }
    }
}

fn take_fingerprints(notes: &mut Notes) -> Vec<String> {
    let is_fingerprint = |word: &str| word.len() == FINGERPRINT_LENGTH as usize;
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

/// Whether the comment has a remark with the same first sentence, which someone has edited or which
/// has no fingerprint, like those of version 0.2.0. One in quotation marks does not count.
fn is_said(notes: &Notes, text: &str) -> bool {
    let first_sentence = text.split_inclusive(". ").next().unwrap_or(text).trim_end();
    let comment = format!(" {}", notes.prose());
    [false, true]
        .iter()
        .any(|&agrees| comment.contains(&format!(" {} {first_sentence}", opening(agrees))))
}

/// Version 0.2.0 put its glyph after the author's, and its remark shows which one that is.
fn drop_second_verdict(notes: &mut Notes, glyph: Option<u8>) {
    let mut verdicts =
        (0..notes.glyphs.len()).filter(|&place| glyphs::is_verdict(notes.glyphs[place]));
    let second = verdicts.nth(1).filter(|&place| Some(notes.glyphs[place]) == glyph);
    if let Some(place) = second.filter(|_| !notes.comment.contains(&opening(true))) {
        notes.glyphs.remove(place);
    }
}

fn glyph_text(glyph: u8) -> String {
    format!("${glyph}")
}

/// None for a variation with more in it than moves and comments, which is never Vivace's.
fn sideline_text(line: &Sideline) -> Option<String> {
    line.moves.iter().try_fold(format!("( {}", line.introduction), |text, (played, notes)| {
        let is_plain = notes.glyphs.is_empty() && notes.sidelines.is_empty();
        is_plain.then(|| format!("{text} {} {}", played.san, notes.comment))
    })
}

/// The run of words in a comment that has this fingerprint.
fn find_text(comment: &str, key: u64, wanted: &str) -> Option<Range<usize>> {
    let starts = comment.rmatch_indices(NAME).map(|(start, _)| start).take(MOST_MENTIONS);
    let mut starts = starts.filter(|&at| at == 0 || comment[..at].ends_with(char::is_whitespace));
    starts.find_map(|start| {
        let (mut words, mut end) = (Fingerprint::new(key), start);
        comment[start..].split_inclusive(char::is_whitespace).take(MOST_WORDS).find_map(|word| {
            let word_end = end + word.trim_end().len();
            end += word.len();
            words.add(word);
            (words.code() == wanted).then_some(start..word_end)
        })
    })
}

fn fingerprint(key: u64, text: &str) -> String {
    let mut words = Fingerprint::new(key);
    words.add(text);
    words.code()
}

/// A checksum of some words, however they are wrapped. It includes the position, so a remark that
/// someone has copied to another move is theirs.
struct Fingerprint(Hasher);

impl Fingerprint {
    fn new(key: u64) -> Fingerprint {
        let mut hasher = Hasher::new();
        hasher.update(&key.to_le_bytes());
        Fingerprint(hasher)
    }

    fn add(&mut self, text: &str) {
        for word in text.split_whitespace() {
            self.0.update(word.as_bytes());
            self.0.update(b" ");
        }
    }

    fn code(&self) -> String {
        short_code(self.0.clone().finalize().into(), FINGERPRINT_LENGTH)
    }
}
