//! The built-in book, read from the text in `openings/`.

use std::{collections::HashMap, sync::LazyLock};

use crate::position::{Move, Position};

const TEXT: &str = include_str!("../../../openings/repertoire.txt");

/// For each position's key, the move of every line that passes through it.
static MOVES: LazyLock<HashMap<u64, Vec<Move>>> = LazyLock::new(|| {
    let mut moves: HashMap<u64, Vec<Move>> = HashMap::new();
    for line in lines() {
        let mut position = Position::default();
        for word in written_moves(line) {
            let Some(mv) = position.parse_move(word) else { break };
            moves.entry(position.key()).or_default().push(mv);
            position.play(mv);
        }
    }
    moves
});

/// The repertoire's moves in a position, each once for every line that plays it.
pub fn moves(position: &Position) -> &'static [Move] {
    MOVES.get(&position.key()).map_or(&[], Vec::as_slice)
}

fn lines() -> impl Iterator<Item = &'static str> {
    TEXT.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'))
}

fn written_moves(line: &str) -> impl Iterator<Item = &str> {
    let moves = line.split_once(':').map_or(line, |(_name, moves)| moves);
    moves.split_whitespace().filter(|word| !word.ends_with('.'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_legal_to_its_end() {
        for line in lines() {
            let mut position = Position::default();
            for word in written_moves(line) {
                let mv = position.parse_move(word).unwrap_or_else(|| panic!("{word} in {line}"));
                assert!(moves(&position).contains(&mv));
                position.play(mv);
            }
        }
        assert_eq!(moves(&Position::default()).len(), lines().count());
    }
}
