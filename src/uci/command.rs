//! Lines to commands.
//!
//! vampirc-uci reads the one-word commands and `setoption`, and writes the handshake. The arguments
//! of `go` and `position` and the `info` lines are our own work: the crate drops `ponder` and
//! `movetime` beside clocks, panics on `depth 300` and on a trailing space, loses the moves after a
//! double space, refuses four-field and Chess960 FENs, and misspells `currmovenumber`.

use vampirc_uci::UciMessage;

/// What a client asks for. A `&str` is the text after the command's name.
#[derive(Debug, PartialEq, Eq)]
pub enum Command<'a> {
    Uci,
    IsReady,
    SetOption {
        name: String,
        value: String,
    },
    NewGame,
    Position(&'a str),
    Go(&'a str),
    Stop,
    PonderHit,
    Quit,
    Diagram,
    Eval,
    Bench,
    GenFens(&'a str),
    Help,
    /// A blank line, or a command that is expected and has nothing to do.
    Nothing,
}

/// Why a line is no command.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
    #[error("unknown command {0}; help lists the commands")]
    Unknown(String),
    #[error("setoption needs the form: setoption name NAME value VALUE")]
    OptionForm,
    #[error("position needs the form: position startpos|fen FEN [moves MOVE...]")]
    PositionForm,
}

/// The first word of `text` and the rest, without the spaces round them.
pub fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

impl Command<'_> {
    /// Reads the first command on a line. As the protocol asks, unknown words before it are skipped.
    pub fn parse(line: &str) -> Result<Command<'_>, CommandError> {
        let (first, mut rest) = split_word(line);
        let mut word = first;
        loop {
            // Our own commands count only as the first word, or stray text would set them off.
            let leads = std::ptr::eq(word, first);
            return Ok(match word.to_ascii_lowercase().as_str() {
                "position" => Command::Position(rest),
                "go" => Command::Go(rest),
                "setoption" => return set_option(rest),
                "d" if leads => Command::Diagram,
                "eval" if leads => Command::Eval,
                "bench" if leads => Command::Bench,
                "genfens" if leads => Command::GenFens(rest),
                "help" if leads => Command::Help,
                "" | "xboard" | "protover" | "debug" | "register" if leads => Command::Nothing,
                "" => return Err(CommandError::Unknown(first.to_owned())),
                _ => match vampirc_uci::parse_one(word) {
                    UciMessage::Uci => Command::Uci,
                    UciMessage::IsReady => Command::IsReady,
                    UciMessage::UciNewGame => Command::NewGame,
                    UciMessage::Stop => Command::Stop,
                    UciMessage::PonderHit => Command::PonderHit,
                    UciMessage::Quit => Command::Quit,
                    _ => {
                        (word, rest) = split_word(rest);
                        continue;
                    }
                },
            });
        }
    }
}

fn set_option(arguments: &str) -> Result<Command<'static>, CommandError> {
    match vampirc_uci::parse_one(&format!("setoption {arguments}")) {
        UciMessage::SetOption { name, value } => {
            let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
            let value = value.filter(|value| value != "<empty>").unwrap_or_default();
            Ok(Command::SetOption { name, value })
        }
        _ => Err(CommandError::OptionForm),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_string_arrives_in_three_ways() {
        for ending in [" value <empty>", " value", ""] {
            let empty = Command::SetOption { name: "Book File".into(), value: String::new() };
            assert_eq!(Command::parse(&format!("setoption name Book  File{ending}")), Ok(empty));
        }
    }

    #[test]
    fn a_path_keeps_its_spaces_and_keywords() {
        let value = r"C:\my  value\name Bücher.bin";
        let expected = Command::SetOption { name: "Book File".into(), value: value.into() };
        assert_eq!(
            Command::parse(&format!("setoption name Book File value {value}")),
            Ok(expected)
        );
    }

    #[test]
    fn unknown_words_before_a_command_are_skipped() {
        assert_eq!(Command::parse("joho go depth 3"), Ok(Command::Go("depth 3")));
        assert_eq!(Command::parse("joho d"), Err(CommandError::Unknown("joho".into())));
        assert_eq!(Command::parse(""), Ok(Command::Nothing));
    }
}
