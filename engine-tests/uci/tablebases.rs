//! `SyzygyPath`, and the options that go with it.

use std::{fs, path::Path};

use shakmaty::Position;
use tempfile::TempDir;

use crate::client::{Client, assert_names, chess, play, pv, shared};

/// Only the double step wins.
const PAWN_RACE: &str = "fen 8/8/8/8/8/6k1/P7/7K w - - 0 1";
const BISHOP_AND_KNIGHT: &str = "8/8/8/4k3/8/8/8/KBN5 w - - 0 1";

fn using(folder: &Path) -> Client {
    Client::with(&[("SyzygyPath", folder.to_str().unwrap())])
}

fn with_all_tables() -> Client {
    using(&shared("data/syzygy"))
}

fn copy_of_tables(extension: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for entry in shared("data/syzygy").read_dir().unwrap().map(Result::unwrap) {
        if entry.path().extension().unwrap() == extension {
            fs::write(folder.path().join(entry.file_name()), fs::read(entry.path()).unwrap())
                .unwrap();
        }
    }
    folder
}

#[test]
fn what_cannot_be_used_is_named_and_play_goes_on() {
    let (mut client, folder) = (Client::start(), tempfile::tempdir().unwrap());
    let path = folder.path().to_str().unwrap();
    assert_names(&client.set("SyzygyPath", "./no such folder"), "no such folder");
    assert_names(&client.set("SyzygyPath", path), "no .rtbw or .rtbz files");
    fs::write(folder.path().join("KQvK.rtbw"), [0; 100]).unwrap();
    // A size that a table could have.
    fs::write(folder.path().join("KRvK.rtbw"), [0; 80]).unwrap();
    assert_names(&client.set("SyzygyPath", path), "KQvK.rtbw: the file is cut short");

    let fen = "8/8/8/4k3/8/8/8/R3K3 w - - 0 1";
    let first = client.search(&format!("fen {fen}"), "depth 3");
    first.assert_sound(&chess(fen));
    assert_names(&first.lines, "KRvK");
    let second = client.search(&format!("fen {fen}"), "depth 3");
    assert!(!second.lines.iter().any(|line| line.starts_with("info string")));

    fs::write(folder.path().join("KQvK.rtbw"), [0; 80]).unwrap();
    client.set("SyzygyPath", path);
    assert_names(&client.search(&format!("fen {fen}"), "depth 3").lines, "KRvK");
    assert_names(
        &client.search(&format!("fen {}", fen.replace("R3K3", "1Q2K3")), "depth 3").lines,
        "KQvK",
    );
}

#[test]
#[ignore = "needs the public test files"]
fn the_two_kinds_of_table_may_lie_in_two_folders() {
    let (wdl, dtz) = (copy_of_tables("rtbw"), copy_of_tables("rtbz"));
    let folders = [Path::new("missing"), wdl.path(), Path::new(""), dtz.path()];
    let mut client = Client::with(&[("MultiPV", "5")]);
    let said = client.set("SyzygyPath", std::env::join_paths(folders).unwrap().to_str().unwrap());
    assert_names(&said, "found 35 win/draw/loss and 35 distance-to-zero tables, of up to 4 pieces");
    let answer = client.search(PAWN_RACE, "depth 4");
    assert_eq!((answer.best(), answer.score().as_str()), ("a2a4", "cp 20000"));
    assert!(answer.number("tbhits") >= 3);
    assert!(answer.scored_lines().last().unwrap().contains("multipv 3 score cp 0 "));
}

#[test]
#[ignore = "needs the public test files"]
fn the_win_draw_loss_files_are_enough() {
    let folder = copy_of_tables("rtbw");
    let answer = using(folder.path()).search(PAWN_RACE, "depth 2");
    assert_eq!((answer.best(), answer.score().as_str()), ("a2a4", "cp 20000"));
}

#[test]
#[ignore = "needs the public test files"]
fn the_search_finds_the_capture_that_enters_the_tables() {
    let mut client = with_all_tables();
    let five_pieces = "fen 7k/7p/8/8/8/2n5/8/K1R5 w - - 0 1";
    let answer = client.search(five_pieces, "depth 4");
    assert_eq!((answer.best(), answer.score().as_str()), ("c1c3", "cp 19999"));
    client.set("SyzygyProbeLimit", "0");
    assert_eq!(client.search(five_pieces, "depth 4").number("tbhits"), 0);
}

