//! Vivace's own `[%eval]`s.
//!
//! A mark beside each would clutter every move, so they are listed in tags, which chess programs
//! do not show with the moves: `VivaceEvalsA`, `VivaceEvalsB` and so on, with two characters for
//! each ply. An eval is Vivace's own as long as it has the value that is listed for its ply.

use std::collections::BTreeMap;

use super::code::short_code;
use crate::notation::record::Record;

const TAG: &str = "VivaceEvals";
const CODE_LENGTH: usize = 2;
/// As many as fit on a line.
const PLIES_PER_TAG: usize = 30;
/// Stands for a ply whose eval is missing or somebody else's.
const NO_CODE: &str = "--";
/// Keeps a mate's code far from those of common scores.
const MATE_OFFSET: i64 = 1_900;

/// Gives each move that has no eval its own. `evals` starts with that of the first position.
pub fn add(record: &mut Record, evals: impl Iterator<Item = Option<String>>) {
    let mut codes = Vec::new();
    for (node, eval) in record.main_line.iter_mut().zip(evals).skip(1) {
        let eval = eval.filter(|_| node.notes.commands("eval").next().is_none());
        eval.iter().for_each(|eval| node.notes.prepend_command("eval", eval));
        codes.push(eval.as_deref().and_then(code).unwrap_or(NO_CODE.to_owned()));
    }
    if codes.iter().any(|code| code != NO_CODE) {
        for (index, codes) in codes.chunks(PLIES_PER_TAG).enumerate() {
            record.header.set(&tag_name(index), &codes.concat());
        }
    }
}

pub fn remove(record: &mut Record) {
    let Record { header, main_line, .. } = record;
    let tag = |index| header.tags.iter().find(|(name, _)| *name == tag_name(index));
    let listed = (0..).map_while(tag).flat_map(|(_, codes)| codes.as_bytes().chunks(CODE_LENGTH));
    let (listed, nodes) = (Vec::from_iter(listed), &mut main_line[1..]);
    let own = |(ply, listed): (usize, &&[u8])| {
        let is_own = |eval| code(eval).is_some_and(|code| code.as_bytes() == *listed);
        let found = nodes[ply].notes.commands("eval").find(|(_, eval)| is_own(eval));
        found.map(|(place, _)| (ply, place))
    };
    let mut places: BTreeMap<_, _> = (0..nodes.len()).zip(&listed).filter_map(own).collect();
    // Where moves have been put in or taken out, the rest of the game fits the end of the list.
    let from_end = (0..nodes.len()).rev().zip(listed.iter().rev());
    let rest: Vec<_> =
        from_end.take_while(|&pair| *pair.1 == NO_CODE.as_bytes() || own(pair).is_some()).collect();
    let shifted: Vec<_> = rest.iter().copied().filter_map(own).collect();
    if shifted.len() > places.range(listed.len() - rest.len()..).count() {
        places.extend(shifted);
    }
    places.into_iter().for_each(|(ply, place)| nodes[ply].notes.replace_in_comment(place, " "));
    header.tags.retain(|(name, _)| !name.starts_with(TAG));
}

/// None for an eval in a form that Vivace does not write, such as one with a depth.
fn code(eval: &str) -> Option<String> {
    let number = match eval.strip_prefix('#') {
        Some(moves) => MATE_OFFSET + i64::from(moves.parse::<i32>().ok()?),
        None => (eval.parse::<f64>().ok()? * 100.0).round() as i64,
    };
    Some(short_code(number, CODE_LENGTH as u32))
}

/// chess.js allows only letters in a tag's name, so they stand for the digits.
fn tag_name(index: usize) -> String {
    let letters = index.to_string().into_bytes().into_iter().map(|digit| digit - b'0' + b'A');
    TAG.chars().chain(letters.map(char::from)).collect()
}
