mod imbalances;
mod migration;
mod squares;

use proptest::prelude::*;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use shakmaty::{Color, Role, Square};

use super::{
    params::{Unit, tables},
    terms::{AttackMaps, square_control::ControlMap},
    *,
};
use crate::{
    position::{
        Move,
        testing::{position, random_game, seeded},
    },
    util::cpu::{Instructions, Portable, with_cpu},
};

fn row(fen: &str, criterion: Criterion) -> trace::Share {
    Fitness::default().breakdown(&position(fen)).criteria.swap_remove(criterion as usize)
}

fn measures(fen: &str, criterion: Criterion) -> (f64, f64) {
    let row = row(fen, criterion);
    (row.white.unwrap(), row.black.unwrap())
}

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
const MIDDLEGAME: &str = "2b2k2/rpp1q1pp/5p2/b1P1pP2/4N1P1/r3P2P/2Q4K/1R1R1B2 w - -";

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn the_colour_mirror_has_the_opposite_score(seed: u64) {
        let fitness = Fitness::default();
        for (position, _) in random_game(seed) {
            prop_assert_eq!(fitness.breakdown(&position).score, -fitness.breakdown(&position.mirrored()).score);
        }
    }

    #[test]
    fn the_increments_match_a_fresh_sum_after_any_moves_passes_and_take_backs(seed: u64) {
        let (evaluator, mut rng) = (Fitness::default().evaluator(), StdRng::seed_from_u64(seed));
        let game = random_game(seed);
        let mut line = vec![game[rng.random_range(0..game.len().min(40))].0];
        let mut accumulator = evaluator.accumulator(&line[0]);
        for _ in 0..1000 {
            let position = line[line.len() - 1];
            let moves = position.legal_moves();
            let rare = moves.iter().find(|mv| mv.is_castle() || mv.is_en_passant() || mv.promotion().is_some());
            let mv = rare.filter(|_| rng.random()).or(moves.choose(&mut rng)).copied();
            let mv = if !position.in_check() && rng.random_bool(0.05) { Some(Move::NONE) } else { mv };
            match mv.filter(|_| line.len() == 1 || line.len() < 200 && rng.random_bool(0.6)) {
                Some(mv) => {
                    accumulator.push(&position, mv);
                    line.push(if mv.is_some() { position.after(mv) } else { position.after_pass() });
                }
                None => {
                    accumulator.pop();
                    line.pop();
                }
            }
            if rng.random() {
                let end = &line[line.len() - 1];
                let fresh = *evaluator.sums(end, &mut evaluator.accumulator(end));
                prop_assert!(*evaluator.sums(end, &mut accumulator) == fresh);
            }
        }
    }

    #[test]
    fn square_control_names_the_cheapest_attacker_and_whether_there_are_more(seed: u64) {
        for (position, _) in random_game(seed) {
            let maps = AttackMaps::new(&position, |_| {});
            let map = ControlMap::new(Portable, &maps);
            for (square, side) in Square::ALL.into_iter().flat_map(|square| Color::ALL.map(|side| (square, side))) {
                let cheapest = Role::ALL.into_iter().find(|&role| maps.of(side).by(role).contains(square));
                let more = maps.of(side).twice.contains(square);
                prop_assert_eq!(map.on(square).least_attacker(side).cheapest_and_more(), cheapest.map(|role| (role, more)));
            }
        }
    }

    #[test]
    fn the_search_scores_as_the_breakdown_does(seed: u64, percents in prop::array::uniform13(0..=300_u16)) {
        let weighting = Criterion::ALL.into_iter().zip(percents).fold(Weighting::default(), |all, (one, percent)| all.with(one, percent));
        let fitness = Fitness::new(weighting);
        let (mut portable, mut best) = (fitness.evaluator(), fitness.evaluator());
        for (position, _) in random_game(seed) {
            let mut accumulator = best.accumulator(&position);
            let score = portable.score(Portable, &position, &mut accumulator);
            prop_assert_eq!(score, with_cpu!(Instructions::best(), |cpu| best.score(cpu, &position, &mut accumulator)));

            let breakdown = fitness.breakdown(&position);
            if breakdown.outcome.is_none() {
                prop_assert_eq!(position.turn().fold_wb(score, -score), breakdown.score);
                let sum: f64 = breakdown.criteria.iter().map(|row| row.cp).sum();
                prop_assert!((sum - f64::from(breakdown.score)).abs() <= 1.0);
                prop_assert!(breakdown.fitness.abs() < 1.0);
            }
        }
    }
}

#[test]
fn defences_are_pairs_of_defender_and_defended() {
    assert_eq!(measures(START, Criterion::Defence), (19.0, 19.0));
    assert_eq!(measures("7k/8/8/8/RQQB4/QQQN4/NQQK4/BQQR4 b - -", Criterion::Defence), (70.0, 0.0));
}

