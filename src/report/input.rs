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
    /// A pipe does not say which file it comes from.
    pub is_pipe: bool,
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
    let mut start = Vec::new();
    reader.by_ref().take(START_BYTES).read_to_end(&mut start)?;
    if let Some((_, kind)) = ARCHIVES.iter().find(|(magic, _)| start.starts_with(magic)) {
        bail!("it is a {kind} archive; unpack it first, or pipe it in and give - as the input");
    }
    // Opening a named pipe twice would lose what it holds.
    let file = path.filter(|path| path.is_file());
    let marked = Encoding::for_bom(&start).map(|(encoding, _)| encoding);
    let is_overruled = marked.zip(encoding).is_some_and(|(marked, named)| marked != named);
    let encoding = match (marked.or(encoding), file) {
        (Some(encoding), _) => encoding,
        (None, Some(path)) => encoding::detect(File::open(path)?)?,
        (None, None) => encoding::detect(&start[..])?,
    };
    let name = path.map_or("the input".into(), Path::to_string_lossy);
    if is_overruled {
        text::warn(format_args!(
            "reading {name} as {}, as its byte-order mark says",
            encoding.name()
        ));
    } else if encoding != UTF_8 {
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
    let is_pipe = !handle.as_ref().is_some_and(is_regular_file);
    let games = Games::new(bytes.wrap_read(Cursor::new(start).chain(reader)), encoding);
    Ok((games, Identity { handle, is_pipe }))
}

pub fn is_regular_file(handle: &Handle) -> bool {
    handle.as_file().metadata().is_ok_and(|metadata| metadata.is_file())
}
