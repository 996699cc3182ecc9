//! Many positions through standard input and output, as scripts use them.

use std::{
    fs::File,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use serde_json::{Value, json};

use crate::{ALPHAZERO, Folder, STEINITZ, json, printed, refusal, vivace};

fn fed<'a>(command: &'a mut Command, folder: &Folder) -> &'a mut Command {
    command.stdin(File::open(folder.path("games.pgn")).unwrap())
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_line_gets_the_answer_of_a_single_call_or_its_cause() {
    let folder = Folder::with(format!("\u{feff}{ALPHAZERO}\r\n\r\n# next\r\ne4 junk\r\n1. e4 e5"));
    for command in ["eval", "activity"] {
        let output = fed(&mut vivace(&[command, "-", "--json"]), &folder).output().unwrap();
        let lines = json_lines(str::from_utf8(&output.stdout).unwrap());
        let [first, bad, last] = &lines[..] else { panic!("{lines:?}") };
        assert_eq!(
            [first, last],
            [&json(&[command, ALPHAZERO]), &json(&[command, "e2e4", "e7e5"])]
        );
        assert!(bad["line"] == 4 && bad["error"].as_str().unwrap().contains("\"junk\""), "{bad}");
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn an_answer_comes_before_the_next_line_is_sent() {
    let mut command = vivace(&["eval", "-", "--json"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for position in ["e4", ALPHAZERO] {
        writeln!(child.stdin.as_ref().unwrap(), "{position}").unwrap();
        assert_eq!(json_lines(&answers.next().unwrap().unwrap()), [json(&["eval", position])]);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_piped_position_is_read_and_a_silent_pipe_does_not_hang() {
    let folder = Folder::with(ALPHAZERO);
    assert_eq!(
        printed(fed(&mut vivace(&["eval"]), &folder)),
        printed(&mut vivace(&["eval", ALPHAZERO]))
    );

    let (reader, _left_open) = std::io::pipe().unwrap();
    let output = vivace(&["eval"]).stdin(reader).output().unwrap();
    assert_eq!(output.stdout, printed(&mut vivace(&["eval", "startpos"])).as_bytes());
    assert!(output.status.success() && String::from_utf8_lossy(&output.stderr).contains("give -"));
}

#[test]
fn a_move_after_a_quoted_fen_is_played() {
    let fen = "r3k3/8/8/8/8/8/7P/4K2R w Kq";
    assert_eq!(json(&["eval", fen, "h3"]), json(&["eval", "r3k3/8/8/8/8/7P/8/4K2R b Kq"]));
}

#[test]
fn every_format_goes_to_standard_output_as_to_a_file() {
    let folder = Folder::with(STEINITZ);
    for format in ["csv", "json", "jsonl", "svg", "html"] {
        let args = ["games.pgn", "--nodes", "0"];
        let piped = printed(folder.report(&args).args(["-o", "-", "--format", format]));
        assert_eq!(piped, folder.written(&format!("out.{format}"), &args));
    }
    assert_eq!(json_lines(&folder.read("out.jsonl")), folder.rows(&["games.pgn"]));
    assert!(refusal(&mut folder.report(&["games.pgn", "-o", "-"])).contains("--format"));

    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    printed(folder.report(&["games.pgn", "-o", "-", "--format", "csv"]).stdout(writer));
}

#[test]
fn rows_carry_the_tags_the_opening_and_the_clock() {
    let tags = "[Site \"Kyiv\"][Date \"2020.01.??\"][WhiteElo \"1500\"][BlackElo \"?\"]";
    let moves = "1. Nf3 {[%clk 1:00:01.5]} Nc6 2. e4 e5 3. Bb5 Qh4 0-1";
    let folder = Folder::with(format!("{tags}\n{moves}\n{ALPHAZERO} - - id \"az\";"));
    let rows = folder.rows(&["games.pgn", "--nodes", "2000"]);
    let expected = json!({
        "result": "0-1", "white_elo": 1500, "black_elo": null, "date": "2020.01", "site": "Kyiv",
        "eco": "C60", "opening": "Ruy Lopez", "clock": 3601.5, "side_to_move": "black", "id": null,
    });
    for (name, value) in expected.as_object().unwrap() {
        assert_eq!(rows[1].get(name), Some(value), "{name}");
    }
    assert!(rows[0]["cp_loss"].is_null() && rows[6]["cp_loss"].as_i64().unwrap() > 700);
    assert_eq!(rows[7]["id"], "az");
}

#[test]
fn a_clock_is_read_in_each_of_its_forms() {
    for (clock, seconds) in
        [("1:30", 5400.0), ("0:01:30,5", 90.5), ("0:01:30", 90.0), ("1:30.5", 90.5), ("90", 90.0)]
    {
        let rows = Folder::with(format!("1. e4 {{[%clk {clock}]}} *")).rows(&["games.pgn"]);
        assert_eq!(rows[1]["clock"].as_f64(), Some(seconds), "{clock}");
    }
}

#[test]
fn a_report_measures_activity_as_the_command_does() {
    let folder = Folder::with(ALPHAZERO);
    for options in [["--model", "count"], ["--model", "engine"], ["-p", "3"]] {
        let expected = json(&["activity", ALPHAZERO, options[0], options[1]]);
        let row = &folder.rows(&["games.pgn", options[0], options[1]])[0];
        let [ours, theirs] =
            [&row["white_activity"], &expected["white"]["activity"]].map(|v| v.as_f64().unwrap());
        assert!((ours - theirs).abs() < 1e-4, "{options:?}");
    }
    assert!(folder.written("out.svg", &["games.pgn", "--model", "count"]).contains("White 58<"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_standard_error_changes_no_status() {
    let full = || File::create("/dev/full").unwrap();
    for args in [&["eval", "junk"][..], &["bench", "--depth", "1"], &["report", "junk", "-o", "x"]]
    {
        assert_eq!(vivace(args).stdout(full()).stderr(full()).status().unwrap().code(), Some(1));
    }
}
