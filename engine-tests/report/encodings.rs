//! Files that are not in UTF-8.

use std::{fs::File, process::Output};

use encoding_rs::{SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

use crate::{Folder, refusal};

const TO_PGN: [&str; 6] = ["-o", "-", "--format", "pgn", "--nodes", "0"];
const CZECH: &str = "[White \"Dvořák, Jiří\"]\n[Black \"Šťastná, Růžena\"]\n\n1. e4 *\n";
const RUSSIAN: &str = "[White \"Карпов, Анатолий\"]\n[Black \"Ботвинник\"]\n\n1. Кf3 {или} *\n";

/// What a run that must succeed writes, and what it says.
fn both_streams(Output { status, stdout, stderr }: Output) -> [String; 2] {
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn a_file_or_a_pipe_reads_as_in_utf_8_and_its_encoding_is_named() {
    let utf_16 = format!("\u{feff}{CZECH}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    for (text, bytes, name) in [
        (CZECH, WINDOWS_1250.encode(CZECH).0.into_owned(), "windows-1250"),
        (RUSSIAN, WINDOWS_1251.encode(RUSSIAN).0.into_owned(), "windows-1251"),
        (CZECH, utf_16, "UTF-16BE"),
    ] {
        let expected = Folder::with(text).written("out.pgn", &["games.pgn", "--nodes", "0"]);
        let folder = Folder::with(bytes);
        for input in ["games.pgn", "-"] {
            let stdin = File::open(folder.path("games.pgn")).unwrap();
            let output = folder.report(&[input]).args(TO_PGN).stdin(stdin).output().unwrap();
            let [written, said] = both_streams(output);
            assert!(written == expected && said.contains(name), "{written}{said}");
        }
    }
}

#[test]
fn a_file_is_judged_whole_and_a_pipe_that_changes_says_so() {
    let plain = format!("1. e4 {{{}}} *\n\n", "x".repeat(1 << 20));
    let folder = Folder::with([plain.as_bytes(), &WINDOWS_1250.encode(CZECH).0].concat());
    let [written, _] = both_streams(folder.report(&["games.pgn"]).args(TO_PGN).output().unwrap());
    assert!(written.contains("Dvořák, Jiří"));

    let stdin = || File::open(folder.path("games.pgn")).unwrap();
    let message = refusal(folder.report(&["-"]).args(TO_PGN).stdin(stdin()));
    assert!(
        message.contains("line 3 has bytes that are not UTF-8; name the encoding"),
        "{message}"
    );
    let named = folder.report(&["-", "--encoding", "cp1250"]).args(TO_PGN).stdin(stdin()).output();
    assert_eq!(both_streams(named.unwrap())[0], written);
    assert!(
        refusal(folder.report(&["-", "--encoding", "czech"]).args(TO_PGN)).contains("windows-1250")
    );
}

#[test]
fn a_byte_order_mark_counts_before_the_option() {
    let folder = Folder::with(format!("\u{feff}{CZECH}"));
    let output = folder.report(&["games.pgn", "--encoding", "cp1250"]).args(TO_PGN).output();
    let [written, said] = both_streams(output.unwrap());
    assert!(written.contains("Dvořák, Jiří") && said.contains("as UTF-8"), "{written}{said}");
}

#[test]
fn a_file_that_misleads_the_detector_names_the_option_that_reads_it() {
    for (bytes, name, expected) in [
        (&b"1. e4 {White is better \xb1} *"[..], "latin-1", "better ±"),
        (b"1. e4 {\xe4\xe0} *", "windows-1251", "да"),
    ] {
        let folder = Folder::with(bytes);
        let report = || folder.report(&["games.pgn"]);
        let [_, said] = both_streams(report().args(TO_PGN).output().unwrap());
        assert!(said.contains("reading games.pgn as ") && said.contains("--encoding"), "{said}");
        let named = report().args(TO_PGN).args(["--encoding", name]).output().unwrap();
        assert!(both_streams(named)[0].contains(expected), "{expected}");
    }
}

#[test]
fn no_sign_before_a_brace_costs_a_move() {
    for sign in 0x80..=0xff {
        let folder = Folder::with([b"1. e4 {2", &[sign][..], b"} e5 2. Nf3 {so} *"].concat());
        let [written, _] =
            both_streams(folder.report(&["games.pgn"]).args(TO_PGN).output().unwrap());
        assert!(written.contains("} 1... e5 2. Nf3 {"), "{sign:x}: {written}");
    }
}

#[test]
fn an_encoding_that_can_swallow_a_brace_is_used_only_if_it_is_named() {
    let games = "1. e4 {これはとてもよい手です。白は中央を支配します。} e5 *\n\n".repeat(9);
    let folder = Folder::with(SHIFT_JIS.encode(&games).0);
    let message = refusal(folder.report(&["games.pgn"]).args(TO_PGN));
    assert!(message.contains("Shift_JIS") && message.contains("--encoding"), "{message}");
    let named = folder.report(&["games.pgn", "--encoding", "shift_jis"]).args(TO_PGN).output();
    assert!(both_streams(named.unwrap())[0].contains("よい手"));
}

#[test]
fn mixed_encodings_are_refused_in_a_file_and_anywhere_in_a_pipe() {
    let (czech, russian) = (CZECH.as_bytes(), RUSSIAN.as_bytes());
    let (old, wide) = (WINDOWS_1250.encode(CZECH).0, utf_16(&format!("\u{feff}{CZECH}")));
    let long = format!("1. e4 {{{}}} *\n\n", "x".repeat(1 << 20));
    for (parts, cause) in [
        (&[czech, b"1. d4 {Pe\xf1a} *"][..], "line 1 is in UTF-8"),
        (&[b"1. e4 {sch\xc3\xb6n} e5 {Pe\xf1a} *"], "line 1 is in UTF-8"),
        (&[czech, b"1. d4 * ; \xc3"], "line 1 is in UTF-8"),
        (&[&old, long.as_bytes(), czech], "line 7 is in UTF-8"),
        (&[&wide, czech], "line 5 is not in UTF-16"),
        (&[&wide, b"1.d4 d5 *\n", &wide], "line 5 is not in UTF-16"),
        (&[&wide, b"4k3/8/8/8/8/8/4P3/4K3 w - -"], "line 5 is not in UTF-16"),
        (&[russian, &utf_16(RUSSIAN)], "line 5 is in UTF-16"),
    ] {
        let folder = Folder::with(parts.concat());
        for input in ["games.pgn", "-"] {
            let stdin = File::open(folder.path("games.pgn")).unwrap();
            let message = refusal(folder.report(&[input, "-o", "out.csv"]).stdin(stdin));
            assert!(message.contains(cause) && message.contains("--encoding"), "{message}");
            assert!(!folder.path("out.csv").exists());
        }
    }
}

#[test]
fn utf_8_by_name_leaves_out_only_the_game_with_a_stray_byte() {
    let folder = Folder::with([CZECH.as_bytes(), b"\n1. d4 {Pe\xf1a} *"].concat());
    let message =
        refusal(&mut folder.report(&["games.pgn", "-o", "out.csv", "--encoding", "utf-8"]));
    assert!(message.contains("line 6") && folder.read("out.csv").contains("Jiří"), "{message}");
}

#[test]
fn one_encoding_is_not_taken_for_two() {
    let game = |comment: &str| format!("[White \"Müller\"]\n\n1. e4 {{{comment}}} *\n");
    let eastern = "白方不错……张先生の とてもよいてです。“e4” 1… ∞ – 좋은 수";
    for (comment, bytes) in [
        ("Weiß…", WINDOWS_1252.encode(&game("Weiß…")).0.into_owned()),
        ("Úžasný", WINDOWS_1250.encode(&(game("Úžasný") + CZECH)).0.into_owned()),
        (eastern, utf_16(&format!("\u{feff}{}", game(eastern)))),
    ] {
        let output = Folder::with(bytes).report(&["games.pgn"]).args(TO_PGN).output().unwrap();
        assert!(both_streams(output)[0].contains(comment), "{comment}");
    }
}

fn utf_16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}
