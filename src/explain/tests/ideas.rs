//! Well-known moves with their points, model-labelled. Each must be among the first two ideas.

use super::*;
use crate::explain::{
    analyser::Effort,
    ideas::{Scene, choose},
    writer,
};

#[rustfmt::skip]
const GOOD: &[(&str, &str, &str)] = &[
    ("e4 e5 Bc4 Nc6", "Qh5", "threatens Qxf7#"),
    ("e4 d5 exd5 Qxd5", "Nc3", "attacks the queen on d5"),
    ("e4 e5 Bc4 Nc6 Qh5", "g6", "stops Qxf7#"),
    ("e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Bc5 Nxc6 Qf6", "Qd2", "stops Qxf2#"),
    ("e4 e5 Nf3", "Nc6", "defends the pawn on e5"),
    ("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O", "h3", "prevents Bg4"),
    ("d4 d5 c4 e6 cxd5", "exd5", "takes back on d5"),
    ("e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5", "Nxf7", "sacrifices a knight for a pawn to expose the king"),
    ("e4 d6 d4 e5 dxe5 dxe5", "Qxd8+", "trades queens"),
    ("e4 e6 d4 d5 e5 b6 c3 Qd7 Nf3", "Ba6", "offers to trade bishops"),
    ("d4 d5 Nf3 Nf6 Bf4 e6 e3 Nh5 Bg3", "Nxg3", "wins the bishop pair"),
    ("d4 d5", "Nf3", "develops the knight"),
    ("Nf3 Nf6 g3 g6 Bg2 Bg7", "O-O", "brings the king to safety by castling"),
    ("e4 g6", "d4", "puts a pawn in the centre"),
    ("e4 e5 Nf3 Nc6 Bc4 Bc5", "c3", "prepares d4"),
    ("e4 c6 d4 d5", "e5", "gains space"),
    ("d4 Nf6 c4 e6 Nc3", "Bb4", "pins the knight on c3 to the king"),
    ("d4 d5 c4 e6 Nc3 Nf6 Nf3 Bb4 Bg5 h6 Bh4 g5 Bg3", "Ne4", "attacks the pinned knight on c3"),
    ("rnbqkbnr/pp3ppp/2p5/8/3NP3/8/PPP3PP/RNBQKB1R b KQkq", "Qh4+", "gives check and attacks the pawn on e4"),
    ("d4 d5 c4 e6 Nc3 Nf6 Bg5", "Be7", "unpins the knight on f6"),
    ("r4rk1/pp2bppp/4p3/3p4/3P4/4P3/PP2BPPP/R4RK1 w", "Rfc1", "puts the rook on the open c-file"),
    ("r5k1/pp3pp1/4p2p/3p4/3P4/4P2P/PP3PP1/2R3K1 w", "Rc7", "brings the rook to the seventh rank"),
    ("r4rk1/pp2bppp/3p4/4p3/4P3/2N5/PPP2PPP/R4RK1 w", "Nd5", "puts the knight on an outpost at d5"),
    ("r4rk1/pp2bppp/8/3p4/8/4PN2/PP3PPP/R4RK1 w", "Nd4", "blockades the pawn on d5"),
    ("d4 d5 c4 e6 Nc3", "c5", "strikes at the pawn on d4"),
    ("e4 d6 d4 Nf6 Nc3 g6 Be3 Bg7 Qd2 O-O O-O-O c6 f3", "b5", "advances a pawn towards the enemy king"),
    ("3r2k1/5pp1/7p/1P6/8/6P1/5PK1/2R5 w", "Rb1", "supports the passed pawn on b5 from behind"),
    ("d4 Nf6 c4 e6 Nc3 Bb4 a3", "Bxc3+", "gives White doubled c-pawns"),
    ("3r2k1/pp3ppp/8/8/8/8/PP3PPP/2R3K1 w", "h3", "gives the king an escape square"),
    ("6k1/pp3ppp/2n5/8/8/2N5/PP3PPP/6K1 b", "Kf8", "brings the king towards the centre"),
    ("8/4k3/8/8/4K3/4P3/8/8 b", "Ke6", "takes the opposition"),
];

#[rustfmt::skip]
const BAD: &[(&str, &str, &str)] = &[
    ("e4 e5 Qh5 Nc6 Bc4", "a6", "does not meet the threat of Qxf7#"),
    ("e4 e5 Bc4 Nc6", "Bxf7+", "sacrifices a bishop for a pawn without enough in return"),
    ("e4 e5", "Qg4", "brings the queen out early"),
    ("e4 e5 Nf3 Nc6 Bc4 Bc5", "Kf1", "gives up castling"),
    ("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 d3 d6 h3 O-O", "g4", "weakens the pawn cover of its king"),
    ("d4 d5", "Nh3", "puts the knight on the rim"),
    ("d4 d5", "Be3", "blocks the e-pawn"),
];

/// The words of the first two ideas. Whether the move is bad is given, so that no case hangs on a weight.
fn first_ideas(start: &str, mv: &str, verdict: Option<Verdict>) -> Vec<String> {
    let Variation { start, moves, .. } = line(start, mv, 0);
    with_analyser(20_000, |analyser| {
        let line = analyser.with(Effort::Deep, |prober| prober.through(&start, moves[0]));
        analyser.with(Effort::Look, |prober| {
            let scene =
                Scene::new(&line, verdict.map_or(0.0, Verdict::least_loss), prober).unwrap();
            choose(&scene, None, verdict).iter().take(2).map(writer::idea).collect()
        })
    })
}

#[test]
fn each_kind_of_idea_is_named() {
    let mut missed = Vec::new();
    for (cases, verdict) in [(GOOD, None), (BAD, Some(Verdict::Mistake))] {
        for &(start, mv, point) in cases {
            let said = first_ideas(start, mv, verdict);
            if !said.iter().any(|text| text.starts_with(point)) {
                missed.push(format!("{start}, {mv}: {said:?}"));
            }
        }
    }
    assert!(missed.is_empty(), "{missed:#?}");
}
