//! The small parts of sentences.

use serde::Serializer;

use super::*;
use crate::{fitness::params::axes::Axis, position::Material, search::mate_in_moves};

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

/// Moves as a book prints them: `12... Qxd5 13. Nc3 Qa5`.
pub fn numbered(line: &[Played]) -> String {
    let word = |(index, played): (usize, &Played)| match index == 0 || played.by.is_white() {
        true => played.label(),
        false => played.san.to_string(),
    };
    line.iter().enumerate().map(word).collect::<Vec<_>>().join(" ")
}

/// A score from White's side: `+0.95`, or `mate in 3 for Black`.
pub fn score_in_words(score: i32) -> String {
    match mate_in_moves(score) {
        None if score == 0 => "0.00".to_owned(),
        None => format!("{:+.2}", f64::from(score) / 100.0),
        Some(0) => "checkmate".to_owned(),
        Some(moves) => {
            format!("mate in {} for {}", moves.abs(), side_name(Color::from_white(moves > 0)))
        }
    }
}

/// "White is a pawn up", "Black has a rook for a knight".
pub fn extra_material(material: Material, side: Color) -> String {
    let [more, fewer] = [side, !side].map(|side| {
        let surplus = |role| material.surplus(side, role);
        let roles = Role::ALL.into_iter().rev().filter(|&role| surplus(role) > 0);
        list(roles.map(|role| counted(surplus(role), role_name(role))))
    });
    let us = side_name(side);
    if fewer.is_empty() {
        format!("{us} is {more} up")
    } else {
        format!("{us} has {more} for {fewer}")
    }
}

/// Serialises a value as it is displayed.
pub fn as_text<S: Serializer>(value: &impl fmt::Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

/// Serialises squares by their names.
pub fn as_texts<S: Serializer>(squares: &[Square], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(squares.iter().map(Square::to_string))
}
