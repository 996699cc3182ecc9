//! The values of the squares. These tests ask only what any good fit must give.

use proptest::prelude::*;
use shakmaty::{Color, Role, Square};

use super::row;
use crate::{
    fitness::{Criterion, Fitness, activity::HeatMap, terms::AttackMaps},
    position::testing::{position, random_game, seeded},
};

fn worth(fen: &str, role: Role, square: Square) -> f64 {
    let (fitness, position) = (Fitness::default(), position(fen));
    fitness.valuation(&AttackMaps::new(&position, |_| {}), Color::White).worth(role, square)
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn no_square_in_reach_is_a_loss(seed: u64) {
        let fitness = Fitness::default();
        for (position, _) in random_game(seed).into_iter().step_by(7) {
            for map in HeatMap::of_each_piece(&fitness, &position, position.turn()) {
                prop_assert!(map.targets.iter().all(|target| target.cp >= 0.0));
                prop_assert!(map.targets.is_sorted_by(|one, next| one.cp >= next.cp));
            }
        }
    }
}

#[test]
fn a_hole_is_worth_more_to_a_knight_than_a_square_that_a_pawn_can_guard() {
    let d5 = |pawns| {
        worth(
            &format!("r1bq1rk1/{pawns}/4p3/4P3/2N2N2/PPP1BPPP/R2Q1RK1 w"),
            Role::Knight,
            Square::D5,
        )
    };
    assert!(d5("pp2bppp/3p1n2") > d5("p1p1bppp/3p1n2"));
}

#[test]
fn a_hole_beside_the_king_is_worth_more_than_a_covered_square() {
    let f6 = |pawns| {
        worth(&format!("r2q1rk1/{pawns}/3pP3/3P2N1/8/PP3PPP/R2Q1RK1 w"), Role::Knight, Square::F6)
    };
    assert!(f6("pp1b1p1p/4p1p1") > f6("pp1b1ppp/4p3"));
}

#[test]
fn the_heat_map_names_other_pieces_as_causes() {
    let position = position("r1bq1rk1/pp2bppp/2np4/4p3/4P3/1NN5/PPP1BPPP/R1BQ1RK1 w");
    let maps = HeatMap::of_each_piece(&Fitness::default(), &position, Color::White);
    let best = &maps.iter().find(|map| map.square == Square::C3).unwrap().targets[0];
    assert_eq!(best.square, Square::D5);
    let (cause, cp) = best.raised_by.unwrap();
    assert!(position.occupied().without(Square::C3).contains(cause) && cp > 0.0 && cp <= best.cp);
}

#[test]
fn a_rooks_best_square_is_on_the_open_file() {
    let position = position("r2q1rk1/pp2bppp/2n1pn2/3p4/3P4/2N1PN2/PP1QBPPP/R4RK1 w");
    let maps = HeatMap::of_each_piece(&Fitness::default(), &position, Color::White);
    let targets = &maps.iter().find(|map| map.square == Square::F1).unwrap().targets;
    let posts = Vec::from_iter(targets.iter().map(|to| to.post.map(|(name, _)| name)));
    assert_eq!((targets[0].square, posts), (Square::C1, vec![Some("open file"), None, None, None]));
}

#[test]
fn a_knight_is_least_active_at_home_and_most_on_an_outpost() {
    let knight = |pieces: &str, square| {
        let position = position(&format!("r1bq1rk1/pp2bppp/2np4/{pieces} w"));
        let all = Fitness::default().activities(&position, Color::White);
        all.into_iter().find(|piece| piece.0 == square).unwrap().2
    };
    let at_home = knight("4p3/4P3/5N2/PPP1BPPP/RNBQ1RK1", Square::B1);
    let developed = knight("4p3/4P3/2N2N2/PPP1BPPP/R1BQ1RK1", Square::C3);
    let on_outpost = knight("3Np3/4P3/5N2/PPP1BPPP/R1BQ1RK1", Square::D5);
    assert!(at_home < 0.5 && at_home < developed && developed < on_outpost);
}

#[test]
fn an_extra_piece_counts_as_material_and_not_as_activity() {
    for first_rank in ["R1B2RK1", "2BQ1RK1", "R2Q1RK1"] {
        let fen = format!("r1bq1rk1/pp2bppp/2np1n2/4p3/4P3/1NN5/PPP1BPPP/{first_rank} w");
        let [material, activity] =
            [Criterion::Material, Criterion::Activity].map(|one| row(&fen, one).cp);
        assert!(
            material < -250.0 && activity.abs() < -material / 4.0,
            "{fen}: {material}, {activity}"
        );
    }
}

#[test]
fn the_wrong_bishop_is_still_wrong_when_the_defender_has_pawns() {
    let score = |fen| Fitness::default().breakdown(&position(fen)).score;
    for drawn in
        ["8/8/3k4/7p/7P/8/2B5/4K3 w", "7k/1p6/8/7P/8/8/2B5/4K3 w", "3k4/5b2/8/p7/P7/4K3/8/8 w"]
    {
        assert!(score(drawn).abs() < 60, "{drawn}");
    }
    // The right bishop, and a king that is too far away.
    for won in ["8/8/3k4/7p/7P/8/3B4/4K3 w", "8/8/k7/p6P/8/8/2B5/4K3 w"] {
        assert!(score(won) > 100, "{won}");
    }
}
