//! Well-known moves with their points, model-labelled.

use super::*;

#[rustfmt::skip]
const GOOD: &[(&str, &str, &str)] = &[
    ("e4 e5 Bc4 Nc6", "Qh5", "Own Threatens f7"),
    ("e4 d5 exd5 Qxd5", "Nc3", "Own Attacks d5"),
    ("e4 e5 Bc4 Nc6 Qh5", "g6", "Own StopsMate f7"),
    ("e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Bc5 Nxc6 Qf6", "Qd2", "Own StopsMate f2"),
    ("e4 e5 Nf3", "Nc6", "Own Defends e5"),
    ("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O", "h3", "Own Prevents g4"),
    ("d4 d5 c4 e6 cxd5", "exd5", "Own TakesBack d5"),
    ("e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5", "Nxf7", "Own Sacrifices f7"),
    ("e4 d6 d4 e5 dxe5 dxe5", "Qxd8+", "Own Trades d8"),
    ("e4 e6 d4 d5 e5 b6 c3 Qd7 Nf3", "Ba6", "Own OffersTrade f1"),
    ("d4 d5 Nf3 Nf6 Bf4 e6 e3 Nh5 Bg3", "Nxg3", "Own Removes BishopPair"),
    ("d4 d5", "Nf3", "Own Develops f3"),
    ("Nf3 Nf6 g3 g6 Bg2 Bg7", "O-O", "Own Castles g1"),
    ("e4 g6", "d4", "Own TakesCentre d4"),
    ("e4 e5 Nf3 Nc6 Bc4 Bc5", "c3", "Own Prepares d4"),
    ("e4 c6 d4 d5", "e5", "Own GainsSpace e5"),
    ("d4 Nf6 c4 e6 Nc3", "Bb4", "Own Gives Pinned c3"),
    ("d4 d5 c4 e6 Nc3 Nf6 Nf3 Bb4 Bg5 h6 Bh4 g5 Bg3", "Ne4", "Own AttacksPinned c3"),
    ("rnbqkbnr/pp3ppp/2p5/8/3NP3/8/PPP3PP/RNBQKB1R b KQkq", "Qh4+", "Own ChecksAndAttacks e4"),
    ("d4 d5 c4 e6 Nc3 Nf6 Bg5", "Be7", "Own Sheds Pinned f6"),
    ("r4rk1/pp2bppp/4p3/3p4/3P4/4P3/PP2BPPP/R4RK1 w", "Rfc1", "Own Gets File c1"),
    ("r5k1/pp3pp1/4p2p/3p4/3P4/4P2P/PP3PP1/2R3K1 w", "Rc7", "Own Gets SeventhRank c7"),
    ("r4rk1/pp2bppp/3p4/4p3/4P3/2N5/PPP2PPP/R4RK1 w", "Nd5", "Own Gets Outpost d5"),
    ("r4rk1/pp2bppp/8/3p4/8/4PN2/PP3PPP/R4RK1 w", "Nd4", "Own Gets Blockade d5"),
    ("d4 d5 c4 e6 Nc3", "c5", "Own StrikesAt d4"),
    ("e4 d6 d4 Nf6 Nc3 g6 Be3 Bg7 Qd2 O-O O-O-O c6 f3", "b5", "Own StormsKing b5"),
    ("3r2k1/5pp1/7p/1P6/8/6P1/5PK1/2R5 w", "Rb1", "Own Gets BehindPasser b5"),
    ("d4 Nf6 c4 e6 Nc3 Bb4 a3", "Bxc3+", "Own Gives WeakPawn c"),
    ("3r2k1/pp3ppp/8/8/8/8/PP3PPP/2R3K1 w", "h3", "Own Sheds NoEscapeSquare g1"),
    ("8/4k3/8/8/4K3/4P3/8/8 b", "Ke6", "Own TakesOpposition e6"),
    ("e4 e5", "f4", "Own Gambit f4"),
    ("e4 e5 Nf3 Nc6", "Bb5", "Own Opening b5"),
];

/// The move with its answer, the better move, and the fault.
#[rustfmt::skip]
const BAD: &[(&str, &str, &str, &str)] = &[
    ("e4 e5", "Qg4 d6", "Nf3", "Own BringsQueenOutEarly g4"),
    ("e4 e5 Nf3 Nc6 Bc4 Bc5", "Kf1 d6", "c3", "Own Sheds CastlingRight e1"),
    ("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 d3 d6 h3 O-O", "g4 h5", "c3", "Own WeakensCover g4"),
    ("d4 d5", "Nh3 Nf6", "c4", "Own Gets KnightOnTheRim h3"),
    ("d4 d5", "Be3 Nf6", "c4", "Own Gets BlockedPawn e3"),
    ("e4 c5 Nf3 e6 Nc3 Nc6 Bc4", "e5 Nd5", "Nf6", "Own Gets Hole d5"),
];

#[test]
fn each_kind_of_purpose_is_told() {
    assert_told(GOOD.iter().map(|&(start, mv, point)| (start, purposes(start, mv), point)));
}

#[test]
fn each_kind_of_fault_is_told() {
    let claims = |start, played, best| given(start, (played, -90), (best, 30));
    assert_told(
        BAD.iter().map(|&(start, played, best, point)| (start, claims(start, played, best), point)),
    );
}

#[test]
fn a_named_gambit_is_marked_only_if_it_costs_a_pawn() {
    let verdict = |mv, score| {
        let (best, played) = (line("e4 e5", "Nf3", 30), line("e4 e5", mv, score));
        Comparison { best: &best, played }.verdict()
    };
    assert_eq!(verdict("f4", -60), None);
    assert_eq!([verdict("f4", -75), verdict("f3", -60)], [Some(Verdict::Inaccuracy); 2]);
}

#[test]
fn a_rook_that_cannot_be_taken_has_an_answer_to_each_capture() {
    // Steinitz against von Bardeleben, Hastings 1895.
    let start = "r1r1k3/pp1qn2p/5pp1/3p2N1/6Q1/8/PP3PPP/2R1R1K1 w";
    let claims = given(start, ("Rxe7+ Kf8 Rf7+ Kg8 Rg7+", 400), ("Rxe7+ Kf8 Rf7+ Kg8 Rg7+", 400));
    let Some(Point::Offers(_, retorts)) =
        claims.iter().map(|one| &one.point).find(|point| matches!(point, Point::Offers(..)))
    else {
        panic!("{:?}", labels(&claims))
    };
    let captures = Vec::from_iter(retorts.iter().map(|one| one.moves[0].san.to_string()));
    assert_eq!(
        (captures, retorts[0].moves[1].san.to_string()),
        (vec!["Qxe7".into(), "Kxe7".into()], "Rxc8+".into())
    );
    let later = "r1r3k1/pp1q1R1p/5pp1/3p2N1/6Q1/8/PP3PPP/2R3K1 w";
    assert_told(
        [(
            later,
            given(later, ("Rg7+ Kh8 Rxh7+", 400), ("Rg7+ Kh8 Rxh7+", 400)),
            "Own KeepsChecking c1",
        )]
        .into_iter(),
    );
}
