use proptest::prelude::*;
use shakmaty::{CastlingMode, Position as _};

use super::{ending::EndgameScore, *};
use crate::position::{
    Game, Position,
    testing::{position, random_game, seeded},
};

fn score(fen: &str) -> i32 {
    Ending::score(&position(fen)).unwrap_or_else(|| panic!("no endgame score for {fen}")).score
}

fn assert_rising(fens: &[&str]) {
    for pair in fens.windows(2) {
        assert!(score(pair[0]) < score(pair[1]), "{} is not below {}", pair[0], pair[1]);
    }
}

fn played(moves: &str) -> Game {
    Game::read(&format!("startpos {moves}"), None).unwrap()
}

fn repeats(game: &Game, ply: usize) -> bool {
    is_repetition(game.position(), game.earlier_keys(), ply)
}

const OUT_AND_BACK: &str = "g1f3 g8f6 f3g1 f6g8 ";

#[test]
fn each_end_of_the_game_has_its_name() {
    for (fen, name) in [
        ("R5k1/5ppp/8/8/8/8/8/4K3 b - - 100 80", "checkmate"),
        ("7k/5Q2/8/8/8/8/8/4K3 b - - 100 80", "stalemate"),
        ("7k/8/8/8/8/8/8/3NK3 b - - 100 80", "insufficient_material"),
        ("R5k1/8/8/8/8/8/8/4K3 b - - 100 80", "fifty_moves"),
    ] {
        let outcome = outcome(&position(fen)).unwrap();
        assert_eq!(serde_json::to_value(outcome).unwrap(), name);
        assert_eq!(outcome.to_string(), name.replace('_', " "));
    }
    assert_eq!(outcome(&position("R5k1/8/8/8/8/8/8/4K3 b - - 99 80")), None);
}

#[test]
fn mate_comes_before_the_fiftieth_move() {
    assert!(!is_certain_draw(&position("R5k1/5ppp/8/8/8/8/8/4K3 b - - 100 80")));
    assert!(is_certain_draw(&position("R5k1/5pp1/8/8/8/8/8/4K3 b - - 100 80")));
    assert!(!is_certain_draw(&position("R5k1/5pp1/8/8/8/8/8/4K3 b - - 99 80")));
}

#[test]
fn only_material_that_cannot_mate_is_a_certain_draw() {
    for (rank, drawn) in [
        ("8", true),
        ("N7", true),
        ("b7", true),
        ("B1B1b3", true),
        ("BB6", false),
        ("Bb6", false),
        ("NN6", false),
        ("Nn6", false),
        ("Bn6", false),
        ("Bp6", false),
    ] {
        let fen = format!("7k/8/8/8/{rank}/8/8/6K1 w");
        assert_eq!(is_certain_draw(&position(&fen)), drawn, "{fen}");
    }
}

#[test]
fn king_and_pawn_follows_the_textbook() {
    for (fen, drawn, lesson) in [
        ("8/8/4k3/8/4K3/4P3/8/8 w", true, "the defender has the opposition"),
        ("8/8/4k3/8/4K3/4P3/8/8 b", false, "the attacker has the opposition"),
        ("k7/8/K7/P7/8/8/8/8 w", true, "a rook's pawn"),
        ("8/8/8/8/8/6k1/P7/K7 w", false, "the double step leaves the square"),
        ("8/8/8/8/8/6k1/P7/K7 b", true, "the king enters the square"),
        ("8/k1P5/2K5/8/8/8/8/8 w", false, "a queen stalemates, a rook wins"),
        ("4k3/4P3/4K3/8/8/8/8/8 b", true, "stalemate"),
    ] {
        let position = position(fen);
        assert_eq!(is_certain_draw(&position), drawn, "{lesson}");
        assert_eq!(is_certain_draw(&position.mirrored()), drawn, "{lesson}, for Black");
        assert_eq!(score(fen) == 0, drawn, "{lesson}");
    }
}

#[test]
fn one_repetition_counts_only_after_the_root() {
    let game = played(OUT_AND_BACK);
    assert!(!repeats(&game, 0));
    assert!(!repeats(&game, 4));
    assert!(repeats(&game, 5));
    assert!(!repeats(&played("g1f3 g8f6 f3g1 b8c6"), 9));
}

