use std::sync::Arc;

use proptest::prelude::*;

use super::{plot::Plot, *};
use crate::{
    position::{
        Game,
        testing::{random_game, seeded},
    },
    search::{STACK_BYTES, StandaloneSearch},
};

fn with_analyser<T: Send>(nodes: u64, work: impl FnOnce(&Analyser) -> T + Send) -> T {
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(1).stack_size(STACK_BYTES).build().unwrap();
    pool.install(|| work(&Analyser::new(Arc::default(), nodes).unwrap()))
}

fn mark(fen: &str, mv: &str) -> Option<(Verdict, Critique)> {
    let game = Game::read(fen, None).unwrap();
    let moves = [game.position().parse_move(mv).unwrap()];
    with_analyser(30_000, |analyser| analyser.review(&game, &moves, || {}))
        .judgements
        .remove(0)
        .mark
}

fn line(fen: &str, moves: &str, score: i32) -> Variation {
    let start = Game::read(fen, None).unwrap();
    let mut game = start.clone();
    let mut play =
        |word| game.position().parse_move(word).inspect(|&mv| game.play(mv)).expect(word);
    Variation { moves: moves.split(' ').map(&mut play).collect(), start, score }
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
            "Qxh6 wins a pawn, as the bishop on g7 is pinned",
        ),
        ("2r2rk1/1b3pp1/p2pqn1p/1pp1P3/4P2B/1PNP4/1PPQ2PP/R4RK1 b", "Qxe5", "Bxf6 wins a knight"),
        ("6k1/5ppp/8/8/8/8/Q4PPP/1R4K1 w", "h3", "It misses a mate in one"),
        (
            "7k/8/5K2/8/8/8/6Q1/8 w",
            "Qg6",
            "It lets Black draw by stalemate. It misses a mate in one: Qg7#.",
        ),
        ("7k/8/8/8/8/8/6Q1/K7 w", "Qg6", "It lets Black draw by stalemate."),
    ] {
        let said = mark(fen, mv).map(|(_, critique)| critique.reason).unwrap_or_default();
        assert!(said.starts_with(reason), "{mv}: {said}");
    }
}

fn review(start: &str, moves: &str, nodes: u64) -> Review {
    let Variation { start, moves, .. } = line(start, moves, 0);
    with_analyser(nodes, |analyser| analyser.review(&start, &moves, || {}))
}

fn verdict_at(review: &Review, ply: usize) -> Option<Verdict> {
    review.judgements[ply].mark.as_ref().map(|mark| mark.0)
}

#[test]
fn a_loss_that_only_a_later_search_sees_is_carried_back() {
    // Lasker against Thomas, London 1912. At these nodes the mate shows only after the sacrifice.
    let start = "rn1q1rk1/pbpp2pp/1p2pb2/4N2Q/3PN3/3B4/PPP2PPP/R3K2R b KQ - 0 10";
    let moves = "Qe7 Qxh7+ Kxh7 Nxf6+ Kh6 Neg4+ Kg5 h4+ Kf4 g3+ Kf3 Be2+ Kg2 Rh2+ Kg1 Kd2#";
    assert!(review(start, "Qe7", 2000).lines[1].white_mate().is_none());
    let whole = review(start, moves, 2000);
    assert!(whole.lines[1].white_mate().is_some_and(|moves| moves > 0));
    assert_eq!([0, 1].map(|ply| verdict_at(&whole, ply)), [Some(Verdict::Blunder), None]);
}

#[test]
fn a_third_occurrence_is_a_draw_even_if_the_game_goes_on() {
    let review = review("e4 e5 Nf3 Qh4 Nxh4", "Nc6 Nf3 Nb8 Nh4 Nh6 Nf3 Ng8 Nh4 Nc6", 5000);
    assert_eq!((review.lines[8].score, verdict_at(&review, 7)), (0, Some(Verdict::Blunder)));
    assert!(review.lines[9].white_score() > 500);
}

