use proptest::prelude::*;

use super::*;
use crate::position::testing::{random_game, seeded};

#[test]
fn a_loss_that_only_a_later_search_sees_is_carried_back() {
    // Lasker against Thomas, London 1912. At these nodes the mate shows only after the sacrifice.
    let start = "rn1q1rk1/pbpp2pp/1p2pb2/4N2Q/3PN3/3B4/PPP2PPP/R3K2R b KQ - 0 10";
    let moves = "Qe7 Qxh7+ Kxh7 Nxf6+ Kh6 Neg4+ Kg5 h4+ Kf4 g3+ Kf3 Be2+ Kg2 Rh2+ Kg1 Kd2#";
    assert!(review(start, "Qe7", 2000).lines[1].white_mate().is_none());
    let whole = review(start, moves, 2000);
    assert!(whole.lines[1].white_mate().is_some_and(|moves| moves > 0));
    assert_eq!([0, 1].map(|ply| whole.judgements[ply].verdict), [Some(Verdict::Blunder), None]);
}

#[test]
fn a_third_occurrence_is_a_draw_even_if_the_game_goes_on() {
    let review = review("e4 e5 Nf3 Qh4 Nxh4", "Nc6 Nf3 Nb8 Nh4 Nh6 Nf3 Ng8 Nh4 Nc6", 5000);
    assert_eq!((review.lines[8].score, review.judgements[7].verdict), (0, Some(Verdict::Blunder)));
    assert!(review.lines[9].white_score() > 500);
}

fn blunders(start: &str, moves: &str) -> Vec<String> {
    let judgements = review(start, moves, 5000).judgements.into_iter();
    let blunders = judgements.filter(|judged| judged.verdict == Some(Verdict::Blunder));
    blunders.map(|judged| judged.played.label()).collect()
}

#[test]
fn the_move_that_loses_after_an_unclaimed_repetition_is_marked() {
    let start = "e4 e5 Qh5 Nc6 Bc4 Nf6 Bf1 Ng8 Bc4 Nf6 Bf1 Ng8 Bc4";
    for moves in ["Nf6 Qxf7# 1-0", "Nf6 1-0", "Nf6"] {
        assert_eq!(blunders(start, moves), ["7... Nf6"], "{moves}");
    }
    assert_eq!(blunders(start, "Nf6 1/2-1/2"), [""; 0]);
}

#[test]
fn the_move_that_loses_after_fifty_unclaimed_moves_is_marked() {
    let queens = |counter| format!("6k1/5p2/2q3p1/7p/7P/6P1/3Q1P2/6K1 w - - {counter} 84");
    for (counter, moves) in [(99, "Qc3 Qxc3 0-1"), (99, "Qc3 0-1"), (120, "Qc3 Qxc3")] {
        assert_eq!(blunders(&queens(counter), moves), ["84. Qc3"], "{counter} {moves}");
    }
    // The punishment starts with a move that is no capture.
    let fork = "r5k1/5pp1/7p/3N4/8/7P/5PP1/6K1 b - - 110 84";
    assert_eq!(blunders(fork, "Rc8 Ne7+ Kh7 Nxc8 1-0"), ["84... Rc8"]);
}

#[test]
fn a_lost_game_is_not_blamed_on_the_moves_that_passed_a_draw() {
    let rook_down = "6k1/5pp1/7p/8/8/7P/5PP1/R5K1 b - - 96 84";
    assert_eq!(blunders(rook_down, "Kh7 Rb1 Kg8 Rc1 Kh7 Rd1 Kg8 g3 1-0"), [""; 0]);
    let repeats = "Kh7 Rb1 Kg8 Ra1 Kh7 Rb1 Kg8 Rc1 Kh7 Rb1 Kg8 g3 1-0";
    let marked = blunders(&rook_down.replace("96", "0"), repeats);
    assert!(marked.iter().all(|label| !label.contains("...")), "{marked:?}");
}

#[test]
fn a_long_mate_is_marked_even_in_a_lost_game() {
    let mated_in_four = crate::search::nearer_by(-31_998, -6);
    assert_eq!(crate::search::mate_in_moves(mated_in_four), Some(-4));
    let (best, played) = (line("f3 e5", "e4", -1500), line("f3 e5", "g3", mated_in_four));
    assert_eq!(Comparison { best: &best, played }.verdict(), Some(Verdict::Inaccuracy));
}

#[test]
fn allowing_mate_is_graded_by_what_was_left_to_lose() {
    for (score, verdict) in
        [(-580, Verdict::Blunder), (-800, Verdict::Mistake), (-1500, Verdict::Inaccuracy)]
    {
        let (best, played) = (line("f3 e5", "e4", score), line("f3 e5", "g4 Qh4#", -31_998));
        assert_eq!(Comparison { best: &best, played }.verdict(), Some(verdict));
    }
}

