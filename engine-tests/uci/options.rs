//! Threads, memory, weights, contempt, the log and the explanation.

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
fn a_style_multiplies_the_weights() {
    let mut client = Client::with(&[("Style", "materialist"), ("Material Weight", "100")]);
    let has = |client: &mut Client, percent| {
        client.reply("eval").iter().any(|row| row.starts_with("material") && row.contains(percent))
    };
    assert!(has(&mut client, "170%"));
    assert_names(&client.set("Style", "Wild"), "one of Normal, Attacker");
    client.set("Material Weight", "50");
    assert!(has(&mut client, " 85%"));
}

#[test]
fn contempt_decides_on_a_repetition_and_stays_out_of_the_score() {
    let twice = "startpos moves g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1";
    let answer = |options| Client::with(options).search(twice, "depth 6");
    assert_eq!(answer(&[("Contempt", "-100")]).best(), "f6g8");
    let keen = answer(&[("Contempt", "100")]);
    assert!(keen.best() != "f6g8" && (keen.number("cp") - answer(&[]).number("cp")).abs() < 40);
    assert_ne!(answer(&[("Contempt", "-100"), ("UCI_AnalyseMode", "true")]).best(), "f6g8");
    let faded = "fen 4k3/1r6/8/p1p1p1p1/P1P1P1P1/8/R7/4K3 w - - 84 100";
    assert!(Client::with(&[("Contempt", "100")]).search(faded, "depth 3").number("cp").abs() < 40);
}

#[test]
fn a_drawn_ending_is_shown_as_level_whatever_the_contempt() {
    for contempt in ["100", "-100"] {
        for fen in [
            "8/8/8/4k3/8/2r5/4K3/R7 w",
            "8/8/3qk3/8/8/2Q1K3/8/8 w",
            "8/8/3bk3/8/8/3NK3/8/8 b",
            "1k6/1p6/1P6/8/8/4B3/6K1/8 w",
            "1k6/1p6/1P6/8/8/4B3/6K1/8 b",
        ] {
            let answer = Client::with(&[("Contempt", contempt)])
                .search(&format!("fen {fen}"), "nodes 60000");
            assert!(answer.number("cp").abs() <= 20, "{contempt} in {fen}: {answer:?}");
        }
    }
}

#[test]
fn contempt_does_not_hide_a_real_lead() {
    let pawn_down = "fen rnbqkbnr/pppppppp/8/8/8/8/PPPPP1PP/RNBQKBNR w KQkq";
    let score = |options| Client::with(options).search(pawn_down, "depth 10").number("cp");
    let (plain, keen) = (score(&[]), score(&[("Contempt", "100")]));
    assert!(plain < -50 && (keen - plain).abs() < 40, "{plain} and {keen}");
}

#[test]
fn only_a_proven_draw_has_no_winning_chances() {
    let mut client = Client::with(&[("UCI_ShowWDL", "true")]);
    let twice = "startpos moves g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1";
    for (position, limits, is_proven) in [
        ("fen 8/8/8/4k3/8/8/4K3/8 w", "depth 3", true),
        ("fen 8/8/4k3/8/4K3/4P3/8/8 w", "depth 3", true),
        ("fen 8/8/8/4k3/8/2r5/4K3/R7 w - - 99 90", "depth 3", true),
        ("fen 7k/8/8/8/8/8/8/K5Q1 w", "depth 3 searchmoves g1g6", true),
        (twice, "depth 3 searchmoves f6g8", true),
        ("fen 8/3k4/8/1p1p1p1p/1P1P1P1P/8/4K3/8 w", "depth 3", true),
        ("fen 8/8/8/4k3/8/2r5/4K3/R7 w", "depth 3", false),
        ("startpos", "depth 3", false),
    ] {
        let answer = client.search(position, limits);
        assert_eq!(answer.main_line().contains(" wdl 0 1000 0 "), is_proven, "{answer:?}");
    }
}

#[test]
fn the_log_keeps_what_it_had_and_gains_both_sides_of_the_conversation() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my log.txt");
    std::fs::write(&path, "earlier\n").unwrap();
    let mut client = Client::with(&[("Debug Log File", path.to_str().unwrap())]);
    client.search("startpos", "depth 1");
    assert_names(&client.set("Debug Log File", folder.path().to_str().unwrap()), "not a file");
    client.reply("help");
    let log = std::fs::read_to_string(path).unwrap();
    assert!(log.starts_with("earlier\n") && log.contains(" >> go depth 1\n"), "{log}");
    assert!(log.contains(" << bestmove ") && !log.contains("help"), "{log}");

    let later = folder.path().join("later/log.txt");
    assert_names(&client.set("Debug Log File", later.to_str().unwrap()), "cannot write");
    std::fs::create_dir(later.parent().unwrap()).unwrap();
    client.set("Debug Log File", later.to_str().unwrap());
    assert!(later.exists());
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
        assert!((1..=33).contains(&said.len()), "{said}");
        assert!(lines[lines.len() - 3].contains(&format!("({reason}")), "{lines:?}");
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
        said[0].starts_with("Nc7+ forks king and rook, and wins a rook.") && said[0].ends_with(')'),
        "{said:?}"
    );
    client.send("stop");
    assert!(!client.answer().lines.concat().contains("lichess"));

    client.set("Explain Without Chat", "true");
    let in_a_game = client.search("startpos", "depth 3 movetime 60000").lines.concat();
    assert!(in_a_game.contains("info string") && !in_a_game.contains("lichess"));
}
