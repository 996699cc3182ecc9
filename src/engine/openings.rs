//! Random openings for self-play on other machines.

use std::{fs::File, io, ops::RangeInclusive, path::Path};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use shakmaty::CastlingMode;

use crate::{
    notation::PositionError,
    position::Game,
    search::StandaloneSearch,
    util::text::{self, LineError, Lines},
};

/// Both counts, so that either side may be to move.
const PLIES_FROM_START: RangeInclusive<u32> = 8..=9;
const PLIES_FROM_BOOK: RangeInclusive<u32> = 2..=3;
const JUDGING_DEPTH: u32 = 6;
/// An opening in which a side is further ahead than this is dropped.
const WIDEST_SCORE: i32 = 200;
/// A book that gives nothing in this many tries holds only decided games.
const MOST_TRIES: usize = 1000;
/// Of a larger book, a random sample is kept: four lines for each opening, within these bounds.
const SAMPLE_SIZES: RangeInclusive<u64> = 10_000..=50_000;
const LONGEST_LINE: usize = 1 << 20;

/// Why no more openings came.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum OpeningsError {
    #[error("cannot read the book: {0}")]
    Unreadable(#[from] LineError),
    #[error("the book is not a regular file")]
    NotAFile,
    #[error("line {number} of the book: {cause}")]
    BadLine { number: usize, cause: PositionError },
    #[error("the book has no position that leads to an open game")]
    NoOpenGame,
    #[error(transparent)]
    System(#[from] io::Error),
}

/// Gives `deliver` `count` openings: a few random moves from the start, or from a position of the
/// EPD file `book`, that leave the game open. The same seed gives the same openings.
pub fn random_openings(
    count: u64,
    seed: u64,
    book: Option<&Path>,
    mut deliver: impl FnMut(&Game) + Send,
) -> Result<(), OpeningsError> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let size = count.saturating_mul(4).clamp(*SAMPLE_SIZES.start(), *SAMPLE_SIZES.end());
    let starts = book.map(|path| sample(path, size as usize, &mut rng)).transpose()?;
    StandaloneSearch::run(1, |searcher| {
        for _ in 0..count {
            let opening =
                (0..MOST_TRIES).find_map(|_| attempt(starts.as_deref(), searcher, &mut rng));
            deliver(&opening.ok_or(OpeningsError::NoOpenGame)?);
        }
        Ok(())
    })?
}

/// Reservoir sampling: one pass over the book, which reads only the lines that stay.
fn sample(path: &Path, size: usize, rng: &mut ChaCha8Rng) -> Result<Vec<Game>, OpeningsError> {
    // A device or a pipe might never end.
    if !path.metadata().map_err(LineError::Io)?.is_file() {
        return Err(OpeningsError::NotAFile);
    }
    let mut lines = Lines::of_file(File::open(path).map_err(LineError::Io)?, LONGEST_LINE);
    let mut kept = Vec::new();
    for number in 1.. {
        let Some(line) = lines.next_bytes()? else { break };
        if number <= size {
            kept.push((number, line.to_vec()));
        } else if let Some(place) = kept.get_mut(rng.random_range(0..number)) {
            *place = (number, line.to_vec());
        }
    }
    let read = |(number, line): (usize, String)| {
        let game = Game::from_fen(&line, CastlingMode::Chess960);
        game.map_err(|cause| OpeningsError::BadLine { number, cause })
    };
    let texts = kept.into_iter().map(|(number, line)| (number, text::decode(&line)));
    texts.filter(|(_, line)| !text::is_remark(line)).map(read).collect()
}

fn attempt(
    starts: Option<&[Game]>,
    searcher: &mut StandaloneSearch,
    rng: &mut ChaCha8Rng,
) -> Option<Game> {
    let (mut game, plies) = match starts {
        Some(games) => (games.choose(rng)?.clone(), PLIES_FROM_BOOK),
        None => (Game::default(), PLIES_FROM_START),
    };
    for _ in 0..rng.random_range(plies) {
        game.play(*game.position().legal_moves().choose(rng)?);
    }
    let is_open = crate::recognise::outcome(game.position()).is_none()
        && searcher.search_to(&game, JUDGING_DEPTH).best().score.abs() <= WIDEST_SCORE;
    is_open.then_some(game)
}
