//! `datagen`, `label`, `tune` and `openings`, as a user runs them.

mod habits;
mod label;

use std::{
    collections::HashSet,
    fs,
    path::Path,
    process::{Command, Output},
};

use shakmaty::{CastlingMode, Chess, fen::Fen};

fn vivace(folder: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_vivace"));
    command.current_dir(folder).args(arguments.split(' ')).output().unwrap()
}

fn succeeds(folder: &Path, arguments: &str) -> String {
    let output = vivace(folder, arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn fails(folder: &Path, arguments: &str) -> String {
    let output = vivace(folder, arguments);
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

fn sorted_lines(path: &Path) -> Vec<String> {
    let mut lines: Vec<_> = fs::read_to_string(path).unwrap().lines().map(String::from).collect();
    lines.sort();
    lines
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    succeeds(folder.path(), "datagen one --games 4 --nodes 100 --seed 7 --threads 1");
    succeeds(folder.path(), "datagen three --games 4 --nodes 100 --seed 7 --threads 3");
    let lines = sorted_lines(&folder.path().join("one"));
    assert!(lines.len() > 20);
    assert_eq!(lines, sorted_lines(&folder.path().join("three")));
    for line in lines {
        let [fen, score, result] = line.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        assert!(fen.parse::<Fen>().is_ok() && score.parse::<i32>().is_ok(), "{line}");
        assert!(["1.0", "0.5", "0.0"].contains(&result), "{line}");
    }
}

#[test]
fn a_second_run_appends_other_games() {
    let folder = tempfile::tempdir().unwrap();
    let read = || fs::read_to_string(folder.path().join("data")).unwrap();
    succeeds(folder.path(), "datagen data --games 1 --nodes 100");
    let first = read();
    succeeds(folder.path(), "datagen data --games 1 --nodes 100");
    let second = read().strip_prefix(&first).unwrap().to_owned();
    assert!(!second.is_empty() && second != first);
}

#[test]
fn datagen_leaves_a_torn_or_foreign_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("data"), "cut sho").unwrap();
    assert!(fails(folder.path(), "datagen data --games 1").contains("last line"));
    assert_eq!(fs::read_to_string(folder.path().join("data")).unwrap(), "cut sho");
}

#[test]
fn tuning_lowers_the_training_loss_and_writes_the_weights() {
    let folder = tempfile::tempdir().unwrap();
    succeeds(folder.path(), "datagen data --games 60 --nodes 20");
    let report = succeeds(folder.path(), "tune data -o weights.bin --epochs 10");
    let losses: Vec<f64> = report
        .split([' ', ',', '\n'])
        .filter(|word| word.starts_with("0."))
        .map(|word| word.parse().unwrap())
        .collect();
    let [training_before, _, training_after, _] = losses[..] else { panic!("{report}") };
    assert!(training_after < training_before);
    assert!(fs::read(folder.path().join("weights.bin")).unwrap().starts_with(b"PIECE_VALUE"));
}

#[test]
fn one_table_can_be_fitted_alone() {
    let folder = tempfile::tempdir().unwrap();
    succeeds(folder.path(), "datagen data --games 10 --nodes 20");
    succeeds(folder.path(), "tune data -o weights.bin --epochs 30 --caution 0 --only tempo");
    let fitted = fs::read(folder.path().join("weights.bin")).unwrap();
    let built_in = include_bytes!("../../src/fitness/params/weights.bin");
    let changed = fitted.iter().zip(built_in).filter(|(new, old)| new != old).count();
    assert!((1..=4).contains(&changed), "{changed} bytes changed, and the table has four");
}

#[test]
fn a_seed_gives_the_same_weights_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    succeeds(folder.path(), "datagen data --games 10 --nodes 20 --leaves 2");
    let [one, three] = [1, 3].map(|threads| {
        let flags = format!("--from-textbook --horizon 0 --epochs 3 --threads {threads}");
        succeeds(folder.path(), &format!("tune data -o weights.bin {flags}"));
        fs::read(folder.path().join("weights.bin")).unwrap()
    });
    assert!(one == three);
}

#[test]
fn leaves_are_further_different_positions() {
    let folder = tempfile::tempdir().unwrap();
    succeeds(folder.path(), "datagen played --games 1 --nodes 100 --seed 3");
    succeeds(folder.path(), "datagen leaves --games 1 --nodes 100 --seed 3 --leaves 4");
    let [played, leaves] = ["played", "leaves"].map(|name| sorted_lines(&folder.path().join(name)));
    assert!(leaves.len() > 2 * played.len());
    assert_eq!(leaves.iter().collect::<HashSet<_>>().len(), leaves.len());
}

