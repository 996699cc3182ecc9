//! The words for mates, material and draws.

use shakmaty::{ByRole, Color, Role};

use super::points::point;
use crate::{
    explain::{
        finding::Finding,
        ideas::Edge,
        lines::{
            Draw, ForcedLine, Gain, Win,
            motifs::{Detail, Motif, Tactic},
        },
        losses::{Loss, Manner},
        phrases::{counted, list, role_name, side_name},
        retort::Retort,
    },
    notation::Played,
    recognise::Outcome,
};

/// One or two sentences.
pub fn finding(finding: &Finding, played: Played) -> String {
    match finding {
        Finding::Wins(line) => format!("{} {}.", played.san, outcome(line)),
        Finding::Draws(_) => format!("{} {}.", played.san, gist(finding)),
        Finding::Allows(loss) => allows(loss, played),
        Finding::Misses(loss, instead) => misses(loss, instead.as_ref(), played.by),
        Finding::AllowsDraw(how) => {
            format!("It lets {} draw by {}.", side_name(!played.by), draw(*how))
        }
        Finding::MissesDraw(better, how) => {
            format!("It misses {}, which draws by {}.", better.san, draw(*how))
        }
    }
}

/// The finding in a few words that can follow "which".
pub fn gist(finding: &Finding) -> String {
    let first = |loss: &Loss| loss.line.moves[0].san;
    match finding {
        Finding::Wins(line) => line.gain().map_or_else(|| outcome(line), wins),
        Finding::Draws(Some(how)) => format!("draws by {}", draw(*how)),
        Finding::Draws(None) => "holds the draw".to_owned(),
        Finding::Allows(loss) => match loss.line.gain() {
            None => format!("allows {}", mate(&loss.line).unwrap_or_default()),
            Some(gain) if !gain.promotions.is_empty() => "lets a pawn promote".to_owned(),
            Some(gain) if loss.manner == Manner::InReturn => {
                format!("gives {} back", material(&gain.pieces))
            }
            Some(gain) => format!("loses {}", material(&gain.pieces)),
        },
        Finding::Misses(loss, _) => match loss.line.gain() {
            None => format!("misses {}", mate(&loss.line).unwrap_or_default()),
            Some(gain) => format!("misses the chance to {} with {}", to_win(gain), first(loss)),
        },
        Finding::AllowsDraw(how) => format!("allows a draw by {}", draw(*how)),
        Finding::MissesDraw(_, how) => format!("misses a draw by {}", draw(*how)),
    }
}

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

fn allows(loss: &Loss, played: Played) -> String {
    let (mover, reply) = (played.by, loss.line.moves[0].san);
    // A recapture may be written just like the move that it answers.
    let reply = match reply == played.san {
        true => format!("{}'s {reply}", side_name(!mover)),
        false => reply.to_string(),
    };
    if let Some(mate) = mate(&loss.line) {
        return format!("It allows {mate}{}", first_move(&loss.line));
    }
    let outcome = format!("{reply} {}{}", outcome_of(loss), edge(loss));
    match loss.manner {
        Manner::Forced => format!("{outcome}."),
        Manner::Conceded => format!("It allows {reply}{}.", concession(loss, mover)),
        Manner::InReturn => format!("It takes material, but in return {outcome}."),
    }
}

fn misses(loss: &Loss, instead: Option<&Gain>, mover: Color) -> String {
    let better = loss.line.moves[0].san;
    let it = instead.map_or("It".to_owned(), |gain| format!("It {}, but", wins(gain)));
    match (mate(&loss.line), loss.manner) {
        (Some(mate), _) => format!("It misses {mate}{}", first_move(&loss.line)),
        (_, Manner::Conceded) => {
            format!("{it} misses {better}{}.", concession(loss, !mover))
        }
        _ => format!("{it} misses {better}, which {}{}.", outcome_of(loss), edge(loss)),
    }
}

fn outcome_of(loss: &Loss) -> String {
    match loss.line.gain().zip(loss.retort.as_ref()) {
        Some((gain, why)) => format!("{}, {}", wins(gain), retort(why)),
        None => outcome(&loss.line),
    }
}

/// "as Qxe6 is met by Bf5, which pins the queen on e6".
pub fn retort(Retort { capture, punishment }: &Retort) -> String {
    let first = main_tactic(punishment).filter(|first| first.at == 0 && !is_state(first.detail));
    let how = first.map_or_else(String::new, |first| format!(", which {}", tactic(first.detail)));
    format!("as {} is met by {}{how}", capture.san, punishment.moves[0].san)
}

fn concession(loss: &Loss, loser: Color) -> String {
    let gain = loss.line.gain().filter(|gain| gain.promotions.is_empty());
    let what = gain.map_or("lets a pawn promote".to_owned(), |gain| {
        format!("gives up {}", material(&gain.pieces))
    });
    let threat = loss
        .threat
        .as_ref()
        .map_or_else(String::new, |threat| format!(", which {}", point(threat)));
    let later = main_tactic(&loss.line).filter(|tactic| tactic.at > 0 && !is_state(tactic.detail));
    let cause = later.map_or_else(String::new, |Tactic { at, detail, .. }| {
        format!(", as {} then {}", loss.line.moves[at].san, tactic(detail))
    });
    format!("{threat}, and {} {what} in the best line{cause}", side_name(loser))
}

fn edge(loss: &Loss) -> &'static str {
    match loss.edge {
        Some(Edge::Attack) => ". A strong attack on the king comes with it",
        Some(Edge::PassedPawn) => ". A dangerous passed pawn comes with it",
        Some(Edge::Position) => ". A better position comes with it",
        None => "",
    }
}

