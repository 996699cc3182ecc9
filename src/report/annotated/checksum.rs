//! Shows that a PGN file is Vivace's own output, and that nobody has edited it since.
//!
//! The last game has a tag with a checksum of all the other bytes of the file.

use std::io::{self, BufRead, BufReader, Read};

use crc32fast::Hasher;

pub const TAG: &str = "VivaceChecksum";
/// A longer line is checked in parts.
const LONGEST_PART: u64 = 1 << 16;

/// Passes games on one behind, since any of them may be the last.
#[derive(Default)]
pub struct ChecksumWriter {
    checksum: Hasher,
    last_game: String,
}

impl ChecksumWriter {
    /// Takes a game's text, and returns that of the game before it.
    pub fn push(&mut self, game: String) -> String {
        self.checksum.update(game.as_bytes());
        std::mem::replace(&mut self.last_game, game)
    }

    /// The last game, with the tag.
    pub fn finish(self) -> String {
        self.last_game.replacen("\n\n", &format!("\n{}\n", tag_line(self.checksum)), 1)
    }
}

fn tag_line(checksum: Hasher) -> String {
    format!("[{TAG} \"{:08x}\"]\n", checksum.finalize())
}

pub fn is_unedited_output(file: impl Read) -> io::Result<bool> {
    let (mut file, opening) = (BufReader::new(file), format!("[{TAG} "));
    let (mut checksum, mut line, mut tag) = (Hasher::new(), Vec::new(), None);
    while file.by_ref().take(LONGEST_PART).read_until(b'\n', &mut line)? > 0 {
        if tag.is_none() && line.starts_with(opening.as_bytes()) {
            tag = Some(line.clone());
        } else {
            checksum.update(&line);
        }
        line.clear();
    }
    Ok(tag == Some(tag_line(checksum).into_bytes()))
}