#[test]
#[ignore = "needs the public test files"]
fn released_training_text_still_loads_whole() {
    let data = Path::new(&std::env::var_os("VIVACE_SHARED").unwrap()).join("released/training.txt");
    let folder = tempfile::tempdir().unwrap();
    let lines = fs::copy(data, folder.path().join("data"))
        .map(|_| sorted_lines(&folder.path().join("data")).len());
    let report = succeeds(folder.path(), "tune data -o weights.bin --epochs 1");
    let counts =
        report.lines().next().unwrap().split(' ').filter_map(|word| word.parse::<usize>().ok());
    assert_eq!(counts.sum::<usize>(), lines.unwrap());
}

#[test]
fn a_malformed_line_is_named_and_the_old_weights_stay() {
    let good = "4k3/pp6/8/8/8/8/PP6/4K3 w - - 0 1 | 10 | 0.5\r\n\n";
    let long = "x".repeat(2 << 20);
    for (bad, cause) in [
        ("4k3/pp6/8/8/8/8/PP6/4K3 w - - 0 1 | 10", "expected"),
        ("4k3/pp6/8/8/8/8/PP6/4K3 w - - 0 1 | NaN | 0.5", "score"),
        ("4k3/pp6/8/8/8/8/PP6/4K3 w - - 0 1 | 10 | 2", "result"),
        ("8/pp6/8/8/8/8/PP6/4K3 w - - 0 1 | 10 | 1.0", "king"),
        (&long, "longer"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("data"), format!("{good}{bad}")).unwrap();
        fs::write(folder.path().join("weights.bin"), "old").unwrap();
        let message = fails(folder.path(), "tune data -o weights.bin");
        assert!(message.contains("line 3") && message.contains(cause), "{message}");
        assert_eq!(fs::read_to_string(folder.path().join("weights.bin")).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}

#[test]
fn nothing_is_written_over_training_data() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("data"), "4k3/pp6/8/8/8/8/PP6/4K3 w - - 0 1 | 10 | 0.5").unwrap();
    for command in ["tune data -o ./data", "tune other -o data", "openings balanced -o data"] {
        assert!(fails(folder.path(), command).contains("holds training data"));
    }
}

#[test]
fn every_suite_holds_different_legal_positions() {
    for (suite, mode) in [
        ("balanced", CastlingMode::Standard),
        ("unbalanced", CastlingMode::Standard),
        ("chess960", CastlingMode::Chess960),
    ] {
        let lines = sorted_lines(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("openings/{suite}.epd")),
        );
        assert!(lines.len() >= 100 && lines.iter().collect::<HashSet<_>>().len() == lines.len());
        for line in lines {
            assert!(line.parse::<Fen>().unwrap().into_position::<Chess>(mode).is_ok(), "{line}");
        }
    }
}

#[test]
fn packed_games_tune_as_their_text_does() {
    let folder = tempfile::tempdir().unwrap();
    let [text, packed] = ["data", "data.packed"].map(|name| {
        for seed in [1, 2] {
            succeeds(
                folder.path(),
                &format!("datagen {name} --games 4 --nodes 20 --seed {seed} --threads 1"),
            );
        }
        succeeds(folder.path(), &format!("tune {name} -o weights.bin --epochs 1"));
        fs::read(folder.path().join("weights.bin")).unwrap()
    });
    assert!(text == packed);
    let lines = sorted_lines(&folder.path().join("data")).len() as u64;
    assert_eq!(fs::metadata(folder.path().join("data.packed")).unwrap().len(), 32 * (lines + 1));
    assert!(fails(folder.path(), "tune data -o data.packed").contains("holds training data"));
}

#[test]
fn a_packed_file_that_is_cut_short_or_damaged_is_named() {
    let folder = tempfile::tempdir().unwrap();
    succeeds(folder.path(), "datagen data.packed --games 2 --nodes 20");
    let path = folder.path().join("data.packed");
    let mut bytes = fs::read(&path).unwrap();
    fs::write(&path, &bytes[..bytes.len() - 1]).unwrap();
    for command in ["datagen data.packed --games 1", "tune data.packed -o weights.bin"] {
        assert!(fails(folder.path(), command).contains("cut short"));
    }
    bytes[64..96].fill(0);
    fs::write(&path, &bytes).unwrap();
    let message = fails(folder.path(), "tune data.packed -o weights.bin");
    assert!(message.contains("damaged"), "{message}");
}

#[test]
fn datagen_stops_by_itself_at_so_many_positions() {
    let folder = tempfile::tempdir().unwrap();
    let command = "datagen data --games 1000000 --positions 300 --nodes 20 --threads 1";
    let said = succeeds(folder.path(), command);
    let games =
        said.split_once(" from ").and_then(|(_, rest)| rest.split(' ').next()?.parse().ok());
    assert!((1..300).contains(&games.unwrap_or(0)), "{said}");
    assert!((300..700).contains(&sorted_lines(&folder.path().join("data")).len()));
}
