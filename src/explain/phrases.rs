//! The small parts of sentences.

use shakmaty::{Color, Role};

use crate::fitness::params::axes::Axis;

/// "White" or "Black".
pub fn side_name(side: Color) -> &'static str {
    side.fold_wb("White", "Black")
}

/// From "pawn" to "king".
pub fn role_name(role: Role) -> &'static str {
    Role::LABELS[role.index()]
}

/// "no pawn", "a pawn", "2 pawns".
pub fn counted(count: i32, noun: &str) -> String {
    match count {
        0 => format!("no {noun}"),
        1 => format!("a {noun}"),
        _ => format!("{count} {noun}s"),
    }
}

/// "a", "a and b", "a, b and c".
pub fn list(things: impl IntoIterator<Item = impl ToString>) -> String {
    let things: Vec<_> = things.into_iter().map(|thing| thing.to_string()).collect();
    match &things[..] {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        _ => things.concat(),
    }
}
