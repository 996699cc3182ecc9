//! Each untidy form of a game must read as the clean one does.

mod damage;
mod export;
mod languages;
mod reported;

use encoding_rs::UTF_8;

use super::{
    Games,
    failure::{MAX_NESTING, MAX_PLIES, MAX_TAGS},
    games::InputError,
};
use crate::notation::glyphs;
use crate::{
    notation::record::{GameNode, Record},
    util::encoding,
};

const TAGS: &str = "[Event \"Café\"]\n[White \"Réti\"]\n[Black \"Sämisch\"]\n[Result \"1-0\"]\n";
/// With a capture en passant, a promotion, a check and castling on both sides.
const MOVES: &str = "1. e4 Nf6 2. e5 d5 3. exd6 Nc6 4. dxc7 Be6 5. cxd8=Q+ Rxd8 6. Nc3 g6 \
    7. d3 Bg7 8. Be3 O-O 9. Qd2 a6 10. O-O-O";

/// The last verdict on a move, such as `!?`.
fn verdict(node: &GameNode) -> &'static str {
    let glyph = node.notes.glyphs.iter().rfind(|&&glyph| glyphs::is_verdict(glyph));
    glyph.map_or("", |&glyph| glyphs::VERDICTS[usize::from(glyph) - 1])
}

fn clean() -> String {
    format!("{TAGS}\n{MOVES} 1-0\n")
}

fn try_read(file: &[u8]) -> Result<Vec<Result<Record, String>>, InputError> {
    read_all(Games::new(file, encoding::detect(file, true).unwrap()))
}

fn read_all(mut games: Games) -> Result<Vec<Result<Record, String>>, InputError> {
    let mut read = Vec::new();
    while let Some(game) = games.next_game()? {
        read.push(game.play().map_err(|failure| failure.to_string()));
    }
    Ok(read)
}

#[track_caller]
fn records(file: impl AsRef<[u8]>) -> Vec<Record> {
    try_read(file.as_ref()).unwrap().into_iter().map(Result::unwrap).collect()
}

/// The moves of each game, in standard notation.
#[track_caller]
fn moves(file: impl AsRef<[u8]>) -> Vec<String> {
    let line = |record: &Record| {
        let sans = record.main_line.iter().filter_map(|node| Some(node.played?.san.to_string()));
        sans.collect::<Vec<_>>().join(" ")
    };
    records(file).iter().map(line).collect()
}

/// All that a report shows of each game.
#[track_caller]
fn shown(file: impl AsRef<[u8]>) -> Vec<String> {
    let node = |node: &GameNode| format!("{} {}{}", node.fen(), verdict(node), node.notes.prose());
    let game = |record: &Record| {
        let steps: Vec<_> = record.main_line.iter().map(node).collect();
        format!("{} {} {} {steps:?}", record.header.number, record.title(), record.header.details())
    };
    records(file).iter().map(game).collect()
}

#[track_caller]
fn assert_same_as_clean(file: impl AsRef<[u8]>) {
    assert_eq!(shown(file), shown(clean()));
}

#[track_caller]
fn assert_same_moves(file: &str) {
    assert_eq!(moves(file), moves(clean()), "{file}");
}

/// The message for a faulty game, which must leave the games on both sides of it alone.
#[track_caller]
fn failure(game: &str) -> String {
    let read = try_read(format!("{}\n{game}\n\n{0}", clean()).as_bytes()).unwrap();
    let [Ok(before), Err(message), Ok(after)] = &read[..] else { panic!("{game}") };
    assert_eq!((&before.main_line, after.header.number), (&after.main_line, 3));
    message.clone()
}

#[test]
fn a_clean_game_has_its_names_and_positions() {
    let [record] = &records(clean())[..] else { panic!() };
    assert_eq!(
        (record.title(), record.header.details()),
        ("Réti – Sämisch".into(), "Café · 1-0".into())
    );
    assert_eq!(record.main_line.len(), 20);
    assert_eq!(
        record.main_line[19].fen().to_string(),
        "3r1rk1/1p2ppbp/p1n1bnp1/8/8/2NPB3/PPPQ1PPP/2KR1BNR b - - 1 10"
    );
}

