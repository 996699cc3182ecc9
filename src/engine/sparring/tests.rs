use std::{collections::BTreeSet, time::Duration};

use rand::{SeedableRng, rngs::StdRng};

use super::*;
use crate::{
    position::Move,
    recognise::is_over,
    search::{Bound, Clock, StandaloneSearch},
};

fn play(searcher: &mut StandaloneSearch, game: &Game, elo: u32, rng: &mut StdRng) -> Move {
    Level::at(elo).play(game, searcher, rng).unwrap()
}

/// The game that a level plays with White, against a search of some depth.
fn play_out(fen: &str, elo: u32, defence_depth: u32, seed: u64) -> (Game, Vec<String>) {
    let (mut game, mut rng) = (Game::read(fen, None).unwrap(), StdRng::seed_from_u64(seed));
    let mut own_moves = Vec::new();
    StandaloneSearch::run(1, |searcher| {
        while !is_over(&game) {
            let mv = if game.position().turn().is_white() {
                let mv = play(searcher, &game, elo, &mut rng);
                own_moves.push(game.position().san(mv).to_string());
                mv
            } else {
                searcher.search_to(&game, defence_depth).best_move().unwrap()
            };
            game.play(mv);
        }
    })
    .unwrap();
    (game, own_moves)
}

/// The moves that a level makes in a hundred tries.
fn tries(text: &str, elo: u32) -> Vec<String> {
    some_tries(&Game::read(text, None).unwrap(), elo, 100)
}

fn some_tries(game: &Game, elo: u32, count: usize) -> Vec<String> {
    let mut rng = StdRng::seed_from_u64(1);
    let said = |searcher: &mut StandaloneSearch| {
        game.position().san(play(searcher, game, elo, &mut rng)).to_string()
    };
    StandaloneSearch::run(1, |searcher| {
        let mut said = said;
        (0..count).map(|_| said(searcher)).collect()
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
        assert!(
            low.temperature >= high.temperature && low.inattention >= high.inattention,
            "{elo}"
        );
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
fn the_rook_is_not_put_next_to_the_king_and_the_play_varies() {
    let game = Game::read("8/8/4k3/p7/P7/8/8/3RK3 w", None).unwrap();
    let moves: BTreeSet<_> = some_tries(&game, 1200, 20).into_iter().collect();
    assert!(
        moves.iter().all(|mv| !["Rd5", "Rd6", "Rd7"].contains(&&mv[..3.min(mv.len())])),
        "{moves:?}"
    );
    assert!(moves.len() > 1, "{moves:?}");
}

#[test]
fn the_queen_is_not_given_for_a_bishop_and_bare_kings() {
    let mut game = Game::read("1K6/3Q4/8/8/1bk5/8/8/8 w", None).unwrap();
    for word in "d7e6 c4d4 e6d7 d4c4 d7e6 c4d4 e6f6 d4c4 f6c6 c4d4 c6b6 b4c5".split(' ') {
        game.play(game.position().parse_move(word).unwrap());
    }
    for elo in [1200, 1500, 1800, 2100] {
        let moves = some_tries(&game, elo, 5);
        assert!(moves.iter().all(|mv| !mv.starts_with("Qxc5")), "{elo}: {moves:?}");
    }
}

#[test]
fn won_endings_are_won_without_endless_checks() {
    let endings = [
        "8/8/3bk3/8/8/8/8/Q3K3 w",
        "8/8/3nk3/8/8/8/8/Q3K3 w",
        "8/8/3bk3/8/8/8/8/R3K2R w",
        "8/8/4k3/p7/P7/8/8/3RK3 w",
        "8/5pp1/4k3/8/8/8/6P1/3QK3 w",
    ];
    for (fen, elo) in endings.into_iter().zip([1200, 1500].into_iter().cycle()) {
        let (game, moves) = play_out(fen, elo, 4, 1);
        assert!(game.position().is_checkmate(), "{fen}: {moves:?}");
        let runs = moves.split(|mv| !mv.ends_with('+') || mv.contains('x'));
        assert!(runs.map(<[_]>::len).all(|checks| checks <= 8), "{fen}: {moves:?}");
    }
}

#[test]
fn fewer_replies_are_missed_on_an_emptier_board() {
    let inattention = |fen| Level::at(1200).in_game(&Game::read(fen, None).unwrap()).inattention;
    let full = inattention("r2qk2r/ppp2ppp/8/8/8/8/PPP2PPP/R2QK2R w");
    let thin = inattention("r3k3/5ppp/8/8/8/8/5PPP/R3K3 w");
    let bare = inattention("r3k3/7p/8/8/8/8/7P/R3K3 w");
    assert!(full > thin && thin > bare, "{full}, {thin} and {bare}");
}

#[test]
fn no_move_gains_appeal_by_losing_more() {
    let (game, fitness) = (Game::read("e4 e5 Nf3 Nc6", None).unwrap(), Fitness::default());
    let line = |word, score| {
        let moves = vec![game.position().parse_move(word).unwrap()];
        Line { depth: 1, selective_depth: 1, score, bound: Bound::Exact, moves }
    };
    for elo in (ELO_RANGE.0..=ELO_RANGE.1).step_by(200) {
        let preference = |score| {
            let lines = [line("f1b5", 900), line("f3g5", score)];
            let survey = Survey { game: &game, first_look: &[], lines: &lines, missed: &[] };
            let appeals = Level::at(elo).appeals(survey, 0.0, &fitness);
            appeals[1] - appeals[0]
        };
        let preferences = [-3000, -900, -300, -1, 0, 1, 300, 900].map(preference);
        assert!(preferences.is_sorted(), "{elo}: {preferences:?}");
    }
}

#[test]
fn from_1000_up_the_lone_king_is_mated() {
    for fen in ["8/8/8/4k3/8/8/8/R3K3 w", "8/8/3k4/8/8/8/8/Q3K3 w"] {
        let (game, _) = play_out(fen, 1000, 8, 1);
        assert!(game.position().is_checkmate(), "{}", game.to_fen());
    }
}

#[test]
fn only_a_strong_player_knows_the_mate_with_bishop_and_knight() {
    let game = Game::read("8/8/8/4k3/8/8/8/1NB1K3 w", None).unwrap();
    let club_player = Level::at(1200).in_game(&game);
    assert!(club_player.candidates == ALL && club_player.depth < MATING.depth);
    assert_eq!(Level::at(2000).in_game(&game), MATING);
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
