//! Whatever a file had and a player adds is in the PGN that is saved.

use proptest::prelude::*;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::json;

use super::{answer, tree};
use crate::{
    notation::Played,
    page::{
        moves::{read_start, read_uci, uci},
        tree::{Node, Tree},
    },
    position::{
        Game,
        testing::{random_game, seeded},
    },
};

const WORDS: [&str; 16] = [
    "good",
    "Réti",
    "ход",
    "♘f3",
    "1.",
    "e4",
    "(or",
    "not)",
    "\"so\"",
    "1-0",
    "$3",
    ";",
    "%",
    "[Event",
    "</script>",
    "\n\nNext",
];
const COMMANDS: [&str; 3] = ["[%clk 0:05:00]", "[%cal Ge2e4,Rd1h5]", "[%eval -0.31]"];

/// A move by its path from the start, with one thing that is said of it.
type Note = (Vec<String>, String);

fn words(rng: &mut StdRng) -> String {
    let words = (0..rng.random_range(1..30)).map(|_| *WORDS.choose(rng).unwrap());
    Vec::from_iter(words).join(" ").replace(" \n", "\n").trim().to_owned()
}

/// Writes a line of PGN with random notes and variations, and lists each of them in `notes`.
fn write_line(
    rng: &mut StdRng,
    start: &Game,
    path: &[String],
    depth: u32,
    notes: &mut Vec<Note>,
) -> String {
    let (mut game, mut path, mut text) = (start.clone(), path.to_vec(), String::new());
    for _ in 0..rng.random_range(1..12) {
        let Some(&mv) = game.position().legal_moves().choose(rng) else { break };
        let before = path.clone();
        path.push(uci(mv));
        let mut note = |note: String| notes.push((path.clone(), note));
        note(String::new());
        if text.is_empty() && depth > 0 && rng.random() {
            let introduction = words(rng);
            text += &format!("{{{introduction}}} ");
            note(format!("before: {introduction}"));
        }
        text += &format!("{} ", Played::new(&game, mv).label());
        if rng.random_ratio(1, 4) {
            let glyph: u8 = rng.random_range(1..=255);
            text += &format!("${glyph} ");
            note(format!("${glyph}"));
        }
        if rng.random_ratio(1, 3) {
            let (comment, command) = (words(rng), *COMMANDS.choose(rng).unwrap());
            text += &format!("{{{comment} {command}}} ");
            note(comment);
            note(command.to_owned());
        }
        while depth < 3 && rng.random_ratio(1, 5) {
            text += &format!("( {}) ", write_line(rng, &game, &before, depth + 1, notes));
        }
        game.play(mv);
    }
    text
}

fn path_to(tree: &Tree, index: usize) -> Vec<String> {
    let node = &tree.nodes[index];
    if index == 0 {
        Vec::new()
    } else {
        [path_to(tree, node.parent), vec![node.uci.clone()]].concat()
    }
}

fn notes_of(tree: &Tree) -> Vec<Note> {
    let of_node = |(index, node): (usize, &Node)| {
        let introduction = Some(&node.introduction).filter(|text| !text.is_empty());
        let said = [String::new()]
            .into_iter()
            .chain(introduction.map(|text| format!("before: {text}")))
            .chain(node.glyphs.iter().map(|glyph| format!("${glyph}")))
            .chain(Some(node.comment.clone()).filter(|text| !text.is_empty()))
            .chain(node.commands.clone());
        Vec::from_iter(said.map(|note| (path_to(tree, index), note)))
    };
    let mut notes = Vec::from_iter(tree.nodes.iter().enumerate().skip(1).flat_map(of_node));
    notes.sort();
    notes
}

/// Plays a move with a comment after some node, as the page does.
fn add_move(rng: &mut StdRng, tree: &mut Tree, notes: &mut Vec<Note>) {
    let parent = rng.random_range(0..tree.nodes.len());
    let mut game = read_start(&tree.start).unwrap();
    path_to(tree, parent).iter().for_each(|name| game.play(read_uci(&game, name).unwrap()));
    let Some(&mv) = game.position().legal_moves().choose(rng) else { return };
    let comment = words(rng);
    tree.nodes.push(Node { parent, uci: uci(mv), comment: comment.clone(), ..Node::default() });
    notes.extend([String::new(), comment].map(|note| (path_to(tree, tree.nodes.len() - 1), note)));
}

fn read(text: &str) -> Tree {
    serde_json::from_value(tree(text)).unwrap()
}

fn save(tree: &Tree) -> String {
    answer(json!({"write": [tree]})).as_str().unwrap().to_owned()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_saved_game_has_every_move_and_note_of_the_file_and_of_the_player(seed: u64) {
        let (mut rng, mut notes) = (StdRng::seed_from_u64(seed), Vec::new());
        let start = Game::from(random_game(seed).choose(&mut rng).unwrap().0);
        let moves = write_line(&mut rng, &start, &[], 0, &mut notes);
        let variant = if start.position().needs_chess960() { "Chess960" } else { "From Position" };
        let tags = format!("[White \"O'Kelly \\\"Al\\\"\"][Club \"Δ\"][Variant \"{variant}\"][FEN \"{}\"]", start.to_fen());
        let mut tree = read(&format!("{tags}\n\n{{A start.}} {moves}*"));
        (0..10).for_each(|_| add_move(&mut rng, &mut tree, &mut notes));
        notes.sort();

        let saved = read(&save(&tree));
        prop_assert_eq!(notes_of(&saved), notes);
        prop_assert_eq!((&saved.start, &*saved.nodes[0].comment), (&tree.start, "A start."));
        prop_assert!(tree.tags.iter().all(|tag| saved.tags.contains(tag)), "{:?}", saved.tags);
        prop_assert_eq!(save(&saved), save(&tree));
    }
}

#[test]
fn a_promoted_variation_keeps_its_introduction() {
    let mut tree = read("1. e4 {The king's pawn.} e5 ({Sharper is} 1... c5) *");
    tree.nodes.swap(2, 3);
    assert!(save(&tree).contains("1. e4 { The king's pawn. Sharper is } 1... c5 ( 1... e5 ) *"));
}