#[test]
fn any_line_ends_and_spacing() {
    for (from, to) in [("\n", "\r\n"), ("\n", "\r"), ("\n", "\n\n"), ("\n", " \t\n  "), ("\n", " ")]
    {
        assert_same_as_clean(clean().replace(from, to));
    }
    for gap in ["\n", "\n\n", "\r\n\r\n", "\t", "\u{a0}", "   "] {
        assert_same_as_clean(format!("{TAGS}{} 1-0\x1a", MOVES.replace(' ', gap)));
    }
}

#[test]
fn a_byte_order_mark_before_any_game() {
    assert_same_as_clean(format!("\u{feff}{}", clean()));
    assert_eq!(moves(format!("\u{feff}{0}\u{feff}{0}", clean())), moves(clean().repeat(2)));
}

#[test]
fn latin_1() {
    assert_same_as_clean(clean().chars().map(|c| c as u8).collect::<Vec<_>>());
}

#[test]
fn utf_16_in_either_order_with_or_without_its_mark() {
    for text in [clean(), format!("\u{feff}{}", clean().replace('\n', "\r\n"))] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_same_as_clean(text.encode_utf16().flat_map(bytes).collect::<Vec<_>>());
        }
    }
}

#[test]
fn a_lichess_export_with_clocks() {
    let clocked = "1. e4 { [%eval 0.2] [%clk 0:05:00] } 1... Nf6 { [%clk 0:05:00] }";
    let file = clean().replace("1. e4 Nf6", clocked);
    assert_same_as_clean(format!("[Variant \"Standard\"]\n{file}\n\n"));
}

#[test]
fn a_chessbase_export_with_empty_lines_and_commands() {
    let file = clean()
        .replace("[White", "\n[White")
        .replace("1. e4 Nf6 2.", "{[%evp 0,3,\n9]} 1. e4  Nf6  2.\n\n");
    assert_same_as_clean(file);
}

#[test]
fn a_cute_chess_export_of_chess960() {
    let fen = "[FEN \"nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w KQkq - 0 1\"]";
    for tags in
        [format!("{fen}\n[Variant \"fischerandom\"]"), fen.to_owned(), fen.replace("KQkq", "GBgb")]
    {
        let records = records(format!("{tags}\n\n1. O-O {{+0.13/12 0.29s}} f8g8 {{-M2/2 0.1s}} *"));
        assert_eq!(
            records[0].main_line[2].fen().to_string(),
            "nrbbqrkn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQRKN w - - 2 2"
        );
    }
}

#[test]
fn a_set_up_position_keeps_its_move_number() {
    let records =
        records("[SetUp \"1\"]\n[FEN \"4k3/8/8/8/8/8/4P3/4K3 b KQ - 3 40\"]\n\n40... Kd7 41. e4");
    assert_eq!(records[0].main_line[1].played.unwrap().label(), "40... Kd7");
    assert_eq!(records[0].main_line[2].fen().to_string(), "8/3k4/8/8/4P3/8/8/4K3 b - - 0 41");
}

#[test]
fn a_set_up_position_with_more_moves_than_a_game_can_have() {
    let fen = "QQQQQQbk/Q4Qpp/Q5QQ/Q6Q/Q6Q/Q6Q/Q7/K7 w";
    assert_eq!(moves(format!("[FEN \"{fen}\"] 1. Qf8xg8#")), ["Q8xg8#"]);
}

#[test]
fn lines_of_fen_or_epd_are_games_without_moves() {
    let records =
        records("4k3/8/8/8/8/8/4P3/4K3 w - - bm e4; id \"1\";\n4k3/8/8/8/8/8/4P3/4K3 b\n");
    let fens: Vec<_> =
        records.iter().map(|record| record.main_line[0].fen().to_string().split_off(22)).collect();
    assert_eq!(fens, ["w - - 0 1", "b - - 0 1"]);
}

#[test]
fn comments_and_glyphs_stay_with_their_move() {
    let long = "é".repeat(20_000);
    let file = format!(
        "{{Before}} 1. e4!? {{one\n\n[two] 1-0 (}} {{[%clk 1:00] 3}} e5 $4 ; four }}\n% no\n2. d4 {{{long}}}"
    );
    let [record] = &records(file)[..] else { panic!() };
    let notes: Vec<_> =
        record.main_line.iter().map(|node| (verdict(node), node.notes.prose())).collect();
    assert_eq!(
        notes,
        [("", "Before"), ("!?", "one [two] 1-0 ( 3"), ("??", "four }"), ("", &long)]
            .map(|(glyph, text)| (glyph, text.to_owned()))
    );
}

