//! Opens a file or a pipe of games, in one encoding.

use std::{
    fs::File,
    io::{self, Cursor, Read},
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use indicatif::ProgressBar;
use same_file::Handle;

use crate::{
    notation::pgn::Games,
    position::Game,
    util::{encoding, text},
};

/// A pipe cannot be read twice, so its encoding is judged by this much of its start.
const START_BYTES: u64 = 1 << 20;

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

/// What tells whether another file is the input.
#[derive(Default)]
pub struct Identity {
    /// The file behind the input, by whatever name it is reached.
    pub handle: Option<Handle>,
    /// Empty unless the input is a pipe, which does not say where it comes from.
    piped_start: Vec<u8>,
}

impl Identity {
    pub fn is_piped_from(&self, path: &Path) -> io::Result<bool> {
        Ok(!self.piped_start.is_empty() && read_start(&mut File::open(path)?)? == self.piped_start)
    }
}

/// The games of a file, or without a path those of standard input. `bytes` follows the reading.
pub fn open(
    path: Option<&Path>,
    encoding: Option<&'static Encoding>,
    bytes: &ProgressBar,
) -> Result<(Games<'static>, Identity)> {
    let mut reader: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(io::stdin()),
    };
    let start = read_start(&mut reader)?;
    if let Some((_, kind)) = ARCHIVES.iter().find(|(magic, _)| start.starts_with(magic)) {
        bail!("it is a {kind} archive; unpack it first, or pipe it in and give - as the input");
    }
    // Opening a named pipe twice would lose what it holds.
    let file = path.filter(|path| path.is_file());
    let encoding = match (encoding, file) {
        (Some(encoding), _) => encoding,
        (None, Some(path)) => encoding::detect(File::open(path)?)?,
        (None, None) => encoding::detect(&start[..])?,
    };
    let name = path.map_or("the input".into(), Path::to_string_lossy);
    if encoding != UTF_8 {
        text::warn(format_args!("reading {name} as {}; --encoding names another", encoding.name()));
    }
    if start.contains(&0) && ![UTF_16LE, UTF_16BE].contains(&encoding) {
        text::warn(format_args!(
            "leaving out the zero bytes of {name}; for UTF-16, give --encoding"
        ));
    }

    bytes.set_length(file.map_or(Ok(0), |path| path.metadata().map(|file| file.len()))?);
    let handle = path.map_or_else(
        || Handle::stdin().ok(),
        |path| path.is_file().then(|| Handle::from_path(path).ok())?,
    );
    let piped_start = if file.is_none() { start.clone() } else { Vec::new() };
    let games = Games::new(bytes.wrap_read(Cursor::new(start).chain(reader)), encoding);
    Ok((games, Identity { handle, piped_start }))
}

fn read_start(reader: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    reader.take(START_BYTES).read_to_end(&mut start)?;
    Ok(start)
}
