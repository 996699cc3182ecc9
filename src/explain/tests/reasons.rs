use super::*;
use crate::explain::{
    analyser::Effort, lines::motifs::Motif, prober::Prober, verdict::Comparison, writer::Subject,
};

fn mark(start: &str, mv: &str) -> Option<(Verdict, Commentary)> {
    review(start, mv, 30_000).judgements[0]
        .fault()
        .map(|(verdict, commentary)| (verdict, commentary.clone()))
}

#[test]
fn a_missed_win_by_a_pin_counts_as_going_wrong_in_pins() {
    let (_, commentary) = mark("r3k2r/pp1n2p1/7p/1B2n3/8/5N2/PPP2PPP/R4RK1 w", "Nh4").unwrap();
    assert_eq!(commentary.failing.map(|theme| theme.name()), Some("pin"), "{}", commentary.reason);
}

#[test]
fn a_reason_says_what_the_move_allows_or_misses() {
    for (fen, mv, reason) in [
        (
            "r3k1nr/ppp4p/6p1/q3pp1Q/3n4/3P3P/PPPN1PP1/R3KB1R w KQkq",
            "Qg5",
            "Nxc2+ forks king and rook",
        ),
        ("r3k2r/pp1n2pp/8/1B2n3/8/5N2/PPP2PPP/R4RK1 b", "h6", ", as the knight on d7 is pinned"),
        ("2r2rk1/1b3pp1/p2pqn1p/1pp1P3/4P2B/1PNP4/1PPQ2PP/R4RK1 b", "Qxe5", "Bxf6"),
        (
            "2k4r/ppprqppp/5n2/4b3/4P3/7P/PPPB1PP1/RN1QR1K1 w",
            "Bg5",
            "opens the line to the queen on d1",
        ),
        ("6k1/5ppp/8/8/8/8/Q4PPP/1R4K1 w", "h3", "It misses a mate in one"),
        (
            "7k/8/5K2/8/8/8/6Q1/8 w",
            "Qg6",
            "It lets Black draw by stalemate. It misses a mate in one: Qg7#.",
        ),
        ("7k/8/8/8/8/8/6Q1/K7 w", "Qg6", "It lets Black draw by stalemate."),
    ] {
        let said = mark(fen, mv).map(|(_, commentary)| commentary.reason).unwrap_or_default();
        assert!(said.contains(reason), "{mv}: {said}");
    }
}

/// The reason for the first move of `played`, with the lines and their scores given.
fn reason(start: &str, (played, score): (&str, i32), (best, best_score): (&str, i32)) -> String {
    let (best, played) = (line(start, best, best_score), line(start, played, score));
    let comparison = Comparison { best: &best, played };
    with_analyser(5000, |analyser| {
        let say = |prober: &Prober| Commentary::of(&comparison, prober, Subject::It);
        analyser.with(Effort::Look, say).unwrap().reason
    })
}

#[test]
fn a_reason_names_the_move_that_the_answer_sets_up() {
    let start = "r2qkb1r/pp2pppp/2n2n2/1B1p4/3P2b1/2N2N1P/PPP2PP1/R1BQK2R b KQkq";
    let said = reason(start, ("Bh5 g4 Bg6 Ne5 Rc8", -110), ("Bxf3 Qxf3 e6 O-O", 0));
    assert!(said.contains("and then Ne5 attacks the pinned knight on c6"), "{said}");
}

#[test]
fn a_reason_says_why_a_piece_cannot_be_taken() {
    let start = "2kr3r/pp2nqpp/1np1bp2/3p4/3P2P1/2NB1NPP/PPPQ4/R3R1K1 b";
    let said = reason(start, ("Ng6 Rxe6 Nc4 Qe2 Qc7", -350), ("Rhe8 Qf2", 0));
    assert!(said.contains("as Qxe6 is met by Bf5, which pins the queen on e6"), "{said}");
}

