//! `--quiz` and `--puzzles`. The quiz itself is tested in a browser.

use std::fs;

use serde_json::Value;

use super::{Folder, STEINITZ, refusal};

/// The pupil allows a mate with Black, and misses one with White.
const GAMES: &str = "[White \"Rival\"]\n[Black \"Pupil\"]\n[Result \"0-1\"]\n[PlyCount \"8\"]\n\n\
    1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. d3 Nxh5 0-1\n\n\
    [White \"Pupil\"]\n[Black \"Rival\"]\n[FEN \"6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 30\"]\n\n30. h3 *\n";
const PUZZLES: [&str; 6] = ["games.pgn", "--puzzles", "--nodes", "3000", "-o", "out.pgn"];

/// The puzzles as they are read back: each one's position and the moves of its solution.
fn puzzles(folder: &Folder, options: &[&str]) -> Vec<(String, Vec<String>)> {
    assert!(folder.report(&PUZZLES).args(options).output().unwrap().status.success());
    let rows = folder.rows(&["out.pgn"]);
    let text = |row: &Value, field| row[field].as_str().unwrap().to_owned();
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
    for part in [
        "[Orientation \"black\"]",
        "[ChapterName \"Rival – Pupil: 3... Nf6\"]",
        "{ Also right. } )",
        "( 3... Nf6 $4 {",
        "4. Qxf7# )",
    ] {
        assert!(text.contains(part), "{part} in {text}");
    }
    assert!(!text.contains("0-1") && !text.contains("PlyCount"), "{text}");
    assert_eq!(puzzles(&folder, &["--force"])[1].1, ["Qxf7#"]);
}

/// The puzzles of one game from a position, on one line.
fn puzzles_from(fen: &str, moves: &str) -> String {
    let folder = Folder::with(format!("[FEN \"{fen}\"]\n\n{moves} *\n"));
    folder.written("out.pgn", &PUZZLES[..4]).replace('\n', " ")
}

#[test]
fn every_other_solution_is_a_variation() {
    for (fen, mistake, solutions) in [
        // Two first mates, two last ones, and two pieces that can take a skewered queen.
        ("6k1/5ppp/8/8/8/8/5PPP/RR4K1 w - - 0 1", "h3", ["1. Ra8#", "1. Rb8#"]),
        ("6kN/5p1p/6p1/8/1r6/1Q6/3qRPPP/6K1 w - - 0 1", "h3", ["2. Qf8#", "2. Re8#"]),
        ("4k2q/8/4p3/3p4/8/8/1R1P2PP/B5K1 w - - 0 1", "h3", ["2. Rxh8", "2. Bxh8"]),
    ] {
        let text = puzzles_from(fen, mistake);
        let is_variation = |mv: &&str| text.contains(&format!("( {mv} {{ Also right. }}"));
        assert!(solutions.iter().all(|mv| text.contains(mv)), "{text}");
        assert!(solutions.iter().any(is_variation), "{text}");
    }
}

#[test]
fn a_mistake_that_is_no_puzzle_is_left_out() {
    for (fen, moves) in [
        // Nearly any other move would do.
        ("r3k3/7p/8/8/8/8/7P/1R2K3 w - - 0 1", "Rb8+"),
        // Nothing helps for long.
        ("1r3rk1/b1pp1pp1/p6p/1p4q1/1P6/P1N2b2/2P2PPP/1R3RK1 w - - 0 20", "Kh1"),
        // Only the past makes a draw of the last move.
        ("7k/6p1/7p/8/8/3Q4/r5PP/6K1 b - - 0 1", "Ra1+ Kf2 Ra2+ Kg1 Ra1+ Kf2 Ra2+ Kg1"),
        ("5rk1/6p1/7p/8/8/3Q4/4P2P/6K1 w - - 99 80", "Kg2"),
    ] {
        let folder = Folder::with(format!("[FEN \"{fen}\"]\n\n{moves} *\n"));
        let rows = folder.rows(&["games.pgn", "--nodes", "3000"]);
        assert!(rows[rows.len() - 1]["verdict"].is_string(), "{moves}");
        assert!(refusal(&mut folder.report(&PUZZLES)).contains("no mistake"), "{moves}");
    }
}

#[test]
fn a_position_that_comes_again_is_one_puzzle() {
    let text = puzzles_from("6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1", "Kh1 Kh8 Kg1 Kg8 Kh1");
    assert_eq!(text.matches("[FEN \"6k1/5ppp/8/8/8/8/5PPP/R5K1 w").count(), 1, "{text}");
}

