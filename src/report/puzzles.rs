//! Each puzzle in a game as a PGN game of its own, with the solution as its main line.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::analysis::Analyst;
use crate::{
    explain::{Puzzle, Step, phrases::side_name},
    notation::{
        Played,
        header::Header,
        pgn,
        record::{GameNode, Notes, Record, Sideline},
    },
    util::text,
};

/// The tags that say where a puzzle comes from. The others describe the whole game.
const KEPT_TAGS: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Variant"];
const CHAPTERS_IN_A_STUDY: usize = 64;

/// The text of each puzzle. If one player is being summed up, they are that player's mistakes.
pub fn write(record: &Record, analyst: &Analyst) -> Vec<String> {
    let (Some(review), Some(analyser)) = (analyst.review(record), &analyst.analyser) else {
        return Vec::new();
    };
    let sides = analyst.sides(&record.header);
    let plies = review.judgements.par_iter().enumerate().with_max_len(1);
    let mut puzzles: Vec<Puzzle> = plies
        .filter(|(_, judgement)| sides.contains(&judgement.played.by))
        .filter_map(|(ply, _)| analyser.puzzle(&review, ply))
        .collect();
    let mut seen = HashSet::new();
    puzzles.retain(|puzzle| seen.insert(puzzle.start.position().key()));
    puzzles.iter().filter_map(|puzzle| Some(pgn::export(&as_game(record, puzzle)?))).collect()
}

/// Fails without a puzzle, and tells of more than lichess takes.
pub fn check_count(count: usize) -> Result<()> {
    ensure!(count > 0, "Vivace finds no mistake to make a puzzle of, so nothing is written");
    if count > CHAPTERS_IN_A_STUDY {
        text::warn(format_args!(
            "there are {count} puzzles, and a lichess study holds {CHAPTERS_IN_A_STUDY}; \
             for a study, choose fewer games with --game"
        ));
    }
    Ok(())
}

fn as_game(source: &Record, Puzzle { start, mistake, solution }: &Puzzle) -> Option<Record> {
    let ((verdict, commentary), mistake) = (mistake.fault()?, mistake.played);
    let mut header = Header::default();
    for name in KEPT_TAGS.into_iter().filter(|name| source.header.has(name)) {
        header.set(name, source.header.get(name));
    }
    header.set("ChapterName", &format!("{}: {}", source.title(), mistake.label()));
    header.set("Orientation", &mistake.by.to_string());
    header.set("SetUp", "1");

    let (mut puzzle, mut game) = (Record::new(header, start), start.clone());
    let task =
        format!("{} to move. Find a better move than {}.", side_name(mistake.by), mistake.label());
    puzzle.main_line[0].notes.add_comment(&task);
    for (played, notes) in solution.iter().map(with_variations) {
        game.play(played.mv);
        let mut node = GameNode::new(&game, Some(played));
        node.notes = notes;
        puzzle.main_line.push(node);
    }

    let mut why = Notes { glyphs: vec![verdict.glyph_number()], ..Notes::default() };
    why.add_comment(&format!("The move of the game. {}", commentary.reason));
    let refutation = commentary.refutation.iter().map(|&played| (played, Notes::default()));
    let moves = [(mistake, why)].into_iter().chain(refutation).collect();
    puzzle.main_line[1].notes.sidelines.push(Sideline { moves, ..Sideline::default() });
    Some(puzzle)
}

fn with_variations(step: &Step) -> (Played, Notes) {
    let sideline = |other: &Vec<Step>| {
        let mut moves = Vec::from_iter(other.iter().map(with_variations));
        moves[0].1.add_comment("Also right.");
        Sideline { moves, ..Sideline::default() }
    };
    (
        step.played,
        Notes { sidelines: step.others.iter().map(sideline).collect(), ..Notes::default() },
    )
}
