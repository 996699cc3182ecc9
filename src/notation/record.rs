//! A game as the report needs it: its tags, each position of the main line, and the file's notes.

use shakmaty::{Color, fen::Fen, san::San};

use crate::{
    notation::{Played, words::GLYPHS},
    position::{Game, Move, Position},
};

/// More tags than this are a sign of a file that is no PGN, and would slow every look-up.
const MAX_TAGS: usize = 200;

/// A game's tags, or a position's EPD operations. Names are compared without regard to case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header {
    /// The game's place in its file, from 1.
    pub number: usize,
    /// In the order of the file.
    pub tags: Vec<(String, String)>,
}

impl Header {
    fn place(&self, name: &str) -> Option<usize> {
        self.tags.iter().position(|(known, _)| known.eq_ignore_ascii_case(name))
    }

    pub fn has(&self, name: &str) -> bool {
        self.place(name).is_some()
    }

    /// The tag's value, or nothing where it is missing or stands for "unknown".
    pub fn get(&self, name: &str) -> &str {
        let value = self.place(name).map_or("", |place| &self.tags[place].1);
        if value.chars().all(|c| "?.-*".contains(c)) { "" } else { value }
    }

    /// Adds a tag, unless it is there already.
    pub fn insert(&mut self, name: &str, value: &str) {
        let is_needed = ["FEN", "Variant", "Result"].iter().any(|n| n.eq_ignore_ascii_case(name));
        if !self.has(name) && (self.tags.len() < MAX_TAGS || is_needed) {
            self.tags.push((name.to_owned(), plain_text(value)));
        }
    }

    pub fn set(&mut self, name: &str, value: &str) {
        match self.place(name) {
            Some(place) => value.clone_into(&mut self.tags[place].1),
            None => self.tags.push((name.to_owned(), value.to_owned())),
        }
    }

    /// The result after the moves counts before the tag, unless it is unknown.
    pub fn set_result(&mut self, result: &str) {
        if result != "*" {
            self.set("Result", result);
        }
    }

    pub fn player(&self, side: Color) -> &str {
        self.get(side.fold_wb("White", "Black"))
    }

    /// The sides of a player who has all these words in the name, in any case and order.
    pub fn sides_of(&self, name: &str) -> Vec<Color> {
        let words = |name: &str| {
            let words = name.split([' ', ',']).filter(|word| !word.is_empty());
            words.map(str::to_lowercase).collect::<Vec<_>>()
        };
        let plays =
            |&side: &Color| words(name).iter().all(|word| words(self.player(side)).contains(word));
        Color::ALL.into_iter().filter(plays).collect()
    }

    pub fn rating(&self, side: Color) -> Option<i32> {
        self.get(side.fold_wb("WhiteElo", "BlackElo")).parse().ok()
    }

    /// The date, as far as it is known.
    pub fn date(&self) -> &str {
        let date = Some(self.get("Date")).filter(|date| !date.is_empty());
        date.unwrap_or(self.get("UTCDate")).trim_end_matches(['?', '.'])
    }

    /// Both names, if either is known.
    pub fn players(&self) -> Option<String> {
        let [white, black] = Color::ALL
            .map(|side| self.player(side))
            .map(|name| if name.is_empty() { "?" } else { name });
        (white != "?" || black != "?").then(|| format!("{white} – {black}"))
    }

    /// The event, place, date and result, as far as they are known.
    pub fn details(&self) -> String {
        let details = [self.get("Event"), self.get("Site"), self.date(), self.get("Result")];
        details.into_iter().filter(|detail| !detail.is_empty()).collect::<Vec<_>>().join(" · ")
    }
}

/// What the file has after a move. Between `Open` and `Close` is a variation, which is not played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Comment(String),
    Glyph(u8),
    Open,
    Move(San),
    Close,
}

/// A position, and the move that led to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub position: Position,
    move_number: u32,
    /// None before the first move.
    pub played: Option<Played>,
    pub notes: Vec<Note>,
}

impl Step {
    pub fn new(game: &Game, played: Option<Played>) -> Step {
        Step {
            position: *game.position(),
            move_number: game.move_number(),
            played,
            notes: Vec::new(),
        }
    }

