//! `vivace activity`, `vivace eval` and `vivace report`, run as a user runs them. The page's
//! behaviour is tested in a browser, by those in `../browser/`.

mod commands;
mod encodings;
mod files;
mod forms;
mod practice;
mod public_files;
mod reasons;
mod streams;

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use serde_json::Value;
use tempfile::TempDir;

const STEINITZ: &str = include_str!("../../docs/images/steinitz.pgn");
const ALPHAZERO: &str = "2b2k2/rpp1q1pp/5p2/b1P1pP2/4N1P1/r3P2P/2Q4K/1R1R1B2 w";

fn vivace(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_vivace"));
    command.args(args);
    command
}

/// What a run that must succeed prints.
#[track_caller]
fn printed(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(status.success() && stderr.is_empty(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

/// The message of a run that must fail, and not by a panic.
#[track_caller]
fn refusal(command: &mut Command) -> String {
    let Output { status, stderr, .. } = command.output().unwrap();
    let message = String::from_utf8(stderr).unwrap();
    assert!(matches!(status.code(), Some(1 | 2)), "{status}: {message}");
    message
}

#[track_caller]
fn json(args: &[&str]) -> Value {
    serde_json::from_str(&printed(vivace(args).arg("--json"))).unwrap()
}

/// A folder to run in, with `games.pgn` in it.
struct Folder(TempDir);

impl Folder {
    fn with(pgn: impl AsRef<[u8]>) -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        fs::write(folder.path("games.pgn"), pgn).unwrap();
        folder
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn report(&self, args: &[&str]) -> Command {
        let mut command = vivace(&["report"]);
        command.args(args).current_dir(self.0.path());
        command
    }

    /// The file that a report, which must succeed, writes.
    #[track_caller]
    fn written(&self, name: &str, args: &[&str]) -> String {
        printed(self.report(args).args(["-o", name]));
        self.read(name)
    }

    #[track_caller]
    fn rows(&self, args: &[&str]) -> Vec<Value> {
        serde_json::from_str(&self.written("rows.json", args)).unwrap()
    }
}
