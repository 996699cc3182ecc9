//! Kinds of file that people have reported.

use super::*;

const ENDING: &str = "8/8/4k3/8/8/8/3KP3/7R w - -";

/// Each game's plies, or its message.
fn outcomes(file: &str) -> Vec<String> {
    let outcome = |game: Result<Record, String>| {
        game.map_or_else(|cause| cause, |record| (record.main_line.len() - 1).to_string())
    };
    try_read(file.as_bytes()).unwrap().into_iter().map(outcome).collect()
}

#[test]
fn a_comment_that_is_never_closed_leaves_the_next_game_whole() {
    let next = clean().replace("e4", "e4 {ok}");
    for gap in ["", "\n", "\n\n"] {
        let read = try_read(format!("[Event \"a\"]\n1. c4 {{-0.1{gap}{next}").as_bytes()).unwrap();
        let [Err(message), Ok(whole)] = &read[..] else { panic!("{read:?}") };
        assert!(message.ends_with("the comment that opens on line 2 is never closed"));
        assert_eq!(
            (&whole.main_line, &whole.header.tags),
            (&records(&next)[0].main_line, &records(&next)[0].header.tags)
        );
    }
    assert_eq!(outcomes("1. e4 {oops\n\n1. d4 d5 *")[1], "2");
}

#[test]
fn a_comment_may_quote_a_game() {
    assert_eq!(outcomes(&format!("1. e4 {{ see\n\n{}\n{ENDING} }} e5 {{x}} *", clean())), ["2"]);
}

#[test]
fn a_game_cut_off_among_its_tags_does_not_lend_them_to_the_next() {
    for cut in ["[Event \"a\"]\n[White \"Al", "[Event \"a\"]\n[White \"Al\"]\n", "[Event \"a"] {
        let read = try_read(format!("{cut}{}", clean()).as_bytes()).unwrap();
        assert_eq!((read.len(), read[1].as_ref().unwrap().title().as_str()), (2, "Réti – Sämisch"));
    }
}

#[test]
fn a_double_forfeit_is_no_castling() {
    let game = |moves| format!("[Result \"0-0\"]\n\n{moves}\n\n");
    let ready = "1. e4 c5 2. Nf3 d6 3. Be2 Nf6";
    let file = [
        "0-0",
        &format!("{ready} 0-0"),
        &format!("{ready} 4. 0-0"),
        &format!("{ready} 0-0 e6 0-0"),
    ];
    assert_eq!(outcomes(&file.map(game).concat()), ["0", "6", "7", "8"]);
}

#[test]
fn a_game_at_odds_is_standard_chess() {
    let fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1";
    assert_eq!(outcomes(&format!("[Variant \"Odds Chess\"]\n[FEN \"{fen}\"]\n1. e4 e5 *")), ["2"]);
}

#[test]
fn stray_punctuation_and_words_that_touch_or_fall_apart() {
    for (from, to) in [
        ("e5", "e5 $16."),
        ("e5", "e5 (2. d3 (2. c3) e5 ))"),
        ("e4 Nf6", "e4 $14Nf6"),
        ("Nf6 2. ", "Nf62."),
        ("+ R", "+R"),
        ("O-O-O 1-0", "O-O-O1-0"),
        ("O-O-O 1-0", "O-O-O*"),
        ("O-O-O 1-0", "0 - 0 - 0 1 - 0"),
        ("O-O 9", "O – O 9"),
    ] {
        assert_same_as_clean(clean().replace(from, to));
    }
}

#[test]
fn a_fen_may_have_a_label_and_moves() {
    for file in ["FEN: {}\n1. e4 Kd6 *", "{} 0 1 1. e4 Kd6 *", "fen {} moves e2e4 e6d6"] {
        let [record] = &records(file.replace("{}", ENDING))[..] else { panic!("{file}") };
        assert_eq!(record.main_line[2].fen().to_string(), "8/8/3k4/8/4P3/8/3K4/7R w - - 1 2");
    }
}

#[test]
fn a_comment_after_the_result_belongs_to_the_last_move() {
    let read = records("1. e4 e5 1-0 {on time}\n\n{Next} 1. d4 d5 *");
    assert_eq!(
        [read[0].main_line[2].notes.prose(), read[1].main_line[0].notes.prose()],
        ["on time", "Next"]
    );
}

#[test]
fn games_without_tags_or_results_may_stand_a_line_each() {
    assert_eq!(moves("1. e4 e5\n1. d4 d5 2. c4\n"), ["e4 e5", "d4 d5 c4"]);
}

#[test]
fn a_bad_line_of_an_epd_file_is_named_and_the_rest_are_read() {
    for bad in [
        "8/8/4k3/8/8/3KP3/7R w - -",
        "8/8/4x3/8/8/8/3KP3/7R w - -",
        "é/8/4k3/8/8/8/3KP3/7R w - -",
        "rubbish",
    ] {
        let read = outcomes(&format!("{ENDING}\n{bad}\n{bad}\n{ENDING}\n"));
        assert!(
            read[1].starts_with("game 2 (line 2)") && read[2].starts_with("game 3 (line 3)"),
            "{read:?}"
        );
        assert_eq!([&read[0], &read[3]], ["0", "0"]);
    }
    assert_eq!(outcomes(&format!("# a\n{ENDING}\0\n# b\n{ENDING}\n\nMore\n{ENDING}")), ["0"; 3]);
}

#[test]
fn epd_operations_are_kept_and_give_the_counters() {
    let [record] = &records(format!("{ENDING} hmvc 12; fmvn 70; id \"a; b\";"))[..] else {
        panic!()
    };
    assert!(record.main_line[0].fen().to_string().ends_with("w - - 12 70"));
    assert_eq!(record.header.get("id"), "a; b");
}
