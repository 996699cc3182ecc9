//! The program's arguments: `--help`, `bench`, `genfens` and `spsa`.

use std::{collections::BTreeSet, process::Command};

use shakmaty::Position;

use crate::client::{chess, vivace};

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn refusal(arguments: &[&str]) -> String {
    let output = vivace().args(arguments).output().unwrap();
    assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

fn genfens(count: usize, seed: u64, book: &str) -> Vec<String> {
    let text = output(vivace().args([&format!("genfens {count} seed {seed} book {book}"), "quit"]));
    text.lines().map(|line| line.strip_prefix("info string genfens ").unwrap().into()).collect()
}

#[test]
fn help_and_version_work_and_a_wrong_argument_is_named() {
    assert!(output(vivace().arg("--help")).contains("speaks UCI"));
    assert_eq!(
        output(vivace().arg("--version")),
        format!("vivace {}\n", env!("CARGO_PKG_VERSION"))
    );
    assert!(refusal(&["bnech"]).contains("bnech"));
    assert!(refusal(&["bench", "--depth", "0"]).contains("--depth"));
}

#[test]
fn bench_counts_the_same_nodes_on_every_run_and_both_paths() {
    let counts = ["", "", "portable"].map(|path| {
        let text = output(vivace().args(["bench", "--depth", "6"]).env("VIVACE_CPU", path));
        assert!(text.contains(path));
        let words: Vec<&str> = text.lines().last().unwrap().split(' ').collect();
        let [nodes, "nodes", speed, "nps"] = words[..] else { panic!("{text}") };
        assert!(speed.parse::<u64>().unwrap() > 0);
        nodes.parse::<u64>().unwrap()
    });
    assert!(counts[0] > 10_000 && counts == [counts[0]; 3], "{counts:?}");
}

#[test]
fn genfens_gives_open_games_that_the_seed_decides() {
    let fens = genfens(10, u64::MAX, "None");
    assert_eq!(fens.iter().collect::<BTreeSet<_>>().len(), 10);
    assert!(fens.iter().all(|fen| !chess(fen).is_game_over()));
    assert_eq!(genfens(10, u64::MAX, "None"), fens);
    // OpenBench varies the upper half of the seed between workloads.
    assert_ne!(genfens(10, u64::MAX >> 32, "None"), fens);
}

#[test]
fn genfens_starts_from_a_book_and_names_its_faults() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my book.epd");
    let book = |text: &str| {
        std::fs::write(&path, text).unwrap();
        path.to_str().unwrap()
    };
    let pawns = "\u{feff}# Pawns only\r\n4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - - id \"x\";\r\n\r\n";
    let fens = genfens(3, 1, book(pawns));
    assert_eq!(fens.len(), 3);
    assert!(fens.iter().all(|fen| chess(fen).board().rooks().is_empty()));

    assert_eq!(genfens(3, 1, &format!("{} noisy 1 --depth 8", book(pawns))), fens);
    let long_book =
        pawns.repeat(5_000) + &"4k2r/pppppppp/8/8/8/8/PPPPPPPP/4K2R w - -\n".repeat(5_000);
    let with_rooks =
        genfens(20, 1, book(&long_book)).iter().filter(|fen| fen.contains('R')).count();
    assert!((4..=16).contains(&with_rooks), "the whole book is sampled");

    let fault = |text: &str| refusal(&["genfens", "1", "seed", "1", "book", book(text)]);
    assert!(fault(&format!("{pawns}rubbish")).contains("line 4"));
    assert!(fault("").contains("no position"));
    assert!(fault("4k3/8/8/8/8/8/8/4K3 w - -").contains("no position"));
    assert!(refusal(&["genfens 1 seed 1 book none.epd", "quit"]).contains("none.epd"));
    assert!(refusal(&["genfens", "many"]).contains("genfens N seed S"));
}

#[test]
#[cfg(feature = "spsa")]
fn every_listed_tunable_is_an_option_and_together_they_change_the_search() {
    let mut client = crate::client::Client::start();
    let before = client.search("startpos", "depth 7").number("nodes");
    for line in output(vivace().arg("spsa")).lines() {
        let fields: Vec<&str> = line.split(", ").collect();
        let [name, "int", _, _, max, step, "0.002"] = fields[..] else { panic!("{line}") };
        assert!(step.parse::<f64>().unwrap() >= 0.5);
        assert_eq!(client.set(name, max), [""; 0]);
    }
    client.send("ucinewgame");
    assert_ne!(client.search("startpos", "depth 7").number("nodes"), before);
}
