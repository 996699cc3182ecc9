//! A move's text, in the piece letters of each language that is read.

use std::fmt;

use arrayvec::ArrayString;
use shakmaty::{CastlingSide, Role, san::San};

use super::glyphs::is_dash;

/// The order of a language's letters.
const ROLES: [Role; 5] = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight];
/// The last of each is what the figurine of ChessBase's fonts becomes when it is copied.
const FIGURINES: [&[&str]; 5] =
    [&["♔", "♚", "¢"], &["♕", "♛", "£"], &["♖", "♜", "¦"], &["♗", "♝", "¥"], &["♘", "♞", "¤"]];

const CYRILLIC_O: char = '\u{41e}';

/// A set of piece letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    German,
    Dutch,
    French,
    /// Italian has the same letters.
    Spanish,
    Russian,
}

use Language::*;

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Spanish => f.write_str("Spanish or Italian"),
            _ => write!(f, "{self:?}"),
        }
    }
}

impl Language {
    /// The languages other than English that some moves may be in. Russians mix their letters with
    /// Latin ones of the same shape, but without another sign of that a `C` is no Russian bishop.
    pub fn foreign<'w>(mut words: impl Iterator<Item = &'w str>) -> impl Iterator<Item = Language> {
        let is_russian =
            |word: &str| word.starts_with("Kp") || word.contains(|c| matches!(c, 'А'..='я'));
        let has_russian = words.any(is_russian);
        [German, Dutch, French, Spanish].into_iter().chain(has_russian.then_some(Russian))
    }

    /// The small letters for each of [`ROLES`].
    fn letters(self) -> [&'static [&'static str]; 5] {
        match self {
            English => [&["k"], &["q"], &["r"], &["b"], &["n"]],
            German => [&["k"], &["d"], &["t"], &["l"], &["s"]],
            Dutch => [&["k"], &["d"], &["t"], &["l"], &["p"]],
            French => [&["r"], &["d"], &["t"], &["f"], &["c"]],
            Spanish => [&["r"], &["d"], &["t"], &["a"], &["c"]],
            Russian => [&["кр", "kp", "кp", "kр"], &["ф"], &["л"], &["с", "c"], &["к", "k"]],
        }
    }

    /// The move that a word names. A small letter that is also a file, such as `b`, is the file.
    /// A coordinate move is a pawn's with both squares given.
    pub fn read(self, word: &str) -> Option<San> {
        let first = word.chars().next()?;
        let is_square = |at| word.as_bytes().get(at..at + 2).is_some_and(is_square_in_capitals);
        match self.latin(first) {
            'a'..='h' => self.read_after_piece(None, word),
            '0' | 'o' | 'O' | CYRILLIC_O => read_castling(word),
            'Z' if word == "Z0" => Some(San::Null),
            _ if is_square(0) && (word.len() == 2 || is_square(2) || is_square(3)) => {
                self.read_after_piece(None, word)
            }
            '♙' | '♟' => self.read_after_piece(None, &word[first.len_utf8()..]),
            'E' | 'G' | 'H' if word.len() >= 4 => self.read_after_piece(None, word),
            _ => self.read_piece_move(word),
        }
    }

    /// The move if its first letter is in the wrong case: `bc4` for a bishop, or `Cxd4` for a pawn.
    /// A `P` for a pawn is as unusual, and so gives way to the Dutch knight.
    pub fn read_in_other_case(self, word: &str) -> Option<San> {
        match self.latin(word.chars().next()?) {
            'a'..='h' => self.read_piece_move(word),
            'P' if self == English => self.read_after_piece(None, &word[1..]),
            'A' | 'C' | 'D' | 'F' if self == English => {
                self.read_after_piece(None, word).filter(|_| word.len() >= 4)
            }
            _ => None,
        }
    }

    fn read_piece_move(self, word: &str) -> Option<San> {
        let (role, rest) = self.split_piece(word)?;
        self.read_after_piece(Some(role), rest)
    }

    /// Splits off a piece's letter, in either case, or its figurine.
    fn split_piece(self, word: &str) -> Option<(Role, &str)> {
        let after = |name: &&str| {
            let mut rest = word.chars();
            let is_next = |letter| rest.next().is_some_and(|c| c.to_lowercase().eq([letter]));
            name.chars().all(is_next).then_some(rest.as_str())
        };
        let mut names =
            ROLES.into_iter().zip(self.letters()).chain(ROLES.into_iter().zip(FIGURINES));
        names.find_map(|(role, names)| Some((role, names.iter().find_map(after)?)))
    }

    fn read_after_piece(self, role: Option<Role>, text: &str) -> Option<San> {
        let (squares, promotion) = text.split_at(text.rfind(|c: char| c.is_ascii_digit())? + 1);
        let mut english = ArrayString::<12>::new();
        role.into_iter().for_each(|role| english.push(role.upper_char()));
        for c in squares.chars().map(|c| self.latin(c).to_ascii_lowercase()) {
            match c {
                '×' | ':' => english.try_push('x').ok()?,
                _ if is_dash(c) || is_variation_selector(c) => {}
                _ => english.try_push(c).ok()?,
            }
        }
        let promotion = promotion
            .trim_matches(|c| matches!(c, '=' | '/' | ':' | '×') || is_variation_selector(c));
        if !promotion.is_empty() {
            // Coordinate moves end in a small English letter in every language.
            let in_coordinates = || English.split_piece(promotion).filter(|_| squares.len() == 4);
            let Some((role, "")) = self.split_piece(promotion).or_else(in_coordinates) else {
                return None;
            };
            english.try_push('=').and_then(|()| english.try_push(role.upper_char())).ok()?;
        }
        San::from_ascii(english.as_bytes()).ok()
    }

    /// The Latin letter that a Cyrillic one of the same shape stands for.
    fn latin(self, c: char) -> char {
        match (self, c) {
            (Russian, 'а') => 'a',
            (Russian, 'с') => 'c',
            (Russian, 'е') => 'e',
            (Russian, 'х') => 'x',
            _ => c,
        }
    }
}

fn is_square_in_capitals(text: &[u8]) -> bool {
    matches!(text, [b'A'..=b'H', b'1'..=b'8'])
}

/// Phones put one after a figurine.
fn is_variation_selector(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}')
}

fn read_castling(word: &str) -> Option<San> {
    let mut parts = word.split(is_dash).map(str::trim);
    let count = parts.try_fold(0, |count, part| {
        matches!(part, "0" | "o" | "O" | "\u{41e}").then_some(count + 1)
    });
    match count? {
        2 => Some(San::Castle(CastlingSide::KingSide)),
        3 => Some(San::Castle(CastlingSide::QueenSide)),
        _ => None,
    }
}