#[test]
fn a_quiet_mistake_is_set_against_the_better_move() {
    for (start, played, best, words) in [
        (
            "r4rk1/p3bppp/b1p1pn2/2P5/1P6/2N1P3/P3NPPP/R1B1R1K1 b",
            ("Rfd8 Nd4 Rdc8", -100),
            ("Bxe2 Rxe2 a5", 0),
            "Better is Bxe2, which prevents Nd4.",
        ),
        (
            "r1bqkbnr/pp2pppp/2n5/2pp4/2PP4/4P3/PP3PPP/RNBQKBNR w KQkq",
            ("dxc5 e6 cxd5 exd5", 25),
            ("cxd5 Qxd5 Nc3 Qd8", 150),
            "and then Nc3 attacks the queen on d5",
        ),
        (
            "8/8/8/2k2B2/1ppr2P1/8/4b3/2K3R1 b",
            ("Bd3 Bxd3 Rxd3 g5", 0),
            ("c3 Kc2", 250),
            "lets pieces be traded into a level ending",
        ),
        (
            "r1b1k2r/4bppp/pqn1p2n/1pppP3/3P1P2/N1PBBN2/PP4PP/R2Q1RK1 b kq",
            ("Nf5 Bxf5 exf5", -100),
            ("Ng4 Qd2", 15),
            "leaves Black with doubled f-pawns after Bxf5",
        ),
        (
            "rn1qkb1r/pp3pp1/2p1pnp1/8/3P4/6N1/PPP2PPP/R1BQKB1R w KQkq",
            ("Bd3 Qxd4 Qe2 Nbd7", -120),
            ("c3 Nbd7", 0),
            "cuts the queen off from d4",
        ),
        (
            "1r2r1k1/1p3pbp/p5p1/P2Q4/1qP1p3/1P2P3/5PPP/RR4K1 w",
            ("h3 Rbd8 Qg5 Bxa1 Rxa1 Qe7", -640),
            ("Ra4 Qe7 c5 Rbd8", -370),
            "ignores the attack on the rook on a1",
        ),
        (
            "r6r/p3nkp1/3p1npp/qp1p2P1/3P3P/2PB1P2/PPQN4/1K1R3R b",
            ("hxg5 hxg5 Rxh1 Rxh1 Nd7", -410),
            ("Nh5 f4", -210),
            "opens the h-file against its own king",
        ),
        (
            "r1bq1rk1/pp3pbp/2n2np1/2ppp3/8/PP1PP1PP/1BP2PB1/RN1QK1NR w KQ",
            ("e4 dxe4 dxe4 Qxd1+ Kxd1 Rd8+ Nd2", -170),
            ("Nd2 Qe7 Ne2", -50),
            "loses the right to castle after Qxd1+",
        ),
        (
            "r1bq1rk1/pp1n1pbp/2n3p1/4p3/2PpP3/PP1Q2PP/1BP2PB1/RN2K1NR w KQ",
            ("Nd2 Nc5 Qf1 d3", -190),
            ("Qd1 Nc5 Nd2 f5", -70),
            "Better is Qd1, and only then Nd2.",
        ),
    ] {
        let said = reason(start, played, best);
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn what_the_lines_do_not_bear_out_is_not_said() {
    for (start, played, best, false_claim) in [
        (
            "r2q1rk1/ppbn1pp1/2p1pnbp/8/1PBPpB2/P1N3N1/2PQ1PPP/3RR1K1 b",
            ("Nb6 Bxc7 Qxc7 Bb3 e3 fxe3 a5", 50),
            ("Bxf4 Qxf4 Nd5 Qd2", 180),
            "costs",
        ),
        (
            "1r4k1/5qb1/3r1p1p/2pPp3/p1P2PQB/6R1/6P1/4R1K1 b",
            ("Ra8 fxe5 fxe5 Rxe5 h5 Qe4 a3 Re7 a2 Rxf7 a1=Q+ Kh2", -290),
            ("f5 Qd1", 120),
            "2 pawns",
        ),
        (
            "2r4k/1p2q1pp/p2p4/2nQpr2/8/P1P4P/1P3RPN/R5K1 b",
            ("Rcf8 Rxf5 Rxf5 Rd1 Rf6", 0),
            ("Rxf2 Kxf2 Na4", 130),
            "does not meet",
        ),
        (
            "5r1k/1p2q1pp/p2p4/2nQpr2/8/P1P4P/1P3RPN/R5K1 w",
            ("Ng4 Rxf2 Nxf2 e4", -130),
            ("Rxf5 Rxf5 Rd1", 0),
            "less active",
        ),
        (
            "r2qkb1r/ppp2ppp/2n1pn2/3pNb2/3P1BP1/4P3/PPP2P1P/RN1QKB1R b KQkq",
            ("Be4 f3 Bg6", -140),
            ("Nxe5 gxf5 Nc6 fxe6 fxe6", -30),
            "trades knights",
        ),
        (
            "2r4k/1p2q1pp/p2p4/2nQpr2/8/P1P2N1P/1P3RP1/R5K1 w",
            ("Nh2 Rxf2 Kxf2 Na4", -170),
            ("Raf1 b5", -70),
            "prevents Rxf2",
        ),
    ] {
        let said = reason(start, played, best);
        assert!(!said.contains(false_claim), "{said}");
    }
}

#[test]
fn a_piece_is_called_undefended_only_if_it_is_what_is_won() {
    let start = "3r1rk1/p1p1qpbp/6p1/1p2p3/1PN1n1b1/P2P1N2/2P1B1PP/R3QRK1 w";
    let said = reason(start, ("Ne3 Bxf3 Bxf3 Ng5", -200), ("dxe4 bxc4 Bxc4 a5", -30));
    assert!(said.contains("wins a pawn") && !said.contains("undefended"), "{said}");
}

#[test]
fn a_gain_includes_the_piece_that_falls_after_the_last_recapture() {
    let start = "qr2r1k1/5ppp/2bb1n2/8/6P1/2NBBP1P/PP3PQ1/1R3RK1 w";
    let played = ("a3 Bxf3 Be4 Bxg2 Bxa8 Bxf1 Kxf1 Rxa8 Kg2 h6", -600);
    let said = reason(start, played, ("Be2 h6", -100));
    assert!(said.contains("wins a rook and a pawn."), "{said}");
}

#[test]
fn a_recapture_that_is_written_like_the_move_names_its_side() {
    let start = "2R5/5pk1/p4bpp/8/1P2B3/P3P3/4bPPP/q1Q3K1 b";
    let said = reason(start, ("Qxa3 Qxa3 Bb5", -1400), ("Qe5 Bc6", -600));
    assert!(said.starts_with("White's Qxa3 wins a queen"), "{said}");
}

#[test]
fn a_tactic_that_the_loser_steers_clear_of_is_a_motif() {
    let (_, commentary) = mark("2r3k1/q4pp1/4pb1p/3p4/3P4/1PPQ3P/3N1PP1/1R4K1 w", "f4").unwrap();
    assert!(commentary.motifs.contains(&Motif::Fork), "{}", commentary.reason);
}

#[test]
fn nothing_is_said_twice() {
    for (start, played, best, words) in [
        (
            "3qr1k1/p2n2b1/1pp5/1n1p2PQ/3P1P2/1P4P1/PB4B1/2R3K1 w",
            ("g6 Nf6 Qg5 Re2 Rxc6 Rxb2 Kh2 Qd7", -350),
            ("Rxc6 Re1+ Kh2", 0),
            "attacks the queen",
        ),
        (
            "3r1n2/pbp1kpp1/1p2p2p/4P3/1P3PPP/2P1R3/P1B5/R5K1 w",
            ("g5 Rd2 Be4 Bxe4 Rxe4 Ng6", 60),
            ("Be4 Bxe4 Rxe4", 200),
            "seventh rank",
        ),
        (
            "r6r/pp2nkp1/2p2n1p/5P2/5P2/2NB4/PPP4P/2KR3R w",
            ("Ne4 Nxe4 Bxe4 Rad8 Rhg1 Rhe8 b3", 150),
            ("Bc4+ Kf8 Be6", 300),
            "bishop",
        ),
        (
            "4r3/p7/8/2k3N1/2p4P/3p4/PQ3P1K/8 w",
            ("Qe5+ Rxe5 Nf3", -700),
            ("Qa3+ Kb5 Nf3", 450),
            "a queen",
        ),
    ] {
        let said = reason(start, played, best);
        assert_eq!(said.matches(words).count(), 1, "{said}");
    }
}

#[test]
fn the_capture_of_a_checker_is_told_once() {
    let start = "4r2k/p4r1p/2pp1Q2/2p5/3b1P2/3P2R1/PqPB2PP/4RK2 b";
    let said = review(start, "Bxf6", 20_000).judgements.remove(0).commentary.unwrap().reason;
    assert_eq!(said.matches("takes the queen").count(), 1, "{said}");
}

#[test]
fn sound_moves_are_not_marked() {
    for (fen, mv) in [
        ("startpos", "d4"),
        ("e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6"),
        ("6k1/5ppp/8/8/8/8/Q4PPP/1R4K1 w", "Qa8"),
    ] {
        assert!(mark(fen, mv).is_none(), "{mv}");
    }
}

#[test]
fn a_quiet_mistake_is_explained_by_what_it_does() {
    let (_, commentary) = mark("e4 e5 Nf3 Nc6", "Ke2").unwrap();
    assert!(commentary.reason.contains("gives up castling"), "{}", commentary.reason);
    assert!(commentary.motifs.is_empty() && !commentary.refutation.is_empty());
}

#[test]
fn what_is_not_won_is_not_called_so() {
    for (start, mv, false_claim) in [
        ("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "dxc6", "wins"),
        ("e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3", "Qxf3", "wins"),
        ("r1bqkbnr/1ppp1ppp/p1B5/4p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq", "dxc6", "wins"),
        ("e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5", "Nxd5", "Nxd5 wins"),
        ("r4rk1/pp3ppp/2p1pn2/8/8/2P1PN2/PP3PPP/R4RK1 w", "Rfd1", "repetition"),
        ("e4 c5 d4", "d6", "wins a pawn"),
        ("5k2/p5b1/1ppr1qP1/8/P4p2/5Q2/1PP5/1K3R2 b", "Rd1+", "Qxd1 wins"),
        ("r1q2r2/pppb1pk1/3p3p/4p1p1/4PnB1/2PP3P/PP1NQPP1/R4RK1 w", "Bxd7", "for a bishop"),
        ("r2q4/pp3p2/4pnkp/3pQ1p1/P7/2P2PBP/1P4PK/3R4 b", "Nh5", "repetition"),
        ("rnbq1rk1/bpp3pp/p2p1n2/4pp2/1PPP4/2N1P1P1/P3NPBP/R1BQ1RK1 b", "Be6", "isolated a-pawn"),
    ] {
        let said = review(start, mv, 20_000).judgements.remove(0).commentary.unwrap().reason;
        assert!(!said.contains(false_claim), "{mv}: {said}");
    }
}
