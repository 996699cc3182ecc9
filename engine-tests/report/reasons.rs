//! `vivace why`, annotated PGN and a player's summary.

use crate::{Folder, json, printed, refusal, vivace};

const FORK: &str = "r3k1nr/ppp4p/6p1/q3pp1Q/3n4/3P3P/PPPN1PP1/R3KB1R w KQkq";
const GAME: &str = "[White \"Ames, Jo\"]\n[Black \"Boyd\"]\n[Custom \"kept \\\"so\\\"\"]\n\n\
    {Before} 1. e4 {[%clk 0:05:00] first} (1. d4 d5 $14 (1... ♞f6) 2. Ke3 e5) e5 {[%eval 0.25]} \
    2. Qh5 Nc6 3. Bc4 Nf6!? 4. d3?? Nxh5 0-1\n";
const NODES: [&str; 2] = ["--nodes", "3000"];

#[test]
fn why_gives_the_reason_and_both_lines() {
    // Enough nodes to see that the knight gets out of the corner again.
    let args = ["why", FORK, "Qg5", "--nodes", "50000"];
    let said = json(&args);
    assert_eq!([&said["move"], &said["glyph"], &said["motifs"]], ["Qg5", "??", "fork"]);
    let is_the_flight = |flight: &&str| said["refutation"] == format!("Nxc2+ {flight} Nxa1");
    let flight = ["Kd1", "Ke2"].into_iter().find(is_the_flight).unwrap();
    assert!(said["better_line"].as_str().unwrap().starts_with(said["best_move"].as_str().unwrap()));
    let text = printed(&mut vivace(&args));
    assert!(
        text.starts_with("1. Qg5?? is a blunder: from ")
            && text.contains(said["reason"].as_str().unwrap())
    );
    assert!(
        text.contains(&format!("\nRefutation: 1... Nxc2+ 2. {flight} Nxa1\nBetter: ")),
        "{text}"
    );
    assert!(refusal(&mut vivace(&["why", FORK, "Qa8"])).contains("illegal move Qa8"));
}

#[test]
fn without_a_move_it_gives_the_idea_and_the_threat() {
    let why = |position| json(&[&["why", position], &NODES[..]].concat());
    assert_eq!(why("e4 e5 Qh5 Nc6 Bc4")["threat"], "White threatens Qxf7#, which is checkmate.");
    assert_eq!(
        why("r3k3/8/8/3N4/8/8/7P/4K3 w")["idea"],
        "Nc7+ forks king and rook, and wins a rook."
    );
    assert!(why("startpos")["threat"].is_null());
    assert_eq!(printed(&mut vivace(&["why", "f3 e5 g4 Qh4"])), "The game is over: checkmate.\n");
}

#[test]
fn annotated_pgn_keeps_what_the_file_had_and_adds_nothing_twice() {
    let folder = Folder::with(GAME);
    let once = folder.written("once.pgn", &["games.pgn", NODES[0], NODES[1]]);
    let text = once.replace('\n', " ");
    for part in [
        r#"[Custom "kept \"so\""]"#,
        "] Before Vivace: The opening is ",
        "Black goes on to win. White's lesson",
        "The game turns at 3... Nf6??, which ignores the threat of mate and allows a mate in one,",
        "Black's lesson is 3... Nf6??. } 1. e4 { [%vivace ",
        "[%clk 0:05:00] first } ( 1. d4 d5 $14 { 2. Ke3 e5 } ( 1... Nf6 ) ) 1... e5 { [%eval 0.25] }",
        "Nf6 $5 { [%vivace ",
        "[%eval #1] Vivace: blunder. Nf6 ignores the threat of mate. That allows a mate in one: Qxf7#.",
        "4. d3 $4 { [%vivace ",
        "] Vivace agrees: blunder. d3 ignores the attack on the queen on h5. Black's Nxh5 wins a queen",
        "( 4. Qxf7# { Vivace's choice } ) 4... Nxh5",
    ] {
        assert!(text.contains(part), "{part} in {once}");
    }
    assert_eq!(folder.written("twice.pgn", &["once.pgn", NODES[0], NODES[1]]), once);
    let deeper = |input| folder.written("deeper.pgn", &[input, "--nodes", "7000", "--force"]);
    assert_eq!(deeper("once.pgn"), deeper("games.pgn"));
}