#[test]
fn a_move_taken_back_lets_the_other_side_repeat() {
    let in_hand = |moves, ply| {
        let game = played(moves);
        can_repeat(game.position(), game.earlier_keys(), ply)
    };
    assert!(in_hand("g1f3 g8f6 f3g1", 4));
    assert!(!in_hand("g1f3 g8f6 f3g1", 3));
    assert!(!in_hand("g1f3 g8f6 f3h4", 9));
    assert!(!in_hand("g1f3 e7e6 f3g1", 9));
}

#[test]
fn a_textbook_draw_needs_each_of_its_conditions() {
    let name = |fen| Ending::score(&position(fen)).map(|score| (score.name, score.score));
    for (draw, held, broken) in [
        (
            "pawn on the seventh",
            ["7K/8/8/8/3Q4/8/p7/1k6 w", "6K1/5P2/8/4q3/8/8/8/7k b"],
            ["7K/8/8/8/3Q4/8/1p6/2k5 w", "8/8/8/8/K2Q4/8/p7/1k6 w", "7K/8/8/8/8/8/1kp5/2Q5 b"],
        ),
        (
            "Vancura position",
            ["R7/6k1/P4r2/8/8/8/8/6K1 w", "6k1/8/8/8/8/2R4p/1K6/7r b"],
            [
                "R7/5k2/P4r2/8/8/8/8/6K1 w",
                "R7/6k1/P7/8/8/8/r7/6K1 w",
                "1R6/6k1/1P3r2/8/8/8/8/6K1 w",
            ],
        ),
        (
            "rook and pawn fortress",
            ["6k1/6p1/5r2/8/8/8/8/3Q2K1 w", "3q2k1/8/8/8/8/3R4/4P3/4K3 b"],
            [
                "6k1/6p1/8/5r2/8/8/8/3Q2K1 w",
                "6k1/3K2p1/5r2/8/8/8/8/3Q4 w",
                "6k1/7p/6r1/8/8/8/8/3Q1K2 w",
            ],
        ),
        (
            "blocked pawn fortress",
            ["6k1/6p1/6P1/8/8/3B4/8/4K3 w", "4k3/8/8/3b4/8/p7/P7/K7 b"],
            [
                "8/3k2p1/6P1/8/8/3B4/8/4K3 w",
                "5k2/5p2/5P2/8/8/3B4/8/4K3 w",
                "6k1/6p1/6P1/8/8/3B4/P7/4K3 w",
            ],
        ),
        (
            "blocked pawn fortress",
            ["6k1/p5p1/6P1/8/8/3B4/8/4K3 w", "6k1/6p1/6P1/6P1/8/3B4/8/4K3 w"],
            [
                "6k1/p5p1/6P1/8/8/4B3/8/4K3 w",
                "6k1/6p1/6P1/6P1/8/4B3/8/4K3 w",
                "6k1/6p1/6P1/8/8/3B4/p7/4K3 w",
            ],
        ),
        (
            "blocked pawn fortress",
            ["1k6/1p6/pP6/P7/8/4B3/6K1/8 w", "k7/1p6/1Pp5/2Pp4/3P4/4B3/6K1/8 w"],
            [
                "1k6/1p6/pP6/P7/8/3B4/6K1/8 w",
                "k7/1p6/1P6/3p4/3P4/4B3/6K1/8 w",
                "k7/1p6/1Pp5/2P5/8/4B3/6KP/8 w",
            ],
        ),
        (
            "blocked pawn fortress",
            ["1k6/1p6/1Pp5/2P5/3K4/8/8/8 b", "k7/p7/Pp6/1P6/2K5/8/8/8 b"],
            [
                "1k6/1p6/1Pp5/K1P5/8/8/8/8 b",
                "1k6/1p6/1Pp5/2P5/8/8/8/7K b",
                "3k4/1p6/1Pp5/2P5/3K4/8/8/8 b",
            ],
        ),
        (
            "locked pawns",
            ["8/3k4/8/1p1p1p1p/1P1P1P1P/8/1P1BK3/8 w", "8/1p1k4/8/1p1p1p1p/1P1P1P1P/8/1P2K3/8 w"],
            [
                "8/3k4/8/1p1p1p1p/1P1P1P1P/8/2PBK3/8 w",
                "8/1p1k4/8/1p1p1p1p/1P1P1P1P/8/3BK3/8 w",
                "8/3k4/8/1p1p1p1p/pP1P1P1P/P7/1P1BK3/8 w",
            ],
        ),
        (
            "locked pawns",
            ["4k3/8/8/p1p1p1p1/P1P1P1P1/8/4B3/4K3 w", "4k3/4b3/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w"],
            [
                "4k3/8/8/p1p1p1p1/P1P1P1P1/8/3B4/4K3 w",
                "4k3/8/8/p1p1p3/P1P1P3/8/4B3/4K3 w",
                "4k3/8/p7/2p1p1p1/P1P1P1P1/8/4B3/4K3 w",
            ],
        ),
    ] {
        held.into_iter().for_each(|fen| assert_eq!(name(fen), Some((draw, 0)), "{fen}"));
        broken.into_iter().for_each(|fen| assert_eq!(name(fen), None, "{fen}"));
    }
    assert_eq!(name("8/8/1PPP2k1/P7/7q/5R2/6P1/6K1 w"), None, "the pawns may win");
}

