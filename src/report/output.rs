//! Where a report goes, and what it may not replace.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use same_file::Handle;

use super::{
    annotated::checksum,
    format::Format,
    input::{Identity, is_regular_file},
};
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
    is_piped: bool,
    /// None is standard output.
    file: Option<AtomicFile>,
}

impl Output {
    /// Fails at once if the report could not, or must not, be put there.
    pub fn create(destination: Destination, input: &Identity) -> Result<Output> {
        let Some(path) = &destination.path else {
            let file = Handle::stdout().ok().filter(is_regular_file);
            ensure!(file.is_none() || file != input.handle, "standard output is the input");
            return Ok(Output { destination, is_piped: input.is_pipe, file: None });
        };
        let create = || {
            let file = AtomicFile::create(path)?;
            if path.exists() {
                ensure!(input.handle != Some(Handle::from_path(path)?), "it is the input");
            }
            destination.protect(path, input.is_pipe).map(|()| Some(file))
        };
        let file = create().with_context(|| destination.cannot_write())?;
        Ok(Output { destination, is_piped: input.is_pipe, file })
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
                self.destination.protect(path, self.is_piped)?;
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

    /// Fails if somebody's work may be at `path`.
    fn protect(&self, path: &Path, is_piped: bool) -> Result<()> {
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
        if start.is_empty() || is_report && self.format != Some(Format::Pgn) {
            return Ok(());
        }
        ensure!(
            checksum::is_unedited_output(File::open(path)?)?,
            "it holds games or notes that Vivace did not write there; \
             choose another name, or give --force to replace it"
        );
        ensure!(
            !is_piped,
            "it may have the games that are being piped in; --force replaces it all the same"
        );
        Ok(())
    }
}
