//! Each mistake of a game as a PGN game of its own, with the solution as its main line.

use rayon::prelude::*;

use super::analysis::Analyst;
use crate::{
    explain::{
        Judgement, Question,
        phrases::{list, side_name},
    },
    notation::{
        header::Header,
        pgn,
        record::{GameNode, Notes, Record, Sideline},
    },
    position::Game,
};

/// The tags that say where a puzzle comes from. The others describe the whole game.
const KEPT_TAGS: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Variant"];

/// The text of each puzzle. If one player is being summed up, they are that player's mistakes.
pub fn write(record: &Record, analyst: &Analyst) -> Vec<String> {
    let (Some(review), Some(analyser)) = (analyst.review(record), &analyst.analyser) else {
        return Vec::new();
    };
    let sides = analyst.sides(&record.header);
    let puzzle = |(ply, judgement): (usize, &Judgement)| {
        let question =
            sides.contains(&judgement.played.by).then(|| analyser.question(&review, ply))??;
        let puzzle = puzzle(&record.header, &review.lines[ply].start, judgement, &question)?;
        Some(pgn::export(&puzzle))
    };
    review.judgements.par_iter().enumerate().with_max_len(1).filter_map(puzzle).collect()
}

fn puzzle(
    source: &Header,
    start: &Game,
    judgement: &Judgement,
    question: &Question,
) -> Option<Record> {
    let ((verdict, commentary), mistake) = (judgement.fault()?, judgement.played);
    let mut header = Header::default();
    for name in KEPT_TAGS.into_iter().filter(|name| source.has(name)) {
        header.set(name, source.get(name));
    }
    // A lichess study turns its board by this tag.
    header.set("Orientation", &mistake.by.to_string());
    header.set("SetUp", "1");

    let (mut puzzle, mut game) = (Record::new(header, start), start.clone());
    let task =
        format!("{} to move. Find a better move than {}.", side_name(mistake.by), mistake.label());
    puzzle.main_line[0].notes.add_comment(&task);
    for &played in &question.solution {
        game.play(played.mv);
        puzzle.main_line.push(GameNode::new(&game, Some(played)));
    }

    let notes = &mut puzzle.main_line[1].notes;
    let sound = question.choices.iter().filter(|choice| choice.verdict.is_none());
    let others =
        sound.map(|choice| choice.played()).filter(|played| *played != question.solution[0]);
    let others = list(others.map(|played| played.san));
    if !others.is_empty() {
        notes.add_comment(&format!("Also sound: {others}."));
    }
    let mut why = Notes { glyphs: vec![verdict.glyph_number()], ..Notes::default() };
    why.add_comment(&format!("The move of the game. {}", commentary.reason));
    let refutation = commentary.refutation.iter().map(|&played| (played, Notes::default()));
    let moves = [(mistake, why)].into_iter().chain(refutation).collect();
    notes.sidelines.push(Sideline { moves, ..Sideline::default() });
    Some(puzzle)
}
