//! Threads, memory, weights, limited strength and the explanation.

use std::collections::BTreeSet;

use shakmaty::Chess;

use crate::client::{Client, MATE_IN_ONE, MATE_IN_THREE, assert_names, chess, field};

const A_ROOK_UP: &str = "fen 1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

#[test]
fn every_declared_default_can_be_sent_back() {
    let mut client = Client::start();
    client.send("uci");
    let declarations = client.until("uciok");
    let nodes = client.search("startpos", "depth 6").number("nodes");
    for line in declarations.iter().filter_map(|line| line.strip_prefix("option name ")) {
        let (name, rest) = line.split_once(" type ").unwrap();
        let default = if rest == "button" { "" } else { field(rest, "default") };
        assert_eq!(client.set(&name.to_uppercase(), default), [""; 0]);
    }
    assert_eq!(client.search("startpos", "depth 6").number("nodes"), nodes);
}

#[test]
fn the_manual_names_every_option() {
    let manual = include_str!("../../docs/options.md");
    let mut client = Client::start();
    client.send("uci");
    for line in client.until("uciok").iter().filter_map(|line| line.strip_prefix("option name ")) {
        let name = line.split_once(" type ").unwrap().0;
        let is_tunable = name.starts_with(char::is_lowercase);
        assert!(is_tunable || manual.contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn any_number_of_threads_gives_a_sound_answer() {
    let mut client = Client::start();
    for threads in ["4", "16", "2", "1"] {
        assert_eq!(client.set("Threads", threads), [""; 0]);
        client.search("startpos", "nodes 30000").assert_sound(&Chess::default());
        client.search("startpos", "infinite\nstop").assert_sound(&Chess::default());
        let mate = client.search(&format!("fen {MATE_IN_THREE}"), "mate 3");
        mate.assert_sound(&chess(MATE_IN_THREE));
        assert_eq!(mate.score(), "mate 3");
    }
}

#[test]
fn a_crowd_of_threads_is_cut_to_what_the_cores_can_serve() {
    let granted = (8 * std::thread::available_parallelism().unwrap().get()).clamp(16, 1024);
    let said = Client::start().set("Threads", &(granted + 1).to_string());
    assert_names(
        &said,
        &if granted < 1024 { format!("Threads is {granted},") } else { "to 1024".into() },
    );
}

#[test]
fn a_hash_size_that_cannot_be_had_keeps_the_table_and_its_contents() {
    let second_search = |refused: bool| {
        let mut client = Client::with(&[("Hash", "4")]);
        client.search("startpos", "depth 7");
        if refused {
            assert_names(&client.set("Hash", "33554432"), "Hash stays at 4 MB");
        }
        client.search("startpos", "depth 7").number("nodes")
    };
    assert_eq!(second_search(true), second_search(false));
}

#[test]
fn a_weight_changes_the_search_and_eval_at_once() {
    let mut client = Client::start();
    let position = format!("{A_ROOK_UP} w - -");
    let plain = client.search(&position, "depth 3").number("cp");
    client.set("Material Weight", "200");
    assert!(client.search(&position, "depth 3").number("cp") > plain * 3 / 2);
    let table = client.reply("eval");
    assert!(table.iter().any(|row| row.starts_with("material") && row.contains("200%")));
}

#[test]
fn a_rating_weakens_the_engine_only_when_it_is_switched_on() {
    let mut client = Client::with(&[("UCI_Elo", "1000")]);
    assert_eq!(client.search("startpos", "depth 6").number("depth"), 6);
    client.set("UCI_LimitStrength", "true");
    let played: BTreeSet<String> = (0..30)
        .map(|_| {
            let answer = client.search("startpos", "wtime 600000 btime 600000");
            answer.assert_sound(&Chess::default());
            assert!(answer.number("depth") < 6);
            assert!(answer.scored_lines().all(|line| field(line, "multipv") == "1"));
            answer.best().to_owned()
        })
        .collect();
    assert!(played.len() > 2, "{played:?}");
    assert_eq!(client.search(&format!("fen {MATE_IN_ONE}"), "depth 9").best(), "a1a8");
}

#[test]
fn the_explanation_comes_last_and_takes_the_searching_side() {
    let mut client = Client::start();
    let plain = client.search("startpos", "depth 2");
    assert!(!plain.lines.iter().any(|line| line.starts_with("info string")));
    client.set("Explain", "true");
    for (position, reason) in [
        (format!("{A_ROOK_UP} w - -"), "material +"),
        (format!("{A_ROOK_UP} b - -"), "material -"),
        (format!("fen {MATE_IN_ONE}"), "checkmate"),
        (
            "fen 7k/8/8/8/8/8/8/KQ6 w - - moves b1c1 h8g8 c1b1 g8h8 b1c1 h8g8 c1b1".into(),
            "repetition",
        ),
    ] {
        let lines = client.search(&position, "depth 4 wtime 60000 btime 60000").lines;
        let said = lines[lines.len() - 2].strip_prefix("info string lichess-bot-source:").unwrap();
        assert!(said.starts_with(reason) && said.len() <= 33, "{said}");
    }
}

#[test]
fn analysis_explains_each_line_as_it_comes_and_without_the_prefix() {
    let mut client = Client::with(&[("Explain", "true"), ("MultiPV", "2")]);
    client.send("position fen r3k3/8/8/3N4/8/8/7P/4K3 w - -\ngo infinite");
    client.until("info depth 7");
    let lines = client.until("info depth 8");
    let said: Vec<_> = lines.iter().filter_map(|line| line.strip_prefix("info string ")).collect();
    assert_eq!(said.len(), 2, "{said:?}");
    assert!(
        said[0].starts_with("Nc7+: ")
            && said[0].ends_with("Nc7+ forks king and rook, and wins a rook"),
        "{said:?}"
    );
    client.send("stop");
    assert!(!client.answer().lines.concat().contains("lichess"));

    client.set("Explain Without Chat", "true");
    let in_a_game = client.search("startpos", "depth 3 movetime 60000").lines.concat();
    assert!(in_a_game.contains("info string") && !in_a_game.contains("lichess"));
}
