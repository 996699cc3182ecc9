//! The UCI protocol: text in, text out.
//!
//! This thread only reads and dispatches, so `stop` and `isready` are heard during a search.

mod command;
mod genfens;
mod go;
mod log;
mod output;

use std::{error::Error, io, ops::ControlFlow};

use vampirc_uci::UciMessage;

pub use genfens::genfens;
pub use output::{NAME, bench_result, say};

use crate::{
    engine::{self, Engine, Request},
    explain::facts::Assessment,
    fitness::Fitness,
    position::Game,
    util::text::{LineError, Lines},
};
use command::{Command, CommandError};
use go::Go;
use output::inform;

/// The longest line that is read. A game of 20,000 plies needs a tenth of it.
const LONGEST_LINE: usize = 1 << 20;
/// A message for each mistake in a `go` could run to megabytes.
const MAX_ERRORS: usize = 8;

const HELP: &str = "\
position startpos [moves e2e4 e7e5]   set up a game, or: position fen FEN [moves ...]
go movetime 1000                      search; also depth N, nodes N, mate N, infinite, clocks
stop                                  end the search now
uci                                   list the options
setoption name Hash value 256         set one
ucinewgame                            end the search, and forget earlier ones
d                                     show the board
eval                                  explain the position's score
go perft 5                            count move sequences
bench                                 measure the engine's speed
quit                                  leave";

/// Speaks UCI on the standard streams, until `quit` or the end of input.
pub fn run() -> io::Result<()> {
    let mut session =
        Session { engine: Engine::start(output::announce)?, game: Some(Game::default()) };
    for line in Lines::new(io::stdin(), LONGEST_LINE) {
        let outcome = match line {
            Ok(text) => session.execute(&text),
            Err(LineError::TooLong { start, .. }) => session.refuse(&start),
            Err(LineError::Io(error)) => return Err(error),
        };
        match outcome {
            Ok(ControlFlow::Continue(())) => {}
            Ok(ControlFlow::Break(())) => {
                session.engine.quit();
                return Ok(());
            }
            Err(cause) => inform(cause),
        }
    }
    session.engine.finish();
    Ok(())
}

/// Whether to read on, or what was wrong with the line.
type Flow = Result<ControlFlow<()>, Box<dyn Error>>;

struct Session {
    engine: Engine,
    /// `None` after a `position` that could not be used, so that the one before is not searched.
    game: Option<Game>,
}

impl Session {
    fn execute(&mut self, line: &str) -> Flow {
        log::write(">>", line);
        match Command::parse(line)? {
            Command::Uci => output::introduce(),
            Command::IsReady => {
                self.engine.wait_until_ready();
                say(UciMessage::ReadyOk);
            }
            Command::SetOption { name, value } => {
                self.engine.set_option(&name, &value)?.into_iter().for_each(inform);
                if name.eq_ignore_ascii_case(engine::LOG_OPTION) {
                    log::open(self.engine.settings().log_file())?;
                }
            }
            Command::NewGame => self.engine.new_game(),
            Command::Position(arguments) => {
                self.game = None;
                let mode = self.engine.settings().castling_mode();
                if arguments.is_empty() {
                    return Err(CommandError::PositionForm.into());
                }
                self.game = Some(Game::read(arguments, Some(mode))?);
            }
            Command::Go(arguments) => self.go(arguments)?,
            Command::Stop => self.engine.stop(),
            Command::PonderHit => self.engine.ponderhit(),
            Command::Quit => return Ok(ControlFlow::Break(())),
            Command::Diagram => say(output::diagram(self.game()?)),
            Command::Eval => {
                let fitness = Fitness::new(self.engine.settings().weighting());
                say(Assessment::of(&fitness, self.game()?.position()));
            }
            Command::Bench => say(bench_result(engine::bench(engine::BENCH_DEPTH)?)),
            Command::GenFens(arguments) => genfens(arguments)?,
            Command::Help => say(HELP),
            Command::Nothing => {}
        }
        Ok(ControlFlow::Continue(()))
    }

    /// A refused line still has the effect of a failed one.
    fn refuse(&mut self, start: &str) -> Flow {
        inform(format_args!("refusing a line over 1 MiB, which starts: {start}"));
        match Command::parse(start) {
            Ok(Command::Position(_)) => self.game = None,
            Ok(Command::Go(_)) => self.engine.go(Request::default()),
            _ => {}
        }
        Ok(ControlFlow::Continue(()))
    }

    fn go(&mut self, arguments: &str) -> Result<(), &'static str> {
        let (go, mistakes) = go::parse(arguments, self.game.as_ref());
        mistakes.iter().take(MAX_ERRORS).for_each(inform);
        match go {
            Go::Search(request) => {
                if let Err(cause) = self.game() {
                    inform(cause);
                }
                self.engine.go(*request);
            }
            Go::Perft(Some(depth)) => self.engine.perft(*self.game()?.position(), depth),
            Go::Perft(None) => {}
        }
        Ok(())
    }

    fn game(&self) -> Result<&Game, &'static str> {
        self.game.as_ref().ok_or("there is no position: the last one was refused")
    }
}
