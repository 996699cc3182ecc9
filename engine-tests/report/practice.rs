//! `--quiz` and `--puzzles`. The quiz itself is tested in a browser.

use std::fs;

use super::{Folder, refusal};

/// The pupil allows a mate with Black, and misses one with White.
const GAMES: &str = "[White \"Rival\"]\n[Black \"Pupil\"]\n[Result \"0-1\"]\n[PlyCount \"8\"]\n\n\
    1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. d3 Nxh5 0-1\n\n\
    [White \"Pupil\"]\n[Black \"Rival\"]\n[FEN \"6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 30\"]\n\n30. h3 *\n";
const PUZZLES: [&str; 6] = ["games.pgn", "--puzzles", "--nodes", "3000", "-o", "out.pgn"];

/// The puzzles as they are read back: each one's position and the moves of its solution.
fn puzzles(folder: &Folder, options: &[&str]) -> Vec<(String, Vec<String>)> {
    assert!(folder.report(&PUZZLES).args(options).output().unwrap().status.success());
    let rows = folder.rows(&["out.pgn"]);
    let text = |row: &serde_json::Value, field| row[field].as_str().unwrap().to_owned();
    let games = rows.chunk_by(|one, next| one["game"] == next["game"]);
    games
        .map(|rows| {
            (text(&rows[0], "fen"), rows[1..].iter().map(|row| text(row, "move")).collect())
        })
        .collect()
}

#[test]
fn each_of_a_players_mistakes_is_a_position_with_its_solution() {
    let folder = Folder::with(GAMES);
    let [(defence, answer), (mate, solution)] = &puzzles(&folder, &["--player", "pupil"])[..]
    else {
        panic!("{}", folder.read("out.pgn"));
    };
    assert_eq!(defence, "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3");
    assert!(["g6", "Qe7", "Qf6", "Nh6"].contains(&&*answer[0]), "{answer:?}");
    assert_eq!(
        (&**mate, &solution[..]),
        ("6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 30", &["Ra8#".to_owned()][..])
    );

    let text = folder.read("out.pgn").replace('\n', " ");
    for part in ["[Orientation \"black\"]", "Also sound:", "( 3... Nf6 $4 {", "4. Qxf7# )"] {
        assert!(text.contains(part), "{part} in {text}");
    }
    assert!(!text.contains("0-1") && !text.contains("PlyCount"), "{text}");
    assert_eq!(puzzles(&folder, &[])[1].1, ["Qxf7#"]);
}

#[test]
fn puzzles_replace_no_file_that_has_been_edited() {
    let folder = Folder::with(GAMES);
    puzzles(&folder, &[]);
    let edited = folder.read("out.pgn").replace("Find", "Look for");
    fs::write(folder.path("out.pgn"), &edited).unwrap();
    assert!(refusal(&mut folder.report(&PUZZLES)).contains("--force"));
    assert_eq!(folder.read("out.pgn"), edited);
    assert!(
        refusal(&mut folder.report(&["games.pgn", "--puzzles", "-o", "games.pgn", "--force"]))
            .contains("is the input")
    );
    assert_eq!(puzzles(&folder, &["--force", "--game", "2"]).len(), 1);
}

#[test]
fn practice_that_cannot_be_made_is_refused_with_the_cause() {
    let folder = Folder::with("[White \"Pupil\"]\n\n1. e4 e5 *\n");
    for (options, cause) in [
        (&["--quiz", "-o", "out.pgn"][..], "--quiz needs an output such as -o quiz.html"),
        (&["--quiz", "-o", "out.html", "--nodes", "0"], "--quiz needs a search"),
        (&["--puzzles", "--player", "pupil"], "--puzzles needs an output such as -o puzzles.pgn"),
        (&["--puzzles", "-o", "out.pgn", "--nodes", "0"], "--puzzles needs a search"),
        (&["--puzzles", "--quiz", "-o", "out.pgn"], "cannot be used with"),
        (&PUZZLES[1..], "no mistake"),
    ] {
        let message = refusal(folder.report(&["games.pgn"]).args(options));
        assert!(message.contains(cause), "{message}");
    }
    assert!(!folder.path("out.pgn").exists() && !folder.path("out.html").exists());
}
