use std::sync::Arc;

use shakmaty::CastlingMode;

use super::*;
use crate::position::Game;

fn search_with(mut searcher: Searcher, fen: &str, limits: Limits) -> SearchResult {
    let game = Game::from_fen(fen, CastlingMode::Standard).unwrap();
    let job = Job::new(game, limits, Arc::default());
    let search = move || {
        searcher.search(&job, &TranspositionTable::new(4).unwrap(), ThreadKind::Main, &mut |_| {})
    };
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(search).unwrap().join().unwrap()
}

fn search(fen: &str, depth: u32) -> SearchResult {
    search_with(Searcher::default(), fen, Limits { depth: Some(depth), ..Limits::default() })
}

fn best_move(result: &SearchResult) -> String {
    result.best_move().unwrap().to_uci(CastlingMode::Standard).to_string()
}

fn search_nodes(fen: &str, nodes: u64) -> SearchResult {
    search_with(Searcher::default(), fen, Limits { nodes: Some(nodes), ..Limits::default() })
}

const MIDDLEGAME: &str = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R2QKB1R w KQ - 0 9";

#[test]
fn a_mate_comes_with_its_whole_line() {
    let found = search("r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq -", 12);
    assert_eq!(best_move(&found), "f8c5");
    assert_eq!(mate_in_moves(found.best().score), Some(3));
    assert_eq!((found.best().bound, found.best().moves.len()), (Bound::Exact, 5));
}

#[test]
fn an_evasion_that_hangs_the_queen_does_not_stand_for_the_others() {
    let must_take_back = "r1bqkbnr/pp1ppppp/8/8/3nP3/8/PPP2PPP/RNBQKB1R w KQkq -";
    for depth in 1..=8 {
        assert_eq!(best_move(&search(must_take_back, depth)), "d1d4", "depth {depth}");
    }
}

#[test]
fn every_instruction_set_searches_the_same_tree() {
    let limits = Limits { depth: Some(9), ..Limits::default() };
    let portable = search_with(Searcher::using(Instructions::Portable), MIDDLEGAME, limits);
    let best = search(MIDDLEGAME, 9);
    assert_eq!((portable.lines, portable.statistics.nodes), (best.lines, best.statistics.nodes));
}

#[test]
fn a_node_limit_is_kept_exactly() {
    for nodes in (12_345..20_000).step_by(97) {
        let limits = Limits { nodes: Some(nodes), ..Limits::default() };
        assert_eq!(search_with(Searcher::default(), MIDDLEGAME, limits).statistics.nodes, nodes);
    }
}

#[test]
fn the_transposition_table_solves_fine_70_a_deep_pawn_ending() {
    assert_eq!(best_move(&search_nodes("8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - -", 150_000)), "a1b1");
}

#[test]
fn a_table_larger_than_any_machine_is_refused() {
    for megabytes in [1 << 30, usize::MAX] {
        assert!(TranspositionTable::new(megabytes).is_err());
    }
}

#[test]
fn a_promotion_that_hangs_does_not_make_a_dead_draw_look_won() {
    for fen in ["7k/8/5K2/7P/8/7P/4B3/8 w - -", "7k/8/8/7P/8/8/4B3/4K3 w - -"] {
        assert_eq!(search(fen, 22).best().score, 0, "{fen}");
    }
}

#[test]
fn a_search_for_mate_sees_through_zugzwang() {
    let limits = Limits { mate: Some(2), depth: Some(10), ..Limits::default() };
    let found = search_with(Searcher::default(), "kbK5/pp6/1P6/8/8/8/8/R7 w - -", limits);
    assert_eq!((best_move(&found).as_str(), mate_in_moves(found.best().score)), ("a1a6", Some(2)));
}

#[test]
fn an_interrupted_search_has_a_reply_to_ponder_on() {
    for nodes in (2_000..6_000).step_by(200) {
        let limits = Limits { nodes: Some(nodes), ..Limits::default() };
        assert!(search_with(Searcher::default(), MIDDLEGAME, limits).best().moves.len() > 1);
    }
}

#[test]
fn a_shallow_search_keeps_the_mate_that_a_deep_one_proved() {
    let game = Game::from_fen("8/8/8/8/4K3/8/1k6/7R w - -", CastlingMode::Standard).unwrap();
    let table = TranspositionTable::new(4).unwrap();
    let mate_at = move |depth| {
        let limits = Limits { depth: Some(depth), ..Limits::default() };
        let job = Job::new(game.clone(), limits, Arc::default());
        let found = Searcher::default().search(&job, &table, ThreadKind::Main, &mut |_| {});
        mate_in_moves(found.best().score).unwrap()
    };
    let searches = std::thread::Builder::new().stack_size(STACK_BYTES);
    let [deep, shallow] = searches.spawn(move || [22, 3].map(mate_at)).unwrap().join().unwrap();
    assert!(shallow <= deep);
}

