use proptest::prelude::*;

use super::*;
use crate::{
    position::testing::{random_game, seeded},
    search::StandaloneSearch,
};

fn remark(start: Game, depth: u32) -> (Remark, i32) {
    let work = |searcher: &mut StandaloneSearch| {
        let best = searcher.search_to(&start, depth).lines.remove(0);
        let line = Variation { start: start.clone(), moves: best.moves, score: best.score };
        (Remarker::new(Arc::default()).unwrap().remark(&line, None), line.score)
    };
    StandaloneSearch::run(1, work).unwrap()
}

#[test]
fn a_remark_leads_with_the_idea_and_the_chat_gets_that_alone() {
    let (remark, _) = remark(Game::read("e4 e5 Qh5 Nc6 Bc4", None).unwrap(), 8);
    assert!(remark.to_string().split('(').next().unwrap().contains(" stops Qxf7#"), "{remark}");
    assert_eq!(remark.brief(33), "stops Qxf7#");
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn the_criteria_add_up_to_the_score_or_it_is_said_that_they_cannot(seed: u64) {
        for (position, _) in random_game(seed).into_iter().step_by(7).take(15) {
            let (remark, score) = remark(Game::from(position), 5);
            let text = remark.to_string();
            let basis = text.rsplit('(').next().unwrap();
            let is_list = basis.contains(['+', '-']) && !basis.contains("fifty") || basis == "a level position)";
            let listed: i32 = basis.split([' ', ',', ')']).filter_map(|word| word.parse::<i32>().ok()).sum();
            prop_assert!(!is_list || (listed - score).abs() <= 50, "{text} for {score}");
            prop_assert!((1..=33).contains(&remark.brief(33).len()));
        }
    }
}
