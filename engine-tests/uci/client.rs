//! A small UCI client that drives the built binary and checks every search against the rules.

use std::{
    io::{BufRead, BufReader, Write},
    path::PathBuf,
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{Receiver, channel},
    time::Duration,
};

use shakmaty::{CastlingMode, Chess, Position, fen::Fen, uci::UciMove};

/// Turns a hang into a failure. No test measures speed.
const PATIENCE: Duration = Duration::from_secs(120);

pub const MATE_IN_ONE: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
pub const MATE_IN_THREE: &str = "r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq - 0 1";

pub fn vivace() -> Command {
    Command::new(env!("CARGO_BIN_EXE_vivace"))
}

/// A path inside the folder of public test files.
pub fn shared(path: &str) -> PathBuf {
    let folder = std::env::var_os("VIVACE_SHARED").expect("VIVACE_SHARED names the test files");
    let path = PathBuf::from(folder).join(path);
    assert!(path.exists(), "{} is missing", path.display());
    path
}

pub fn chess(fen: &str) -> Chess {
    fen.parse::<Fen>().unwrap().into_position(CastlingMode::Chess960).unwrap()
}

/// Plays a move that must be legal.
pub fn play(position: &mut Chess, word: &str) {
    let mv = word.parse::<UciMove>().ok().and_then(|mv| mv.to_move(position).ok());
    position.play_unchecked(mv.unwrap_or_else(|| panic!("{word} is illegal")));
}

pub struct Client {
    process: Child,
    input: Option<ChildStdin>,
    output: Receiver<String>,
}

impl Client {
    pub fn start() -> Client {
        Client::of(&mut vivace())
    }

    pub fn of(command: &mut Command) -> Client {
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let (sender, output) = channel();
        std::thread::spawn(move || {
            lines.map(Result::unwrap).try_for_each(|line| sender.send(line))
        });
        Client { input: process.stdin.take(), process, output }
    }

    /// An engine that took all of these options without complaint.
    pub fn with(options: &[(&str, &str)]) -> Client {
        let mut client = Client::start();
        for (name, value) in options {
            let said = client.set(name, value);
            assert!(said.iter().all(|line| line.starts_with("info string found ")), "{said:?}");
        }
        client
    }

    /// Sends one line or several, in one write.
    pub fn send(&mut self, text: impl AsRef<[u8]>) {
        self.input.as_mut().unwrap().write_all(&[text.as_ref(), b"\n"].concat()).unwrap();
    }

    /// The lines up to and including the first that starts with `prefix`.
    pub fn until(&mut self, prefix: &str) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        while !lines.last().is_some_and(|line| line.starts_with(prefix)) {
            let line = self.output.recv_timeout(PATIENCE);
            lines.push(line.unwrap_or_else(|error| panic!("no {prefix}: {error} after {lines:?}")));
        }
        lines
    }

    /// What the engine says between `text` and the next `readyok`.
    pub fn reply(&mut self, text: impl AsRef<[u8]>) -> Vec<String> {
        self.send([text.as_ref(), b"\nisready"].concat());
        let mut lines = self.until("readyok");
        lines.pop();
        lines
    }

    /// Sets an option, and returns what the engine says of it.
    pub fn set(&mut self, name: &str, value: &str) -> Vec<String> {
        self.reply(format!("setoption name {name} value {value}"))
    }

    /// The next search's output.
    pub fn answer(&mut self) -> Answer {
        Answer { lines: self.until("bestmove") }
    }

    pub fn search(&mut self, position: &str, limits: &str) -> Answer {
        self.send(format!("position {position}\ngo {limits}"));
        self.answer()
    }

    /// Gives a search that must wait the chance to answer wrongly.
    pub fn assert_still_thinking(&mut self) {
        std::thread::sleep(Duration::from_millis(100));
        let lines = self.reply("");
        assert!(!lines.iter().any(|line| line.starts_with("bestmove")), "{lines:?}");
    }

    /// Ends the input, and returns the remaining output of an engine that must exit with 0.
    pub fn close(mut self) -> Vec<String> {
        self.input = None;
        let lines = std::iter::from_fn(|| match self.output.recv_timeout(PATIENCE) {
            Err(std::sync::mpsc::RecvTimeoutError::Timeout) => panic!("the engine did not exit"),
            line => line.ok(),
        });
        let lines = lines.collect();
        assert!(self.process.wait().unwrap().success());
        lines
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// Everything that one search printed.
#[derive(Debug)]
pub struct Answer {
    pub lines: Vec<String>,
}

impl Answer {
    pub fn best(&self) -> &str {
        field(self.lines.last().unwrap(), "bestmove")
    }

    pub fn scored_lines(&self) -> impl DoubleEndedIterator<Item = &str> {
        let is_scored = |line: &&str| line.starts_with("info depth") && line.contains(" score ");
        self.lines.iter().map(String::as_str).filter(is_scored)
    }

    pub fn main_line(&self) -> &str {
        let is_main = |line: &&str| !line.contains(" multipv ") || line.contains(" multipv 1 ");
        self.scored_lines().rfind(is_main).unwrap_or_else(|| panic!("no score in {self:?}"))
    }

    /// As `cp 31` or `mate -2`.
    pub fn score(&self) -> String {
        let kind = field(self.main_line(), "score");
        format!("{kind} {}", field(self.main_line(), kind))
    }

    pub fn number(&self, name: &str) -> i64 {
        field(self.main_line(), name).parse().unwrap()
    }

    /// Every line is legal in `position`, and the best move and its reply start the last one.
    pub fn assert_sound(&self, position: &Chess) {
        for line in self.scored_lines() {
            let mut position = position.clone();
            pv(line).for_each(|word| play(&mut position, word));
        }
        let played = self.lines.last().unwrap().split(' ').skip(1).step_by(2);
        assert!(played.eq(pv(self.main_line()).take(2)), "{self:?}");
        assert!(self.number("depth") >= 1);
    }
}

/// The word after `name`.
pub fn field<'a>(line: &'a str, name: &str) -> &'a str {
    let value = line.split(' ').skip_while(|&word| word != name).nth(1);
    value.unwrap_or_else(|| panic!("no {name} in {line}"))
}

pub fn pv(line: &str) -> impl Iterator<Item = &str> {
    line.split(' ').skip_while(|&word| word != "pv").skip(1)
}

#[track_caller]
pub fn assert_names(lines: &[String], cause: &str) {
    let names = |line: &String| line.starts_with("info string ") && line.contains(cause);
    assert!(lines.iter().any(names), "nothing names {cause} in {lines:?}");
}
