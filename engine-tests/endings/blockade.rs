//! The blocked pawn fortress has more pieces than the tables, so it is solved here.

use std::collections::{HashMap, HashSet};

use shakmaty::{Board, CastlingMode, Chess, Color, EnPassantMode, Position as _, Setup};
use vivace::internals::{position::Position, recognise::Ending};

use crate::tables::Tables;

const KNIGHTS_PAWN: &str = "8/6p1/6P1/8/8/8/8/8";
const ROOKS_PAWN: &str = "8/7p/7P/8/8/8/8/8";

/// Every legal position with these pawns and a white bishop.
fn positions(pawns: &str) -> Vec<Chess> {
    let pawns: Board = pawns.parse().unwrap();
    let free = !pawns.occupied();
    let mut found = Vec::new();
    for (king, defender) in
        free.into_iter().flat_map(|a| free.without(a).into_iter().map(move |b| (a, b)))
    {
        for bishop in free.without(king).without(defender) {
            let pieces = [Color::White.king(), Color::Black.king(), Color::White.bishop()];
            let board =
                || [king, defender, bishop].into_iter().zip(pieces).chain(pawns.clone()).collect();
            let setup = |turn| Setup { board: board(), turn, ..Setup::empty() };
            found.extend(
                Color::ALL
                    .into_iter()
                    .filter_map(|turn| setup(turn).position(CastlingMode::Standard).ok()),
            );
        }
    }
    found
}

fn without_bishop(pawns: &str) -> HashSet<Chess> {
    let remove = |chess: Chess| {
        let mut setup = chess.to_setup(EnPassantMode::Legal);
        setup.board.discard_piece_at(setup.board.bishops().first()?);
        setup.position(CastlingMode::Standard).ok()
    };
    positions(pawns).into_iter().filter_map(remove).collect()
}

/// Whether White wins each position, by retrograde analysis. `wins` judges any other position.
fn solve(positions: &[Chess], wins: impl Fn(&Chess) -> bool) -> Vec<bool> {
    let key = |chess: &Chess| (chess.board().clone(), chess.turn());
    let index: HashMap<_, usize> = positions.iter().map(key).zip(0..).collect();
    let mut parents = vec![Vec::new(); positions.len()];
    // How many more of its moves must be shown to win for White.
    let mut needed = Vec::new();
    for (parent, chess) in positions.iter().enumerate() {
        let moves = chess.legal_moves();
        let mut count =
            if chess.turn().is_white() || chess.is_stalemate() { 1 } else { moves.len() as i32 };
        for mv in moves {
            let next = chess.clone().play(mv).unwrap();
            match index.get(&key(&next)) {
                Some(&child) => parents[child].push(parent),
                None => count -= i32::from(wins(&next)),
            }
        }
        needed.push(count);
    }
    let mut won: Vec<usize> = (0..positions.len()).filter(|&place| needed[place] <= 0).collect();
    while let Some(child) = won.pop() {
        for &parent in &parents[child] {
            needed[parent] -= 1;
            won.extend((needed[parent] == 0).then_some(parent));
        }
    }
    needed.into_iter().map(|count| count <= 0).collect()
}

fn is_fortress(position: &Position) -> bool {
    Ending::score(position).is_some()
}

#[test]
#[ignore = "needs $VIVACE_SHARED"]
fn the_fortress_without_the_bishop_is_a_draw() {
    let (tables, mut fortresses) = (Tables::open(), 0);
    for chess in [KNIGHTS_PAWN, ROOKS_PAWN].into_iter().flat_map(without_bishop) {
        let position = Position::try_from(&chess).unwrap();
        if is_fortress(&position) {
            assert_eq!(tables.winner(&chess), None, "{}", position.to_fen());
            fortresses += 1;
        }
    }
    assert!(fortresses > 100, "{fortresses}");
}

/// How many of the positions are fortresses, none of which may be won.
fn sound_fortresses(positions: &[Chess], wins: impl Fn(&Chess) -> bool) -> usize {
    let (won, mut fortresses, mut wrong) = (solve(positions, wins), 0, Vec::new());
    for (chess, &is_won) in positions.iter().zip(&won) {
        let position = Position::try_from(chess).unwrap();
        if is_fortress(&position) {
            wrong.extend(is_won.then(|| position.to_fen().to_string()));
            fortresses += 1;
        }
    }
    let wins = won.iter().filter(|&&is_won| is_won).count();
    println!("{fortresses} fortresses and {wins} wins in {}", won.len());
    assert!(wrong.is_empty(), "{wrong:?}");
    assert!(wins > 10_000);
    fortresses
}

#[test]
#[ignore = "needs $VIVACE_SHARED"]
fn the_bishop_wins_no_blocked_pawn_fortress() {
    let tables = Tables::open();
    for pawns in [KNIGHTS_PAWN, ROOKS_PAWN] {
        let wins = |chess: &Chess| tables.winner(chess) == Some(Color::White);
        assert!(sound_fortresses(&positions(pawns), wins) > 10_000);
    }
}

#[test]
#[ignore = "solves a million positions"]
fn the_bishop_forces_neither_mate_nor_the_fall_of_a_pawn_in_a_chain() {
    for pawns in [
        "8/6p1/6Pp/7P/8/8/8/8",
        "8/6p1/5pP1/5P2/8/8/8/8",
        "8/7p/6pP/6P1/8/8/8/8",
        "8/7p/6pP/5pP1/5P2/8/8/8",
    ] {
        let mut all = positions(pawns);
        all.extend(without_bishop(pawns));
        assert!(sound_fortresses(&all, |_| true) > 4_000);
    }
}
