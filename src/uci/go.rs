//! The arguments of `go`.

use std::{iter::Peekable, str::SplitWhitespace, time::Duration};

use shakmaty::{ByColor, Color};

use crate::{
    engine::Request,
    position::Game,
    search::{Clock, Limits},
};

const KEYWORDS: [&str; 13] = [
    "searchmoves",
    "ponder",
    "wtime",
    "btime",
    "winc",
    "binc",
    "movestogo",
    "depth",
    "nodes",
    "mate",
    "movetime",
    "infinite",
    "perft",
];
/// A larger count would not fit 64 bits.
const DEEPEST_PERFT: u32 = 12;
/// A `go` whose only limit cannot be read thinks this long, and not for ever.
const FALLBACK_TIME: Duration = Duration::from_millis(100);

/// What `go` asks for.
#[derive(Debug)]
pub enum Go {
    Search(Box<Request>),
    /// A count of this depth, if that could be read.
    Perft(Option<u32>),
}

/// A part of `go` that is left out.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum GoError {
    #[error("go: skipping the unknown word {0}")]
    UnknownWord(String),
    #[error("go: {0} needs a number")]
    NoNumber(String),
    #[error("go: skipping the illegal move {0} in searchmoves")]
    IllegalMove(String),
    #[error("go: perft takes a depth from 0 to {DEEPEST_PERFT}")]
    PerftDepth,
}

/// Reads all that can be read, and names the rest: a search must be answered whatever was sent.
pub fn parse(arguments: &str, game: Option<&Game>) -> (Go, Vec<GoError>) {
    let mut words = Words { rest: arguments.split_whitespace().peekable(), errors: Vec::new() };
    let mut request = Request { game: game.cloned(), ..Request::default() };
    let (mut times, mut increments) = (ByColor::default(), ByColor::default());
    let (mut limits, mut moves_to_go) = (Limits::default(), None);
    while let Some(word) = words.rest.next() {
        match word.to_ascii_lowercase().as_str() {
            "infinite" => request.infinite = true,
            "ponder" => request.ponder = true,
            "wtime" => times.white = words.time(word),
            "btime" => times.black = words.time(word),
            "winc" => increments.white = words.time(word),
            "binc" => increments.black = words.time(word),
            "movetime" => limits.movetime = words.time(word),
            "movestogo" => moves_to_go = words.number(word).map(|n| n as u32),
            "depth" => limits.depth = words.number(word).map(|n| n as u32),
            "nodes" => limits.nodes = words.number(word).map(|n| n as u64),
            "mate" => limits.mate = words.number(word).map(|n| n as u32),
            "searchmoves" => {
                while let Some(text) = words.value() {
                    match game.map(|game| game.position().parse_move(text)) {
                        Some(Some(mv)) if !request.moves.contains(&mv) => request.moves.push(mv),
                        Some(None) => words.errors.push(GoError::IllegalMove(text.to_owned())),
                        _ => {}
                    }
                }
            }
            "perft" => {
                let depth = words.value().and_then(|text| text.parse().ok());
                let depth = depth.filter(|&depth| depth <= DEEPEST_PERFT);
                words.errors.extend(depth.is_none().then_some(GoError::PerftDepth));
                return (Go::Perft(depth), words.errors);
            }
            _ => words.errors.push(GoError::UnknownWord(word.to_owned())),
        }
    }

    // Without a clock of our own, the opponent's is the best guess at the pace of the game.
    let turn = game.map_or(Color::White, |game| game.position().turn());
    limits.clock = [turn, !turn].into_iter().find_map(|side| {
        let increment = increments[side].unwrap_or_default();
        Some(Clock { remaining: times[side]?, increment, moves_to_go })
    });
    let lost_a_limit = words.errors.iter().any(|error| !matches!(error, GoError::IllegalMove(_)));
    if lost_a_limit && limits == Limits::default() && !request.infinite {
        limits.movetime = Some(FALLBACK_TIME);
    }
    (Go::Search(Box::new(Request { limits, ..request })), words.errors)
}

struct Words<'a> {
    rest: Peekable<SplitWhitespace<'a>>,
    errors: Vec<GoError>,
}

impl<'a> Words<'a> {
    /// The next word, unless it starts another argument.
    fn value(&mut self) -> Option<&'a str> {
        self.rest.next_if(|word| !KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(word)))
    }

    /// A float, so that fractions are read, and casts clamp what is negative or too large.
    fn number(&mut self, keyword: &str) -> Option<f64> {
        let number = self.value().and_then(|word| word.parse().ok()).filter(|n: &f64| !n.is_nan());
        self.errors.extend(number.is_none().then(|| GoError::NoNumber(keyword.to_owned())));
        number
    }

    fn time(&mut self, keyword: &str) -> Option<Duration> {
        self.number(keyword).map(|milliseconds| Duration::from_millis(milliseconds as u64))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(arguments: &str) -> (Request, Vec<GoError>) {
        match parse(arguments, Some(&Game::default())) {
            (Go::Search(request), errors) => (*request, errors),
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn nothing_is_dropped_beside_the_clocks() {
        let (request, errors) =
            read("ponder wtime -5 btime 9 winc 20 binc 7 movestogo 3 movetime 50 depth 300");
        let increment = Duration::from_millis(20);
        let limits = Limits {
            clock: Some(Clock { remaining: Duration::ZERO, increment, moves_to_go: Some(3) }),
            movetime: Some(Duration::from_millis(50)),
            depth: Some(300),
            ..Limits::default()
        };
        assert_eq!((request.limits, request.ponder, errors), (limits, true, vec![]));
    }

    #[test]
    fn a_missing_number_does_not_swallow_the_next_limit() {
        let (request, errors) = read("depth nodes 7");
        assert_eq!(request.limits, Limits { nodes: Some(7), ..Limits::default() });
        assert_eq!(errors, [GoError::NoNumber("depth".into())]);
    }
}
