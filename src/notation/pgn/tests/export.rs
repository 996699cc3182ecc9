//! All that a file says comes out again, in export format.

use super::*;
use crate::notation::pgn::export;

/// The games as they are written, which a second reading must not change.
#[track_caller]
fn exported(file: &str) -> String {
    let write = |file: &str| records(file).iter().map(export).collect::<String>();
    let text = write(file);
    assert_eq!(write(&text), text);
    text
}

/// The movetext of each game, on one line.
#[track_caller]
pub fn movetext(file: &str) -> String {
    let text = exported(file);
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('['));
    lines.collect::<Vec<_>>().join(" ")
}

fn tags(file: &str) -> String {
    exported(file).lines().take_while(|line| !line.is_empty()).collect()
}

#[test]
fn symbols_become_glyphs_whether_or_not_they_touch_the_move() {
    for (symbols, glyphs) in [
        ("+=", "$14"),
        ("=/+", "$15"),
        ("+/–", "$16"),
        ("µ", "$17"),
        ("²", "$14"),
        ("–+", "$19"),
        ("+--", "$20"),
        ("--+", "$21"),
        ("=", "$10"),
        ("∞", "$13"),
        ("~=", "$44"),
        ("=/∞", "$44"),
        ("N", "$146"),
        ("!N", "$1 $146"),
        ("N±", "$146 $16"),
        ("!?+-", "$5 $18"),
        ("□↑⇆", "$7 $36 $132"),
        ("?? $4", "$4"),
    ] {
        for gap in ["", " "] {
            let expected = format!("1. Nf3 {glyphs} 1... d5 *");
            assert_eq!(movetext(&format!("1. Nf3{gap}{symbols} d5")), expected, "{symbols}");
        }
    }
    for (signs, glyphs) in [("+", ""), ("++", ""), ("+=", " $10"), ("++-", " $18"), ("+-", " $18")]
    {
        assert_eq!(movetext(&format!("e4 f6 Qh5{signs}")), format!("1. e4 f6 2. Qh5+{glyphs} *"));
    }
}

#[test]
fn notes_find_their_move_wherever_they_stand() {
    for (file, expected) in [
        ("1. e4 ($142 1. d4) *", "1. e4 ( 1. d4 $142 ) *"),
        ("1. e4 (⌓1. d4) (1. >=c4) *", "1. e4 ( 1. d4 $142 ) ( 1. c4 $142 ) *"),
        ("1. e4 ({Or} $5 1. d4 1-0) *", "1. e4 ({ Or } 1. d4 $5 { 1-0 } ) *"),
        ("1. e4 e5 2. RR Nf3 *", "1. e4 e5 2. Nf3 $145 *"),
        ("1. e4 {a} (1. d4) $1 {b} ; c}\n*", "1. e4 $1 { a b c) } ( 1. d4 ) *"),
        ("1. e4 (± {only words}) $300 *", "1. e4 { ± only words $300 } *"),
        ("[Event \"a\"] (1. d4 d5!) 1. e4 *", "{ 1. d4 d5! } 1. e4 *"),
        ("1. e4 (as in 1972) (or 2 others) *", "1. e4 { as in 1972 or 2 others } *"),
        ("1. e4 (1. d4 Xf6 2. c4 e6) *", "1. e4 ( 1. d4 { Xf6 2. c4 e6 } ) *"),
        ("{a}\n; b\n\n[Event \"a\"]\n{c}\n[Site \"b\"]\n1. e4 *", "{ a b c } 1. e4 *"),
        ("1. e4 1-0 +- (40)", "1. e4 $18 { (40) } 1-0"),
        ("1. e4 1-0 on time\n{a}\n\n; b\n\n{c}\n", "1. e4 { on time a b c } 1-0"),
        ("1. e4 *\n\n{a}\n\n[Event \"b\"]\n1. d4 *", "1. e4 { a } * 1. d4 *"),
        ("1. e4 *\n\n{a}\n[Event \"b\"]\n1. d4 *", "1. e4 * { a } 1. d4 *"),
        ("1. e4 1-0\nBlack missed Nf6.\n---", "1. e4 { Black missed Nf6. } 1-0"),
        ("1. e4 1-0\n\nA fine game.\n\n1. d4 *", "1. e4 1-0 { A fine game. } 1. d4 *"),
        ("1. e4 *\n\nEnd\n\nNext\n\n[Event \"b\"] *", "1. e4 { End Next } * *"),
        ("1. e4\n\nGame two\n[Event \"b\"] 1. d4 *", "1. e4 * { Game two } 1. d4 *"),
        ("1. e4 e5 2. {a} $1 Nf3 {b} *", "1. e4 e5 2. Nf3 $1 { a b } *"),
        ("1. {a} e4 (1. {b} d4) *", "{ a } 1. e4 ({ b } 1. d4 ) *"),
        ("1. e4 (1. d4) {a} (1. c4) {b} *", "1. e4 { b } ( 1. d4 ) ({ a } 1. c4 ) *"),
        ("1. e4 e5 15 2. Nf3 1972 *", "1. e4 e5 { 15 } 2. Nf3 { 1972 } *"),
        ("1. e4?!? e5 !!!! *", "1. e4 $6 { ?!? } 1... e5 $3 { !!!! } *"),
    ] {
        assert_eq!(movetext(file), expected);
    }
}

