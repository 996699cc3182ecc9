//! `genfens`, with which OpenBench asks for openings.

use std::path::Path;

use super::{command::split_word, output::say};
use crate::engine::{OpeningsError, random_openings};

/// Why `genfens` gave up.
#[derive(Debug, thiserror::Error)]
pub enum GenFensError {
    #[error("genfens needs the form: genfens N seed S book PATH|None")]
    Form,
    #[error("genfens with book {book}: {cause}")]
    Openings { book: String, cause: OpeningsError },
}

/// Prints the openings that the text after `genfens` asks for.
pub fn genfens(arguments: &str) -> Result<(), GenFensError> {
    let (count, seed, book) = parse(arguments).ok_or(GenFensError::Form)?;
    let path = (split_word(book).0 != "None").then(|| book_path(book));
    random_openings(count, seed, path, |game| {
        say(format_args!("info string genfens {}", game.to_fen()))
    })
    .map_err(|cause| GenFensError::Openings { book: book.to_owned(), cause })
}

/// A path may hold spaces, and OpenBench may send further arguments after it. So it is the longest
/// run of words that names something.
fn book_path(words: &str) -> &Path {
    const MOST_WORDS: usize = 100;
    let ends = words.match_indices(' ').map(|(end, _)| end).take(MOST_WORDS).chain([words.len()]);
    let paths = ends.map(|end| Path::new(words[..end].trim_matches('"')));
    paths.filter(|path| path.exists()).last().unwrap_or(Path::new(words))
}

fn parse(arguments: &str) -> Option<(u64, u64, &str)> {
    let (count, rest) = split_word(arguments);
    let ("seed", rest) = split_word(rest) else { return None };
    let (seed, rest) = split_word(rest);
    let ("book", book) = split_word(rest) else { return None };
    Some((count.parse().ok()?, seed.parse().ok()?, book))
}
