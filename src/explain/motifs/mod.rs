//! The tactics in a line, under the names that lichess gives to the themes of its puzzles.
//!
//! Each pattern looks at one of the winner's moves, with the line before and after it.

mod defenders;
mod double_attacks;
mod lines;

use shakmaty::{Bitboard, Color, Square, attacks};

use crate::{
    explain::phrases::role_name,
    position::{Move, Position},
};

/// A kind of tactic. Of two at one move, a reason names the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Motif {
    Mate,
    BackRankMate,
    DoubleCheck,
    Fork,
    Skewer,
    DiscoveredAttack,
    Pin,
    TrappedPiece,
    CapturingDefender,
    Deflection,
    HangingPiece,
    Promotion,
}

impl Motif {
    /// The stable word in tables and JSON.
    pub fn name(self) -> &'static str {
        self.names().0
    }

    /// What a player calls it.
    pub fn words(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Motif::Mate => ("mate", "mate"),
            Motif::BackRankMate => ("backRankMate", "back-rank mate"),
            Motif::DoubleCheck => ("doubleCheck", "double check"),
            Motif::Fork => ("fork", "fork"),
            Motif::Skewer => ("skewer", "skewer"),
            Motif::DiscoveredAttack => ("discoveredAttack", "discovered attack"),
            Motif::Pin => ("pin", "pin"),
            Motif::TrappedPiece => ("trappedPiece", "trapped piece"),
            Motif::CapturingDefender => ("capturingDefender", "capture of a defender"),
            Motif::Deflection => ("deflection", "deflection"),
            Motif::HangingPiece => ("hangingPiece", "hanging piece"),
            Motif::Promotion => ("promotion", "promotion"),
        }
    }
}

/// How a tactic is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Words {
    /// What its move does: "forks king and rook".
    Act(String),
    /// What makes its move work: "the bishop on g7 is pinned".
    State(String),
    /// The prize says it.
    None,
}

pub(super) struct Tactic {
    pub motif: Motif,
    /// Its move, counted from the winner's first.
    pub at: usize,
    pub words: Words,
}

/// The winner's third move, counted in plies from the first.
const THIRD_MOVE: usize = 4;

type Pattern = fn(&Scene) -> Option<Words>;

const PATTERNS: [(Motif, Pattern); 12] = [
    (Motif::Mate, |scene| scene.after().is_checkmate().then_some(Words::None)),
    (Motif::BackRankMate, back_rank_mate),
    (Motif::DoubleCheck, double_attacks::double_check),
    (Motif::Fork, double_attacks::fork),
    (Motif::Skewer, lines::skewer),
    (Motif::DiscoveredAttack, double_attacks::discovered_attack),
    (Motif::Pin, lines::pin),
    (Motif::TrappedPiece, defenders::trapped_piece),
    (Motif::CapturingDefender, defenders::capturing_defender),
    (Motif::Deflection, defenders::deflection),
    (Motif::HangingPiece, defenders::hanging_piece),
    (Motif::Promotion, |scene| scene.mv().promotion().map(|_| Words::None)),
];

/// The tactics of the side whose first move has the index `first`.
pub(super) fn find(positions: &[Position], moves: &[Move], first: usize) -> Vec<Tactic> {
    let tactics_at = |index| {
        let scene = Scene { positions, moves, index, first };
        PATTERNS.iter().filter_map(move |&(motif, pattern)| {
            Some(Tactic { motif, at: index - first, words: pattern(&scene)? })
        })
    };
    let mut tactics: Vec<Tactic> = (first..moves.len()).step_by(2).flat_map(tactics_at).collect();
    // The point is made early. What comes later mostly just gathers in what is already won.
    let is_mate = positions[moves.len()].is_checkmate();
    let needs_third_move = is_mate || tactics.first().is_some_and(|tactic| tactic.at >= THIRD_MOVE);
    tactics.retain(|&Tactic { motif, at, .. }| match motif {
        Motif::Mate | Motif::BackRankMate => true,
        _ => at < THIRD_MOVE || at == THIRD_MOVE && needs_third_move,
    });
    tactics
}

/// One move of the winner, within its line.
struct Scene<'a> {
    positions: &'a [Position],
    moves: &'a [Move],
    index: usize,
    first: usize,
}

impl Scene<'_> {
    fn mv(&self) -> Move {
        self.moves[self.index]
    }

    fn before(&self) -> &Position {
        &self.positions[self.index]
    }

    fn after(&self) -> &Position {
        &self.positions[self.index + 1]
    }

    fn winner(&self) -> Color {
        self.before().turn()
    }

    /// The loser's reply, the winner's next move, and the position between them.
    fn sequel(&self) -> Option<(Move, Move, &Position)> {
        let next = *self.moves.get(self.index + 2)?;
        Some((self.moves[self.index + 1], next, &self.positions[self.index + 2]))
    }
}

fn back_rank_mate(scene: &Scene) -> Option<Words> {
    let (end, loser) = (scene.after(), !scene.winner());
    let king = end.king(loser);
    let back_rank = Bitboard::from_rank(loser.backrank());
    let in_front = attacks::king_attacks(king) & !back_rank;
    let is_walled_in = back_rank.contains(king) && in_front.is_subset(end.by_color(loser));
    let along_the_rank = end.attackers_of(king, !loser).intersects(back_rank);
    let needs_no_help =
        in_front.into_iter().all(|square| end.attackers_of(square, !loser).is_empty());
    (end.is_checkmate() && is_walled_in && along_the_rank && needs_no_help).then_some(Words::None)
}

/// "the knight on f6".
fn the_man(position: &Position, square: Square) -> String {
    format!("the {} on {square}", role_name(position.role_on(square)))
}
