//! One player over many games: accuracy by phase, their habits, the tactics and ideas that they miss, the costliest moves.

use std::{cmp::Reverse, collections::BTreeMap, fmt};

use serde::{Serialize, Serializer, ser::SerializeStruct};
use serde_json::json;
use shakmaty::Color;

use super::{habits::Habits, player::Player, rounding::rounded};
use crate::{
    explain::{Judgement, Motif, Review, Theme, Verdict, accuracy},
    notation::{
        Played,
        record::{GameNode, Record},
    },
};

const MOST_COSTLY: usize = 5;
const PHASES: [&str; 3] = ["opening", "middlegame", "endgame"];
/// The opening ends after this move, and the endgame starts with this many pieces on the board.
const LAST_OPENING_MOVE: u32 = 10;
const ENDGAME_PIECES: usize = 6;

/// Some moves of one player, added up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Form {
    moves: u64,
    /// In millionths, so that the sum does not depend on the order of the games.
    accuracy: u64,
    marks: [u64; Verdict::ALL.len()],
}

impl Form {
    /// Adds moves of one game. Games count by their number of moves.
    fn add(&mut self, judgements: &[&Judgement]) {
        let moves: Vec<_> = judgements.iter().map(|judgement| judgement.accuracy).collect();
        self.moves += moves.len() as u64;
        self.accuracy += (accuracy(&moves).unwrap_or_default() * 1e6) as u64 * moves.len() as u64;
        let marks = judgements.iter().filter_map(|judgement| judgement.verdict);
        marks.for_each(|verdict| self.marks[verdict as usize] += 1);
    }

    fn accuracy(&self) -> Option<f64> {
        (self.moves > 0).then(|| rounded(self.accuracy as f64 / 1e6 / self.moves as f64))
    }
}

impl Serialize for Form {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Form", 5)?;
        fields.serialize_field("moves", &self.moves)?;
        fields.serialize_field("accuracy", &self.accuracy())?;
        for (name, count) in ["inaccuracies", "mistakes", "blunders"].into_iter().zip(self.marks) {
            fields.serialize_field(name, &count)?;
        }
        fields.end()
    }
}

/// A side's moves, each with its ply, the position before it and its judgement.
fn moves_of<'a>(
    record: &'a Record,
    review: &'a Review,
    side: Color,
) -> impl Iterator<Item = (usize, &'a GameNode, Played, &'a Judgement)> {
    (1..).zip(&review.judgements).filter_map(move |(ply, judgement)| {
        let played = record.main_line[ply].played.filter(|played| played.by == side)?;
        Some((ply, &record.main_line[ply - 1], played, judgement))
    })
}

#[derive(Clone, Debug, Serialize)]
struct CostlyMove {
    game: usize,
    ply: usize,
    /// The position before it.
    fen: String,
    #[serde(rename = "move")]
    label: String,
    loss: f64,
    reason: String,
}

/// A player, summed up.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Profile {
    #[serde(serialize_with = "by_name")]
    pub(super) player: Player,
    games: usize,
    overall: Form,
    #[serde(serialize_with = "by_phase")]
    phases: [Form; PHASES.len()],
    #[serde(serialize_with = "motifs_by_count")]
    motifs: BTreeMap<Motif, usize>,
    #[serde(serialize_with = "ideas_by_count")]
    ideas: BTreeMap<Theme, usize>,
    #[serde(flatten)]
    habits: Habits,
    costliest: Vec<CostlyMove>,
}

impl Profile {
    pub fn new(player: Player) -> Profile {
        Profile { player, ..Profile::default() }
    }

