//! What a fit has learnt so far, in a file, so that it can go on after an interruption.

use std::{
    fs,
    io::{ErrorKind, Write},
    path::PathBuf,
};

use anyhow::{Context, ensure};

use crate::util::atomic_file::AtomicFile;

/// A line that names the fit, the loads that it has done, and its state as little-endian numbers.
pub(super) struct Checkpoint {
    pub path: PathBuf,
    /// The same for the same data, settings and starting weights.
    pub fit: u64,
}

impl Checkpoint {
    fn heading(&self) -> String {
        format!("Vivace checkpoint of fit {:016x}\n", self.fit)
    }

    pub fn save<'a>(
        &self,
        loads: usize,
        state: impl Iterator<Item = &'a mut f32>,
    ) -> anyhow::Result<()> {
        let mut bytes = self.heading().into_bytes();
        bytes.extend((loads as u64).to_le_bytes());
        state.for_each(|number| bytes.extend(number.to_le_bytes()));
        let write = || -> anyhow::Result<()> {
            let mut file = AtomicFile::create(&self.path)?;
            file.write_all(&bytes)?;
            Ok(file.commit()?)
        };
        write().with_context(|| format!("cannot write to {}", self.path.display()))
    }

    /// Returns the loads that were done, which is 0 if there is no file.
    pub fn restore<'a>(&self, state: impl Iterator<Item = &'a mut f32>) -> anyhow::Result<usize> {
        let name = self.path.display();
        let bytes = match fs::read(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(0),
            read => read.with_context(|| format!("cannot read {name}"))?,
        };
        let foreign = || {
            format!(
                "{name} is not from a fit with this data, these flags and this build; delete it to start afresh"
            )
        };
        let rest = bytes.strip_prefix(self.heading().as_bytes());
        let (loads, numbers) = rest.and_then(<[u8]>::split_first_chunk).with_context(foreign)?;
        let mut numbers = numbers.as_chunks().0.iter();
        for number in state {
            *number = f32::from_le_bytes(*numbers.next().with_context(foreign)?);
        }
        ensure!(numbers.next().is_none(), foreign());
        Ok(u64::from_le_bytes(*loads) as usize)
    }
}