const OPERA_GAME: &str = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 \
    Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#";

#[test]
fn a_master_game_gets_a_point_for_each_move_a_little_praise_and_a_story() {
    let review = review("startpos", OPERA_GAME, 8000);
    assert!(
        review.judgements.iter().all(|judged| !judged.commentary.as_ref().unwrap().gist.is_empty())
    );
    let praised = review.judgements.iter().filter(|judged| judged.praise.is_some());
    let praised: Vec<_> =
        praised.map(|judged| judged.played.label() + judged.praise.unwrap().glyph()).collect();
    assert!(praised.contains(&"16. Qb8+!!".to_owned()) && praised.len() <= 4, "{praised:?}");

    let story = review
        .story(Circumstances { opening: "Philidor Defense", result: "1-0", is_on_time: false })
        .unwrap();
    assert!(story.starts_with("The opening is the Philidor Defense"), "{story}");
    assert!(
        story.split_once("White mates with 17. Rd8#. ").unwrap().1.contains("Black's lesson"),
        "{story}"
    );
}

#[test]
fn a_story_says_where_the_game_left_the_named_lines() {
    let review = review("startpos", "e4 e5 Nf3 Nc6 Bb5 h5 O-O a6", 1000);
    let story = review.outline(Circumstances { opening: "Ruy Lopez", ..Circumstances::default() });
    let wanted = "The opening is the Ruy Lopez, and Black leaves its named lines with 3... h5.";
    assert!(story.as_ref().unwrap().starts_with(wanted), "{story:?}");
}

#[test]
fn the_lessons_are_the_three_costliest_faults_and_a_chance_that_is_missed_twice_counts_once() {
    let mut review = review("startpos", "e4 e5 Nf3 Qh4 a3 a6 b3 b6 c3 c6 d3 d6", 500);
    for (index, loss) in [(0, 0.1), (2, 0.2), (4, 0.5), (6, 0.4), (10, 0.3)] {
        (review.judgements[index].loss, review.judgements[index].verdict) =
            (loss, Some(Verdict::Mistake));
    }
    review.judgements[8].verdict = None;
    assert_eq!(review.lessons(shakmaty::Color::White), [2, 4, 10]);
}

#[test]
fn an_obvious_move_gets_no_praise_however_needed() {
    for (start, mv) in [
        ("e4 d5 exd5 Qxd5 Nc3 Qe5+ Qe2 Qxe2+", "Bxe2"),
        ("e4 e5 Nf3 Qh4", "Nxh4"),
        ("f3 e5 g4", "Qh4#"),
    ] {
        assert_eq!(review(start, mv, 5000).judgements[0].praise, None, "{mv}");
    }
}

#[test]
fn a_story_does_not_call_a_game_won_that_only_the_clock_decided() {
    let story = review("startpos", "e4 e5 Nf3 Nf6 Nc3 Nc6", 3000).story(Circumstances {
        opening: "",
        result: "0-1",
        is_on_time: true,
    });
    assert!(story.as_ref().unwrap().contains("Black wins on time, though"), "{story:?}");
    assert_eq!(review("startpos", "e4", 100).story(Circumstances::default()), None);
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn every_mark_has_a_reason_and_its_claims_of_mate_are_on_the_board(seed: u64) {
        let steps = random_game(seed);
        let moves: Vec<_> = steps.iter().map(|&(_, mv)| mv).take(120).collect();
        let review = with_analyser(500, |analyser| analyser.review_game(&steps[0].0.into(), &moves, "*", Comments::All, || {}));
        for commentary in review.judgements.iter().map(|judgement| judgement.commentary.as_ref().unwrap()) {
            let reason = commentary.reason.to_lowercase();
            prop_assert!(commentary.ideas.len() <= 3 && commentary.ideas.iter().all(|idea| (1..=4).contains(&idea.squares.len())));
            prop_assert!(commentary.ideas.iter().all(|idea| !idea.line.is_empty() && !idea.text.is_empty()));
            prop_assert!(commentary.ideas.iter().all(|idea| reason.contains(&idea.text.to_lowercase())), "{reason}");
        }
        for (_, commentary) in review.judgements.iter().filter_map(|judgement| judgement.fault()) {
            prop_assert!(commentary.reason.ends_with('.') && !commentary.better_line.is_empty());
            for (claim, line) in [("allows a mate", &commentary.refutation), ("misses a mate", &commentary.better_line)] {
                prop_assert!(!commentary.reason.contains(claim) || numbered(line).ends_with('#'));
            }
        }
    }
}
