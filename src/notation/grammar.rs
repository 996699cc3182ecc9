//! The one grammar for a position: where it starts, and then any moves.

use percent_encoding::percent_decode_str;
use shakmaty::CastlingMode;

use super::{
    fen::{self, FenLine, PositionError},
    words::{self, Word, is_moves_keyword},
};
use crate::position::{Game, Move};

const QUOTES: [char; 4] = ['"', '\'', '“', '”'];

impl crate::position::Position {
    /// The position that [`Game::from_fen`] starts from.
    #[cfg(any(test, feature = "internals"))]
    pub fn from_fen(text: &str, mode: CastlingMode) -> Result<Self, PositionError> {
        Ok(*Game::from_fen(text, mode)?.position())
    }
}

impl Game {
    /// As [`Game::read`], where the castling rules are known.
    pub fn from_fen(text: &str, mode: CastlingMode) -> Result<Game, PositionError> {
        Game::read(text, Some(mode))
    }

    /// Reads a FEN or EPD line, a FEN tag, a lichess address or `startpos`, and the moves after it
    /// in any notation. Moves alone are played from the starting position. Without a `mode`, the
    /// FEN itself must show that it is Chess960.
    pub fn read(text: &str, mode: Option<CastlingMode>) -> Result<Game, PositionError> {
        let (mut game, last) = Game::read_but_last(text, mode)?;
        last.into_iter().for_each(|mv| game.play(mv));
        Ok(game)
    }

    /// As [`Game::read`], with the last move not yet played. Numbers, glyphs and a result are passed over.
    pub fn read_but_last(
        text: &str,
        mode: Option<CastlingMode>,
    ) -> Result<(Game, Option<Move>), PositionError> {
        let Start { mut game, moves, .. } = Start::read(text, mode)?;
        let (mut words, mut last) = (words::all(&moves).peekable(), None);
        while let Some(text) = words.next() {
            match words::read(text) {
                Word::Move(san) => {
                    last.into_iter().for_each(|mv| game.play(mv));
                    last = Some(game.position().read_san(san).map_err(|cause| {
                        let (text, fen) = (text.to_owned(), game.to_fen().to_string());
                        PositionError::IllegalMove { text, fen, cause }
                    })?);
                }
                Word::Unreadable | Word::Foreign if !is_moves_keyword(text) => {
                    return Err(PositionError::not_understood(text));
                }
                Word::Number(_) if words.peek().is_none() && !text.ends_with('.') => {
                    return Err(PositionError::not_understood(text));
                }
                _ => {}
            }
        }
        Ok((game, last))
    }
}

/// A position as it is given, before its moves are played.
pub struct Start {
    /// The position.
    pub game: Game,
    /// Each EPD operation's name and value.
    pub operations: Vec<(String, String)>,
    /// The text of the moves.
    pub moves: String,
}

impl Start {
    /// The first step of [`Game::read`].
    pub fn read(text: &str, mode: Option<CastlingMode>) -> Result<Start, PositionError> {
        let (text, must_be_fen) = unwrapped(text);
        let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((&text, ""));
        let initial = |moves: &str| {
            let moves = moves.split(';').next().unwrap_or_default().to_owned();
            Ok(Start { game: Game::default(), operations: Vec::new(), moves })
        };
        if first.eq_ignore_ascii_case("startpos") {
            return initial(rest);
        }
        if !must_be_fen && !first.is_empty() && !first.contains('/') {
            let is_move = |word| {
                matches!(words::read(word), Word::Move(..) | Word::Foreign | Word::Unreadable)
            };
            let has_moves = words::all(&text).any(is_move);
            return if has_moves {
                initial(&text)
            } else {
                Err(PositionError::not_understood(first))
            };
        }
        let FenLine { setup, operations, moves } = fen::parse(&text)?;
        let mode = mode.unwrap_or_else(|| CastlingMode::from_chess960(fen::shows_chess960(&text)));
        Ok(Start { game: Game::from_setup(setup, mode)?, operations, moves: moves.to_owned() })
    }

    /// Whether a text starts with a FEN in any wrapping, even a faulty one.
    pub fn is_meant(text: &str) -> bool {
        let head = &text[..text.floor_char_boundary(200)];
        let first = head.split_whitespace().take(3).find(|word| word.contains(['/', '%']));
        first.is_some() && {
            let (text, must_be_fen) = unwrapped(head);
            let mut words = text.split_whitespace();
            let board = words.next().unwrap_or_default();
            let of_a_board = |c: char| "/0123456789pnbrqk".contains(c.to_ascii_lowercase());
            match board.matches('/').count() {
                0 => false,
                _ if must_be_fen || matches!(words.next(), Some("w" | "b")) => true,
                slashes => {
                    slashes >= 3 && board.chars().all(of_a_board)
                        || slashes == 7 && !board.contains('.')
                }
            }
        }
    }
}

