//! Refuses games that were joined in different encodings, where decoding alone would not notice.

use std::{
    io::{self, BufRead, BufReader, Cursor, Read},
    ops::Range,
};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::encoding::LONGEST_PART;

/// What words of the old code pages, such as `Weiß…` and `Úžasný`, spell in UTF-8 by chance.
const BY_CHANCE: Range<char> = '\u{680}'..'\u{800}';

/// Passes bytes on unchanged, and fails at a line that is plainly in another encoding.
pub struct OneEncoding<R> {
    source: BufReader<R>,
    encoding: &'static Encoding,
    is_guess: bool,
    line: Cursor<Vec<u8>>,
    lines_ended: usize,
}

impl<R: Read> OneEncoding<R> {
    /// An encoding that is no guess is believed even where a line looks like UTF-8.
    pub fn new(source: R, encoding: &'static Encoding, is_guess: bool) -> OneEncoding<R> {
        let source = BufReader::new(source);
        OneEncoding { source, encoding, is_guess, line: Cursor::default(), lines_ended: 0 }
    }

    fn fault(&self, line: &[u8]) -> Option<&'static str> {
        if [UTF_16LE, UTF_16BE].contains(&self.encoding) {
            has_narrow_notation(line).then_some("is not in UTF-16, though the text before it is")
        } else if needs_utf_16(line) {
            Some("is in UTF-16, though no byte-order mark starts the file")
        } else {
            (self.is_guess && self.encoding != UTF_8 && is_mostly_utf_8(line))
                .then_some("is in UTF-8, though the file has bytes that are not")
        }
    }
}

impl<R: Read> Read for OneEncoding<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.line.fill_buf()?.is_empty() {
            let mut line = std::mem::take(&mut self.line).into_inner();
            line.clear();
            self.source.by_ref().take(LONGEST_PART).read_until(b'\n', &mut line)?;
            if let Some(fault) = self.fault(&line) {
                return Err(io::Error::other(format!(
                    "line {} {fault}; save all of it in one encoding, or name that with --encoding",
                    self.lines_ended + 1
                )));
            }
            self.lines_ended += usize::from(line.ends_with(b"\n"));
            self.line = Cursor::new(line);
        }
        self.line.read(buffer)
    }
}

/// Whether a move, a tag or a FEN ends here with one byte to a character.
fn has_narrow_notation(line: &[u8]) -> bool {
    line.array_windows().any(|bytes| {
        matches!(
            bytes,
            [b'a'..=b'h', b'3'..=b'6', b' ' | b'\r' | b'\n'] | [b'"', b']', b'\r' | b'\n'] | b" - "
        )
    })
}

/// Whether it is UTF-16 that cannot be read by leaving out the zero bytes.
fn needs_utf_16(line: &[u8]) -> bool {
    line.contains(&0)
        && line.windows(6).any(|bytes| matches!(bytes, [32..=255, 0, 32..=255, 0, 32..=255, 0]))
        && line.windows(2).any(|bytes| !bytes.contains(&0))
}

fn is_mostly_utf_8(line: &[u8]) -> bool {
    let characters = line.utf8_chunks().flat_map(|chunk| chunk.valid().chars());
    let valid = characters.filter(|c| !c.is_ascii() && !BY_CHANCE.contains(c)).count();
    valid > 0 && valid >= line.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count()
}
