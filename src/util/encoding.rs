//! Reads a document, such as a collection of games, in one encoding from start to end.

use std::{
    borrow::Cow,
    io::{self, BufRead, BufReader, Read},
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::text::{INVISIBLE, LineError, Lines};

/// A longer line is examined in parts.
pub(super) const LONGEST_PART: u64 = 1 << 16;
/// Without a region, chardetng takes a few Western signs for Chinese. This one has all of Europe's scripts.
const REGION: &[u8] = b"eu";

const ARCHIVES: [(&[u8], &str); 6] = [
    (b"\x1f\x8b", "gzip"),
    (b"\x28\xb5\x2f\xfd", "zstd"),
    (b"BZh", "bzip2"),
    (b"\xfd7zX", "xz"),
    (b"PK\x03\x04", "zip"),
    (b"7z\xbc\xaf", "7z"),
];

/// The kind of archive that starts with these bytes.
pub fn archive(start: &[u8]) -> Option<&'static str> {
    ARCHIVES.iter().find(|(magic, _)| start.starts_with(magic)).map(|&(_, kind)| kind)
}

/// In any other encoding a sign can swallow the brace after it, and with that the next moves.
pub fn is_safe_guess(encoding: &'static Encoding) -> bool {
    encoding == UTF_8 || encoding.is_single_byte()
}

/// The encoding that a byte-order mark names, or else the one that chardetng chooses. Unless the
/// source `is_whole`, it may end in the middle of a character.
pub fn detect(source: impl Read, is_whole: bool) -> io::Result<&'static Encoding> {
    let mut source = BufReader::new(source);
    if let Some((encoding, _)) = Encoding::for_bom(source.fill_buf()?) {
        return Ok(encoding);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut line = Vec::new();
    while source.by_ref().take(LONGEST_PART).read_until(b'\n', &mut line)? > 0 {
        // The detector is slow, and lines of plain ASCII tell it nothing.
        if !line.is_ascii() {
            line.retain(|&byte| byte != 0);
            detector.feed(&line, false);
        }
        line.clear();
    }
    detector.feed(&[], is_whole);
    Ok(detector.guess(Some(REGION), Utf8Detection::Allow))
}

/// A line of a document.
pub struct DecodedLine {
    pub text: String,
    /// Whether it has bytes that mean nothing in the encoding.
    pub is_garbled: bool,
}

/// The lines of a document whose encoding is known.
pub struct Document<'a> {
    lines: Lines<'a>,
    encoding: &'static Encoding,
}

impl<'a> Document<'a> {
    /// No line may pass `limit` bytes.
    pub fn new(source: impl Read + 'a, encoding: &'static Encoding, limit: usize) -> Document<'a> {
        let lines = if encoding == UTF_8 {
            Lines::new(source, limit)
        } else {
            Lines::new(
                DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(source),
                limit,
            )
        };
        Document { lines, encoding }
    }

    pub fn encoding(&self) -> &'static Encoding {
        self.encoding
    }

    /// The number of the line last read, from 1.
    pub fn line_number(&self) -> usize {
        self.lines.number()
    }

    pub fn next_line(&mut self) -> Result<Option<DecodedLine>, LineError> {
        let Some(bytes) = self.lines.next_bytes()? else { return Ok(None) };
        let text = UTF_8.decode_without_bom_handling(bytes).0;
        if text.is_ascii() && !text.contains(INVISIBLE) {
            return Ok(Some(DecodedLine { text: text.into_owned(), is_garbled: false }));
        }
        // A file in UTF-8 may hold the replacement character as text of its own.
        let is_garbled = matches!(text, Cow::Owned(_))
            || self.encoding != UTF_8 && text.contains(char::REPLACEMENT_CHARACTER);
        Ok(Some(DecodedLine { text: text.replace(INVISIBLE, ""), is_garbled }))
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{KOI8_U, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    #[test]
    fn a_short_line_is_read_in_the_encoding_of_the_whole() {
        for (encoding, text) in [
            (WINDOWS_1252, "Hübner, Robert\nPeña\nBacrot, Étienne\nMøller\n1. e4 ½-½"),
            (WINDOWS_1250, "Dvořák, Jiří\nWiśniewska, Bożena\n1. e4\nPetrović"),
            (WINDOWS_1251, "Карпов, Анатолий\nБотвинник\n1. e4 {или}\n{и т.д.}"),
            (KOI8_U, "Корчной, Виктор\n{с идеей}"),
            (WINDOWS_1252, "1. e4 {leads by 2½} e5"),
            (WINDOWS_1252, "Zúñiga, J"),
            (WINDOWS_1252, "1. e4 ; café"),
            (UTF_8, "1. e4\n♘f3 \u{fffd}"),
        ] {
            let bytes = encoding.encode(text).0;
            let mut document = Document::new(&bytes[..], detect(&bytes[..], true).unwrap(), 100);
            let lines: Vec<_> = std::iter::from_fn(|| document.next_line().unwrap()).collect();
            assert_eq!(Vec::from_iter(lines.iter().map(|line| &line.text[..])).join("\n"), text);
            assert!(lines.iter().all(|line| !line.is_garbled));
        }
    }
}
