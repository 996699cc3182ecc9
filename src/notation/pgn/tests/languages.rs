//! Piece letters of other languages, and in the wrong case.

use super::{export::movetext, *};

/// With a move of every piece, a promotion and a variation.
const ENGLISH: &str = "1. e4 Nf6 2. e5 d5 3. exd6 Nc6 4. dxc7 Be6 5. cxd8=Q+ Rxd8 \
    ( 5... Kxd8 6. Qh5 Bc4 ) 6. Ke2 Bc4+ 7. d3 Rxd3 8. Qxd3 Nd4+ *";

fn translated(letters: [&str; 5]) -> String {
    let letter = |c: char| "KQRBN".find(c).map_or(c.to_string(), |role| letters[role].to_owned());
    ENGLISH.chars().map(letter).collect()
}

#[test]
fn every_language_gives_the_english_game() {
    for letters in [
        ["K", "D", "T", "L", "S"],
        ["K", "D", "T", "L", "P"],
        ["R", "D", "T", "F", "C"],
        ["R", "D", "T", "A", "C"],
        ["Кр", "Ф", "Л", "С", "К"],
        ["Kp", "Ф", "Л", "C", "K"],
    ] {
        assert_eq!(movetext(&translated(letters)), ENGLISH, "{letters:?}");
    }
    let cyrillic_files = translated(["Кр", "Ф", "Л", "С", "К"]).replace('c', "с").replace('e', "е");
    assert_eq!(movetext(&cyrillic_files.replace('x', ":")), ENGLISH);
}

#[test]
fn piece_letters_may_be_small() {
    for letters in
        [["k", "q", "r", "b", "n"], ["k", "d", "t", "l", "s"], ["кр", "ф", "л", "с", "к"]]
    {
        assert_eq!(movetext(&translated(letters)), ENGLISH, "{letters:?}");
    }
    assert_eq!(moves("1. E2E4 d5 2. Exd5 c6 3. Dxc6 NF6"), ["e4 d5 exd5 c6 dxc6 Nf6"]);
    assert_eq!(moves("1. E4 B6 2. BC4 D5"), ["e4 b6 Bc4 d5"]);
}

#[test]
fn case_or_later_moves_decide_where_a_pawn_and_a_piece_could_both_take() {
    assert!(moves("1. d4 e5 2. Dd3 d5 3. e4 dxe4 4. Dxe4 Dxd4")[0].ends_with("dxe4 Qxe4 Qxd4"));
    assert!(
        moves("1. d4 e6 2. nc3 bb4 3. bd2 nf6 4. e3 bxc3 5. bxc3 a6 6. rb1 a5 7. rb2")[0]
            .contains("Bxc3 bxc3")
    );
}

#[test]
fn english_wins_only_if_the_variations_are_legal_in_it_too() {
    let position = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - -\"]";
    assert_eq!(movetext(&format!("{position} 1. Rd1 *")), "1. Rd1 *");
    assert_eq!(movetext(&format!("{position} 1. Rd1 (1. Ta2) *")), "1. Kd1 ( 1. Ra2 ) *");
    assert_eq!(movetext("1. e4 e5 (1... c5 2. Pf3) *"), "1. e4 e5 ( 1... c5 2. Nf3 ) *");
}

#[test]
fn a_variation_in_another_language_than_its_game_is_kept_as_text() {
    assert_eq!(
        movetext("1. Nf3 d5 (1... c5 2. Sc3 Sc6 3. d4 cxd4) *"),
        "1. Nf3 d5 ( 1... c5 { 2. Sc3 Sc6 3. d4 cxd4 } ) *"
    );
}

#[test]
fn a_game_with_two_readings_is_refused_by_their_names() {
    let message = failure("1. d4 e6 2. nc3 bb4 3. bd2 nf6 4. e3 bxc3 5. bxc3 *");
    let names = "one game in English and another in English with small piece letters";
    assert!(message.contains(names), "{message}");
}

#[test]
fn an_illegal_move_is_named_as_it_is_written() {
    assert!(failure("1. e4 e5 2. Sf3 Sc5 *").ends_with("move 2 of Black: Sc5 is illegal"));
    assert!(failure("1. Cf3 Sf6 *").contains("\"Sf6\" is not a move in French"));
}
