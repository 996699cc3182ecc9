use proptest::prelude::*;
use shakmaty::Color::{Black, White};

use shakmaty::{Color, Role, Square};

use super::{
    explanation::{Explanation, Fact},
    group::MOST_SQUARES,
};
use crate::{
    fitness::{Criterion, Fitness, Weighting, params::Kind},
    position::testing::{position, random_game, seeded},
};

const ITALIAN: &str = "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2N2N2/PPPP1PPP/R1BQ1RK1 b kq -";
const ISOLANI: &str = "r1bq1rk1/pp3ppp/2n2n2/3p4/3N4/2N1P1P1/PP3PBP/R2Q1RK1 w - -";
const PAWNS: &str = "6k1/5ppp/3P4/8/8/2P5/2P2PPP/6K1 w - -";
const PIN: &str = "r3k2r/pp3ppp/2n5/1B1P4/8/8/PPP2PPP/R3K2R b KQkq -";
const ATTACK: &str = "r4rk1/ppp2p2/7Q/6N1/8/3B4/PPP2PPP/2K4R w - -";

/// For each kind: a position, whose fact it is, its main square, and words from its text. A star is
/// any square.
const EXAMPLES: &[(Kind, &str, Color, &str, &str)] = &[
    (
        Kind::ExtraMaterial,
        "4k2r/ppp5/8/8/8/8/PPPP4/1N2K3 w - -",
        Black,
        "",
        "Black has a rook for a knight and a pawn",
    ),
    (Kind::ExtraMaterial, PAWNS, White, "", "White is 3 pawns up"),
    (
        Kind::BishopPair,
        "1nb1k3/pppp4/8/8/8/8/PPPP4/2B1KB2 w - -",
        White,
        "",
        "White has the bishop pair",
    ),
    (
        Kind::Imbalance,
        "r3k3/1ppp4/8/8/8/8/PPP5/R3K3 w - -",
        Black,
        "",
        "White has more rook's pawns",
    ),
    (
        Kind::PieceActivity,
        "4k3/pp6/8/8/8/1P6/2P5/N3K3 w - -",
        White,
        "a1",
        "White's knight on a1 has no square to use, and its squares are worth less than usual",
    ),
    (
        Kind::Placement,
        "4k3/pp6/8/8/8/8/PP6/7K w - -",
        White,
        "h1",
        "White's king on h1 stands on a poor square",
    ),
    (Kind::Castled, ITALIAN, White, "g1", "as by castling"),
    (Kind::CastlingLost, "r3k2r/p7/8/8/8/8/P7/R4K1R w kq -", White, "f1", "shuts in its rook"),
    (Kind::Defence, ISOLANI, White, "d4", "White's knight on d4 is defended by a pawn and more"),
    (Kind::DoubledPawn, PAWNS, White, "c2", "White's pawn on c2 is doubled"),
    (
        Kind::IsolatedPawn,
        ISOLANI,
        Black,
        "d5",
        "Black's pawn on d5 is isolated, on a half-open file",
    ),
    (Kind::PassedPawn, PAWNS, White, "d6", "White's pawn on d6 is passed"),
    (Kind::UnstoppablePawn, PAWNS, White, "d6", "cannot be caught"),
    (
        Kind::CandidatePawn,
        "6k1/p4ppp/8/8/PP6/8/5PPP/6K1 w - -",
        White,
        "b4",
        "can become a passed pawn",
    ),
    (
        Kind::BackwardPawn,
        "6k1/5ppp/3p4/4p3/4P3/8/5PPP/6K1 w - -",
        Black,
        "d6",
        "is backward, on a half-open file",
    ),
    (Kind::ConnectedPawn, ISOLANI, White, "e3", "White's pawn on e3 is defended by a pawn"),
    (Kind::Prospects, ISOLANI, White, "g2", "suit White's bishop on g2"),
    (Kind::PawnMoves, PAWNS, White, "*", "White has more safe pawn moves"),
    (Kind::PawnRelations, ISOLANI, White, "f2", "to the other pawns, chiefly"),
    (Kind::PawnSquares, ISOLANI, Black, "d5", "Black's pawn on d5 holds and guards squares of"),
    (
        Kind::Shelter,
        "r2q1rk1/ppp5/8/8/8/8/PPP2PPP/R2Q1RK1 w - -",
        Black,
        "g8",
        "Black's king on g8 has poor pawn cover",
    ),
    (Kind::KingAttack, ATTACK, Black, "g8", "Black's king on g8 is under pressure"),
    (
        Kind::Checks,
        "r2q2k1/ppp3pp/8/8/8/8/PPP2PPP/R4BK1 w - -",
        Black,
        "g8",
        "can be checked safely by a bishop from c4",
    ),
    (Kind::Checks, "4k3/pp6/8/8/1b6/8/PP6/4K2R w - -", White, "e1", "is in check"),
    (Kind::PassedPawn, "8/6p1/8/8/8/k7/P7/K7 w - -", White, "a2", "the enemy king is near"),
    (Kind::KingAndPawns, PAWNS, Black, "g8", "to the pawns, chiefly"),
    (Kind::KingSquares, ATTACK, White, "c1", "White's king on c1 stands on or near squares of"),
    (
        Kind::Attack,
        "4k3/pp6/8/4n3/3P4/8/PP6/4K3 b - -",
        White,
        "e5",
        "White attacks Black's knight on e5, which is undefended, with a pawn",
    ),
    (
        Kind::DoubleAttack,
        "4k3/pp6/8/2r1n3/3P4/8/PP6/4K3 b - -",
        White,
        "c5",
        "the pieces on c5 and e5 at once",
    ),
    (Kind::PressureOnPin, PIN, White, "c6", "Black's knight on c6, which is pinned"),
    (Kind::DiscoveredCheck, "4k3/pp6/8/8/4N3/8/PP6/4RK2 w - -", White, "e4", "can uncover a check"),
    (
        Kind::PawnPushThreat,
        "4k3/pp6/8/4n3/8/8/PP3P2/4K3 w - -",
        White,
        "e5",
        "White can attack Black's knight on e5 with a pawn",
    ),
    (Kind::KnightFork, "r3k3/pp6/8/3N4/8/8/PP6/4K3 w - -", White, "c7", "a knight's fork on c7"),
    (
        Kind::Outpost,
        "4k3/pp3ppp/8/3N4/4P3/8/PP6/4K3 w - -",
        White,
        "d5",
        "stands on an outpost that a pawn defends",
    ),
    (
        Kind::Outpost,
        "4k3/pp3ppp/8/8/4P3/2N5/PP6/4K3 w - -",
        White,
        "d5",
        "White's knight can reach the outpost on d5",
    ),
    (
        Kind::BishopAndPawns,
        "2b1k3/5p2/4p3/3pP3/3P4/8/8/4K3 w - -",
        Black,
        "c8",
        "Black's bishop on c8 is bad",
    ),
    (
        Kind::RookFile,
        "4k3/pp6/8/8/8/8/PP6/3RK3 w - -",
        White,
        "d1",
        "White's rook on d1 is on an open file",
    ),
    (Kind::PinnedPiece, PIN, Black, "c6", "Black's knight on c6 is pinned to its king"),
    (Kind::Tempo, ITALIAN, Black, "", "Black is to move"),
];

