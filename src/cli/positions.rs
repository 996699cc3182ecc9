//! The position on the command line, or one from each line of standard input.

use std::{
    fmt::Display,
    io::{self, IsTerminal},
    thread,
    time::Duration,
};

use anyhow::{Result, ensure};
use crossbeam_channel::{RecvTimeoutError, bounded};
use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;
use shakmaty::{CastlingMode, Square};

use super::print::{print_text, rendered};
use crate::{
    position::Game,
    util::text::{self, LineError, Lines},
};

const LONGEST_LINE: usize = 1 << 20;
const LINES_AT_ONCE: usize = 256;
/// A script that names no position may have left its own input open, and must not hang for that.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct PositionArgument {
    /// A FEN, an EPD line, a lichess analysis address or "startpos", and any moves; or - for a
    /// position on each line of standard input [default: the starting position]
    #[arg(value_name = "POSITION", allow_negative_numbers = true)]
    pub words: Vec<String>,
    /// Read the castling rights KQkq by the rules of Chess960
    #[arg(long)]
    chess960: bool,
}

/// The words of the command line as one text.
pub fn joined(words: &[String]) -> String {
    let text = match words {
        // After a FEN in quotes, a square is a pawn's move and not the field for en passant.
        [fen, pawn_move, rest @ ..] if fen.contains(' ') && pawn_move.parse::<Square>().is_ok() => {
            format!("{fen} moves {pawn_move} {}", rest.join(" "))
        }
        _ => words.join(" "),
    };
    text::decode(text.as_bytes())
}

impl PositionArgument {
    pub fn mode(&self) -> Option<CastlingMode> {
        self.chess960.then_some(CastlingMode::Chess960)
    }

    /// Prints what `answer` makes of each position, in order and as they come.
    pub fn answer_each<T: Display + Serialize>(
        &self,
        json: bool,
        answer: impl Fn(&Game) -> T + Sync,
    ) -> Result<()> {
        let respond = |game: &Game| rendered(&answer(game), json);
        let is_asked = self.words == ["-"];
        if is_asked || self.words.is_empty() && !io::stdin().is_terminal() {
            if self.answer_lines(json, is_asked, &respond)? > 0 || is_asked {
                return Ok(());
            }
        } else if !self.words.is_empty() {
            return print_text(&respond(&Game::read(&joined(&self.words), self.mode())?)).map(drop);
        }
        print_text(&respond(&Game::default())).map(drop)
    }

    /// Returns how many there were.
    fn answer_lines(
        &self,
        json: bool,
        waits: bool,
        respond: &(impl Fn(&Game) -> String + Sync),
    ) -> Result<usize> {
        let (sender, lines) = bounded(LINES_AT_ONCE);
        thread::Builder::new().spawn(move || {
            let numbered = (1_usize..).zip(Lines::of_file(io::stdin(), LONGEST_LINE));
            let mut wanted =
                numbered.filter(|(_, line)| !line.as_deref().is_ok_and(text::is_remark));
            wanted.try_for_each(|line| sender.send(line))
        })?;
        let (mut total, mut failed) = (0, 0);
        loop {
            let first = match lines.recv_timeout(if waits || total > 0 {
                Duration::MAX
            } else {
                PATIENCE
            }) {
                Ok(line) => line,
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => {
                    text::warn(
                        "nothing came on standard input, so this is the starting position; give - to wait",
                    );
                    break;
                }
            };
            let batch: Vec<_> =
                [first].into_iter().chain(lines.try_iter()).take(LINES_AT_ONCE).collect();
            let answers = batch.into_par_iter().map(|(number, line)| match line {
                Ok(text) => Ok(Game::read(&text, self.mode())
                    .map(|game| respond(&game))
                    .map_err(|e| (number, e.to_string()))),
                Err(LineError::Io(error)) => {
                    Err(anyhow::anyhow!("cannot read standard input: {error}"))
                }
                Err(too_long) => Ok(Err((number, too_long.to_string()))),
            });
            let mut texts = Vec::new();
            for answer in answers.collect::<Result<Vec<_>>>()? {
                (total, failed) = (total + 1, failed + usize::from(answer.is_err()));
                match answer {
                    Ok(text) if json || total == 1 => texts.push(text),
                    Ok(text) => texts.push(format!("\n{text}")),
                    Err((line, error)) if json => {
                        texts.push(json!({"line": line, "error": error}).to_string())
                    }
                    Err((line, error)) => text::warn(format_args!("line {line}: {error}")),
                }
            }
            if !texts.is_empty() && print_text(&texts.join("\n"))?.is_break() {
                break;
            }
        }
        ensure!(failed == 0, "{failed} of {total} positions could not be read");
        Ok(total)
    }
}