#[test]
fn the_textbook_tactics_are_found_quickly() {
    for (fen, key, name) in [
        ("r5k1/5Npp/8/8/2Q5/8/5PPP/6K1 w", "f7h6", "smothered mate"),
        ("5r1k/1p2Nppp/8/2R4Q/8/8/q4PPP/6K1 w", "h5h7", "Anastasia's mate"),
        ("3r2k1/5ppp/2q5/8/8/4Q3/1r3PPP/3RR1K1 w", "d1d8", "back rank"),
        ("4r2k/6pp/8/6N1/2Q5/8/q4PPP/6K1 w", "g5f7", "perpetual check"),
        ("r3k3/8/8/3N4/8/8/P4PPP/4K3 w", "d5c7", "fork"),
        ("8/2q1P1k1/8/8/8/8/5PPP/6K1 w", "e7e8n", "underpromotion"),
        ("R7/P4k2/8/8/8/8/r7/6K1 w", "a8h8", "skewer"),
        ("7k/ppp5/8/PPP5/8/8/8/7K w", "b5b6", "breakthrough"),
        ("7K/8/k1P5/7p/8/8/8/8 w", "h8g7", "Réti's king"),
        ("8/8/1KP5/3r4/8/8/8/k7 w", "c6c7", "Saavedra's pawn"),
        ("5NR1/7r/1r6/p2P2pp/P1Pp3k/7P/6P1/6K1 w", "g1h2", "quiet mate while far ahead"),
    ] {
        assert_eq!(best_move(&search_nodes(fen, 50_000)), key, "{name}");
    }
}

#[test]
fn a_node_on_the_main_line_does_not_settle_on_a_losing_move() {
    let game = Game::read("5k2/pp3pp1/2pq2p1/3pQ3/3P4/2P4P/PP3PP1/6K1 b", None).unwrap();
    for depth in 1..=5 {
        let limits = Limits { depth: Some(depth), ..Limits::default() };
        let found = StandaloneSearch::run(1, |searcher| {
            searcher.search(&Job { multi_pv: 5, ..searcher.job(&game, limits) }, |_| false)
        });
        assert!(found.unwrap().best().score.abs() < 200, "depth {depth}");
    }
}

#[test]
fn dead_draws_and_crowds_of_queens_do_not_explode() {
    for (fen, depth, most_nodes) in [
        ("8/5k2/2b5/3b4/4b3/8/p7/K7 b", 16, 400_000),
        ("8/8/3rk3/8/8/3BK3/3R4/8 w - - 84 120", 22, 600_000),
        ("k7/8/QqQqQqQq/qQqQqQqQ/QqQqQqQq/qQqQqQqQ/8/7K b", 2, 200_000),
    ] {
        let limits = Limits { depth: Some(depth), nodes: Some(most_nodes), ..Limits::default() };
        assert!(
            search_with(Searcher::default(), fen, limits).statistics.nodes < most_nodes,
            "{fen}"
        );
    }
}

#[test]
fn a_desperado_and_a_fortress_hold() {
    for fen in [
        "k7/4r2r/1QP1P3/4K3/8/8/8/8 b",
        "6k1/6p1/5r2/8/8/8/8/3Q2K1 w",
        "8/8/2k5/5p2/8/2B1B3/8/4K3 w",
    ] {
        assert!(search_nodes(fen, 200_000).best().score.abs() < 60, "{fen}");
    }
}

#[test]
fn an_extra_bishop_does_not_win_against_blocked_pawns() {
    for fen in [
        "6k1/6p1/6P1/8/8/3B4/8/4K3 w",
        "6k1/6p1/6P1/8/8/4B3/8/4K3 w",
        "6k1/7p/7P/8/8/3B4/8/4K3 w",
        "6k1/7p/7P/8/8/4B3/8/4K3 w",
        "4k3/8/8/p1p1p1p1/P1P1P1P1/8/4B3/4K3 w",
    ] {
        let score = search_nodes(fen, 400_000).best().score;
        assert!(score.abs() < 60, "{score} in {fen}");
    }
}
