//! The quiz's hints and its replies to wrong moves, which keep the answers to themselves.

use super::{brief::in_brief, *};

/// What is wrong with a move, in words that name none of the `secrets`. What it misses is told only
/// if it allows nothing.
pub fn objection(reasoning: &Reasoning, secrets: &[Played]) -> String {
    let Reasoning { played: Played { san, by, .. }, refutation, .. } = reasoning;
    let is_open = |mv: &Played| !secrets.iter().any(|one| one.is_like(mv) || one.san == mv.san);
    let reply = refutation.first().filter(|reply| is_open(reply));
    // The words for a cause and for the opponent's moves start with the reply.
    let is_tellable = |claim: &&Claim| {
        let has_start = reply.is_some() || claim.source == Source::Own && !claim.is_cause();
        // A square reads like a pawn's move to it.
        let is_named =
            |mv: &Played| claim.squares.iter().any(|at| at.to_string() == mv.san.to_string());
        let is_discreet = claim.named_moves().iter().all(is_open) && !secrets.iter().any(is_named);
        claim.source != Source::Better && has_start && is_discreet
    };
    let (open, veiled): (Vec<_>, Vec<_>) =
        reasoning.told().filter(|one| !one.helps()).partition(is_tellable);
    let outcomes =
        veiled.iter().filter(|one| one.is_outcome() && !open.iter().any(|one| one.is_outcome()));
    let outcome = outcomes.min_by_key(|claim| claim.source == Source::Better);
    let mut said = Vec::from_iter(outcome.map(|claim| format!("{san} {}.", in_brief(claim, true))));
    said.extend(Reason::of(reasoning, &open, Subject::Move).claims_alone());
    let is_of_reply =
        |one: &&&Claim| one.source == Source::Reply && one.point.named_moves().is_empty();
    let (us, them) = (side_name(*by), side_name(!*by));
    match (veiled.iter().find(is_of_reply), reply) {
        _ if !said.is_empty() => said.join(" "),
        (Some(claim), _) => format!("{san} allows a move that {}.", phrase(claim)),
        (_, Some(reply)) => format!("{them} answers {}, and {us} could have had more.", reply.san),
        _ => format!("{them} has a good answer, and {us} could have had more."),
    }
}

/// What to look at in order to find the move that this reasoning is in favour of.
pub fn hint(reasoning: &Reasoning) -> Option<String> {
    let main =
        reasoning.told().filter(|claim| claim.helps()).min_by_key(|claim| !claim.is_outcome())?;
    let them = side_name(!reasoning.played.by);
    Some(format!("Look {}.", main.gain().map_or_else(|| aim(main, them), |won| win(won, them))))
}

#[rustfmt::skip]
fn win(line: &ForcedLine, them: &str) -> String {
    if let Some(mate) = mate(line) {
        return format!("at {them}'s king: there is {mate}");
    }
    match line.tactics.iter().map(|tactic| tactic.motif).min() {
        Some(Motif::HangingPiece) => format!("at what {them} has left undefended"),
        Some(motif @ (Motif::Overloading | Motif::Intermezzo)) => format!("for an {}", motif.words()),
        Some(motif) => format!("for a {}", motif.words()),
        None if line.moves[0].mv.is_capture() => "at each capture: one wins material".to_owned(),
        None => "for a threat that wins material".to_owned(),
    }
}

#[rustfmt::skip]
fn aim(claim: &Claim, them: &str) -> String {
    use Point::*;
    let (theme, played) = (claim.point.theme(), claim.played);
    match &claim.point {
        Draws(_) => "for a way to draw".to_owned(),
        StopsMate(mate) => format!("at {}: {them} threatens mate", mate.mv.to()),
        Rescues(piece) | Defends(piece) | Shields(piece) => format!("at the attack on {piece}"),
        MeetsThreat(threat) => format!("at what {them} threatens on {}", threat.mv.to()),
        Prevents(plan) | Discourages(plan) => format!("at what {them} wants to do on {}", plan.mv.to()),
        TakesChecker(_) | BlocksCheck | LeavesCheck => format!("at each way out of check, and at what {them} does next"),
        _ => {
            let is_elsewhere = |square: &&_| ![played.mv.from(), played.mv.to()].contains(square);
            match claim.squares.iter().find(is_elsewhere) {
                Some(square) => format!("at {square}, and think about {}", theme.words()),
                None => format!("for {}", sought(theme)),
            }
        }
    }
}

#[rustfmt::skip]
fn sought(theme: Theme) -> String {
    match theme {
        Theme::Development => "a piece that is not yet in play".to_owned(),
        Theme::Activity => "a piece that could do more".to_owned(),
        Theme::Castling | Theme::KingSafety => "a way to make your king safer".to_owned(),
        Theme::KingActivity => "a better place for your king".to_owned(),
        Theme::Trade | Theme::Recapture | Theme::Material => "the right capture or exchange".to_owned(),
        Theme::Plan => "a move that prepares another".to_owned(),
        _ => format!("a move that is about {}", theme.words()),
    }
}
