//! The command: its file, its port, and the browser that it opens.

use std::{fs, net::TcpListener};

use tempfile::TempDir;

use super::{Board, board_command};

#[track_caller]
fn refusal(args: &[&str]) -> String {
    let output = board_command(args).arg("--no-open").output().unwrap();
    assert!(output.status.code() == Some(1) && output.stdout.is_empty(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn the_page_has_the_games_of_the_file_which_stays_as_it_was() {
    let folder = TempDir::new().unwrap();
    let (file, text) =
        (folder.path().join("club.pgn"), b"[White \"H\xfcbner </script>\"] 1. e4 *\n\n1. e5 *");
    fs::write(&file, text).unwrap();
    let board = Board::start(&[file.to_str().unwrap(), "--encoding", "windows-1252"]);
    let page = board.send(board.head("GET", "/", 0));
    assert!(page.contains(r"Hübner \u003c/script>") && page.contains("e5 is illegal"));
    assert_eq!(fs::read(file).unwrap(), text);
}

#[test]
fn a_file_without_a_game_and_a_port_that_is_taken_are_named() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("list.pgn");
    let name = file.to_str().unwrap();
    assert!(refusal(&[name, "--port", "0"]).contains(&format!("cannot read {name}")));
    fs::write(&file, "Eggs and milk").unwrap();
    assert!(refusal(&[name, "--port", "0"]).contains("no game"));

    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    assert!(refusal(&["--port", &port]).contains(&format!("port {port} is taken")));
}

#[cfg(target_os = "linux")]
#[test]
fn the_browser_is_given_the_address_and_without_one_the_board_still_runs() {
    use std::{
        os::unix::fs::PermissionsExt,
        thread,
        time::{Duration, Instant},
    };

    let folder = TempDir::new().unwrap();
    Board::of(board_command(&[]).env("PATH", folder.path())).assert_answers();

    let (opener, opened) = (folder.path().join("xdg-open"), folder.path().join("opened"));
    fs::write(&opener, format!("#!/bin/sh\necho \"$1\" >> '{}'\n", opened.display())).unwrap();
    fs::set_permissions(opener, fs::Permissions::from_mode(0o755)).unwrap();
    Board::of(board_command(&["--no-open"]).env("PATH", folder.path())).assert_answers();
    let (board, started) =
        (Board::of(board_command(&[]).env("PATH", folder.path())), Instant::now());
    while !fs::read_to_string(&opened).is_ok_and(|text| text.ends_with('\n')) {
        assert!(started.elapsed() < super::FOR_EVER);
        thread::sleep(Duration::from_millis(20));
    }
    assert_eq!(fs::read_to_string(opened).unwrap(), format!("{}\n", board.address));
}
