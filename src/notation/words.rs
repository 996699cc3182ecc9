//! The words of movetext, in the spellings of books, web pages and chess programs.

use arrayvec::ArrayString;
use shakmaty::san::San;

use super::{
    glyphs::{is_abbreviation, is_dash, is_sign},
    language::Language,
};

/// What a word says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    /// A move number.
    Number(u32),
    /// A move in English, figurines or coordinates.
    Move(San),
    /// A move in another language. Only the whole game can tell which move it is.
    Foreign,
    /// The result, in standard form.
    Result(&'static str),
    /// A numeric annotation glyph, such as `$14`.
    Glyph(u8),
    /// Symbols such as `+=` or `N`, or mere punctuation.
    Signs,
    /// None of these.
    Unreadable,
}

/// Splits off the first word, and the gap after it. Words may touch, as in `4.e4!e5$2Nf3*`.
pub fn split_word(text: &str) -> (&str, &str) {
    let digits = |from: usize| from + text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = match text.as_bytes() {
        [b'$', ..] => digits(1),
        [b'0', b',' | b'.', b'5', ..] if let Some(end) = decimal_draw_end(text) => end,
        [b'1', ..] if read(&text[..word_end(text)]).is_result() => word_end(text),
        [b'1'..=b'9', ..] => text.len() - text[digits(0)..].trim_start_matches(['.', '…']).len(),
        _ => leading_symbol_end(text).unwrap_or_else(|| word_end(text)),
    };
    // Castling and results may have spaces round their dashes.
    if matches!(&text[..end], "0" | "O" | "o" | "1" | "1/2" | "½") {
        for _ in 0..2 {
            let after = text[end..].trim_start().strip_prefix(is_dash).unwrap_or("").trim_start();
            if after.starts_with(['0', 'O', 'o', '1', '½']) {
                end = text.len() - after.len() + word_end(after);
            }
        }
    }
    (&text[..end], text[end..].trim_start_matches(|c: char| c.is_whitespace() || c == ','))
}

/// Where a draw such as `0,5-0,5` ends. Anywhere else, a comma ends a word.
fn decimal_draw_end(text: &str) -> Option<usize> {
    let second = text[3..].trim_start().strip_prefix(|c| is_dash(c) || c == ':')?.trim_start();
    second.starts_with(&text[..3]).then(|| text.len() - second.len() + 3)
}

/// Where a symbol that touches the next word ends, as in `⌓Nf3`.
fn leading_symbol_end(text: &str) -> Option<usize> {
    let rest = text.trim_start_matches(|c| is_sign(c) && !matches!(c, '.' | '…'));
    (rest.len() < text.len() && rest.starts_with(char::is_alphanumeric))
        .then_some(text.len() - rest.len())
}

fn word_end(text: &str) -> usize {
    let mut last = [' '; 2];
    let end = text.char_indices().find(|&(at, c)| {
        let earlier = last;
        last = [last[1], c];
        let touches = match earlier {
            [_, '+' | '#' | '!' | '?'] => c.is_alphanumeric(),
            ['a'..='h', '1'..='8'] | ['-', 'O'] => c.is_numeric(),
            [_, before] => before == '*',
        };
        at > 0
            && (touches
                || c.is_whitespace()
                || matches!(c, '{' | '(' | ')' | ';' | '$' | ',' | '[' | '*'))
    });
    end.map_or(text.len(), |(at, _)| at)
}

/// The words of a text.
pub fn all(text: &str) -> impl Iterator<Item = &str> {
    let words = std::iter::successors(Some(split_word(text.trim_start())), |(_, rest)| {
        Some(split_word(rest))
    });
    words.map(|(word, _)| word).take_while(|word| !word.is_empty())
}

/// The moves that a comment names. "The pawn on d4" is not the move d4.
pub fn moves_in_prose(text: &str) -> Vec<San> {
    let is_gap = |c: char| c.is_whitespace() || ".,;/()[]\"'’“”„«»…—".contains(c);
    let words = Vec::from_iter(text.split(is_gap).flat_map(all));
    let named = |(index, word): (usize, &&str)| match read(word.trim_end_matches(':')) {
        Word::Move(san) if !words[..index].ends_with(&["on"]) || word.len() > 2 => Some(san),
        _ => None,
    };
    words.iter().enumerate().filter_map(named).collect()
}

impl Word {
    fn is_result(self) -> bool {
        matches!(self, Word::Result(_))
    }
}

/// Reads one word of [`split_word`].
pub fn read(word: &str) -> Word {
    if word.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return read_move(word);
    }
    match standard_spelling(word).unwrap_or_default().trim_end_matches('.') {
        "1-0" | "1:0" => Word::Result("1-0"),
        "0-1" | "0:1" => Word::Result("0-1"),
        "1/2-1/2" | "1/2:1/2" | "½-½" | "½:½" | "0.5-0.5" | "0.5:0.5" | "0,5-0,5" | "0,5:0,5"
        | "1/2" | "½" => Word::Result("1/2-1/2"),
        "*" => Word::Result("*"),
        "--" | "0000" | "@@@@" => Word::Move(San::Null),
        "$" => Word::Signs,
        _ if word.starts_with('$') => word[1..].parse().map_or(Word::Unreadable, Word::Glyph),
        _ => {
            word.trim_end_matches(['.', '…']).parse().map_or_else(|_| read_move(word), Word::Number)
        }
    }
}

fn read_move(word: &str) -> Word {
    match split_signs(word).0 {
        "" => Word::Signs,
        bare => match Language::English.read(bare) {
            Some(san) => Word::Move(san),
            None if languages_of(bare).next().is_some() => Word::Foreign,
            None => Word::Unreadable,
        },
    }
}

/// A word's move, if it has one, and the checks and symbols after it.
pub(super) fn split_signs(word: &str) -> (&str, &str) {
    let word = word.trim_start_matches(['.', '…']);
    let bare = word.trim_end_matches(is_sign);
    // An N is a novelty unless a pawn could become a knight there.
    let is_novelty = |before: &&str| {
        before.ends_with(|c| matches!(c, '2'..='7' | 'O'))
            || before.starts_with(char::is_uppercase) && before.ends_with(['1', '8'])
    };
    let bare = bare.strip_suffix('N').filter(is_novelty).unwrap_or(bare);
    let (bare, signs) = word.split_at(if is_abbreviation(bare) { 0 } else { bare.len() });
    (bare.strip_suffix("e.p").or(bare.strip_suffix("ep")).unwrap_or(bare), signs)
}

/// The languages other than English in which a word is a move.
pub(super) fn languages_of(word: &str) -> impl Iterator<Item = Language> {
    let bare = split_signs(word).0;
    Language::foreign([bare].into_iter()).filter(move |language| language.read(bare).is_some())
}

pub(super) fn is_moves_keyword(word: &str) -> bool {
    word.eq_ignore_ascii_case("moves") || word.eq_ignore_ascii_case("move")
}

/// The start of a word, in a form that is safe to print.
pub(super) fn quoted(word: &str) -> String {
    let visible = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    word.chars().take(80).map(visible).collect()
}

/// The word with one kind of dash and no spaces. No result is too long for it.
fn standard_spelling(word: &str) -> Option<ArrayString<16>> {
    let mut spelled = ArrayString::new();
    for c in word.chars().filter(|c| !c.is_whitespace()) {
        spelled.try_push(if is_dash(c) { '-' } else { c }).ok()?;
    }
    Some(spelled)
}
