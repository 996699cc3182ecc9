//! Another UCI engine, asked for its static scores.

use std::{
    fmt::Write as _,
    io::{Read, Write},
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use anyhow::{Context, anyhow, ensure};
use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, unbounded};
use shakmaty::{Setup, fen::Fen};

use crate::{fitness::MAX_SCORE, position::Position, util::text::Lines};

/// An engine that is silent for this long is given up.
const PATIENCE: Duration = Duration::from_secs(30);
const LONGEST_LINE: usize = 1 << 20;

/// An engine, and how to read its answer to `eval`, which UCI leaves open.
#[derive(clap::Args)]
pub struct EvalFormat {
    /// The teacher: a UCI engine that knows `eval`
    #[arg(long, value_name = "PROGRAM")]
    engine: PathBuf,
    /// A UCI option to set; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = parse_option)]
    option: Vec<(String, String)>,
    /// The words before the score in its answer
    #[arg(long, value_name = "WORDS", default_value = "Final evaluation")]
    after: String,
    /// The centipawns that 1 stands for there
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..))]
    unit: u16,
    /// Its score is from the side to move, not from White's
    #[arg(long)]
    side_to_move: bool,
}

fn parse_option(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write it as NAME=VALUE")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

/// A running engine. Threads write and read for it, so that neither side waits for the other.
pub(super) struct Teacher<'a> {
    eval_format: &'a EvalFormat,
    process: Child,
    questions: Sender<String>,
    answers: Receiver<Answer>,
}

/// What an engine said before a `readyok`.
#[derive(Default)]
struct Answer {
    /// The names of its options.
    options: Vec<String>,
    score: Option<f64>,
}

impl<'a> Teacher<'a> {
    pub fn start(eval_format: &'a EvalFormat) -> anyhow::Result<Teacher<'a>> {
        let mut command = Command::new(&eval_format.engine);
        let process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process =
            process.with_context(|| format!("cannot start {}", eval_format.engine.display()))?;
        let (mut input, output) =
            process.stdin.take().zip(process.stdout.take()).expect("both are piped");
        let ((questions, asked), (answered, answers)) = (unbounded::<String>(), unbounded());
        thread::spawn(move || asked.iter().try_for_each(|text| input.write_all(text.as_bytes())));
        let after = eval_format.after.clone();
        thread::spawn(move || listen(output, &after, &answered));

        let teacher = Teacher { eval_format, process, questions, answers };
        teacher.ask("uci\nisready\nsetoption name UCI_Chess960 value true\n".to_owned());
        let offered = teacher.answer()?.options;
        for (name, value) in &eval_format.option {
            let is_offered = offered.iter().any(|own| own.eq_ignore_ascii_case(name));
            ensure!(is_offered, "the teacher has no option {name}; it has {}", offered.join(", "));
            teacher.ask(format!("setoption name {name} value {value}\n"));
        }
        Ok(teacher)
    }

    /// Centipawns from White's side, with the fifty-move clock at 0: the search fades scores itself.
    pub fn scores(&self, positions: &[&Position]) -> anyhow::Result<Vec<f64>> {
        let fen = |position: &Position| {
            let setup = Setup { halfmoves: 0, ..position.to_setup() };
            Fen::try_from_setup(setup).unwrap_or_else(|lossy| lossy.ignore())
        };
        self.ask(positions.iter().fold(String::new(), |mut text, position| {
            let _ = writeln!(text, "position fen {}\neval\nisready", fen(position));
            text
        }));
        let limit = f64::from(MAX_SCORE);
        let EvalFormat { after, unit, side_to_move, .. } = self.eval_format;
        let score = |position: &&Position| {
            let score = self.answer().and_then(|answer| {
                answer
                    .score
                    .with_context(|| format!("its answer to `eval` has no number after {after:?}"))
            });
            let score = score
                .with_context(|| format!("the teacher gave no score for {}", fen(position)))?;
            let sign = if *side_to_move { position.turn().fold_wb(1.0, -1.0) } else { 1.0 };
            // Adding 0 turns -0 into 0.
            Ok((score * sign * f64::from(*unit)).clamp(-limit, limit).round() + 0.0)
        };
        positions.iter().map(score).collect()
    }

    /// An engine that has left shows when its answer is awaited.
    fn ask(&self, text: String) {
        let _ = self.questions.send(text);
    }

    fn answer(&self) -> anyhow::Result<Answer> {
        let engine = self.eval_format.engine.display();
        self.answers.recv_timeout(PATIENCE).map_err(|error| match error {
            RecvTimeoutError::Timeout => anyhow!("{engine} did not say `readyok` in {PATIENCE:?}"),
            RecvTimeoutError::Disconnected => anyhow!("{engine} has exited"),
        })
    }
}

impl Drop for Teacher<'_> {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn listen(output: impl Read, after: &str, answers: &Sender<Answer>) {
    let mut answer = Answer::default();
    for line in Lines::new(output, LONGEST_LINE).map_while(Result::ok) {
        if line.trim() == "readyok" {
            let _ = answers.send(std::mem::take(&mut answer));
        } else if let Some(option) = line.strip_prefix("option name ") {
            answer.options.extend(option.split_once(" type ").map(|(name, _)| name.to_owned()));
        } else if let Some((_, rest)) = line.split_once(after) {
            let word = rest.split([' ', '\t', '\r', ':']).find(|word| !word.is_empty());
            let number = word.and_then(|word| word.parse().ok()).filter(|n: &f64| n.is_finite());
            answer.score = number.or(answer.score);
        }
    }
}
