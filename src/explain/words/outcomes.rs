//! The words for mates, material, tactics and draws.

use super::*;
use crate::recognise::Outcome;

/// "White threatens Qxf7#, which is checkmate."
pub fn threat(line: &ForcedLine) -> String {
    let first = line.moves[0];
    format!("{} threatens {}, which {}.", side_name(first.by), first.san, outcome(line))
}

pub fn draw(draw: Draw) -> String {
    match draw {
        Draw::Repetition => "repetition".to_owned(),
        Draw::Over(Outcome::FiftyMoves) => "the fifty-move rule".to_owned(),
        Draw::Over(outcome) => outcome.to_string(),
    }
}

/// "Qxe7 is met by Rxc8+, and Kxe7 by Re1+".
pub fn retorts(retorts: &[Retort]) -> String {
    let moves = retorts[0].moves;
    let how = match (retorts.get(1), Retort::tactic(retorts)) {
        (Some(Retort { moves, .. }), _) => format!(", and {} by {}", moves[0].san, moves[1].san),
        (_, Some((first, won))) => format!(", which {}", tactic(first, won)),
        _ => String::new(),
    };
    format!("{} is met by {}{how}", moves[0].san, moves[1].san)
}

/// "a back-rank mate in two".
pub fn mate(line: &ForcedLine) -> Option<String> {
    const NUMBERS: [&str; 9] =
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let Win::Mate(moves) = line.win else { return None };
    let kind = if line.has(Motif::BackRankMate) { "back-rank " } else { "" };
    let number = NUMBERS.get(moves - 1).map_or_else(|| moves.to_string(), ToString::to_string);
    Some(format!("a {kind}mate in {number}"))
}

/// What the first move does: "forks king and rook, and wins a rook".
pub fn outcome(line: &ForcedLine) -> String {
    match &line.win {
        Win::Mate(1) => "is checkmate".to_owned(),
        Win::Mate(_) => format!("forces {}", mate(line).unwrap_or_default()),
        Win::Material(gain) => with_means(line, wins(gain)),
    }
}

/// The same for material that the loser could keep, at as high a price.
pub fn unforced(line: &ForcedLine) -> String {
    let gain = line.gain().filter(|gain| gain.promotions.is_empty());
    let gained = gain.map_or("a promotion".to_owned(), |gain| material(&gain.pieces));
    let gains = if line.is_regain() { "regains" } else { "gains" };
    with_means(line, format!("{gains} {gained} in the best line"))
}

/// Adds to a gain the tactics that bring it about, or else the capture that makes it.
fn with_means(line: &ForcedLine, gain: String) -> String {
    let Some(first) = line.main_tactic() else {
        let sequel = line.sequel().map(|sequel| format!(", with {} to follow", sequel.san));
        return gain + &sequel.unwrap_or_default();
    };
    let (words, mv) = (tactic(first, line), line.moves[first.at].san);
    let is_next =
        |next: &&Tactic| next.at == 2 && matches!(next.motif, Motif::Fork | Motif::Skewer);
    let second = line.tactics.iter().find(is_next).filter(|_| first.motif == Motif::Attraction);
    let is_pin = |pin: &&Tactic| pin.at == 0 && matches!(pin.detail, Detail::UsesPin(_));
    let pin = line.tactics.iter().find(is_pin).map(|&pin| format!(", as {}", tactic(pin, line)));
    match (first.at, first.detail.is_state(), second) {
        (0, _, Some(&next)) => {
            format!("{words}, and {gain}, as {} {}", line.moves[2].san, tactic(next, line))
        }
        (0, false, _) => format!("{words}, and {gain}{}", pin.unwrap_or_default()),
        (_, false, _) => format!("{gain}, as {mv} then {words}"),
        (0, true, _) => format!("{gain}, as {words}"),
        (_, true, _) => format!("{gain}, as at {mv} {words}"),
    }
}

#[rustfmt::skip]
fn tactic(Tactic { detail, at, .. }: Tactic, line: &ForcedLine) -> String {
    match detail {
        Detail::DoubleCheck => "gives a double check".to_owned(),
        Detail::Forks(one, other) if one == other => format!("forks two {}s", role_name(one)),
        Detail::Forks(one, other) => format!("forks {} and {}", role_name(one), role_name(other)),
        Detail::Skewers(front, back) => format!("skewers {} and {}", role_name(front), role_name(back)),
        Detail::UncoversCheck => "uncovers a check".to_owned(),
        Detail::UncoversAttack(piece) => format!("uncovers an attack on {piece}"),
        Detail::Pins(piece) => format!("pins {piece}"),
        Detail::UsesPin(piece) => format!("{piece} is pinned"),
        Detail::Traps(piece) => format!("traps {piece}"),
        Detail::RemovesDefenderOf(piece) => format!("removes the defender of {piece}"),
        Detail::Overloads(role, one, other) => format!("the overloaded {} cannot guard both {one} and {other}", role_name(role)),
        Detail::DrivesAway(role, square) => format!("drives away the {} that guards {square}", role_name(role)),
        Detail::DrawsAway(role, square) => format!("draws away the {} that guards {square}", role_name(role)),
        Detail::Lures(role, square) => format!("lures the {} to {square}", role_name(role)),
        Detail::ComesFirst(square) => format!("is an in-between move before the recapture on {square}"),
        Detail::Clears => format!("clears the way for {} with gain of time", line.moves[at + 2].san),
        Detail::Undefended(piece) => format!("nothing guards {}", piece.square),
        Detail::None => String::new(),
    }
}

/// "wins a rook for a knight", "promotes to a queen".
pub fn wins(gain: &Gain) -> String {
    let wins = if gain.is_regained { "wins back" } else { "wins" };
    let promotes = if gain.length > 2 { "forces promotion to" } else { "promotes to" };
    let made = list(gain.promotions.iter().map(|&role| counted(1, role_name(role))));
    match (pieces(&gain.pieces, 1).is_empty(), made.is_empty()) {
        (true, _) => format!("{promotes} {made}{}", in_exchange(&gain.pieces)),
        (_, true) => format!("{wins} {}", material(&gain.pieces)),
        _ => format!("{wins} {} and {promotes} {made}", material(&gain.pieces)),
    }
}

/// "a rook for a knight".
pub fn material(gained: &ByRole<i32>) -> String {
    pieces(gained, 1) + &in_exchange(gained)
}

fn in_exchange(gained: &ByRole<i32>) -> String {
    let given = pieces(gained, -1);
    if given.is_empty() { String::new() } else { format!(" for {given}") }
}

fn pieces(gained: &ByRole<i32>, sign: i32) -> String {
    let roles = Role::ALL.into_iter().rev().filter(|&role| sign * gained.get(role) > 0);
    list(roles.map(|role| counted(sign * gained.get(role), role_name(role))))
}