#[test]
fn symbols_of_evaluation_change_no_move() {
    for written in ["e5 +-", "e5+/=", "e5 ±", "e5∞", "e5 N", "e5$14", "e5 $140 $32", "e5 –+", "e5,"]
    {
        assert_same_as_clean(clean().replace("e5", written));
    }
}

#[test]
fn nested_variations_change_no_move() {
    let variations =
        "e5 (2. Nc3 {)} (2. d3 e5 *)\n\n2... d5 (2... e5(2...c5))\n\n(1. d4) 1-0) 2... d5";
    assert_same_as_clean(clean().replace("e5 d5", variations));
}

#[test]
fn castling_with_zeros_or_other_dashes() {
    for spelling in ["0-0", "o-o", "O–O", "0‑0", "\u{41e}-\u{41e}"] {
        let long = format!("{spelling}{}", &spelling[spelling.ceil_char_boundary(1)..]);
        assert_same_as_clean(clean().replace("O-O-O", &long).replace("O-O", spelling));
    }
}

#[test]
fn figurines() {
    for figurines in ["♘♗♖♕", "♞♝♜♛"] {
        let letters = "NBRQ".chars().zip(figurines.chars());
        let text = letters
            .fold(MOVES.to_owned(), |text, (letter, f)| text.replace(letter, &f.to_string()));
        assert_same_moves(&text.replace("e4", "♙e4").replace('x', "×"));
    }
}

#[test]
fn coordinate_and_long_moves() {
    assert_same_moves(
        "e2e4 g8f6 e4e5 d7d5 e5d6 b8c6 d6c7 c8e6 c7d8q a8d8 b1c3 g7g6 d2d3 f8g7 c1e3 e8g8 d1d2 a7a6 e1a1",
    );
    assert_same_moves(
        &MOVES.replace("e4", "e2-e4").replace("Nf6", "Ng8-f6").replace("Rxd8", "Ra8:d8"),
    );
}

#[test]
fn loose_captures_checks_and_promotions() {
    for (from, to) in
        [("exd6", "exd6 e.p."), ("exd6", "exd6ep"), ("x", ""), ("=Q+", "Q"), ("+", "++")]
    {
        assert_same_moves(&MOVES.replace(from, to));
    }
}

#[test]
fn no_space_or_no_dot_after_the_number() {
    assert_same_as_clean(
        clean().replace(". ", ".").replace("Nf6", "1...Nf6").replace("d5", "2…d5"),
    );
    assert_same_moves(&MOVES.replace('.', ""));
}

#[test]
fn no_tags_or_no_result() {
    for game in [format!("{MOVES} 1-0 "), format!("{MOVES}\n\n"), format!("{TAGS}{MOVES}\n")] {
        assert_eq!(moves(game.repeat(3)), moves(clean().repeat(3)), "{game}");
    }
    assert_eq!(moves(format!("{TAGS}\n{TAGS}\n *\n")), ["", ""]);
    assert_eq!(records(format!("[White \"A\"]\n\n{}", clean()))[1].header.get("White"), "Réti");
    assert_eq!(records("1. e4 ½–½")[0].header.get("Result"), "1/2-1/2");
}

#[test]
fn a_title_above_the_tags() {
    for (title, kept) in [
        ("My games", "My games"),
        ("# Round 1 {1895", ""),
        ("1. e4 e5 2. Nf3 for beginners\nby me", ""),
        ("[My games]", ""),
        ("1895 Hastings\n--\n1-0 wins", "1895 Hastings 1-0 wins"),
    ] {
        for gap in ["\n", "\n\n"] {
            let expected =
                if kept.is_empty() { clean() } else { format!("{{{kept}}}\n{}", clean()) };
            assert_eq!(shown(format!("{title}{gap}{}", clean())), shown(expected));
        }
    }
    assert_same_moves(&format!("Réti - Sämisch 1-0\n\n{MOVES}"));
    assert_eq!(moves(format!("Game 1\n{TAGS}\n{MOVES}\n\n").repeat(2)), moves(clean().repeat(2)));
}