fn first_move(line: &ForcedLine) -> String {
    format!(
        "{} {}.",
        if line.moves.len() == 1 { ":" } else { ", starting with" },
        line.moves[0].san
    )
}

/// "a back-rank mate in two".
pub fn mate(line: &ForcedLine) -> Option<String> {
    const NUMBERS: [&str; 9] =
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let Win::Mate(moves) = line.win else { return None };
    let kind = if line.motifs().contains(&Motif::BackRankMate) { "back-rank " } else { "" };
    let number = NUMBERS.get(moves - 1).map_or_else(|| moves.to_string(), ToString::to_string);
    Some(format!("a {kind}mate in {number}"))
}

/// What the first move does: "forks king and rook, and wins a rook".
pub fn outcome(line: &ForcedLine) -> String {
    let gain = match &line.win {
        Win::Mate(1) => return "is checkmate".to_owned(),
        Win::Mate(_) => return format!("forces {}", mate(line).unwrap_or_default()),
        Win::Material(gain) => wins(gain),
    };
    let Some(first) = main_tactic(line) else {
        // Without a tactic to name, the capture shows at least what falls.
        let is_fresh =
            |pair: &&[Played]| pair[1].mv.is_capture() && !pair[1].mv.recaptures(pair[0].mv);
        let capture = line.moves[1..].chunks_exact(2).rfind(is_fresh).map(|pair| pair[1]);
        return capture
            .map_or(gain.clone(), |capture| format!("{gain}, with {} to follow", capture.san));
    };
    let (words, mv) = (tactic(first.detail), line.moves[first.at].san);
    match (first.at, is_state(first.detail)) {
        (0, false) => format!("{words}, and {gain}"),
        (_, false) => format!("{gain}, as {mv} then {words}"),
        (0, true) => format!("{gain}, as {words}"),
        (_, true) => format!("{gain}, as at {mv} {words}"),
    }
}

/// The earliest tactic that is a cause of the gain.
fn main_tactic(line: &ForcedLine) -> Option<Tactic> {
    let told = line.tactics.iter().filter(|tactic| match tactic.detail {
        Detail::None => false,
        Detail::Undefended(piece) => line.gain().is_some_and(|gain| {
            !gain.is_regained
                && *gain.pieces.get(piece.role) > 0
                && gain.pieces.iter().all(|&count| count >= 0)
        }),
        // The capture itself takes the pawn, whatever else it attacks.
        Detail::Forks(..) if line.points() == 1 && line.moves[tactic.at].mv.is_capture() => false,
        Detail::UsesPin(_) => tactic.at <= line.decided_at,
        _ => tactic.at == 0 || tactic.at < line.decided_at,
    });
    told.min_by_key(|tactic| (tactic.at, tactic.motif)).copied()
}

/// Whether it is how the pieces stand, and not something that a move does.
fn is_state(detail: Detail) -> bool {
    matches!(detail, Detail::UsesPin(_) | Detail::Undefended(_))
}

fn tactic(detail: Detail) -> String {
    match detail {
        Detail::DoubleCheck => "gives a double check".to_owned(),
        Detail::Forks(one, other) if one == other => format!("forks two {}s", role_name(one)),
        Detail::Forks(one, other) => format!("forks {} and {}", role_name(one), role_name(other)),
        Detail::Skewers(front, back) => {
            format!("skewers {} and {}", role_name(front), role_name(back))
        }
        Detail::UncoversCheck => "uncovers a check".to_owned(),
        Detail::UncoversAttack(piece) => format!("uncovers an attack on {piece}"),
        Detail::Pins(piece) => format!("pins {piece}"),
        Detail::UsesPin(piece) => format!("{piece} is pinned"),
        Detail::Traps(piece) => format!("traps {piece}"),
        Detail::RemovesDefenderOf(piece) => format!("removes the defender of {piece}"),
        Detail::DrawsAway(role, square) => {
            format!("draws away the {} that guards {square}", role_name(role))
        }
        Detail::Undefended(piece) => format!("{piece} is undefended"),
        Detail::None => String::new(),
    }
}

/// "wins a rook for a knight", "promotes to a queen".
fn wins(gain: &Gain) -> String {
    let won = if gain.is_regained { "wins back" } else { "wins" };
    with_verbs(gain, [won, if gain.length > 2 { "forces promotion to" } else { "promotes to" }])
}

/// "win a rook for a knight".
fn to_win(gain: &Gain) -> String {
    with_verbs(gain, [if gain.is_regained { "win back" } else { "win" }, "promote to"])
}

fn with_verbs(gain: &Gain, verbs: [&str; 2]) -> String {
    let [won, given] = [1, -1].map(|sign| pieces(&gain.pieces, sign));
    let made = list(gain.promotions.iter().map(|&role| counted(1, role_name(role))));
    let parts = verbs.into_iter().zip([won, made]).filter(|(_, pieces)| !pieces.is_empty());
    list(parts.map(|(verb, pieces)| format!("{verb} {pieces}"))) + &in_exchange(&given)
}

/// "a rook for a knight".
pub fn material(gained: &ByRole<i32>) -> String {
    pieces(gained, 1) + &in_exchange(&pieces(gained, -1))
}

fn in_exchange(given: &str) -> String {
    if given.is_empty() { String::new() } else { format!(" for {given}") }
}

fn pieces(gained: &ByRole<i32>, sign: i32) -> String {
    let roles = Role::ALL.into_iter().rev().filter(|&role| sign * gained.get(role) > 0);
    list(roles.map(|role| counted(sign * gained.get(role), role_name(role))))
}
