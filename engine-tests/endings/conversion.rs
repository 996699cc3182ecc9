//! The engine, without tables, wins won endings against a defender that has them.
//!
//! `VIVACE_ENDING_GAMES` sets the games for each ending. The default is few enough for CI.

use std::{
    env,
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use shakmaty::{CastlingMode, Chess, Color, Position as _};
use vivace::internals::{
    position::{Game, Position},
    recognise::{Outcome, is_repetition, outcome},
};

use crate::tables::{Tables, random_positions};

const NODES_A_MOVE: u32 = 200_000;
const DEFAULT_GAMES: usize = 2;

struct Engine {
    process: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    fn start() -> Engine {
        let mut command = Command::new(env!("CARGO_BIN_EXE_vivace"));
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(process.stdout.take().unwrap()).lines();
        Engine { process, output }
    }

    fn best_move(&mut self, start: &Position, moves: &[String]) -> String {
        let input = self.process.stdin.as_mut().unwrap();
        writeln!(input, "position fen {} moves {}", start.to_fen(), moves.join(" ")).unwrap();
        writeln!(input, "go nodes {NODES_A_MOVE}").unwrap();
        let mut lines = self.output.by_ref().map(Result::unwrap);
        let answer = lines.find(|line| line.starts_with("bestmove")).expect("a bestmove");
        answer.split(' ').nth(1).unwrap().to_owned()
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // Waiting closes the input, at which the engine exits.
        let _ = self.process.wait();
    }
}

/// The engine's moves to mate as White, or the record of a game that it failed to win.
fn play(start: Position, tables: &Tables) -> Result<usize, String> {
    let mut engine = Engine::start();
    let mut game = Game::from(start);
    let mut moves = Vec::new();
    loop {
        let position = *game.position();
        let failure = |end: &str| format!("{end}: {} moves {}", start.to_fen(), moves.join(" "));
        match outcome(&position) {
            Some(Outcome::Checkmate) if position.turn() == Color::Black => {
                return Ok(moves.len().div_ceil(2));
            }
            Some(end) => return Err(failure(&end.to_string())),
            None if is_repetition(&position, game.earlier_keys(), 0) => {
                return Err(failure("repetition"));
            }
            None => {}
        }
        let text = if position.turn() == Color::White {
            engine.best_move(&start, &moves)
        } else {
            let (defence, _) = tables.0.best_move(&position.to_chess()).unwrap().unwrap();
            defence.to_uci(CastlingMode::Standard).to_string()
        };
        game.play(game.position().parse_move(&text).unwrap());
        moves.push(text);
    }
}

fn assert_converts(material: &str, percent: usize) {
    let games = env::var("VIVACE_ENDING_GAMES")
        .map_or(DEFAULT_GAMES, |text| text.parse().expect("VIVACE_ENDING_GAMES is a number"));
    let tables = Tables::open();
    let won =
        |chess: &Chess| chess.turn() == Color::White && tables.winner(chess) == Some(Color::White);
    let mut lengths = Vec::new();
    for chess in random_positions(material).filter(won).take(games) {
        match play(Position::try_from(&chess).unwrap(), &tables) {
            Ok(moves) => lengths.push(moves),
            Err(record) => println!("{material} ended in {record}"),
        }
    }
    let wins = lengths.len();
    let mean = lengths.iter().sum::<usize>() as f64 / wins as f64;
    let longest = lengths.iter().max().unwrap_or(&0);
    println!("{material}: won {wins} of {games}, in {mean:.1} moves, at most {longest}");
    assert!(100 * wins >= games * percent, "won only {wins} of {games}");
}

#[test]
#[ignore = "needs $VIVACE_SHARED"]
fn rook() {
    assert_converts("KRvK", 100);
}

#[test]
#[ignore = "needs $VIVACE_SHARED"]
fn pawn() {
    assert_converts("KPvK", 100);
}

#[test]
#[ignore = "needs $VIVACE_SHARED"]
fn two_bishops() {
    assert_converts("KBBvK", 100);
}

#[test]
#[ignore = "needs $VIVACE_SHARED"]
fn bishop_and_knight() {
    assert_converts("KBNvK", 90);
}

#[test]
#[ignore = "needs $VIVACE_SHARED"]
fn queen_against_rook() {
    assert_converts("KQvKR", 90);
}