#[test]
#[ignore = "needs the public test files"]
fn the_clock_repetitions_and_castling_rights_are_respected() {
    let mut client = with_all_tables();
    assert_eq!(client.search("fen 8/8/8/4k3/8/8/8/R3K3 w - - 95 80", "depth 4").score(), "cp 0");
    let one_too_late = client.search("fen 6K1/8/3p4/3P4/8/8/7k/8 w - - 96 1", "depth 12");
    assert_eq!(one_too_late.score(), "cp 0");
    let twice = "fen 7k/8/8/8/8/8/8/KQ6 b - - 0 1 moves h8g8 b1c1 g8h8 c1b1 h8g8 b1c1 g8h8";
    assert_eq!(client.search(twice, "depth 4 searchmoves c1b1").score(), "cp 0");
    assert_ne!(client.search(twice, "depth 1").best(), "c1b1");
    assert_eq!(client.search("fen 8/8/8/4k3/8/8/8/R3K3 w Q - 0 1", "depth 3").number("tbhits"), 0);
}

#[test]
#[ignore = "needs the public test files"]
fn the_distances_mate_in_time_with_almost_no_search() {
    let mut client = with_all_tables();
    let (mut position, mut game) =
        (chess(BISHOP_AND_KNIGHT), format!("fen {BISHOP_AND_KNIGHT} moves"));
    while !position.is_checkmate() {
        assert!(position.halfmoves() < 100, "{game}");
        let answer = client.search(&game, "depth 1");
        let mv = pv(answer.main_line()).next().unwrap();
        play(&mut position, mv);
        game = format!("{game} {mv}");
    }
}

#[test]
#[ignore = "needs the public test files"]
fn quoted_spaced_and_repeated_folders_count_once() {
    let (folder, separator) = (shared("data/syzygy"), if cfg!(windows) { ';' } else { ':' });
    let path = format!("\"{0}\" {separator} {0}/{separator}\"{0}\"", folder.display());
    let said = Client::start().set("SyzygyPath", &path);
    assert_eq!(said.len(), 1, "{said:?}");
    assert_names(&said, "found 35 win/draw/loss and 35 distance");
}

#[test]
#[ignore = "needs the public test files"]
fn the_fifty_move_rule_and_the_probing_depth_can_be_set() {
    let mut client = with_all_tables();
    client.set("Syzygy50MoveRule", "false");
    assert_eq!(
        client.search("fen 8/8/8/4k3/8/8/8/R3K3 w - - 95 80", "depth 4").score(),
        "cp 20000"
    );
    client.set("SyzygyProbeDepth", "20");
    assert_eq!(
        client.search("fen 7k/7p/8/8/8/2n5/8/K1R5 w - - 0 1", "depth 2").number("tbhits"),
        0
    );
}

#[test]
#[cfg(unix)]
#[ignore = "needs the public test files"]
fn every_table_is_read_within_a_limit_of_32_open_files() {
    let script = ["-c", "ulimit -n 32 && exec \"$0\"", env!("CARGO_BIN_EXE_vivace")];
    let mut client = Client::of(std::process::Command::new("sh").args(script));
    client.set("SyzygyPath", shared("data/syzygy").to_str().unwrap());
    let mut materials = 0;
    for entry in shared("data/syzygy").read_dir().unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        let Some((white, black)) =
            name.strip_suffix(".rtbw").and_then(|pieces| pieces.split_once('v'))
        else {
            continue;
        };
        let rank = |pieces: &str| format!("{}{}", &pieces[1..], 9 - pieces.len());
        let fen = format!("fen 8/{}/7k/8/8/8/{}/5K2 b", rank(&black.to_lowercase()), rank(white));
        let answer = client.search(&fen, "depth 1");
        assert!(
            !answer.lines.concat().contains("info string") && answer.number("tbhits") > 0,
            "{:?}",
            answer.lines
        );
        materials += 1;
    }
    assert_eq!(materials, 35);
}

#[test]
#[ignore = "needs $VIVACE_SHARED"]
fn a_draw_in_the_tables_has_no_winning_chances() {
    let mut client = with_all_tables();
    client.set("UCI_ShowWDL", "true");
    for position in ["fen 8/8/3qk3/8/8/2Q1K3/8/8 w", "fen 7r/8/2k5/8/8/8/3q4/R3K3 w"] {
        let answer = client.search(position, "depth 5");
        assert!(answer.main_line().contains(" cp 0 wdl 0 1000 0 "), "{answer:?}");
    }
}
