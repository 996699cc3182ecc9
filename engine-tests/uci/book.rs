//! `OwnBook` and `Book File`.

use std::collections::BTreeSet;

use shakmaty::Chess;

use crate::client::{Client, assert_names, shared};

/// The starting position's key, 1. a4 with weight 1 and 1. h4 with weight 0.
const ROOK_PAWN_BOOK: [u128; 2] =
    [0x463b_9618_1691_fc9c_0218_0001_0000_0000, 0x463b_9618_1691_fc9c_03df_0000_0000_0000];

fn is_from_book(lines: &[String]) -> bool {
    lines.iter().any(|line| line == "info string book move")
}

#[test]
fn the_book_is_off_by_default() {
    assert!(!is_from_book(&Client::start().search("startpos", "depth 2").lines));
}

#[test]
fn the_book_ends_after_its_depth() {
    let mut client = Client::with(&[("OwnBook", "true"), ("Book Depth", "1")]);
    assert!(is_from_book(&client.search("startpos moves e2e4", "depth 2").lines));
    assert!(!is_from_book(&client.search("startpos moves e2e4 e7e5", "depth 2").lines));
}

#[test]
fn the_repertoire_varies_and_its_moves_are_scored() {
    let mut client = Client::with(&[("OwnBook", "true")]);
    let played: BTreeSet<String> = (0..40)
        .map(|_| {
            let answer = client.search("startpos", "wtime 600000 btime 600000");
            answer.assert_sound(&Chess::default());
            assert!(is_from_book(&answer.lines));
            answer.best().to_owned()
        })
        .collect();
    assert!(played.len() > 1);
    assert!(played.iter().all(|mv| ["e2e4", "d2d4", "c2c4", "g1f3"].contains(&mv.as_str())));
}

#[test]
fn a_file_takes_the_repertoires_place_except_in_analysis() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my Bücher.bin");
    std::fs::write(&path, ROOK_PAWN_BOOK.map(u128::to_be_bytes).as_flattened()).unwrap();
    let quoted = format!("\"{}\"", path.display());
    let mut client = Client::with(&[("OwnBook", "true"), ("Book File", &quoted)]);
    for _ in 0..10 {
        assert_eq!(client.search("startpos", "depth 2").best(), "a2a4");
    }
    assert_eq!(client.search("startpos", "depth 2 searchmoves e2e4").best(), "e2e4");
    assert!(!is_from_book(&client.search("startpos moves e2e4", "depth 2").lines));
    assert!(!is_from_book(&client.search("startpos", "infinite\nstop").lines));
    client.set("MultiPV", "2");
    assert!(!is_from_book(&client.search("startpos", "depth 2").lines));
}

#[test]
fn an_unusable_file_is_named_and_no_book_is_played() {
    let mut client = Client::with(&[("OwnBook", "true")]);
    assert_names(
        &client.reply(b"setoption name Book File value C:\\B\xfccher\\none.bin"),
        "Bücher",
    );
    assert_names(&client.set("Book File", env!("CARGO_MANIFEST_DIR")), "not a file");
    assert_names(&client.set("Book File", env!("CARGO_MANIFEST_PATH")), "not a Polyglot book");
    assert!(!is_from_book(&client.search("startpos", "depth 2").lines));
    client.set("Book File", "<empty>");
    assert!(is_from_book(&client.search("startpos", "depth 2").lines));
}

#[test]
#[ignore = "needs the public test files"]
fn a_book_made_elsewhere_is_followed() {
    let path = shared("data/polyglot/lasker-trap.bin");
    let mut client = Client::with(&[("OwnBook", "true"), ("Book File", path.to_str().unwrap())]);
    assert_eq!(client.search("startpos moves d2d4 d7d5 c2c4", "depth 1").best(), "e7e5");
}
