//! The direction in which each material rule acts, with the tuned weights.

use crate::{
    fitness::{
        Criterion, Fitness, Weighting,
        params::{Shape, WeightTable, Weights, tables::*},
        terms::Scorer,
        trace::Trace,
    },
    position::{Position, testing::position},
};

fn white_to_move(board: &str) -> Position {
    position(&format!("{board} w - -"))
}

/// What one table gives White.
fn worth(table: WeightTable<impl Shape>, board: &str) -> f64 {
    let items =
        Trace::new(&Scorer::new(&Weights::built_in(), Weighting::default()), &white_to_move(board))
            .items;
    items.iter().filter(|item| table.contains(item.term)).map(|item| item.cp).sum()
}

fn score(board: &str) -> i32 {
    Fitness::default().breakdown(&white_to_move(board)).score
}

#[test]
fn pieces_rise_in_value_from_pawn_to_queen_and_pawns_and_rooks_gain_in_the_ending() {
    let weights = Weights::built_in();
    let values: Vec<_> = PIECE_VALUE.layout().terms().map(|term| weights.exact(term)).collect();
    let in_phase = |phase: usize| [0, 1, 2, 3, 4].map(|role| values[role][phase]);
    for [pawn, knight, bishop, rook, queen] in [0, 1].map(in_phase) {
        assert!((80.0..150.0).contains(&pawn));
        assert!([knight, bishop].iter().all(|&minor| 2.0 * pawn < minor && minor + pawn < rook));
        assert!(queen > rook + bishop);
    }
    assert!(values[0][1] > values[0][0] && values[3][1] > values[3][0]);
}

/// The table of values overlaps with the imbalances, so this asks the whole criterion.
#[test]
fn a_piece_is_worth_about_what_the_textbooks_say() {
    let material = |board: &str| {
        Fitness::default().breakdown(&white_to_move(board)).criteria[Criterion::Material as usize]
            .cp
    };
    for pawns in ["PP2PPPP", "PP3PP1"] {
        let black = pawns.to_lowercase();
        let worth =
            |first_rank| -material(&format!("rnb2rk1/{black}/8/8/8/8/{pawns}/{first_rank}"));
        let [knight, bishop, rook] = ["R1B2RK1", "RN3RK1", "1NB2RK1"].map(worth);
        for minor in [knight, bishop] {
            assert!(
                (250.0..450.0).contains(&minor) && (minor + 100.0..2.0 * minor).contains(&rook),
                "{minor}, {rook}"
            );
        }
    }
}

#[test]
fn the_bishop_pair_needs_both_colours() {
    assert!(worth(BISHOP_PAIR, "1nb1k3/pppp4/8/8/8/8/PPPP4/2B1KB2") > 0.0);
    assert_eq!(worth(BISHOP_PAIR, "1nb1k3/pppp4/8/8/8/8/PPPP4/2B1K1B1"), 0.0);
}

#[test]
fn a_second_rook_or_knight_is_worth_less_than_the_first() {
    assert!(worth(ROOK_PAIR, "rnb1k3/pppp4/8/8/8/8/PPPP4/R3K2R") < 0.0);
    assert!(worth(KNIGHT_PAIR, "1nb1k3/pppp4/8/8/8/8/PPPP4/1N2K1N1") < 0.0);
}

#[test]
fn more_pawns_favour_the_knight_over_the_rook() {
    for table in [KNIGHT_BY_PAWNS, ROOK_BY_PAWNS] {
        let crowded = worth(table, "r3k3/pppppppp/8/8/8/8/PPPPPPPP/1N2K3");
        assert!(crowded > worth(table, "r3k3/pp6/8/8/8/8/PP6/1N2K3"));
    }
}

#[test]
fn a_rooks_pawn_is_worth_less_than_a_centre_pawn() {
    assert!(worth(ROOK_PAWN, "r3k3/1ppp4/8/8/8/8/PPP5/R3K3") < 0.0);
    assert!(worth(ROOK_PAWN, "rnbqkbnr/1ppppppp/8/8/8/8/PPP1PPPP/RNBQKBNR") < 0.0);
}

#[test]
fn the_side_ahead_gains_by_trading_pieces_and_loses_by_trading_pawns() {
    let worth = |board| worth(PIECES_TRADED, board) + worth(PAWNS_TRADED, board);
    let before = worth("rn2k3/pppp4/8/8/8/8/PPPPPP2/RN2K3");
    assert!(worth("r3k3/pppp4/8/8/8/8/PPPPPP2/R3K3") > before);
    assert!(worth("rn2k3/pp6/8/8/8/8/PPPP4/RN2K3") < before);
}

#[test]
fn losing_the_last_pawn_costs_more_than_losing_another() {
    let [two, one, none] =
        ["PP6", "P7", "8"].map(|pawns| score(&format!("r3k3/8/8/8/8/8/{pawns}/RN2K3")));
    assert!(one - none > two - one);
    assert!(worth(NO_PAWNS, "r3k3/p7/8/8/8/8/8/RN2K3") < 0.0);
}

#[test]
fn pawns_for_a_piece_and_a_rook_for_two_minors_are_bad_trades() {
    assert!(worth(GOOD_TRADE, "r2qk3/pppppp2/8/8/8/8/PPP5/RN1QK3") > 0.0);
    let two_minors = "r2qk2r/pppp4/8/8/8/8/PPPP4/RNBQK3";
    assert!(worth(GOOD_TRADE, two_minors) > 0.0);
    let criteria = Fitness::default().breakdown(&white_to_move(two_minors)).criteria;
    assert!(criteria[Criterion::Material as usize].cp > 0.0);
}

#[test]
fn a_queen_is_marked_down_against_two_rooks_and_three_minors() {
    assert!(worth(QUEEN_TRADE, "r3k2r/pppp4/8/8/8/8/PPPP4/3QK3") < 0.0);
    assert!(worth(QUEEN_TRADE, "1nb1kb2/pppp4/8/8/8/8/PPPP4/3QK3") < 0.0);
}

#[test]
fn heavy_pieces_lose_value_against_many_light_ones() {
    assert!(worth(HEAVY_AGAINST_LIGHT, "1nb1kbn1/pppp4/8/8/8/8/PPPP4/R2QK3") < 0.0);
}

#[test]
fn without_pawns_it_takes_four_pawns_worth_to_win() {
    assert!(score("r3k3/8/8/8/8/8/8/1N2K2R") < 60);
    assert!(score("1nb1k3/8/8/8/8/8/8/R3K2R") > 200);
}

#[test]
fn opposite_bishops_shrink_a_lead() {
    assert!(
        3 * score("2b1k3/5pp1/8/8/8/8/4PPPP/2B1K3") < 2 * score("4kb2/5pp1/8/8/8/8/4PPPP/2B1K3")
    );
}