#[test]
fn every_kind_of_fact_is_found_in_its_example() {
    let fitness = Fitness::default();
    for kind in Kind::ALL {
        assert!(EXAMPLES.iter().any(|example| example.0 == *kind), "{kind:?} has no example");
    }
    let is_missed = |&&(kind, fen, side, square, words): &&(Kind, &str, Color, &str, &str)| {
        !Explanation::of(&fitness, &position(fen)).facts.iter().any(|fact| {
            let main = fact.squares.first().map_or_else(String::new, Square::to_string);
            let is_placed = main == square || square == "*" && !main.is_empty();
            fact.name == kind.name() && fact.side == side && is_placed && fact.text.contains(words)
        })
    };
    let missed: Vec<_> = EXAMPLES.iter().filter(is_missed).collect();
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn a_pinned_piece_and_weak_pawns_cost_their_side() {
    for (fen, name, sign) in
        [(PIN, "pinned_piece", 1.0), (ISOLANI, "isolated_pawn", 1.0), (PAWNS, "doubled_pawn", -1.0)]
    {
        let facts = Explanation::of(&Fitness::default(), &position(fen)).facts;
        assert!(facts.iter().find(|fact| fact.name == name).unwrap().cp * sign > 0.0, "{name}");
    }
}

#[test]
fn a_piece_is_worth_more_on_a_better_square() {
    let knight = |fen| {
        let pieces = Explanation::of(&Fitness::default(), &position(fen)).pieces;
        pieces.into_iter().find(|piece| piece.role == Role::Knight).unwrap().cp
    };
    let posted = knight("2b1k3/pp3ppp/8/3N4/4P3/8/PP3PP1/4K3 w - -");
    assert!(posted > 50.0 + knight("2b1k3/pp3ppp/8/8/4P3/8/PP3PP1/4K2N w - -"));
    assert!((250.0..600.0).contains(&posted));
}

#[test]
fn a_known_ending_is_one_fact_and_a_finished_game_has_none() {
    let explain = |fen| Explanation::of(&Fitness::default(), &position(fen));
    let ending = explain("4k3/8/8/8/8/8/8/R3K3 b - -");
    let [fact] = &ending.facts[..] else { panic!("{:?}", ending.facts) };
    assert_eq!(
        (fact.criterion, fact.side, fact.cp),
        ("ending", White, ending.breakdown.score.into())
    );
    assert!(explain("R5k1/5ppp/8/8/8/8/8/4K3 b - -").facts.is_empty());
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn facts_are_whole_and_add_up_to_their_criteria(seed: u64, percents in prop::array::uniform13(0..=300_u16)) {
        let weighting = Criterion::ALL.into_iter().zip(percents).fold(Weighting::default(), |all, (one, percent)| all.with(one, percent));
        let fitness = Fitness::new(weighting);
        for (position, _) in random_game(seed) {
            let Explanation { breakdown, facts, .. } = Explanation::of(&fitness, &position);
            for row in &breakdown.criteria {
                let sum: f64 = facts.iter().filter(|fact| fact.criterion == row.name).map(|fact| fact.cp).sum();
                prop_assert!((sum - row.cp).abs() < 1e-6, "{} in {}", row.name, position.to_fen());
            }
            for Fact { criterion, squares, text, .. } in &facts {
                prop_assert_eq!(squares.is_empty(), ["material", "tempo", "ending"].contains(criterion), "{}", text);
                prop_assert!(squares.len() <= MOST_SQUARES && !text.ends_with(' ') && !text.contains("  "), "{text}");
            }
        }
    }
}
