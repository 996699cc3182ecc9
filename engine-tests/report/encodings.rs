//! Files that are not in UTF-8.

use std::{fs::File, process::Output};

use encoding_rs::{WINDOWS_1250, WINDOWS_1251};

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
        (&b"1. e4 {White is better \xb1} *"[..], "windows-1252", "better ±"),
        (b"1. e4 {\xe4\xe0} *", "windows-1251", "да"),
        (b"1. e4 {sch\xc3\xb6n} *\n\n1. d4 {cut \xc3} *", "utf-8", "schön"),
    ] {
        let folder = Folder::with(bytes);
        let report = || folder.report(&["games.pgn", "--game", "1"]);
        let [_, said] = both_streams(report().args(TO_PGN).output().unwrap());
        assert!(said.contains("reading games.pgn as ") && said.contains("--encoding"), "{said}");
        let named = report().args(TO_PGN).args(["--encoding", name]).output().unwrap();
        assert!(both_streams(named)[0].contains(expected), "{expected}");
    }
}
