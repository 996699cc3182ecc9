//! Self-play games, written as training data.

use std::{
    collections::HashSet,
    fs::{File, OpenOptions},
    io::{Read, Seek, SeekFrom, Write},
    ops::RangeInclusive,
    path::Path,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use anyhow::{Context, ensure};
use rand::{
    RngExt,
    rngs::ChaCha8Rng,
    seq::{IndexedRandom, IteratorRandom},
};
use shakmaty::{CastlingMode, Color, Role};

use super::{
    leaves,
    line::TrainingLine,
    packed,
    player::{dice, player, random_chess960, think},
    progress_bar,
    record::Format,
};
use crate::{
    position::{Game, Position},
    recognise::{self, Ending, is_over},
    search::StandaloneSearch,
};

const RANDOM_PLIES: RangeInclusive<u32> = 5..=10;
const CHESS960_SHARE: f64 = 0.15;
/// The games that start with pieces missing, and how many of them a side may miss.
const UNEVEN_SHARE: f64 = 0.3;
const MISSING_PIECES: RangeInclusive<usize> = 0..=8;
/// An opening that is more lopsided than this is drawn again.
const OPENING_LIMIT: i32 = 300;

/// A game is won after this many plies in a row at or beyond this score.
const WON: (usize, i32) = (4, 750);
/// A game is drawn after this many plies in a row within this score, once it is long enough.
const DRAWN: (usize, i32) = (10, 8);
const SHORTEST_DRAW: usize = 60;
const LONGEST_GAME: usize = 400;

/// Which games to play.
pub struct Settings {
    /// How many.
    pub games: u64,
    /// Stop sooner, after the game that brings this run to so many positions.
    pub positions: Option<u64>,
    /// The same seed gives the same games.
    pub seed: u64,
    /// The nodes for each move.
    pub nodes: u64,
    /// How many leaves to draw from each move's search.
    pub leaves: u32,
}

/// Plays on every thread of the current pool, appends to `path`, and returns the games and the
/// positions added.
pub fn run(settings: &Settings, path: &Path) -> anyhow::Result<(u64, u64)> {
    let cannot_write = || format!("cannot write to {}", path.display());
    let (file, format) = open_for_appending(path).with_context(cannot_write)?;
    let file = Mutex::new(file);
    let (next_game, positions) = (AtomicU64::new(0), AtomicU64::new(0));
    let bar = progress_bar(settings.games, "games");
    let results = rayon::broadcast(|_| -> anyhow::Result<()> {
        let mut player = player()?;
        loop {
            let number = next_game.fetch_add(1, Relaxed);
            let has_enough = settings.positions.is_some_and(|most| positions.load(Relaxed) >= most);
            if number >= settings.games || has_enough {
                return Ok(());
            }
            let lines = play(&mut player, &mut dice(settings.seed, number), settings);
            let bytes = format.encode(&lines);
            // One unbuffered write for each game, so that an interruption loses no finished one.
            let mut file = file.lock().expect("no thread panics while writing");
            file.write_all(&bytes).with_context(cannot_write)?;
            let added = lines.len() as u64;
            bar.set_message(format!("({} positions)", positions.fetch_add(added, Relaxed) + added));
            bar.inc(1);
        }
    });
    // Finishing moves the bar to its end.
    let games = bar.position();
    bar.finish_and_clear();
    results.into_iter().collect::<anyhow::Result<()>>()?;
    Ok((games, positions.into_inner()))
}

/// Refuses a file that is no training data or was cut short, since `tune` could not read the whole.
fn open_for_appending(path: &Path) -> anyhow::Result<(File, Format)> {
    const TAIL: u64 = 16;
    let mut file = OpenOptions::new().create(true).read(true).append(true).open(path)?;
    let format = Format::for_writing(&mut file, path)?;
    let length = file.metadata()?.len();
    if format == Format::Packed {
        packed::count(&file)?;
    } else if length > 0 {
        let mut tail = Vec::new();
        file.seek(SeekFrom::Start(length.saturating_sub(TAIL)))?;
        file.read_to_end(&mut tail)?;
        let is_whole =
            [b"1.0", b"0.5", b"0.0"].iter().any(|result| tail.trim_ascii_end().ends_with(*result));
        ensure!(is_whole, "its last line is not a whole `FEN | score | result`");
        if !tail.ends_with(b"\n") {
            file.write_all(b"\n")?;
        }
    }
    Ok((file, format))
}

fn play(
    player: &mut StandaloneSearch,
    rng: &mut ChaCha8Rng,
    settings: &Settings,
) -> Vec<TrainingLine> {
    player.forget();
    let mut game = opening(player, rng, settings.nodes);
    let (mut scores, mut quiet, mut leaves) = (Vec::new(), Vec::new(), Vec::new());
    let mut seen = HashSet::new();
    let result = loop {
        if let Some(result) = result(&game, &scores) {
            break result;
        }
        let found = think(player, &game, settings.nodes, 1);
        let mv = found.best_move().expect("the game is not over");
        let score = game.position().turn().fold_wb(1, -1) * found.best().score;
        if !mv.is_noisy() && teaches(game.position(), score) && seen.insert(game.position().key()) {
            quiet.push((game.clone(), score));
        }
        for _ in 0..settings.leaves {
            let leaf = leaves::draw(&game, player.table(), rng);
            let score = player.static_eval(leaf.position());
            if score.abs() < WON.1
                && teaches(leaf.position(), score)
                && seen.insert(leaf.position().key())
            {
                leaves.push((leaf, score));
            }
        }
        scores.push(score);
        game.play(mv);
    };
    let line = |(game, score): (Game, i32)| TrainingLine { game, score: score.into(), result };
    quiet.into_iter().chain(leaves).map(line).collect()
}

fn opening(player: &mut StandaloneSearch, rng: &mut ChaCha8Rng, nodes: u64) -> Game {
    let (chess960, uneven) = (rng.random_bool(CHESS960_SHARE), rng.random_bool(UNEVEN_SHARE));
    loop {
        let mut game = if chess960 { random_chess960(rng) } else { Game::default() };
        if uneven {
            let Some(position) = without_some_pieces(game.position(), rng) else { continue };
            game = position.into();
        }
        for _ in 0..rng.random_range(RANDOM_PLIES) {
            if let Some(&mv) = game.position().legal_moves().choose(rng) {
                game.play(mv);
            }
        }
        if !is_over(&game) && think(player, &game, nodes, 1).best().score.abs() <= OPENING_LIMIT {
            return game;
        }
    }
}

/// None if that leaves the waiting side in check.
fn without_some_pieces(start: &Position, rng: &mut ChaCha8Rng) -> Option<Position> {
    let mut setup = start.to_setup();
    for side in Color::ALL {
        let pieces = start.by_color(side) & !start.by_role(Role::King);
        let missing = rng.random_range(MISSING_PIECES);
        for square in pieces.into_iter().sample(rng, missing) {
            setup.board.discard_piece_at(square);
            setup.castling_rights.discard(square);
        }
    }
    Position::from_setup(setup, CastlingMode::Chess960).ok()
}

/// White's points, if the game is over or plainly decided. `scores` are from White's side.
fn result(game: &Game, scores: &[i32]) -> Option<f64> {
    let position = game.position();
    let last = |plies: usize, holds: &dyn Fn(i32) -> bool| {
        scores.len() >= plies && scores.iter().rev().take(plies).all(|&score| holds(score))
    };
    if position.is_checkmate() {
        Some(position.turn().fold_wb(0.0, 1.0))
    } else if is_over(game) || recognise::is_certain_draw(position) || scores.len() >= LONGEST_GAME
    {
        Some(0.5)
    } else if last(WON.0, &|score| score >= WON.1) {
        Some(1.0)
    } else if last(WON.0, &|score| score <= -WON.1) {
        Some(0.0)
    } else {
        (scores.len() >= SHORTEST_DRAW && last(DRAWN.0, &|score| score.abs() <= DRAWN.1))
            .then_some(0.5)
    }
}

/// Whether the criteria could be expected to score the position.
fn teaches(position: &Position, score: i32) -> bool {
    !position.in_check() && score.abs() < 2 * WON.1 && Ending::score(position).is_none()
}
