use std::sync::Arc;

use proptest::prelude::*;
use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{
    coefficients::Coefficients,
    dataset::Sample,
    meaning,
    model::{self, Evaluation},
    pair::Pair,
};
use crate::{
    fitness::{
        Fitness, Weighting, Weights,
        params::{GRAIN, Unit, tables::TABLES},
    },
    position::{
        PackedPosition, Position,
        testing::{random_game, seeded},
    },
};

/// None where the criteria do not score the position.
fn engines_score(fitness: &Fitness, position: &Position) -> Option<f32> {
    let rows = fitness.breakdown(position).criteria;
    (rows.len() > 1).then(|| rows.iter().map(|row| row.cp as f32).sum())
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn the_tuners_score_is_the_engines(seed: u64) {
        let (fitness, weights) = (Fitness::default(), model::exact(&Weights::built_in()));
        for (position, _) in random_game(seed) {
            if let Some(engines) = engines_score(&fitness, &position) {
                let unpacked = Position::from(&PackedPosition::from(&position));
                let tuners = Evaluation::new(&weights, &Coefficients::of(&unpacked)).score();
                // The engine keeps squared square values in bytes.
                prop_assert!((tuners - engines).abs() < 3.0, "{}", position.to_fen());
            }
        }
    }

    #[test]
    fn moving_means_to_where_they_belong_changes_no_score(seed: u64) {
        let game = random_game(seed);
        let samples: Vec<_> = game.iter().map(|(position, _)| Sample { position: position.into(), target: 0.5 }).collect();
        let before = model::exact(&Weights::built_in());
        let mut after = before.clone();
        meaning::move_usual_activity(&mut after, &samples);
        meaning::move_placement_out_of_pairs(&mut after, &meaning::uses(&samples));
        prop_assert!(after != before);
        for (position, _) in &game {
            let score = |weights| Evaluation::new(weights, &Coefficients::of(position)).score();
            prop_assert!((score(&before) - score(&after)).abs() < 0.05);
        }
    }

    /// The engine's square values are too coarse for the next test, so they are held to the tuner's
    /// own score, which the first test holds to the engine's.
    #[test]
    fn gradients_of_square_values_match_finite_differences(seed: u64) {
        const STEP: f32 = 0.05;
        // Off the whole grains, where the cap on square values has its corner.
        let mut weights = model::exact(&Weights::built_in());
        let tables = TABLES.iter().filter(|table| matches!(table.unit, Unit::SquareValue | Unit::SquareBonus));
        tables.clone().flat_map(|table| table.indices()).for_each(|term| weights[term] += Pair::both(0.031));
        let game = random_game(seed);
        let coefficients = Coefficients::of(&game[seed as usize % game.len().min(60)].0);
        let mut gradient = model::zeroes();
        Evaluation::new(&weights, &coefficients).add_gradient(&mut gradient, 1.0);
        for term in tables.flat_map(|table| table.indices()) {
            for phase in 0..2 {
                let weight = weights[term].0[phase];
                let mut score_at = |changed| {
                    weights[term].0[phase] = changed;
                    Evaluation::new(&weights, &coefficients).score()
                };
                let slope = (score_at(weight + STEP) - score_at(weight - STEP)) / (2.0 * STEP);
                score_at(weight);
                prop_assert!((slope - gradient[term].0[phase]).abs() < 0.01, "term {term}");
            }
        }
    }
}

/// Each table's weights are perturbed at random in the engine itself, up and down.
#[test]
fn the_tuners_gradient_is_the_engines() {
    let (built_in, mut rng) = (Weights::built_in(), StdRng::seed_from_u64(1));
    let (fitness, weights) = (Fitness::default(), model::exact(&built_in));
    // Near 0 the leader can change, and the scale with it.
    let is_smooth = |position: &Position| {
        engines_score(&fitness, position).is_some_and(|score| score.abs() > 50.0)
    };
    let games = (0..12).flat_map(random_game).step_by(29);
    let with_gradient = |position: Position| {
        let mut gradient = model::zeroes();
        Evaluation::new(&weights, &Coefficients::of(&position)).add_gradient(&mut gradient, 1.0);
        (position, gradient)
    };
    let positions: Vec<_> =
        games.map(|(position, _)| position).filter(is_smooth).map(with_gradient).collect();
    assert!(positions.len() > 50);

    for table in
        TABLES.iter().filter(|table| !matches!(table.unit, Unit::SquareValue | Unit::SquareBonus))
    {
        let offsets: Vec<[i16; 2]> =
            table.terms().map(|_| [(); 2].map(|()| rng.random_range(-4..=4))).collect();
        let [up, down] = [1, -1].map(|sign| {
            let mut perturbed = built_in.0.to_vec();
            for (pair, offset) in perturbed[table.indices()].iter_mut().zip(&offsets) {
                *pair = [0, 1].map(|phase| pair[phase] + sign * offset[phase]);
            }
            Fitness::with_weights(&Weights(Arc::from(perturbed)), Weighting::default())
        });
        for (position, gradient) in &positions {
            let change =
                engines_score(&up, position).unwrap() - engines_score(&down, position).unwrap();
            let slopes = gradient[table.indices()].iter().zip(&offsets);
            let expected: f32 =
                slopes.map(|(slope, offset)| slope.tapered(Pair(offset.map(f32::from)))).sum();
            let expected = 2.0 * expected / GRAIN as f32;
            assert!(
                (change - expected).abs() < 0.05 + 0.01 * expected.abs(),
                "{}: {change} against {expected}",
                table.name
            );
        }
    }
}
