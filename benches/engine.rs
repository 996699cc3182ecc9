//! The speed of the engine's parts: `cargo bench --features internals`.
#![allow(missing_docs, reason = "criterion's macros declare public functions")]

use std::{hint::black_box, sync::Arc};

use criterion::{Criterion, criterion_group, criterion_main};
use shakmaty::CastlingMode;
use vivace::internals::{
    cpu::{Cpu, Portable},
    explain::facts::Assessment,
    fitness::Fitness,
    position::{Position, perft},
    search::{Job, Limits, Searcher, ThreadKind, TranspositionTable},
};

const MIDDLEGAME: &str = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N1BN2/PP2BPPP/R2QK2R w KQ - 0 9";

fn middlegame() -> Position {
    Position::from_fen(MIDDLEGAME, CastlingMode::Standard).expect("the FEN is legal")
}

fn move_generation(c: &mut Criterion) {
    let position = middlegame();
    c.bench_function("moves/legal", |b| b.iter(|| black_box(&position).legal_moves().len()));
    c.bench_function("moves/perft 3", |b| b.iter(|| perft(black_box(&position), 3)));
}

fn on_each_path(c: &mut Criterion) {
    evaluation(c, "portable", Portable);
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = vivace::internals::cpu::Avx2::detect() {
        evaluation(c, "avx2", avx2);
    }
}

/// As the search calls it, with the pawns and the material in their caches.
fn evaluation(c: &mut Criterion, path: &str, cpu: impl Cpu) {
    let (position, mut evaluator) = (middlegame(), Fitness::default().evaluator());
    let mut accumulator = evaluator.accumulator(&position);
    c.bench_function(&format!("evaluation/{path}"), |b| {
        b.iter(|| evaluator.score(cpu, black_box(&position), &mut accumulator));
    });
}

/// A move added to the sums of effects and taken back, and the same sums from nothing.
fn increments(c: &mut Criterion) {
    let (position, evaluator) = (middlegame(), Fitness::default().evaluator());
    let mut accumulator = evaluator.accumulator(&position);
    for (name, text) in [("quiet move", "f3e5"), ("capture", "c4d5")] {
        let mv = position.parse_move(text).expect("the move is legal");
        let after = position.after(mv);
        c.bench_function(&format!("increment/{name}"), |b| {
            b.iter(|| {
                accumulator.push(&position, black_box(mv));
                black_box(evaluator.sums(&after, &mut accumulator));
                accumulator.pop();
            });
        });
    }
    c.bench_function("increment/fresh sum", |b| {
        b.iter(|| evaluator.accumulator(black_box(&position)));
    });
}

/// What a change of a criterion's weight costs, and what `vivace eval` does after that.
fn explanation(c: &mut Criterion) {
    let (position, fitness) = (middlegame(), Fitness::default());
    c.bench_function("explanation/tables", |b| b.iter(Fitness::default));
    c.bench_function("explanation/criteria", |b| {
        b.iter(|| fitness.breakdown(black_box(&position)))
    });
    c.bench_function("explanation/facts", |b| {
        b.iter(|| Assessment::of(&fitness, black_box(&position)))
    });
}

fn search(c: &mut Criterion) {
    let fitness = Arc::new(Fitness::default());
    let (mut searcher, table) =
        (Searcher::default(), TranspositionTable::new(2).expect("2 MB are free"));
    let limits = Limits { nodes: Some(50_000), ..Limits::default() };
    c.bench_function("search/50,000 nodes", |b| {
        b.iter(|| {
            searcher.clear();
            table.clear();
            let job = Job::new(middlegame().into(), limits, Arc::clone(&fitness));
            searcher.search(&job, &table, ThreadKind::Main, &mut |_| {})
        });
    });
}

criterion_group!(benches, move_generation, on_each_path, increments, explanation, search);
criterion_main!(benches);