#[test]
fn locked_pawns_are_dead_without_a_piece_or_a_capture() {
    assert!(is_dead(&position("8/3k4/8/1p1p1p1p/1P1P1P1P/8/4K3/8 w")));
    assert!(!is_dead(&position("8/3k4/8/1p1p1p1p/1P1P1P1P/8/3BK3/8 w")));
    let wall = "8/3k4/8/1p1p1p1p/pP1P1P1P/P7/4K3/8 b -";
    assert!(is_dead(&position(&format!("{wall} -"))) && !is_dead(&position(&format!("{wall} b3"))));
}

#[test]
fn a_desperado_draws_only_while_nothing_else_can_move_and_the_king_cannot_hide() {
    let draws = |fen| {
        let proof = move || Desperados::default().draws(&position(fen));
        std::thread::Builder::new().stack_size(16 << 20).spawn(proof).unwrap().join().unwrap()
    };
    assert!(draws("k7/7r/1QP1K3/8/8/8/8/8 b") && draws("k7/8/1Q6/8/8/8/8/K7 b"));
    assert!(!draws("k7/7r/1QP1K3/8/8/6p1/8/8 b") && !draws("k7/8/KQP5/2r5/8/8/8/8 b"));
    assert!(!draws("7k/7P/2P1N1P1/2PP4/8/4K3/8/r7 b"), "the pawns win without the knight");
}

#[test]
fn a_third_occurrence_counts_anywhere() {
    assert!(repeats(&played(&OUT_AND_BACK.repeat(2)), 0));
    assert!(!repeats(&played(&format!("{OUT_AND_BACK} g1f3 g8f6 f3g1")), 0));
}

#[test]
fn repetition_looks_no_further_than_the_clock_or_the_keys() {
    let with_clock = |clock: u32| position(&format!("7k/8/8/8/8/8/8/R3K3 w - - {clock} 60"));
    let keys = [with_clock(0).key(), 1, 2, 3];
    assert!(is_repetition(&with_clock(90), &keys, 9));
    assert!(!is_repetition(&with_clock(3), &keys, 9));
    assert!(!is_repetition(&with_clock(90), &keys[1..], 9));
    assert!(!is_repetition(&with_clock(90), &[], 0));
}

#[test]
fn minor_pieces_that_cannot_force_mate_score_about_nothing() {
    for rank in ["NN6", "Nn6", "Bn6", "Bb6", "NNb5", "BNb5", "BNr5", "B1Bn4"] {
        let fen = format!("7k/8/8/8/{rank}/8/8/6K1 w");
        assert!(score(&fen).abs() <= 15, "{fen}");
    }
}

#[test]
fn the_criteria_keep_every_other_ending() {
    for rank in ["Rr6", "RNr5", "RRbn4", "BBn5", "NNp5", "Qp6", "Qq6", "Pp6", "Qpr5", "RPr5"] {
        let fen = format!("7k/8/8/8/{rank}/8/8/6K1 w");
        assert_eq!(Ending::score(&position(&fen)), None, "{fen}");
    }
    assert_eq!(Ending::of(Position::default().material()), None);
}

#[test]
fn a_rooks_pawn_draws_only_with_the_wrong_bishop_and_the_king_in_the_corner() {
    let name = |fen| Ending::score(&position(fen)).map(|score| score.name);
    assert_eq!(name("7k/8/8/7P/8/3B4/8/4K3 w"), Some("wrong bishop"));
    assert_eq!(name("8/6k1/8/7P/7P/3B4/8/4K3 w"), Some("wrong bishop"));
    assert_eq!(name("7k/8/8/7P/7P/8/8/4K3 w"), Some("rook's pawns"));
    assert_eq!(name("7k/8/8/7P/8/4B3/8/4K3 w"), None);
    assert_eq!(name("7k/8/8/7P/8/4N3/8/4K3 w"), None);
    assert_eq!(name("7k/8/8/6PP/8/3B4/8/4K3 w"), None);
    assert_eq!(name("8/4k3/8/7P/8/3B4/8/4K3 w"), None);
    assert_eq!(name("k7/8/8/7P/8/3B4/8/4K3 w"), Some("winning pawn"));
}

