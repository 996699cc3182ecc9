use super::*;

fn mark(start: &str, mv: &str) -> Option<(Verdict, Commentary)> {
    review(start, mv, 30_000).judgements[0]
        .fault()
        .map(|(verdict, commentary)| (verdict, commentary.clone()))
}

#[test]
fn a_reason_says_what_the_move_allows_or_misses() {
    for (fen, mv, reason) in [
        (
            "r3k1nr/ppp4p/6p1/q3pp1Q/3n4/3P3P/PPPN1PP1/R3KB1R w KQkq",
            "Qg5",
            "Nxc2+ forks king and rook",
        ),
        (
            "r3r1k1/pbpnqpb1/1p1p1n1p/4pP2/4P3/2NP2RN/PPPQB1PP/R5K1 b",
            "Nf8",
            ", as the bishop on g7 is pinned",
        ),
        ("2r2rk1/1b3pp1/p2pqn1p/1pp1P3/4P2B/1PNP4/1PPQ2PP/R4RK1 b", "Qxe5", "Bxf6"),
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
