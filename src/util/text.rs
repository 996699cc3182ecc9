//! Splits bytes into lines, and holds small helpers for text.

use std::{
    fmt::Display,
    io::{self, BufRead, BufReader, Read, Write},
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Enough of a refused line to tell what it was.
const KEPT_OF_LONG_LINE: usize = 64;
/// What editors, DOS and joined files leave behind, and nobody meant as text.
pub(super) const INVISIBLE: [char; 3] = ['\u{feff}', '\u{200b}', '\x1a'];

/// The text of a line that is an input of its own, such as a UCI command or a position. A document
/// is read by [`super::encoding`] instead.
pub fn decode(line: &[u8]) -> String {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(line, true);
    // This domain stands for "Western or Cyrillic", which short lines cannot do without.
    let encoding = detector.guess(Some(b"am"), Utf8Detection::Allow);
    encoding.decode_without_bom_handling(line).0.replace(INVISIBLE, "")
}

/// Why a line was not read.
#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The next line can still be read.
    #[error("line {number} is longer than the limit of {} MiB", limit >> 20)]
    TooLong { number: usize, limit: usize, start: String },
}

/// The lines of a stream, which end in LF, CRLF or CR.
pub struct Lines<'a> {
    source: BufReader<Box<dyn Read + 'a>>,
    limit: usize,
    line: Vec<u8>,
    number: usize,
    after_carriage_return: bool,
    in_long_line: bool,
}

impl<'a> Lines<'a> {
    /// The lines of a list, such as one of positions, which may also be UTF-16.
    pub fn of_file(source: impl Read + 'a, limit: usize) -> Lines<'a> {
        Lines::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source), limit)
    }

    /// The lines of a conversation, each given as soon as it ends. None may pass `limit` bytes.
    pub fn new(source: impl Read + 'a, limit: usize) -> Lines<'a> {
        Lines {
            source: BufReader::with_capacity(1 << 14, Box::new(source)),
            limit,
            line: Vec::new(),
            number: 0,
            after_carriage_return: false,
            in_long_line: false,
        }
    }

    /// The number of the line last read, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The next line, for [`decode`] if it is wanted.
    pub fn next_bytes(&mut self) -> Result<Option<&[u8]>, LineError> {
        self.line.clear();
        loop {
            let buffer = self.source.fill_buf()?;
            if buffer.is_empty() && self.line.is_empty() {
                return Ok(None);
            }
            let length = memchr::memchr2(b'\n', b'\r', buffer).unwrap_or(buffer.len());
            let (end, is_last) = (buffer.get(length).copied(), buffer.is_empty());
            self.line.extend_from_slice(&buffer[..length]);
            self.source.consume(length + usize::from(end.is_some()));

            if self.in_long_line {
                self.line.clear();
            } else if self.line.len() > self.limit {
                self.number += 1;
                self.in_long_line = end.is_none();
                self.after_carriage_return = end == Some(b'\r');
                let start = decode(&self.line[..KEPT_OF_LONG_LINE]);
                return Err(LineError::TooLong { number: self.number, limit: self.limit, start });
            }
            if end.is_none() && !is_last {
                continue;
            }
            if memchr::memchr(0, &self.line).is_some() {
                self.line.retain(|&byte| byte != 0);
            }
            let follows_cr = std::mem::replace(&mut self.after_carriage_return, end == Some(b'\r'));
            let ends_crlf = follows_cr && end == Some(b'\n') && self.line.is_empty();
            if !std::mem::take(&mut self.in_long_line) && !ends_crlf {
                self.number += 1;
                return Ok(Some(&self.line));
            }
        }
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<String, LineError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_bytes().map(|line| line.map(decode)).transpose()
    }
}

/// The text on one line, without the control characters that XML and terminals cannot take.
pub fn plain_text(text: &str) -> String {
    let is_gap =
        |c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    let mut plain = String::with_capacity(text.len());
    text.split(is_gap).filter(|word| !word.is_empty()).for_each(|word| plain.extend([word, " "]));
    plain.pop();
    plain
}

/// Whether a line of a list is blank or a comment.
pub fn is_remark(line: &str) -> bool {
    let line = line.trim_start();
    line.is_empty() || line.starts_with('#') || line.starts_with("//")
}

/// Says something on standard error. If that is full or closed, there is nobody left to tell.
pub fn warn(message: impl Display) {
    let _unheard = writeln!(io::stderr(), "vivace: {message}");
}

#[cfg(test)]
mod tests {
    use encoding_rs::{KOI8_U, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    fn lines(bytes: &[u8]) -> Vec<String> {
        let text = |line: Result<_, LineError>| line.unwrap_or_else(|error| error.to_string());
        Lines::of_file(bytes, 1 << 20).map(text).collect()
    }

    #[test]
    fn each_line_has_its_own_encoding_and_end() {
        let read =
            lines(b"\xef\xbb\xbfRen\xc3\xa9\rRen\xe9\r\n\r\n\xef\xbb\xbfRen\xe9\0\nRen\xe9\x1a");
        assert_eq!(read, ["René", "René", "", "René", "René"]);
    }

    #[test]
    fn names_and_signs_survive_the_old_code_pages() {
        for (encoding, texts) in [
            (WINDOWS_1252, "Hübner, Robert|Sämisch|Ólafsson, Friðrik|Peña|João|Bacrot, Étienne"),
            (WINDOWS_1252, "Åström|Møller|Grünfeld|Maróczy, Géza|Lékó|Niño|Çelik|Müller-Süß"),
            (WINDOWS_1251, "Карпов, Анатолий|Ботвинник|Каспаров, Гарри|Таль, Михаил"),
            (KOI8_U, "Корчной, Виктор"),
        ] {
            for tag in texts.split('|').map(|name| format!("[White \"{name}\"]")) {
                assert_eq!(decode(&encoding.encode(&tag).0), tag);
            }
        }
        for moves in
            ["½-½", "40. Kg2 ½–½", "1.\u{a0}e4\u{a0}e5", "2… d5 3. e×d5 ±", "[White “Steinitz”]"]
        {
            assert_eq!(decode(&WINDOWS_1252.encode(moves).0), moves);
        }
    }

    #[test]
    fn the_limit_is_exact_and_the_next_line_is_read() {
        let longest = "x".repeat(1 << 20);
        for excess in ["x", &longest] {
            let read = lines(format!("{longest}\n{longest}{excess}\r\nuci\n").as_bytes());
            assert!(read == [&longest, "line 2 is longer than the limit of 1 MiB", "uci"]);
        }
    }
}
