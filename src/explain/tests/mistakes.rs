//! What a mistake changed, and what follows from that. The cases are model-labelled.

use super::*;

type Case = (&'static str, (&'static str, i32), (&'static str, i32), &'static str);

fn assert_cases(cases: &[Case]) {
    assert_told(
        cases
            .iter()
            .map(|&(start, played, best, wanted)| (start, given(start, played, best), wanted)),
    );
}

#[test]
#[rustfmt::skip]
fn each_kind_of_cause_is_found_with_its_consequence() {
    assert_cases(&[
        ("e4 e5 Qh5 Nc6 Bc4", ("a6 Qxf7#", -31_998), ("g6 Qf3", 20), "Own IgnoresMate f7, Reply Wins f7"),
        ("e4 e5 Bc4 Nc6", ("Bxf7+ Kxf7 Nf3 d5", -250), ("Nf3 Nf6", 20), "Own GivesTooMuch f7, Reply Wins f7"),
        ("r3k1nr/ppp4p/6p1/q3pp1Q/3n4/3P3P/PPPN1PP1/R3KB1R w KQkq", ("Qg5 Nxc2+ Ke2 Nxa1", -530), ("Qd1 O-O-O", -30), "Own IgnoresThreat c2, Reply Wins c2"),
        ("1r2r1k1/1p3pbp/p5p1/P2Q4/1qP1p3/1P2P3/5PPP/RR4K1 w", ("h3 Rbd8 Qg5 Bxa1 Rxa1 Qe7", -640), ("Ra4 Qe7 c5 Rbd8", -370), "Own IgnoresAttackOn a1"),
        ("r3k2r/5ppp/q1b1p3/1p1pPn2/pR1P1P2/P1P2N2/3BQ1PP/5RK1 b kq", ("Ke7 g4 Nh6 f5", -250), ("h5 h3", -20), "Own TakesSquare e7, Reply Drives f5"),
        ("6k1/p4ppp/8/4p3/1p4n1/bN1P2P1/2r1PPNP/R5K1 w", ("e3 Nxf2 Ne1", -400), ("h3 Nf6", -200), "Own Opens f2"),
        ("2k4r/ppprqppp/5n2/4b3/4P3/7P/PPPB1PP1/RN1QR1K1 w", ("Bg5 Rxd1 Rxd1 Bxb2", -300), ("Nc3 Rhd8", 400), "Own Opens d1"),
        ("rn1qkb1r/pp3pp1/2p1pnp1/8/3P4/6N1/PPP2PPP/R1BQKB1R w KQkq", ("Bd3 Qxd4 Qe2 Nbd7", -120), ("c3 Nbd7", 20), "Own CutsOff d4"),
        ("rnbqkbnr/pp3ppp/4p3/2Pp4/8/5N2/PBPPPPPP/RN1QKB1R b KQkq", ("Bxc5 Bxg7 Nf6 Bxh8", -450), ("Nf6 e3", 30), "Own Unguards g7"),
        ("rnb1kbnr/ppp1pppp/8/8/2P1q3/8/PP1PBPPP/RNBQK1NR b KQkq", ("Bg4 f3 Qg6 fxg4 Nc6 Nc3", -300), ("Nc6 Nc3", 0), "Own WalksInto g4, Reply Wins f3"),
        ("6k1/pp2bppp/4n3/8/3B4/2PN4/PP3PPP/6K1 w", ("Nb4 Nxd4 cxd4 Bxb4", -400), ("Be3 a6", 0), "Own Overloads c3"),
        ("1r1qk2r/1pb2pp1/p1pnpnp1/P7/NP1Pp3/3Q2P1/2P2PBP/1RB1R1K1 w k", ("Bxe4 Ndxe4 Rxe4 Nxe4 Qxe4", -120), ("Qe2 Nf5", 150), "Own Miscounts e4"),
        ("r2q1rk1/ppp1bppp/2n1bB2/4p3/3pP3/P1NP1N2/1PPQBPPP/2KR3R b", ("Bxf6 Nd5", 50), ("dxc3 Qxc3 Bxf6", 400), "Own ComesTooSoon c3"),
        ("2r3k1/6pp/1p3p2/p7/3Q4/P2P1BP1/4RPKP/1qr5 w", ("Qd5+ Kh8 Qd7 Rg8", 0), ("Qd7 Rg1+ Kh3", 900), "Own Spoils h8"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_quiet_mistake_is_set_against_the_better_move() {
    assert_cases(&[
        ("r2qkb1r/pp2pppp/2n2n2/1B1p4/3P2b1/2N2N1P/PPP2PP1/R1BQK2R b KQkq", ("Bh5 g4 Bg6 Ne5 Rc8", -110), ("Bxf3 Qxf3 e6 O-O", 0), "Reply AttacksPinned c6"),
        ("2kr3r/pp2nqpp/1np1bp2/3p4/3P2P1/2NB1NPP/PPPQ4/R3R1K1 b", ("Ng6 Rxe6 Nc4 Qe2 Qc7", -350), ("Rhe8 Qf2", 0), "Reply Offers e6"),
        ("r4rk1/p3bppp/b1p1pn2/2P5/1P6/2N1P3/P3NPPP/R1B1R1K1 b", ("Rfd8 Nd4 Rdc8", -100), ("Bxe2 Rxe2 a5", 0), "Better Prevents d4"),
        ("r1bqkbnr/pp2pppp/2n5/2pp4/2PP4/4P3/PP3PPP/RNBQKBNR w KQkq", ("dxc5 e6 cxd5 exd5", 25), ("cxd5 Qxd5 Nc3 Qd8", 150), "Better Attacks d5"),
        ("8/8/8/2k2B2/1ppr2P1/8/4b3/2K3R1 b", ("Bd3 Bxd3 Rxd3 g5", 0), ("c3 Kc2", 250), "Own TradesIntoLevelEnding d3"),
        ("r1b1k2r/4bppp/pqn1p2n/1pppP3/3P1P2/N1PBBN2/PP4PP/R2Q1RK1 b kq", ("Nf5 Bxf5 exf5", -100), ("Ng4 Qd2", 15), "Reply Gives WeakPawn f5"),
        ("r6r/p3nkp1/3p1npp/qp1p2P1/3P3P/2PB1P2/PPQN4/1K1R3R b", ("hxg5 hxg5 Rxh1 Rxh1 Nd7", -410), ("Nh5 f4", -210), "Own Gets FileToKing f7"),
        ("r1bq1rk1/pp3pbp/2n2np1/2ppp3/8/PP1PP1PP/1BP2PB1/RN1QK1NR w KQ", ("e4 dxe4 dxe4 Qxd1+ Kxd1 Rd8+ Nd2", -170), ("Nd2 Qe7 Ne2", -50), "Reply Removes CastlingRight e1"),
        ("r3r1k1/pbp3bn/1p1p1qQ1/4pP2/4P3/2NP1R1N/PPP1B1PP/6K1 b", ("Re7 Qg3 Kh8", 110), ("Qxg6 fxg6", 230), "Better Trades g6"),
    ]);
}

#[test]
#[rustfmt::skip]
fn mates_and_draws_are_told_from_both_lines() {
    assert_cases(&[
        ("6k1/5ppp/8/8/8/8/Q4PPP/1R4K1 w", ("h3 h6", 1500), ("Qa8#", 31_999), "Better Wins a8"),
        ("7k/8/5K2/8/8/8/6Q1/8 w", ("Qg6", 0), ("Qg7#", 31_999), "Own Turns g6, Reply Draws g6, Better Wins g7"),
    ]);
}

/// The sources whose line is said to win something by force.
fn winners(claims: &[Claim]) -> Vec<Source> {
    claims
        .iter()
        .filter(|claim| matches!(claim.point, Point::Wins(_)))
        .map(|claim| claim.source)
        .collect()
}

#[test]
fn a_recapture_and_a_trade_win_nothing() {
    for (start, mv, wanted) in [
        ("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "dxc6", "Own TakesBack c6"),
        ("e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3", "Qxf3", "Own TakesBack f3"),
        ("r1bqkbnr/1ppp1ppp/p1B5/4p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq", "dxc6", "Own TakesBack c6"),
        (
            "r3r1k1/pp3ppp/1b6/8/3Q4/7P/PP3PP1/4RRK1 b - - 0 20 Bxd4 Rxe8+",
            "Rxe8",
            "Own TakesBack e8",
        ),
        ("r1q2r2/pppb1pk1/3p3p/4p1p1/4PnB1/2PP3P/PP1NQPP1/R4RK1 w", "Bxd7", "Own Trades d7"),
        ("e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5", "Nxd5", "Own TakesBack d5"),
    ] {
        let claims = purposes(start, mv);
        assert_eq!(winners(&claims), [], "{mv}");
        assert_told([(start, claims, wanted)].into_iter());
    }
}

#[test]
fn a_pawn_that_comes_straight_back_is_not_won() {
    let claims =
        given("e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4 Nc3 Nxc3 dxc3 Be7", ("Bd3 O-O", 20), ("Bd3 O-O", 20));
    assert_eq!(winners(&claims), []);
    assert_eq!(winners(&given("e4 e5 Nf3 Nf6", ("Nxe5 d6 Nf3", 40), ("Nxe5 d6 Nf3", 40))), []);
}

#[test]
fn a_level_line_that_shuffles_is_no_draw_by_repetition() {
    let (start, moves) =
        ("r4rk1/pp3ppp/2p1pn2/8/8/2P1PN2/PP3PPP/R4RK1 w", "Rfd1 Rfe8 Rf1 Rf8 Rfd1");
    assert_eq!(labels(&given(start, (moves, 0), (moves, 0)))[0], "Own Gets File d1");
}

#[test]
fn what_the_best_line_has_too_is_no_fault() {
    let start = "r1bq1rk1/pp3ppp/2n2n2/3p4/1b1P4/2N2N2/PP2BPPP/R1BQ1RK1 w";
    let claims = given(start, ("a3 Bxc3 bxc3 Ne4", -100), ("h3 Bxc3 bxc3 Ne4", 20));
    let of_reply = claims.iter().filter(|claim| claim.source == Source::Reply);
    assert_eq!(labels(&Vec::from_iter(of_reply.cloned())), [""; 0]);
}

fn mark(start: &str, mv: &str) -> Option<Commentary> {
    review(start, mv, 30_000).judgements[0].fault().map(|(_, commentary)| commentary.clone())
}

#[test]
fn a_missed_win_by_a_pin_is_about_pins_and_is_a_habit() {
    let commentary = mark("r3k2r/pp1n2p1/7p/1B2n3/8/5N2/PPP2PPP/R4RK1 w", "Nh4").unwrap();
    assert_eq!((commentary.ideas[0].name, commentary.habit.unwrap().name), ("pin", "missed_wins"));
}

#[test]
fn each_sentence_says_whose_move_it_is_about() {
    let said = |start, mv| mark(start, mv).unwrap().reason;
    let fork = said("r3k1nr/ppp4p/6p1/q3pp1Q/3n4/3P3P/PPPN1PP1/R3KB1R w KQkq", "Qg5");
    assert!(
        fork.starts_with(
            "Qg5 ignores the threat of Nxc2+. Black's Nxc2+ forks king and rook, and wins a rook"
        ),
        "{fork}"
    );
    assert_eq!(
        said("6k1/5ppp/8/8/8/8/5PPP/1R4K1 w", "h3"),
        "White misses a back-rank mate in one: Rb8#."
    );
}

#[test]
fn a_capture_may_fail_to_a_fork_that_only_gets_the_piece_back() {
    let start = "r4rk1/2p2pp1/1p1p3p/pB1Pn3/P3P3/2P4q/1B1Q1PP1/R5K1 w";
    let told = given(start, ("gxh3 Nf3+ Kg2 Nxd2 f3 Nb3", 0), ("f4 Qg3 fxe5", 300));
    let won = told.iter().filter(|one| one.source == Source::Reply).find_map(Claim::gain).unwrap();
    assert!(won.is_regain() && won.has(Motif::Fork), "{won:?}");
}

#[test]
fn an_exchange_that_is_soundly_sacrificed_is_not_won() {
    let start = "2r1r1k1/1p1bpp2/p2p1bp1/2q5/3NP3/1PN4P/1PPQ2P1/3R1R1K w - - 0 23 Rxf6";
    let wins = |score| {
        given(start, ("exf6 Nd5 Be6", score), ("exf6 Nd5 Be6", score)).iter().any(Claim::is_outcome)
    };
    assert_eq!([-200, 100].map(wins), [false, true]);
}

#[test]
fn a_swing_of_the_score_is_no_fault_in_a_fortress() {
    let verdict = |start, played: (&str, i32), best: (&str, i32)| {
        let [best, played] = [best, played].map(|(moves, score)| line(start, moves, score));
        Comparison { best: &best, played }.verdict()
    };
    let played = ("Kh3 Kh7 Kh4 Kg7 Kh3 Ra1 Kg2 Ra3 Kf2 Ra4", 0);
    let best = ("Kf3 Ra5 Ke4 Ra3 Kd4 Ra5 Kc4 Ra2 Kb5 Ra1", 250);
    assert_eq!(verdict("R7/P4pk1/4p1p1/4P2p/5P2/6P1/r5K1/8 w - - 51 67", played, best), None);
    assert!(verdict("R7/P4pk1/4p1p1/4P2p/5P2/6P1/r5K1/8 w - - 3 67", played, best).is_some());
}

#[test]
fn a_move_walks_into_a_pin_of_itself_or_of_the_piece_in_front() {
    let queen = "rn1q1rk1/ppp2ppp/3b1n2/3p4/3P1Pb1/2N2N2/PPPB2PP/R2QKB1R w KQ";
    let rook = "4r3/ppk2p2/3pbp1p/8/4BP2/8/PPP3PP/3R2K1 w";
    let cases = [
        (queen, ("Qe2 Re8 Be3 Bxf4", -350), ("Be2 c5", -90), "Own WalksIntoPin e2"),
        (rook, ("Re1 Bd5 Bxd5 Rxe1+ Kf2 Rd1", -320), ("a3 f5", 60), "Own WalksIntoPin e4"),
    ];
    assert_told(
        cases
            .into_iter()
            .map(|(start, played, best, wanted)| (start, given(start, played, best), wanted)),
    );
}

#[test]
fn a_side_that_is_winning_is_not_said_to_hold_the_draw() {
    let start = "2R5/1p1Bn3/1kn3p1/1p5p/4K2P/3p2r1/8/2b5 w";
    let told = given(start, ("Rxc6+ bxc6 Bxc6 Nxc6", -3000), ("Bxc6 Nxc8", -800));
    assert!(told.iter().all(|claim| !matches!(claim.point, Point::WrongBishop(_))), "{told:?}");
}

#[test]
fn an_attacked_piece_that_flees_into_a_fork_has_ignored_no_threat() {
    let start = "1k3b1r/pp2qpp1/2p1bn1p/8/3rP3/3PB3/PPP1QPPP/R4RK1 b";
    let told = given(start, ("Rd6 e5 Rd7 exf6 Qxf6 a3", 150), ("Rd8 a3", 400));
    assert_told([(start, told, "Own WalksInto d6")].into_iter());
}

#[test]
#[rustfmt::skip]
fn a_reason_goes_on_to_what_the_line_achieves() {
    assert_cases(&[
        ("7k/1p4pp/p2p4/2nQp3/7q/P1P4P/1P3NP1/6K1 b", ("Qe7 b4 Ne6 Ne4 g6 Nxd6 Kg7 Qxb7", -130), ("Qh6 Qf7 Qc1+", 0), "Reply Drives c5, Reply Nets b4"),
        ("1R6/p3kp2/3r1n1p/6p1/4P3/7P/P1P2PPK/8 w", ("f3 Ra6 Rb2 Nd7", -290), ("e5 Rd2 exf6+ Kxf6 Rc8 Rxf2 Rc6+ Kg7", -20), "Better Wins e5"),
        ("r1bqk1nr/pppp1ppp/2n5/2b1p3/4P3/2P2N2/PP1P1PPP/RNBQKB1R w KQkq", ("b3 Nf6 d4 exd4", -50), ("d4 exd4 cxd4 Bb4+", 90), "Better StrikesAt e5"),
        ("r1bqkbnr/pppp1ppp/2n5/4p3/4P3/2P2N2/PP1P1PPP/RNBQKB1R b KQkq", ("Bc5 d4 exd4 cxd4 Bb4+", -90), ("Nf6 d4 Nxe4", 15), "Own InvitesAttack c5"),
        ("2k4r/ppprqppp/3b1n2/4n3/4P3/5N1P/PPPB1PP1/RN1QR1K1 w - - 0 14 Nxe5", ("Bxe5 Qc1 Qd6", -80), ("Qxe5 Qf3 Qh2+", 50), "Own TakesWithWrongPiece e5"),
    ]);
}

#[test]
fn a_quiet_move_is_too_slow_only_if_a_pass_comes_to_the_same() {
    let idles = |&score: &i32| {
        let told = given("e4 f5 exf5 Nf6", ("b3 d5", score), ("d4 d5", score + 150));
        told.iter().any(|claim| claim.point == Point::LosesTime)
    };
    let scores = Vec::from_iter((-200..=200).step_by(50).filter(idles));
    assert!((1..=2).contains(&scores.len()), "{scores:?}");
}

#[test]
fn a_piece_that_still_guards_a_square_or_is_merely_traded_is_not_blamed() {
    let points = |start, played, best| {
        Vec::from_iter(given(start, played, best).into_iter().map(|claim| claim.point))
    };
    let start = "r1bq1rk1/pp1p1ppp/2p5/n3p3/PP2P3/2PP1N2/B4KPP/RNBQ4 b";
    let told = points(start, ("Qb6+ Be3 Qd8 bxa5 d5", -450), ("d5 exd5", -200));
    assert!(!told.is_empty() && !told.contains(&Point::Unguards(shakmaty::Square::A5)), "{told:?}");
    let start = "r3qrk1/pp1b2p1/2p2n1p/3pb3/7B/2PB4/PP2NPPP/R2QR1K1 w";
    let told = points(start, ("Nf4 Ne4 Nh5", -100), ("Ng3 g5 f4", 20));
    assert!(
        !told.is_empty() && !told.iter().any(|point| matches!(point, Point::Offers(..))),
        "{told:?}"
    );
}

#[test]
fn a_recapture_that_the_line_puts_off_is_still_a_trade() {
    let start = "5rk1/r6p/b1pq1npQ/p2pp1N1/N7/1P3P2/1PP3P1/2KR3R w";
    let told = given(start, ("Ne4 Nxe4 Qe3 Raf7", -190), ("Nc3 d4", -50));
    assert!(!told.is_empty() && !told.iter().any(Claim::is_outcome), "{told:?}");
}

#[test]
fn a_piece_is_not_unpinned_while_the_king_stands_behind_it() {
    let told = purposes("r3kbr1/pp1q1p1p/1nnp1Bp1/1B3b2/8/2N1PN2/PPP2PPP/R2Q1RK1 b q", "Qc8");
    assert!(!labels(&told).contains(&"Own Sheds Pinned c6".to_owned()), "{told:?}");
}

#[test]
fn what_the_loser_chooses_to_give_up_is_no_gain() {
    let start = "2r1k2r/1pbnq3/p1n1p2p/3pP1p1/1P1PpPP1/P6P/4BBKN/R2Q1R2 w k";
    let told = given(start, ("Bg3 Bb6 Rc1 O-O Rxc6 Rxc6 f5", -100), ("f5 O-O", 100));
    let of_reply =
        labels(&Vec::from_iter(told.into_iter().filter(|one| one.source == Source::Reply)));
    assert_eq!(of_reply[0], "Reply Attacks d4");
}

#[test]
fn a_tactic_that_the_loser_steers_clear_of_is_a_motif() {
    let commentary = mark("2kr3r/pp2nqpp/1np1bp2/3p4/3P2P1/2NB1NPP/PPPQ4/R3R1K1 b", "Ng6").unwrap();
    assert!(
        [Motif::ImmunePiece, Motif::Pin].iter().all(|motif| commentary.motifs.contains(motif)),
        "{commentary:?}"
    );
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
fn a_move_never_scores_above_the_one_that_is_called_best() {
    let game = Game::read("e4 e5 Nf3 Nc6", None).unwrap();
    with_analyser(300, |analyser| {
        for mv in game.position().legal_moves() {
            let said = serde_json::to_value(analyser.advise(&game, Some(mv))).unwrap();
            assert!(said["score_after"].as_i64() <= said["score"].as_i64(), "{said}");
        }
    });
}

#[test]
#[rustfmt::skip]
fn a_cause_is_found_in_check_after_a_trade_and_in_castling() {
    assert_cases(&[
        ("5r2/2p3k1/pp1p2pp/3Pp1qn/2P1P2r/2N2P2/PP4QN/2K2R2 w", ("Kc2 Qxg2+ Kb3 Rxh2", -1400), ("Qxg5 hxg5 Rf2", -550), "Own IgnoresAttackOn g2"),
        ("4k2r/3r1ppp/pQ1Bp3/1p1p4/8/2q5/3N1PPP/5RK1 w k", ("Qb8+ Rd8 Qb6 Qxd2 h3", -100), ("Qxa6 f6", 190), "Own IgnoresAttackOn d2"),
        ("1r1k1r2/p5b1/1pnPB1bp/2p1P1p1/2q3P1/P1P2N1P/1P1B1P2/2RQR1K1 w", ("Qb3 Qxb3 Bxb3 Rxf3 Kg2", 0), ("Bxc4 Kd7", 1200), "Own Unguards f3"),
        ("r3k2r/pppq1ppp/2p1bn2/8/4P3/2NBQP2/PPP3PP/R3K2R b KQkq", ("O-O-O Qxa7 Qd4 Qxd4 Rxd4", -200), ("Qe7 O-O-O", -60), "Own Unguards a7"),
        ("r3k2r/5ppp/p1pbbn2/3p4/8/P1N1PNP1/1PPB1P1P/R3K2R w KQkq", ("O-O-O Bg4 Nd4 Bxd1 Rxd1 c5", -100), ("Nd4 Bd7", 60), "Own WalksIntoPin f3"),
        ("r4rk1/bp3ppp/p2p1q2/3P1b2/P1B3n1/2NQ2B1/1PP2PPP/R4RK1 w", ("Ne4 Qg6 Rae1 Bxe4 Qd2", -390), ("Qf3 Qg6", 50), "Own WalksIntoPin e4"),
        ("r3brk1/pp1n2qp/2p3p1/2Pp1p2/3P4/P2BPN1P/4QPP1/R4RK1 w", ("Qb2 Nxc5 Be2 Nd7", -60), ("a4 a5", 100), "Own WalksIntoPin d4"),
        ("r1bqk2r/pppp1ppp/2n5/2b1p3/2B1P1n1/2NP1N2/PPP2PPP/R1BQ1RK1 b kq", ("Nxf2 Rxf2 Bxf2+ Kxf2 d6", -240), ("h6 Ne2", -50), "Own TradesTwoPieces f2"),
    ]);
}

#[test]
#[rustfmt::skip]
fn an_attacked_piece_is_shown_to_have_no_way_out() {
    assert_cases(&[
        ("r1bqk2r/pp2ppbp/2np1np1/2p5/2B1P1P1/2PP1Q1P/PP3P2/RNB1K1NR b KQkq", ("e5 g5 O-O gxf6 Bxf6 a4", -320), ("O-O Qg2", 120), "Reply Traps f6"),
        ("2b3kr/1pN1nppp/2np2q1/2b1p1B1/p1B1P2P/3P1Q2/PPP1NPP1/R3K2R b KQ", ("b6 h5 Qe6 Nxe6 fxe6 c3", -950), ("h5 c3", -500), "Reply Traps g6"),
        ("3r1rk1/p3nbp1/2pN3p/2P3p1/3P1n2/1P4P1/P6P/3QR1K1 b", ("Bh5 g4 Ned5 gxh5 Nc3", 0), ("Nh3+ Kg2", 320), "Reply Traps h5"),
        ("r3k2r/pp2bppp/2p1bn2/q2p2B1/2PpP1B1/1P1P2P1/P2Q1P1P/R3K1NR b KQkq", ("Qd8 Bxe6 fxe6", -20), ("Bb4 Bxe6 fxe6 e5 Ng4 Qxb4 Qxb4+ Bd2 Qa3", 670), "Better Wins b4"),
    ]);
}

#[test]
fn a_piece_that_is_attacked_anyway_is_a_desperado_and_no_offer() {
    let start = "r2q1rk1/pp1B1pp1/2pb3p/8/2P4P/1P3nP1/P1Q2PK1/R1B2R2 b";
    let told = given(start, ("Qxd7 Kxf3 Qh3", 60), ("Nxh4+ gxh4 Qxd7 Qd1 Qe6", 240));
    let better = told.iter().find(|claim| claim.source == Source::Better).unwrap();
    assert!(matches!(better.point, Point::Sacrifices(.., Purpose::Desperado)), "{told:?}");
}

#[test]
fn a_loss_is_counted_from_after_a_recapture() {
    let start = "4r1k1/5p1p/p2bb3/3N2p1/2pN4/P1P2PP1/1P1B3P/2K1R2R w - - 0 25 Nxe6";
    let told = given(start, ("fxe6 Nf6+ Kf8 Nxe8 Kxe8 h4", -950), ("Rxe6 Rxe6 fxe6 Ne3", -700));
    let gains = Vec::from_iter(told.iter().filter_map(|one| Some((one.source, one.gain()?))));
    assert!(matches!(gains[..], [(Source::Reply, won)] if won.points() == 2), "{told:?}");
}

#[test]
fn a_capture_that_the_line_only_puts_off_is_shown_at_once() {
    let start = "r4rk1/pp2qppp/4p3/3bN3/1P1Pn3/P7/1B3PPP/2RQ1RK1 w";
    let best = line(start, "Ng4", 0);
    let first_reply = |score| {
        let comparison = Comparison { best: &best, played: line(start, "Rc5 f6 Ng4 Nxc5", score) };
        let plain = with_analyser(20_000, |analyser| {
            analyser.with(Effort::Probe, |prober| comparison.plainest(prober))
        });
        plain.map(|plain| plain.played.played()[1].san.to_string())
    };
    assert_eq!([first_reply(-150), first_reply(-900)], [Some("Nxc5".to_owned()), None]);
}

#[test]
fn a_move_is_not_said_to_ignore_a_mate_that_it_stops_or_a_piece_that_it_only_trades() {
    let start = "4r1k1/2q1bp1p/1p2P1pB/2p4n/3p2Q1/5P2/PPP3PP/R3R1K1 b";
    let told = given(start, ("Bf6 exf7+ Qxf7 Rxe8+ Qxe8 Kf2", -400), ("f5 Qh3", -200));
    assert!(!told.is_empty() && told.iter().all(|one| one.point != Point::IgnoresMate), "{told:?}");
    let start = "2r2rk1/p4p1p/2p2qp1/2N2pn1/4pQ1P/1P2P1P1/P4PK1/R2R4 b";
    let told = labels(&given(start, ("Qe7 Qxg5 Qxc5 Rd7", -120), ("Ne6 Nxe6 Qxe6", 0)));
    assert!(!told.is_empty() && !told.contains(&"Own IgnoresAttackOn g5".to_owned()), "{told:?}");
}

#[test]
fn a_gain_is_followed_past_a_trade_and_to_the_threat_of_mate_behind_it() {
    let start = "r2qkb1r/5ppp/p1bppn2/1p2P3/8/1BN5/PPP1QPPP/R1B1K2R b KQkq";
    let told = given(start, ("Nd5 Nxd5 Bxd5 Bxd5 exd5 exd6+ Kd7 Be3", -280), ("dxe5 O-O", 150));
    assert!(told.iter().any(|one| one.source == Source::Reply && one.gain().is_some()), "{told:?}");
    let start = "2kr1b1r/ppp2p1p/4pp2/8/3n2Bq/2NP4/PPP2P1N/R2Q1RK1 w";
    let played = ("Bf3 Nxf3+ Qxf3 Rg8+ Kh1 Bd6 Qg2 Rxg2 Kxg2", -700);
    assert_cases(&[(start, played, ("f4 Rg8", -290), "Reply Threatens h2")]);
}

#[test]
#[rustfmt::skip]
fn a_fault_is_not_named_where_the_board_only_resembles_it() {
    for (start, played, best, unwanted) in [
        // King and rook are forked, so no move saves the rook.
        ("r3k2r/ppN2ppp/5n2/8/8/8/PPP2PPP/R4RK1 b", ("Kf8 Nxa8 g6 Nc7", -500), ("Kd7 Nxa8 Rxa8", -200), "Own IgnoresAttackOn"),
        // The queen is won as well.
        ("4q3/pp3p1k/6pp/3n4/5N2/3B4/PP6/1K4RR w", ("Nxg6 fxg6 Rxg6 Qxg6 Bxg6+ Kxg6", 0), ("Rg2 Nxf4", 200), "Own TradesTwoPieces"),
        // The queen was pinned already.
        ("rn1qr1k1/ppp2ppp/3b1n2/3p4/3P1Pb1/2N2N2/PPPBQ1PP/R3KB1R w KQ", ("Qe3 Bxf4 Qxe8+ Qxe8+ Be2", -600), ("Be3 Qe7", -200), "Own WalksIntoPin"),
        // The check does more than drive the king.
        ("1r2r3/pN3kpp/2R1pp2/3p4/3Q4/8/qP3PPP/4R1K1 w", ("Nd6+ Kg8 Nxe8 Rxe8 h3", 500), ("Rc7+ Re7", 850), "Own Spoils"),
        // The bishop is only traded for the knight.
        ("r3k1r1/1pp1qp2/p1np3p/2bBp3/P3P1P1/3P1Q2/1PP2PP1/R1B2RK1 w q", ("Bxh6 Nd4 Qd1 c6 c3 cxd5 cxd4 Bxd4", -60), ("c3 Nd8", 100), "Reply Captures"),
        // The rook comes to d5 only later.
        ("3r2k1/pp4pp/1n6/8/8/1PN4P/P3BPP1/2R3K1 b", ("Nd5 Nxd5 Rxd5 Bc4 Kf8 Bxd5", -900), ("Kf8 Rd1", -450), "Own WalksIntoPin"),
    ] {
        let told = labels(&given(start, played, best));
        assert!(!told.is_empty() && !told.iter().any(|one| one.starts_with(unwanted)), "{told:?}");
    }
}

#[test]
fn a_threat_is_named_as_it_now_stands_and_a_mate_is_not_traded_for_a_capture() {
    let start = "1n4k1/5ppp/8/r7/8/6NP/5PP1/4R1K1 b";
    let told = given(start, ("h6 Re8+ Kh7 Rxb8 Ra1+ Kh2", -400), ("Kf8 Rb1", 0));
    let named = told.iter().flat_map(|claim| claim.point.named_moves());
    let named = Vec::from_iter(named.map(|played| played.san.to_string()));
    assert!(named.contains(&"Re8+".to_owned()) && !named.contains(&"Re8#".to_owned()), "{told:?}");
    let start = "n7/2p3k1/3R4/6K1/8/8/8/R7 b";
    let (best, played) = (line(start, "cxd6", -500), line(start, "c5 Rd7+ Kg8 Rxa8#", -31_996));
    let plain = with_analyser(20_000, |analyser| {
        let comparison = Comparison { best: &best, played };
        analyser.with(Effort::Probe, |prober| comparison.plainest(prober).is_some())
    });
    assert!(!plain);
}

#[test]
fn a_piece_is_trapped_only_if_it_is_what_the_line_wins() {
    let told = purposes("6k1/pp3p1p/5Pp1/8/7Q/7P/r5P1/2n4K w", "Qh6");
    assert!(told[0].is_outcome(), "{told:?}");
    assert!(!told.iter().any(|claim| matches!(claim.point, Point::Traps(..))), "{told:?}");
}
