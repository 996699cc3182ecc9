//! `vivace activity`, `vivace eval` and `vivace weights`.

use serde_json::Value;

use crate::{ALPHAZERO, json, printed, refusal, vivace};

fn sides(args: &[&str]) -> String {
    let output = json(&[&["activity"], args].concat());
    let [white, black] = ["white", "black"].map(|side| output[side]["activity"].as_f64().unwrap());
    format!("{white:.4} {black:.4}")
}

fn criterion(breakdown: &Value, name: &str) -> Value {
    let rows = breakdown["criteria"].as_array().unwrap();
    rows.iter().find(|row| row["name"] == name).cloned().unwrap_or_default()
}

#[test]
fn activity_gives_the_published_figures() {
    assert_eq!(sides(&[]), "0.1397 0.1397");
    assert_eq!(sides(&[ALPHAZERO]), "0.5277 0.5560");
    assert_eq!(sides(&[ALPHAZERO, "--with-king"]), "0.4971 0.5168");
    assert_eq!(json(&["activity", ALPHAZERO, "--model", "count"])["white"]["activity"], 58);

    let rook = &json(&["activity", ALPHAZERO])["white"]["pieces"][0];
    assert_eq!([&rook["square"], &rook["role"]], ["b1", "rook"]);
    assert_eq!(format!("{:.4}", rook["activity"].as_f64().unwrap()), "0.5196");

    let table = printed(&mut vivace(&["activity", ALPHAZERO]));
    assert!(
        table.starts_with("White       0.5277      Black       0.5560\n  b1 rook   0.5196"),
        "{table}"
    );
}

#[test]
fn the_formula_takes_other_values() {
    // The knight reaches c2, worth 0.4, and b3, worth 0.5 and in front of the king.
    let position = "8/8/8/8/1k6/8/8/N6K w";
    let args = [position, "-p", "1", "--min-moves", "4", "--king-bonus", "0,0.1,0"];
    assert_eq!(sides(&args), "0.2500 0.0000");
}

#[test]
fn the_engine_model_is_the_one_that_eval_uses() {
    let row = criterion(&json(&["eval", ALPHAZERO]), "activity");
    let [white, black] = ["white", "black"].map(|side| row[side].as_f64().unwrap());
    assert_eq!(sides(&[ALPHAZERO, "--model", "engine"]), format!("{white:.4} {black:.4}"));
}

#[test]
fn the_engine_model_alone_gives_each_pieces_squares_with_their_causes() {
    let hole = "r2q1rk1/pp1b1p1p/4p1p1/3pP3/3P2N1/8/PP3PPP/R2Q1RK1 w";
    let knight = |model| json(&["activity", hole, "--model", model])["white"]["pieces"][3].clone();
    assert!(knight("published").get("squares").is_none());
    let best = knight("engine")["squares"][0].clone();
    assert_eq!(best["square"], "f6");
    let (cause, text) =
        (&best["raised_by"], printed(&mut vivace(&["activity", hole, "--model", "engine"])));
    assert!(cause["cp"].as_f64().unwrap() > 0.0);
    let line = text.lines().find(|line| line.starts_with("White's knight on g4: f6 ")).unwrap();
    let [role, square] = ["role", "square"].map(|field| cause[field].as_str().unwrap());
    let (_, causes) = line.split_once("is raised most by").expect(line);
    assert!(causes.contains(&format!("{role} on {square}")), "{line}");
    assert_eq!(best["post"]["name"], "outpost");
    assert!(line.contains("f6 gets ") && line.contains(" for the outpost"), "{line}");
}

#[test]
fn a_position_may_be_written_in_many_ways() {
    let board = ALPHAZERO.split(' ').next().unwrap();
    for text in [
        board.to_owned(),
        format!("{board} w - - 0 1"),
        format!("{board}  w KQkq e6"),
        format!("{board}_w_-_-_0_1"),
        format!("position fen {board} w - -"),
        format!("{board} w - - ce -35 ; c0 \"two moves\";"),
        format!(
            "{} w - - 0 1 moves a1b1 e8f8",
            board.replace("1R1R", "R2R").replace("2b2k2", "2b1k3")
        ),
    ] {
        assert_eq!(sides(&[&text]), "0.5277 0.5560", "{text}");
        assert_eq!(sides(&text.split_whitespace().collect::<Vec<_>>()), "0.5277 0.5560", "{text}");
    }
}

#[test]
fn castling_rights_are_chess960_only_where_that_is_clear() {
    let rights =
        |args: &[&str]| criterion(&json(&[&["eval"], args].concat()), "castling")["white"].clone();
    assert_eq!(rights(&["nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w KQkq -"]), 1.0);
    assert_eq!(rights(&["4k3/p7/8/8/8/8/P7/1R2K3 w B -"]), 0.5);
    assert_eq!(rights(&["4k3/p7/8/8/8/8/P7/1R2K3 w Q -"]), 0.0);
    assert_eq!(rights(&["4k3/p7/8/8/8/8/P7/1R2K3 w Q -", "--chess960"]), 0.5);
}