#[test]
fn paragraphs_stay_and_no_line_is_too_long_or_looks_like_a_tag() {
    assert!(exported("1. e4 {a\nb\n \n\nc} *").ends_with("{ a b\n\nc } *\n\n"));
    for word in ["word ", "слово ", "[Event \"x\"] ", "% ", "[%clk 0:05:00] "] {
        let comment = word.repeat(40);
        let text = exported(&format!("1. e4 {{{comment}\n\n{comment}}} e5 *"));
        let is_plain = |line: &str| line.chars().count() < 80 && !line.starts_with(['[', '%']);
        assert!(text.lines().skip(7).all(is_plain), "{text}");
        assert_eq!(records(text)[0].main_line[1].notes.comment.matches(word.trim()).count(), 80);
    }
}

#[test]
fn the_seven_tags_come_first_and_no_other_is_lost() {
    assert_eq!(
        tags(
            "[Annotator \"A\"][Annotator \"B\"][eco \"A00\"][white \"W\"][Date \"2020-1-31\"][Site \"\"] e4"
        ),
        "[Event \"?\"][Site \"?\"][Date \"2020.01.31\"][Round \"?\"][White \"W\"][Black \"?\"]\
         [Result \"*\"][Annotator \"A\"][Annotator \"B\"][ECO \"A00\"]"
    );
    for (file, expected) in [
        ("[Date \"1895\"] *", "[Date \"1895.??.??\"]"),
        ("[Date \"01/02/2024\"] *", "[Date \"01/02/2024\"]"),
        ("[Result \"½–½\"] *", "[Result \"1/2-1/2\"]"),
        ("[Result \"1-0\"] 0-1", "[Result \"0-1\"][OriginalResult \"1-0\"]"),
        ("[Result \"0-0\"] 0-0", "[Result \"*\"][OriginalResult \"0-0\"]"),
        ("[Variant \"Odds\"] *", "[Variant \"Standard\"][OriginalVariant \"Odds\"]"),
    ] {
        assert!(tags(file).contains(expected), "{}", tags(file));
    }
}

#[test]
fn bytes_that_are_not_of_the_encoding_fail_their_game_alone() {
    let file = [clean().as_bytes(), b"\n1. e4 {a\ncaf\xe9} *\n\n", clean().as_bytes()].concat();
    let read = read_all(Games::new(&file[..], UTF_8)).unwrap();
    let [Ok(_), Err(message), Ok(_)] = &read[..] else { panic!("{read:?}") };
    assert!(message.contains("line 9 has bytes that are not UTF-8"), "{message}");
}

#[test]
fn a_result_in_another_spelling_is_no_note() {
    for draw in ["0,5-0,5", "0,5 : 0,5", "0.5 – 0.5"] {
        assert_eq!(movetext(&format!("1. e4 e5 {draw}")), "1. e4 e5 1/2-1/2");
    }
    for (forfeit, result) in [("+/-", "1-0"), ("-/+", "0-1"), ("+:-", "1-0"), ("-/-", "*")] {
        let game = |moves| format!("[Result \"{forfeit}\"]\n\n{moves}{forfeit}");
        assert_eq!(movetext(&game("1. e4 e5 ")), format!("1. e4 e5 {result}"));
        assert_eq!(movetext(&game("")), result);
        assert!(tags(&game("")).contains(&format!("[OriginalResult \"{forfeit}\"]")));
    }
    assert_eq!(movetext("[Result \"+/-\"] 1. e4 +/- e5 +/-"), "1. e4 $16 1... e5 1-0");
}

#[test]
fn a_list_keeps_its_lines_and_wrapping_makes_none() {
    let list = "A list:\n- one\n- two\n\na) three\nb) four";
    assert!(exported(&format!("1. e4 {{{list}}} *")).ends_with(&format!("{{ {list} }} *\n\n")));
    let dashes = "a - b) ".repeat(50);
    let text = exported(&format!("1. e4 {{{dashes}}} *"));
    assert_eq!(records(text)[0].main_line[1].notes.comment, dashes.trim());
}

#[test]
fn a_repeated_tag_stays_in_its_game() {
    let roster = ["Event", "Site", "Date", "Round", "White", "Black"];
    let tag = |name: &&str, value| format!("[{name} \"{value}\"]\n");
    let first: String = roster.iter().map(|name| tag(name, "a")).collect();
    let doubled: String = roster.iter().map(|name| tag(name, "a") + &tag(name, "x")).collect();
    let mut headers = vec![(doubled, roster.len())];
    for names in [&["Event"][..], &["White"], &["Black"], &["White", "Black"], &["Event", "Site"]] {
        let again: String = names.iter().map(|name| tag(name, "x")).collect();
        headers.push((format!("{first}[Annotator \"c\"]\n{again}"), names.len()));
    }
    for (header, repeats) in headers {
        let file = format!("{header}1. e4 1-0");
        assert_eq!(movetext(&file), "1. e4 1-0", "{header}");
        let count = |value| tags(&file).matches(value).count();
        assert_eq!([count("\"a\""), count("\"x\"")], [roster.len(), repeats], "{header}");
    }
}
