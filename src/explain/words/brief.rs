//! Claims in fewer words than a reason: a move's gist, a plan, and the list of all that was weighed.

use super::*;

/// A few words that can follow "which". With `is_veiled`, an outcome names no move.
#[rustfmt::skip]
pub fn in_brief(claim: &Claim, is_veiled: bool) -> String {
    let with = if is_veiled { String::new() } else { format!(" with {}", claim.played.san) };
    let (mate, gain) = (claim.gain().and_then(mate), claim.gain().and_then(ForcedLine::gain));
    let verb = if claim.source == Source::Reply { "allows" } else { "misses" };
    match (claim.source, &claim.point, gain) {
        (Source::Own, ..) => gain.map_or_else(|| phrase(claim), wins),
        (_, Point::Draws(_), _) => format!("{verb} a draw"),
        (_, _, None) => format!("{verb} {}", mate.unwrap_or(claim.played.san.to_string())),
        (Source::Reply, _, Some(won)) if !won.promotions.is_empty() => "lets a pawn promote".into(),
        (Source::Reply, _, Some(gain)) if gain.is_regained => "gives material back".into(),
        (Source::Reply, Point::Wins(_), Some(won)) => format!("loses {}", material(&won.pieces)),
        (Source::Reply, _, Some(won)) => format!("costs {} in the best line", material(&won.pieces)),
        (.., Some(won)) if won.is_regained => format!("misses a chance to win material back{with}"),
        _ => format!("misses a chance to win material{with}"),
    }
}

/// The main point alone, or a cause with what it costs. It is empty if there is no claim.
pub fn gist(reasoning: &Reasoning) -> String {
    let cause = reasoning.told().find(|claim| claim.is_cause() && !phrase(claim).contains(", "));
    let loss = reasoning.told().find(|claim| claim.source == Source::Reply && claim.is_outcome());
    let main = cause
        .zip(loss)
        .map_or(Vec::from_iter(reasoning.told().take(1)), |both| vec![both.0, both.1]);
    list(main.into_iter().map(|claim| in_brief(claim, false)))
}

/// "White's plan is Nf1, Ng3 and Nf5, which puts the knight on an outpost at f5."
pub fn plan(line: &[Played], aim: Option<&Point>) -> String {
    let (side, moves) = (line[0].by, list(line.iter().step_by(2).map(|played| played.san)));
    let aim = aim.map_or_else(String::new, |aim| format!(", which {}", point(aim, side)));
    format!("{}'s plan is {moves}{aim}.", side_name(side))
}

/// A row for each claim that was weighed, with its worth and why it is told or not.
pub fn weighing(reasoning: &Reasoning) -> Vec<String> {
    let row = |Weighed { claim, worth, fate }: &Weighed| {
        let (labels, line) =
            (format!("{fate:?}, {:?}", claim.source), numbered(&reasoning.line_of(claim)));
        format!("{worth:>4} {labels:<21}{} {} ({line})", claim.played.san, phrase(claim))
    };
    reasoning.weighed.iter().map(row).collect()
}
