use std::{io::Write, sync::Arc};

use proptest::prelude::*;
use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{
    dataset::{RUN, Sample},
    group::Group,
    line::TrainingLine,
    model::Model,
    odds,
    packed::{HEADER, PackedLine, SIZE},
    pair::Pair,
    tune::{Settings, Tuner},
    usual,
};
use crate::{
    fitness::{
        Fitness, Weighting, Weights,
        params::{
            GRAIN, Unit,
            axes::Piece,
            effects::ROWS,
            tables::{TABLES, USUAL_ACTIVITY},
        },
    },
    position::{
        Position,
        testing::{random_game, seeded},
    },
};

/// None where the criteria do not score the position.
fn engines_score(fitness: &Fitness, position: &Position) -> Option<f32> {
    let rows = fitness.breakdown(position).criteria;
    (rows.len() > 1).then(|| rows.iter().map(|row| row.cp as f32).sum())
}

/// The positions of a random game that the criteria score.
fn scored_positions(fitness: &Fitness, seed: u64) -> Vec<Position> {
    let positions = random_game(seed).into_iter().map(|(position, _)| position);
    positions.filter(|position| engines_score(fitness, position).is_some()).collect()
}

fn samples(positions: &[Position]) -> Vec<Sample> {
    let line =
        |&position: &Position| TrainingLine { game: position.into(), score: 25.0, result: 0.5 };
    positions
        .iter()
        .map(|position| Sample { line: (&line(position)).into(), target: 0.5 })
        .collect()
}

fn scored(model: &Model, positions: &[Position]) -> Group {
    let mut group = Group::default();
    group.fill_with_samples(model, &samples(positions), [true; 6]).unwrap();
    group
}

fn scores(model: &Model, positions: &[Position]) -> Vec<f32> {
    scored(model, positions).positions.iter().map(|scored| scored.score()).collect()
}

/// Of the sum of the positions' scores.
fn gradient(model: &Model, positions: &[Position]) -> Model {
    let (mut group, mut gradient) = (scored(model, positions), Model::zeroes());
    (0..positions.len()).for_each(|place| group.add_slope(place, 1.0, &mut gradient.terms));
    for (role, slopes) in gradient.layer.roles_mut().iter_mut().enumerate() {
        group.add_role_gradient(model, role, slopes);
    }
    gradient.layer.give_share_slopes(&mut gradient.terms);
    gradient
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn the_tuners_score_is_the_engines(seed: u64) {
        let (fitness, model) = (Fitness::default(), Model::exact(&Weights::built_in()));
        let positions = scored_positions(&fitness, seed);
        let errors: Vec<_> = positions.iter().zip(scores(&model, &positions))
            .map(|(position, tuners)| (tuners - engines_score(&fitness, position).unwrap()).abs())
            .collect();
        // The engine keeps values and shares in bytes, and a score has hundreds of them.
        prop_assert!(errors.iter().all(|&error| error < 25.0), "{errors:?}");
        prop_assert!(errors.iter().sum::<f32>() < 5.0 * positions.len() as f32, "{errors:?}");
    }

    #[test]
    fn moving_means_to_where_they_belong_changes_no_score(seed: u64) {
        let positions = scored_positions(&Fitness::default(), seed);
        let [before, mut after] = [(); 2].map(|()| Model::exact(&Weights::built_in()));
        usual::move_earnings(&mut after, &samples(&positions)).unwrap();
        prop_assert!(after.terms != before.terms);
        for (before, after) in scores(&before, &positions).into_iter().zip(scores(&after, &positions)) {
            prop_assert!((before - after).abs() < 0.05);
        }
    }

    /// The engine's bytes are too coarse for the last test, so the squares are held to the tuner's own
    /// score, which the first test holds to the engine's.
    #[test]
    fn gradients_of_the_squares_match_finite_differences(seed: u64) {
        const STEP: f32 = 0.002;
        let (game, mut rng) = (scored_positions(&Fitness::default(), seed), StdRng::seed_from_u64(seed));
        let built_in = || Model::exact(&Weights::built_in());
        // Near 0 the leader can change, and the scale with it.
        let smooth = game.iter().zip(scores(&built_in(), &game)).filter(|(_, score)| score.abs() > 50.0);
        let positions: Vec<_> = smooth.map(|(&position, _)| position).take(2 * RUN).collect();
        let (slopes, mut moved, mut expected) = (gradient(&built_in(), &positions), [built_in(), built_in()], 0.0);
        for (role, row, lane) in (0..6 * ROWS * 64).map(|place| (place / 64 / ROWS, place / 64 % ROWS, place % 64)) {
            let step = rng.random_range(-STEP..STEP);
            moved[0].layer.roles_mut()[role][row].0[lane] += step;
            moved[1].layer.roles_mut()[role][row].0[lane] -= step;
            expected += 2.0 * step * slopes.layer.roles()[role][row].0[lane];
        }
        let shares = TABLES.iter().filter(|table| matches!(table.unit, Unit::Share | Unit::Prospect));
        for term in shares.flat_map(|table| table.indices()) {
            let step = Pair([(); 2].map(|()| 20.0 * rng.random_range(-STEP..STEP)));
            moved[0].terms[term] += step;
            moved[1].terms[term] -= step;
            expected += 2.0 * slopes.terms[term].tapered(step);
        }
        let [up, down] = moved.map(|mut model| {
            model.copy_shares();
            scores(&model, &positions).into_iter().map(f64::from).sum::<f64>()
        });
        let change = (up - down) as f32;
        prop_assert!((change - expected).abs() < 0.03 + 0.01 * expected.abs(), "{change} against {expected}");
    }

    #[test]
    fn a_packed_line_keeps_all_that_the_tuner_needs(seed: u64) {
        for (position, _) in random_game(seed) {
            let line = PackedLine::from(&TrainingLine { game: position.into(), score: -871.0, result: 1.0 }).unpack().unwrap();
            let unpacked = line.game.position();
            prop_assert_eq!((unpacked.board(), unpacked.turn()), (position.board(), position.turn()));
            prop_assert_eq!(unpacked.castling_rooks(), position.castling_rooks());
            prop_assert_eq!((line.score, line.result), (-871.0, 1.0));
        }
    }

    #[test]
    fn a_damaged_packed_line_is_refused_or_scored(seed: u64) {
        let (model, mut rng) = (Model::exact(&Weights::built_in()), StdRng::seed_from_u64(seed));
        let mut refused = 0;
        for mut sample in samples(&scored_positions(&Fitness::default(), seed)) {
            sample.line.0[rng.random_range(0..SIZE)] = rng.random();
            refused += usize::from(Group::default().fill_with_samples(&model, &[sample], [true; 6]).is_err());
        }
        prop_assert!(refused > 0);
    }
}

