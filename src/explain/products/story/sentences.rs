//! A game's story and its lessons in words.

use super::{outline::*, words::draw, *};

/// "White's lessons are 12. Bd3?, which loses a pawn; and 20. g4??, which allows a mate in two."
pub fn lessons(moments: &[&Judgement], story: &Story) -> Option<String> {
    let is_told = |played| story.turning_points.iter().any(|(point, _)| point.played == played);
    let told = |one: &Judgement| if is_told(one.played) { marked(one) } else { told(one) };
    let (last, others) = moments.split_last()?;
    let others = String::from_iter(others.iter().map(|moment| told(moment) + "; "));
    let (verb, and) = if others.is_empty() { (" is", "") } else { ("s are", "and ") };
    Some(format!("{}'s lesson{verb} {others}{and}{}.", side_name(last.played.by), told(last)))
}

fn marked(moment: &Judgement) -> String {
    let glyph = moment.verdict.map(Verdict::glyph).or(moment.praise.map(Praise::glyph));
    moment.played.label() + glyph.unwrap_or_default()
}

/// "12. Bd3?, which loses a pawn".
fn told(moment: &Judgement) -> String {
    let gist = moment.commentary.iter().map(|one| &one.gist).find(|gist| !gist.is_empty());
    gist.map_or_else(|| marked(moment), |gist| format!("{}, which {gist}", marked(moment)))
}

pub fn story(story: &Story) -> String {
    let mut sentences = vec![opening(story)];
    let mut known = story.opening.1;
    for (place, &(moment, after)) in story.turning_points.iter().enumerate() {
        let is_news = std::mem::replace(&mut known, after) != after || moment.praise.is_none();
        sentences.push(turning_point(place, moment, is_news.then_some(after)));
    }
    if story.turning_points.is_empty() {
        sentences.push("No single move turns the game.".to_owned());
    }
    sentences.push(end(story));
    sentences.join(" ")
}

fn opening(story: &Story) -> String {
    let (last, after) = story.opening;
    let when = last.map_or("at the start".to_owned(), |last| format!("after {}", last.label()));
    let leaves = |novelty: Played| {
        format!(", and {} leaves its named lines with {}", side_name(novelty.by), novelty.label())
    };
    let name = match story.circumstances.opening {
        "" => String::new(),
        name => {
            format!("The opening is the {name}{}. ", story.novelty.map(leaves).unwrap_or_default())
        }
    };
    format!("{name}A{} {}.", &when[1..], standing(after))
}

fn turning_point(place: usize, moment: &Judgement, after: Option<Standing>) -> String {
    let lead = match (moment.praise, place) {
        (Some(_), _) => format!("{} finds", side_name(moment.played.by)),
        (None, 0) => "The game turns at".to_owned(),
        (None, _) => "Later comes".to_owned(),
    };
    let then = after.map_or_else(String::new, |after| format!(", and then {}", standing(after)));
    format!("{lead} {}{then}.", told(moment))
}

fn end(story: &Story) -> String {
    let on_time = if story.circumstances.is_on_time { " on time" } else { "" };
    let last = match story.end {
        End::Mate(played) => {
            return format!("{} mates with {}.", side_name(played.by), played.label());
        }
        End::Drawn(how) => return format!("The game is drawn by {}.", draw(how)),
        End::Stopped(last) => last,
    };
    let winner = match story.circumstances.result {
        "1-0" => Color::White,
        "0-1" => Color::Black,
        "1/2-1/2" => return format!("The game is drawn in a position where {}.", standing(last)),
        _ => return format!("In the last position {}.", standing(last)),
    };
    let though = match last {
        Standing::Winning(side) if side == winner => None,
        Standing::SlightlyBetter(side) | Standing::Better(side) if side == winner => {
            Some("the advantage is not yet decisive".to_owned())
        }
        _ => Some(standing(last)),
    };
    let winner = side_name(winner);
    let despite = |though| format!("{winner} wins{on_time}, though in the last position {though}.");
    though.map_or(format!("{winner} goes on to win{on_time}."), despite)
}

/// Who stands better by a line, as a story would say it.
pub fn standing_in_words(line: &Variation) -> String {
    standing(Standing::of(line))
}

fn standing(standing: Standing) -> String {
    match standing {
        Standing::Level => "the chances are level".to_owned(),
        Standing::SlightlyBetter(side) => format!("{} is slightly better", side_name(side)),
        Standing::Better(side) => format!("{} is clearly better", side_name(side)),
        Standing::Winning(side) => format!("{} is winning", side_name(side)),
    }
}