#[test]
fn allowing_mate_is_graded_by_what_was_left_to_lose() {
    for (score, verdict) in
        [(-580, Verdict::Blunder), (-800, Verdict::Mistake), (-1500, Verdict::Inaccuracy)]
    {
        let (best, played) = (line("f3 e5", "e4", score), line("f3 e5", "g4 Qh4#", -31_998));
        assert_eq!(comparison::Comparison { best: &best, played }.verdict(), Some(verdict));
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
fn a_quiet_mistake_is_explained_by_a_fact() {
    let (_, critique) = mark("e4 e5 Nf3 Nc6", "Ke2").unwrap();
    assert!(critique.reason.contains("White's king"), "{}", critique.reason);
    assert!(critique.motifs.is_empty() && !critique.refutation.is_empty());
}

#[test]
fn a_gambit_is_no_win_of_a_pawn() {
    assert!(Plot::of(&line("e4", "e5 d4 exd4 Nf3 Nc6 Bc4", 60), 0).is_none());
    assert!(Plot::of(&line("e4 e5 d4", "exd4 Nf3 Nc6 Bc4", 60), 0).is_some());
}

#[test]
fn each_motif_is_found_and_told() {
    for (fen, moves, motif, deed) in [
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
            "wins a knight, as the knight on d5 is undefended",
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
            "removes the defender of the bishop on d5, and wins a knight",
        ),
        (
            "3qk3/5p2/8/8/2B5/8/8/3QK3 w",
            "Bxf7+ Kxf7 Qxd8",
            Motif::Deflection,
            "draws the king away from d8, and wins a queen and a pawn for a bishop",
        ),
        (
            "4k3/8/8/7q/4N3/8/8/4R1K1 w",
            "Nf6+ Kf7 Nxh5",
            Motif::DoubleCheck,
            "gives a double check, and wins a queen",
        ),
        ("8/P7/8/8/8/8/7k/K7 w", "a8=Q", Motif::Promotion, "promotes to a queen"),
        ("8/8/8/P7/8/8/7k/K7 w", "a6 Kg3 a7 Kf4 a8=Q", Motif::Promotion, "promotes to a queen"),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#", Motif::BackRankMate, "is checkmate"),
    ] {
        let plot = Plot::of(&line(fen, moves, if moves.ends_with('#') { 31_999 } else { 500 }), 0)
            .expect(moves);
        assert!(plot.motifs().contains(&motif), "{moves}: {:?}", plot.motifs());
        assert_eq!(plot.deed(), deed);
    }
}

#[test]
fn material_that_is_taken_back_is_not_won() {
    assert!(
        Plot::of(&line("e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6 dxc6 Nxe5 Qd4 Nf3 Qxe4+ Qe2", 0), 0).is_none()
    );
    assert!(Plot::of(&line("e4 d5", "exd5", 0), 0).is_none());
}

/// The sum of the signed numbers in a list of criteria.
fn listed(text: &str) -> i32 {
    text.split([' ', ',']).filter_map(|word| word.parse::<i32>().ok()).sum()
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn an_account_adds_up_to_its_score_or_says_that_it_cannot(seed: u64) {
        let fitness = crate::fitness::Fitness::default();
        for (position, _) in random_game(seed).into_iter().step_by(7).take(15) {
            let start = Game::from(position);
            let best = StandaloneSearch::run(1, |searcher| searcher.search_to(&start, 5)).unwrap().lines.remove(0);
            let account = Account::of(&Variation { start, moves: best.moves, score: best.score }, &fitness);
            for text in [account.brief(33), account.to_string().split(';').next().unwrap().to_owned()] {
                let is_list = text.contains(['+', '-']) && !text.contains("fifty") || text == "a level position";
                prop_assert!(!is_list || (listed(&text) - best.score).abs() <= 50, "{text} for {}", best.score);
            }
            prop_assert!(account.brief(33).len() <= 33);
        }
    }

    #[test]
    fn every_mark_has_a_reason_and_its_claims_of_mate_are_on_the_board(seed: u64) {
        let steps = random_game(seed);
        let moves: Vec<_> = steps.iter().map(|&(_, mv)| mv).take(120).collect();
        let review = with_analyser(500, |analyser| analyser.review(&steps[0].0.into(), &moves, || {}));
        for (_, critique) in review.judgements.iter().filter_map(|judgement| judgement.mark.as_ref()) {
            prop_assert!(critique.reason.ends_with('.') && !critique.better_line.is_empty());
            for (claim, line) in [("allows a ", &critique.refutation), ("misses a ", &critique.better_line)] {
                prop_assert!(!critique.reason.contains(claim) || numbered(line).ends_with('#'));
            }
        }
    }
}
