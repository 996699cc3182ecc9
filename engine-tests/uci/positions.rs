//! `position`: what is searched, what is refused, and what the rules make of it.

use crate::client::{Client, MATE_IN_ONE, assert_names, chess};

#[test]
fn an_unusable_position_is_named_and_the_old_one_is_not_searched() {
    let mut client = Client::start();
    for (position, cause) in [
        ("fen 4k3/8/8/8/8/8/8/R7 w - - 0 1", "king"),
        ("fen 4k3/8/8/8/8/8/8/K3R3 w - - 0 1", "check"),
        ("fen kBQQQQQQ/BR5Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/QQQQQQQK w - - 0 1", "28 pieces"),
        ("fen rubbish", "FEN"),
        ("startpos moves e2e4 e7e5 e4e5", "e4e5"),
        ("", "startpos"),
    ] {
        let answer = client.search(position, "depth 2");
        assert_names(&answer.lines, cause);
        assert_eq!(answer.best(), "0000");
        assert_eq!(client.search(&format!("fen {MATE_IN_ONE}"), "depth 2").best(), "a1a8");
    }
}

#[test]
fn editors_fens_and_old_notations_give_the_position_that_was_meant() {
    let mut client = Client::start();
    for (sent, meant) in [
        ("4k3/8/8/8/8/8/8/4K3 w KQkq e6 0 0", "4k3/8/8/8/8/8/8/4K3 w - - 0 1"),
        ("4k3/8/8/8/8/8/8/4K2R w K - moves O-O", "4k3/8/8/8/8/8/8/5RK1 b - - 1 1"),
        ("4k3/P7/8/8/8/8/8/4K3 w - - moves a7a8N", "N3k3/8/8/8/8/8/8/4K3 b - - 0 1"),
        ("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1 e2e4 Kd7", "8/3k4/8/8/4P3/8/8/4K3 w - - 1 2"),
        ("4k3/8/8/8/8/8/8/1RK5 w B - 0 1", "4k3/8/8/8/8/8/8/1RK5 w - - 0 1"),
    ] {
        let diagram = client.reply(format!("position fen {sent}\nd"));
        assert!(diagram.contains(&format!("Fen: {meant}")), "{diagram:?}");
    }
}

#[test]
fn a_finished_game_has_a_score_and_no_move() {
    let mut client = Client::start();
    let mated = client.search("startpos moves e2e4 f7f6 d2d4 g7g5 d1h5", "depth 4");
    assert_eq!((mated.best(), mated.score().as_str()), ("0000", "mate 0"));
    let stalemated = client.search("fen k7/2Q5/8/8/8/8/8/K7 b - -", "wtime 1000 btime 1000");
    assert_eq!((stalemated.best(), stalemated.score().as_str()), ("0000", "cp 0"));
}

#[test]
fn only_the_third_occurrence_draws() {
    let mut client = Client::start();
    let once = "fen 7k/8/8/8/8/8/8/KQ6 w - - 0 1 moves b1c1 h8g8 c1b1";
    assert_ne!(client.search(once, "depth 5 searchmoves g8h8").score(), "cp 0");
    let answer = client.search(&format!("{once} g8h8 b1c1 h8g8 c1b1"), "depth 5");
    assert_eq!((answer.best(), answer.score().as_str()), ("g8h8", "cp 0"));
}

#[test]
fn mate_outranks_the_fifty_move_rule() {
    let fen = "fen 7k/5ppp/8/8/8/8/8/R3K3 b - - 98 80";
    assert_eq!(Client::start().search(fen, "depth 4 searchmoves h8g8").score(), "mate -1");
}

#[test]
fn drawn_crowded_and_very_long_games_still_get_a_move() {
    let mut client = Client::start();
    for fen in [
        "7k/8/8/8/8/8/8/KQ6 w - - 120 300",
        "8/8/4k3/8/8/2B5/8/4K3 w - - 0 1",
        "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1",
    ] {
        client.search(&format!("fen {fen}"), "depth 3").assert_sound(&chess(fen));
    }
    let long_game = format!("startpos moves {}", "g1f3 g8f6 f3g1 f6g8 ".repeat(5000));
    client.search(&long_game, "depth 3").assert_sound(&Default::default());
}

#[test]
fn castling_is_written_as_the_option_says() {
    let mut client = Client::start();
    let fen = "fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1";
    assert_eq!(client.search(fen, "depth 2 searchmoves e1h1").best(), "e1g1");
    client.set("UCI_Chess960", "true");
    assert_eq!(client.search(fen, "depth 2 searchmoves e1h1").best(), "e1h1");
}

#[test]
fn in_chess960_a_king_step_does_not_castle() {
    let mut client = Client::with(&[("UCI_Chess960", "true")]);
    for (mv, board) in [("f1h1", "5RK1 b"), ("f1g1", "6KR b")] {
        let diagram =
            client.reply(format!("position fen 1k6/8/8/8/8/8/8/5K1R w H - moves {mv}\nd"));
        assert!(diagram.iter().any(|line| line.contains(board)), "{diagram:?}");
    }
}
