use super::*;
use crate::explain::{analyser::Effort, prober::Prober, verdict::Comparison, writer::Subject};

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
fn a_piece_is_called_undefended_only_if_it_is_what_is_won() {
    let start = "3r1rk1/p1p1qpbp/6p1/1p2p3/1PN1n1b1/P2P1N2/2P1B1PP/R3QRK1 w";
    let said = reason(start, ("Ne3 Bxf3 Bxf3 Ng5", -200), ("dxe4 bxc4 Bxc4 a5", -30));
    assert!(said.contains("wins a pawn") && !said.contains("undefended"), "{said}");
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
