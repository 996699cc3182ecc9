//! `vivace habits`.

use std::fs;

use crate::{fails, succeeds};

#[test]
fn the_fit_learns_what_the_players_like_and_names_a_bad_line() {
    let folder = tempfile::tempdir().unwrap();
    let game = "1000 1000 a2a3 h7h6 b2b3 g7g6 c2c3 f7f6 d2d3 e7e6\n";
    fs::write(folder.path().join("games"), game.repeat(3)).unwrap();
    succeeds(folder.path(), "habits games -o habits.txt");
    let fitted = fs::read_to_string(folder.path().join("habits.txt")).unwrap();
    let row = fitted.lines().find_map(|row| row.strip_prefix("moves_a_pawn ")).unwrap();
    assert!(row.split_whitespace().next().unwrap().parse::<f64>().unwrap() > 0.0, "{fitted}");

    fs::write(folder.path().join("games"), format!("{game}1000 1000 e2e5\n")).unwrap();
    let message = fails(folder.path(), "habits games -o habits.txt");
    assert!(message.contains("line 2: e2e5 is not a legal move"), "{message}");
    assert_eq!(fs::read_to_string(folder.path().join("habits.txt")).unwrap(), fitted);
}
