use super::*;
use crate::explain::{lines::ForcedLine, words::outcome};

#[test]
fn a_gambit_is_no_win_of_a_pawn() {
    assert!(ForcedLine::of(&line("e4", "e5 d4 exd4 Nf3 Nc6 Bc4", 60), 0).is_none());
    assert!(ForcedLine::of(&line("e4 e5 d4", "exd4 Nf3 Nc6 Bc4", 60), 0).is_some());
}

#[test]
fn each_motif_is_found_and_told() {
    for (fen, moves, motif, words) in [
        (
            "r3k3/8/8/3N4/8/8/7P/4K3 w",
            "Nc7+ Kd7 Nxa8 Kc6",
            Motif::Fork,
            "forks king and rook, and wins a rook",
        ),
        (
            "8/8/8/3k3q/8/8/8/R3K3 w",
            "Ra5+ Kd4 Rxh5",
            Motif::Skewer,
            "skewers king and queen, and wins a queen",
        ),
        (
            "4k3/8/8/4q3/8/8/5K2/R7 w",
            "Re1 Qxe1+ Kxe1",
            Motif::Pin,
            "pins the queen on e5, and wins a queen for a rook",
        ),
        (
            "3q2k1/7p/8/8/8/3B4/8/3R2K1 w",
            "Bxh7+ Kxh7 Rxd8",
            Motif::DiscoveredAttack,
            "uncovers an attack on the queen on d8, and wins a queen and a pawn for a bishop",
        ),
        (
            "4k3/8/8/3n4/8/8/8/3RK3 w",
            "Rxd5",
            Motif::HangingPiece,
            "wins a knight, as nothing guards d5",
        ),
        (
            "N1k5/8/1p6/p7/8/8/P7/4K3 b",
            "Kb7 Nxb6 Kxb6",
            Motif::TrappedPiece,
            "traps the knight on a8, and wins a knight for a pawn",
        ),
        (
            "6k1/6p1/5n2/3b4/8/8/1B6/3R2K1 w",
            "Bxf6 gxf6 Rxd5",
            Motif::CapturingDefender,
            "removes the defender of the bishop on d5, and wins a bishop",
        ),
        (
            "3qk3/5p2/8/8/2B5/8/8/3QK3 w",
            "Bxf7+ Kxf7 Qxd8",
            Motif::Deflection,
            "draws away the king that guards d8, and wins a queen and a pawn for a bishop",
        ),
        (
            "4k3/8/8/7q/4N3/8/8/4R1K1 w",
            "Nf6+ Kf7 Nxh5",
            Motif::DoubleCheck,
            "gives a double check, and wins a queen",
        ),
        (
            "6k1/8/5p2/4n1b1/8/5N2/1B6/K7 w",
            "Bxe5 fxe5 Nxg5",
            Motif::Overloading,
            "wins a bishop, as the overloaded pawn cannot guard both e5 and g5",
        ),
        (
            "6k1/3q3p/8/8/4N3/8/8/K5nR w",
            "Rxh7 Kxh7 Nf6+ Kg6 Nxd7",
            Motif::Attraction,
            "lures the king to h7, and wins a queen and a pawn for a rook, as Nf6+ forks king and queen",
        ),
        (
            "6k1/6pp/4p3/b7/8/1QN5/1P3PPP/6K1 b - - 0 1 Bxc3",
            "Qxe6+ Kf8 bxc3",
            Motif::Intermezzo,
            "is an in-between move before the recapture on c3, and wins a pawn",
        ),
        (
            "5r1r/3k4/6B1/8/4P2N/8/8/K7 w",
            "Bf5+ Kd6 Ng6 Rfg8 Nxh8 Rxh8",
            Motif::Clearance,
            "clears the way for Ng6 with gain of time, and wins a rook for a knight",
        ),
        (
            "6k1/5pp1/8/8/8/3Q4/1qn5/R4RK1 w",
            "Rfb1 Qe5 Qxc2",
            Motif::ChasingDefender,
            "drives away the queen that guards c2, and wins a knight",
        ),
        (
            "6k1/5p2/5qp1/8/2Q3R1/3B4/8/7K w",
            "Rxg6+ Qxg6 Bxg6",
            Motif::Pin,
            "forks king and queen, and wins a queen and a pawn for a rook, as the pawn on f7 is pinned",
        ),
        ("8/P7/8/8/8/8/7k/K7 w", "a8=Q", Motif::Promotion, "promotes to a queen"),
        (
            "8/8/8/P7/8/8/7k/K7 w",
            "a6 Kg3 a7 Kf4 a8=Q",
            Motif::Promotion,
            "forces promotion to a queen, with a8=Q to follow",
        ),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#", Motif::BackRankMate, "is checkmate"),
    ] {
        let forced =
            ForcedLine::of(&line(fen, moves, if moves.ends_with('#') { 31_999 } else { 500 }), 0)
                .expect(moves);
        assert!(forced.has(motif), "{moves}: {:?}", forced.tactics);
        assert_eq!(outcome(&forced), words);
    }
}

#[test]
fn a_pattern_counts_only_where_it_is_what_wins() {
    for (fen, moves, motif, counts) in [
        // The rook is given for the knight, to save the queen.
        ("6k1/5ppp/8/2b5/6n1/5R2/6PP/3Q3K b", "Nf2+ Rxf2 Bxf2 g3", Motif::Fork, true),
        // The pawn only stood in the way.
        ("6k1/2q2ppp/8/2p5/1n4Q1/8/5PPP/2R3K1 w", "Qxb4 cxb4 Rxc7 g6", Motif::Deflection, false),
        // The pinned bishop takes its pinner at no loss.
        ("6k1/5ppp/8/2b2n2/3N4/4B3/5K2/8 b", "Bxd4 Bxd4 Nxd4 Ke3", Motif::Pin, false),
    ] {
        let won = ForcedLine::of(&line(fen, moves, 300), 0).expect(moves);
        assert_eq!(won.has(motif), counts, "{moves}");
    }
}

#[test]
fn material_that_is_taken_back_is_not_won() {
    assert!(
        ForcedLine::of(&line("e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6 dxc6 Nxe5 Qd4 Nf3 Qxe4+ Qe2", 0), 0)
            .is_none()
    );
    assert!(ForcedLine::of(&line("e4 d5", "exd5", 0), 0).is_none());
}

#[test]
fn a_gain_is_counted_from_before_the_exchange() {
    let said = |start, moves| outcome(&ForcedLine::of(&line(start, moves, 0), 0).unwrap());
    assert_eq!(said("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "dxc6 O-O"), "wins back a bishop");
    assert_eq!(said("e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3", "Qxf3 Nc6"), "wins back a bishop");
    let fork = said("7k/n5bp/6p1/5q2/3B4/7P/5PPN/3Q2K1 b - - 0 1 Bxd4", "Qxd4+ Kg8 Qxa7");
    assert_eq!(fork, "forks king and knight, and wins a knight");
    assert!(said("e4 e5 Bc4 Nc6 Bxf7+", "Kxf7 d3").starts_with("wins a bishop for a pawn"));
}

#[test]
fn a_line_is_shown_to_its_last_recapture() {
    let forced = ForcedLine::of(&line("4k3/8/8/4q3/8/8/5K2/R7 w", "Re1 Qxe1+ Kxe1 Kd7", 0), 0);
    assert_eq!(numbered(&forced.unwrap().moves), "1. Re1 Qxe1+ 2. Kxe1");
}
