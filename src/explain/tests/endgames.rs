//! The techniques of the endgame, model-labelled, each for both colours and on both wings.

use super::*;

#[rustfmt::skip]
const TECHNIQUES: &[(&str, &str, i32, &str)] = &[
    ("8/8/8/p3pK2/3kP3/8/P7/8 w", "a4 Kc4 Kxe5", 500, "Zugzwang"),
    ("2k5/8/p1P5/P2K4/8/8/8/8 w", "Kd4 Kd8 Kc4 Kc8 Kd5", 500, "Triangulates"),
    ("7k/ppp5/8/PPP5/8/8/8/7K w", "b6 axb6 c6 bxc6 a6", 500, "BreaksThrough"),
    ("7K/8/k1P5/7p/8/8/8/8 w", "Kg7 h4 Kf6", 0, "HasTwoAims"),
    ("8/8/8/8/p6k/8/8/4K3 w", "Kd2 a3 Kc2", 0, "EntersSquare"),
    ("8/p7/P3K3/8/8/2k5/8/8 w", "Kd5 Kb4 Kc6", 500, "Shoulders"),
    ("8/8/2k3p1/2p2pP1/P1K2P2/8/8/8 w", "a5 Kb7 Kxc5", 500, "Decoys"),
    ("7K/6R1/1k6/p7/8/8/8/8 w", "Rg5 a4 Kg7", 500, "CutsOffKing"),
    ("1K6/1P2k3/8/8/8/8/r7/3R4 w", "Rd4 Ra1 Kc7 Rc1+ Kb6", 500, "BuildsBridge"),
    ("4k3/7R/8/3KP3/8/8/1r6/8 b", "Rb6 e6 Rb1", 0, "HoldsThirdRank"),
    ("4k3/7R/r3P3/3K4/8/8/8/8 b", "Ra1 Kd6 Rd1+", 0, "ChecksFromBehind"),
    ("8/8/4k3/7P/8/8/2B5/2K5 b", "Kf6 h6 Kf7", 0, "WrongBishop"),
    ("8/8/8/5K2/8/1Q6/2p5/1k6 b", "Ka1 Qc3+ Kb1", 0, "CountsOnStalemate"),
    ("8/k1P5/8/K7/8/8/8/8 w", "c8=R Kb7", 900, "AvoidsStalemate"),
];

/// A FEN's board and side, or some moves, with the files reversed.
fn other_wing(start: &str, moves: &str) -> (String, String) {
    let (board, side) = start.split_once(' ').unwrap();
    let ranks = Vec::from_iter(board.split('/').map(|rank| String::from_iter(rank.chars().rev())));
    let file =
        |c: char| if ('a'..='h').contains(&c) { char::from(b'a' + b'h' - c as u8) } else { c };
    (format!("{} {side}", ranks.join("/")), moves.chars().map(file).collect())
}

/// The same with the colours changed.
fn other_colour(start: &str, moves: &str) -> (String, String) {
    let (board, side) = start.split_once(' ').unwrap();
    let swap = |c: char| {
        if c.is_ascii_uppercase() { c.to_ascii_lowercase() } else { c.to_ascii_uppercase() }
    };
    let board = Vec::from_iter(board.rsplit('/')).join("/").chars().map(swap).collect::<String>();
    let rank = |c: char| if c.is_ascii_digit() { char::from(b'1' + b'8' - c as u8) } else { c };
    (format!("{board} {}", if side == "w" { "b" } else { "w" }), moves.chars().map(rank).collect())
}

#[test]
fn each_technique_is_named_by_its_mechanism() {
    for &(start, moves, score, point) in TECHNIQUES {
        let (label, own) = (format!("Own {point}"), (start.to_owned(), moves.to_owned()));
        for (start, moves) in [own, other_wing(start, moves), other_colour(start, moves)] {
            let claims = given(&start, (&moves, score), (&moves, score));
            assert_told([(&*start, claims, &*label)].into_iter());
        }
    }
}

#[test]
fn a_change_of_the_result_comes_first_and_the_better_technique_follows() {
    use claims::Standing::*;
    for (start, played, best, change, better) in [
        (
            "4k3/8/8/3K4/4P3/8/8/8 w",
            ("e5 Ke7", 0),
            ("Ke6 Kd8", 900),
            (Win, Draw),
            "Better TakesOpposition e6",
        ),
        (
            "8/8/8/6kp/1P6/8/6K1/8 b",
            ("h4 b5", -900),
            ("Kf6 b5", 0),
            (Draw, Loss),
            "Better EntersSquare b4",
        ),
    ] {
        let claims = given(start, played, best);
        assert_eq!(claims[0].point, Point::Turns(change.0, change.1));
        assert_told([(start, claims, better)].into_iter());
    }
}

#[test]
fn a_level_score_with_many_pieces_is_not_called_a_draw() {
    let claims = given("e4 e5 Nf3", ("Qh4 Nxh4", -900), ("Nc6 Bb5", 0));
    let mut told = labels(&claims);
    told.sort();
    assert_eq!(told, ["Own Hangs h4", "Reply Wins h4"]);
}
