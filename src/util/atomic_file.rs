//! A file that is written whole or not at all.

use std::{
    fs::{self, File},
    io::{self, Seek, Write},
    path::{Path, PathBuf},
};

use anyhow::{Result, bail, ensure};

/// Collects its contents in a file without a name, so that even a killed run leaves nothing behind.
pub struct AtomicFile {
    contents: File,
    path: PathBuf,
}

impl AtomicFile {
    /// Fails at once, before any long work, if nothing could be put at `path`.
    pub fn create(path: &Path) -> Result<AtomicFile> {
        if let Ok(existing) = fs::metadata(path) {
            ensure!(!existing.is_dir(), "it is a folder");
            ensure!(existing.is_file(), "it is not a regular file");
        } else if let Ok(target) = fs::read_link(path) {
            bail!("it is a link to {}, which is missing", target.display());
        }
        // A link stays a link, and what it points to is replaced.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        ensure!(folder(&path).is_dir(), "there is no folder {}", folder(&path).display());
        Ok(AtomicFile { contents: tempfile::tempfile_in(folder(&path))?, path })
    }

    /// Puts the file in its place, in one step.
    pub fn commit(mut self) -> io::Result<()> {
        let mut named = tempfile::Builder::new()
            .prefix(".vivace")
            .make_in(folder(&self.path), |path| File::create_new(path))?;
        if let Ok(existing) = fs::metadata(&self.path) {
            named.as_file().set_permissions(existing.permissions())?;
        }
        self.contents.rewind()?;
        io::copy(&mut self.contents, named.as_file_mut())?;
        named.as_file().sync_all()?;
        named.persist(&self.path)?;
        Ok(())
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.contents.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.contents.flush()
    }
}

fn folder(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