/// The text without its labels, quotes, tag or address, and whether they promised a FEN.
fn unwrapped(text: &str) -> (String, bool) {
    let mut text = text.trim();
    if let Some(inside) = text.strip_prefix(QUOTES) {
        let (inside, rest) = inside.split_once(QUOTES).unwrap_or((inside, ""));
        let (inside, must_be_fen) = unwrapped(inside);
        return (format!("{inside} {rest}"), must_be_fen);
    }
    text = without_label(text, "position").unwrap_or(text);
    let tagged = text.strip_prefix('[').and_then(|tag| without_label(tag.trim_start(), "fen"));
    if let Some((fen, moves)) = tagged.and_then(|tag| tag.split_once(']')) {
        return (format!("{} moves {moves}", fen.trim().trim_matches(QUOTES)), true);
    }
    let labelled = without_label(text, "fen");
    let text = labelled.unwrap_or(text);
    let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let address = fen_in_address(first);
    let must_be_fen = labelled.is_some() || address.is_some();
    // Web addresses write the spaces as underscores.
    let first = address.as_deref().unwrap_or(first).trim_start_matches(QUOTES);
    let first = if first.contains('/') { first.replace('_', " ") } else { first.to_owned() };
    (format!("{first} {rest}").trim_end().to_owned(), must_be_fen)
}

fn without_label<'t>(text: &'t str, label: &str) -> Option<&'t str> {
    let (start, rest) = text.split_at_checked(label.len())?;
    let is_label = start.eq_ignore_ascii_case(label) && !rest.starts_with(char::is_alphanumeric);
    is_label.then(|| rest.trim_start().trim_start_matches([':', '=']).trim_start())
}

/// The FEN in the path or the query of lichess's analysis board or editor.
fn fen_in_address(address: &str) -> Option<String> {
    let (_, path) = address.split_once("lichess.org/")?;
    let path = path.strip_prefix("analysis").or_else(|| path.strip_prefix("editor"))?;
    let variants = ["/standard/", "/chess960/", "/fromPosition/", "/"];
    let in_query = path.split_once("fen=").map(|(_, fen)| fen);
    let fen = in_query.or_else(|| variants.iter().find_map(|name| path.strip_prefix(name)))?;
    let fen = fen.split(['?', '&', '#']).next()?.replace('+', " ");
    Some(percent_decode_str(&fen).decode_utf8_lossy().into_owned())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::position::testing::seeded;

    const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    const OPEN_GAME: &str = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";

    #[test]
    fn every_form_gives_the_same_game() {
        let (in_path, epd) = (OPEN_GAME.replace(' ', "_"), OPEN_GAME.replace(" 0 2", ""));
        let in_query = OPEN_GAME.replace('/', "%2F").replace(' ', "+");
        for text in [
            "e4 e5".to_owned(),
            "1. e4! e5 *".to_owned(),
            "1.e2-e4 1...E7E5".to_owned(),
            "startpos e2e4 e7e5".to_owned(),
            "position startpos moves e4 e5".to_owned(),
            format!("{START} e2e4 e5"),
            format!("{START} 1. e4 e5; a remark"),
            format!("fen {START} move e2e4 e7e5"),
            format!("{} e4 e5", START.replace(" 0 1", "")),
            format!("'{START}' e4 e5"),
            format!("[FEN \"{START}\"] 1. e4 e5"),
            format!("FEN: {OPEN_GAME}"),
            format!("{epd} fmvn 2; c0 \"two moves; e4\";"),
            format!("{OPEN_GAME} c3 \"not a move\";"),
            format!("{OPEN_GAME} bm Nf3"),
            format!("https://lichess.org/analysis/standard/{in_path}?color=black#0"),
            format!("lichess.org/editor/{in_path}"),
            format!("https://lichess.org/analysis?fen={in_query}&color=white"),
        ] {
            let fen = Game::read(&text, None).map(|game| game.to_fen().to_string());
            assert_eq!(fen.as_deref(), Ok(OPEN_GAME), "{text}");
        }
    }

    #[test]
    fn anything_else_names_its_word() {
        for (text, cause) in [
            ("startpos e4 then e5".to_owned(), "\"then\""),
            (format!("{START} mvoes e2e4"), "\"mvoes\""),
            (format!("{START} 7"), "\"7\""),
            (START.replace(" w ", " white "), "\"white\""),
            ("1. Sf3".to_owned(), "German"),
            ("e4 e4".to_owned(), "illegal move e4"),
            ("d4 d5 Nf3 e6 Nd2".to_owned(), "b1 and f3"),
            ("https://lichess.org/ENPo6ReH".to_owned(), "https://lichess.org/ENPo6ReH"),
            ("https://lichess.org/analysis/atomic/8/8_w".to_owned(), "atomic"),
        ] {
            let error = Game::read(&text, None).unwrap_err().to_string();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }

    proptest! {
        #![proptest_config(seeded(2_000))]

        #[test]
        fn a_move_after_a_fen_is_played_whatever_symbols_stand_before_it(
            noise in r"(moves )?(1\. ?)?((\$[0-9]{1,2}|[!?]{1,2}|\+=|±|N|\.\.\.) ){0,3}",
        ) {
            let game = Game::read(&format!("{START} {noise}e2e4"), None);
            prop_assert_eq!(game, Ok(after_e4()));
        }

        #[test]
        fn any_other_noise_is_named_or_leaves_the_move_played(noise in r"[ -:<-~♘é…]{0,6}") {
            let noise = noise.replace(['"', '\''], "");
            match Game::read(&format!("{START} {noise} e2e4"), None) {
                Ok(game) => prop_assert_eq!(game, after_e4()),
                Err(error) => {
                    let is_named = |word| error.to_string().contains(word);
                    prop_assert!(words::all(&noise).any(is_named), "{error}");
                }
            }
        }
    }

    fn after_e4() -> Game {
        let game = Game::default();
        game.after(&[game.position().parse_move("e4").unwrap()])
    }
}
