//! Quiet moves whose point comes later, model-labelled.

use super::*;

#[test]
fn the_move_that_a_quiet_move_makes_possible_is_told() {
    #[rustfmt::skip]
    let cases = [
        ("r1bq1rk1/p3bppp/1pn1pn2/8/3P4/P1NB1N2/1P3PPP/R1BQR1K1 w", "Bc2 Bb7 Qd3", "Own Prepares d3"),
        ("r2qr1k1/1bpnbppp/p2p1n2/1p2p3/3PP3/2P2N1P/PPBN1PP1/R1BQR1K1 w", "Nf1 Bf8 Ng3", "Own HeadsFor g3"),
        ("r1b2rk1/p1q1bppp/1pn1pn2/2ppN3/3P1P2/2PBP3/PP1N2PP/R1BQ1RK1 w", "Rf3 Bb7 Rh3", "Own HeadsFor h3"),
        ("r1bq1rk1/ppp1npbp/3p1np1/3Pp3/2P1P3/2N5/PP2BPPP/R1BQNRK1 b", "Nd7 Nd3 f5", "Own Prepares f5"),
        ("r1bqrnk1/1p2bp1p/p1p2np1/3p2B1/1P1P4/2NBPN2/P1Q2PPP/1R3RK1 w", "a4 Ne6 Bh4 Ng7 b5", "Own Prepares b5"),
        ("1r3k2/p1rqn1p1/Ppn1p2p/1B1pPp2/1P1P1P2/2R1QN2/2R3PP/6K1 w", "Qc1 Rbc8", "Own AttacksPinned c6"),
        ("6k1/pp3ppp/2n5/8/8/2N5/PP3PPP/6K1 b", "Kf8 Kf1", "Own CentralisesKing f8"),
        ("5k2/p1p4R/1pr5/3p1pP1/P2P1P2/2P2K2/8/8 w", "Kg3 Rxc3+ Kh4 Rf3 g6 Rxf4+ Kg5 Re4 Kf6", "Own Marches f6"),
    ];
    let claims = |start, moves| given(start, (moves, 0), (moves, 0));
    assert_told(
        cases.into_iter().map(|(start, moves, point)| (start, claims(start, moves), point)),
    );
}

#[test]
fn a_plan_is_a_legal_line_of_free_moves_and_a_sharp_position_has_none() {
    let plan = |text| {
        let game = Game::read(text, None).unwrap();
        with_analyser(5000, |analyser| {
            analyser.advise(&game, None).plan().map(|(_, line)| line.to_vec())
        })
    };
    let line = plan("6k1/pp3ppp/4p3/8/8/4P3/PP3PPP/6K1 w").unwrap();
    assert!(
        line.len() >= 3
            && line.iter().enumerate().all(|(ply, one)| one.mv.is_some() == (ply % 2 == 0))
    );
    assert_eq!(plan("e4 e5 Nf3 Qh4"), None);
}