#[test]
fn a_pawn_gains_by_every_step_and_by_promoting() {
    assert_rising(&[
        "8/8/8/P7/8/8/8/K6k w",
        "8/P7/8/8/8/8/8/K6k w",
        "R7/8/8/8/8/8/8/K6k w",
        "Q7/8/8/8/8/8/8/K6k b",
        "Q7/P7/8/8/8/8/8/K6k b",
        "Q7/Q7/8/8/8/8/8/K6k b",
    ]);
}

#[test]
fn the_richest_known_ending_stays_among_the_centipawns() {
    assert!(score("QQQQQQQ1/PPPPPPPP/PPPP4/8/8/8/K7/7k b") < 15_000);
    assert_eq!(Ending::of(position("QQQQQQQ1/Q7/8/8/8/8/K7/7k b").material()), None);
}

#[test]
fn the_lone_king_is_driven_to_the_corner_and_approached() {
    assert_rising(&["8/8/8/4k3/8/8/8/KR6 w", "7k/8/8/8/8/2K5/8/1R6 w", "7k/5K2/8/8/8/8/8/1R6 w"]);
}

#[test]
fn bishop_and_knight_drive_to_the_bishops_corner() {
    assert_rising(&["k7/8/1K6/8/3N4/8/8/2B5 w", "7k/8/6K1/8/4N3/8/8/2B5 w"]);
    assert_rising(&["7k/8/6K1/8/4N3/8/8/5B2 w", "k7/8/1K6/8/3N4/8/8/5B2 w"]);
}

#[test]
fn only_the_winner_with_two_minor_pieces_is_told_the_quickest_mates() {
    let quickest = |fen| -> Vec<String> {
        let moves = quickest_mates(&position(fen), true);
        moves.iter().map(|mv| mv.to_uci(CastlingMode::Standard).to_string()).collect()
    };
    assert_eq!(quickest("7k/8/6KN/8/8/8/8/2B5 w"), ["c1b2"]);
    assert_eq!(quickest("5b2/8/8/8/8/nk6/8/K7 b"), ["f8g7"]);
    assert_eq!(quickest("k7/8/NK6/8/8/8/8/5B2 w"), ["f1g2"]);
    assert_eq!(quickest("7k/8/7K/8/8/8/B7/2B5 w"), ["c1b2"]);
    assert!(quickest("7k/8/6KN/8/8/8/8/2B5 b").is_empty());
    assert!(quickest("7k/8/6KN/8/8/8/p7/2B5 w").is_empty());
}

#[test]
fn the_queen_gains_by_keeping_its_helpers_and_by_taking_the_rook() {
    assert_rising(&["8/8/3rk3/8/8/8/8/KQ6 w", "8/8/3rk3/8/8/8/8/KQN5 w", "8/8/4k3/8/8/8/8/KQ6 w"]);
}

#[test]
fn stalemate_is_no_win() {
    assert_eq!(score("7k/5Q2/8/8/8/8/8/4K3 b"), 0);
    assert!(score("7k/5Q2/8/8/8/8/8/4K3 w") > 1000);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn random_games_are_judged_by_the_rules_and_alike_for_both_colours(seed: u64) {
        for (before, mv) in random_game(seed) {
            let position = before.after(mv);
            if position.occupied().count() > 8 {
                prop_assert!(!is_certain_draw(&position) || position.halfmoves() >= 100);
                continue;
            }
            let dead = position.to_chess().is_insufficient_material();
            if !position.legal_moves().is_empty() {
                prop_assert_eq!(outcome(&position) == Some(Outcome::InsufficientMaterial), dead);
            }
            let mirror = position.mirrored();
            prop_assert_eq!(is_certain_draw(&position), is_certain_draw(&mirror));
            let negated = Ending::score(&mirror).map(|seen| EndgameScore { score: -seen.score, ..seen });
            prop_assert_eq!(Ending::score(&position), negated);
        }
    }
}
