//! Commands that arrive during a search: each `go` gets one answer, and never too early.

use shakmaty::Chess;

use crate::client::{Client, MATE_IN_ONE, assert_names};

fn bestmoves(lines: &[String]) -> usize {
    lines.iter().filter(|line| line.starts_with("bestmove")).count()
}

#[test]
fn stop_in_the_same_write_as_go_gets_a_scored_move() {
    let mut client = Client::start();
    for _ in 0..50 {
        client.search("startpos", "infinite\nstop").assert_sound(&Chess::default());
    }
    assert_eq!(client.close(), [""; 0]);
}

#[test]
fn an_idle_stop_does_not_end_the_next_search() {
    let mut client = Client::start();
    client.send("stop\nponderhit");
    assert_eq!(client.search("startpos", "depth 6").number("depth"), 6);
}

#[test]
fn infinite_waits_for_stop_even_after_mate_or_its_depth() {
    let mut client = Client::start();
    client.send(format!("position fen {MATE_IN_ONE}\ngo infinite depth 2\nponderhit"));
    client.until("info depth");
    client.assert_still_thinking();
    client.send("stop");
    assert_eq!(client.answer().best(), "a1a8");
}

#[test]
fn pondering_waits_for_ponderhit_or_stop_whatever_the_position() {
    let mut client = Client::start();
    let mated = "startpos moves e2e4 f7f6 d2d4 g7g5 d1h5";
    let mating = format!("fen {MATE_IN_ONE}");
    for release in ["ponderhit", "stop"] {
        for (position, best) in [(mating.as_str(), "a1a8"), (mated, "0000"), ("fen x", "0000")] {
            client.send(format!("position {position}\ngo ponder movetime 1"));
            client.assert_still_thinking();
            client.send(release);
            assert_eq!(client.answer().best(), best);
        }
    }
}

#[test]
fn a_search_that_ends_while_pondering_gives_its_score_and_reason_after_ponderhit() {
    let mut client = Client::with(&[("Explain", "true")]);
    client.send(format!("position fen {MATE_IN_ONE}\ngo ponder depth 1"));
    client.until("info depth 1");
    client.assert_still_thinking();
    client.send("ponderhit");
    let answer = client.answer();
    assert_eq!(answer.score(), "mate 1");
    assert_names(&answer.lines, "checkmate");
}

#[test]
fn ponderhit_in_the_same_write_starts_the_clock() {
    let answer = Client::start().search("startpos", "ponder wtime 200 btime 200\nponderhit");
    answer.assert_sound(&Chess::default());
}

#[test]
fn searches_sent_without_waiting_are_answered_in_order() {
    let mut client = Client::start();
    client.send("go infinite searchmoves a2a3\nstop\ngo infinite searchmoves b2b3\nstop");
    client.send("go infinite searchmoves c2c3\ngo depth 5 searchmoves d2d3");
    client.send("position startpos moves e2e4\ngo depth 2 searchmoves a7a6");
    let answers = [(); 5].map(|()| client.answer());
    assert_eq!(answers.each_ref().map(|a| a.best()), ["a2a3", "b2b3", "c2c3", "d2d3", "a7a6"]);
    assert_eq!(answers[3].number("depth"), 5);
}

#[test]
fn options_wait_for_the_search_without_blocking_it() {
    let mut client = Client::start();
    client.send("go infinite\nsetoption name Hash value 2\nsetoption name Threads value 2");
    client.assert_still_thinking();
    assert_eq!(bestmoves(&client.reply("stop")), 1);
    client.search("startpos", "depth 5").assert_sound(&Chess::default());
}

#[test]
fn a_new_game_ends_any_search_before_the_engine_is_ready() {
    let mut client = Client::start();
    for limits in ["infinite", "ponder wtime 9000 btime 9000", "depth 200", "movetime 900000"] {
        client.send(format!("position startpos moves e2e4\ngo {limits}"));
        client.assert_still_thinking();
        assert_eq!(bestmoves(&client.reply("ucinewgame")), 1, "{limits}");
        client.search("startpos", "depth 5").assert_sound(&Chess::default());
    }
}

#[test]
fn the_end_of_input_finishes_a_bounded_search_and_stops_an_endless_one() {
    let mut client = Client::start();
    client.send("go depth 8");
    let lines = client.close();
    assert!(lines[lines.len() - 2].starts_with("info depth 8 "), "{lines:?}");
    for endless in ["go infinite", "go", "go ponder wtime 100 btime 100", "go mate 2"] {
        let mut client = Client::start();
        client.send(endless);
        assert_eq!(bestmoves(&client.close()), 1);
    }
}

#[test]
fn quit_ends_any_search() {
    let mut client = Client::start();
    client.send("go depth 200\nquit\ngo depth 1");
    assert_eq!(bestmoves(&client.close()), 1);
}

#[test]
fn a_long_count_can_be_stopped_and_a_short_one_outlives_quit() {
    let mut client = Client::start();
    assert_names(&client.reply("go perft 12\nstop"), "stopped");
    client.send("go perft 3\nquit");
    assert_eq!(client.close().last().unwrap(), "Nodes searched: 8902");
}
