//! The words of movetext, in the spellings of books, web pages and chess programs.

use arrayvec::{ArrayString, ArrayVec};
use shakmaty::san::San;

/// What may follow a move, or stand on its own.
const SYMBOLS: &str = "+#!?=-/~.…†‡±∓⩲⩱∞□⊙○→↑⇆⇄∆Δ⌓⨀⟳";
/// Novelty, diagram, editorial comment and en passant.
const ABBREVIATIONS: [&str; 6] = ["N", "TN", "D", "RR", "e.p", "ep"];
/// The signs of the numeric annotation glyphs, from `$1` on.
pub const GLYPHS: [&str; 19] = [
    "!", "?", "!!", "??", "!?", "?!", "□", "$8", "$9", "=", "$11", "$12", "∞", "⩲", "⩱", "±", "∓",
    "+-", "-+",
];

/// What a word says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    /// A move number.
    Number(u32),
    /// A move, and the number of its glyph. A coordinate move is a pawn's with both squares given.
    Move(San, Option<u8>),
    /// The result, in standard form.
    Result(&'static str),
    /// The number of a glyph on its own, such as `!` or `$14`.
    Glyph(u8),
    /// A sign that says nothing about the game.
    Decoration,
    /// A move with the piece letters of another language.
    Foreign,
    /// None of these.
    Unreadable,
}

/// Splits off the first word, and the gap after it. Words may touch, as in `4.e4!e5$2Nf3*`.
pub fn split_word(text: &str) -> (&str, &str) {
    let digits = |from: usize| from + text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = match text.as_bytes() {
        [b'$', ..] => digits(1),
        [b'1', ..] if read(&text[..word_end(text)]).is_result() => word_end(text),
        [b'1'..=b'9', ..] => text.len() - text[digits(0)..].trim_start_matches(['.', '…']).len(),
        _ => word_end(text),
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
    let spelled = standard_spelling(word).unwrap_or_default();
    match spelled.trim_end_matches('.') {
        "1-0" | "1x0" => Word::Result("1-0"),
        "0-1" | "0x1" => Word::Result("0-1"),
        "1/2-1/2" | "½-½" | "½x½" | "0.5-0.5" | "1/2" | "½" => Word::Result("1/2-1/2"),
        "*" => Word::Result("*"),
        "--" | "0000" | "@@@@" => Word::Move(San::Null, None),
        _ if word.starts_with('$') => word[1..].parse().map_or(Word::Decoration, Word::Glyph),
        _ => match word.trim_end_matches(['.', '…']).parse() {
            Ok(number) => Word::Number(number),
            Err(_) => read_move(word.trim_start_matches(['.', '…'])),
        },
    }
}

fn read_move(word: &str) -> Word {
    let is_sign = |c: char| !c.is_ascii_alphanumeric() && (SYMBOLS.contains(c) || is_dash(c));
    let bare = word.trim_end_matches(is_sign);
    let signs = &word[bare.len()..];
    let verdict = signs.split(|c| c != '!' && c != '?').find(|run| !run.is_empty());
    let glyph = (1..).zip(GLYPHS).find(|&(_, glyph)| glyph == verdict.unwrap_or(signs));
    let glyph = glyph.map(|(number, _)| number);
    if bare.is_empty() || ABBREVIATIONS.contains(&bare) {
        return glyph.map_or(Word::Decoration, Word::Glyph);
    }
    let bare = bare.strip_suffix("e.p").or(bare.strip_suffix("ep")).unwrap_or(bare);
    let in_capitals = || read_san(&bare.to_ascii_lowercase()).filter(|_| bare.len() >= 4);
    match read_san(bare).or_else(in_capitals) {
        Some(san) => Word::Move(san, glyph),
        None => foreign_languages(bare).map_or(Word::Unreadable, |_| Word::Foreign),
    }
}

fn read_san(word: &str) -> Option<San> {
    let spelled = standard_spelling(word)?;
    let mut san: ArrayVec<u8, 32> = spelled.bytes().collect();
    if spelled.starts_with(['0', 'o', 'O']) {
        san.iter_mut().filter(|byte| b"0o".contains(byte)).for_each(|byte| *byte = b'O');
    } else {
        san.retain(|byte| !b"-=/".contains(byte));
        if let [.., b'1' | b'8', b'Q' | b'R' | b'B' | b'N' | b'q' | b'r' | b'b' | b'n'] = *san {
            san.insert(san.len() - 1, b'=');
        }
    }
    San::from_ascii(&san).ok()
}

/// The languages in which an unreadable word would be a move. They are named and not read, since
/// an `R` may be a rook or a king.
pub fn foreign_languages(word: &str) -> Option<&'static str> {
    let languages = match word.chars().next()? {
        'S' | 'L' => "German, Dutch or Scandinavian",
        'D' | 'T' => "German, French or Spanish",
        'C' | 'F' | 'A' => "French, Spanish or Italian",
        _ => return None,
    };
    matches!(read_move(&format!("N{}", &word[1..])), Word::Move(..)).then_some(languages)
}

/// Letters for figurines, and one dash and one capture sign. No move or result is too long for it.
fn standard_spelling(word: &str) -> Option<ArrayString<16>> {
    let mut spelled = ArrayString::new();
    for c in word.chars() {
        let standard = match c {
            '♔' | '♚' => 'K',
            '♕' | '♛' => 'Q',
            '♖' | '♜' => 'R',
            '♗' | '♝' => 'B',
            '♘' | '♞' => 'N',
            '♙' | '♟' | '\u{fe0e}' | '\u{fe0f}' | ' ' | '\u{a0}' => continue,
            '×' | ':' | 'X' => 'x',
            c if is_dash(c) => '-',
            c => c,
        };
        spelled.try_push(standard).ok()?;
    }
    Some(spelled)
}

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}
