//! Files of training data, which are text or packed.

use std::{
    fs::File,
    io::{BufReader, Read, Write},
    path::Path,
};

use anyhow::Context;
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::{
    line::TrainingLine,
    packed::{self, PackedLine},
};
use crate::util::text::{self, Lines};

const LONGEST_LINE: usize = 1 << 20;
const LINES_AT_ONCE: usize = 1 << 13;

/// How a file is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Text,
    Packed,
}

impl Format {
    /// That of the file at `path`, which is left at its start or after its header. A new file is
    /// packed if its name ends in `.packed`, and gets its header here.
    pub fn for_writing(file: &mut File, path: &Path) -> anyhow::Result<Format> {
        if file.metadata()?.len() == 0 && path.extension().is_some_and(|end| end == "packed") {
            file.write_all(packed::HEADER)?;
        }
        Ok(if packed::is_packed(file)? { Format::Packed } else { Format::Text })
    }

    pub fn encode(self, lines: &[TrainingLine]) -> Vec<u8> {
        match self {
            Format::Text => {
                lines.iter().flat_map(|line| format!("{line}\n").into_bytes()).collect()
            }
            Format::Packed => lines.iter().flat_map(|line| PackedLine::from(line).0).collect(),
        }
    }
}

enum Source {
    Text(Lines<'static>),
    /// With the number of positions that have been read.
    Packed(Box<dyn Read>, usize),
}

/// The records of a file, in order. They are parsed on every thread of the current pool.
pub(super) struct Records {
    name: String,
    source: Source,
    parsed: std::vec::IntoIter<anyhow::Result<TrainingLine>>,
}

impl Records {
    /// `bar` follows the bytes that have been read.
    pub fn open(path: &Path, bar: &ProgressBar) -> anyhow::Result<Records> {
        let name = path.display().to_string();
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        bar.set_length(file.metadata()?.len());
        let mut reader = BufReader::new(bar.wrap_read(file));
        let source = match packed::skip_header(&mut reader)
            .with_context(|| format!("cannot read {name}"))?
        {
            None => Source::Packed(Box::new(reader), 0),
            Some(start) => Source::Text(Lines::of_file(
                std::io::Cursor::new(start).chain(reader),
                LONGEST_LINE,
            )),
        };
        Ok(Records { name, source, parsed: Vec::new().into_iter() })
    }

    /// Whether there were more.
    fn parse_more(&mut self) -> anyhow::Result<bool> {
        let parsed = match &mut self.source {
            Source::Text(lines) => parse_lines(lines)?,
            Source::Packed(reader, read) => unpack_lines(reader, read)?,
        };
        let is_empty = parsed.is_empty();
        let records: Vec<_> = parsed.into_iter().filter_map(Result::transpose).collect();
        self.parsed = records.into_iter();
        Ok(!is_empty)
    }
}

/// A record, or None for a blank line.
type Parsed = anyhow::Result<Option<TrainingLine>>;

fn parse_lines(source: &mut Lines) -> anyhow::Result<Vec<Parsed>> {
    let mut lines = Vec::new();
    while lines.len() < LINES_AT_ONCE
        && let Some(line) = source.next_bytes()?.map(<[u8]>::to_vec)
    {
        lines.push((source.number(), line));
    }
    let parse = |(number, line): &(usize, Vec<u8>)| {
        TrainingLine::parse(&text::decode(line)).with_context(|| format!("line {number}"))
    };
    Ok(lines.par_iter().map(parse).collect())
}

fn unpack_lines(source: &mut dyn Read, read: &mut usize) -> anyhow::Result<Vec<Parsed>> {
    let (mut bytes, before) = (Vec::new(), *read);
    source.take((LINES_AT_ONCE * packed::SIZE) as u64).read_to_end(&mut bytes)?;
    *read += bytes.len() / packed::SIZE;
    let unpack = |(place, bytes): (usize, &[u8])| {
        packed::positions_in(bytes.len() as u64)?;
        let line = PackedLine(bytes.try_into()?).unpack();
        line.map(Some).with_context(|| format!("position {}", before + place + 1))
    };
    Ok(bytes.par_chunks(packed::SIZE).enumerate().map(unpack).collect())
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
