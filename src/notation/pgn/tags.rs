//! Tag pairs, such as `[White "Steinitz, Wilhelm"]`.

/// Word processors curl the quotes.
const QUOTES: [char; 4] = ['"', '“', '”', '„'];

/// A tag, and the text after it.
pub struct Tag<'t> {
    pub name: &'t str,
    pub value: String,
    /// Whether another tag starts before this one ends.
    pub is_cut: bool,
    pub rest: &'t str,
}

/// Where the first tag with a quoted value starts.
pub fn find(text: &str) -> Option<usize> {
    text.match_indices('[').map(|(at, _)| at).find(|&at| {
        let after_name = text[at + 1..].trim_start_matches(char::is_alphanumeric);
        text[at + 1..].starts_with(char::is_uppercase) && after_name.starts_with(" \"")
    })
}

/// Splits text that starts with a tag.
pub fn split(text: &str) -> Option<Tag<'_>> {
    let inside = text.strip_prefix('[')?.trim_start();
    let name_end = inside.find(|c: char| !(c.is_alphanumeric() || "_-+".contains(c)))?;
    let (name, after_name) = inside.split_at(name_end);
    let Some(quoted) = after_name.trim_start().strip_prefix(QUOTES).filter(|_| !name.is_empty())
    else {
        // Typed by hand, such as `[Round 3]`. Its name must be a word, unlike a move in brackets.
        let is_word = name.starts_with(char::is_uppercase) && name.chars().all(char::is_alphabetic);
        let (value, rest) = after_name.split_at(after_name.find(['[', ']'])?);
        let value = value.trim_matches([' ', '\'']).to_owned();
        return is_word.then_some(Tag {
            name,
            value,
            is_cut: false,
            rest: rest.strip_prefix(']')?,
        });
    };

    // Many programs leave quotes and backslashes unescaped, so the bracket marks the end.
    let cut = find(quoted).unwrap_or(quoted.len());
    let mut ends = quoted[..cut].match_indices(QUOTES).filter_map(|(at, quote)| {
        Some((&quoted[..at], quoted[at + quote.len()..].trim_start().strip_prefix(']')?))
    });
    let is_escaped = |value: &str| (value.len() - value.trim_end_matches('\\').len()) % 2 == 1;
    let end = ends.find(|(value, rest)| !is_escaped(value) || rest.trim_start().is_empty());
    let (value, rest) =
        end.unwrap_or((quoted[..cut].trim_end_matches([']', '"', ' ']), &quoted[cut..]));
    let parts: Vec<_> = value.split(r"\\").map(|part| part.replace(r#"\""#, "\"")).collect();
    Some(Tag { name, value: parts.join(r"\"), is_cut: end.is_none() && !rest.is_empty(), rest })
}

/// Whether the first lines of a file show it to be PGN.
pub fn has_tag_line(text: &str) -> bool {
    text.lines().any(|line| find(line.trim_start_matches(['\u{feff}', ' '])) == Some(0))
}
