use shakmaty::Color::{Black, White};

use crate::{explain::facts::Assessment, fitness::Fitness, position::Game};

fn assess(text: &str) -> Assessment {
    Assessment::of(&Fitness::default(), Game::read(text, None).unwrap().position())
}

#[test]
fn the_difference_that_a_coach_would_name_is_among_the_first_three() {
    for (position, sentence) in [
        (
            "e4 c6 d4 d5 exd5 cxd5 c4 Nf6 Nc3 e6 Nf3 Be7 cxd5 Nxd5 Bd3 Nc6 O-O O-O",
            "White's pawn on d4 is isolated.",
        ),
        (
            "e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 Nf6 Nc3 e5 Ndb5 d6 Nd5 Rb8",
            "White's knight on d5 stands on an outpost.",
        ),
        ("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6", "Black has the bishop pair."),
        ("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6", "Black's pawns on c6 and c7 are doubled."),
        ("e4 e5 d4 exd4 c3 dxc3 Bc4 cxb2 Bxb2", "Black is 2 pawns up."),
        ("e4 e5 d4 exd4 c3 dxc3 Bc4 cxb2 Bxb2", "White leads in development."),
        ("r5k1/pR3ppp/8/8/8/8/P4PPP/6K1 w", "White's rook on b7 is on the seventh rank."),
        ("8/p4pk1/6p1/3P4/8/6P1/5PK1/8 w", "White's pawn on d5 is passed."),
    ] {
        let said: Vec<_> =
            assess(position).differences.into_iter().map(|found| found.text).take(3).collect();
        assert!(said.iter().any(|text| text == sentence), "{position}: {said:?}");
    }
}

#[test]
fn a_pawn_that_a_tactic_protects_does_not_hang() {
    let hanging = |fen| {
        let found = assess(fen).differences.into_iter().filter(|one| one.name == "hanging");
        Vec::from_iter(found.flat_map(|one| one.squares))
    };
    // Nxd4 Nxd4 Qxd4 loses the queen to Bxh7+, unless the king is on h8.
    assert_eq!(hanging("r1bq1rk1/p3bppp/1pn1p3/8/3P4/P1NB1N2/1P3PPP/R1BQR1K1 w"), []);
    assert_eq!(
        hanging("r1bq1r1k/p3bppp/1pn1p3/8/3P4/P1NB1N2/1P3PPP/R1BQR1K1 w"),
        [shakmaty::Square::D4]
    );
}

#[test]
fn what_both_sides_have_cancels() {
    for position in
        ["startpos", "e4 e6 d4 d5 exd5 exd5 Nf3 Nf6 Bd3 Bd6 O-O O-O Re1 Re8 h3 h6 Be3 Be6"]
    {
        assert!(assess(position).differences.is_empty(), "{:?}", assess(position).differences);
    }
}

#[test]
fn far_more_squares_are_more_activity_and_a_piece_at_home_is_the_worst() {
    let opening = assess("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq");
    assert!(opening.differences.iter().any(|one| one.name == "activity" && one.side == White));
    let isolani = assess("r1bq1rk1/pp3ppp/2n2n2/3p4/3N4/2N1P1P1/PP3PBP/R2Q1RK1 w");
    assert!(isolani.worst_pieces.iter().any(|piece| piece.text.contains("bishop on c8")));
}

#[test]
fn the_worst_piece_has_a_reason_and_a_way_out() {
    let french = assess("4k3/pp1b1ppp/4p3/3pP3/3P4/3N4/PP3PPP/4K3 b");
    let [worst] = &french.worst_pieces[..] else { panic!("{:?}", french.worst_pieces) };
    assert!(
        worst.side == Black && worst.text.contains("d7, which is hemmed in by its own pawns"),
        "{worst:?}"
    );

    let cornered = assess("4k3/ppb2ppp/8/8/8/8/PP3PPP/N3K3 w");
    let worst = cornered.worst_pieces.iter().find(|piece| piece.side == White).unwrap();
    assert!(worst.text.contains("a1, which is on the rim") && !worst.route.is_empty(), "{worst:?}");
}
