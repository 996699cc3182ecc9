//! Opens a file or a pipe of games, in one encoding.

use std::{
    fs::File,
    io::{self, Cursor, Read},
    path::{Path, PathBuf},
};

use anyhow::{Result, bail, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use indicatif::ProgressBar;
use same_file::Handle;

use crate::{
    notation::pgn::Games,
    position::Game,
    util::{encoding, one_encoding::OneEncoding, text},
};

/// A pipe cannot be read twice, so its encoding is judged by this much of its start.
const START_BYTES: u64 = 1 << 20;

/// Where the games come from.
pub enum Input {
    File(PathBuf),
    Stdin,
    /// A position, with its EPD operations.
    Position(Box<Game>, Vec<(String, String)>),
}

/// The games of a file, where no progress is shown.
pub fn games_of(path: &Path, encoding: Option<&'static Encoding>) -> Result<Games<'static>> {
    Ok(open(Some(path), encoding, &ProgressBar::hidden())?.0)
}

/// The games of a file, or without a path those of standard input, and the file behind them by
/// whatever name it is reached. `bytes` follows the reading.
pub fn open(
    path: Option<&Path>,
    encoding: Option<&'static Encoding>,
    bytes: &ProgressBar,
) -> Result<(Games<'static>, Option<Handle>)> {
    let mut reader: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(io::stdin()),
    };
    let mut start = Vec::new();
    reader.by_ref().take(START_BYTES).read_to_end(&mut start)?;
    if let Some(kind) = encoding::archive(&start) {
        bail!("it is a {kind} archive; unpack it first, or pipe it in and give - as the input");
    }
    // Opening a named pipe twice would lose what it holds.
    let file = path.filter(|path| path.is_file());
    let marked = Encoding::for_bom(&start).map(|(encoding, _)| encoding);
    let is_overruled = marked.zip(encoding).is_some_and(|(marked, named)| marked != named);
    let is_guess = marked.or(encoding).is_none();
    let encoding = match (marked.or(encoding), file) {
        (Some(encoding), _) => encoding,
        (None, Some(path)) => encoding::detect(File::open(path)?, true)?,
        (None, None) => encoding::detect(&start[..], start.len() < START_BYTES as usize)?,
    };
    if let Some(path) = file.filter(|_| encoding != UTF_8) {
        // A refusal should come before a long search, and not after it.
        io::copy(&mut OneEncoding::new(File::open(path)?, encoding, is_guess), &mut io::sink())?;
    }
    ensure!(
        !is_guess || encoding::is_safe_guess(encoding),
        "it may be in {}, but a wrong guess would cost moves; name the encoding with --encoding",
        encoding.name()
    );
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
    let source = OneEncoding::new(Cursor::new(start).chain(reader), encoding, is_guess);
    Ok((Games::new(bytes.wrap_read(source), encoding), handle))
}