#[test]
fn pawn_measures_count_as_defined() {
    let fen = "4k3/5pp1/7p/2P5/2P4P/2P5/P7/4K3 w - -";
    assert_eq!(measures(fen, Criterion::DoubledPawns), (2.0, 0.0));
    assert_eq!(measures(fen, Criterion::IsolatedPawns), (5.0, 0.0));
    assert_eq!(measures(fen, Criterion::PassedPawns), (2.0, 1.0));
}

#[test]
fn castling_is_the_share_of_rights_held() {
    assert_eq!(measures("r3k2r/p7/8/8/8/8/P7/R3K2R w KQk -", Criterion::Castling), (1.0, 0.5));
}

#[test]
fn a_weight_scales_its_criterion_and_zero_leaves_it_out() {
    let explain = |percent| {
        Fitness::new(Weighting::default().with(Criterion::Defence, percent))
            .breakdown(&position(MIDDLEGAME))
    };
    let defence = |percent| {
        explain(percent).criteria.iter().find(|row| row.name == "defence").map(|row| row.cp)
    };
    assert!((defence(200).unwrap() - 2.0 * defence(100).unwrap()).abs() < 1e-9);
    assert_eq!(defence(0), None);
}

#[test]
fn fitness_is_seen_by_the_side_that_has_just_moved() {
    let fitness = |fen| Fitness::default().breakdown(&position(fen)).fitness;
    assert_eq!(fitness("R5k1/5ppp/8/8/8/8/8/4K3 b - -"), 1.0);
    assert_eq!(fitness("k7/2Q5/8/8/8/8/8/K7 b - -"), 0.0);
    assert!(fitness("6k1/5ppp/8/8/8/8/P7/R3K3 b - -") > 0.0);
    assert!(fitness("6k1/5ppp/8/8/8/8/P7/R3K3 w - -") < 0.0);
}

#[test]
fn the_most_material_allowed_stays_within_the_limit() {
    let heaviest =
        Criterion::ALL.into_iter().fold(Weighting::default(), |all, one| all.with(one, 300));
    let breakdown =
        Fitness::new(heaviest).breakdown(&position("6rk/6pp/8/8/8/QQQQ4/QQQQQQQQ/QQQQQQQK w - -"));
    assert_eq!(breakdown.score, MAX_SCORE);
    assert!(breakdown.fitness > -1.0);
}

#[test]
fn gaining_a_square_never_lowers_activity() {
    let bishop = |fen| Fitness::default().activities(&position(fen), Color::White)[0].2;
    assert!(bishop("4k3/p7/8/8/8/8/1B6/4K3 w - -") > bishop("4k3/p7/8/8/8/8/1B6/K7 w - -"));
}

#[test]
fn the_start_is_level_in_all_but_the_move() {
    for row in Fitness::default().breakdown(&position(START)).criteria {
        assert_eq!(row.cp > 0.0, row.name == "tempo", "{row:?}");
        assert!(row.cp >= 0.0, "{row:?}");
    }
}

#[test]
fn castling_gains_and_a_king_that_walks_loses() {
    let castling = |first_rank| {
        let others = "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2N2N2/PPPP1PPP";
        row(&format!("{others}/{first_rank} -"), Criterion::Castling).cp
    };
    assert_eq!(castling("R1BQK2R w KQkq"), 0.0);
    assert!(castling("R1BQ1RK1 b kq") > 0.0);
    assert!(castling("R1BQK1R1 b Qkq") < 0.0);
    assert!(castling("R1BQ1K1R b kq") < castling("R1BQK1R1 b Qkq"));
}

#[test]
fn every_weight_has_the_sign_that_its_unit_promises() {
    let weights = Weights::built_in();
    for table in tables::TABLES {
        for term in table.terms() {
            let [middle, end] = weights[term];
            let holds = match table.unit {
                _ if table.kind.fades() && end != 0 => false,
                Unit::Bonus => middle > 0 && (end > 0 || table.kind.fades()),
                Unit::Penalty => middle < 0 && (end < 0 || table.kind.fades()),
                Unit::Share => (0..=800).contains(&middle) && (0..=800).contains(&end),
                Unit::Prospect => (0..=200).contains(&middle) && (0..=200).contains(&end),
                _ => true,
            };
            assert!(holds, "{}{:?}", table.name, term.places());
        }
    }
}

#[test]
fn a_position_with_the_most_pieces_scores_as_its_breakdown_does() {
    for fen in [
        "nnnnknnn/nnnnnnnn/nnnn4/8/8/4NNNN/NNNNNNNN/NNNNKNNN w - -",
        "6rk/6pp/8/8/8/8/QQQQ4/QQQ4K w - -",
    ] {
        let (crowd, fitness) = (position(fen), Fitness::default());
        let mut accumulator = fitness.evaluator().accumulator(&crowd);
        let score = fitness.evaluator().score(Portable, &crowd, &mut accumulator);
        assert_eq!(score, fitness.breakdown(&crowd).score, "{fen}");
    }
}
