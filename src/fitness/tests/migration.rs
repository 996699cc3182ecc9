//! Weights files from before there were effects.

use crate::{
    fitness::{
        Fitness, Weighting, Weights,
        params::{Layout, RETIRED, dangers, renamed},
    },
    position::testing::position,
};

const FIANCHETTO: &str = "r2q1rk1/ppp2ppp/2n2n2/8/8/2N3P1/PPP2PBP/R2Q1RK1 w - -";
const UNMOVED: &str = "r2q1rk1/ppp2ppp/2n2n2/8/8/2N2BP1/PPP2P1P/R2Q1RK1 w - -";

fn score(file: &[u8], fen: &str) -> i32 {
    let (weights, dropped) = Weights::decode(file);
    assert_eq!(dropped, [""; 0]);
    Fitness::with_weights(&weights, Weighting::default()).breakdown(&position(fen)).score
}

/// A record with one term of so many units in both phases.
fn record(name: &str, length: usize, terms: &[(usize, i16)]) -> Vec<u8> {
    let mut weights = vec![[0_i16; 2]; length];
    terms.iter().for_each(|&(place, weight)| weights[place] = [8 * weight; 2]);
    let numbers = weights.into_iter().flatten().flat_map(i16::to_le_bytes);
    format!("{name} {length}\n").bytes().chain(numbers).collect()
}

#[test]
fn a_pairs_weight_still_counts_where_both_pieces_stand() {
    // A bishop on b2 and its own pawn on b3, or the same on the other wing.
    let place = ((2 * 32) + 5) * 64 + 17;
    let [without, with] = [0, 20].map(|weight| record("PIECE_AND_PAWN", 16384, &[(place, weight)]));
    assert!((19..=22).contains(&(score(&with, FIANCHETTO) - score(&without, FIANCHETTO))));
    assert_eq!(score(&with, UNMOVED), score(&without, UNMOVED));
}

#[test]
fn a_squares_fixed_value_still_counts_for_a_piece_that_can_go_there() {
    // Bishops' activity, and the value of a3 and h3 to them.
    let file = |value| {
        [record("ACTIVITY", 8, &[(3, 260)]), record("TARGET", 128, &[(32 + 8, value)])].concat()
    };
    assert_eq!(score(&file(100), FIANCHETTO) - score(&file(0), FIANCHETTO), 20);
    assert_eq!(score(&file(100), UNMOVED), score(&file(0), UNMOVED));
}

#[test]
fn a_danger_still_costs_the_king() {
    const PINNED: &str = "r3k2r/ppp2ppp/2n5/1B6/8/8/PPP2PPP/R3K2R w - -";
    let [without, with] = [0, 100].map(|danger| record("PINNED_DANGER", 1, &[(0, danger)]));
    assert_eq!(score(&with, PINNED) - score(&without, PINNED), 20);
}

#[test]
#[ignore = "needs $VIVACE_SHARED"]
fn every_record_of_the_released_file_is_kept_or_migrated() {
    let shared = std::env::var("VIVACE_SHARED").expect("VIVACE_SHARED names the test files");
    let released = std::fs::read(format!("{shared}/released/weights.bin")).unwrap();
    let (weights, dropped) = Weights::decode(&released);
    assert_eq!(dropped, [""; 0]);
    let (written, mut rest, mut changed) = (weights.encode(), &released[..], Vec::new());
    while let Some(end) = memchr::memchr(b'\n', rest) {
        let heading = std::str::from_utf8(&rest[..end]).unwrap();
        let (record, later) = rest
            .split_at(end + 1 + 4 * heading.split_once(' ').unwrap().1.parse::<usize>().unwrap());
        if memchr::memmem::find(&written, record).is_none() {
            changed.push(heading);
        }
        rest = later;
    }
    let was_danger = |heading: &str| {
        let is = |table: &&Layout| {
            format!("{} {}\n", table.name, table.len()) == renamed(&format!("{heading}\n"))
        };
        dangers().iter().any(is)
    };
    changed.retain(|heading| !RETIRED.contains(heading) && !was_danger(heading));
    assert_eq!(changed, ["USUAL_ACTIVITY 4"]);
    let start = |first_rank| {
        score(&released, &format!("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/{first_rank} w KQkq -"))
    };
    assert!((0..60).contains(&start("RNBQKBNR")));
    assert!((-450..-200).contains(&start("R1BQKBNR")));
}