#[test]
fn the_criteria_add_up_and_follow_their_weights() {
    let plain = json(&["eval", ALPHAZERO]);
    let weighted =
        json(&["eval", ALPHAZERO, "--weight", "material=200", "--weight", "King Safety=0"]);
    let cp = |row: &Value| row["cp"].as_f64().unwrap();
    for breakdown in [&plain, &weighted] {
        let sum: f64 = breakdown["criteria"].as_array().unwrap().iter().map(cp).sum();
        assert!((sum - breakdown["score"].as_f64().unwrap()).abs() <= 1.0);
    }
    assert_eq!(criterion(&weighted, "material")["weight"], 200);
    assert!(
        criterion(&weighted, "king_safety").is_null()
            && criterion(&plain, "king_safety").is_object()
    );
    assert_eq!(criterion(&json(&["eval"]), "defence")["white"], 19.0);
}

#[test]
fn eval_names_facts_and_each_pieces_worth() {
    let isolani = "r1bq1rk1/pp3ppp/2n2n2/3p4/3N4/2N1P1P1/PP3PBP/R2Q1RK1 w";
    let output = json(&["eval", isolani]);
    let facts = output["facts"].as_array().unwrap();
    let fact = facts.iter().find(|fact| fact["name"] == "isolated_pawn").unwrap();
    assert_eq!(
        [&fact["criterion"], &fact["side"], &fact["squares"][0]],
        ["isolated_pawns", "black", "d5"]
    );
    assert_eq!(fact["cp"], criterion(&output, "isolated_pawns")["cp"]);
    let rook = &output["men"][0];
    assert_eq!([&rook["square"], &rook["side"], &rook["role"]], ["a1", "white", "rook"]);

    let text = printed(&mut vivace(&["eval", isolani]));
    assert!(text.contains(output["assessment"][0]["text"].as_str().unwrap()), "{text}");
    assert!(text.contains(&format!(" R{:.0} ", rook["cp"].as_f64().unwrap())), "{text}");
}

#[test]
fn every_table_of_weights_can_be_printed() {
    for line in printed(&mut vivace(&["weights"])).lines() {
        let [name, _, terms, ..] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let text = printed(&mut vivace(&["weights", name]));
        let cells =
            text.lines().skip(2).flat_map(str::split_whitespace).filter(|word| word.contains('/'));
        assert_eq!(cells.count().to_string(), terms, "{name}");
    }
}

#[test]
fn places_choose_one_board_of_a_table() {
    let board = printed(&mut vivace(&["weights", "pawn-by-king", "Enemy", "b1"]));
    let lines: Vec<Vec<_>> =
        board.lines().skip(3).map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(lines[0], ["enemy,", "b1"]);
    assert_eq!(lines[1].concat(), "abcdefgh");
    assert_eq!(lines[2..].iter().map(|line| line[0]).collect::<String>(), "87654321");
    let one = printed(&mut vivace(&["weights", "pawn_by_king", "enemy", "b1", "c7"]));
    assert!(one.trim_end().ends_with(&format!(" {}", lines[3][3])), "{one}");
}

#[test]
fn a_finished_game_has_an_outcome_and_no_criteria() {
    let mate = json(&["eval", "startpos", "moves", "f2f3", "e7e5", "g2g4", "d8h4"]);
    assert_eq!((&mate["outcome"], &mate["fitness"]), (&"checkmate".into(), &1.0.into()));
    assert_eq!(mate["criteria"], serde_json::json!([]));
}

#[test]
fn bad_arguments_are_named() {
    for (args, cause) in [
        (&["activity", "8/8/8 w"][..], "cannot read the FEN"),
        (&["activity", ""], "it is empty"),
        (&["eval", "8/8/8/8/8/8/8/K7 w"], "no king"),
        (&["eval", "startpos", "moves", "e2e5"], "illegal move e2e5"),
        (&["activity", "-p", "0"], "from 0.1 to 100"),
        (&["activity", "-p", "NaN"], "from 0.1 to 100"),
        (&["activity", "--king-bonus", "0.5"], "three numbers"),
        (&["activity", "--model", "engine", "-p", "3"], "only to --model published"),
        (&["eval", "--weight", "charm=100"], "no criterion is called charm"),
        (&["eval", "--weight", "activity=301"], "from 0 to 300"),
        (&["eval", "--weight", "activity"], "NAME=PERCENT"),
        (&["weights", "charm"], "no table is called charm"),
        (&["weights", "share", "camel"], "camel is not one of: pawn, knight"),
        (&["weights", "tempo", "now"], "at most 0 places"),
    ] {
        let message = refusal(&mut vivace(args));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    for command in ["activity", "eval"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        printed(vivace(&[command]).stdout(writer));
    }
}
