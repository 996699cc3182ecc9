//! The chosen games of the input, a batch at a time, so that memory does not grow with the file.

use std::{collections::VecDeque, path::Path};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::Encoding;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use same_file::Handle;

use super::{
    input::{self, Input},
    player::{Player, PlayerSearch},
    selection::Selection,
};
use crate::{
    notation::{
        header::Header,
        pgn::{GameText, Games},
        record::Record,
    },
    util::text,
};

/// The positions of about 100 games: enough to keep every core busy.
const BATCH_SIZE: usize = 6_000;
/// How many failures a page lists.
const MAX_KEPT_FAILURES: usize = 1_000;

pub struct Source {
    name: String,
    /// None once nothing more is wanted of the file.
    games: Option<Games<'static>>,
    lone_position: Option<Record>,
    /// The games of the selection's player, which are all read before the first is reported.
    players_games: VecDeque<GameText>,
    selection: Selection,
    found: usize,
    pub reported: usize,
    pub failed: usize,
    failures: Vec<String>,
    positions: u64,
    /// Counts the bytes read, to estimate how many positions are to come.
    bytes: ProgressBar,
    progress: ProgressBar,
}

impl Source {
    /// Also returns the file behind the input, if there is one.
    pub fn open(
        input: Input,
        encoding: Option<&'static Encoding>,
        selection: Selection,
    ) -> Result<(Source, Option<Handle>)> {
        let style = "{wide_bar} {human_pos}/{human_len} positions, {eta} left";
        let progress = ProgressBar::new(0).with_style(ProgressStyle::with_template(style)?);
        let mut source = Source {
            name: "the input".to_owned(),
            games: None,
            lone_position: None,
            players_games: VecDeque::new(),
            selection,
            found: 0,
            reported: 0,
            failed: 0,
            failures: Vec::new(),
            positions: 0,
            bytes: ProgressBar::hidden(),
            progress: progress.with_finish(ProgressFinish::AndClear),
        };
        let file = match input {
            Input::Position(game, tags) => {
                source.lone_position = Some(Record::new(Header { number: 1, tags }, &game));
                source.found = 1;
                None
            }
            Input::Stdin => source.start(None, encoding)?,
            Input::File(path) => {
                source.name = path.display().to_string();
                source.start(Some(&path), encoding)?
            }
        };
        Ok((source, file))
    }

    fn start(
        &mut self,
        path: Option<&Path>,
        encoding: Option<&'static Encoding>,
    ) -> Result<Option<Handle>> {
        let opened = input::open(path, encoding, &self.bytes);
        let (games, file) = opened.with_context(|| format!("cannot read {}", self.name))?;
        self.games = Some(games);
        Ok(file)
    }

    /// Keeps only the games of the selection's player, if it has one. Who is meant is known only
    /// once every name has been seen, so this reads to the end.
    pub fn find_player(&mut self) -> Result<Option<Player>> {
        let Some(name) = &self.selection.player else { return Ok(None) };
        let (mut search, mut games) = (PlayerSearch::new(name), VecDeque::new());
        while let Some(game) = self.next_game()? {
            games.extend(Some(game).filter(|game| search.consider(&game.header)));
        }
        let player = search.finish()?;
        games.retain(|game| player.sides(&game.header).next().is_some());
        if !player.left_out.is_empty() {
            text::warn(format_args!("leaving out what may be other players: {}", player.left_out));
        }
        ensure!(!games.is_empty(), "no game of {} has a player called {}", self.name, player.name);
        self.players_games = games;
        Ok(Some(player))
    }

    /// The bar on which positions are counted as they are done.
    pub fn progress(&self) -> ProgressBar {
        self.progress.clone()
    }

    pub fn failures(&self) -> &[String] {
        &self.failures
    }

    /// The next games that can be read. It fails at the end if there was nothing to report.
    pub fn next_batch(&mut self) -> Result<Option<Vec<Record>>> {
        let mut records = Vec::from_iter(self.lone_position.take());
        loop {
            let games = self.next_games()?;
            let is_last = games.is_empty();
            for game in games.into_par_iter().map(GameText::play).collect::<Vec<_>>() {
                match game {
                    Ok(record) => records.push(record),
                    Err(failure) => self.note_failure(failure.to_string()),
                }
            }
            if is_last || !records.is_empty() {
                break;
            }
        }
        if records.is_empty() {
            ensure!(self.reported > 0, "no game could be read, so nothing was written");
            return Ok(None);
        }
        self.reported += records.len();
        self.positions += records.iter().map(|record| record.main_line.len() as u64).sum::<u64>();
        self.progress.set_length(self.expected_positions());
        Ok(Some(records))
    }

    fn next_games(&mut self) -> Result<Vec<GameText>> {
        let (mut games, mut size) = (Vec::new(), 0);
        while size < BATCH_SIZE
            && let Some(game) = self.next_game()?
        {
            size += game.size();
            games.push(game);
        }
        Ok(games)
    }

    /// The next game in the selection's ranges.
    fn next_game(&mut self) -> Result<Option<GameText>> {
        if let Some(game) = self.players_games.pop_front() {
            return Ok(Some(game));
        }
        while let Some(games) =
            self.games.as_mut().filter(|_| self.selection.wants_more_than(self.found))
            && let Some(game) =
                games.next_game().with_context(|| format!("cannot read {}", self.name))?
        {
            self.found += 1;
            if self.selection.has_place(self.found) {
                return Ok(Some(game));
            }
        }
        self.games = None;
        if let Some(missing) = self.selection.missing_from(self.found) {
            bail!("there is no game {missing}: {} has {}", self.name, self.found);
        }
        ensure!(self.found > 0, "{} holds no game in PGN, and no FEN", self.name);
        Ok(None)
    }

    fn note_failure(&mut self, failure: String) {
        self.progress.suspend(|| text::warn(&failure));
        self.failed += 1;
        if self.failures.len() < MAX_KEPT_FAILURES {
            self.failures.push(failure);
        }
    }

    fn expected_positions(&self) -> u64 {
        let file_size = self.bytes.length().filter(|_| self.games.is_some()).unwrap_or(0);
        let factor = (file_size as f64 / self.bytes.position().max(1) as f64).max(1.0);
        let waiting: usize = self.players_games.iter().map(GameText::size).sum();
        (self.positions as f64 * factor) as u64 + waiting as u64
    }
}
