//! A game as PGN again, with all that the file had and what the review adds.

use shakmaty::Color;

use crate::{
    explain::{Critique, Review, Variation, Verdict, numbered},
    notation::{
        Played,
        record::{Note, Record, Step},
    },
    position::Game,
};

const LINE_WIDTH: usize = 79;
/// How Vivace's own notes are known again: a comment that brought its glyph with it, one that found
/// the glyph there, and the comment that ends a better line.
const SAYS: &str = "Vivace: ";
const AGREES: &str = "Vivace agrees: ";
const BETTER_LINE: &str = "Vivace's choice";

/// The game's text, with an empty line after it.
pub fn write(record: &Record, review: Option<&Review>) -> String {
    let result =
        Some(record.header.get("Result")).filter(|text| ["1-0", "0-1", "1/2-1/2"].contains(text));
    let mut movetext = Movetext::default();
    let mut game = record.start().clone();
    for (ply, step) in record.steps.iter().enumerate() {
        let before = game.clone();
        if let Some(played) = step.played {
            movetext.play(&mut game, played);
        }
        let mut step = step.clone();
        if let Some(review) = review.filter(|_| ply > 0) {
            remove_own_notes(&mut step);
            add_notes(
                &mut step,
                &review.lines[ply],
                review.judgements[ply - 1].mark.as_ref(),
                &before,
            );
        }
        movetext.notes(&step.notes, (ply > 0).then_some(before));
    }
    movetext.put(result.unwrap_or("*"));
    format!("{}\n{}\n\n", tags(record), movetext.text)
}

