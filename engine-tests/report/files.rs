//! Choosing games, games that fail, and keeping the user's files safe.

use std::fs::{self, File};

use crate::{Folder, STEINITZ, printed, refusal};

fn game_numbers(rows: &[serde_json::Value]) -> Vec<u64> {
    rows.iter().filter(|row| row["ply"] == 0).map(|row| row["game"].as_u64().unwrap()).collect()
}

fn file_count(folder: &Folder) -> usize {
    fs::read_dir(folder.path("")).unwrap().count()
}

#[test]
fn games_are_picked_by_number_and_keep_their_order() {
    // More than one batch.
    let folder = Folder::with("1. e4 *\n".repeat(3_000));
    assert_eq!(game_numbers(&folder.rows(&["games.pgn"])), Vec::from_iter(1..=3_000));
    let picked = folder.rows(&["games.pgn", "--game", "2999-,4-5", "--game", "1"]);
    assert_eq!(game_numbers(&picked), [1, 4, 5, 2_999, 3_000]);

    for (games, cause) in
        [("3001", "no game 3001: games.pgn has 3000"), ("0", "from 1"), ("5-2", "backwards")]
    {
        let message = refusal(&mut folder.report(&["games.pgn", "-o", "out.csv", "--game", games]));
        assert!(message.contains(cause) && !folder.path("out.csv").exists(), "{message}");
    }
}

#[test]
fn standard_input_is_read_like_a_file() {
    let folder = Folder::with(STEINITZ);
    printed(
        folder
            .report(&["-", "-o", "piped.CSV"])
            .stdin(File::open(folder.path("games.pgn")).unwrap()),
    );
    assert_eq!(folder.read("piped.CSV"), folder.written("named.csv", &["games.pgn"]));
}

#[test]
fn a_faulty_game_fails_the_run_but_not_the_other_games() {
    let folder = Folder::with("1. e4 *\n\n1. e4 e5 2. Ke3 *\n\n1. d4 *\n");
    assert_eq!(
        refusal(&mut folder.report(&["games.pgn", "-o", "out.json"])),
        "vivace: game 2 (line 3), move 2 of White: Ke3 is illegal\n\
         vivace: 1 of 3 games could not be read; out.json has the rest\n"
    );
    assert_eq!(
        game_numbers(&serde_json::from_str::<Vec<_>>(&folder.read("out.json")).unwrap()),
        [1, 3]
    );
    assert_eq!(game_numbers(&folder.rows(&["games.pgn", "--game", "3"])), [3]);
}

#[test]
fn a_run_that_fails_leaves_the_old_output_and_nothing_else() {
    let late_fault = "1. e4 *\n".repeat(3_000) + &"\0".repeat(5 << 20);
    for (input, cause) in [
        ("", "holds no game"),
        ("Dear Sir,", "holds no game"),
        ("1. e5 *", "nothing was written"),
        (&late_fault, "line 3001 is longer than the limit"),
        ("PK\x03\x04", "it is a zip archive"),
    ] {
        let folder = Folder::with(input);
        fs::write(folder.path("out.csv"), "old").unwrap();
        let message = refusal(&mut folder.report(&["games.pgn", "-o", "out.csv"]));
        assert!(message.contains(cause), "{message}");
        assert_eq!((folder.read("out.csv").as_str(), file_count(&folder)), ("old", 2));
    }
}

#[test]
fn the_input_is_never_overwritten_by_any_name() {
    let folder = Folder::with(STEINITZ);
    fs::hard_link(folder.path("games.pgn"), folder.path("same.csv")).unwrap();
    for input in ["same.csv", "games.pgn", "-"] {
        let stdin = File::open(folder.path("games.pgn")).unwrap();
        let message = refusal(folder.report(&[input, "-o", "./same.csv"]).stdin(stdin));
        assert!(message.contains("it is the input"), "{message}");
    }
    assert_eq!(folder.read("same.csv"), STEINITZ);
}

#[cfg(unix)]
#[test]
fn a_replaced_output_keeps_its_link_and_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::with(STEINITZ);
    fs::write(folder.path("real.csv"), "old").unwrap();
    fs::set_permissions(folder.path("real.csv"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.csv", folder.path("link.csv")).unwrap();
    assert_eq!(folder.written("link.csv", &["games.pgn"]), folder.read("real.csv"));
    assert_eq!(fs::metadata(folder.path("real.csv")).unwrap().permissions().mode() & 0o777, 0o640);

    fs::set_permissions(folder.path("real.csv"), fs::Permissions::from_mode(0o440)).unwrap();
    assert!(refusal(&mut folder.report(&["games.pgn", "-o", "link.csv"])).contains("read-only"));

    fs::remove_file(folder.path("real.csv")).unwrap();
    let message = refusal(&mut folder.report(&["games.pgn", "-o", "link.csv"]));
    assert!(message.contains("link to real.csv") && folder.path("link.csv").is_symlink());
}

#[test]
fn bad_names_and_too_many_games_are_refused() {
    let folder = Folder::with(STEINITZ.repeat(4_001));
    for (input, output, cause) in [
        ("games.pgn", "out.pdf", "must end in .html, .pgn, .svg, .csv, .json"),
        ("games.pgn", "nowhere/out.csv", "there is no folder"),
        ("missing.pgn", "out.csv", "cannot read missing.pgn"),
        (".", "out.csv", "cannot read ."),
        ("8/8/8/8/8/8/K6k w", "out.svg", "cannot read the FEN"),
        ("games.pgn", "out.svg", "at most 100 games; choose some with --game"),
        ("games.pgn", "out.html", "at most 200000 positions"),
    ] {
        let message = refusal(&mut folder.report(&[input, "-o", output]));
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(file_count(&folder), 1);
}

#[test]
fn a_pgn_file_is_replaced_only_by_force() {
    let folder = Folder::with("1. e4 *\n\n1. d4 *\n");
    let args = ["games.pgn", "--nodes", "100"];
    let own = folder.written("out.pgn", &["games.pgn", "--nodes", "50", "--game", "1"]);
    for (name, format, text) in [
        ("out.pgn", "pgn", own.as_str()),
        ("out.pgn", "csv", &own),
        ("out.csv", "pgn", &own),
        ("out.pgn", "pgn", &own.replacen("e4", "e4 {mine}", 1)),
        ("OTHER.PGN", "csv", "1. c4 *"),
        ("other.txt", "pgn", "1. c4 *"),
        ("other.txt", "csv", STEINITZ),
        ("other.txt", "csv", "1. d4 {years of work} d5 *"),
        ("other.pgn.bak", "json", "[\0E\0v\0e\0n\0t\0 \0"),
        ("other.epd", "csv", "4k3/8/8/8/8/8/4P3/4K3 w - - bm e4;"),
        ("other.csv", "csv", STEINITZ),
    ] {
        fs::write(folder.path(name), text).unwrap();
        let mut report = folder.report(&args);
        let message = refusal(report.args(["-o", name, "--format", format]));
        assert!(message.contains("--force") && folder.read(name) == text, "{message}");
        printed(report.arg("--force"));
        assert_ne!(folder.read(name), text);
    }
}

#[test]
fn an_earlier_table_page_or_picture_is_replaced_under_any_name() {
    let folder = Folder::with("1. e4 *");
    for format in ["csv", "json", "jsonl", "html", "svg"] {
        let args = ["games.pgn", "--nodes", "0", "--format", format];
        assert_eq!(folder.written("out.txt", &args), folder.written("out.txt", &args));
    }
}