#[test]
fn every_move_gets_its_point_on_request() {
    let folder = Folder::with(GAME);
    let rows = |more: &[&str]| {
        let args = [&["games.pgn", NODES[0], NODES[1]], more].concat();
        serde_json::from_str::<Vec<serde_json::Value>>(&folder.written("rows.json", &args)).unwrap()
    };
    let (marked, all) = (rows(&[]), rows(&["--comment", "all"]));
    assert!(marked[1]["reason"].is_null() && marked[0]["story"].is_string());
    assert!(marked[6]["ideas"].as_str().unwrap().contains("defence"));
    assert!(all[1..].iter().all(|row| row["reason"].is_string()));
    assert!(all[1]["ideas"].as_str().unwrap().starts_with("centre") && all[1]["glyph"].is_null());
}

#[test]
fn a_habit_counts_the_mistakes_that_were_made_with_little_time() {
    let game = |clock| format!("[Black \"Boyd\"]\n\n1. e4 e5 2. Nf3 Qh4 {{[%clk {clock}]}} *\n\n");
    let folder = Folder::with(game("0:00:59") + &game("0:01:00") + &game("0:00:07"));
    let text = printed(&mut folder.report(&["games.pgn", NODES[0], NODES[1], "--player", "Boyd"]));
    let habit = "leaves pieces undefended: 3 times, 2 with under a minute left";
    assert!(text.contains(&format!("Habits to work on:\n  {habit}\n")), "{text}");
    assert!(
        text.contains(&format!("By opening:\n  King's Knight Opening, 3 games: {habit}")),
        "{text}"
    );
}

#[test]
fn each_idea_has_its_line_and_a_flag_lists_the_claims_that_lost() {
    let args = ["why", "e4 e5 Bc4 Nc6", "Qh5", NODES[0], NODES[1]];
    assert_eq!(json(&args)["ideas"][0]["line"], "Qh5 -- Qxf7#");
    let listed = String::from_utf8(vivace(&args).arg("--claims").output().unwrap().stderr).unwrap();
    assert!(listed.contains("Told, Own") && listed.contains("TooSlight, Own"), "{listed}");
}

#[test]
fn a_player_is_summed_up_over_their_own_games() {
    let folder = Folder::with(format!("{GAME}\n1. d4 *\n\n{}", GAME.replace("Boyd", "Cole")));
    let args = ["games.pgn", NODES[0], NODES[1], "--player"];
    let text = printed(folder.report(&args).args(["jo ames", "--format", "json"]));
    let summary: serde_json::Value = serde_json::from_str(&text).unwrap();
    assert_eq!(
        [
            &summary["games"],
            &summary["phases"]["opening"]["moves"],
            &summary["overall"]["blunders"]
        ],
        [2, 8, 2]
    );
    assert_eq!(
        [&summary["motifs"][0]["motif"], &summary["costliest"][0]["move"]],
        ["hangingPiece", "4. d3??"]
    );

    let habit = serde_json::json!({
        "habit": "missed_wins",
        "name": "misses chances to win material or to mate",
        "count": 2,
        "short_of_time": 0,
    });
    assert!(summary["habits"].as_array().unwrap().contains(&habit), "{summary}");
    assert_eq!(summary["openings"][0]["games"], 2);

    let text = printed(folder.report(&args).args(["Cole", "-o", "cole.csv"]));
    assert!(
        text.starts_with("Cole, in 1 game\n") && text.contains("Falls for: mate (1)"),
        "{text}"
    );
    assert!(folder.read("cole.csv").lines().skip(1).all(|row| row.starts_with("3,")));
    assert!(refusal(folder.report(&args).arg("Dunn")).contains("has a player called Dunn"));

    let folder = Folder::with(format!("{GAME}\n{}", GAME.replace("Jo", "Al")));
    let message = refusal(folder.report(&args).args(["Ames", "-o", "ames.csv"]));
    assert!(
        message.contains("Ames, Al; Ames, Jo") && !folder.path("ames.csv").exists(),
        "{message}"
    );
}
