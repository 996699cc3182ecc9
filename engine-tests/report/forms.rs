//! What each form of the report holds.

use serde_json::Value;

use crate::{ALPHAZERO, Folder, STEINITZ, json};

const HOSTILE: &str = "[White \"=HYPERLINK(\\\"x\\\",1)\"]\n[Black \"</script><img src=x>&\x01\"]\n\n\
    1. e4 {@SUM(A1), <!-- \"so\"\nwhat} *";

#[test]
fn rows_agree_with_activity_and_eval() {
    let rows = Folder::with(STEINITZ).rows(&["games.pgn", "--weight", "threats=150"]);
    assert_eq!(rows.len(), 50);
    assert_eq!([&rows[0]["game"], &rows[0]["ply"], &rows[49]["ply"]], [1, 0, 49]);
    assert_eq!((&rows[0]["move"], &rows[49]["move"]), (&Value::Null, &"Rxh7+".into()));
    assert!(rows.iter().all(|row| row["search_score"].is_null()));

    let near = |a: &Value, b: &Value| (a.as_f64().unwrap() - b.as_f64().unwrap()).abs() < 1e-4;
    for row in rows.iter().step_by(7) {
        let fen = row["fen"].as_str().unwrap();
        let (activity, eval) =
            (json(&["activity", fen]), json(&["eval", fen, "--weight", "threats=150"]));
        assert!(near(&row["white_activity"], &activity["white"]["activity"]), "{row}");
        assert!(near(&row["black_activity"], &activity["black"]["activity"]), "{row}");
        assert_eq!(row["score"], eval["score"]);
        for criterion in eval["criteria"].as_array().unwrap() {
            assert!(near(&row[criterion["name"].as_str().unwrap()], &criterion["cp"]), "{row}");
        }
    }
}

#[test]
fn csv_holds_what_json_holds() {
    let folder = Folder::with(format!("{STEINITZ}\n1. f3 e5 2. g4 Qh4#"));
    let args = ["games.pgn", "--nodes", "300"];
    let (text, rows) = (folder.written("rows.csv", &args), folder.rows(&args));
    assert!(
        text.starts_with(
            "game,ply,move,fen,white_activity,black_activity,score,material,activity,"
        )
    );

    let mut csv = csv::Reader::from_reader(text.as_bytes());
    let names = csv.headers().unwrap().clone();
    let lines: Vec<_> = csv.records().map(Result::unwrap).collect();
    assert_eq!((lines.len(), rows.len()), (55, 55));
    for (line, row) in lines.iter().zip(&rows) {
        for (name, cell) in names.iter().zip(line) {
            match &row[name] {
                Value::Number(number) => assert_eq!(cell.parse().ok(), number.as_f64(), "{name}"),
                other => assert_eq!(cell, other.as_str().unwrap_or_default(), "{name}"),
            }
        }
    }
}

#[test]
fn the_search_names_a_better_move_where_much_was_lost() {
    let rows = Folder::with("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#").rows(&[
        "games.pgn",
        "--nodes",
        "5000",
    ]);
    assert_eq!(
        [&rows[6]["move"], &rows[6]["verdict"], &rows[6]["best_move"]],
        ["Nf6", "blunder", "Qxf7#"]
    );
    assert_eq!([&rows[6]["mate"], &rows[7]["mate"]], [1, 0]);
    assert!(rows[7]["search_score"].as_i64().unwrap() > 10_000);
    assert!(rows[7]["verdict"].is_null() && rows[7]["best_move"].is_null());
    assert_eq!(rows[7]["outcome"], "checkmate");
}

#[test]
fn every_glyph_has_its_verdict() {
    let at = |nodes| Folder::with(STEINITZ).rows(&["games.pgn", "--nodes", nodes]);
    let rows = ["300", "600", "1000"].map(at).concat();
    assert!(rows.iter().any(|row| row["glyph"] == "?!" && row["verdict"] == "inaccuracy"));
    assert!(rows.iter().all(|row| row["glyph"].is_null() == row["verdict"].is_null()));
}

#[test]
fn the_report_is_the_same_on_any_number_of_cores() {
    let folder = Folder::with(STEINITZ);
    let [one, three] = ["1", "3"].map(|threads| {
        let mut report = folder.report(&["games.pgn", "-o", "rows.csv", "--nodes", "1000"]);
        crate::printed(report.env("RAYON_NUM_THREADS", threads));
        folder.read("rows.csv")
    });
    assert_eq!(one, three);
}

#[test]
fn the_chart_shows_the_published_figures_and_is_the_picture_in_the_docs() {
    let chart = Folder::with(STEINITZ).written("chart.svg", &["games.pgn"]);
    for (played, figure) in [("10. Bg5", "0.474"), ("14. Re1", "0.450"), ("24. Rg7+", "0.698")] {
        assert!(chart.contains(&format!("<title>{played}: White {figure}</title>")), "{played}");
        assert!(chart.contains(&format!(">{figure}</text>")), "{played}");
    }
    assert!(chart.lines().eq(include_str!("../../docs/images/steinitz.svg").lines()));
}

#[test]
fn a_fen_gives_a_board_and_one_row() {
    let folder = Folder::with("");
    let board = folder.written("board.svg", &[ALPHAZERO]);
    for part in ["White 0.528", "Black 0.556", "rook on a3: 0.702", "bishop on a5: 0.709"] {
        assert!(board.contains(part), "{part}");
    }
    assert!(board.lines().eq(include_str!("../../docs/images/alphazero.svg").lines()));

    let epd = format!("{ALPHAZERO} - - bm Nd6; id \"x\";");
    let rows = folder.rows(&epd.split(' ').collect::<Vec<_>>());
    assert_eq!((rows.len(), &rows[0]["white_activity"]), (1, &0.5277.into()));
}

#[test]
fn names_and_comments_stay_text() {
    let folder = Folder::with(HOSTILE);
    let csv = folder.written("out.csv", &["games.pgn"]);
    let expected = r#","'=HYPERLINK(""x"",1)",</script><img src=x>&,"'@SUM(A1), <!-- ""so"" what""#;
    assert!(csv.lines().last().unwrap().contains(&format!("{expected},")), "{csv}");
    assert_eq!(folder.rows(&["games.pgn"])[0]["white"], "=HYPERLINK(\"x\",1)");

    let svg = folder.written("out.svg", &["games.pgn"]);
    assert!(svg.contains("&lt;/script&gt;&lt;img src=x&gt;&amp;<"));
    let page = folder.written("out.html", &["games.pgn", "--nodes", "0"]);
    assert!(!page.contains("<img") && !page.contains("<!--") && page.contains("img src=x"));
}
