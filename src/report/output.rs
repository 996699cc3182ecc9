//! Where a report goes, and what it may not replace.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use same_file::Handle;

use super::{annotated::checksum, format::Format, input::Identity};
use crate::{notation::pgn, util::atomic_file::AtomicFile};

/// Enough of a file to show its first tags.
const START_BYTES: u64 = 1 << 12;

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
    /// Fails at once if the report could not, or must not, be put there.
    pub fn create(destination: Destination, input: &Identity) -> Result<Output> {
        let Some(path) = &destination.path else {
            let is_file = |handle: &Handle| handle.as_file().metadata().is_ok_and(|m| m.is_file());
            let file = Handle::stdout().ok().filter(is_file);
            ensure!(file.is_none() || file != input.handle, "standard output is the input");
            return Ok(Output { destination, file: None });
        };
        let create = || {
            let file = AtomicFile::create(path)?;
            if path.exists() {
                ensure!(input.handle != Some(Handle::from_path(path)?), "it is the input");
                ensure!(
                    destination.force || !input.is_piped_from(path)?,
                    "it has the games that are being piped in; --force replaces it all the same"
                );
            }
            destination.protect(path).map(|()| Some(file))
        };
        Ok(Output { file: create().with_context(|| destination.cannot_write())?, destination })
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

    /// Fails if somebody's work may be at `path`.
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
        let is_named_pgn = |path: &Path| Format::of(path).is_ok_and(|format| format == Format::Pgn);
        let is_pgn = self.format == Some(Format::Pgn)
            || is_named_pgn(path)
            || is_named_pgn(&path.canonicalize()?)
            || pgn::has_tag_line(&String::from_utf8_lossy(&start));
        ensure!(
            !is_pgn || start.is_empty() || checksum::is_unedited_output(File::open(path)?)?,
            "it holds games or notes that Vivace did not write there; \
             choose another name, or give --force to replace it"
        );
        Ok(())
    }
}
