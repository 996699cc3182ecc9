//! Games with random notes are annotated twice, with edits between, and no note is lost.

use std::sync::Arc;

use encoding_rs::UTF_8;
use proptest::prelude::*;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::*;
use crate::{
    explain::{Analyser, Comments},
    fitness::{Fitness, Weighting},
    notation::{
        Played,
        header::Header,
        pgn::Games,
        record::{GameNode, Notes, Sideline},
    },
    position::{Game, testing::seeded},
};

/// Random moves earn many marks.
const PLIES: usize = 34;
/// What people type, where `#` becomes a number that no other note has.
const COMMENTS: [&str; 9] = [
    "Note #.",
    "First part #.\n\nSecond part.",
    "[%cal Rh5f7,G#]",
    "[%clk 0:05:#]",
    "[%eval 77.#]",
    "He got \"Vivace: mistake.\" and disagrees #",
    "Vivace: blunder. Or so it says #",
    "Vivace's choice #",
    "с идеей # ±, and a note that is too long to fit on one line of the file that is written",
];

fn read(text: &str) -> Record {
    Games::new(text.as_bytes(), UTF_8).next_game().unwrap().unwrap().play().unwrap()
}

fn annotate(record: &Record, nodes: u64) -> String {
    let analyser = Analyser::new(Arc::new(Fitness::new(Weighting::default())), nodes).unwrap();
    let (moves, result) = (record.moves(), record.header.get("Result"));
    write(record, Some(&analyser.review_game(record.start(), &moves, result, Comments::All, || ())))
}

/// Something that a person has written about a move.
#[derive(Debug)]
enum Written {
    Text(String),
    Glyph(u8),
    Line(Sideline),
}

struct Author {
    rng: ChaCha8Rng,
    written: Vec<(usize, Written)>,
}

impl Author {
    fn game(&mut self) -> Record {
        let mut game = Game::default();
        let mut record = Record::new(Header::default(), &game);
        while record.main_line.len() <= PLIES
            && let Some(played) = self.any_move(&game)
        {
            game.play(played.mv);
            record.main_line.push(GameNode::new(&game, Some(played)));
        }
        record
    }

    fn any_move(&mut self, game: &Game) -> Option<Played> {
        game.position().legal_moves().choose(&mut self.rng).map(|&mv| Played::new(game, mv))
    }

    fn comment(&mut self) -> String {
        COMMENTS.choose(&mut self.rng).unwrap().replace('#', &(10 + self.written.len()).to_string())
    }

    /// Adds notes to about half of the moves, and leaves what is there as it is.
    fn add_notes(&mut self, record: &mut Record) {
        let moves = record.moves();
        for ply in 1..record.main_line.len() {
            let before = record.start().after(&moves[..ply - 1]);
            let (notes, text) = (&mut record.main_line[ply].notes, self.comment());
            let written = match self.rng.random_range(0..8) {
                0 => {
                    notes.add_comment(&text);
                    Written::Text(text)
                }
                1 => {
                    notes.comment = format!("{text} {}", notes.comment).trim_end().to_owned();
                    Written::Text(text)
                }
                2 => {
                    let glyph = *[1, 2, 4, 5, 6, 14, 146].choose(&mut self.rng).unwrap();
                    if notes.glyphs.contains(&glyph) {
                        continue;
                    }
                    notes.glyphs.push(glyph);
                    Written::Glyph(glyph)
                }
                3 => {
                    let mv = (self.any_move(&before).unwrap(), Notes::default());
                    let line = Sideline { introduction: text, moves: vec![mv] };
                    notes.sidelines.insert(0, line.clone());
                    Written::Line(line)
                }
                _ => continue,
            };
            self.written.push((ply, written));
        }
    }

