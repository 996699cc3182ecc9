//! Pairs of positions that differ in the one fact on which a claim rests.

use super::*;
use crate::explain::words::{Reason, Subject};

/// Everything that is weighed for a line that is taken to be the best, whether it is told or not.
fn reasoning(start: &str, moves: &str) -> Reasoning {
    let best = line(start, moves, 300);
    let comparison = Comparison { best: &best, played: best.clone() };
    with_analyser(20_000, |analyser| reasoned(analyser, &comparison))
}

fn claims(reasoning: &Reasoning) -> impl Iterator<Item = &Claim> {
    reasoning.weighed.iter().map(|one| &one.claim)
}

#[test]
fn a_piece_whose_attacker_is_pinned_is_no_desperado() {
    let purpose = |start| {
        claims(&reasoning(start, "Nxc6+ bxc6 Rxb8+ Kc7 Rg8")).find_map(|claim| match claim.point {
            Point::Sacrifices(.., purpose) => Some(purpose),
            _ => None,
        })
    };
    assert_eq!(purpose("1r1k4/1p4pp/2pp4/4N3/8/8/6PP/1RR3K1 w"), Some(Purpose::Desperado));
    assert_eq!(purpose("1r1k4/1p4pp/2pp4/4N3/8/8/6PP/1R1R2K1 w"), Some(Purpose::Material));
}

#[test]
fn a_piece_that_can_trade_itself_off_is_not_trapped() {
    let is_trapped = |start| {
        let reasoning = reasoning(start, "a5 h6 axb6 cxb6 h3");
        claims(&reasoning).any(|claim| matches!(claim.point, Point::Traps(..)))
    };
    assert!(is_trapped("r5k1/p1p2ppp/1b6/8/PP1P4/2P5/5PPP/R5K1 w"));
    assert!(!is_trapped("r5k1/p1p2ppp/1b6/8/PP1N4/2P5/5PPP/R5K1 w"));
}

#[test]
fn an_uncovered_attack_is_not_put_down_to_the_piece_that_moved() {
    let subject = |start| {
        let reasoning = reasoning(start, "Nb3 Bb6");
        let attack = claims(&reasoning).find(|claim| matches!(claim.point, Point::Attacks(_)));
        let text = Reason::of(&reasoning, &[attack.unwrap()], Subject::Any).text();
        text.split_once(" attacks ").unwrap().0.to_owned()
    };
    assert_eq!(subject("6k1/3n1pp1/7p/b7/3N4/7P/5PP1/5RK1 w"), "The knight");
    assert_eq!(subject("6k1/3n1pp1/7p/b7/3N4/7P/5PP1/3R2K1 w"), "White");
}
