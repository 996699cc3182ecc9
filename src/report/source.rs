//! The chosen games of the input, a batch at a time, so that memory does not grow with the file.

use std::{
    fs::File,
    io::{self, Cursor, Read},
    path::PathBuf,
};

use anyhow::{Context, Result, bail, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use same_file::Handle;

use super::{Selection, Summary};
use crate::{
    notation::{
        pgn::{Games, InputError},
        record::{Header, Record},
    },
    position::Game,
    util::text,
};

/// The positions of about 100 games: enough to keep every core busy.
const BATCH_SIZE: usize = 6_000;
/// How many failures a page lists.
const MAX_KEPT_FAILURES: usize = 1_000;

const ARCHIVES: [(&[u8], &str); 6] = [
    (b"\x1f\x8b", "gzip"),
    (b"\x28\xb5\x2f\xfd", "zstd"),
    (b"BZh", "bzip2"),
    (b"\xfd7zX", "xz"),
    (b"PK\x03\x04", "zip"),
    (b"7z\xbc\xaf", "7z"),
];

/// Where the games come from.
pub enum Input {
    File(PathBuf),
    Stdin,
    /// A position, with its EPD operations.
    Position(Box<Game>, Vec<(String, String)>),
}

impl Input {
    /// The file behind the input, by whatever name it is reached.
    pub(super) fn file_handle(&self) -> Option<Handle> {
        match self {
            // Opening a named pipe twice would lose what it holds.
            Input::File(path) if path.is_file() => Handle::from_path(path).ok(),
            Input::Stdin => Handle::stdin().ok(),
            _ => None,
        }
    }
}

pub struct Source {
    name: String,
    /// None once nothing more is wanted of the file.
    games: Option<Games<'static>>,
    lone_position: Option<Record>,
    selection: Selection,
    found: usize,
    summary: Summary,
    failures: Vec<String>,
    positions: u64,
    /// Counts the bytes read, to estimate how many positions are to come.
    bytes: ProgressBar,
    progress: ProgressBar,
}

impl Source {
    pub fn open(input: Input, selection: Selection) -> Result<Source> {
        let style = "{wide_bar} {human_pos}/{human_len} positions, {eta} left";
        let progress = ProgressBar::new(0).with_style(ProgressStyle::with_template(style)?);
        let mut source = Source {
            name: "the input".to_owned(),
            games: None,
            lone_position: None,
            selection,
            found: 0,
            summary: Summary::default(),
            failures: Vec::new(),
            positions: 0,
            bytes: ProgressBar::hidden(),
            progress: progress.with_finish(ProgressFinish::AndClear),
        };
        let started = match input {
            Input::Position(game, tags) => {
                let header = Header { number: 1, tags };
                source.lone_position = Some(Record::new(header, &game));
                source.found = 1;
                Ok(())
            }
            Input::Stdin => source.start(io::stdin()),
            Input::File(path) => {
                source.name = path.display().to_string();
                source.bytes.set_length(path.metadata().map_or(0, |file| file.len()));
                File::open(path).map_err(Into::into).and_then(|file| source.start(file))
            }
        };
        started.with_context(|| format!("cannot read {}", source.name))?;
        Ok(source)
    }

    fn start(&mut self, mut reader: impl Read + 'static) -> Result<()> {
        let mut head = Vec::new();
        reader.by_ref().take(4).read_to_end(&mut head)?;
        if let Some((_, kind)) = ARCHIVES.iter().find(|(magic, _)| head.starts_with(magic)) {
            bail!("it is a {kind} archive; unpack it first, or pipe it in and give - as the input");
        }
        self.games = Some(Games::new(self.bytes.wrap_read(Cursor::new(head).chain(reader))));
        Ok(())
    }

    /// The bar on which positions are counted as they are done.
    pub fn progress(&self) -> ProgressBar {
        self.progress.clone()
    }

    pub fn failures(&self) -> &[String] {
        &self.failures
    }

    pub fn summary(self) -> Summary {
        self.summary
    }

    /// The next games that can be read. It fails at the end if there was nothing to report.
    pub fn next_batch(&mut self) -> Result<Option<Vec<Record>>> {
        let mut records = self.read_some().with_context(|| format!("cannot read {}", self.name))?;
        if let Some(missing) =
            self.selection.missing_from(self.found).filter(|_| self.games.is_none())
        {
            bail!("there is no game {missing}: {} has {}", self.name, self.found);
        }
        records.extend(
            self.lone_position.take().filter(|record| self.selection.contains(&record.header)),
        );
        if records.is_empty() {
            ensure!(self.found > 0, "{} holds no game in PGN, and no FEN", self.name);
            if let (Some(name), 0) =
                (&self.selection.player, self.summary.reported + self.summary.failed)
            {
                bail!("no game of {} has a player called {name}", self.name);
            }
            ensure!(self.summary.reported > 0, "no game could be read, so nothing was written");
            return Ok(None);
        }
        self.summary.reported += records.len();
        self.positions += records.iter().map(|record| record.steps.len() as u64).sum::<u64>();
        self.progress.set_length(self.expected_positions());
        Ok(Some(records))
    }

    fn read_some(&mut self) -> Result<Vec<Record>, InputError> {
        let (mut records, mut size) = (Vec::new(), 0);
        while let Some(games) = self.games.as_mut().filter(|_| size < BATCH_SIZE) {
            let is_wanted = self.selection.wants_more_than(self.found);
            if is_wanted && !self.selection.has_place(self.found + 1) && games.skip_game()? {
                self.found += 1;
                continue;
            }
            let Some(game) = (if is_wanted { games.next_game()? } else { None }) else {
                self.games = None;
                break;
            };
            self.found += 1;
            match game {
                Ok(record) if self.selection.contains(&record.header) => {
                    size += record.size();
                    records.push(record);
                }
                Err(failure) if self.selection.contains(&failure.header) => {
                    self.note_failure(failure.to_string());
                }
                _ => {}
            }
        }
        Ok(records)
    }

    fn note_failure(&mut self, failure: String) {
        self.progress.suspend(|| text::warn(&failure));
        self.summary.failed += 1;
        if self.failures.len() < MAX_KEPT_FAILURES {
            self.failures.push(failure);
        }
    }

    fn expected_positions(&self) -> u64 {
        let file_size = self.bytes.length().filter(|_| self.games.is_some()).unwrap_or(0);
        let factor = (file_size as f64 / self.bytes.position().max(1) as f64).max(1.0);
        (self.positions as f64 * factor) as u64
    }
}