    /// Changes some of what Vivace wrote, which makes it the author's.
    fn edit_own_notes(&mut self, record: &mut Record) {
        let others = without_own_notes(record);
        for (ply, node) in record.main_line.iter_mut().enumerate() {
            let (notes, others) = (&mut node.notes, &others.main_line[ply].notes);
            let written = match self.rng.random_range(0..5) {
                0 if !others.comment.contains("Vivace") && notes.comment.contains("Vivace") => {
                    let start = notes.comment.find("Vivace").unwrap();
                    let stop = start + notes.comment[start..].find('.').unwrap();
                    notes.comment.insert_str(stop, " indeed");
                    Written::Text(notes.comment[start..].to_owned())
                }
                1 if others.commands("eval").count() == 0 && notes.comment.contains("[%eval") => {
                    let (place, eval) = notes.commands("eval").next().unwrap();
                    let changed = format!("[%eval {:.2}]", eval.parse().unwrap_or(0.0) + 0.01);
                    notes.comment.replace_range(place, &changed);
                    Written::Text(changed)
                }
                2 | 3 if notes.sidelines.len() > others.sidelines.len() => {
                    let line = notes.sidelines.last_mut().unwrap();
                    match self.rng.random() {
                        true => line.moves[0].1.glyphs.push(1),
                        false => line.moves.last_mut().unwrap().1.add_comment("and mine"),
                    }
                    Written::Line(line.clone())
                }
                _ => continue,
            };
            self.written.push((ply, written));
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_note_survives_two_runs_with_edits_between(seed: u64) {
        let mut author = Author { rng: ChaCha8Rng::seed_from_u64(seed), written: Vec::new() };
        let mut original = author.game();
        author.add_notes(&mut original);
        let mut edited = read(&annotate(&read(&pgn::export(&original)), 20));
        author.edit_own_notes(&mut edited);
        author.add_notes(&mut edited);
        // Another program saves it with other line ends.
        let saved = pgn::export(&edited).replace(". ", ".\r\n");
        let text = annotate(&read(&saved), 60);

        let result = read(&text);
        prop_assert!(author.written.len() > 10);
        for (ply, written) in &author.written {
            let notes = &result.main_line[*ply].notes;
            let is_there = match written {
                Written::Text(text) => notes.comment.contains(text),
                Written::Glyph(glyph) => notes.glyphs.contains(glyph),
                Written::Line(line) => notes.sidelines.contains(line),
            };
            prop_assert!(is_there, "{written:?} of ply {ply} is lost in\n{text}");
        }
    }

    #[test]
    fn a_second_run_leaves_nothing_of_the_first(seed: u64) {
        let mut author = Author { rng: ChaCha8Rng::seed_from_u64(seed), written: Vec::new() };
        let mut original = author.game();
        author.add_notes(&mut original);
        let (original, first) = (read(&pgn::export(&original)), annotate(&original, 20));
        prop_assert!(first.contains("[%vivace"));
        prop_assert_eq!(without_own_notes(&read(&first)), original);
    }
}

#[test]
fn any_annotation_is_known_again_whatever_it_says() {
    let original = read(&pgn::export(&read("{Mine.} 1. e4 {Mine.} e5 *")));
    let mut record = original.clone();
    let annotation =
        |text: &str, glyph| Annotation { text: text.to_owned(), glyph, ..Annotation::default() };
    annotation::add(
        &mut record.main_line[0],
        annotation("A story.\n\nIn two parts, by Vivace.", None),
    );
    annotation::add(&mut record.main_line[1], annotation("Well played.", Some(3)));
    annotation::add(&mut record.main_line[1], annotation("It takes the centre.", None));
    let text = pgn::export(&record);
    assert!(text.contains("e4 $3") && text.contains("In two parts"), "{text}");
    assert_eq!(without_own_notes(&read(&text)), original);
}

#[test]
fn a_second_run_writes_what_a_first_would_have() {
    let original = read("[FEN \"6k1/8/8/8/8/8/8/Q3K3 w - -\"] 1. Qa7 Kh8 2. Qg7+ Kxg7");
    assert_eq!(annotate(&read(&annotate(&original, 20)), 500), annotate(&original, 500));
}

#[test]
fn an_annotation_without_a_fingerprint_stays_and_is_not_said_twice() {
    let old = "1. f3 e5 2. g4 $2 $4 { [%eval #-1] } { Vivace: blunder. Old words. Mine. } \
        ( 2. e4 { Vivace's choice } ) 2... Qh4# 0-1";
    let notes = read(&annotate(&read(old), 500)).main_line.swap_remove(3).notes;
    assert_eq!(
        (&notes.glyphs[..], &notes.prose()[..]),
        (&[2, 4][..], "Vivace: blunder. Old words. Mine.")
    );
    assert_eq!(notes.sidelines[0], read(old).main_line[3].notes.sidelines[0]);
}

#[test]
fn the_notes_of_version_0_3_are_known_again_and_its_evals_stay() {
    let old = "[VivaceEvalsA \"090U\"] [VivaceChecksum \"c17259b8\"] \
        1. e4 { [%eval 0.09] } e5 2. Qh5 Nc6 3. Bc4 Nf6 $4 \
        { [%vivace 4WZgC AxQfJ SNqkp] [%eval #1] He missed it. Vivace: blunder. It allows a mate in \
        one: Qxf7#. Nf6 ignores the threat of mate. Better is g6, which stops Qxf7#, and attacks the \
        queen on h5. } ( 3... g6 { Vivace's choice } ) *";
    let text = annotate(&read(old), 500);
    let kept = "1. e4 {[%eval 0.09]} e5 2. Qh5 Nc6 3. Bc4 Nf6 {[%eval #1] He missed it.} *";
    assert_eq!(pgn::export(&without_own_notes(&read(&text))), pgn::export(&read(kept)));
}

#[test]
fn an_eval_is_known_again_in_another_spelling_but_not_with_another_value() {
    for (spelling, is_own) in [("0.3", true), ("+0.30", true), ("0.31", false), ("0.30,22", false)]
    {
        let mut record = read("1. e4 *");
        let eval = Some("0.30".to_owned());
        annotation::add(&mut record.main_line[1], Annotation { eval, ..Annotation::default() });
        let saved = read(&pgn::export(&record).replace("0.30", spelling));
        let left = if is_own { String::new() } else { format!("[%eval {spelling}]") };
        assert_eq!(without_own_notes(&saved).main_line[1].notes.comment, left);
    }
}

#[test]
fn a_move_with_any_mark_gets_no_second_one() {
    for (glyph, expected) in [(9, &[9][..]), (7, &[7]), (5, &[5]), (14, &[4, 14])] {
        let game = read(&SCHOLARS_MATE.replace("Nf6", &format!("Nf6 ${glyph}")));
        let notes = read(&annotate(&game, 500)).main_line.swap_remove(6).notes;
        assert!(notes.glyphs == expected && notes.comment.contains("blunder"), "{notes:?}");
    }
}

const SCHOLARS_MATE: &str = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0";

/// The annotated game, on one line so that it is easy to edit.
fn annotated_line(game: &str) -> String {
    annotate(&read(game), 500).replace('\n', " ")
}

#[test]
fn a_corrected_game_keeps_nothing_of_the_run_before() {
    for edits in [
        &[("2. Qh5", "2. Nf3"), ("4. Qxf7#", "4. d3")][..],
        &[("1. e4", "1. a3 a6 1. e4")],
        &[("1. e4", "1. a3 a6 1. e4"), ("4. Qxf7#", "4. d3 d6 5. h3")],
    ] {
        let correct =
            |text: String| edits.iter().fold(text, |text, (from, to)| text.replacen(from, to, 1));
        let mut corrected = read(&annotated_line(SCHOLARS_MATE));
        // The story quotes moves, and is no part of the correction.
        corrected.main_line[0].notes = Notes::default();
        let corrected = read(&correct(pgn::export(&corrected).replace('\n', " ")));
        let fresh = read(&correct(SCHOLARS_MATE.to_owned()));
        assert_eq!(without_own_notes(&corrected).main_line, fresh.main_line, "{edits:?}");
    }
}

#[test]
fn a_better_line_is_known_again_after_a_correction_has_changed_it() {
    let game = "1. e4 e5 2. Qh5 Nc6 {Mine.} *";
    for line in ["Qe7 3. Qxe5", "d6 3. Qxe5+ dxe5"] {
        let better = read(&format!("1. e4 e5 2. Qh5 {line}"));
        let better_line = better.main_line[4..].iter().filter_map(|node| node.played).collect();
        let mut record = read(game);
        let said = Annotation { text: "Bad.".to_owned(), glyph: Some(2), better_line, eval: None };
        annotation::add(&mut record.main_line[4], said);
        for (from, to) in [("e4 e5", "e4 a6"), ("Qh5", "a3")] {
            let corrected = read(&pgn::export(&record).replacen(from, to, 1));
            let expected = read(&game.replacen(from, to, 1));
            assert_eq!(without_own_notes(&corrected).main_line, expected.main_line, "{line}, {to}");
        }
    }
}

#[test]
fn a_note_keeps_its_side_of_the_annotation() {
    let mut edited = read(&annotate(&read(&SCHOLARS_MATE.replace("Nf6", "Nf6 {Before.}")), 500));
    edited.main_line[6].notes.comment += "\n\nAfter.";
    let again = read(&annotate(&edited, 500));
    assert_eq!(again.main_line[6].notes, edited.main_line[6].notes);
}

#[test]
fn a_reworded_annotation_is_not_said_again() {
    for (words, added) in [("a horrible blunder.", ""), ("horrible.", " Vivace: blunder.")] {
        let text = annotated_line(SCHOLARS_MATE);
        let edited = read(&text.replace("Vivace: blunder.", &format!("Vivace: {words}")));
        let second = read(&annotate(&edited, 500));
        let expected = edited.main_line[6].notes.prose() + added;
        assert!(expected.contains(words));
        for run in [&second, &read(&annotate(&second, 500))] {
            assert_eq!(run.main_line[6].notes.prose(), expected);
        }
    }
}