    pub fn add(&mut self, record: &Record, review: &Review) {
        self.games += 1;
        let sides = Vec::from_iter(self.player.sides(&record.header));
        let opening = record.opening().family();
        self.habits.add_game(opening);
        let mut by_phase: [Vec<&Judgement>; PHASES.len()] = Default::default();
        for (ply, before, played, judgement) in
            sides.into_iter().flat_map(|side| moves_of(record, review, side))
        {
            let pieces = Color::ALL.map(|side| before.position.non_pawn_pieces(side).count());
            let is_ending = pieces[0] + pieces[1] <= ENDGAME_PIECES;
            let phase = if is_ending { 2 } else { usize::from(played.number > LAST_OPENING_MOVE) };
            by_phase[phase].push(judgement);
            if let Some((verdict, commentary)) = judgement.fault() {
                if let Some(theme) = commentary.ideas.first().map(|idea| idea.theme) {
                    *self.ideas.entry(theme).or_default() += 1;
                }
                self.habits.add(opening, commentary.habit, record.main_line[ply].notes.clock());
                commentary
                    .motifs
                    .iter()
                    .for_each(|&motif| *self.motifs.entry(motif).or_default() += 1);
                self.costliest.push(CostlyMove {
                    game: record.header.number,
                    ply,
                    fen: before.fen().to_string(),
                    label: played.label() + verdict.glyph(),
                    loss: rounded(judgement.loss),
                    reason: commentary.reason.clone(),
                });
            }
        }
        self.overall.add(&by_phase.concat());
        self.phases.iter_mut().zip(&by_phase).for_each(|(form, moves)| form.add(moves));
        self.costliest
            .sort_by(|a, b| b.loss.total_cmp(&a.loss).then((a.game, a.ply).cmp(&(b.game, b.ply))));
        self.costliest.truncate(MOST_COSTLY);
    }
}

fn by_name<S: Serializer>(player: &Player, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&player.name)
}

fn by_phase<S: Serializer>(phases: &[Form], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(PHASES.iter().zip(phases))
}

fn most_frequent_first<T: Copy>(counts: &BTreeMap<T, usize>) -> Vec<(T, usize)> {
    let mut ranked: Vec<_> = counts.iter().map(|(&thing, &count)| (thing, count)).collect();
    ranked.sort_by_key(|&(_, count)| Reverse(count));
    ranked
}

fn motifs_by_count<S: Serializer>(
    motifs: &BTreeMap<Motif, usize>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let row = |(motif, count): (Motif, _)| json!({"motif": motif.name(), "name": motif.words(), "count": count});
    serializer.collect_seq(most_frequent_first(motifs).into_iter().map(row))
}

fn ideas_by_count<S: Serializer>(
    ideas: &BTreeMap<Theme, usize>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let row = |(idea, count): (Theme, _)| json!({"idea": idea.name(), "name": idea.words(), "count": count});
    serializer.collect_seq(most_frequent_first(ideas).into_iter().map(row))
}

fn write_counts<T: Copy>(
    f: &mut fmt::Formatter,
    title: &str,
    counts: &BTreeMap<T, usize>,
    words: fn(T) -> &'static str,
) -> fmt::Result {
    let counts = most_frequent_first(counts)
        .into_iter()
        .map(|(thing, count)| format!("{} ({count})", words(thing)));
    let list = counts.collect::<Vec<_>>().join(", ");
    if list.is_empty() { Ok(()) } else { write!(f, "\n\n{title}: {list}") }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            f,
            "{}, in {} game{}\n",
            self.player.name,
            self.games,
            if self.games == 1 { "" } else { "s" }
        )?;
        write!(f, "{:<12}{:>6}{:>10}{:>5}{:>5}{:>5}", "", "Moves", "Accuracy", "?!", "?", "??")?;
        for (name, form) in PHASES.into_iter().zip(self.phases).chain([("overall", self.overall)]) {
            let accuracy =
                form.accuracy().map_or("-".to_owned(), |accuracy| format!("{accuracy:.0}%"));
            write!(f, "\n{name:<12}{:>6}{accuracy:>10}", form.moves)?;
            form.marks.iter().try_for_each(|count| write!(f, "{count:>5}"))?;
        }
        write!(f, "{}", self.habits)?;
        write_counts(f, "Falls for", &self.motifs, Motif::words)?;
        write_counts(f, "Goes wrong in", &self.ideas, Theme::words)?;
        if !self.costliest.is_empty() {
            write!(f, "\n\nThe costliest moves:")?;
        }
        self.costliest.iter().try_for_each(|CostlyMove { game, fen, label, reason, .. }| {
            write!(f, "\nGame {game}, {label} {reason}\n  {fen}")
        })
    }
}
