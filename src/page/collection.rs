//! The games of a file or of pasted text, as the page lists them.

use anyhow::{Result, ensure};
use rayon::{iter::Either, prelude::*};
use serde::Serialize;
use shakmaty::Color;

use super::{BySide, Side, tree::Tree};
use crate::notation::{
    pgn::{GameText, Games},
    record::Record,
};

/// A browser loads a page whole. This is about 2,500 games.
pub const MAX_POSITIONS: usize = 200_000;

/// A game with the words that name it in a list.
#[derive(Serialize)]
pub struct Entry {
    /// Its name in the page's address.
    id: String,
    title: String,
    details: String,
    result: String,
    /// From its tags, for a game that has no named position.
    opening: String,
    /// Empty where a name is unknown.
    players: BySide<String>,
    /// The side of the player whose game it is, if that is known.
    side: Option<Side>,
    pub tree: Tree,
}

impl Entry {
    /// A game that is known by its place in its file.
    pub fn numbered(record: &Record, side: Option<Color>) -> Entry {
        let header = &record.header;
        let tagged = Color::ALL
            .into_iter()
            .find(|side| header.get("Orientation").eq_ignore_ascii_case(&side.to_string()));
        let to_move = (record.main_line.len() == 1).then(|| record.start().position().turn());
        Entry {
            id: header.number.to_string(),
            title: record.title(),
            details: header.details(),
            result: header.get("Result").to_owned(),
            opening: record.opening().to_string(),
            players: BySide::of(|side| header.player(side).to_owned()),
            side: side.or(tagged).or(to_move).map(Side::from),
            tree: Tree::of(record),
        }
    }

    /// A game that is known by what it holds, so that reading it again finds the notes added since.
    pub fn by_contents(record: &Record, side: Option<Color>) -> Entry {
        let entry = Entry::numbered(record, side);
        let checksum =
            |json: serde_json::Result<Vec<u8>>| crc32fast::hash(&json.expect("every key is text"));
        let Tree { tags, start, nodes } = &entry.tree;
        let [heading, moves] =
            [serde_json::to_vec(&(tags, start)), serde_json::to_vec(nodes)].map(checksum);
        Entry { id: format!("{heading:08x}{moves:08x}"), ..entry }
    }
}

/// The games that could be read, and why the others could not.
#[derive(Serialize)]
pub struct Collection {
    pub games: Vec<Entry>,
    pub failures: Vec<String>,
}

impl Collection {
    pub fn read(mut games: Games) -> Result<Collection> {
        let (mut texts, mut size) = (Vec::new(), 0);
        while let Some(game) = games.next_game()? {
            size += game.size();
            ensure!(
                size <= MAX_POSITIONS,
                "the board holds at most {MAX_POSITIONS} positions of one file, so take some of its games"
            );
            texts.push(game);
        }
        let (records, failures): (Vec<_>, Vec<_>) =
            texts.into_par_iter().map(GameText::play).partition_map(|game| match game {
                Ok(record) => Either::Left(record),
                Err(failure) => Either::Right(failure.to_string()),
            });
        ensure!(
            !records.is_empty(),
            "{}",
            failures.first().map_or("it holds no game in PGN, and no FEN", String::as_str)
        );
        let owner = owner(&records);
        let entry = |record: &Record| {
            let side =
                Color::ALL.into_iter().find(|&side| Some(record.header.player(side)) == owner);
            Entry::by_contents(record, side)
        };
        Ok(Collection { games: records.par_iter().map(entry).collect(), failures })
    }
}

/// The one player who has a part in every game.
fn owner(records: &[Record]) -> Option<&str> {
    let plays_all = |name: &&str| {
        let plays =
            |record: &Record| Color::ALL.iter().any(|&side| record.header.player(side) == *name);
        !name.is_empty() && records.iter().all(plays)
    };
    let names = Color::ALL.map(|side| records[0].header.player(side));
    match Vec::from_iter(names.into_iter().filter(plays_all))[..] {
        [name] => Some(name),
        _ => None,
    }
}