#[test]
fn tags_with_odd_quotes() {
    for (tag, name) in [
        (r#"[White "A \"B\" \\"]"#, r#"A "B" \"#),
        (r#"[White "A "B" [C]"]"#, r#"A "B" [C]"#),
        ("[ white “A\x07B” ]", "A B"),
        ("[Round 3][Site ]\n[White 'A B']", "A B"),
        (r#"[White "A\"]"#, r"A\"),
    ] {
        assert_eq!(records(format!("{tag}\n1. e4"))[0].header.get("White"), name);
    }
}

#[test]
fn a_null_move_passes() {
    assert_eq!(moves("1. e4 -- 2. d4 Z0 3. Nf3"), ["e4 -- d4 -- Nf3"]);
}

#[test]
fn a_faulty_game_is_named_with_its_move_and_cause() {
    assert_eq!(
        failure(&clean().replace("Nc6", "Nc5")),
        "game 2 (Réti – Sämisch, line 8), move 3 of Black: Nc5 is illegal"
    );
    for (game, cause) in [
        ("1. e4 e5 2. Nf3 Sc6 *", "move 2 of Black: \"Sc6\" is not a move in English"),
        ("1. e4 \x1b[0m *", r#""\u{1b}" is not a move"#),
        ("1. e4 e5 2. Nf9 *", "\"Nf9\" is not a move"),
        ("[Event \"?\"]\n1. e4\n\nthen\n\n1... e5", "\"then\" is not a move"),
        ("1. d4 d5 2. Nf3 e6 3. Nd2 *", "Nd2 is ambiguous: the pieces on b1 and f3"),
        ("1. e4 f6 2. Qh5+ -- *", "the king is in check"),
        ("1. e4 d5 2. d5 *", "d5 is illegal"),
        (&MOVES.replace("=Q", ""), "cxd8 does not say what the pawn becomes"),
        ("[Variant \"Antichess\"]\n1. e3 *", "the variant \"Antichess\" is not supported"),
        ("[Variant \"Chess960\"]\n1. e3 *", "no FEN tag"),
        ("[FEN \"8/8/8/8/8/8/8/K7 w\"]\n1. Ka2 *", "a side has no king"),
        ("12. e4 e5 *", "it starts at move 12"),
        ("[Event \"?\"]\n1. e4 {oops e5 *", "the comment that opens on line 9 is never closed"),
        ("[Event \"?\"]\n1. e4 (1. d4 e5 *", "a variation is never closed"),
        ("1. e4 [1. d4] e5 *", "\"[1.\" is not a move"),
        ("1. e4 ) e5 *", "closes no variation"),
    ] {
        assert!(failure(game).contains(cause), "{}", failure(game));
    }
}

#[test]
fn a_game_may_reach_the_limits_but_not_pass_them() {
    let nested =
        |depth| format!("[Event \"?\"]\n1. e4 {}{} *", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(moves(nested(MAX_NESTING)), ["e4"]);
    assert!(failure(&nested(MAX_NESTING + 1)).ends_with("deeper than the limit of 1000"));

    let longest = "Nf3 Nf6 Ng1 Ng8 ".repeat(MAX_PLIES / 4);
    assert_eq!(records(&longest)[0].main_line.len(), MAX_PLIES + 1);
    assert!(failure(&format!("{longest} e4 *")).ends_with("the limit of 20000 plies"));

    let tags = |count| (0..count).map(|n| format!("[Tag{n} \"x\"]\n")).collect::<String>();
    assert_eq!(records(tags(MAX_TAGS))[0].header.tags.len(), MAX_TAGS);
    assert!(failure(&tags(MAX_TAGS + 1)).ends_with("more tags than the limit of 1000"));
}

#[test]
fn what_is_not_pgn_is_refused_even_if_it_never_ends() {
    use std::io::{Read, repeat};

    let error =
        |source: &mut dyn Read| read_all(Games::new(source, UTF_8)).unwrap_err().to_string();
    for byte in [0, b'('] {
        assert_eq!(error(&mut repeat(byte)), "line 1 is longer than the limit of 4 MiB");
    }
    assert!(
        error(&mut b"1. e4 {".chain(repeat(b'\n'))).starts_with("no game ends within the limit")
    );
}
