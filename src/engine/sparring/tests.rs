use std::time::Duration;

use rand::{SeedableRng, rngs::StdRng};

use super::*;
use crate::{
    position::Move,
    recognise::is_over,
    search::{Clock, StandaloneSearch},
};

fn play(searcher: &mut StandaloneSearch, game: &Game, elo: u32, rng: &mut StdRng) -> Move {
    let (level, job) = (Level::at(elo).in_game(game), searcher.job(game, Limits::default()));
    let [first_look, lines] =
        level.search(job.clone(), rng, |job, _| searcher.search(job, |_| false).lines);
    let survey = Survey { game, first_look: &first_look, lines: &lines };
    lines[level.choose(survey, &job.fitness, rng).index].moves[0]
}

/// The moves that a level makes in a hundred tries.
fn tries(text: &str, elo: u32) -> Vec<String> {
    let (game, mut rng) = (Game::read(text, None).unwrap(), StdRng::seed_from_u64(1));
    let said = |searcher: &mut StandaloneSearch| {
        game.position().san(play(searcher, &game, elo, &mut rng)).to_string()
    };
    StandaloneSearch::run(1, |searcher| {
        let mut said = said;
        (0..100).map(|_| said(searcher)).collect()
    })
    .unwrap()
}

#[test]
fn every_habit_has_its_weights() {
    for (name, _) in habits::HABITS {
        assert!(habits::weights(name).is_some(), "{name}");
    }
}

#[test]
fn a_higher_rating_sees_more_and_errs_less() {
    for elo in ELO_RANGE.0..ELO_RANGE.1 {
        let (low, high) = (Level::at(elo), Level::at(elo + 1));
        assert!(
            low.depth <= high.depth && low.nodes <= high.nodes && low.care <= high.care,
            "{elo}"
        );
        assert!(low.temperature >= high.temperature && low.slips >= high.slips, "{elo}");
    }
    assert_eq!([Level::at(0), Level::at(9000)].map(|level| level.elo), <[u32; 2]>::from(ELO_RANGE));
}

#[test]
fn even_a_beginner_takes_back() {
    for (elo, least) in [(600, 95), (1000, 100)] {
        let moves = tries("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", elo);
        assert!(moves.iter().filter(|mv| mv.ends_with("xc6")).count() >= least, "{moves:?}");
    }
}

#[test]
fn a_beginner_overlooks_a_threat_that_a_club_player_sees() {
    let parries = ["g6", "Qe7", "Qf6", "Nh6", "d5"];
    let falls = |elo| {
        tries("e4 e5 Qh5 Nc6 Bc4", elo).iter().filter(|mv| !parries.contains(&mv.as_str())).count()
    };
    assert!(falls(600) > 20 && falls(1700) < 8, "{} and {}", falls(600), falls(1700));
}

#[test]
fn from_1000_up_the_lone_king_is_mated() {
    for fen in ["8/8/8/4k3/8/8/8/R3K3 w", "8/8/3k4/8/8/8/8/Q3K3 w"] {
        let (mut game, mut rng) = (Game::read(fen, None).unwrap(), StdRng::seed_from_u64(1));
        StandaloneSearch::run(1, |searcher| {
            while !is_over(&game) {
                let mv = match game.position().turn().is_white() {
                    true => play(searcher, &game, 1000, &mut rng),
                    false => searcher.search_to(&game, 8).best_move().unwrap(),
                };
                game.play(mv);
            }
        })
        .unwrap();
        assert!(game.position().is_checkmate(), "{}", game.to_fen());
    }
}

#[test]
fn only_a_strong_player_knows_the_mate_with_bishop_and_knight() {
    let game = Game::read("8/8/8/4k3/8/8/8/1NB1K3 w", None).unwrap();
    assert_eq!(Level::at(1200).in_game(&game), Level::at(1200));
    assert_eq!(Level::at(2000).in_game(&game), TECHNIQUE);
}

#[test]
fn the_pace_follows_the_difficulty_and_never_risks_the_clock() {
    let game = Game::read("4k3/8/8/8/8/8/4P3/4K3 w - - 0 30", None).unwrap();
    let time = |remaining, obviousness| {
        let clock = Clock { remaining, increment: Duration::from_secs(2), moves_to_go: None };
        let limits = Limits { clock: Some(clock), ..Limits::default() };
        pace::thinking_time(&game, &limits, obviousness, &mut StdRng::seed_from_u64(1)).unwrap()
    };
    let five_minutes = Duration::from_secs(300);
    assert!(time(five_minutes, 0.2) > 4 * time(five_minutes, 1.0));
    assert!(time(five_minutes, 1.0) > Duration::from_millis(500));
    for remaining in [Duration::ZERO, Duration::from_secs(1), Duration::MAX] {
        assert!(time(remaining, 0.0) <= remaining / 10);
    }
}
