//! The PGN test files of python-chess and pgn-reader, in `$VIVACE_SHARED/data/pgn`.

use std::{fs, path::Path};

use crate::{Folder, refusal};

fn public(name: &str) -> Folder {
    let shared = std::env::var_os("VIVACE_SHARED").expect("VIVACE_SHARED names the public files");
    Folder::with(fs::read(Path::new(&shared).join(format!("data/pgn/{name}.pgn"))).unwrap())
}

#[test]
#[ignore = "needs the public test files"]
fn every_game_is_read_to_its_end() {
    // The games and plies as python-chess counts them.
    for (name, games, plies) in [
        ("anastasian-lewis", 1, 84),
        ("chessbase-empty-line", 1, 134),
        ("cutechess-fischerrandom", 4, 396),
        ("kasparov-deep-blue-1997", 6, 519),
        ("lichess-sample", 47, 2770),
        ("nepomniachtchi-liren-game1", 1, 97),
        ("steinitz-von-bardeleben", 1, 49),
        ("uci-moves", 1, 113),
        ("utf8-bom", 2, 0),
    ] {
        let folder = public(name);
        let rows = folder.rows(&["games.pgn"]);
        assert_eq!(rows.last().unwrap()["game"], games, "{name}");
        assert_eq!(rows.len(), games + plies, "{name}");
        for form in ["out.html", "out.svg"] {
            assert!(
                folder.written(form, &["games.pgn", "--nodes", "0"]).contains("</svg>"),
                "{name}"
            );
        }
    }
}

#[test]
#[ignore = "needs the public test files"]
fn antichess_is_refused_by_name() {
    let message =
        refusal(&mut public("antichess-programfox").report(&["games.pgn", "-o", "out.csv"]));
    assert_eq!(
        message.matches("the variant \"Antichess\" is not supported").count(),
        2,
        "{message}"
    );
}

#[test]
#[ignore = "needs the public test files"]
fn oversights_are_marked_even_in_a_decided_game() {
    let rows =
        public("lichess-sample").rows(&["games.pgn", "--game", "1,21,28,38", "--nodes", "10000"]);
    for (game, ply, mv, reason) in [
        (1, 39, "Re1", "mate in three"),
        (21, 35, "Be3", "allows a mate in one"),
        (28, 42, "Nxh3", "misses a mate in two"),
        (38, 25, "O-O", "wins a rook"),
    ] {
        let row = rows.iter().find(|row| row["game"] == game && row["ply"] == ply).unwrap();
        assert!(row["move"] == mv && row["glyph"].is_string(), "{row}");
        assert!(row["reason"].as_str().unwrap().contains(reason), "{row}");
    }
}
