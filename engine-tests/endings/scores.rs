//! What the recognisers say, against what the tables know.

use std::collections::BTreeMap;

use shakmaty::{Chess, Color, Position as _};
use vivace::internals::{
    position::Position,
    recognise::{Ending, is_certain_draw, quickest_mates},
};

use crate::tables::{Tables, every_position, random_positions};

const SAMPLE: usize = 5_000;

/// Each material of four pieces once, with White at least as strong.
fn four_piece_materials() -> Vec<String> {
    const ROLES: &str = "QRBNP";
    let mut materials = Vec::new();
    for (index, first) in ROLES.char_indices() {
        for second in ROLES[index..].chars() {
            materials.extend([format!("K{first}{second}vK"), format!("K{first}vK{second}")]);
        }
    }
    materials
}

fn ours(chess: &Chess) -> Position {
    Position::try_from(chess).unwrap()
}

/// The name of the rule, and the winner that it foresees.
fn prediction(position: &Position) -> Option<(&'static str, Option<Color>)> {
    let score = Ending::of(position.material())?.judge(position)?;
    Some((score.name, (score.score.abs() > 100).then(|| Color::from_white(score.score > 0))))
}

#[test]
#[ignore = "needs $VIVACE_SHARED"]
fn king_and_pawn_is_right_in_every_legal_position() {
    let tables = Tables::open();
    let mut positions = 0;
    for chess in every_position("KPvK").chain(every_position("KvKP")) {
        let (position, winner) = (ours(&chess), tables.winner(&chess));
        assert_eq!(is_certain_draw(&position), winner.is_none(), "{}", position.to_fen());
        assert_eq!(prediction(&position).unwrap().1, winner, "{}", position.to_fen());
        positions += 1;
    }
    assert_eq!(positions, 2 * 331_352);
}

#[test]
#[ignore = "needs $VIVACE_SHARED"]
fn no_certain_draw_can_be_won() {
    let tables = Tables::open();
    let mut materials_with_draws = Vec::new();
    let three_pieces = ["KQvK", "KRvK", "KBvK", "KNvK"].map(String::from);
    for material in three_pieces.into_iter().chain(four_piece_materials()) {
        let sample = random_positions(&material).take(10 * SAMPLE);
        let draws: Vec<Chess> = sample.filter(|chess| is_certain_draw(&ours(chess))).collect();
        for chess in &draws {
            assert_eq!(tables.winner(chess), None, "{}", ours(chess).to_fen());
        }
        materials_with_draws.extend((!draws.is_empty()).then_some(material));
    }
    assert_eq!(materials_with_draws, ["KBvK", "KNvK", "KBBvK", "KBvKB"]);
}

/// The search plays out checks and captures before it asks for an endgame score.
#[test]
#[ignore = "needs $VIVACE_SHARED"]
fn verdicts_on_quiet_positions_are_nearly_always_right() {
    let tables = Tables::open();
    let mut right_and_all: BTreeMap<&str, (u32, u32)> = BTreeMap::new();
    for material in four_piece_materials() {
        let quiet = |chess: &Chess| !chess.is_check() && chess.capture_moves().is_empty();
        for chess in random_positions(&material).filter(quiet).take(SAMPLE) {
            let Some((name, winner)) = prediction(&ours(&chess)) else { continue };
            let (right, all) = right_and_all.entry(name).or_default();
            *right += u32::from(winner == tables.winner(&chess));
            *all += 1;
        }
    }
    assert_eq!(right_and_all.len(), 11, "{right_and_all:?}");
    for (name, (right, all)) in right_and_all {
        println!("{name}: {right} of {all}");
        assert!(100 * right >= 95 * all, "{name} is right in only {right} of {all}");
    }
}

#[test]
#[ignore = "needs $VIVACE_SHARED"]
fn a_pawn_on_the_seventh_that_is_called_a_draw_nearly_always_is_one() {
    let tables = Tables::open();
    let is_recognised = |chess: &Chess| {
        prediction(&ours(chess)).is_some() && !chess.is_check() && chess.capture_moves().is_empty()
    };
    let sample = random_positions("KQvKP").filter(is_recognised).take(SAMPLE);
    let draws = sample.filter(|chess| tables.winner(chess).is_none()).count();
    println!("pawn on the seventh: {draws} of {SAMPLE}");
    assert!(100 * draws >= 95 * SAMPLE, "only {draws} of {SAMPLE}");
}

/// Without a capture or a pawn move to come, the tables' distance to zero is the distance to mate.
#[test]
#[ignore = "needs $VIVACE_SHARED"]
fn the_quickest_mates_with_two_minor_pieces_are_the_tables() {
    let tables = Tables::open();
    let plies_to_mate = |position: Position| {
        let chess = position.to_chess();
        let plies = tables.0.probe_dtz(&chess).unwrap().ignore_rounding().0.abs();
        tables.winner(&chess).map(|_| if chess.is_checkmate() { 0 } else { plies })
    };
    let white_moves = |chess: &Chess| chess.turn() == Color::White;
    let sample = |material| random_positions(material).filter(white_moves).take(SAMPLE / 5);
    for chess in sample("KBNvK").chain(sample("KBBvK")) {
        let position = ours(&chess);
        let mut expected = position.legal_moves();
        let least = expected.iter().filter_map(|&mv| plies_to_mate(position.after(mv))).min();
        expected.retain(|mv| least.is_some() && plies_to_mate(position.after(*mv)) == least);
        assert_eq!(quickest_mates(&position, true), expected, "{}", position.to_fen());
    }
}