#[test]
fn a_piece_that_earns_more_by_being_there_shows_as_a_leak_of_its_own_role() {
    let samples = samples(&[Position::default()]).repeat(1 << 13);
    let leaks = |extra| {
        let (mut model, mut group) = (Model::exact(&Weights::built_in()), Group::default());
        model.terms[USUAL_ACTIVITY.at(Piece::Rook).index()] += Pair::both(extra);
        odds::fill(&mut group, &model, &samples, [true; 6]).unwrap();
        odds::leaks(&group).map(|role| role.map(|leak| leak.0[0]))
    };
    let (before, after) = (leaks(0.0), leaks(50.0));
    for (role, criterion) in (0..5).flat_map(|role| (0..3).map(move |criterion| (role, criterion)))
    {
        let expected = if (role, criterion) == (3, 1) { 50.0 } else { 0.0 };
        assert!((after[role][criterion] - before[role][criterion] - expected).abs() < 1.0);
    }
}

#[test]
fn a_fit_that_goes_on_from_a_checkpoint_ends_as_an_unbroken_one_does() {
    let (folder, fitness) = (tempfile::tempdir().unwrap(), Fitness::default());
    let [data, saved] = ["data", "saved"].map(|name| folder.path().join(name));
    let lines = (0..3).flat_map(|seed| samples(&scored_positions(&fitness, seed)));
    let mut file = std::fs::File::create(&data).unwrap();
    [*HEADER]
        .into_iter()
        .chain(lines.map(|sample| sample.line.0))
        .for_each(|bytes| file.write_all(&bytes).unwrap());
    let tuner = |seed| {
        let (regularisation, rate, only) = (0.3, 1.0, Vec::new());
        let settings = Settings {
            epochs: 3,
            horizon: 0,
            regularisation,
            rate,
            from_textbook: false,
            only,
            seed,
        };
        Tuner::new(std::slice::from_ref(&data), settings).unwrap()
    };
    let (own, other) = (tuner(1), tuner(2));
    let mut interrupted = own.start(None).unwrap();
    interrupted.learn_load(0).unwrap();
    own.checkpoint(&saved).save(1, interrupted.state()).unwrap();

    let [unbroken, resumed] =
        [None, Some(&*saved)].map(|file| own.fit(None, file).unwrap().weights.encode());
    assert!(unbroken == resumed && unbroken != Weights::built_in().encode());
    // The checkpoint is really read: one that claims a load without its state ends elsewhere.
    own.checkpoint(&saved).save(1, own.start(None).unwrap().state()).unwrap();
    assert!(own.fit(None, Some(&saved)).unwrap().weights.encode() != unbroken);
    assert!(other.fit(None, Some(&saved)).err().unwrap().to_string().contains("delete it"));
}

/// Each table's weights are perturbed at random in the engine itself, up and down.
#[test]
fn the_tuners_gradient_is_the_engines() {
    let (built_in, mut rng) = (Weights::built_in(), StdRng::seed_from_u64(1));
    let (fitness, model) = (Fitness::default(), Model::exact(&built_in));
    // Near 0 the leader can change, and the scale with it.
    let is_smooth = |position: &Position| {
        engines_score(&fitness, position).is_some_and(|score| score.abs() > 50.0)
    };
    let games = (0..12).flat_map(random_game).step_by(29);
    let with_gradient = |position: Position| (position, gradient(&model, &[position]).terms);
    let positions: Vec<_> =
        games.map(|(position, _)| position).filter(is_smooth).map(with_gradient).collect();
    assert!(positions.len() > 50);

    for table in TABLES.iter().filter(|table| !matches!(table.unit, Unit::Share | Unit::Prospect)) {
        let offsets: Vec<[i16; 2]> =
            table.terms().map(|_| [(); 2].map(|()| rng.random_range(-4..=4))).collect();
        let [up, down] = [1, -1].map(|sign| {
            let mut perturbed = built_in.terms.to_vec();
            for (pair, offset) in perturbed[table.indices()].iter_mut().zip(&offsets) {
                *pair = [0, 1].map(|phase| pair[phase] + sign * offset[phase]);
            }
            let weights = Weights { terms: Arc::from(perturbed), ..built_in.clone() };
            Fitness::with_weights(&weights, Weighting::default())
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