fn tags(record: &Record) -> String {
    let mut header = record.header.clone();
    header.insert("Result", "*");
    if header.has("FEN") || *record.start() != Game::default() {
        header.set("SetUp", "1");
        header.set("FEN", &record.start().to_fen().to_string());
    }
    if record.start().position().needs_chess960() {
        header.insert("Variant", "Chess960");
    }
    let line = |(name, value): &(String, String)| {
        let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        format!("[{name} \"{}\"]\n", value.replace('\\', r"\\").replace('"', r#"\""#))
    };
    header.tags.iter().map(line).collect()
}

/// Takes out what an earlier run added, unless someone has worked on it since.
pub fn remove_own_notes(step: &mut Step) {
    let notes = &mut step.notes;
    let own_end = [Note::Comment(BETTER_LINE.to_owned()), Note::Close];
    if let Some(end) = notes.windows(2).position(|pair| pair == own_end)
        && let Some(start) = notes[..end].iter().rposition(|note| !matches!(note, Note::Move(_)))
        && notes[start] == Note::Open
    {
        notes.drain(start..end + 2);
    }
    let mut own_glyph = None;
    notes.retain_mut(|note| {
        let Note::Comment(text) = note else { return true };
        let openings =
            Verdict::ALL.into_iter().flat_map(|verdict| [(SAYS, verdict), (AGREES, verdict)]);
        let mut found = openings.filter_map(|(says, verdict)| {
            Some((text.find(&format!("{says}{}.", verdict.name()))?, says, verdict))
        });
        let Some((at, says, verdict)) = found.next() else { return true };
        own_glyph = (says == SAYS).then_some(Note::Glyph(verdict.glyph_number()));
        text.truncate(text[..at].trim_end().len());
        !text.is_empty()
    });
    if let Some(place) = notes.iter().position(|note| Some(note) == own_glyph.as_ref()) {
        notes.remove(place);
    }
}

fn add_notes(step: &mut Step, line: &Variation, mark: Option<&(Verdict, Critique)>, before: &Game) {
    let own_end = |step: &Step| {
        step.notes.iter().position(|note| *note == Note::Open).unwrap_or(step.notes.len())
    };
    if step.command("eval").is_none() && line.white_mate() != Some(0) {
        let score = line.white_mate().map_or_else(
            || format!("{:.2}", f64::from(line.white_score()) / 100.0),
            |moves| format!("#{moves}"),
        );
        // Some programs read commands only in a move's first comment.
        let end = own_end(step);
        match step.notes[..end]
            .iter_mut()
            .find_map(|note| if let Note::Comment(text) = note { Some(text) } else { None })
        {
            Some(text) => *text = format!("[%eval {score}] {text}").trim_end().to_owned(),
            None => step.notes.insert(end, Note::Comment(format!("[%eval {score}]"))),
        }
    }
    let Some((verdict, Critique { reason, refutation, better_line, .. })) = mark else { return };
    let glyph = Note::Glyph(verdict.glyph_number());
    let is_there = step.own_notes().any(|note| *note == glyph);
    let answer = if refutation.len() > 1 {
        format!(" The line: {}", numbered(refutation))
    } else {
        String::new()
    };
    let says = if is_there { AGREES } else { SAYS };
    step.notes.insert(
        own_end(step),
        Note::Comment(format!("{says}{}. {reason}{answer}", verdict.name())),
    );
    if !is_there {
        step.notes.insert(
            step.notes.iter().take_while(|note| matches!(note, Note::Glyph(_))).count(),
            glyph,
        );
    }
    let starts_alike = |pair: &[Note]| match pair {
        [Note::Open, Note::Move(san)] => {
            before.position().read_san(*san).ok() == better_line.first().map(|first| first.mv)
        }
        _ => false,
    };
    if !step.notes.windows(2).any(starts_alike) {
        step.notes.push(Note::Open);
        step.notes.extend(better_line.iter().map(|played| Note::Move(played.san.san)));
        step.notes.extend([Note::Comment(BETTER_LINE.to_owned()), Note::Close]);
    }
}

#[derive(Default)]
struct Movetext {
    text: String,
    line_start: usize,
    /// Whether the last token was a move, so that Black's needs no number.
    follows_move: bool,
}

impl Movetext {
    /// Lines break only between tokens, so no comment's text can pass for a tag or an escape.
    fn put(&mut self, token: &str) {
        if self.text.len() > self.line_start {
            let fits = self.text.len() - self.line_start + token.len() < LINE_WIDTH;
            self.text.push(if fits { ' ' } else { '\n' });
            self.line_start = if fits { self.line_start } else { self.text.len() };
        }
        self.text.push_str(token);
        self.follows_move = false;
    }

    fn comment(&mut self, text: &str) {
        self.put(&format!("{{ {} }}", text.replace('{', "(").replace('}', ")")));
    }

    fn play(&mut self, game: &mut Game, played: Played) {
        let needs_number = played.by == Color::White || !self.follows_move;
        self.put(&if needs_number { played.label() } else { played.san.to_string() });
        self.follows_move = true;
        game.play(played.mv);
    }

    /// Writes a move's notes. Its variations start from `before`. One that cannot be played, from
    /// wherever it fails, becomes a comment, so that other programs still read the game.
    fn notes(&mut self, mut notes: &[Note], before: Option<Game>) {
        // For each open variation, the game before its last move and after it.
        let mut open: Vec<(Option<Game>, Option<Game>)> = vec![(before, None)];
        while let Some((note, rest)) = notes.split_first() {
            let (before, now) = open.last_mut().expect("the reader pairs the brackets");
            let read = |game: &Option<Game>, san| game.as_ref()?.position().read_san(san).ok();
            let first_move = || rest.iter().find(|note| !matches!(note, Note::Comment(_)));
            let mut taken = 0;
            match note {
                Note::Comment(text) => self.comment(text),
                Note::Glyph(number) if before.is_some() => self.put(&format!("${number}")),
                Note::Glyph(_) => {}
                Note::Open if matches!(first_move(), Some(&Note::Move(san)) if read(before, san).is_some()) =>
                {
                    let start = before.clone();
                    open.push((None, start));
                    self.put("(");
                }
                Note::Open => taken = (self.as_comment(rest) + 1).min(rest.len()),
                Note::Move(san) => match (read(now, *san), now.as_mut()) {
                    (Some(mv), Some(game)) => {
                        *before = Some(game.clone());
                        self.play(game, Played::new(game, mv));
                    }
                    _ => taken = self.as_comment(notes) - 1,
                },
                Note::Close => {
                    open.pop();
                    self.put(")");
                }
            }
            notes = &rest[taken..];
        }
    }

    /// Writes the rest of a variation as one comment, and returns how many notes that took.
    fn as_comment(&mut self, notes: &[Note]) -> usize {
        let mut nesting = 0;
        let inside = notes.iter().take_while(|note| {
            nesting += i32::from(**note == Note::Open) - i32::from(**note == Note::Close);
            nesting >= 0
        });
        let word = |note: &Note| match note {
            Note::Comment(text) => text.clone(),
            Note::Glyph(number) => format!("${number}"),
            Note::Open => "(".to_owned(),
            Note::Move(san) => san.to_string(),
            Note::Close => ")".to_owned(),
        };
        let words: Vec<String> = inside.map(word).collect();
        self.comment(&words.join(" "));
        words.len()
    }
}
