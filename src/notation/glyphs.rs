//! The symbols of annotators, and their numeric annotation glyphs in PGN.

/// The verdicts on a move, from `$1` on.
pub const VERDICTS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// Each glyph as books print it, and then as Scid, keyboards and ChessBase's fonts spell it.
const SYMBOLS: [(u8, &[&str]); 39] = [
    (1, &["!"]),
    (2, &["?"]),
    (3, &["!!", "‼", "!!!"]),
    (4, &["??", "⁇", "???"]),
    (5, &["!?", "⁉"]),
    (6, &["?!", "⁈"]),
    (7, &["□", "™"]),
    (10, &["="]),
    (13, &["∞", "~", "~~", "÷"]),
    (14, &["⩲", "+=", "+/=", "²"]),
    (15, &["⩱", "=+", "=/+", "³"]),
    (16, &["±", "+/-"]),
    (17, &["∓", "-/+", "µ"]),
    (18, &["+-"]),
    (19, &["-+"]),
    (20, &["+--", "++--"]),
    (21, &["--+", "--++", "-++"]),
    (22, &["⨀", "⊙"]),
    (26, &["○"]),
    (32, &["⟳", "↻"]),
    (36, &["↑", "|^", "ƒ"]),
    (40, &["→", "->", "‚"]),
    (44, &["=∞", "=/∞", "∞=", "∞/=", "⯹", "~=", "=~", "~/=", "=/~", "©"]),
    (132, &["⇆", "⇄", "<=>", "„"]),
    (138, &["⨁", "⊕"]),
    (140, &["∆", "Δ", "/\\"]),
    (141, &["∇", "\\/"]),
    (142, &["⌓", "≥", ">=", "¹"]),
    (143, &["≤", "<=", "‹"]),
    (145, &["RR"]),
    (146, &["N", "TN"]),
    (201, &["D"]),
    (239, &["⇔", "<->"]),
    (240, &["⇗"]),
    (241, &["⊞"]),
    (242, &["⟫", ">>"]),
    (243, &["⟪", "<<"]),
    (244, &["✕", "><"]),
    (245, &["⊥", "_|_"]),
];

/// Checks and punctuation, which may stand among the symbols and say nothing of their own.
const PUNCTUATION: &str = "#†‡.…";

fn spellings() -> impl Iterator<Item = (u8, &'static str)> {
    SYMBOLS.iter().flat_map(|&(glyph, symbols)| symbols.iter().map(move |&symbol| (glyph, symbol)))
}

/// Whether the glyph says how good a move is.
pub fn is_verdict(glyph: u8) -> bool {
    (1..=VERDICTS.len()).contains(&glyph.into())
}

/// Whether the glyph judges the move itself: a verdict, an only move, or `$9`, chess.com's miss.
pub fn is_mark(glyph: u8) -> bool {
    (1..=9).contains(&glyph)
}

/// The glyph as a reader would want it in running text.
pub fn symbol(glyph: u8) -> String {
    let known = spellings().find(|&(number, _)| number == glyph);
    known.map_or_else(|| format!("${glyph}"), |(_, symbol)| symbol.to_owned())
}

pub(super) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// Whether the character may follow a move without being part of it.
pub(super) fn is_sign(c: char) -> bool {
    !c.is_ascii_alphanumeric()
        && (is_dash(c) || PUNCTUATION.contains(c) || spellings().any(|(_, text)| text.contains(c)))
}

/// Whether the word is a symbol made of letters, such as `N` for a novelty.
pub(super) fn is_abbreviation(word: &str) -> bool {
    word.len() <= 2
        && word.bytes().all(|c| c.is_ascii_uppercase())
        && spellings().any(|(_, symbol)| symbol == word)
}

/// The glyphs in a run of symbols, such as `!?±`. The longest symbol counts at each place, and
/// only the first verdict.
pub(super) fn read(signs: &str) -> Vec<u8> {
    let signs = signs.replace(is_dash, "-");
    let (mut rest, mut glyphs) = (signs.as_str(), Vec::new());
    while !rest.is_empty() {
        let fitting = spellings().filter(|(_, symbol)| rest.starts_with(symbol));
        let longest = fitting.max_by_key(|(_, symbol)| symbol.len());
        let is_second = |glyph| is_verdict(glyph) && glyphs.iter().copied().any(is_verdict);
        let glyph = longest.map(|(glyph, _)| glyph).filter(|&glyph| !is_second(glyph));
        glyphs.extend(glyph);
        rest = &rest[longest.map_or(rest.ceil_char_boundary(1), |(_, symbol)| symbol.len())..];
    }
    glyphs
}

/// A verdict among the signs that no glyph stands for, such as `?!?`. It must be kept as text.
pub(super) fn unusual_verdict(signs: &str) -> Option<&str> {
    let marks = signs.trim_matches(|c| !"!?‼⁇⁉⁈".contains(c));
    (marks.len() > 2 && !spellings().any(|(_, symbol)| symbol == marks)).then_some(marks)
}

/// As [`read`], for the signs that touch a move. After a check, `+=` is the check and `=`.
pub(super) fn read_after_move(signs: &str, gives_check: bool) -> Vec<u8> {
    let after_check = signs.strip_prefix('+').filter(|rest| gives_check && rest.starts_with('='));
    read(after_check.unwrap_or(signs))
}
