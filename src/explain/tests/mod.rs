mod assessments;
mod endgames;
mod ideas;
mod lines;
mod lookalikes;
mod mistakes;
mod plans;
mod remarks;
mod reviews;

use std::sync::Arc;

use super::{
    choice::Reasoning,
    claims::{Claim, Point, Purpose, Scope, Source},
    searches::{Comparison, Effort},
    *,
};
use crate::{position::Game, search::STACK_BYTES};

fn with_analyser<T: Send>(nodes: u64, work: impl FnOnce(&Analyser) -> T + Send) -> T {
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(1).stack_size(STACK_BYTES).build().unwrap();
    pool.install(|| work(&Analyser::new(Arc::default(), nodes).unwrap()))
}

fn line(fen: &str, moves: &str, score: i32) -> Variation {
    let start = Game::read(fen, None).unwrap();
    let mut game = start.clone();
    let mut play =
        |word| game.position().parse_move(word).inspect(|&mv| game.play(mv)).expect(word);
    Variation { moves: moves.split(' ').map(&mut play).collect(), start, score }
}

/// What is told where the two lines and their scores are given, so that no case hangs on a weight.
fn given(start: &str, played: (&str, i32), best: (&str, i32)) -> Vec<Claim> {
    let [best, played] = [best, played].map(|(moves, score)| line(start, moves, score));
    with_analyser(20_000, |analyser| told(analyser, &Comparison { best: &best, played }))
}

/// What is told in favour of a move, which is taken to be the best.
fn purposes(start: &str, mv: &str) -> Vec<Claim> {
    let Variation { start, moves, .. } = line(start, mv, 0);
    with_analyser(20_000, |analyser| {
        let line = analyser.with(Effort::Deep, |prober| prober.through(&start, moves[0]));
        told(analyser, &Comparison { best: &line, played: line.clone() })
    })
}

fn reasoned(analyser: &Analyser, comparison: &Comparison) -> Reasoning {
    let reason = |prober: &_| Reasoning::of(comparison, Scope::Everything, prober);
    analyser.with(Effort::Probe, reason).unwrap()
}

fn told(analyser: &Analyser, comparison: &Comparison) -> Vec<Claim> {
    reasoned(analyser, comparison).told().cloned().collect()
}

/// Each claim as its source, its point and its main square: `Own CutsOff d4`. A change of a
/// feature is given by that feature: `Reply Gives WeakPawn f7`.
fn labels(claims: &[Claim]) -> Vec<String> {
    let name = |debug: String| debug.split('(').next().unwrap().to_owned();
    let label = |claim: &Claim| {
        let point = match &claim.point {
            Point::Changes(change, feature) => {
                format!("{change:?} {}", name(format!("{feature:?}")))
            }
            point => name(format!("{point:?}")),
        };
        format!("{:?} {point} {}", claim.source, claim.squares[0])
    };
    claims.iter().map(label).collect()
}

/// Fails with every case whose claims lack one of its labels, which have commas between them.
fn assert_told<'a>(cases: impl Iterator<Item = (&'a str, Vec<Claim>, &'a str)>) {
    let lacks = |(start, claims, wanted): (&str, Vec<Claim>, &str)| {
        let told = labels(&claims);
        let is_told = |label: &str| told.iter().any(|one| one.starts_with(label));
        (!wanted.split(", ").all(is_told)).then(|| format!("{start}: {wanted} in {told:?}"))
    };
    let missed = Vec::from_iter(cases.filter_map(lacks));
    assert!(missed.is_empty(), "{missed:#?}");
}

/// The moves may end with a result.
fn review(start: &str, moves: &str, nodes: u64) -> Review {
    let is_result = |(_, last): &(&str, &str)| last.starts_with(['0', '1']);
    let (moves, result) = moves.rsplit_once(' ').filter(is_result).unwrap_or((moves, "*"));
    let Variation { start, moves, .. } = line(start, moves, 0);
    with_analyser(nodes, |analyser| {
        analyser.review_game(&start, &moves, result, Comments::All, || {})
    })
}