#[test]
fn more_puzzles_than_a_study_holds_are_written_with_a_word_about_it() {
    let folder = Folder::with("[FEN \"6k1/5ppp/8/8/8/8/5PPP/R5K1 w\"]\n\n1. h3 *\n\n".repeat(65));
    let options = ["games.pgn", "--puzzles", "--nodes", "300"];
    folder.written("64.pgn", &[&options[..], &["--game", "1-64"]].concat());
    let output = folder.report(&options).args(["-o", "65.pgn"]).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && message.contains("65 puzzles"), "{message}");
    assert!(message.contains("holds 64"), "{message}");
    assert_eq!(folder.read("65.pgn").matches("[ChapterName ").count(), 65);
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

/// The steps of each game of a quiz, as its page has them.
fn quiz(games: &str) -> Vec<Vec<Value>> {
    let page = Folder::with(games).written("out.html", &["games.pgn", "--quiz", "--nodes", "3000"]);
    let data =
        page.rsplit_once("application/json\">").unwrap().1.split_once("</script>").unwrap().0;
    let report: Value = serde_json::from_str(data).unwrap();
    let steps = |game: &Value| game["review"]["steps"].as_array().unwrap().clone();
    report["games"].as_array().unwrap().iter().map(steps).collect()
}

fn question(step: &Value) -> &Value {
    &step["judgement"]["question"]
}

/// Whether Vivace's words have this move. After these words, a square is not a pawn's move.
fn names(text: &Value, mv: &Value) -> bool {
    let bare = |word: &str| word.trim_end_matches(['+', '#', '.', ',', ':']).to_owned();
    let words = Vec::from_iter(text.as_str().unwrap().split(' ').map(bare));
    let is_square = |index: usize| {
        index > 0
            && ["on", "at", "guarding", "guards", "from", "square"].contains(&&*words[index - 1])
    };
    let san = bare(mv["san"].as_str().unwrap());
    (0..words.len()).any(|index| words[index] == san && !(san.len() == 2 && is_square(index)))
}

#[test]
fn no_reply_to_a_wrong_move_names_the_answer_or_the_next_one() {
    let slips = "1. e4 e5 2. Nf3 Bc5 3. Bc4 Nf6 4. a3 h6 5. Nc3 O-O 6. Nh4 Re8 7. f3 Nxe4 8. g4 *\n\n\
        1. d4 d5 2. Nc3 Nf6 3. Bg5 h6 4. a3 a6 5. h4 Ne4 6. Na4 Qd6 7. Rh3 Kd7 *";
    let (mut replies, mut veiled) = (0, 0);
    for steps in quiz(&format!("{GAMES}\n{STEINITZ}\n{slips}")) {
        let answer = |ply: usize| &steps[ply]["judgement"]["better"][0]["move"];
        for ply in (0..steps.len()).filter(|&ply| question(&steps[ply]).is_object()) {
            let choices = question(&steps[ply])["choices"].as_array().unwrap();
            for fault in choices.iter().filter_map(|choice| choice.get("objection")) {
                let first = fault.get("meanwhile").unwrap_or(&fault["reason"]);
                assert!(first.as_str().unwrap().ends_with('.'), "{fault}");
                // The opponent's reply may be written just like the answer.
                let is_twin = fault["reply"]["san"] == answer(ply)["san"];
                for text in [first, &fault["reason"]] {
                    assert!(is_twin || !names(text, answer(ply)), "{}: {fault}", answer(ply));
                }
                if steps.get(ply + 1).is_some_and(|next| question(next).is_object()) {
                    assert!(!names(first, answer(ply + 1)), "{}: {fault}", answer(ply + 1));
                }
                replies += 1;
                veiled += usize::from(fault.get("meanwhile").is_some());
            }
        }
    }
    assert!(replies > 200 && veiled > 20, "{replies} replies, of which {veiled} are veiled");
}

#[test]
fn a_comment_waits_for_the_question_whose_answer_it_names_in_any_notation() {
    for (comment, waits) in [
        ("Later Qxf7 would mate.", true),
        ("(4.Qf7#!)", true),
        ("Idea: h5-f7, or \"♕xf7\"", true),
        ("The pawn on f7 is weak, and Bxf7+ may come.", false),
    ] {
        let steps = &quiz(&format!("1. e4 {{{comment}}} e5 2. Qh5 Nc6 3. Bc4 Nf6 4. d3 *"))[0];
        let plies = steps[1]["commentWaitsFor"].as_array();
        assert_eq!(plies.is_some_and(|plies| plies.contains(&7.into())), waits, "{comment}");
    }
}
