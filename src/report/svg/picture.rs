//! What the board and the chart have in common.

use maud::Markup;
use shakmaty::ByColor;

/// Orange and blue, which every common kind of colour blindness tells apart.
pub const SIDE_COLORS: ByColor<&str> = ByColor { white: "#b85c00", black: "#1769aa" };
pub const INK: &str = "#1f2328";
pub const MUTED: &str = "#59636e";

/// A drawing and the room that it takes.
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub body: Markup,
}

/// SVG does not wrap text, so what would run off the picture is cut.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
