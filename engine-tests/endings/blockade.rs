//! The blocked pawn fortress has five pieces, so it is solved here. Every capture leads to the tables.

use std::collections::{HashMap, HashSet};

use shakmaty::{Bitboard, CastlingMode, Chess, Color, EnPassantMode, Position as _, Setup, Square};
use vivace::internals::{position::Position, recognise::Ending};

use crate::tables::Tables;

/// Every legal position with a white pawn on `pawn`, a black one in front of it, and a white bishop.
fn positions(pawn: Square) -> Vec<Chess> {
    let blocker = pawn.offset(8).unwrap();
    let free = !Bitboard::from(pawn).with(blocker);
    let mut found = Vec::new();
    for (king, defender) in
        free.into_iter().flat_map(|a| free.without(a).into_iter().map(move |b| (a, b)))
    {
        for bishop in free.without(king).without(defender) {
            let (white, black) = (Color::White, Color::Black);
            let pieces = [white.pawn(), black.pawn(), white.king(), black.king(), white.bishop()];
            let board =
                || [pawn, blocker, king, defender, bishop].into_iter().zip(pieces).collect();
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

/// Whether White wins each position, by retrograde analysis.
fn solve(positions: &[Chess], tables: &Tables) -> Vec<bool> {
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
                None => count -= i32::from(tables.winner(&next) == Some(Color::White)),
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
    Ending::of(position.material()).unwrap().judge(position).is_some()
}

#[test]
#[ignore = "needs $VIVACE_SHARED"]
fn the_fortress_without_the_bishop_is_a_draw() {
    let (tables, mut fortresses) = (Tables::open(), 0);
    let without_bishop = |chess: Chess| {
        let mut setup = chess.to_setup(EnPassantMode::Legal);
        setup.board.discard_piece_at(setup.board.bishops().first()?);
        setup.position::<Chess>(CastlingMode::Standard).ok()
    };
    let all = positions(Square::G6).into_iter().chain(positions(Square::H6));
    for chess in all.filter_map(without_bishop).collect::<HashSet<_>>() {
        let position = Position::try_from(&chess).unwrap();
        if is_fortress(&position) {
            assert_eq!(tables.winner(&chess), None, "{}", position.to_fen());
            fortresses += 1;
        }
    }
    assert!(fortresses > 100, "{fortresses}");
}

#[test]
#[ignore = "needs $VIVACE_SHARED"]
fn the_bishop_wins_no_blocked_pawn_fortress() {
    let tables = Tables::open();
    for pawn in [Square::G6, Square::H6] {
        let positions = positions(pawn);
        let (won, mut fortresses, mut wrong) = (solve(&positions, &tables), 0, Vec::new());
        for (chess, &is_won) in positions.iter().zip(&won) {
            let position = Position::try_from(chess).unwrap();
            if is_fortress(&position) {
                wrong.extend(is_won.then(|| position.to_fen().to_string()));
                fortresses += 1;
            }
        }
        let wins = won.iter().filter(|&&is_won| is_won).count();
        println!("pawn on {pawn}: {fortresses} fortresses and {wins} wins in {}", won.len());
        assert!(wrong.is_empty(), "{wrong:?}");
        assert!(fortresses > 10_000 && wins > 10_000);
    }
}
