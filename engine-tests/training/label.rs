//! `label`, with Vivace itself as the teacher.

use std::{fs, path::Path, process::Command};

use tempfile::TempDir;

use crate::{fails, succeeds};

const DATA: &str = "\
r3k3/pp6/8/8/8/8/PP6/4K3 b - - 7 30 | 1 | 0.0
r3k3/pp6/8/8/8/8/PP6/4RK2 b - - 0 31 | 2 | 0.5
4k3/pp6/8/8/8/8/PP6/1R2K3 w - - 0 32 | 3 | 1.0
1r2k3/pp6/8/8/8/8/PP6/1R2K3 w Bb - 0 33 | 4 | 0.5
";
const LABEL: &str = "label data -o out --engine ./teacher --after Score: --unit 1";

fn folder_with(data: impl AsRef<[u8]>) -> TempDir {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    fs::write(folder.path().join("data"), data).unwrap();
    let teacher = format!("teacher{}", std::env::consts::EXE_SUFFIX);
    fs::hard_link(env!("CARGO_BIN_EXE_vivace"), folder.path().join(teacher)).unwrap();
    folder
}

fn labelled(folder: &Path) -> String {
    fs::read_to_string(folder.join("out")).unwrap()
}

fn static_score(fen: &str) -> String {
    let mut eval = Command::new(env!("CARGO_BIN_EXE_vivace"));
    let json = eval.args(["eval", fen, "--chess960", "--json"]).output().unwrap().stdout;
    serde_json::from_slice::<serde_json::Value>(&json).unwrap()["score"].to_string()
}

#[test]
fn scores_are_the_teachers_and_positions_in_check_are_left_out() {
    let folder = folder_with(DATA);
    assert!(succeeds(folder.path(), LABEL).contains("Added 3 positions"));
    let text = labelled(folder.path());
    let lines: Vec<Vec<_>> = text.lines().map(|line| line.split(" | ").collect()).collect();
    assert_eq!(lines.iter().map(|line| line[2]).collect::<Vec<_>>(), ["0.0", "1.0", "0.5"]);
    assert!(lines[0][0].ends_with(" 7 30"));
    for line in lines {
        assert_eq!(line[1], static_score(line[0]));
    }
}

#[test]
fn a_score_can_be_scaled_and_taken_from_the_side_to_move() {
    let folder = folder_with(DATA);
    succeeds(folder.path(), &LABEL.replace("--unit 1", "--unit 2 --side-to-move"));
    let text = labelled(folder.path());
    let [fen, score, _] = text.lines().next().unwrap().split(" | ").collect::<Vec<_>>()[..] else {
        panic!()
    };
    assert_eq!(score.parse::<i32>().unwrap(), -2 * static_score(fen).parse::<i32>().unwrap());
}

#[test]
fn a_run_goes_on_from_wherever_it_was_cut_off() {
    let folder = folder_with(DATA);
    succeeds(folder.path(), LABEL);
    let whole = labelled(folder.path());
    let line_end = whole.find('\n').unwrap();
    for kept in
        [0, 2, 20, line_end - 2, line_end, line_end + 1, line_end + 3, whole.len() - 1, whole.len()]
    {
        fs::write(folder.path().join("out"), &whole[..kept]).unwrap();
        succeeds(folder.path(), LABEL);
        assert_eq!(labelled(folder.path()), whole, "{kept} bytes");
    }
}

#[test]
fn data_as_windows_saves_it_reads_like_clean_data() {
    let clean = folder_with(DATA);
    succeeds(clean.path(), LABEL);
    let text = format!("\u{feff}{}", DATA.replace('\n', "\r\n\r\n"));
    for bytes in
        [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()]
    {
        let folder = folder_with(bytes);
        succeeds(folder.path(), LABEL);
        assert_eq!(labelled(folder.path()), labelled(clean.path()));
    }
}

#[test]
fn another_file_and_the_input_are_left_alone() {
    let folder = folder_with(DATA);
    let other_data = "4k3/pp6/8/8/8/8/PP6/4K3 w - - 0 1 | 10 | 0.5";
    for other in ["my notes", "my notes\n", other_data, &format!("{other_data}\n")] {
        fs::write(folder.path().join("out"), other).unwrap();
        assert!(fails(folder.path(), LABEL).contains("other than the start of the input"));
        assert_eq!(labelled(folder.path()), other);
    }
    assert!(
        fails(folder.path(), &LABEL.replace("-o out", "-o ./data")).contains("it is the input")
    );
}

#[test]
fn a_teacher_that_is_missing_or_not_understood_is_named() {
    let folder = folder_with(DATA);
    assert!(
        fails(folder.path(), "label data -o out --engine ./absent")
            .contains("cannot start ./absent")
    );
    assert!(fails(folder.path(), &format!("{LABEL} --option Hush=1")).contains("no option Hush"));
    let message = fails(folder.path(), "label data -o out --engine ./teacher");
    assert!(
        message.contains("no number after \"Final evaluation\"") && message.contains("r3k3/"),
        "{message}"
    );
}

#[test]
fn a_packed_run_goes_on_too_and_has_the_same_scores() {
    let folder = folder_with(DATA);
    let to_packed = LABEL.replace("-o out", "-o out.packed");
    succeeds(folder.path(), &to_packed);
    let path = folder.path().join("out.packed");
    let whole = fs::read(&path).unwrap();
    for kept in [0, 32, 40, 64, whole.len() - 1, whole.len()] {
        fs::write(&path, &whole[..kept]).unwrap();
        succeeds(folder.path(), &to_packed);
        assert!(fs::read(&path).unwrap() == whole, "{kept} bytes");
    }
    succeeds(folder.path(), &LABEL.replace("label data", "label out.packed"));
    for (line, packed) in labelled(folder.path()).lines().zip(whole.chunks(32).skip(1)) {
        let score = i16::from_le_bytes([packed[30], packed[31]]);
        assert_eq!(line.split(" | ").nth(1), Some(&*score.to_string()));
    }
}
