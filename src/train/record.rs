//! Training text: a line of `FEN | score | result` for each position.

use std::{fmt, fs::File, path::Path};

use anyhow::{Context, ensure};
use indicatif::ProgressBar;
use rayon::prelude::*;
use shakmaty::CastlingMode;

use crate::{
    position::Game,
    util::text::{self, Lines},
};

const LONGEST_LINE: usize = 1 << 20;
const LINES_AT_ONCE: usize = 1 << 13;

/// One line. The score, in centipawns, and the result are from White's side.
pub(super) struct TrainingLine {
    pub game: Game,
    pub score: f64,
    pub result: f64,
}

impl TrainingLine {
    /// None for a blank line.
    fn parse(line: &str) -> anyhow::Result<Option<TrainingLine>> {
        let fields: Vec<_> = line.split('|').map(str::trim).collect();
        let [fen, score, result] = fields[..] else {
            ensure!(fields == [""], "expected `FEN | score | result`");
            return Ok(None);
        };
        let game = Game::from_fen(fen, CastlingMode::Chess960)?;
        let score = score.parse().ok().filter(|score: &f64| score.is_finite());
        let score = score.with_context(|| format!("the score {:?} is not a number", fields[1]))?;
        let result = result.parse().ok().filter(|result| [0.0, 0.5, 1.0].contains(result));
        let result =
            result.with_context(|| format!("the result {:?} is not 1.0, 0.5 or 0.0", fields[2]))?;
        Ok(Some(TrainingLine { game, score, result }))
    }
}

impl fmt::Display for TrainingLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} | {} | {:.1}", self.game.to_fen(), self.score, self.result)
    }
}

/// The records of a file, in order. They are parsed on every thread of the current pool.
pub(super) struct Records {
    name: String,
    lines: Lines<'static>,
    parsed: std::vec::IntoIter<anyhow::Result<TrainingLine>>,
}

impl Records {
    /// `bar` follows the bytes that have been read.
    pub fn open(path: &Path, bar: &ProgressBar) -> anyhow::Result<Records> {
        let name = path.display().to_string();
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        bar.set_length(file.metadata()?.len());
        let lines = Lines::of_file(bar.wrap_read(file), LONGEST_LINE);
        Ok(Records { name, lines, parsed: Vec::new().into_iter() })
    }

    /// Whether there were more lines.
    fn parse_more(&mut self) -> anyhow::Result<bool> {
        let mut lines = Vec::new();
        while lines.len() < LINES_AT_ONCE
            && let Some(line) = self.lines.next_bytes()?.map(<[u8]>::to_vec)
        {
            lines.push((self.lines.number(), line));
        }
        let parse = |(number, line): &(usize, Vec<u8>)| {
            let record = TrainingLine::parse(&text::decode(line));
            record.with_context(|| format!("line {number}")).transpose()
        };
        self.parsed = lines.par_iter().filter_map(parse).collect::<Vec<_>>().into_iter();
        Ok(!lines.is_empty())
    }
}

impl Iterator for Records {
    type Item = anyhow::Result<TrainingLine>;

    fn next(&mut self) -> Option<anyhow::Result<TrainingLine>> {
        let record = loop {
            if let Some(record) = self.parsed.next() {
                break record;
            }
            match self.parse_more() {
                Ok(true) => {}
                Ok(false) => return None,
                Err(error) => break Err(error),
            }
        };
        Some(record.with_context(|| format!("cannot read {}", self.name)))
    }
}
