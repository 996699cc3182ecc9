//! Where a report goes, and what it may not replace.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use same_file::Handle;

use super::format::Format;
use crate::{notation::pgn, util::atomic_file::AtomicFile};

/// Enough of a file to show its first tags.
const START_BYTES: u64 = 1 << 12;
/// How Vivace's tables, pages and pictures start.
const REPORT_STARTS: [&str; 5] =
    ["game,ply,", "[\n{\"game\":", "{\"game\":", "<!DOCTYPE html>", "<svg "];

/// Where the report is wanted.
pub struct Destination {
    /// None is standard output.
    pub path: Option<PathBuf>,
    /// None writes nothing, where only the player's summary is wanted.
    pub format: Option<Format>,
    /// Whether to replace a file that may hold somebody's work.
    pub force: bool,
}

/// A report that is being written.
pub struct Output {
    destination: Destination,
    /// None is standard output.
    file: Option<AtomicFile>,
}

impl Output {
    /// Fails at once if the report could not, or must not, be put there. `input` is the file that
    /// the games come from.
    pub fn create(destination: Destination, input: Option<Handle>) -> Result<Output> {
        let Some(path) = &destination.path else {
            let file = Handle::stdout().ok().filter(is_regular_file);
            ensure!(file.is_none() || file != input, "standard output is the input");
            return Ok(Output { destination, file: None });
        };
        let create = || {
            let file = AtomicFile::create(path)?;
            if path.exists() {
                ensure!(input != Some(Handle::from_path(path)?), "it is the input");
            }
            destination.protect(path).map(|()| Some(file))
        };
        let file = create().with_context(|| destination.cannot_write())?;
        Ok(Output { destination, file })
    }

    pub fn put(&mut self, bytes: impl AsRef<[u8]>) -> Result<()> {
        let written = match &mut self.file {
            Some(file) => file.write_all(bytes.as_ref()),
            None => io::stdout().write_all(bytes.as_ref()),
        };
        written.with_context(|| self.destination.cannot_write())
    }

    pub fn finish(self) -> Result<()> {
        let finish = || match (self.file, &self.destination.path) {
            (Some(file), Some(path)) => {
                // Someone may have saved notes there during a long run.
                self.destination.protect(path)?;
                anyhow::Ok(file.commit()?)
            }
            _ => Ok(io::stdout().flush()?),
        };
        finish().with_context(|| self.destination.cannot_write())
    }
}

impl Destination {
    fn cannot_write(&self) -> String {
        let name = self.path.as_ref().map(|path| path.display().to_string());
        format!("cannot write {}", name.as_deref().unwrap_or("to standard output"))
    }

    /// Fails if somebody's work may be at `path`. That goes for all PGN, whoever wrote it.
    fn protect(&self, path: &Path) -> Result<()> {
        if self.force || !path.exists() {
            return Ok(());
        }
        ensure!(
            !path.metadata()?.permissions().readonly(),
            "it is read-only; --force replaces it all the same"
        );
        let mut start = Vec::new();
        File::open(path)?.take(START_BYTES).read_to_end(&mut start)?;
        let start = String::from_utf8_lossy(&start);
        let is_named_report =
            Format::of(&path.canonicalize()?).is_ok_and(|form| form != Format::Pgn);
        let is_report = REPORT_STARTS.iter().any(|own| start.starts_with(own))
            || is_named_report && !pgn::has_tag_line(&start);
        ensure!(
            start.is_empty() || is_report && self.format != Some(Format::Pgn),
            "it exists, and may be the only copy of some games or notes; \
             choose another name, or give --force to replace it"
        );
        Ok(())
    }
}

fn is_regular_file(handle: &Handle) -> bool {
    handle.as_file().metadata().is_ok_and(|metadata| metadata.is_file())
}
