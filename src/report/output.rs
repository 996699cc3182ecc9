//! Standard output, or a file that is written whole or not at all.

use std::{
    fs::{self, File},
    io::{self, Seek, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use same_file::Handle;

/// Where a report goes.
pub enum Output {
    Stdout(io::Stdout),
    File(Draft),
}

impl Output {
    /// Fails at once if the report could not, or must not, be put at `path`. None is standard output.
    pub fn create(path: Option<&Path>, input: Option<&Handle>) -> Result<Output> {
        let Some(path) = path else {
            let is_file = |handle: &Handle| handle.as_file().metadata().is_ok_and(|m| m.is_file());
            let file = Handle::stdout().ok().filter(is_file);
            ensure!(file.is_none() || file.as_ref() != input, "standard output is the input");
            return Ok(Output::Stdout(io::stdout()));
        };
        let draft = Draft::create(path, input);
        draft.map(Output::File).with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn writer(&mut self) -> &mut (dyn Write + Send) {
        match self {
            Output::Stdout(stdout) => stdout,
            Output::File(draft) => &mut draft.draft,
        }
    }

    pub fn finish(self) -> io::Result<()> {
        match self {
            Output::Stdout(mut stdout) => stdout.flush(),
            Output::File(draft) => draft.publish(),
        }
    }
}

/// Collects the report in a file without a name, so that even a killed run leaves nothing behind.
pub struct Draft {
    draft: File,
    path: PathBuf,
}

impl Draft {
    fn create(path: &Path, input: Option<&Handle>) -> Result<Draft> {
        if let Ok(existing) = fs::metadata(path) {
            ensure!(existing.is_file(), "it is not a regular file");
            ensure!(input != Some(&Handle::from_path(path)?), "it is the input");
            ensure!(!existing.permissions().readonly(), "it is read-only");
        }
        // A link stays a link, and what it points to is replaced.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        ensure!(folder(&path).is_dir(), "there is no folder {}", folder(&path).display());
        Ok(Draft { draft: tempfile::tempfile_in(folder(&path))?, path })
    }

    /// Puts the report in its place, in one step.
    fn publish(mut self) -> io::Result<()> {
        let mut named = tempfile::Builder::new()
            .prefix(".vivace")
            .make_in(folder(&self.path), |path| File::create_new(path))?;
        if let Ok(existing) = fs::metadata(&self.path) {
            named.as_file().set_permissions(existing.permissions())?;
        }
        self.draft.rewind()?;
        io::copy(&mut self.draft, named.as_file_mut())?;
        named.as_file().sync_all()?;
        named.persist(&self.path)?;
        Ok(())
    }
}

fn folder(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