    pub fn fen(&self) -> Fen {
        self.position.fen_at_move(self.move_number)
    }

    /// The notes outside any variation.
    pub fn own_notes(&self) -> impl Iterator<Item = &Note> {
        let mut nesting = 0;
        self.notes.iter().filter(move |note| {
            nesting += i32::from(**note == Note::Open) - i32::from(**note == Note::Close);
            nesting == 0 && **note != Note::Close
        })
    }

    fn comments(&self) -> impl Iterator<Item = &str> {
        self.own_notes().filter_map(|note| match note {
            Note::Comment(text) => Some(text.as_str()),
            _ => None,
        })
    }

    /// The file's verdict on the move, such as `!?`.
    pub fn glyph(&self) -> &'static str {
        let verdicts = self.own_notes().filter_map(|note| match *note {
            Note::Glyph(number @ 1..=6) => Some(GLYPHS[usize::from(number) - 1]),
            _ => None,
        });
        verdicts.last().unwrap_or_default()
    }

    /// The comments, without their clocks, arrows and other commands.
    pub fn comment(&self) -> String {
        let mut text = String::new();
        for comment in self.comments() {
            let mut parts = comment.split("[%");
            text.extend([" ", parts.next().unwrap_or_default()]);
            text.extend(parts.map(|part| part.split_once(']').map_or(part, |(_, after)| after)));
        }
        plain_text(&text)
    }

    /// The argument of a command in a comment, such as `0:05:00` for `[%clk 0:05:00]`.
    pub fn command(&self, name: &str) -> Option<&str> {
        let mut commands = self.comments().flat_map(|comment| comment.split("[%").skip(1));
        commands.find_map(|text| Some(text.strip_prefix(name)?.split_once(']')?.0.trim()))
    }

    /// The seconds that the mover had left.
    pub fn clock(&self) -> Option<f64> {
        let mut parts = self.command("clk")?.split(':');
        let seconds = parts.try_fold(0.0, |sum, part| Some(60.0 * sum + part.parse::<f64>().ok()?));
        seconds.filter(|seconds| seconds.is_finite())
    }
}

/// A game's main line. A FEN is a game without moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub header: Header,
    /// The first position, and one more for each move.
    pub steps: Vec<Step>,
    start: Game,
}

impl Default for Record {
    fn default() -> Record {
        Record::new(Header::default(), &Game::default())
    }
}

impl Record {
    pub fn new(header: Header, start: &Game) -> Record {
        Record { header, steps: vec![Step::new(start, None)], start: start.clone() }
    }

    pub fn with_header(self, header: Header) -> Record {
        Record { header, ..self }
    }

    /// The players, or else a word for what it is.
    pub fn title(&self) -> String {
        self.header.players().unwrap_or_else(|| match self.steps.len() {
            1 => "Position".to_owned(),
            _ => format!("Game {}", self.header.number),
        })
    }

    /// Plays a legal move in `game`, which stands at the last step, and records it.
    pub fn play(&mut self, game: &mut Game, mv: Move) {
        let played = Played::new(game, mv);
        game.play(mv);
        self.steps.push(Step::new(game, Some(played)));
    }

    pub fn last_step(&mut self) -> &mut Step {
        self.steps.last_mut().expect("a record has its first position")
    }

    /// A measure of its memory and of the work that it takes, in positions.
    pub fn size(&self) -> usize {
        const BYTES_PER_POSITION: usize = size_of::<Step>();
        let note = |note: &Note| {
            size_of::<Note>() + if let Note::Comment(text) = note { text.len() } else { 0 }
        };
        let notes: usize = self.steps.iter().flat_map(|step| &step.notes).map(note).sum();
        let tags: usize =
            self.header.tags.iter().map(|(name, value)| name.len() + value.len()).sum();
        self.steps.len() + (notes + tags) / BYTES_PER_POSITION
    }

    pub fn start(&self) -> &Game {
        &self.start
    }

    pub fn moves(&self) -> Vec<Move> {
        self.steps.iter().filter_map(|step| Some(step.played?.mv)).collect()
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
