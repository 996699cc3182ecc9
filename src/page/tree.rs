//! A game as a tree of moves, which the page edits and stores, and its way from and to a [`Record`].
//!
//! The nodes are a flat list, since JSON readers limit how deep values may nest.

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Describer,
    moves::{read_start, read_uci, uci},
    position::ShownPosition,
};
use crate::{
    notation::{
        Played,
        header::Header,
        pgn::MAX_NESTING,
        record::{GameNode, Notes, Record, Sideline},
    },
    position::Game,
};

/// All that a file says of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tree {
    pub tags: Vec<(String, String)>,
    /// A FEN.
    pub start: String,
    /// The start comes first, and each move after its parent. The first child goes on with a line.
    pub nodes: Vec<Node>,
}

/// A move and its notes. The start has only notes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Node {
    pub parent: usize,
    pub uci: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub glyphs: Vec<u8>,
    /// The comment before the first move of a variation.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub introduction: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub comment: String,
    /// Those of the comment, such as `[%clk 0:05:00]`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub commands: Vec<String>,
}

impl Node {
    fn new(parent: usize, played: Option<Played>, notes: &Notes) -> Node {
        let (comment, commands) = notes.text_and_commands();
        let uci = played.map(|played| uci(played.mv)).unwrap_or_default();
        Node {
            parent,
            uci,
            glyphs: notes.glyphs.clone(),
            introduction: String::new(),
            comment,
            commands,
        }
    }

    fn notes(&self) -> Notes {
        let mut notes = Notes { glyphs: self.glyphs.clone(), ..Notes::default() };
        self.commands.iter().chain([&self.comment]).for_each(|text| notes.add_comment(text));
        notes
    }
}

impl Tree {
    /// The main line comes first, so there a node's index is its ply.
    pub fn of(record: &Record) -> Tree {
        let mut tree = Tree {
            tags: record.header.tags.clone(),
            start: record.start().to_fen().to_string(),
            nodes: vec![Node::new(0, None, &record.main_line[0].notes)],
        };
        let moves = record.main_line.iter().filter_map(|node| Some((node.played?, &node.notes)));
        tree.add_line(0, "", &Vec::from_iter(moves));
        tree
    }

    fn add_line(&mut self, parent: usize, introduction: &str, moves: &[(Played, &Notes)]) {
        let first = self.nodes.len();
        let parent_of = |offset| if offset == 0 { parent } else { first + offset - 1 };
        for (offset, &(played, notes)) in moves.iter().enumerate() {
            self.nodes.push(Node::new(parent_of(offset), Some(played), notes));
        }
        if let Some(node) = self.nodes.get_mut(first) {
            introduction.clone_into(&mut node.introduction);
        }
        for (offset, (_, notes)) in moves.iter().enumerate() {
            for Sideline { introduction, moves } in &notes.sidelines {
                let moves = Vec::from_iter(moves.iter().map(|(played, notes)| (*played, notes)));
                self.add_line(parent_of(offset), introduction, &moves);
            }
        }
    }

    /// Plays every move. It fails if one is illegal, or if the nodes are no tree.
    pub fn play(&self) -> Result<PlayedTree<'_>> {
        ensure!(!self.nodes.is_empty(), "the game has no first position");
        let start = Place {
            game: read_start(&self.start)?,
            played: None,
            nesting: 0,
            children: Vec::new(),
        };
        let mut places = vec![start];
        for (index, node) in self.nodes.iter().enumerate().skip(1) {
            let parent = places.get_mut(node.parent).context("a move comes before its parent")?;
            let mv = read_uci(&parent.game, &node.uci)?;
            let nesting = parent.nesting + usize::from(!parent.children.is_empty());
            ensure!(
                nesting <= MAX_NESTING,
                "variations nest deeper than the limit of {MAX_NESTING}"
            );
            parent.children.push(index);
            let (game, played) = (parent.game.after(&[mv]), Some(Played::new(&parent.game, mv)));
            places.push(Place { game, played, nesting, children: Vec::new() });
        }
        Ok(PlayedTree { tree: self, places })
    }
}

/// A tree whose moves are known to be legal.
pub struct PlayedTree<'a> {
    tree: &'a Tree,
    /// One for each node.
    places: Vec<Place>,
}

struct Place {
    game: Game,
    played: Option<Played>,
    /// How many variations it is inside.
    nesting: usize,
    children: Vec<usize>,
}

impl PlayedTree<'_> {
    /// The position of each node.
    pub fn positions(&self, describer: Describer) -> Vec<ShownPosition> {
        self.places.par_iter().map(|place| describer.position(&place.game, place.played)).collect()
    }

    pub fn record(&self) -> Record {
        let mut header = Header { number: 1, tags: Vec::new() };
        self.tree.tags.iter().for_each(|(name, value)| header.insert(name, value));
        let mut record = Record::new(header, &self.places[0].game);
        record.main_line = Vec::from_iter(self.line(0).map(|(index, notes)| {
            let mut node = GameNode::new(&self.places[index].game, self.places[index].played);
            node.notes = notes;
            node
        }));
        record
    }

    /// A node and the first child of each in turn, with their notes and the variations on them.
    fn line(&self, first: usize) -> impl Iterator<Item = (usize, Notes)> {
        let next = |&index: &usize| self.places[index].children.first().copied();
        std::iter::successors(Some(first), next).map(move |index| {
            let mut notes = self.tree.nodes[index].notes();
            // In PGN only a variation has an introduction, so a promoted one follows the move before.
            if let Some(child) = next(&index) {
                notes.add_comment(&self.tree.nodes[child].introduction);
            }
            if index != first {
                let others = &self.places[self.tree.nodes[index].parent].children[1..];
                notes.sidelines = others.iter().map(|&other| self.sideline(other)).collect();
            }
            (index, notes)
        })
    }

    fn sideline(&self, first: usize) -> Sideline {
        let mut before = Notes::default();
        before.add_comment(&self.tree.nodes[first].introduction);
        let with_move = |(index, notes): (usize, _)| Some((self.places[index].played?, notes));
        Sideline {
            introduction: before.comment,
            moves: self.line(first).filter_map(with_move).collect(),
        }
    }
}
